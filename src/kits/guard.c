// What a singleton does in Awake, OnDestroy and OnApplicationQuit.
#include "kits/internal.h"
#include "world/calls.h"
#include "world/heap.h"
#include "world/hierarchy.h"
#include "world/objects.h"
#include "world/values.h"

static const Singleton *singleton_of(const World *world, ComponentId copy) {
    return world_component_type(world, copy)->singleton;
}

static bool run_own_method(World *world, const Method *wrapper, Call *call) {
    const Method *own = wrapper->code;
    return own ? world_forward(world, own->id, call) : !world_unwinding(world);
}

// The loser's whole object goes. A guard that knows itself spares an object that holds the winner.
static void destroy_loser(World *world, ComponentId loser, ComponentId winner, Cause cause) {
    ObjectId object = world_component(world, loser)->object;
    bool shared = switches_of(singleton_of(world, winner))->guard == GUARD_AWARE &&
                  !world_is_null(world, value_component(winner)) &&
                  world_is_within(world, world_component(world, winner)->object, object);
    world_doom(world, shared ? value_component(loser) : value_object(object), cause);
}

static void reject(World *world, ComponentId copy, Value holder) {
    world_mark_component(world, copy, COMPONENT_REJECTED);
    tell(world, singleton_of(world, copy), SINGLETON_REJECTED, value_component(copy), holder, NULL);
    destroy_loser(world, copy, holder.id, CAUSE_REJECTED);
}

// Carries the fields, calls OnMoveConstructor and destroys the old copy.
static bool succeed(World *world, ComponentId copy, Value old, bool carry_by_default) {
    const Singleton *singleton = singleton_of(world, copy);
    bool moves = !world_is_null(world, old) && singleton_duplicates(world, copy) == DUPLICATES_MOVE;
    if (moves) {
        Text carried = {0};
        carry_fields(world, old.id, copy, carry_by_default, &carried);
        tell(world, singleton, SINGLETON_MOVED, value_component(copy), old, text_string(&carried));
        text_free(&carried);
    }
    if (!call_hook(world, value_component(copy), "OnMoveConstructor", &old)) {
        return false;
    }
    if (moves && !world_is_null(world, old)) {
        destroy_loser(world, old.id, copy, CAUSE_REPLACED);
    }
    return true;
}

bool take_over(World *world, ComponentId copy, Value old) {
    const Singleton *singleton = singleton_of(world, copy);
    take_slot(world, singleton, 0, value_component(copy));
    if (world_component(world, copy)->flags & COMPONENT_INITIALISED) {
        return true;
    }
    world_mark_component(world, copy, COMPONENT_INITIALISED);
    if (!initialise(world, singleton, value_component(copy)) || !succeed(world, copy, old, true)) {
        return false;
    }
    settle(world, singleton, copy);
    return !world_unwinding(world);
}

// Whether it is going down with an object that another singleton's `move` has replaced.
static bool is_being_replaced(const World *world, ComponentId copy) {
    ObjectId object = world_component(world, copy)->object;
    while (object && !(world_object(world, object)->flags & OBJECT_DOOMED)) {
        object = world_parent(world, object);
    }
    return object && world_object(world, object)->cause == CAUSE_REPLACED;
}

// A copy under a doomed ancestor gets away if its path takes it elsewhere.
static bool will_live(const World *world, ComponentId copy) {
    const Component *component = world_component(world, copy);
    return world_liveness(world, value_component(copy)) == LIVENESS_ALIVE ||
           (singleton_of(world, copy)->path && singleton_persistent(world, copy) &&
            !(component->flags & COMPONENT_DOOMED) &&
            !(world_object(world, component->object)->flags & OBJECT_DOOMED));
}

static bool guard_aware(World *world, ComponentId copy, Value holder) {
    if (value_same(holder, value_component(copy))) {
        return true;
    }
    Liveness liveness = world_liveness(world, holder);
    if (liveness != LIVENESS_ALIVE) {
        bool inherits = liveness == LIVENESS_DOOMED && is_being_replaced(world, holder.id);
        return take_over(world, copy, inherits ? holder : value_null());
    }
    Duplicates duplicates = singleton_duplicates(world, copy);
    if (duplicates == DUPLICATES_ALLOW) {
        tell(world, singleton_of(world, copy), SINGLETON_ALLOWED, value_component(copy), holder,
             NULL);
        settle(world, singleton_of(world, copy), copy);
    } else if (duplicates == DUPLICATES_KEEP || !will_live(world, copy)) {
        reject(world, copy, holder); // moving into a doomed copy would lose both
    } else {
        return take_over(world, copy, holder);
    }
    return true;
}

static bool guard_blind(World *world, ComponentId copy, Value holder) {
    const Singleton *singleton = singleton_of(world, copy);
    Duplicates duplicates = singleton_duplicates(world, copy);
    bool held = !world_is_null(world, holder);
    if (held && duplicates == DUPLICATES_KEEP) {
        reject(world, copy, holder);
        return true;
    }
    if (held && duplicates == DUPLICATES_ALLOW && holder.id != copy) {
        tell(world, singleton, SINGLETON_ALLOWED, value_component(copy), holder, NULL);
    } else {
        take_slot(world, singleton, 0, value_component(copy));
        if (!succeed(world, copy, duplicates == DUPLICATES_MOVE ? holder : value_null(), false)) {
            return false;
        }
    }
    persist_if_root(world, copy);
    return true;
}

bool singleton_awake(World *world, const Method *method, Call *call) {
    ComponentId copy = call->self.id;
    const Singleton *singleton = singleton_of(world, copy);
    Value holder = world_get_static(world, singleton->slot);
    if (switches_of(singleton)->guard == GUARD_BLIND) {
        return guard_blind(world, copy, holder) && run_own_method(world, method, call);
    }
    return guard_aware(world, copy, holder) &&
           (world_component(world, copy)->flags & COMPONENT_REJECTED ||
            run_own_method(world, method, call));
}

// The type's own lines come first, so that they can still reach the instance.
bool singleton_on_destroy(World *world, const Method *method, Call *call) {
    Value copy = call->self;
    const Singleton *singleton = singleton_of(world, copy.id);
    bool finished = run_own_method(world, method, call);
    if (switches_of(singleton)->emptier == EMPTIED_BY_ANY_COPY ||
        value_same(world_get_static(world, singleton->slot), copy)) {
        empty_slot(world, singleton, 0, copy);
    }
    return finished;
}

bool singleton_on_quit(World *world, const Method *method, Call *call) {
    Value copy = call->self;
    const Singleton *singleton = singleton_of(world, copy.id);
    if (!run_own_method(world, method, call)) {
        return false;
    }
    Value holder = world_get_static(world, singleton->slot);
    tell(world, singleton, SINGLETON_BLOCKED, copy, holder, NULL);
    world_set_static(world, singleton->quitting, value_bool(true));
    if (!world_is_null(world, holder)) {
        world_doom(world, value_object(world_object_of(world, holder)), CAUSE_QUIT);
        empty_slot(world, singleton, 0, copy);
    }
    return !world_unwinding(world);
}
