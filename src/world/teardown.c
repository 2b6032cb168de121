// Emptying scenes that close (rules 2.6 and 4.11).
#include "world/internal.h"
#include "world/values.h"

static bool is_closing(const World *world, SceneId scene) {
    return world_object(world, scene)->flags & OBJECT_DYING;
}

static void push_closing_roots(World *world) {
    for (SceneId scene = world_object(world, OBJECT_TOP)->first_child; scene;
         scene = world_object(world, scene)->next) {
        for (ObjectId root = is_closing(world, scene) ? world_object(world, scene)->first_child : 0;
             root; root = world_object(world, root)->next) {
            vec_push(&world->work, root);
        }
    }
}

// An earlier root's callbacks may have destroyed this one, or moved it to safety.
static void destroy_listed_roots(World *world, uint32_t start, Cause cause, Site site) {
    for (uint32_t i = start, end = world->work.count; i < end; i++) {
        ObjectId id = world->work.items[i];
        const Object *root = world_object(world, id);
        if (root->flags & OBJECT_DESTROYED || !is_closing(world, root->scene)) {
            continue;
        }
        if (root->flags & OBJECT_DONT_SAVE && cause == CAUSE_UNLOAD) {
            move_object(world, id, SCENE_PERSISTENT); // rule 3.5
        } else {
            destroy_subtree(world, id, cause, site);
        }
    }
    world->work.count = start;
}

static void report_leftovers(World *world, Cause cause, Site site) {
    Text names = {0};
    ObjectId first = 0;
    for (uint32_t i = 0, end = world->teardown_born.count; i < end; i++) {
        ObjectId id = world->teardown_born.items[i];
        SceneId scene = world_object(world, id)->scene;
        if (world_liveness(world, value_object(id)) != LIVENESS_ALIVE ||
            !world_is_root(world, id) || (scene != SCENE_PERSISTENT && !is_closing(world, scene))) {
            continue;
        }
        bool lives_on = scene == SCENE_PERSISTENT && cause == CAUSE_UNLOAD &&
                        world_assumes(world, ASSUME_PERSISTENT_LEFTOVER_LIVES);
        WORLD_EMIT(world, EVENT_LEFTOVER, .object = id, .detail = lives_on);
        text_format(&names, "%s%s", first ? ", " : "",
                    world_string(world, world_object(world, id)->name).bytes);
        first = first ? first : id;
        if (scene == SCENE_PERSISTENT && cause == CAUSE_UNLOAD && !lives_on) {
            destroy_subtree(world, id, cause, site);
        }
    }
    if (first) {
        world_warn(world, SEVERITY_WARNING, first,
                   "Some objects were not cleaned up when closing the scene. (Did you spawn new "
                   "GameObjects from OnDestroy?) Found: %s",
                   text_string(&names));
    }
    text_free(&names);
}

// Whatever the leftovers' own callbacks create goes without a word, so that this ends.
static void discard_closing_roots(World *world, Cause cause, Site site) {
    uint32_t start = world->work.count;
    push_closing_roots(world);
    world->muted = true;
    destroy_listed_roots(world, start, cause, site);
    world->muted = false;
}

void tear_down(World *world, Cause cause, Site site) {
    WORLD_EMIT(world, EVENT_TEARDOWN, .detail = cause, .site = site);
    world->teardowns++;
    world->teardown_born.count = 0;

    uint32_t start = world->work.count;
    push_closing_roots(world);
    if (world_may_choose(world) && world->work.count > start) {
        world_choose(world, &(Choice){CHOICE_TEARDOWN, cause, site, world->work.items + start,
                                      world->work.count - start});
    }
    destroy_listed_roots(world, start, cause, site);
    report_leftovers(world, cause, site);
    push_closing_roots(world);
    destroy_listed_roots(world, start, cause, site);
    discard_closing_roots(world, cause, site);

    world->teardown_born.count = 0;
    world->teardowns--;
    WORLD_EMIT(world, EVENT_TEARDOWN_ENDED, .detail = cause, .site = site);
}
