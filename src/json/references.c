// References. Each is read as a link, and anchored once the objects that it may name exist.
#include "base/suggest.h"
#include "project/path.h"
#include "json/reader.h"
#include "json/syntax.h"

enum {
    ERROR_LIMIT = 50
};

// Keeps our keys apart from those of a Unity prefab's own anchors.
static const uint64_t first_key = 0x6A736F6E00000000U;

bool is_reference(const cJSON *node) {
    for (const cJSON *member = cJSON_IsObject(node) ? node->child : NULL; member;
         member = member->next) {
        const char *key = member->string;
        bool names = strcmp(key, "prefab") == 0 || strcmp(key, "elsewhere") == 0;
        if (strcmp(key, "ref") == 0 || (names && cJSON_IsString(member))) {
            return true;
        }
    }
    return false;
}

static Symbol read_name(Reader *reader, const cJSON *node, Site *site, uint32_t *length) {
    const JsonDocument *document = reader->document;
    const char *name = json_string(reader->document, node);
    if (!name) {
        return 0;
    }
    *site = json_site(document, node);
    *length = json_token_length(document->text.bytes + (*site - document->start));
    return reader_intern(reader, name);
}

Value read_reference(Reader *reader, const cJSON *node) {
    enum {
        REF,
        PREFAB,
        ELSEWHERE,
        TYPE,
        INDEX,
        KEY_COUNT
    };
    static const char *const keys[KEY_COUNT] = {"ref", "prefab", "elsewhere", "type", "index"};
    static const JsonShape shape = {"a reference", keys, KEY_COUNT};
    JsonDocument *document = reader->document;
    uint32_t errors = document->problems->errors;
    const cJSON *found[KEY_COUNT];
    json_members(document, node, &shape, found);
    if (found[ELSEWHERE]) {
        return value_null(); // a dump's reference into another scene, which Unity does not save
    }

    Reference reference = {.has_path = found[REF] != NULL};
    reference.path = read_name(reader, found[REF], &reference.path_site, &reference.path_length);
    reference.type = read_name(reader, found[TYPE], &reference.type_site, &reference.type_length);
    reference.index = (uint32_t)json_integer(document, found[INDEX], 0, INT32_MAX, 0);
    const char *problem = path_problem(symbols_span(&reader->project->symbols, reference.path));
    if (problem) {
        diagnostic_hint(json_error(document, found[REF], "this is not a path"), "%s", problem);
    }
    if (found[PREFAB]) {
        reference.template = read_prefab_name(reader, found[PREFAB]);
    } else if (reader->template) {
        reference.template = reader->template->id;
    } else {
        diagnostic_hint(json_error(document, found[REF], "a `ref` needs a scene to look in"),
                        "write null here, and the reference in the scene's component");
    }
    if (errors != document->problems->errors || !reference.template) {
        return value_null();
    }
    if (reference.has_path || reference.type) {
        reference.key = first_key + ++reader->state->keys_used;
        vec_push(&reader->state->references, reference);
    }
    return template_link(reference.template, reference.key);
}

typedef struct Resolver {
    Project *project;
    Diagnostics *problems;
    Map indexed;    // the templates that the maps below cover
    Map children;   // from a parent, or a template for roots, and a name to the first such child
    Map namesakes;  // from a first child and an ordinal to that sibling; with 0, to how many more
    Map components; // from an object to its first component
} Resolver;

static uint64_t child_key(const Template *template, Origin parent, Symbol name) {
    return map_key(parent ? parent : UINT32_MAX - template->id, name);
}

static void index_template(Resolver *resolver, const Template *template) {
    const Project *project = resolver->project;
    map_set(&resolver->indexed, template->id, 1);
    for (uint32_t i = 0; i < template->object_count; i++) {
        Origin origin = template->first_object + i;
        const AuthoredObject *object = &project->objects.items[origin];
        uint64_t key = child_key(template, object->parent, object->name);
        Origin first = map_get(&resolver->children, key);
        if (!first) {
            map_set(&resolver->children, key, origin);
            continue;
        }
        uint32_t more = map_get(&resolver->namesakes, map_key(first, 0)) + 1;
        map_set(&resolver->namesakes, map_key(first, 0), more);
        map_set(&resolver->namesakes, map_key(first, more + 1), origin);
    }
    for (uint32_t i = template->component_count; i-- > 0;) {
        Origin origin = template->first_component + i;
        map_set(&resolver->components, project->components.items[origin].object, origin);
    }
}

static Origin find_child(const Resolver *resolver, const Template *template, Origin parent,
                         PathSegment segment) {
    Symbol name = symbols_find(&resolver->project->symbols, segment.name);
    if (!name && segment.name.length > 0) {
        return 0;
    }
    Origin first = map_get(&resolver->children, child_key(template, parent, name));
    bool later = first && segment.ordinal > 1;
    return later ? map_get(&resolver->namesakes, map_key(first, segment.ordinal)) : first;
}

static void add_authored_path(const Project *project, Origin origin, Text *path) {
    const AuthoredObject *object = &project->objects.items[origin];
    if (object->parent) {
        add_authored_path(project, object->parent, path);
        text_add_char(path, '/');
    }
    path_add_segment(path, symbols_span(&project->symbols, object->name), 1);
}

