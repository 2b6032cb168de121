// Fails each allocation of a session in turn.
#include "support/suite.h"

#include <onwake/onwake.h>

static long allocations_left = -1; // at 0, the next one fails

static bool allowed(void) {
    return allocations_left-- != 0;
}

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *failing_malloc(size_t size) __asm__("__wrap_malloc");
void *failing_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *failing_realloc(void *block, size_t size) __asm__("__wrap_realloc");

void *failing_malloc(size_t size) {
    return allowed() ? real_malloc(size) : NULL;
}

void *failing_calloc(size_t count, size_t size) {
    return allowed() ? real_calloc(count, size) : NULL;
}

void *failing_realloc(void *block, size_t size) {
    return allowed() ? real_realloc(block, size) : NULL;
}

static int callbacks_under_way;

static void wake(ow_world *world, ow_context *context) {
    callbacks_under_way++;
    ++*(int *)context->state;
    ow_singleton(world, "Audio");
    ow_subscribe(world, "Ping", context->self, "Hear");
    callbacks_under_way--;
}

static void look(ow_world *world, const ow_event *event, void *user) {
    (void)user;
    callbacks_under_way++;
    ow_path(world, event->object);
    callbacks_under_way--;
}

static const char json[] =
    "{\"types\": {\"Audio\": {\"singleton\": {\"path\": \"Kit/Audio\"}}},"
    " \"scenes\": [{\"name\": \"Empty\", \"objects\": [{\"name\": \"A\"}]}]}";

// False if memory ran out. It asserts nothing, since Check allocates too.
static bool use_everything(ow_project *project) {
    ow_declare_type(project,
                    &(ow_type_desc){.name = "Actor",
                                    .state_size = sizeof(int),
                                    .methods = {{.name = "Awake", .callback = wake},
                                                {.name = "Hear", .script = "log self.name"}}});
    ow_declare_scene(project, "Main",
                     &(ow_object_desc){.path = "A/B", .components = {{.type = "Actor"}}});
    ow_world *world = ow_world_create(project, NULL);
    if (!world) {
        return false;
    }
    ow_listen(world, OW_EVENT_CREATED, look, NULL);
    ow_load(world, "Main");
    ow_snapshot *snapshot = ow_snapshot_create(world);
    ow_run(world, "reload\nraise Ping\ndump json");
    ow_finding_at(world, 0);
    ow_hash(world);
    ow_restore(world, snapshot);
    ow_status status = ow_take_error(world).status;
    ow_snapshot_destroy(snapshot);
    ow_world_destroy(world);
    return status != OW_ERROR_MEMORY;
}

TEST(running_out_of_memory_anywhere_is_an_error_that_skips_no_callback_frame) {
    long failed = 0;
    for (bool finished = false; !finished; failed++) {
        allocations_left = failed;
        ow_project *project = ow_project_create(&(ow_project_desc){.json = json});
        finished = project && use_everything(project);
        ow_project_destroy(project);
        bool ran_out = allocations_left < 0;
        allocations_left = -1;
        ck_assert_msg(finished != ran_out, "at allocation %ld", failed);
        ck_assert_int_eq(callbacks_under_way, 0);
    }
    ck_assert_int_gt(failed, 100);
}
