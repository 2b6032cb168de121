// The "flow" of a project file.
#include "base/suggest.h"
#include "json/reader.h"

typedef struct FlowReader {
    Reader *reader;
    Map numbers; // from a state's name to its index, from 1
} FlowReader;

// The index of the state that a string names. False after an error.
static bool read_state_name(FlowReader *flow, const cJSON *node, uint32_t *index) {
    const Project *project = flow->reader->project;
    JsonDocument *document = flow->reader->document;
    const char *name = json_string(document, node);
    uint32_t number = name ? map_get(&flow->numbers, project_symbol(project, name)) : 0;
    if (number) {
        *index = number - 1;
    } else if (name && !json_hopeless(document)) {
        Suggestion suggestion = {.wanted = span_of(name)};
        for (uint32_t i = 0; i < project->flow.states.count; i++) {
            suggestion_offer(&suggestion,
                             symbols_span(&project->symbols, project->flow.states.items[i].name));
        }
        suggestion_hint(&suggestion, json_error(document, node, "there is no state `%s`", name));
    }
    return number != 0;
}

static bool read_transition(FlowReader *flow, const FlowState *state, const cJSON *node,
                            Transition *transition) {
    enum {
        TO,
        WHEN,
        KEY_COUNT
    };
    static const char *const keys[KEY_COUNT] = {"to", "when"};
    static const JsonShape shape = {"a transition", keys, KEY_COUNT};
    JsonDocument *document = flow->reader->document;
    const cJSON *found[KEY_COUNT];
    if (!json_members(document, node, &shape, found)) {
        return false;
    }
    *transition = (Transition){.site = json_site(document, node)};
    bool good = json_require(document, node, found[TO], "to") &&
                read_state_name(flow, found[TO], &transition->to);
    if (!json_require(document, node, found[WHEN], "when") || !json_string(document, found[WHEN])) {
        diagnostic_hint(&vec_last(&document->problems->list),
                        "it is a script expression; \"when\": \"true\" always holds");
        return false;
    }
    if (!good) {
        return false;
    }
    transition->text = reader_intern(flow->reader, found[WHEN]->valuestring);
    transition->when = read_condition(flow->reader, state->type, found[WHEN]);
    return true;
}

static void read_transitions(FlowReader *flow, FlowState *state, const cJSON *node) {
    VEC(Transition) transitions = {0};
    for (const cJSON *item = json_items(flow->reader->document, node); item; item = item->next) {
        Transition transition;
        if (read_transition(flow, state, item, &transition)) {
            vec_push(&transitions, transition);
        }
    }
    state->transition_count = transitions.count;
    if (transitions.count) {
        state->transitions = arena_copy(&flow->reader->project->arena, transitions.items,
                                        transitions.count * sizeof(Transition));
    }
    vec_free(&transitions);
}

static void read_state(FlowReader *flow, FlowState *state, const cJSON *node) {
    enum {
        SCENE,
        FIELDS,
        METHODS,
        TRANSITIONS,
        KEY_COUNT
    };
    static const char *const keys[KEY_COUNT] = {"scene", "fields", "methods", "transitions"};
    static const JsonShape shape = {"a state", keys, KEY_COUNT};
    Reader *reader = flow->reader;
    const cJSON *found[KEY_COUNT];
    json_members(reader->document, node, &shape, found);
    // Named for messages only: a state is often called like a component of its scene.
    state->type = project_add_type(reader->project, 0, TYPE_KIND_CLASS, state->site);
    project_type(reader->project, state->type)->name = state->name;
    const char *scene = json_string(reader->document, found[SCENE]);
    if (scene) {
        state->scene = read_scene_name(reader, scene, json_site(reader->document, found[SCENE]));
    }
    read_fields(reader, state->type, found[FIELDS]);
    read_methods(reader, state->type, found[METHODS]);
    read_transitions(flow, state, found[TRANSITIONS]);
}

void read_flow(Reader *reader, const cJSON *node) {
    enum {
        START,
        STATES,
        KEY_COUNT
    };
    static const char *const keys[KEY_COUNT] = {"start", "states"};
    static const JsonShape shape = {"the flow", keys, KEY_COUNT};
    JsonDocument *document = reader->document;
    Flow *model = &reader->project->flow;
    const cJSON *found[KEY_COUNT];
    if (!json_members(document, node, &shape, found) ||
        !json_require(document, node, found[STATES], "states")) {
        return;
    }
    FlowReader flow = {.reader = reader};
    const cJSON *first = json_entries(document, found[STATES]);
    for (const cJSON *entry = first; entry; entry = entry->next) {
        FlowState state = {.name = read_declared_name(reader, entry),
                           .site = json_key_site(document, entry)};
        vec_push(&model->states, state);
        map_set(&flow.numbers, state.name, state.name ? model->states.count : 0);
    }
    if (json_require(document, node, found[START], "start")) {
        read_state_name(&flow, found[START], &model->start);
    }
    uint32_t index = 0;
    for (const cJSON *entry = first; entry; entry = entry->next) {
        read_state(&flow, &model->states.items[index++], entry);
    }
    map_free(&flow.numbers);
}
