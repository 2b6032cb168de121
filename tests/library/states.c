// The explorer merges states by their hash, in a frozen project. The library must not get in the
// way of either.
#include "support/suite.h"

#include "runner/open.h"
#include "vm/unknown.h"
#include "world/player.h"
#include "world/scenes.h"
#include "world/snapshot.h"

static void fail_on_exception(World *world, const Event *event, void *context) {
    (void)event;
    (void)context;
    ck_abort_msg("%s", text_string(&world->exception.message));
}

static World *play_frozen(void) {
    Project *project = project_open(&(OpenOptions){.path = SOURCE_ROOT "/tests/library/states"});
    project_freeze(project);
    ck_assert_uint_eq(project->diagnostics.errors, 0);
    World *world = world_create(project);
    world_listen(world, EVENT_BIT(EVENT_EXCEPTION), fail_on_exception, NULL);
    world_play(world, project->build.items[0]);
    return world;
}

static void finish(World *world) {
    Project *project = world->project;
    world_destroy(world);
    project_destroy(project);
}

static Hash128 hash_after_reload(World *world) {
    world_load(world, world->project->build.items[0], false);
    world_run_frames(world, 4);
    return world_hash(world);
}

TEST(round_trips_that_leave_nothing_behind_give_equal_states) {
    World *world = play_frozen();
    Hash128 first = hash_after_reload(world);
    for (int trip = 0; trip < 5; trip++) {
        ck_assert(hash_equal(hash_after_reload(world), first));
        if (trip % 2) {
            world_collect(world);
        }
    }
    finish(world);
}

TEST(unknown_code_holds_only_the_callbacks_of_live_components) {
    World *world = play_frozen();
    Hash128 before = hash_after_reload(world);
    ck_assert_uint_eq(vm_held_count(world), 1);
    vm_fire_held(world, 0);
    ck_assert(!hash_equal(hash_after_reload(world), before));
    finish(world);
}
