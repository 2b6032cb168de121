#include "fuzz/exercise.h"

#include "base/memory.h"
#include "runner/session.h"
#include "world/invariants.h"

#include <stdio.h>

enum {
    MOST_POLLS = 300,
    MOST_INSTRUCTIONS = 200000,
    MOST_SCENES = 4,
};

void insist(bool holds, const char *promise) {
    if (!holds) {
        (void)fprintf(stderr, "broken: %s\n", promise);
        abort();
    }
}

static void discard(void *context, Span text) {
    (void)context;
    (void)text;
}

static void discard_warning(void *context, const Diagnostic *warning) {
    (void)context;
    (void)warning;
}

// A script may loop for as long as it likes, so it is stopped as Ctrl-C would stop it.
static bool has_run_enough(World *world) {
    uint32_t *polls = ((Session *)world->host)->options.context;
    return ++*polls > MOST_POLLS || world->spent > MOST_INSTRUCTIONS;
}

static void run(Project *project, const Script *script, bool trace, Renderer *renderer) {
    uint32_t polls = 0;
    Session *session = session_create(
        project, (SessionOptions){
                     .trace = trace, .print = discard, .warn = discard_warning, .context = &polls});
    session->host.interrupted = has_run_enough;
    session_run(session, script, script->tests.count > 0 ? script->tests.items : NULL);
    session_render(session, renderer);
    if (!world_unwinding(session->world)) {
        const char *invariant = world_broken_invariant(session->world);
        insist(!invariant, invariant);
    }
    session_destroy(session);
}

bool exercise_script(Project *project, Span text, bool trace) {
    Text said = {0};
    Renderer renderer = {.out = &said, .sources = &project->sources};
    Script script = {0};
    Diagnostics problems = {0};
    Site start = sources_add(&project->sources, "fuzz.ow", text.bytes, text.length);
    bool good = project->diagnostics.errors == 0 &&
                script_compile(project, (ScriptPiece){text, start, NULL}, &script, &problems);
    if (good) {
        run(project, &script, trace, &renderer);
    }
    render_diagnostics(&renderer, &project->diagnostics, 0);
    render_diagnostics(&renderer, &problems, 0);
    diagnostics_free(&problems);
    script_free(&script);
    text_free(&said);
    return good && project->diagnostics.errors == 0;
}

bool exercise_project(Project *project) {
    if (project->diagnostics.errors == 0) {
        project_require_all(project);
    }
    Text script = {0};
    text_add(&script, "play\n");
    for (uint32_t i = 0; i < project->build.count && i < MOST_SCENES; i++) {
        Symbol scene = project_template(project, project->build.items[i])->name;
        text_add(&script, "load ");
        script_add_string(&script, symbols_span(&project->symbols, scene));
        text_add(&script, "\nstep 2\nreload\n");
    }
    text_add(&script, "dump\ndump json\npause\nresume\nquit\nplay\n");
    // With no trace, as that of a project which spawns without end takes minutes.
    bool good = exercise_script(project, text_span(&script), false);
    if (good) {
        project_freeze(project);
    }
    text_free(&script);
    return good;
}
