// The getter, and dispose.
#include "kits/singleton.h"

#include "kits/internal.h"
#include "world/calls.h"
#include "world/heap.h"
#include "world/hierarchy.h"
#include "world/objects.h"
#include "world/searches.h"
#include "world/values.h"

static bool is_plain(const World *world, const Singleton *singleton) {
    return project_type(world->project, singleton->owner)->kind == TYPE_KIND_CLASS;
}

static uint32_t slot_count(const Singleton *singleton) {
    return singleton->instances ? singleton->instances : 1;
}

static bool is_present(const World *world, const Singleton *singleton, Value holder) {
    return switches_of(singleton)->ignores_doomed ? world_liveness(world, holder) == LIVENESS_ALIVE
                                                  : !world_is_null(world, holder);
}

static bool fill_plain(World *world, const Singleton *singleton, TypeId type, uint32_t index,
                       Value *instance) {
    *instance = value_record(world_add_instance(world, type));
    MethodId construct = project_type(world->project, type)->construct;
    Value nothing = value_null();
    if (construct && !world_forward(world, construct, &(Call){*instance, &nothing, 1, nothing})) {
        return false;
    }
    take_slot(world, singleton, index, *instance);
    return initialise(world, singleton, *instance);
}

// What the getter does with the copy that it has found or created.
static bool adopt(World *world, const Singleton *singleton, Value copy) {
    const Switches *switches = switches_of(singleton);
    if (switches->guard == GUARD_AWARE) {
        bool lost = world_liveness(world, copy) != LIVENESS_ALIVE; // in its own Awake
        return lost || take_over(world, copy.id, value_null());
    }
    if (switches->initialises_in_getter && !initialise(world, singleton, copy)) {
        return false;
    }
    take_slot(world, singleton, 0, copy);
    if (switches->persists_when_given) {
        persist_if_root(world, copy.id);
    }
    return true;
}

// Why the getter does not even look for a copy, or NULL.
static const char *obstacle_to_searching(World *world, const Singleton *singleton) {
    const Switches *switches = switches_of(singleton);
    Stage stage = world->state.now.stage;
    if (switches->blocks_at_quit &&
        world_truth(world, world_get_static(world, singleton->quitting))) {
        return "its quit flag is set";
    }
    bool playing = stage == STAGE_PLAYING || stage == STAGE_QUITTING;
    return switches->needs_play && !playing && !in_unit_test_mode(world, singleton)
               ? "the game is not playing"
               : NULL;
}

static const char *obstacle_to_creating(const World *world, const Singleton *singleton) {
    if (singleton->creation == CREATION_NEVER) {
        return "there is none, and `create` is \"never\"";
    }
    if (!switches_of(singleton)->withholds_when_closing) {
        return NULL;
    }
    if (world->state.now.stage >= STAGE_QUITTING) {
        return "the game has quit";
    }
    return world->teardowns ? "a scene is closing" : NULL;
}

static bool fill(World *world, const Singleton *singleton, TypeId type, uint32_t index,
                 Value *instance) {
    bool plain = is_plain(world, singleton);
    const char *obstacle = plain ? NULL : obstacle_to_searching(world, singleton);
    uint32_t flags = switches_of(singleton)->ignores_doomed ? FIND_NOT_DOOMED : 0;
    *instance =
        value_component(plain || obstacle ? 0 : world_find_of_type(world, singleton->owner, flags));
    if (instance->kind != VALUE_NULL) {
        tell(world, singleton, SINGLETON_FOUND, *instance, value_null(), NULL);
        return adopt(world, singleton, *instance);
    }
    if (!obstacle && (!plain || singleton->creation == CREATION_NEVER)) {
        obstacle = obstacle_to_creating(world, singleton);
    }
    tell(world, singleton, obstacle ? SINGLETON_WITHHELD : SINGLETON_CREATING, *instance,
         value_null(), obstacle);
    if (obstacle) {
        return true;
    }
    type = singleton->creates ? singleton->creates : type;
    if (plain) {
        return fill_plain(world, singleton, type, index, instance);
    }
    *instance = create_instance(world, singleton, type);
    return !world_unwinding(world) &&
           (instance->kind == VALUE_NULL || adopt(world, singleton, *instance));
}

static bool check_index(World *world, TypeId type, int64_t index) {
    uint32_t instances = project_type(world->project, type)->singleton->instances;
    const char *name = project_type_name(world->project, type);
    if (index == -1 ? instances <= 1 : index >= 0 && index < (instances ? instances : 1)) {
        return true;
    }
    if (instances <= 1) {
        return world_throw(world, EXCEPTION_OUT_OF_RANGE, value_null(),
                           "there is only one %s: ask for %s.Instance", name, name);
    }
    return world_throw(world, EXCEPTION_OUT_OF_RANGE, value_null(),
                       "there are %u of %s: ask for %s.Instance(0) to %s.Instance(%u)", instances,
                       name, name, name, instances - 1);
}

bool singleton_get(World *world, TypeId type, int64_t index, Value *instance) {
    const Singleton *singleton = project_type(world->project, type)->singleton;
    *instance = value_null();
    if (!check_index(world, type, index)) {
        return false;
    }
    uint32_t slot = index < 0 ? 0 : (uint32_t)index;
    Value given = world_get_static(world, singleton->slot + slot);
    if (!is_present(world, singleton, given) && !fill(world, singleton, type, slot, &given)) {
        return false;
    }
    if (given.kind != VALUE_NULL) {
        tell(world, singleton, SINGLETON_GIVEN, given, value_null(), NULL);
    }
    *instance = given;
    return true;
}

bool singleton_exists(const World *world, TypeId type, int64_t index) {
    const Singleton *singleton = project_type(world->project, type)->singleton;
    for (uint32_t slot = 0; slot < slot_count(singleton); slot++) {
        if ((index == -1 || index == slot) &&
            is_present(world, singleton, singleton_holder(world, singleton, slot))) {
            return true;
        }
    }
    return false;
}

static void dispose_component(World *world, const Singleton *singleton, Value holder) {
    const Switches *switches = switches_of(singleton);
    ObjectId object = world_object_of(world, holder);
    bool at_once = in_unit_test_mode(world, singleton);
    if (!at_once) {
        world_doom(world, value_object(object), CAUSE_DISPOSED);
    }
    while (at_once && object) {
        ObjectId parent = switches->dispose_takes_ancestors ? world_parent(world, object) : 0;
        world_destroy_now(world, value_object(object), CAUSE_DISPOSED);
        object = parent;
    }
    // A guarded getter that was called meanwhile has filled the slot anew.
    bool refilled =
        switches->ignores_doomed && !value_same(singleton_holder(world, singleton, 0), holder);
    if ((at_once || switches->dispose_empties) && !refilled) {
        empty_slot(world, singleton, 0, holder);
    }
}

bool singleton_dispose(World *world, TypeId type) {
    const Singleton *singleton = project_type(world->project, type)->singleton;
    for (uint32_t slot = 0; slot < slot_count(singleton); slot++) {
        Value holder = world_get_static(world, singleton->slot + slot);
        if (world_is_null(world, holder)) {
            continue;
        }
        tell(world, singleton, SINGLETON_DISPOSED, holder, value_null(), NULL);
        if (holder.kind == VALUE_COMPONENT) {
            dispose_component(world, singleton, holder);
        } else {
            sound_end(world, holder);
            empty_slot(world, singleton, slot, holder);
        }
    }
    return !world_unwinding(world);
}
