// What the files of src/world share, and no other folder may use.
#pragma once

#include "world/heap.h"
#include "world/hierarchy.h"

// Lists to dispatch are pushed on `World.work`, walked by index from where they start, and popped.
// A callback may push lists of its own above them.

// store.c: slots. What is made here is in the tree, but has not woken.
uint32_t store_next_generation(World *world);
bool store_has_room(World *world, uint32_t objects);
ObjectId store_add_object(World *world, StringId name, ObjectId parent, uint16_t flags);
// Its fields are not yet filled.
ComponentId store_add_component(World *world, ObjectId object, TypeId type, bool enabled);
void store_retire_component(World *world, ComponentId id, Cause cause, Site site);
// The whole subtree, with no callbacks.
void store_retire_object(World *world, ObjectId top, Cause cause, Site site);
uint32_t store_take_cells(World *world, uint32_t count);

static inline uint64_t extras_key(ValueKind kind, uint32_t id) {
    return map_key(kind, id);
}

// hierarchy.c. `before` is a child of `parent`, or 0 for the end.
void tree_link(World *world, ObjectId object, ObjectId parent, ObjectId before);
void tree_unlink(World *world, ObjectId object);

// The first object of the subtree, and the one after `object`, when children come before their
// parents. Children that lack the `needed` flags are passed over, with their descendants.
static inline ObjectId tree_deepest(const World *world, ObjectId object, uint16_t needed) {
    for (ObjectId child = world_object(world, object)->first_child; child;) {
        const Object *candidate = world_object(world, child);
        if ((candidate->flags & needed) == needed) {
            object = child;
            child = candidate->first_child;
        } else {
            child = candidate->next;
        }
    }
    return object;
}

static inline ObjectId tree_next_upward(const World *world, ObjectId object, ObjectId top,
                                        uint16_t needed) {
    if (object == top) {
        return 0;
    }
    ObjectId sibling = world_object(world, object)->next;
    while (sibling && (world_object(world, sibling)->flags & needed) != needed) {
        sibling = world_object(world, sibling)->next;
    }
    return sibling ? tree_deepest(world, sibling, needed) : world_object(world, object)->parent;
}

// Pushes the object's components that have the `needed` flags.
static inline void push_components(World *world, ObjectId object, uint16_t needed) {
    for (ComponentId id = world_object(world, object)->first_component; id;
         id = world_component(world, id)->next) {
        if ((world_component(world, id)->flags & needed) == needed) {
            vec_push(&world->work, id);
        }
    }
}

// names.c: the index of a parent's children. The object is linked, and its parent indexed.
void names_add(World *world, ObjectId object);
void names_remove(World *world, ObjectId object);

// ordering.c. Each rearranges the components on the work stack from `start`.
void order_by_hierarchy(World *world, uint32_t start);
void order_by_execution(World *world, uint32_t start);
// Lets world_choose rearrange each run of equal execution order.
void order_by_choice(World *world, uint32_t start, Message message);
void sort_by_age(World *world, uint32_t *components, uint32_t count, bool newest_first);
void sorter_destroy(struct Sorter *sorter);

// calls.c
void run_hooks(World *world, HookPhase phase, Value argument);
bool deliver_to_method(World *world, ComponentId id, Message message, MethodId method);

// Counts the message and runs its method, if any. False if that threw.
static inline bool deliver(World *world, ComponentId id, Message message) {
    const Type *type = world_component_type(world, id);
    world->state.rows.items[type->row].deliveries[message]++;
    bool told = (message == MESSAGE_AWAKE || message == MESSAGE_ON_DESTROY) &&
                world->wanted & EVENT_BIT(EVENT_CALLBACK) && type->kind == TYPE_KIND_BEHAVIOUR;
    return !(type->messages[message] || told) ||
           deliver_to_method(world, id, message, type->messages[message]);
}

static inline bool is_doomed_itself(const World *world, const Component *component) {
    return component->flags & COMPONENT_DOOMED ||
           world_object(world, component->object)->flags & OBJECT_DOOMED;
}

