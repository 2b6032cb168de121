#include "csharp/library/library.h"

#include "csharp/library/natives.h"
#include "vm/assembler.h"
#include "vm/engine.h"

static const Native *const lists[] = {
    collection_natives, component_natives, engine_natives, event_natives,
    number_natives,     object_natives,    player_natives, reflection_natives,
    scene_natives,      task_natives,      text_natives,   value_natives,
};

// As bytecode, so that an iterator runs in the loop of its caller.
static void bind_resume(Project *project, MethodId method, bool closing) {
    Assembler *assembler = assembler_create(project, method);
    ASSEMBLE(assembler, 0, OP_RESUME, .mode = closing, .a = 2, .b = 1);
    ASSEMBLE(assembler, 0, OP_RETURN, .a = 2);
    assembler_finish(assembler);
}

static void declare_preferences(Project *project) {
    Symbol name = project_intern(project, span_of(PREFERENCES));
    if (!project_find_static(project, 0, name)) {
        project_add_static(project, (Static){.name = name, .kind = STATIC_SAVED});
    }
}

bool library_bind(Project *project, MethodId method, Span name) {
    if (span_is(name, "Runtime.Resume") || span_is(name, "Runtime.Close")) {
        bind_resume(project, method, span_is(name, "Runtime.Close"));
        return true;
    }
    if (span_starts_with(name, "PlayerPrefs.")) {
        declare_preferences(project);
    }
    project_intern(project, name); // for give_unmodelled, when the project is frozen
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const Native *native = natives_find(lists[i], name);
        if (native) {
            native_bind(project, method, native);
            return true;
        }
    }
    return false;
}

bool give_unmodelled(World *world, Call *call, const char *what) {
    return give(call, vm_unmodelled(world, project_symbol(world->project, what)));
}
