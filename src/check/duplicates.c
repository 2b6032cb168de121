// duplicate-persistent, as an error: two of what there must be only one of. Copies that merely pile
// up are counted in growth.c.
#include "check/arbiter.h"
#include "check/queries.h"
#include "world/searches.h"
#include "world/tasks.h"
#include "world/values.h"

typedef struct Unique {
    const char *type, *logged;
} Unique;

static const Unique UNIQUE[] = {
    {"EventSystem", "There are 2 event systems in the scene. Please ensure there is always exactly "
                    "one event system in the scene"},
    {"AudioListener", "There are 2 audio listeners in the scene. Please ensure there is always "
                      "exactly one audio listener in the scene."},
};

static bool is_at_work(const World *world, ComponentId id) {
    const Component *component = world_component(world, id);
    return component->flags & COMPONENT_ENABLED &&
           world_object(world, component->object)->flags & OBJECT_ACTIVE &&
           world_liveness(world, value_component(id)) == LIVENESS_ALIVE;
}

// Whether a coroutine or a timer may yet destroy it, as after a cross-fade.
static bool may_be_leaving(const World *world, ComponentId id) {
    for (uint32_t i = 0; i < world->state.tasks.count; i++) {
        const Task *task = &world->state.tasks.items[i];
        ObjectId timed = task->kind == TASK_DESTROY ? world_object_of(world, task->state) : 0;
        if ((task->owner == id || timed == world_component(world, id)->object) &&
            world_task_alive(world, task)) {
            return true;
        }
    }
    return false;
}

// A class with a static of its own type is no singleton if one scene holds several by design.
static bool placed_together(const World *world, ComponentId a, ComponentId b) {
    const Object *first = world_object(world, world_component(world, a)->object);
    const Object *second = world_object(world, world_component(world, b)->object);
    const AuthoredObject *authored = world->project->objects.items;
    return first->origin && second->origin && first->load == second->load &&
           authored[first->origin].template == authored[second->origin].template;
}

static void raise_duplicate(Watch *watch, TypeId type, Value kept, Value copy, const char *logged) {
    mark_use(&watch->facts, watch->world, FACT_DUPLICATE, copy);
    Finding *finding = arbiter_raise(
        watch, (Harm){RULE_DUPLICATE_PERSISTENT, SEVERITY_ERROR, 0, copy, .type = type});
    if (!finding) {
        return;
    }
    finding_say(finding, "there are two live instances of %s: the persistent %s",
                words_type(watch, type),
                words_thing(watch, value_object(world_object_of(watch->world, kept))));
    finding_say(finding, " and %s",
                words_thing(watch, value_object(world_object_of(watch->world, copy))));
    const Type *declared = project_type(watch->project, type);
    if (logged) {
        finding_set(&finding->logged, "%s", logged);
    } else if (!declared->singleton) {
        finding->site = declared->site;
        finding_note(finding, watch->project->statics.items[singleton_slot(watch, type)].site,
                     "this static makes it a singleton, but no guard destroyed the second copy");
    }
}

// False if it is too early to say.
static bool judge(Watch *watch, TypeId type, const char *logged, Ids *copies) {
    const World *world = watch->world;
    copies->count = 0;
    list_instances(world, type, copies);
    uint32_t live = 0;
    ComponentId kept = 0;
    bool leaving = false;
    for (uint32_t i = 0; i < copies->count; i++) {
        ComponentId id = copies->items[i];
        if (is_at_work(world, id)) {
            copies->items[live++] = id;
            kept = is_persistent(world, value_component(id)) ? id : kept;
        }
    }
    if (!kept || live < 2) {
        return true;
    }
    ComponentId copy = copies->items[copies->items[0] == kept];
    if (live == 2) {
        leaving = may_be_leaving(world, kept) || may_be_leaving(world, copy);
    }
    bool by_design = !logged && !project_type(watch->project, type)->singleton &&
                     placed_together(world, copies->items[0], copies->items[1]);
    if (!leaving && !by_design &&
        !mark_find(&watch->facts, world, FACT_DUPLICATE, value_component(copy))) {
        raise_duplicate(watch, type, value_component(kept), value_component(copy), logged);
    }
    return !leaving;
}

static void count_all(Watch *watch) {
    const World *world = watch->world;
    Ids copies = {0};
    bool settled = true;
    const Ids *types = singleton_types(watch);
    for (uint32_t i = 0; i < types->count; i++) {
        if (world_count_of_type(world, types->items[i]) > 1) {
            settled &= judge(watch, types->items[i], NULL, &copies);
        }
    }
    for (size_t i = 0; i < COUNT_OF(UNIQUE); i++) {
        Symbol name = project_symbol(watch->project, UNIQUE[i].type);
        TypeId type = name ? project_find_type(watch->project, name) : 0;
        if (type && world_count_of_type(world, type) > 1) {
            settled &= judge(watch, type, UNIQUE[i].logged, &copies);
        }
    }
    vec_free(&copies);
    watch->memory.count_duplicates = !settled;
}

static void hear(Watch *watch, const Event *event) {
    const World *world = watch->world;
    if (event->kind != EVENT_FRAME_ENDED) {
        watch->memory.count_duplicates = true;
    } else if (!world_object(world, SCENE_PERSISTENT)->first_child) {
        watch->memory.count_duplicates = false;
    } else if (world->state.dooms.count == 0 && world->state.starts.count == 0) {
        count_all(watch);
    }
}

static EventMask wants(const Watch *watch) {
    return watch->memory.count_duplicates
               ? EVENT_BIT(EVENT_FRAME_ENDED)
               : EVENT_BIT(EVENT_SCENE_OPENED) | EVENT_BIT(EVENT_PERSISTED) |
                     EVENT_BIT(EVENT_ADDED) | EVENT_BIT(EVENT_CREATED) |
                     EVENT_BIT(EVENT_ACTIVATED) | EVENT_BIT(EVENT_ENABLED);
}

const Family family_duplicates = {wants, hear};
