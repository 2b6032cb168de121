// The reader's lasting state, and the names that one part of a file uses for another.
#include "json/reader.h"

#include "base/suggest.h"

enum {
    SCENES_LISTED = 8
};

static void destroy_state(void *data) {
    JsonState *state = data;
    json_close(&state->project_file);
    vec_free(&state->inside);
    vec_free(&state->references);
}

JsonState *json_state(Project *project) {
    for (uint32_t i = 0; i < project->extensions.count; i++) {
        if (project->extensions.items[i].destroy == destroy_state) {
            return project->extensions.items[i].data;
        }
    }
    JsonState *state = arena_alloc(&project->arena, sizeof *state);
    vec_push(&project->extensions, (Extension){.data = state, .destroy = destroy_state});
    return state;
}

void reader_finish(Reader *reader) {
    vec_free(&reader->fields);
    vec_free(&reader->items);
}

static void offer(Suggestion *suggestion, const Project *project, Symbol name) {
    suggestion_offer(suggestion, symbols_span(&project->symbols, name));
}

Symbol read_declared_name(Reader *reader, const cJSON *member) {
    if (!*member->string) {
        json_key_error(reader->document, member, "a name cannot be empty");
    }
    return reader_intern(reader, member->string);
}

void json_hint_scene(const Project *project, Span name, Diagnostic *error) {
    Suggestion suggestion = {.wanted = name};
    Text list = {0};
    for (uint32_t i = 0; i < project->build.count; i++) {
        Symbol scene = project_template(project, project->build.items[i])->name;
        offer(&suggestion, project, scene);
        if (i <= SCENES_LISTED) {
            text_format(&list, "%s%s", i ? ", " : "",
                        i < SCENES_LISTED ? project_text(project, scene) : "...");
        }
    }
    if (!suggestion_hint(&suggestion, error) && list.length > 0) {
        diagnostic_hint(error, "the scenes are %s", text_string(&list));
    }
    text_free(&list);
}

TemplateId read_scene_name(Reader *reader, const char *name, Site site) {
    TemplateId scene = project_find_scene(reader->project, span_of(name));
    if (scene && project_template(reader->project, scene)->build_index >= 0) {
        return scene;
    }
    if (!json_hopeless(reader->document)) {
        json_hint_scene(reader->project, span_of(name),
                        json_diagnose(reader->document, SEVERITY_ERROR, site,
                                      "the build has no scene called `%s`", name));
    }
    return 0;
}

TemplateId read_prefab_name(Reader *reader, const cJSON *node) {
    const Project *project = reader->project;
    const char *name = json_string(reader->document, node);
    TemplateId prefab = name ? project_find_prefab(project, project_symbol(project, name)) : 0;
    if (prefab || !name || json_hopeless(reader->document)) {
        return prefab;
    }
    Suggestion suggestion = {.wanted = span_of(name)};
    for (TemplateId id = 1; id < project->templates.count; id++) {
        if (project_template(project, id)->kind == TEMPLATE_PREFAB) {
            offer(&suggestion, project, project_template(project, id)->name);
        }
    }
    Diagnostic *error = json_error(reader->document, node, "there is no prefab called `%s`", name);
    if (!suggestion_hint(&suggestion, error)) {
        diagnostic_hint(error, "declare it under \"prefabs\" in the project file");
    }
    return 0;
}

TypeId read_type_name(Reader *reader, const cJSON *node) {
    const Project *project = reader->project;
    const char *name = json_string(reader->document, node);
    TypeId type = name ? project_find_type(project, project_symbol(project, name)) : 0;
    if (type || !name || json_hopeless(reader->document)) {
        return type;
    }
    Suggestion suggestion = {.wanted = span_of(name)};
    for (TypeId id = TYPE_BUTTON; id < project->types.count; id++) {
        offer(&suggestion, project, project_type(project, id)->name);
    }
    Diagnostic *error = json_error(reader->document, node, "no type `%s` is declared", name);
    if (!suggestion_hint(&suggestion, error)) {
        diagnostic_hint(error, "declare it under \"types\"");
    }
    return 0;
}

void report_unknown_field(Reader *reader, TypeId type, const char *name, Site site) {
    if (json_hopeless(reader->document)) {
        return;
    }
    const Type *owner = project_type(reader->project, type);
    Suggestion suggestion = {.wanted = span_of(name)};
    for (uint32_t slot = 0; slot < owner->fields.count; slot++) {
        if (!(owner->fields.items[slot].flags & FIELD_HIDDEN)) {
            offer(&suggestion, reader->project, owner->fields.items[slot].name);
        }
    }
    Diagnostic *error =
        json_diagnose(reader->document, SEVERITY_ERROR, site, "`%s` has no field `%s`",
                      project_type_name(reader->project, type), name);
    bool ours = !(owner->flags & (TYPE_FLAG_CSHARP | TYPE_FLAG_LIBRARY));
    if (!suggestion_hint(&suggestion, error) && ours) {
        diagnostic_hint(error, "declare it, with its default, in the type's \"fields\"");
    }
}
