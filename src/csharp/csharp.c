#include "csharp/csharp.h"

#include "base/memory.h"
#include "csharp/sources.h"

typedef struct FrontEnd {
    SourceSet sources;
} FrontEnd;

static void destroy(void *data) {
    FrontEnd *front = data;
    source_set_finish(&front->sources);
    free(front);
}

static FrontEnd *find_front_end(const Project *project) {
    for (uint32_t i = 0; i < project->extensions.count; i++) {
        if (project->extensions.items[i].destroy == destroy) {
            return project->extensions.items[i].data;
        }
    }
    return NULL;
}

static FrontEnd *use_front_end(Project *project) {
    FrontEnd *front = find_front_end(project);
    if (!front) {
        front = memory_zeroed(1, sizeof *front);
        vec_push(&project->extensions, (Extension){front, NULL, destroy});
    }
    return front;
}

void csharp_define(Project *project, Span symbol) {
    Spans *defines = &use_front_end(project)->sources.defines;
    Span kept = span_of(arena_string(&project->arena, symbol));
    vec_push(defines, kept);
}

void csharp_add_sources(Project *project, const char *path, Site site) {
    source_set_add(&use_front_end(project)->sources, project, path, site);
}

bool csharp_declare(Project *project) {
    FrontEnd *front = use_front_end(project);
    source_set_parse(&front->sources, project);
    return !front->sources.failed;
}

TypeId csharp_script_type(const Project *project, const char *path) {
    return project_find_type(project, project_symbol(project, path));
}
