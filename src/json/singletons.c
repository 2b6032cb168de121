// A type's "singleton", and a component's.
#include "base/suggest.h"
#include "project/path.h"
#include "json/reader.h"

enum {
    INSTANCE_LIMIT = 65536
};

enum {
    // A component may have the keys before PATH, and a plain singleton those from KIND on.
    DUPLICATES,
    PERSISTENT,

    PATH,
    CARRY,
    PREFAB,
    RECIPE,
    KIND,
    CREATE,
    INSTANCES,
    PLATFORMS,
    KEY_COUNT,
};

static const char *const keys[KEY_COUNT] = {
    "duplicates", "persistent", "path",   "carry",     "prefab",
    "recipe",     "kind",       "create", "instances", "platforms",
};

static Duplicates read_duplicates(JsonDocument *document, const cJSON *node) {
    static const char *const names[] = {"keep", "move", "allow"};
    return (Duplicates)json_choice(document, node, names, COUNT_OF(names), DUPLICATES_KEEP);
}

bool declares_plain(const cJSON *singleton) {
    const char *kind = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(singleton, "kind"));
    return kind && strcmp(kind, "plain") == 0;
}

// NULL if the path is one that a getter can create.
static const char *singleton_path_problem(Span path) {
    const char *problem = path_problem(path);
    if (problem || path.length == 0) {
        return problem;
    }
    PathReader reader;
    PathSegment segment;
    if (path_begin(&reader, path, &segment)) {
        problem = "a singleton's path names no scene; in a name, write `:` as `\\\\:`";
    }
    while (!problem && path_next(&reader, &segment)) {
        if (segment.ordinal) {
            problem = "a singleton's path numbers no siblings; in a name, write `#` as `\\\\#`";
        } else if (segment.name.length == 0) {
            problem = "one of its names is empty: is there a `/` too many?";
        }
    }
    path_finish(&reader);
    return problem;
}

static void read_path(Reader *reader, const cJSON *node, Singleton *singleton) {
    const char *path = json_string(reader->document, node);
    const char *problem = path ? singleton_path_problem(span_of(path)) : NULL;
    if (problem) {
        diagnostic_hint(json_error(reader->document, node, "the getter cannot create this path"),
                        "%s", problem);
    } else if (path && (*path || singleton->recipe >= RECIPE_QFRAMEWORK)) {
        singleton->has_path = true;
        singleton->path = reader_intern(reader, path);
    }
}

// A subtype shares the slot, so its fields can be carried too.
static bool any_has_field(const Project *project, const Type *type, Symbol name) {
    bool has = type_find_field(project, type->id, name) >= 0;
    for (uint32_t i = 0; !has && i < type->subtypes.count; i++) {
        has = type_find_field(project, type->subtypes.items[i], name) >= 0;
    }
    return has;
}

static void read_carry(Reader *reader, const Type *type, const cJSON *node, Singleton *singleton) {
    JsonDocument *document = reader->document;
    Ids names = {0};
    for (const cJSON *item = json_items(document, node); item; item = item->next) {
        const char *name = json_string(document, item);
        if (name && any_has_field(reader->project, type, reader_intern(reader, name))) {
            vec_push(&names, reader_intern(reader, name));
        } else if (name) {
            report_unknown_field(reader, type->id, name, json_site(document, item));
        }
    }
    singleton->has_carry = node != NULL;
    singleton->carry_count = names.count;
    if (names.count) {
        singleton->carry =
            arena_copy(&reader->project->arena, names.items, names.count * sizeof(Symbol));
    }
    vec_free(&names);
}

static TypeId read_platforms(Reader *reader, TypeId type, const cJSON *node, const char *platform) {
    JsonDocument *document = reader->document;
    Suggestion suggestion = {.wanted = span_of(platform ? platform : "default")};
    TypeId chosen = 0;
    TypeId fallback = 0;
    for (const cJSON *entry = json_entries(document, node); entry; entry = entry->next) {
        TypeId subtype = read_type_name(reader, entry);
        if (subtype && !type_is(reader->project, subtype, type)) {
            const char *name = project_type_name(reader->project, type);
            diagnostic_hint(json_error(document, entry, "`%s` is not a subtype of `%s`",
                                       entry->valuestring, name),
                            "give it \"base\": \"%s\"", name);
        }
        suggestion_offer(&suggestion, span_of(entry->string));
        chosen = span_is(suggestion.wanted, entry->string) ? subtype : chosen;
        fallback = strcmp(entry->string, "default") == 0 ? subtype : fallback;
    }
    if (!chosen && suggestion.best.bytes && !span_equal(suggestion.best, suggestion.wanted)) {
        suggestion_hint(&suggestion,
                        json_diagnose(document, SEVERITY_WARNING, json_key_site(document, node),
                                      "there is no platform `%s` here", suggestion.wanted.bytes));
    }
    return chosen ? chosen : fallback;
}

