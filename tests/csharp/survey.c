// Compiles all the C# under some folders, and says how much of it onwake can run: the share of
// lifecycle methods that, with all that they call, have no unsupported syntax.
//
//     csharp-survey [--unknown] FOLDER...
//
// --unknown also lists each use of something that is not modelled.
#include "base/memory.h"
#include "base/platform.h"
#include "csharp/csharp.h"
#include "vm/reach.h"

typedef struct Survey {
    Project *project;
    Ids *callers;    // for each method
    Ids unsupported; // the methods known to reach unsupported syntax
    bool *marked;
    MethodId current;
    bool list_unknown;
} Survey;

static void mark(Survey *survey, MethodId method) {
    if (!survey->marked[method]) {
        survey->marked[method] = true;
        vec_push(&survey->unsupported, method);
    }
}

static void show(Survey *survey, const char *kind, const char *what, Site site) {
    Place place = sources_place(&survey->project->sources, site);
    const Method *method = project_method(survey->project, survey->current);
    printf("%s\t%s\t%s:%u\n", kind, what,
           place.path ? place.path : project_text(survey->project, method->name), place.line);
}

static void visit(const CodeUse *use, void *context) {
    Survey *survey = context;
    const Project *project = survey->project;
    if (use->kind == USE_CALL) {
        vec_push(&survey->callers[use->id], survey->current);
    } else if (use->kind == USE_UNKNOWN) {
        bool syntax = false;
        for (uint32_t i = 0; i < project->gaps.count; i++) {
            syntax |= project->gaps.items[i].name == use->id;
        }
        if (syntax) {
            mark(survey, survey->current);
        }
        if (syntax || survey->list_unknown) {
            show(survey, syntax ? "unsupported" : "unknown", project_text(project, use->id),
                 use->site);
        }
    }
}

static void mark_callers(Survey *survey) {
    for (survey->current = 1; survey->current < survey->project->methods.count; survey->current++) {
        vm_scan_method(survey->project, survey->current, visit, survey);
    }
    while (survey->unsupported.count > 0) {
        const Ids *callers = &survey->callers[vec_pop(&survey->unsupported)];
        for (uint32_t i = 0; i < callers->count; i++) {
            mark(survey, callers->items[i]);
        }
    }
}

static void survey_project(Project *project, bool list_unknown) {
    uint32_t count = project->methods.count;
    Survey survey = {project, memory_zeroed(count, sizeof(Ids)),
                     .marked = memory_zeroed(count, sizeof(bool)), .list_unknown = list_unknown};
    for (uint32_t i = 0; i < project->diagnostics.list.count; i++) {
        const Diagnostic *diagnostic = &project->diagnostics.list.items[i];
        survey.current = 1;
        show(&survey, severity_name(diagnostic->severity), diagnostic->message, diagnostic->site);
    }
    mark_callers(&survey);
    uint32_t lifecycle = 0;
    uint32_t supported = 0;
    for (MethodId id = 1; id < count; id++) {
        const Method *method = project_method(project, id);
        if (method->site && project_type(project, method->owner)->row &&
            message_named(symbols_span(&project->symbols, method->name)) != MESSAGE_COUNT) {
            lifecycle++;
            supported += !survey.marked[id];
        }
        vec_free(&survey.callers[id]);
    }
    printf("%u methods; %u of %u lifecycle methods supported\n", count - 1, supported, lifecycle);
    free(survey.callers);
    free(survey.marked);
    vec_free(&survey.unsupported);
}

int main(int argc, char **argv) {
    bool list_unknown = argc > 1 && strcmp(argv[1], "--unknown") == 0;
    double start = platform_seconds();
    Project *project = project_create();
    for (int i = list_unknown ? 2 : 1; i < argc; i++) {
        csharp_add_sources(project, argv[i], 0);
    }
    bool read = csharp_declare(project);
    project_link(project);
    double declared = platform_seconds();
    project_freeze(project);
    double compiled = platform_seconds();
    survey_project(project, list_unknown);
    printf("ready in %.3f s; all compiled in %.3f s more\n", declared - start, compiled - declared);
    project_destroy(project);
    return read ? 0 : 2;
}
