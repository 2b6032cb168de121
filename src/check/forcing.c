#include "check/forcing.h"

#include "check/actions.h"
#include "check/offers.h"
#include "check/queries.h"
#include "world/heap.h"
#include "world/hierarchy.h"

enum {
    CALL_DEPTH = 6 // from a callback to the load
};

static bool force(Search *search, TemplateId from, TemplateId to) {
    Passage passage = {to, true};
    uint32_t node = search->first_nodes.items[from];
    if (!node || search->nodes.items[node].changes >= search->options.depth ||
        !game_can_load(search->game, to) || map_get(&search->links, map_key(from, to)) ||
        !game_add_passage(search->game, from, passage)) {
        return false;
    }
    offers_step(search, node, actions_passage(from, passage));
    return true;
}

static bool has_way_in(const Search *search, TemplateId scene) {
    for (uint32_t i = 0; i < search->coverage->links.count; i++) {
        if (search->coverage->links.items[i].to == scene) {
            return true;
        }
    }
    return false;
}

// A persistent script is in every scene, so its loads say nothing about where they start; and where
// scenes are added to each other, a Single load is unlikely. Both are a last resort.
static bool force_named(Search *search, TemplateId from, Span name, bool last_resort) {
    const Project *project = search->game->project;
    TemplateId to = name.length > 0 ? project_find_scene(project, name) : 0;
    bool reloads_start = to == from && to == search->coverage->start;
    return to && project_template(project, to)->build_index >= 0 && !reloads_start &&
           !(last_resort && (to == from || has_way_in(search, to))) && force(search, from, to);
}

// The scenes that are named on the way from the method to a load.
static bool force_along(Search *search, TemplateId from, MethodId method, bool last_resort) {
    const Reach *reach = &search->game->reach;
    Ids callees = {0};
    reach_list_callees(reach, method, CALL_DEPTH, &callees);
    bool added = false;
    for (uint32_t i = 0; i < callees.count; i++) {
        const MethodUses *uses = &reach->methods.items[callees.items[i]];
        for (uint32_t k = 0; uses->flags & REACH_LOAD && k < uses->strings.count; k++) {
            Span name = symbols_span(&reach->project->symbols, uses->strings.items[k]);
            added |= force_named(search, from, name, last_resort);
        }
    }
    vec_free(&callees);
    return added;
}

// The scenes that a component names, in its fields or in the methods that can load one.
static bool force_for(Search *search, const World *world, TemplateId from, ComponentId component) {
    const Project *project = world->project;
    const Reach *reach = &search->game->reach;
    const Type *own = world_component_type(world, component);
    // The last child is DontDestroyOnLoad.
    bool additive = world_child_count(world, OBJECT_TOP) > 2;
    bool last_resort = additive || is_persistent(world, value_component(component));
    bool loads = false;
    bool added = false;
    for (const Type *type = own; type;
         type = type->base ? project_type(project, type->base) : NULL) {
        for (uint32_t i = 0; i < type->methods.count; i++) {
            const Method *method = project_method(project, type->methods.items[i]);
            const MethodUses *uses = &reach->methods.items[method->id];
            loads |= (uses->flags & REACH_LOAD) != 0;
            // A method that others call loads from wherever those are.
            if (uses->flags & REACH_LOAD && uses->callers.count == 0 &&
                !(method->flags & METHOD_STATIC)) {
                added |= force_along(search, from, method->id, last_resort);
            }
        }
    }
    for (uint32_t slot = 0; loads && slot < own->fields.count; slot++) {
        Value value = world_fields(world, component)[slot];
        added |= value.kind == VALUE_STRING &&
                 force_named(search, from, world_string(world, value.id), last_resort);
    }
    return added;
}

static bool force_from(Search *search, TemplateId scene) {
    Player *player = search_player(search, 0);
    const World *world = player->world;
    player_restore(player, search->nodes.items[search->first_nodes.items[scene]].saved);
    bool added = false;
    for (ComponentId id = 1; id < world->state.components.count; id++) {
        const Component *component = world_component(world, id);
        if (component->generation && !(component->flags & COMPONENT_DESTROYED) &&
            world_component_type(world, id)->kind == TYPE_KIND_BEHAVIOUR &&
            world_object(world, component->object)->scene != SCENE_ASSETS) {
            added |= force_for(search, world, scene, id);
        }
    }
    return added;
}

// Whether the C# has a load whose scene is worked out at run time, or that has not run.
static bool could_lead_anywhere(const Search *search) {
    const Project *project = search->game->project;
    const Reach *reach = &search->game->reach;
    for (uint32_t i = 0; search->game->has_csharp && i < reach->load_sites.count; i++) {
        Symbol name = reach->load_sites.items[i].name;
        if (!name || !project_find_scene(project, symbols_span(&project->symbols, name)) ||
            !map_get(&search->loads_run, reach->load_sites.items[i].site)) {
            return true;
        }
    }
    return false;
}

// Each from the scene before it in the build, as levels go; failing that, from an earlier one.
static void force_unreached(Search *search) {
    const Ids *build = &search->game->project->build;
    bool added = false;
    for (uint32_t gap = 1; gap < build->count && !added; gap++) {
        for (uint32_t i = gap; i < build->count; i++) {
            if (search->coverage->scenes.items[build->items[i]] == SCENE_NOT_REACHED) {
                added |= force(search, build->items[i - gap], build->items[i]);
            }
        }
    }
}

void forcing_add_routes(Search *search) {
    bool added = false;
    for (TemplateId scene = 1;
         search->game->reach.load_sites.count > 0 && scene < search->first_nodes.count; scene++) {
        uint64_t key = key_mix(scene, TIER_FORCED);
        if (search->first_nodes.items[scene] && !map_get(&search->tried, key)) {
            map_set(&search->tried, key, 1);
            added |= force_from(search, scene);
        }
    }
    if (!added && could_lead_anywhere(search)) {
        force_unreached(search);
    }
}
