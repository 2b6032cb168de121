// Declaring, finding and reading templates.
#include "base/hash.h"
#include "project/project.h"

// Scene names ignore case (rule 4.8), so they are keyed by the hash of their lower-case form.
static uint64_t scene_key(Span name) {
    char lower[64];
    size_t length = name.length < sizeof lower ? name.length : sizeof lower;
    for (size_t i = 0; i < length; i++) {
        lower[i] = ascii_lower(name.bytes[i]);
    }
    return map_key(1, hash_span((Span){lower, length}));
}

TemplateId project_add_template(Project *project, TemplateKind kind, Symbol name, Site site,
                                bool in_build) {
    Template *template = arena_alloc(&project->arena, sizeof *template);
    TemplateId id = project->templates.count;
    *template = (Template){.id = id, .kind = kind, .name = name, .site = site, .build_index = -1};
    vec_push(&project->templates, template);
    if (kind == TEMPLATE_SCENE && in_build) {
        template->build_index = (int32_t)project->build.count;
        vec_push(&project->build, id);
    }
    uint64_t key = kind == TEMPLATE_SCENE ? scene_key(symbols_span(&project->symbols, name)) : name;
    bool named = kind == TEMPLATE_SCENE ? in_build : kind == TEMPLATE_PREFAB && name;
    if (named && !map_get(&project->template_names, key)) {
        map_set(&project->template_names, key, id);
    }
    return id;
}

static Span without_unity_affixes(Span path) {
    Span folder = span_of("Assets/");
    Span extension = span_of(".unity");
    if (path.length > folder.length &&
        span_equal_ignoring_case((Span){path.bytes, folder.length}, folder)) {
        path = (Span){path.bytes + folder.length, path.length - folder.length};
    }
    if (path.length > extension.length &&
        span_equal_ignoring_case(
            (Span){path.bytes + path.length - extension.length, extension.length}, extension)) {
        path.length -= extension.length;
    }
    return path;
}

static bool is_scene_called(const Project *project, TemplateId id, Span name) {
    const Template *scene = project_template(project, id);
    if (!id || scene->kind != TEMPLATE_SCENE) {
        return false;
    }
    return span_equal_ignoring_case(symbols_span(&project->symbols, scene->name), name) ||
           (scene->path && span_equal_ignoring_case(
                               without_unity_affixes(symbols_span(&project->symbols, scene->path)),
                               without_unity_affixes(name)));
}

TemplateId project_find_scene(const Project *project, Span name) {
    TemplateId likely = map_get(&project->template_names, scene_key(name));
    if (is_scene_called(project, likely, name)) {
        return likely;
    }
    for (uint32_t i = 0; i < project->build.count; i++) {
        if (is_scene_called(project, project->build.items[i], name)) {
            return project->build.items[i];
        }
    }
    for (TemplateId id = 1; id < project->templates.count; id++) {
        if (is_scene_called(project, id, name)) {
            return id;
        }
    }
    return 0;
}

TemplateId project_find_prefab(const Project *project, Symbol name) {
    return map_get(&project->template_names, name);
}

bool project_require(Project *project, TemplateId template) {
    Template *wanted = project_template(project, template);
    if (wanted->state == TEMPLATE_UNREAD && !project->frozen) {
        if (wanted->read) {
            wanted->read(project, wanted, &wanted->problems);
        }
        wanted->state = wanted->problems.errors ? TEMPLATE_BROKEN : TEMPLATE_READY;
        diagnostics_append(&project->diagnostics, &wanted->problems);
        project_link(project);
    }
    return wanted->state == TEMPLATE_READY;
}

bool project_require_all(Project *project) {
    bool ready = true;
    for (TemplateId id = 1; id < project->templates.count; id++) {
        const Template *template = project_template(project, id);
        if (template->build_index >= 0 || (template->kind == TEMPLATE_PREFAB && template->name)) {
            ready = project_require(project, id) && ready;
        }
    }
    return ready;
}
