// Waking, enabling and disabling: what follows when a component or an object is switched.
#include "world/internal.h"

static inline void begin_running(World *world, ComponentId id) {
    Component *component = world_component(world, id);
    component->flags = (component->flags | COMPONENT_RUNNING) & (uint16_t)~COMPONENT_WAKING;
    if (component->flags & COMPONENT_STARTED) {
        begin_ticking(world, id);
    } else if (!(component->flags & COMPONENT_START_QUEUED)) {
        component->flags |= COMPONENT_START_QUEUED;
        vec_push(&world->state.starts, id);
    }
    deliver(world, id, MESSAGE_ON_ENABLE);
}

void enable_component(World *world, ComponentId id) {
    const Component *component = world_component(world, id);
    uint16_t ready = COMPONENT_ENABLED | COMPONENT_AWAKE;
    if ((component->flags & (ready | COMPONENT_RUNNING | COMPONENT_DESTROYED)) == ready &&
        world_object(world, component->object)->flags & OBJECT_ACTIVE &&
        !is_doomed_itself(world, component)) {
        begin_running(world, id);
    }
}

void disable_component(World *world, ComponentId id) {
    Component *component = world_component(world, id);
    uint16_t before = component->flags;
    if (!(before & COMPONENT_RUNNING)) {
        return;
    }
    component->flags &= (uint16_t) ~(COMPONENT_RUNNING | COMPONENT_WAKING);
    if (before & COMPONENT_STARTED) {
        ticking_row(world, world_component_type(world, id))->ticking--;
    }
    if (!(before & COMPONENT_WAKING) || world_assumes(world, ASSUME_DISABLE_IN_AWAKE)) {
        deliver(world, id, MESSAGE_ON_DISABLE);
    }
}

// Rule 1.3: Awake and OnEnable come as a pair.
static void wake(World *world, ComponentId id) {
    Component *component = world_component(world, id);
    bool doomed = is_doomed_itself(world, component);
    if (component->flags & COMPONENT_DESTROYED ||
        !(world_object(world, component->object)->flags & OBJECT_ACTIVE) ||
        (doomed && !world_assumes(world, ASSUME_DOOMED_STILL_WAKE))) {
        return;
    }
    component->flags |= COMPONENT_AWAKE;
    if (component->flags & COMPONENT_ENABLED && !doomed) {
        component->flags |= COMPONENT_RUNNING | COMPONENT_WAKING;
    }
    if (world_component_type(world, id)->messages[MESSAGE_ON_APPLICATION_PAUSE]) {
        vec_push(&world->state.newly_awake, id);
    } else {
        deliver(world, id, MESSAGE_ON_APPLICATION_PAUSE);
    }
    if (!deliver(world, id, MESSAGE_AWAKE)) {
        world_component(world, id)->flags &= (uint16_t)~COMPONENT_ENABLED; // rule 6.3
        disable_component(world, id);
    }
    if (world_component(world, id)->flags & COMPONENT_WAKING) {
        begin_running(world, id);
    }
}

// A ScriptableObject has no Start and no frames.
void wake_asset(World *world, ComponentId id) {
    if (!world->authored_only) {
        world_component(world, id)->flags |= COMPONENT_AWAKE;
        deliver(world, id, MESSAGE_AWAKE);
        deliver(world, id, MESSAGE_ON_ENABLE);
    }
}

void activate_listed(World *world, uint32_t start) {
    if (world->authored_only) {
        world->work.count = start;
    }
    order_by_execution(world, start);
    order_by_choice(world, start, MESSAGE_AWAKE);
    for (uint32_t i = start, end = world->work.count; i < end; i++) {
        ComponentId id = world->work.items[i];
        if (world_component(world, id)->flags & COMPONENT_AWAKE) {
            enable_component(world, id);
        } else {
            wake(world, id);
        }
    }
    world->work.count = start;
}

static void activate_subtree(World *world, ObjectId top) {
    world->layout++;
    uint32_t start = world->work.count;
    for (ObjectId id = top; id;) {
        Object *object = world_object(world, id);
        if ((object->flags & (OBJECT_ACTIVE_SELF | OBJECT_DYING)) == OBJECT_ACTIVE_SELF) {
            object->flags |= OBJECT_ACTIVE;
            push_components(world, id, 0);
            id = world_next(world, id, top);
        } else {
            id = world_skip(world, id, top);
        }
    }
    activate_listed(world, start);
}

static inline void deactivate_object(World *world, ObjectId object) {
    world_object(world, object)->flags &= (uint16_t)~OBJECT_ACTIVE;
    for (ComponentId id = world_object(world, object)->first_component; id;) {
        Component *component = world_component(world, id);
        if (component->flags & COMPONENT_HAS_COROUTINES) {
            component->flags |= COMPONENT_COROUTINES_ENDED; // rule 6.6
        }
        if (component->flags & COMPONENT_RUNNING) {
            vec_push(&world->work, id);
        }
        id = component->next;
    }
}

void deactivate_subtree(World *world, ObjectId top, bool children_first) {
    world->layout++;
    uint32_t start = world->work.count;
    if (children_first) {
        for (ObjectId id = tree_deepest(world, top, OBJECT_ACTIVE); id;
             id = tree_next_upward(world, id, top, OBJECT_ACTIVE)) {
            deactivate_object(world, id);
        }
    } else {
        for (ObjectId id = top; id; id = world_next(world, id, top)) {
            deactivate_object(world, id);
        }
    }
    for (uint32_t i = start, end = world->work.count; i < end; i++) {
        ComponentId id = world->work.items[i];
        if (!(world_object(world, world_component(world, id)->object)->flags & OBJECT_ACTIVE)) {
            disable_component(world, id);
        }
    }
    world->work.count = start;
}

void refresh_activity(World *world, ObjectId object) {
    const Object *changed = world_object(world, object);
    bool active = (changed->flags & (OBJECT_ACTIVE_SELF | OBJECT_DYING)) == OBJECT_ACTIVE_SELF &&
                  world_object(world, changed->parent)->flags & OBJECT_ACTIVE;
    if (active && !(changed->flags & OBJECT_ACTIVE)) {
        activate_subtree(world, object);
    } else if (!active && changed->flags & OBJECT_ACTIVE) {
        deactivate_subtree(world, object,
                           !changed->first_child ||
                               world_assumes(world, ASSUME_CHILDREN_DISABLED_FIRST));
    }
}
