// What fields and globals hold.
#include "base/suggest.h"
#include "json/reader.h"

static Value read_nested(Reader *reader, const cJSON *node, uint32_t level);

static Value take_list(Reader *reader, uint32_t first) {
    uint32_t count = reader->items.count - first;
    reader->items.count = first;
    return project_add_list(reader->project, count ? reader->items.items + first : NULL, count);
}

static Value read_list(Reader *reader, const cJSON *node, uint32_t level) {
    uint32_t first = reader->items.count;
    for (const cJSON *item = node->child; item; item = item->next) {
        Value value = read_nested(reader, item, level + 1);
        vec_push(&reader->items, value);
    }
    return take_list(reader, first);
}

static Value read_table(Reader *reader, const cJSON *node, uint32_t level) {
    uint32_t first = reader->fields.count;
    for (const cJSON *entry = json_entries(reader->document, node); entry; entry = entry->next) {
        Value value = read_nested(reader, entry, level + 1);
        vec_push(&reader->fields, (AuthoredField){reader_intern(reader, entry->string), value});
    }
    uint32_t count = reader->fields.count - first;
    reader->fields.count = first;
    return project_add_table(reader->project, count ? reader->fields.items + first : NULL, count);
}

static Value read_braces(Reader *reader, const cJSON *node, uint32_t level) {
    const cJSON *only = node->child && !node->child->next ? node->child : NULL;
    if (only && strcmp(only->string, "$data") == 0) {
        return read_table(reader, only, level);
    }
    if (only && strcmp(only->string, "unknown") == 0 && cJSON_IsString(only)) {
        return (Value){.kind = VALUE_UNKNOWN, .id = reader_intern(reader, only->valuestring)};
    }
    return is_reference(node) ? read_reference(reader, node) : read_table(reader, node, level);
}

static Value read_kind(Reader *reader, const cJSON *node, uint32_t level) {
    int64_t integer = 0;
    switch (node->type) {
    case cJSON_False: return value_bool(false);
    case cJSON_True: return value_bool(true);
    case cJSON_String: return value_string(reader_intern(reader, node->valuestring));
    case cJSON_Array: return read_list(reader, node, level);
    case cJSON_Object: return read_braces(reader, node, level);
    case cJSON_Number:
        return json_exact_integer(reader->document, node, &integer) ? value_integer(integer)
                                                                    : value_real(node->valuedouble);
    default: return value_null();
    }
}

static Value read_nested(Reader *reader, const cJSON *node, uint32_t level) {
    if (level > VALUE_NESTING_LIMIT && node->child) {
        json_error(reader->document, node, "this value is past the limit of %d levels of nesting",
                   VALUE_NESTING_LIMIT);
        return value_null();
    }
    Value value = read_kind(reader, node, level);
    value.site = json_key_site(reader->document, node);
    return value;
}

Value read_value(Reader *reader, const cJSON *node) {
    return read_nested(reader, node, 1);
}

// A method needs no lines to be called and counted, so only a near miss is suspect.
static void warn_of_misspelt_method(Reader *reader, const cJSON *target, const cJSON *method) {
    const Project *project = reader->project;
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(target, "type"));
    TypeId owner = name ? project_find_type(project, project_symbol(project, name)) : 0;
    if (!owner || project_type(project, owner)->construct ||
        project_type(project, owner)->flags & TYPE_FLAG_CSHARP ||
        type_find_method(project, owner, project_symbol(project, method->valuestring),
                         ANY_ARGUMENT_COUNT)) {
        return;
    }
    Suggestion suggestion = {.wanted = span_of(method->valuestring)};
    for (const Type *type = project_type(project, owner); type->id;
         type = project_type(project, type->base)) {
        for (uint32_t i = 0; i < type->methods.count; i++) {
            Symbol known = project_method(project, type->methods.items[i])->name;
            suggestion_offer(&suggestion, symbols_span(&project->symbols, known));
        }
    }
    if (suggestion.best.bytes) {
        JsonDocument *document = reader->document;
        suggestion_hint(&suggestion,
                        json_diagnose(document, SEVERITY_WARNING, json_site(document, method),
                                      "`%s` has no method `%s`", name, method->valuestring));
    }
}

static void check_call(Reader *reader, const cJSON *call) {
    JsonDocument *document = reader->document;
    enum {
        TARGET,
        METHOD,
        ARGUMENT,
        KEY_COUNT
    };
    static const char *const keys[KEY_COUNT] = {"target", "method", "argument"};
    static const JsonShape shape = {"a button's call", keys, KEY_COUNT};
    const cJSON *found[KEY_COUNT];
    if (!json_members(document, call, &shape, found)) {
        return;
    }
    const cJSON *target = found[TARGET];
    bool unknown = cJSON_GetObjectItemCaseSensitive(target, "unknown") != NULL;
    if (json_require(document, call, target, "target") && !cJSON_IsNull(target) &&
        !is_reference(target) && !unknown) {
        diagnostic_hint(json_error(document, target, "`target` must be a reference"),
                        "such as {\"ref\": \"Game\", \"type\": \"GameManager\"}");
    }
    if (json_require(document, call, found[METHOD], "method") &&
        json_string(document, found[METHOD])) {
        warn_of_misspelt_method(reader, target, found[METHOD]);
    }
}

Value read_calls(Reader *reader, const cJSON *node) {
    uint32_t errors = reader->document->problems->errors;
    const cJSON *first = cJSON_IsNull(node) ? NULL : json_items(reader->document, node);
    for (const cJSON *call = first; call; call = call->next) {
        check_call(reader, call);
    }
    return errors == reader->document->problems->errors ? read_value(reader, node) : value_null();
}
