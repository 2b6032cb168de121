// Scenes, Play and time.
#include "api/request.h"

static ow_status operate(ow_world *world, Access access, NativeFunction operation, Argument first) {
    return api_request(world, &(Request){.access = access, .job = operation, .arguments = {first}})
        ->status;
}

static Argument named(const char *scene) {
    return (Argument){ARGUMENT_SYMBOL, .text = scene};
}

static Argument ready(Value value) {
    return (Argument){ARGUMENT_READY, .value = value};
}

ow_status ow_load(ow_world *world, const char *scene) {
    return ow_load_with(world, scene, 0);
}

ow_status ow_load_with(ow_world *world, const char *scene, unsigned flags) {
    Request request = {
        .access = ACCESS_ADVANCE,
        .job = operation_load,
        .arguments = {named(scene), ready(value_bool(flags & OW_ADDITIVE)),
                      ready(value_bool(flags & OW_ASYNC)), ready(value_bool(flags & OW_NOWAIT))},
    };
    return api_request(world, &request)->status;
}

ow_status ow_reload(ow_world *world) {
    return operate(world, ACCESS_ADVANCE, operation_reload, ready(value_null()));
}

ow_status ow_unload(ow_world *world, const char *scene) {
    return operate(world, ACCESS_ADVANCE, operation_unload, named(scene));
}

ow_status ow_set_active_scene(ow_world *world, const char *scene) {
    return operate(world, ACCESS_ADVANCE, operation_active_scene, named(scene));
}

ow_status ow_quit(ow_world *world) {
    return operate(world, ACCESS_ADVANCE, operation_quit, ready(value_null()));
}

ow_status ow_play(ow_world *world) {
    return operate(world, ACCESS_DRIVE, operation_play, ready(value_null()));
}

ow_status ow_step(ow_world *world, int64_t frames) {
    return operate(world, ACCESS_DRIVE, operation_step, ready(value_integer(frames)));
}

ow_status ow_wait(ow_world *world, double seconds) {
    return operate(world, ACCESS_DRIVE, operation_wait, ready(value_real(seconds)));
}

ow_status ow_set_paused(ow_world *world, bool paused) {
    return operate(world, ACCESS_DRIVE, paused ? operation_pause : operation_resume,
                   ready(value_null()));
}

int64_t ow_frame(ow_world *world) {
    return api_count(api_request(world, &(Request){.job = operation_frame}));
}

static bool active_scene(World *world, Call *call) {
    call->result = value_scene(world->state.now.active_scene);
    return true;
}

const char *ow_active_scene(ow_world *world) {
    return api_request(world, &(Request){.job = active_scene})->result.string;
}

const char *ow_flow_state(ow_world *world) {
    return api_request(world, &(Request){.job = operation_state})->result.string;
}
