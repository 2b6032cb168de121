#include "script/compiler.h"

Site compiler_site(const Compiler *compiler, size_t offset) {
    return line_site(&compiler->scanner.line, offset);
}

// Word processors and input methods put these where a script needs plain ASCII.
static void hint_at_lookalike(Diagnostic *error, Span text) {
    static const struct {
        const char *bytes, *hint;
    } lookalikes[] = {
        {"\xC2\xA0", "this holds a no-break space (U+00A0): type a plain space"},
        {"\xE3\x80\x80", "this holds an ideographic space (U+3000): type a plain space"},
        {"\xE2\x80\x8B", "this holds a zero-width space (U+200B): delete it"},
        {BYTE_ORDER_MARK, "this holds a byte order mark (U+FEFF): delete it"},
        {"\xE2\x80\x98", "this holds a curly quote: strings take a straight ' or \""},
        {"\xE2\x80\x9C", "this holds a curly quote: strings take a straight ' or \""},
        {"\xEF\xBC\x88", "this holds a full-width parenthesis: type a plain one"},
        {"\xEF\xBC\x8C", "this holds a full-width comma: type a plain one"},
    };
    for (; text.length > 0; text.bytes++, text.length--) {
        for (size_t i = 0; i < COUNT_OF(lookalikes); i++) {
            if (span_starts_with(text, lookalikes[i].bytes)) {
                compiler_hint(error, "%s", lookalikes[i].hint);
            }
        }
    }
}

Diagnostic *compiler_error(Compiler *compiler, size_t start, const char *format, ...) {
    if (compiler->line_failed) {
        return NULL;
    }
    compiler->line_failed = true;
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    Span culprit = scan_since(&compiler->scanner, start);
    Site site = compiler_site(compiler, start);
    Diagnostic *error = diagnose(compiler->problems, SEVERITY_ERROR, site,
                                 compiler_site(compiler, start + culprit.length) - site, "%s",
                                 text_string(&message));
    text_free(&message);
    hint_at_lookalike(error, culprit);
    return error;
}

void compiler_hint(Diagnostic *error, const char *format, ...) {
    if (!error || error->hint) {
        return;
    }
    Text hint = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&hint, format, arguments);
    va_end(arguments);
    error->hint = text_take(&hint);
}

void compiler_suggest(Diagnostic *error, const Suggestion *suggestion) {
    if (error && !error->hint) {
        suggestion_hint(suggestion, error);
    }
}

void compiler_hint_at_habit(Diagnostic *error, Span word) {
    static const char logic[] = "the operators of logic are `&&`, `||` and `!`";
    static const char update[] = "write the whole assignment, as in `set n = n + 1`";
    static const struct {
        const char *word, *hint;
    } habits[] = {
        {"=", "`==` compares; to assign, write `set NAME = VALUE`"},
        {";", "write one command a line, with no semicolon"},
        {"{", "a block has no braces: it runs up to a line that says `end`"},
        {"and", logic},
        {"or", logic},
        {"not", logic},
        {"+=", update},
        {"-=", update},
        {"++", update},
        {"--", update},
        {"this", "a method calls its own component `self`"},
    };
    if (span_starts_with(word, "//")) {
        compiler_hint(error, "a comment starts with `#`");
    }
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        if (span_is(word, habits[i].word)) {
            compiler_hint(error, "%s", habits[i].hint);
        }
    }
}

void compiler_expected(Compiler *compiler, const char *what) {
    size_t start = scan_position(&compiler->scanner);
    Span found = scan_word(&compiler->scanner, "");
    Diagnostic *error =
        found.length > 0
            ? compiler_error(compiler, start, "expected %s, found `%.*s`", what, SPAN_ARGS(found))
            : compiler_error(compiler, start, "expected %s, but the line ends here", what);
    compiler_hint_at_habit(error, found);
    if (compiler->reading) {
        const ScriptWord *word = compiler->reading;
        compiler_hint(error, "write `%s%s%s`", word->name,
                      *word->usage && !word->is_function ? " " : "", word->usage);
    }
}

void compiler_require(Compiler *compiler, const char *symbol) {
    if (!scan_symbol(&compiler->scanner, symbol)) {
        Text quoted = {0};
        text_format(&quoted, "`%s`", symbol);
        compiler_expected(compiler, text_string(&quoted));
        text_free(&quoted);
    }
}

void compiler_require_end(Compiler *compiler) {
    if (scan_peek(&compiler->scanner)) {
        compiler_expected(compiler, "the end of the line");
    }
}

bool compiler_require_top_level(Compiler *compiler, size_t start) {
    if (!compiler->script) {
        Span what = scan_since(&compiler->scanner, start);
        compiler_hint(
            compiler_error(compiler, start, "`%.*s` cannot be used in a method", SPAN_ARGS(what)),
            "a method runs inside a frame; this belongs in a script");
    }
    return compiler->script != NULL;
}

Register compiler_push(Compiler *compiler) {
    if (compiler->top + 1 >= REGISTER_LIMIT) {
        compiler_error(compiler, 0, "this needs more than %d values at once", REGISTER_LIMIT);
        return compiler->top;
    }
    return compiler->top++;
}

Register compiler_push_constant(Compiler *compiler, Site site, Value value) {
    Register pushed = compiler_push(compiler);
    assembler_constant(compiler->assembler, site, pushed, value);
    return pushed;
}

Register compiler_push_text(Compiler *compiler, Site site, Span text) {
    return compiler_push_constant(compiler, site,
                                  value_string(project_intern(compiler->project, text)));
}

void compiler_call(Compiler *compiler, Site site, const Native *native, Register window) {
    if (!compiler->line_failed) {
        assembler_native(compiler->assembler, site, native, window,
                         (uint16_t)(compiler->top - window - 1));
    }
    compiler->top = (Register)(window + 1);
}

int32_t compiler_find_variable(const Compiler *compiler, Span name) {
    Symbol symbol = symbols_find(&compiler->project->symbols, name);
    return symbol ? (int32_t)map_get(&compiler->variable_slots, symbol) - 1 : -1;
}

uint32_t compiler_declare_variable(Compiler *compiler, Symbol name) {
    if (!map_get(&compiler->variable_slots, name)) {
        if (!compiler->script && compiler->variables.count == VARIABLE_LIMIT) {
            compiler_error(compiler, 0, "a method can have at most %d variables", VARIABLE_LIMIT);
            return 0;
        }
        vec_push(&compiler->variables, name);
        map_set(&compiler->variable_slots, name, compiler->variables.count);
    }
    return map_get(&compiler->variable_slots, name) - 1;
}

// A top level keeps its variables on the heap, where its tests and a prompt's later lines find
// them.
void compiler_load_variable(Compiler *compiler, Site site, uint32_t variable, Register to) {
    if (compiler->script) {
        ASSEMBLE(compiler->assembler, site, OP_GET_FIELD, .a = to, .b = REGISTER_ARGUMENT,
                 .x = variable);
    } else {
        ASSEMBLE(compiler->assembler, site, OP_MOVE, .a = to,
                 .b = (Register)(REGISTER_FIRST_FREE + variable));
    }
}

void compiler_store_variable(Compiler *compiler, Site site, uint32_t variable, Register from) {
    if (compiler->script) {
        ASSEMBLE(compiler->assembler, site, OP_SET_FIELD, .a = from, .b = REGISTER_ARGUMENT,
                 .x = variable);
    } else {
        ASSEMBLE(compiler->assembler, site, OP_ASSIGN,
                 .a = (Register)(REGISTER_FIRST_FREE + variable), .b = from);
    }
}
