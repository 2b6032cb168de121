// A scene flow that is declared in code.
#include "api/project.h"
#include "script/script.h"

// The number of states if there is none.
static uint32_t state_named(const Flow *flow, Symbol name) {
    uint32_t index = 0;
    while (index < flow->states.count && flow->states.items[index].name != name) {
        index++;
    }
    return index;
}

static void add_transition(ow_project *owner, TypeId type, const ow_transition_desc *desc) {
    Project *project = owner->project;
    if (!desc->when) {
        api_complain(project, "the transition to `%s` needs a `when`", desc->to);
        return;
    }
    ScriptPiece when = {.text = span_of(desc->when),
                        .site = api_add_source(project, type, "when", desc->when)};
    DraftTransition draft = {
        .from = project->flow.states.count,
        .to = project_intern(project, span_of(desc->to)),
        .transition = {.when = script_declare_condition(project, type, when),
                       .text = project_intern(project, when.text),
                       .site = when.site},
    };
    vec_push(&owner->transitions, draft);
}

static void declare_state(const Declaration *declaration) {
    Project *project = declaration->owner->project;
    ow_project *owner = declaration->owner;
    const ow_flow_state_desc *desc = declaration->desc;
    Symbol name = api_name(project, desc ? desc->name : NULL, "a state");
    if (!desc || !name) {
        return;
    }
    if (project->flow.states.count > owner->state_scenes.count) {
        api_complain(project, "the project has a flow already, so `%s` cannot join it", desc->name);
        return;
    }
    if (state_named(&project->flow, name) < project->flow.states.count) {
        api_complain(project, "the state `%s` is declared twice", desc->name);
        return;
    }
    // A state may share its name with a type, so its own type cannot be looked up.
    TypeId type = project_add_type(project, 0, TYPE_KIND_CLASS, 0);
    project_type(project, type)->name = name;
    api_add_state(owner, type, desc->state_size);
    api_add_methods(project, type, desc->methods, desc->user);
    for (size_t i = 0; i < OW_MAX_TRANSITIONS && desc->transitions[i].to; i++) {
        add_transition(owner, type, &desc->transitions[i]);
    }
    Symbol scene = desc->scene ? api_name(project, desc->scene, "a scene") : 0;
    vec_push(&owner->state_scenes, scene);
    vec_push(&project->flow.states, (FlowState){.name = name, .type = type});
}

ow_status ow_declare_flow_state(ow_project *project, const ow_flow_state_desc *desc) {
    return api_declare(declare_state, (Declaration){project, .desc = desc});
}

void api_close_flow(ow_project *owner) {
    Project *project = owner->project;
    Flow *flow = &project->flow;
    for (uint32_t i = 0; i < owner->state_scenes.count; i++) {
        Span scene = symbols_span(&project->symbols, owner->state_scenes.items[i]);
        if (scene.length) {
            flow->states.items[i].scene = project_find_scene(project, scene);
        }
        if (scene.length && !flow->states.items[i].scene) {
            api_complain(project, "there is no scene `%s`", scene.bytes);
        }
    }
    Transition *all = arena_alloc(&project->arena, owner->transitions.count * sizeof *all);
    for (uint32_t i = 0; i < owner->transitions.count; i++) {
        const DraftTransition *draft = &owner->transitions.items[i];
        all[i] = draft->transition;
        all[i].to = state_named(flow, draft->to);
        if (all[i].to == flow->states.count) {
            api_complain(project, "there is no state `%s`", project_text(project, draft->to));
        }
        FlowState *from = &flow->states.items[draft->from];
        if (from->transition_count++ == 0) {
            from->transitions = &all[i];
        }
    }
}
