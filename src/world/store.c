// Giving out and retiring the slots of objects, components and cells.
#include "world/internal.h"

uint32_t store_next_generation(World *world) {
    world->generations += world->generations == UINT32_MAX ? 2 : 1; // 0 marks a free slot
    return world->generations;
}

bool store_has_room(World *world, uint32_t objects) {
    return (uint64_t)world->state.now.object_count + objects <= OBJECT_LIMIT ||
           world_throw(world, EXCEPTION_REFUSED, value_null(),
                       "this would pass the limit of 16 million live objects");
}

uint32_t store_take_cells(World *world, uint32_t count) {
    Values *cells = &world->state.cells;
    vec_reserve(cells, (size_t)cells->count + count);
    cells->count += count;
    world->state.now.allocated += count * sizeof(Value);
    return cells->count - count;
}

ObjectId store_add_object(World *world, StringId name, ObjectId parent, uint16_t flags) {
    WorldState *state = &world->state;
    ObjectId id = state->objects.count;
    if (state->free_objects.count) {
        id = vec_pop(&state->free_objects);
    } else {
        vec_reserve(&state->objects, (size_t)id + 1);
        state->objects.count++;
    }
    const Object *above = world_object(world, parent);
    Object *object = world_object(world, id);
    *object = (Object){.generation = store_next_generation(world),
                       .name = name,
                       .scene = above->scene,
                       .flags = flags};
    if (flags & OBJECT_ACTIVE_SELF && above->flags & OBJECT_ACTIVE) {
        object->flags |= OBJECT_ACTIVE;
    }
    if ((above->flags & (OBJECT_DYING | OBJECT_SCENE)) == OBJECT_DYING) {
        object->flags |= OBJECT_DYING;
        object->cause = above->cause;
    }
    tree_link(world, id, parent, parent == OBJECT_TOP ? SCENE_PERSISTENT : 0);
    state->now.object_count += !(flags & OBJECT_SCENE);
    state->now.allocated += sizeof *object;
    return id;
}

static void link_component(World *world, ComponentId id, Object *object) {
    Component *component = world_component(world, id);
    if (!object->first_component) {
        object->first_component = component->previous = id;
        return;
    }
    Component *first = world_component(world, object->first_component);
    component->previous = first->previous;
    world_component(world, first->previous)->next = id;
    first->previous = id;
}

ComponentId store_add_component(World *world, ObjectId object, TypeId type, bool enabled) {
    WorldState *state = &world->state;
    const Type *declared = project_type(world->project, type);
    ComponentId id = state->components.count;
    if (state->free_components.count) {
        id = vec_pop(&state->free_components);
    } else {
        vec_reserve(&state->components, (size_t)id + 1);
        state->components.count++;
    }
    if (declared->row >= state->rows.count) {
        vec_extend(&state->rows, world->project->rows.count);
    }
    Component *component = world_component(world, id);
    *component = (Component){
        .generation = store_next_generation(world),
        .type = type,
        .object = object,
        .fields = store_take_cells(world, declared->fields.count),
        .flags = enabled ? COMPONENT_ENABLED : 0,
    };
    link_component(world, id, world_object(world, object));
    if (world_object(world, object)->scene != SCENE_ASSETS) {
        TypeRow *row = &state->rows.items[declared->row];
        component->older = row->newest;
        if (row->newest) {
            world_component(world, row->newest)->newer = id;
        }
        row->newest = id;
        row->count++;
    }
    state->now.allocated += sizeof *component;
    return id;
}

static inline void mark_component_destroyed(World *world, ComponentId id, Cause cause, Site site) {
    Component *component = world_component(world, id);
    if (world_object(world, component->object)->scene != SCENE_ASSETS) {
        TypeRow *row = &world->state.rows.items[world_component_type(world, id)->row];
        *(component->newer ? &world_component(world, component->newer)->older : &row->newest) =
            component->older;
        if (component->older) {
            world_component(world, component->older)->newer = component->newer;
        }
        row->count--;
    }
    component->flags |= COMPONENT_DESTROYED;
    component->next = component->previous = component->newer = 0;
    component->death_site = site;
    component->cause = component->cause ? component->cause : (uint8_t)cause;
}

void store_retire_component(World *world, ComponentId id, Cause cause, Site site) {
    const Component *component = world_component(world, id);
    Object *object = world_object(world, component->object);
    ComponentId after = component->next ? component->next : object->first_component;
    world_component(world, after)->previous = component->previous;
    *(object->first_component == id ? &object->first_component
                                    : &world_component(world, component->previous)->next) =
        component->next;
    mark_component_destroyed(world, id, cause, site);
}

void store_retire_object(World *world, ObjectId top, Cause cause, Site site) {
    tree_unlink(world, top);
    for (ObjectId id = tree_deepest(world, top, 0), next = 0; id; id = next) {
        next = tree_next_upward(world, id, top, 0);
        Object *object = world_object(world, id);
        if (id != top && world_object(world, object->parent)->flags & OBJECT_INDEXED) {
            names_remove(world, id);
        }
        object->cause = object->cause ? object->cause : (uint8_t)cause;
        for (ComponentId component = object->first_component; component;) {
            ComponentId following = world_component(world, component)->next;
            mark_component_destroyed(world, component, object->cause, site);
            component = following;
        }
        world->state.now.object_count -= !(object->flags & OBJECT_SCENE);
        object->flags &= (uint16_t) ~(OBJECT_ACTIVE | OBJECT_LOADED | OBJECT_INDEXED);
        object->flags |= OBJECT_DESTROYED;
        object->first_child = object->next = object->previous = object->first_component = 0;
        object->death_site = site;
    }
}