// Offers a sibling of a like name, else an object of that very name somewhere else.
static void hint_object(const Project *project, const Template *template, Origin parent,
                        PathSegment missing, Diagnostic *error) {
    Suggestion suggestion = {.wanted = missing.name};
    Origin elsewhere = 0;
    for (uint32_t i = template->object_count; i-- > 0;) {
        const AuthoredObject *object = &project->objects.items[template->first_object + i];
        Span name = symbols_span(&project->symbols, object->name);
        if (object->parent == parent) {
            suggestion_offer(&suggestion, name);
        } else if (span_equal(name, missing.name)) {
            elsewhere = template->first_object + i;
        }
    }
    if (span_equal(suggestion.best, missing.name) && missing.ordinal > 1) {
        diagnostic_hint(error, "there are fewer than %u siblings of that name", missing.ordinal);
    } else if (elsewhere) {
        Text path = {0};
        add_authored_path(project, elsewhere, &path);
        diagnostic_hint(error, "a path starts at a root: did you mean `%s`?", text_string(&path));
        text_free(&path);
    } else {
        suggestion_hint(&suggestion, error);
    }
}

static Diagnostic *report_dangling(Resolver *resolver, const Template *template,
                                   const Reference *reference) {
    const Project *project = resolver->project;
    return diagnose(resolver->problems, SEVERITY_ERROR, reference->path_site,
                    reference->path_length, "the %s `%s` has no object `%s`",
                    template->kind == TEMPLATE_SCENE ? "scene" : "prefab",
                    project_text(project, template->name), project_text(project, reference->path));
}

static Origin find_object(Resolver *resolver, const Template *template,
                          const Reference *reference) {
    const Symbols *symbols = &resolver->project->symbols;
    PathReader path;
    PathSegment segment;
    Origin object = 0;
    bool good = !path_begin(&path, symbols_span(symbols, reference->path), &segment) ||
                span_equal_ignoring_case(segment.name, symbols_span(symbols, template->name));
    if (!good) {
        diagnostic_hint(report_dangling(resolver, template, reference),
                        "a reference stays within its scene; in a name, write `:` as `\\\\:`");
    }
    while (good && path_next(&path, &segment)) {
        Origin parent = object;
        object = find_child(resolver, template, parent, segment);
        good = object != 0;
        if (!good) {
            hint_object(resolver->project, template, parent, segment,
                        report_dangling(resolver, template, reference));
        }
    }
    path_finish(&path);
    return object;
}

// The object's component after `previous`, or with 0 its first.
static Origin next_component(const Resolver *resolver, Origin object, Origin previous) {
    const Project *project = resolver->project;
    Origin next = previous ? previous + 1 : map_get(&resolver->components, object);
    return next < project->components.count && project->components.items[next].object == object
               ? next
               : 0;
}

static void report_missing_component(Resolver *resolver, Origin object,
                                     const Reference *reference) {
    const Project *project = resolver->project;
    Suggestion suggestion = {.wanted = symbols_span(&project->symbols, reference->type)};
    for (Origin at = 0; (at = next_component(resolver, object, at));) {
        suggestion_offer(&suggestion,
                         span_of(project_type_name(project, project->components.items[at].type)));
    }
    Diagnostic *error = diagnose(
        resolver->problems, SEVERITY_ERROR, reference->type_site, reference->type_length,
        "`%s` has no component `%s`%s", project_text(project, project->objects.items[object].name),
        project_text(project, reference->type), reference->index ? " at that index" : "");
    if (!reference->index) {
        suggestion_hint(&suggestion, error);
    }
}

static void resolve(Resolver *resolver, Template *template, const Reference *reference) {
    const Project *project = resolver->project;
    if (!map_get(&resolver->indexed, template->id)) {
        index_template(resolver, template);
    }
    Origin object =
        reference->has_path ? find_object(resolver, template, reference) : template->first_object;
    if (!object) {
        return;
    }
    if (!reference->type) {
        template_anchor(template, reference->key, VALUE_OBJECT, object);
        return;
    }
    TypeId type = project_find_type(project, reference->type);
    uint32_t passed = 0;
    for (Origin at = 0; type && (at = next_component(resolver, object, at));) {
        if (type_is(project, project->components.items[at].type, type) &&
            passed++ == reference->index) {
            template_anchor(template, reference->key, VALUE_COMPONENT, at);
            return;
        }
    }
    if (reference->type == project_symbol(project, "Transform")) {
        template_anchor(template, reference->key, VALUE_TRANSFORM, object);
    } else {
        report_missing_component(resolver, object, reference);
    }
}

void resolve_references(Project *project, const Template *built, Diagnostics *problems) {
    // A prefab that is read on the way only adds to the queue, so a chain of them does not recurse.
    JsonState *state = json_state(project);
    if (state->resolving) {
        return;
    }
    state->resolving = true;
    Resolver resolver = {.project = project, .problems = problems};
    // After an error, objects may be missing that references rightly name.
    bool whole = problems->errors == 0;
    for (uint32_t i = 0; i < state->references.count && problems->errors <= ERROR_LIMIT; i++) {
        Reference reference = state->references.items[i];
        Template *template = project_template(project, reference.template);
        if (template == built ? whole : project_require(project, template->id)) {
            resolve(&resolver, template, &reference);
        }
    }
    vec_free(&state->references);
    state->resolving = false;
    map_free(&resolver.indexed);
    map_free(&resolver.children);
    map_free(&resolver.namesakes);
    map_free(&resolver.components);
}