// lifecycle.c
// Wakes or enables the components on the work stack from `start`, which are in hierarchy order,
// and pops them.
void activate_listed(World *world, uint32_t start);
void enable_component(World *world, ComponentId id);
void disable_component(World *world, ComponentId id);
// Brings OBJECT_ACTIVE in line with the object's own flag and its parent, and sends the callbacks.
void refresh_activity(World *world, ObjectId object);
// Makes the subtree inactive, and sends OnDisable.
void deactivate_subtree(World *world, ObjectId top, bool children_first);
void wake_asset(World *world, ComponentId id);

// slots.c
// A per-frame message with no method is not sent. It is counted as the passes made, times the
// components that ticked through them, and that product is settled before their number changes.
int64_t unsettled_deliveries(const World *world, const Type *type, Message message);
void settle_deliveries(World *world, const Type *type);

static inline TypeRow *ticking_row(World *world, const Type *type) {
    TypeRow *row = &world->state.rows.items[type->row];
    if (memcmp(row->settled, world->state.now.passes, sizeof row->settled) != 0) {
        settle_deliveries(world, type);
    }
    return row;
}

void begin_ticking(World *world, ComponentId id);
// A runaway, for a slot that never empties.
void throw_endless(World *world, ComponentId component, Message message);
void run_starts(World *world);
void run_ticks(World *world, Message message);
void broadcast(World *world, Message message);

// destruction.c
void doom_at(World *world, Value target, Cause cause, Site site);
void flush_dooms(World *world);
void destroy_subtree(World *world, ObjectId top, Cause cause, Site site);

// teardown.c: destroys all that is in the scenes marked OBJECT_DYING.
void tear_down(World *world, Cause cause, Site site);

// placement.c: makes the template's objects in the scene, and leaves their components on the
// work stack.
void place_scene(World *world, TemplateId template, SceneId scene);
// Gives a new component its initial values, and constructs it.
void initialise_component(World *world, ComponentId id);

// objects.c: puts the object under a new parent, which may be a scene, with the callbacks.
void move_object(World *world, ObjectId object, ObjectId parent);
void note_creation(World *world, ObjectId object, Value original);

// scenes.c
// Returns how many operations were asked for in earlier frames.
uint32_t operations_advance(World *world);
void operations_land(World *world, uint32_t asked);
// Whether one that world_land waits for can still land.
bool operations_awaited(const World *world);

// loading.c
SceneId open_scene(World *world, StringId name, TemplateId template);
// Leaves the ordinary scenes that it closed on the work stack. At quit, it empties
// DontDestroyOnLoad.
void close_all_scenes(World *world, Cause cause, Site site);
// Tears down every ordinary scene, and returns the empty scene that takes their place.
SceneId replace_scenes(World *world, TemplateId template, Site site);
void fill_scene(World *world, SceneId scene, OperationKind kind);
void close_scene(World *world, SceneId scene, Site site);
void change_active_scene(World *world, SceneId scene);
// Reads the template. False, and a refusal, if it is broken.
bool require_template(World *world, TemplateId template);

// schedule.c: which tasks are due, found without looking at those that sleep.
void schedule_add(World *world, uint32_t task);
// After the tasks have been renumbered.
void schedule_rebuild(World *world);
// A slot is WAIT_FIXED_UPDATE, WAIT_FRAME, WAIT_END_OF_FRAME or, for delayed destroys, WAIT_OVER.
bool schedule_is_due(const World *world, const Task *task, WaitKind slot);
// Pushes the tasks that are due, in the order of their starting. A task may come twice.
void schedule_take_due(World *world, WaitKind slot);
int64_t frames_until_task(const World *world);
int64_t scaled_ticks_per_frame(const World *world);

// tasks.c
void run_tasks(World *world, WaitKind slot);
// Drops the tasks that have ended. No step may be running.
void sweep_tasks(World *world);
// The same, if enough of them may have ended to pay for it.
void tidy_tasks(World *world);

// listeners.c: raises an event as the engine does, reporting an exception.
void announce(World *world, Value source, const Value *arguments, uint32_t argument_count);

// snapshot.c
void state_free(WorldState *state);
void state_clear(WorldState *state);

// walk.c
void walk_destroy(struct Walk *walk);
