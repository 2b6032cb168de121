// Script lines inside JSON strings.
#include "base/suggest.h"
#include "script/script.h"
#include "json/reader.h"

static ScriptPiece read_piece(Reader *reader, const cJSON *string) {
    Ids sites = {0};
    json_string_sites(reader->document, string, &sites);
    ScriptPiece piece = {.text = span_of(string->valuestring), .site = sites.items[0]};
    if (vec_last(&sites) - piece.site != piece.text.length) {
        piece.sites = arena_copy(&reader->project->arena, sites.items, sites.count * sizeof(Site));
    }
    vec_free(&sites);
    return piece;
}

// A misspelt callback is never called, and nothing else would say so.
static void warn_of_misspelt_callback(Reader *reader, const Type *type, const cJSON *method) {
    static const char *const hooks[] = {"OnSingletonInit", "OnMoveConstructor", "OnEnter",
                                        "OnExit"};
    Suggestion suggestion = {.wanted = span_of(method->string)};
    for (Message message = 0; type->kind == TYPE_KIND_BEHAVIOUR && message < MESSAGE_COUNT;
         message++) {
        suggestion_offer(&suggestion, span_of(message_name(message)));
    }
    for (size_t i = 0; i < COUNT_OF(hooks); i++) {
        if (i < 2 || type->kind != TYPE_KIND_BEHAVIOUR) {
            suggestion_offer(&suggestion, span_of(hooks[i]));
        }
    }
    // Words such as Smart and Updated are close by chance; names that start with On rarely are.
    uint32_t close = span_starts_with(suggestion.wanted, "On") && suggestion.wanted.length > 6;
    if (suggestion.best.bytes && suggestion.distance <= close &&
        !span_equal(suggestion.best, suggestion.wanted)) {
        suggestion_hint(&suggestion,
                        json_diagnose(reader->document, SEVERITY_WARNING,
                                      json_key_site(reader->document, method),
                                      "`%s` is not a callback, so it runs only when called",
                                      method->string));
    }
}

static void read_method(Reader *reader, Type *type, Symbol name, const cJSON *method) {
    JsonDocument *document = reader->document;
    VEC(ScriptPiece) pieces = {0};
    if (cJSON_IsString(method)) {
        vec_push(&pieces, read_piece(reader, method));
    } else if (!cJSON_IsArray(method)) {
        json_mismatch(document, method, "a script line or an array of them");
    }
    for (const cJSON *line = cJSON_IsArray(method) ? method->child : NULL; line;
         line = line->next) {
        if (json_string(document, line)) {
            vec_push(&pieces, read_piece(reader, line));
        }
    }
    script_declare_method(reader->project, type->id, name, json_key_site(document, method),
                          pieces.items, pieces.count);
    vec_free(&pieces);
}

void read_methods(Reader *reader, TypeId type, const cJSON *methods) {
    Project *project = reader->project;
    JsonDocument *document = reader->document;
    Type *owner = project_type(project, type);
    for (const cJSON *method = json_entries(document, methods); method; method = method->next) {
        Symbol name = read_declared_name(reader, method);
        if (owner->flags & TYPE_FLAG_CSHARP &&
            type_find_method(project, type, name, ANY_ARGUMENT_COUNT)) {
            json_key_error(document, method, "`%s` has a method `%s` in C# already",
                           project_type_name(project, type), method->string);
        } else if (name) {
            warn_of_misspelt_callback(reader, owner, method);
            read_method(reader, owner, name, method);
        }
    }
}

MethodId read_condition(Reader *reader, TypeId owner, const cJSON *string) {
    return script_declare_condition(reader->project, owner, read_piece(reader, string));
}
