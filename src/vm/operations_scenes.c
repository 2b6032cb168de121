// Scenes, Play and time.
#include "kits/flow.h"
#include "kits/kits.h"
#include "vm/operations_arguments.h"
#include "world/heap.h"
#include "world/player.h"
#include "world/scenes.h"

#include <math.h>

static const int64_t most_frames = 100000000000;

static bool is_set(Value flag) {
    return flag.kind == VALUE_BOOL && flag.integer;
}

static bool is_playing(const World *world) {
    return world->state.now.stage == STAGE_PLAYING;
}

static bool require_playing(World *world) {
    return is_playing(world) || !operation_at_top_level(world) ||
           operation_reject(world, "the game is not playing\nhint: `load` a scene or `play` first");
}

static bool require_scene_name(World *world, Value name) {
    return name.kind == VALUE_STRING ||
           operation_reject_value(world, "this takes a scene's name", name);
}

static bool reject_scene(World *world, Span name) {
    const Project *project = world->project;
    if (project_find_scene(project, name)) {
        return operation_reject(world, "scene `%.*s` is not loaded", SPAN_ARGS(name));
    }
    return operation_reject_template(world, TEMPLATE_SCENE, name);
}

static void land(World *world, Value nowait) {
    if (operation_at_top_level(world) && !is_set(nowait) && !world_unwinding(world)) {
        world_land(world);
    }
}

static void run_first_frame(World *world, Value nowait) {
    if (!is_set(nowait) && !world_unwinding(world)) {
        world_step(world);
    }
}

static bool load(World *world, TemplateId scene, bool additive, Value async, Value nowait) {
    if (operation_at_top_level(world) && !is_playing(world)) {
        world_play(world, scene);
        run_first_frame(world, nowait);
        return true;
    }
    if (is_set(async)) {
        world_load_async(world, scene, additive);
    } else {
        world_load(world, scene, additive);
    }
    land(world, nowait);
    return true;
}

bool operation_load_scene(World *world, TemplateId scene) {
    return load(world, scene, false, value_null(), value_null()) && !world_unwinding(world);
}

bool operation_load(World *world, Call *call) {
    const Value *arguments = call->arguments;
    if (!require_scene_name(world, arguments[0])) {
        return false;
    }
    Span name = world_string(world, arguments[0].id);
    bool top_level = operation_at_top_level(world);
    TemplateId scene =
        top_level ? project_find_scene(world->project, name) : world_scene_to_load(world, name);
    if (!scene) {
        return !top_level || reject_scene(world, name);
    }
    return load(world, scene, is_set(arguments[1]), arguments[2], arguments[3]);
}

bool operation_reload(World *world, Call *call) {
    if (!require_playing(world)) {
        return false;
    }
    SceneId active = world->state.now.active_scene;
    TemplateId scene = active ? world_object(world, active)->origin : 0;
    if (!scene) {
        return operation_reject(world, "there is no active scene that could be loaded again");
    }
    return load(world, scene, false, call->arguments[0], call->arguments[1]);
}

static SceneId loaded_scene(World *world, Value name) {
    if (!require_scene_name(world, name)) {
        return 0;
    }
    Span text = world_string(world, name.id);
    SceneId scene = world_find_scene(world, text);
    if (scene && scene != SCENE_PERSISTENT) {
        return scene;
    }
    reject_scene(world, text);
    return 0;
}

bool operation_unload(World *world, Call *call) {
    SceneId scene = loaded_scene(world, call->arguments[0]);
    if (scene && world_unload(world, scene)) {
        land(world, call->arguments[1]);
    }
    return !world_unwinding(world);
}

bool operation_active_scene(World *world, Call *call) {
    SceneId scene = loaded_scene(world, call->arguments[0]);
    return scene && world_set_active_scene(world, scene);
}

bool operation_play(World *world, Call *call) {
    TemplateId first = kits_first_scene(world->project);
    bool top_level = operation_at_top_level(world);
    if (!first && !(top_level && world->project->flow.states.count > 0)) {
        return operation_reject(world, "the project has no scene to play");
    }
    if (top_level) {
        kits_play(world);
        run_first_frame(world, call->arguments[0]);
    } else {
        world_load(world, first, false);
    }
    return true;
}

static bool set_paused(World *world, bool paused) {
    if (!require_playing(world)) {
        return false;
    }
    world_set_paused(world, paused);
    return true;
}

bool operation_pause(World *world, Call *call) {
    (void)call;
    return set_paused(world, true);
}

bool operation_resume(World *world, Call *call) {
    (void)call;
    return set_paused(world, false);
}

bool operation_quit(World *world, Call *call) {
    (void)call;
    if (operation_at_top_level(world)) {
        world_quit(world);
    } else {
        world_ask_quit(world);
    }
    return true;
}

static bool run_frames(World *world, int64_t frames) {
    enum {
        STRETCH = 256
    };
    while (frames > 0 && !world_unwinding(world) && operation_may_go_on(world)) {
        int64_t idle = frames > STRETCH ? world_idle_frames(world) : 0;
        int64_t stretch = idle > STRETCH ? idle : STRETCH;
        stretch = stretch < frames ? stretch : frames;
        world_run_frames(world, stretch);
        frames -= stretch;
    }
    return !world_unwinding(world);
}

bool operation_step(World *world, Call *call) {
    int64_t frames = 1;
    if (call->arguments[0].kind != VALUE_NULL &&
        !argument_whole(world, call->arguments[0],
                        "`step` takes a whole number of frames, from 0 to 100 billion", most_frames,
                        &frames)) {
        return false;
    }
    return run_frames(world, frames);
}

bool operation_wait(World *world, Call *call) {
    double seconds = 0;
    if (!argument_seconds(world, call->arguments[0], &seconds)) {
        return false;
    }
    // Whole ticks first, so that 0.1 * 3 seconds are 18 frames and not 19.
    int64_t ticks = llround(seconds * TICKS_PER_SECOND);
    return run_frames(world, (ticks + TICKS_PER_FRAME - 1) / TICKS_PER_FRAME);
}

bool operation_scene(World *world, Call *call) {
    SceneId scene = world->state.now.active_scene;
    if (call->argument_count > 0) {
        ObjectId object = argument_object(world, call->arguments[0]);
        if (!object) {
            return false;
        }
        scene = world_object(world, object)->scene;
    }
    if (scene && scene != SCENE_ASSETS) {
        call->result = value_string(world_object(world, scene)->name);
    }
    return true;
}

bool operation_state(World *world, Call *call) {
    const FlowState *state = flow_current(world);
    call->result = state ? value_string(state->name) : value_null();
    return true;
}

bool operation_frame(World *world, Call *call) {
    call->result = value_integer(world->state.now.frame);
    return true;
}
