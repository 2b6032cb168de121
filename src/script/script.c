#include "base/utf8.h"
#include "script/compiler.h"
#include "world/calls.h"
#include "world/heap.h"

// What a declared method holds until it is compiled.
typedef struct Declared {
    const ScriptPiece *pieces;
    uint32_t piece_count;
    bool is_condition;
} Declared;

// Only a project with errors has a method that still ends up here.
static bool run_uncompiled(World *world, const Method *method, Call *call) {
    (void)call;
    return world_throw(world, EXCEPTION_REFUSED, value_null(), "the method `%s` has errors",
                       project_text(world->project, method->name));
}

static MethodId add_method(Project *project, Method method) {
    method.flags = METHOD_ANY_ARGUMENTS;
    method.parameter_count = REGISTER_SECOND_ARGUMENT;
    method.entry = run_uncompiled;
    return project_add_method(project, method);
}

static Declared *declare(Project *project, const ScriptPiece *pieces, uint32_t piece_count) {
    Arena *arena = &project->arena;
    ScriptPiece *copies = arena_alloc(arena, piece_count * sizeof *copies);
    for (uint32_t i = 0; i < piece_count; i++) {
        Span text = pieces[i].text;
        copies[i] = (ScriptPiece){{arena_string(arena, text), text.length}, .site = pieces[i].site};
        if (pieces[i].sites) {
            copies[i].sites = arena_copy(arena, pieces[i].sites, text.length * sizeof(Site));
        }
    }
    return arena_copy(arena, &(Declared){copies, piece_count, false}, sizeof(Declared));
}

MethodId script_declare_method(Project *project, TypeId owner, Symbol name, Site site,
                               const ScriptPiece *pieces, uint32_t piece_count) {
    Declared *code = declare(project, pieces, piece_count);
    return add_method(project, (Method){.name = name, .owner = owner, .site = site, .code = code});
}

MethodId script_declare_condition(Project *project, TypeId owner, ScriptPiece expression) {
    Declared *code = declare(project, &expression, 1);
    code->is_condition = true;
    return add_method(project, (Method){.owner = owner, .site = expression.site, .code = code});
}

static void free_compiler(Compiler *compiler) {
    vec_free(&compiler->lines);
    vec_free(&compiler->variables);
    map_free(&compiler->variable_slots);
    vec_free(&compiler->blocks);
    vec_free(&compiler->tests);
    text_free(&compiler->word);
}

static void compile_declared(Project *project, MethodId method, const Declared *declared) {
    // Apart from the project's, to which reading a scene may add meanwhile.
    Diagnostics problems = {0};
    Compiler compiler = {.project = project, .problems = &problems};
    for (uint32_t i = 0; i < declared->piece_count; i++) {
        lines_split(declared->pieces[i], &compiler.lines);
    }
    if (declared->is_condition) {
        if (compiler.lines.count == 0) {
            vec_push(&compiler.lines, declared->pieces[0]);
        }
        compile_condition(&compiler, method);
    } else {
        compile_body(&compiler, method, 0, compiler.lines.count);
    }
    diagnostics_append(&project->diagnostics, &problems);
    diagnostics_free(&problems);
    free_compiler(&compiler);
}

void script_compile_declared(Project *project) {
    for (MethodId id = 1; id < project->methods.count; id++) {
        Method *method = project_method(project, id);
        if (method->entry == run_uncompiled && method->code) {
            const Declared *declared = method->code;
            method->code = NULL;
            compile_declared(project, id, declared);
        }
    }
}

static bool check_encoding(ScriptPiece source, Diagnostics *problems) {
    for (size_t at = 0; at < source.text.length;) {
        size_t start = at;
        uint32_t character = utf8_next(source.text, &at);
        if (character == UTF8_INVALID || character == 0) {
            diagnostic_hint(diagnose(problems, SEVERITY_ERROR, line_site(&source, start), 0,
                                     "this script is not UTF-8 text"),
                            "save it as UTF-8; it may be UTF-16, or in a local code page");
            return false;
        }
    }
    return true;
}

static void compile_tests(Compiler *compiler) {
    Script *script = compiler->script;
    uint32_t shared = compiler->variables.count;
    compiler->in_test = true;
    for (uint32_t i = 0; i < compiler->tests.count; i++) {
        PendingTest pending = compiler->tests.items[i];
        pending.test.body = add_method(compiler->project, (Method){.site = pending.test.site});
        compile_body(compiler, pending.test.body, pending.first, pending.end);
        pending.test.variable_count = compiler->variables.count;
        vec_push(&script->tests, pending.test);
        while (compiler->variables.count > shared) {
            map_set(&compiler->variable_slots, vec_pop(&compiler->variables), 0);
        }
    }
}

bool script_compile(Project *project, ScriptPiece source, Script *script, Diagnostics *problems) {
    script->start = source.site;
    if (!check_encoding(source, problems)) {
        return false;
    }
    if (span_starts_with(source.text, BYTE_ORDER_MARK)) {
        size_t length = strlen(BYTE_ORDER_MARK);
        source = (ScriptPiece){{source.text.bytes + length, source.text.length - length},
                               .site = line_site(&source, length)};
    }
    Compiler compiler = {.project = project,
                         .problems = problems,
                         .errors_before = problems->errors,
                         .script = script};
    lines_split(source, &compiler.lines);
    for (uint32_t i = 0; i < script->variables.count; i++) {
        compiler_declare_variable(&compiler, script->variables.items[i]);
    }
    script->tests.count = 0;
    script->main = add_method(project, (Method){.site = source.site});
    compile_body(&compiler, script->main, 0, compiler.lines.count);
    compile_tests(&compiler);
    bool compiled = problems->errors == compiler.errors_before;
    for (uint32_t i = script->variables.count; compiled && i < compiler.variables.count; i++) {
        vec_push(&script->variables, compiler.variables.items[i]);
    }
    free_compiler(&compiler);
    return compiled;
}

void script_free(Script *script) {
    vec_free(&script->tests);
    vec_free(&script->variables);
}

static bool run_top_level(World *world, MethodId method, uint32_t count, RecordId *variables) {
    if (!*variables) {
        *variables = world_add_record(world, TYPE_LIST, count);
    } else if (world_record(world, *variables)->count < count) {
        world_resize_record(world, *variables, count);
    }
    Call call = {.arguments = &(Value){.kind = VALUE_RECORD, .id = *variables},
                 .argument_count = 1};
    if (!world_run_top_level(world, method, &call)) {
        return false;
    }
    *variables = call.result.id;
    return true;
}

bool script_continue(World *world, const Script *script, RecordId *variables) {
    return run_top_level(world, script->main, script->variables.count, variables);
}

bool script_run(World *world, const Script *script, const ScriptTest *test) {
    RecordId variables = 0;
    return script_continue(world, script, &variables) &&
           (!test || run_top_level(world, test->body, test->variable_count, &variables));
}
