// frozen-time: a scene that starts with the timeScale of another.
#include "check/clock.h"

#include "check/arbiter.h"
#include "check/queries.h"
#include "world/player.h"
#include "world/tasks.h"
#include "world/values.h"

enum {
    GRACE_SECONDS = 5, // how long a scene may take to restore timeScale by itself
    USUAL_SCALE = 1000,
};

// A survivor's timer from before the load, such as an autosave, is only on hold.
static const Task *stuck_wait(const Watch *watch) {
    const World *world = watch->world;
    for (uint32_t i = 0; i < world->state.tasks.count; i++) {
        const Task *task = &world->state.tasks.items[i];
        if (task->wait == WAIT_SECONDS && task->kind != TASK_DESTROY && task->frame + 1 >= watch->memory.entered_frame &&
            world_task_alive(world, task)) {
            return task;
        }
    }
    return NULL;
}

static void raise_frozen(Watch *watch, TemplateId scene, const Task *stuck, double first) {
    const World *world = watch->world;
    const WorldScalars *now = &world->state.now;
    Value setter = value_component(now->time_scale_setter);
    Harm harm = {RULE_FROZEN_TIME,
                 stuck ? SEVERITY_ERROR : SEVERITY_WARNING,
                 now->time_scale_site,
                 setter,
                 world_type_of(world, setter),
                 .cause = now->time_scale_site};
    Finding *finding = arbiter_raise(watch, harm);
    if (!finding) {
        return;
    }
    if (stuck) {
        finding_say(finding, "%s starts frozen: timeScale is still 0, and what set it is gone",
                    words_scene(watch, scene));
        finding_note(finding, stuck->site, "this wait can never end");
    } else {
        finding_say(finding, "%s is entered again with timeScale %g; the first time it was %g",
                    words_scene(watch, scene), now->time_scale, first);
    }
    if (setter.id) {
        finding_note(finding, 0, "it was set by %s", words_thing(watch, setter));
    }
}

// False if it is too early to say.
static bool judge(Watch *watch, TemplateId scene) {
    const World *world = watch->world;
    const WorldScalars *now = &world->state.now;
    uint32_t scale = (uint32_t)(now->time_scale * USUAL_SCALE);
    // Only a first visit with an unusual scale is written down.
    const Fact *noted = fact_find(&watch->facts, FACT_ENTRY_SCALE, scene);
    uint32_t first = noted ? noted->a : USUAL_SCALE;
    bool again = world->state.loads.items[scene] > 1;
    bool orphaned = scale == 0 && is_destroyed(world, value_component(now->time_scale_setter));
    if (orphaned || (again && first != scale)) {
        if (now->real_time - watch->memory.entered_at < (int64_t)GRACE_SECONDS * TICKS_PER_SECOND &&
            world_idle_frames(world) != INT64_MAX) {
            return false;
        }
        const Task *stuck = orphaned ? stuck_wait(watch) : NULL;
        watch->memory.frozen_scene = orphaned && !stuck ? scene : 0;
        if (stuck || (again && first != scale)) {
            raise_frozen(watch, scene, stuck, (double)first / USUAL_SCALE);
        }
    }
    if (!again && scale != USUAL_SCALE) {
        fact_use(&watch->facts, FACT_ENTRY_SCALE, scene)->a = scale;
    }
    return true;
}

void clock_judge_waits(Watch *watch) {
    Memory *memory = &watch->memory;
    if (!memory->entered_scene && memory->frozen_scene && stuck_wait(watch)) {
        memory->entered_scene = memory->frozen_scene;
        memory->entered_at = watch->world->state.now.real_time;
    }
    if (memory->entered_scene && judge(watch, memory->entered_scene)) {
        memory->entered_scene = 0;
    }
}

static void hear(Watch *watch, const Event *event) {
    const World *world = watch->world;
    Memory *memory = &watch->memory;
    if (event->kind == EVENT_TIME_SCALE) {
        // The scene has taken charge of it.
        memory->entered_scene = memory->frozen_scene = 0;
    } else if (event->kind == EVENT_SCENE_OPENED) {
        if (event->detail == OPERATION_SINGLE) {
            memory->entered_scene = world_object(world, event->object)->origin;
            memory->frozen_scene = 0;
            memory->entered_frame = world->state.now.frame;
            memory->entered_at = world->state.now.real_time;
        }
    } else {
        clock_judge_waits(watch);
    }
}

static EventMask wants(const Watch *watch) {
    EventMask more = EVENT_BIT(EVENT_FRAME_ENDED) | EVENT_BIT(EVENT_TIME_SCALE);
    bool watching = watch->memory.entered_scene || watch->memory.frozen_scene;
    return EVENT_BIT(EVENT_SCENE_OPENED) | (watching ? more : 0);
}

const Family family_time = {wants, hear};