static void check_kind(Reader *reader, const Type *type, const cJSON *const *found) {
    static const char *const kinds[] = {"component", "plain"};
    JsonDocument *document = reader->document;
    const char *name = project_type_name(reader->project, type->id);
    bool plain = type->kind == TYPE_KIND_CLASS;
    if (json_choice(document, found[KIND], kinds, COUNT_OF(kinds), plain) != plain) {
        json_error(document, found[KIND], "`%s` is %s", name,
                   plain ? "not a component, so it can only be plain" : "a component");
    }
    for (int key = 0; plain && key < KIND; key++) {
        if (found[key]) {
            json_key_error(document, found[key], "a plain singleton has no object, so no `%s`",
                           keys[key]);
        }
    }
    if (!plain && found[INSTANCES]) {
        diagnostic_hint(
            json_key_error(document, found[INSTANCES], "only a plain singleton has `instances`"),
            "add \"kind\": \"plain\"");
    }
}

static void warn_if_ignored(JsonDocument *document, const cJSON *member, const cJSON *recipe) {
    if (member) {
        json_diagnose(document, SEVERITY_WARNING, json_key_site(document, member),
                      "the `%s` recipe ignores `%s`", recipe->valuestring, member->string);
    }
}

static void read_object_settings(Reader *reader, const Type *type, const cJSON *const *found,
                                 Singleton *singleton) {
    static const char *const recipes[] = {"guarded", "classic", "qframework",
                                          "qframework-property"};
    JsonDocument *document = reader->document;
    singleton->recipe =
        (Recipe)json_choice(document, found[RECIPE], recipes, COUNT_OF(recipes), RECIPE_GUARDED);
    singleton->duplicates = read_duplicates(document, found[DUPLICATES]);
    singleton->transient = !json_bool(document, found[PERSISTENT], true);
    singleton->prefab = read_prefab_name(reader, found[PREFAB]);
    read_path(reader, found[PATH], singleton);
    read_carry(reader, type, found[CARRY], singleton);
    if (singleton->recipe == RECIPE_CLASSIC) {
        warn_if_ignored(document, found[PATH], found[RECIPE]);
    } else if (singleton->recipe != RECIPE_GUARDED) {
        warn_if_ignored(document, found[DUPLICATES], found[RECIPE]);
        warn_if_ignored(document, found[PERSISTENT], found[RECIPE]);
        warn_if_ignored(document, found[CARRY], found[RECIPE]);
    }
}

void read_singleton(Reader *reader, TypeId type, const cJSON *node, const char *platform) {
    static const JsonShape shape = {"a singleton", keys, KEY_COUNT};
    static const char *const creations[] = {"lazy", "eager", "never"};
    JsonDocument *document = reader->document;
    Type *owner = project_type(reader->project, type);
    const cJSON *found[KEY_COUNT];
    if (!json_members(document, node, &shape, found)) {
        diagnostic_hint(&vec_last(&document->problems->list),
                        "\"singleton\": {} is a whole declaration");
        return;
    }
    bool plain = owner->kind == TYPE_KIND_CLASS;
    if (!plain && owner->kind != TYPE_KIND_BEHAVIOUR) {
        json_key_error(document, node, "only a MonoBehaviour or a plain class can be a singleton");
        return;
    }
    check_kind(reader, owner, found);
    Singleton singleton = {.site = json_key_site(document, node)};
    singleton.creation = (Creation)json_choice(document, found[CREATE], creations,
                                               plain ? CREATION_NEVER : COUNT_OF(creations), 0);
    singleton.creates = read_platforms(reader, type, found[PLATFORMS], platform);
    if (plain) {
        singleton.instances =
            (uint32_t)json_integer(document, found[INSTANCES], 1, INSTANCE_LIMIT, 0);
    } else {
        read_object_settings(reader, owner, found, &singleton);
    }
    owner->singleton = arena_copy(&reader->project->arena, &singleton, sizeof singleton);
}

uint32_t read_copy_settings(Reader *reader, TypeId type, const cJSON *node) {
    static const JsonShape shape = {"a component's `singleton`", keys, PATH};
    static const uint32_t duplicates[] = {AUTHORED_KEEP, AUTHORED_MOVE, AUTHORED_ALLOW};
    JsonDocument *document = reader->document;
    const cJSON *found[PATH];
    // A scene file can be read without its project, and then its types are plain data.
    const Type *owner = project_type(reader->project, type);
    if (!owner->singleton) {
        Severity severity = owner->kind == TYPE_KIND_DATA ? SEVERITY_WARNING : SEVERITY_ERROR;
        diagnostic_hint(json_diagnose(document, severity, json_key_site(document, node),
                                      "`%s` is not a singleton",
                                      project_type_name(reader->project, type)),
                        "give its type \"singleton\": {} in the project file");
    }
    json_members(document, node, &shape, found);
    uint32_t flags = 0;
    if (found[DUPLICATES]) {
        flags |= duplicates[read_duplicates(document, found[DUPLICATES])];
    }
    if (found[PERSISTENT]) {
        flags |= json_bool(document, found[PERSISTENT], true) ? AUTHORED_PERSISTENT
                                                              : AUTHORED_NOT_PERSISTENT;
    }
    return flags;
}
