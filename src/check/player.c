#include "check/player.h"

#include "base/memory.h"
#include "check/queries.h"
#include "kits/flow.h"
#include "vm/operations.h"
#include "vm/unknown.h"
#include "world/buttons.h"
#include "world/hierarchy.h"
#include "world/paths.h"
#include "world/pins.h"
#include "world/player.h"
#include "world/searches.h"
#include "world/tasks.h"

enum {
    SETTLE_FRAMES = 10 * FRAMES_PER_SECOND,
    SHORT_WAIT_FRAMES = 6 * FRAMES_PER_SECOND,
    LONG_WAIT_SECONDS = 120,
    LOOK_LIMIT = 3,
    ARRIVAL_LIMIT = 12, // scenes that one step may lead through
    // Beyond so much work, a step runs no further frame.
    SHORT_WAIT_WORK = 600000,
    SETTLE_WORK = 3000000,
    LONG_WAIT_WORK = 16000000,
    // Work is counted in instructions of the VM. The rest is priced in the same coin.
    STEP_COST = 200,
    FRAME_COST = 10,
    OBJECT_COST = 6,
    CREATION_COST = 100,
};

const char *player_name(Player *player, Span text) {
    return symbols_span(&player->names, symbols_intern(&player->names, text)).bytes;
}

TemplateId player_scene(const Player *player) {
    return world_object(player->world, player->world->state.now.active_scene)->origin;
}

static void add_once(Ids *ids, uint32_t id) {
    for (uint32_t i = 0; i < ids->count; i++) {
        if (ids->items[i] == id) {
            return;
        }
    }
    vec_push(ids, id);
}

static bool holds_button(const World *world, ObjectId top) {
    for (ObjectId object = top; object; object = world_next(world, object, top)) {
        if (world_get_component(world, object, TYPE_BUTTON)) {
            return true;
        }
    }
    return false;
}

static void note_unmodelled(Player *player, Symbol what, Site site, uint32_t weight) {
    if (what && map_get(&player->unmodelled, map_key(what, site)) < weight) {
        map_set(&player->unmodelled, map_key(what, site), weight);
    }
}

static void hear(World *world, const Event *event, void *context) {
    Player *player = context;
    switch (event->kind) {
    case EVENT_SCENE_ASKED:
        player->leaving = player_scene(player) ? player_scene(player) : player->leaving;
        add_once(&player->load_sites, event->site);
        observer_attend(&player->observer);
        player->mattered = true;
        break;
    case EVENT_SCENE_OPENED: {
        TemplateId scene = world_object(world, event->object)->origin;
        vec_push(&player->arrivals, (Arrival){player->leaving, scene});
        player->played.itinerary = key_mix(player->played.itinerary, scene);
        player->played.arrived = scene;
        player->played.changed_scene = player->loaded = true;
        player->keys.count = 0;
        break;
    }
    case EVENT_SCENE_UNLOADED: player->played.changed_scene = player->loaded = true; break;
    case EVENT_CREATED: player->played.work += CREATION_COST; break;
    case EVENT_DOOMED: player->doomed = true; break;
    case EVENT_FRAME_ENDED:
        observer_end_frame(&player->observer, player->loaded);
        player->unseen = player->loaded || player->doomed;
        player->loaded = player->doomed = false;
        player->played.work += FRAME_COST;
        break;
    case EVENT_SEARCH:
        player->played.work += event->detail == SEARCH_NAME || event->detail == SEARCH_TAG
                                   ? world->state.now.object_count / 4
                                   : 0;
        if (event->detail == SEARCH_KEY &&
            reach_of_frames(&player->game->reach, world) & REACH_MATTERS) {
            add_once(&player->keys, symbols_intern(&player->names, span_of(event->text)));
        }
        break;
    case EVENT_ACTIVATED:
        player->mattered |= event->detail && holds_button(world, event->object);
        break;
    case EVENT_TIME_SCALE:
        player->mattered |= event->other.real != world->state.now.time_scale;
        break;
    case EVENT_UNMODELLED: note_unmodelled(player, event->detail, event->site, 1); break;
    case EVENT_GUESS:
        if (observer_note_guess(&player->observer, event)) {
            note_unmodelled(player, event->other.id, event->site, 2);
        }
        break;
    default: player->mattered = true; break;
    }
}

// Unmodelled calls are many, and the same in frame after frame, so they are counted at first only.
static void listen(Player *player, bool counting) {
    EventMask mask = EVENT_BIT(EVENT_SCENE_ASKED) | EVENT_BIT(EVENT_SCENE_OPENED) |
                     EVENT_BIT(EVENT_SCENE_UNLOADED) | EVENT_BIT(EVENT_FRAME_ENDED) |
                     EVENT_BIT(EVENT_SEARCH) | EVENT_BIT(EVENT_ACTIVATED) |
                     EVENT_BIT(EVENT_TIME_SCALE) | EVENT_BIT(EVENT_GUESS) | EVENT_BIT(EVENT_FLOW) |
                     EVENT_BIT(EVENT_DOOMED) | EVENT_BIT(EVENT_CREATED);
    world_relisten(player->world, hear, player,
                   mask | (counting ? EVENT_BIT(EVENT_UNMODELLED) : 0));
}

Player *player_create(const Game *game) {
    Player *player = memory_zeroed(1, sizeof *player);
    player->game = game;
    player->world = world_create(game->project);
    player->watch = watch_create(player->world);
    player->watch->quiet = player->watch->probes_guesses = true;

    symbols_init(&player->names);
    observer_init(&player->observer, player->world, &game->reach, &player->names);
    world_listen(player->world, 0, hear, player);
    return player;
}

void player_destroy(Player *player) {
    if (!player) {
        return;
    }
    watch_destroy(player->watch);
    world_destroy(player->world);
    observer_finish(&player->observer);
    symbols_finish(&player->names);
    arena_free(&player->arena);
    vec_free(&player->arrivals);
    vec_free(&player->load_sites);
    vec_free(&player->keys);
    map_free(&player->earlier_tasks);
    map_free(&player->unmodelled);
    vec_free(&player->scratch);
    text_free(&player->path);
    free(player);
}

Saved player_save(Player *player) {
    world_collect(player->world);
    return (Saved){world_snapshot(player->world), watch_snapshot(player->watch)};
}

void player_restore(Player *player, Saved saved) {
    if (saved.world) {
        world_restore(player->world, saved.world);
        watch_restore(player->watch, saved.watch);
    } else {
        world_reset(player->world);
        watch_reset(player->watch);
    }
}

size_t saved_size(Saved saved) {
    return saved.world ? snapshot_size(saved.world) + watch_snapshot_size(saved.watch) : 0;
}

void saved_free(Saved *saved) {
    free(saved->world);
    free(saved->watch);
    *saved = (Saved){0};
}

static bool has_passage(const Player *player, const Step *step) {
    const World *world = player->world;
    for (SceneId scene = world_object(world, OBJECT_TOP)->first_child; scene;
         scene = world_object(world, scene)->next) {
        const Passages *passages =
            &player->game->passages.items[world_object(world, scene)->origin];
        for (uint32_t i = 0; i < passages->count; i++) {
            if (passages->items[i].to == step->scene &&
                passages->items[i].invented == step->invented) {
                return true;
            }
        }
    }
    return false;
}

static bool click(World *world, const Step *step) {
    ObjectId object = world_find_path(world, span_of(step->path));
    ComponentId button = object ? world_get_component(world, object, TYPE_BUTTON) : 0;
    if (!button || world_click_obstacle(world, button)) {
        return false;
    }
    world_click(world, button);
    return true;
}

static bool send(World *world, const Step *step) {
    ObjectId object = world_find_path(world, span_of(step->path));
    ObjectId other = step->other ? world_find_path(world, span_of(step->other)) : object;
    if (!object || !other ||
        !(world_object(world, object)->flags & world_object(world, other)->flags & OBJECT_ACTIVE)) {
        return false;
    }
    Value arguments[] = {value_object(object), value_string(step->name),
                         value_object(step->other ? other : 0)};
    return operation_run(world, operation_send, arguments, COUNT_OF(arguments), NULL);
}

static bool fire(World *world, const Step *step) {
    for (uint32_t i = 0, count = vm_held_count(world); i < count; i++) {
        if (vm_held_callback(world, i).site == step->site) {
            vm_fire_held(world, i);
            return true;
        }
    }
    return false;
}

// Does what the step's line in a replay does. False if it cannot be done here.
static bool command(Player *player, const Step *step) {
    World *world = player->world;
    if (step->kind == STEP_PLAY) {
        player->leaving = 0;
        if (step->scene && world->state.now.stage == STAGE_PLAYING) {
            world_quit(world);
        }
        return step->scene ? operation_load_scene(world, step->scene)
                           : operation_run(world, operation_play, &(Value){0}, 1, NULL);
    }
    if (world->state.now.stage != STAGE_PLAYING) {
        return false;
    }
    switch (step->kind) {
    case STEP_LOAD: return has_passage(player, step) && operation_load_scene(world, step->scene);
    case STEP_CLICK: return click(world, step);
    case STEP_GOTO: return flow_force(world, step->name);
    case STEP_SEND: return send(world, step);
    case STEP_FIRE: return fire(world, step);
    case STEP_PRESS: world_press(world, world_add_string(world, span_of(step->path))); return true;
    case STEP_QUIT: world_quit(world); return true;
    default: return true;
    }
}

static uint64_t task_key(const Task *task) {
    return key_mix(map_key(task->owner, task->step), (uint64_t)task->state.integer);
}

static void note_earlier_tasks(Player *player) {
    const World *world = player->world;
    if (player->earlier_tasks.used > 0) {
        map_clear(&player->earlier_tasks);
    }
    for (uint32_t i = 0; i < world->state.tasks.count; i++) {
        map_set(&player->earlier_tasks, task_key(&world->state.tasks.items[i]), 1);
    }
}

// Whether a coroutine that the step began, and that can lead somewhere, will go on within so many
// frames.
static bool is_advancing(const Player *player, uint32_t frames) {
    const World *world = player->world;
    const WorldScalars *now = &world->state.now;
    double ticks = (double)frames * TICKS_PER_FRAME;
    bool due = false;
    uint32_t reach = 0;
    for (uint32_t i = 0; i < world->state.tasks.count; i++) {
        const Task *task = &world->state.tasks.items[i];
        if (map_get(&player->earlier_tasks, task_key(task)) || !world_task_alive(world, task)) {
            continue;
        }
        bool soon =
            task->wait == WAIT_SECONDS ? (double)(task->due - now->time) <= ticks * now->time_scale
            : task->wait == WAIT_REAL_SECONDS ? (double)(task->due - now->real_time) <= ticks
                                              : true;
        due |= soon && task->wait != WAIT_SIGNAL;
        reach |= soon ? reach_of_task(&player->game->reach, world, task) : 0;
        if (due && reach & REACH_MATTERS) {
            return true;
        }
    }
    return false;
}

static uint64_t work_so_far(const Player *player) {
    return player->played.work + player->world->spent - player->spent_before;
}

static bool can_go_on(const Player *player, uint64_t work_limit) {
    const World *world = player->world;
    return !world_unwinding(world) && world->state.now.stage == STAGE_PLAYING &&
           player->arrivals.count < ARRIVAL_LIMIT && work_so_far(player) < work_limit;
}

// Runs the next frame in which something is due, if that is among the next `most`.
static void advance(Player *player, uint32_t most) {
    World *world = player->world;
    int64_t idle = world_idle_frames(world);
    uint32_t count = idle < most ? (uint32_t)idle + 1 : most;
    listen(player, player->observer.attending || world_busy(world));
    world_run_frames(world, count);
    player->played.frames += count;
}

// A branch is flipped for one frame only: in each frame, it might restart a level for ever.
static void release_branch(Player *player) {
    if (!player->holds_branches && player->observer.branch_met &&
        player->world->state.pins.count > 0) {
        world_clear_pins(player->world);
        player->played.pinned_frames = player->played.frames;
    }
}

// What the per-frame methods and the tasks can lead to.
static uint32_t reach_of_waiting(const Player *player) {
    const World *world = player->world;
    const Reach *reach = &player->game->reach;
    uint32_t flags = 0;
    for (uint32_t i = 0; i < world->state.tickers.count; i++) {
        const MethodId *messages =
            world_component_type(world, world->state.tickers.items[i])->messages;
        flags |= reach_of(reach, messages[MESSAGE_FIXED_UPDATE]) |
                 reach_of(reach, messages[MESSAGE_UPDATE]) |
                 reach_of(reach, messages[MESSAGE_LATE_UPDATE]);
    }
    for (uint32_t i = 0; i < world->state.tasks.count; i++) {
        flags |= reach_of_task(reach, world, &world->state.tasks.items[i]);
    }
    return flags;
}

bool player_can_wait(const Player *player) {
    const World *world = player->world;
    bool ticking =
        world->project->flow.states.count > 0 || reach_of_waiting(player) & REACH_MATTERS;
    return !player->played.waited_out && world_idle_frames(world) != INT64_MAX &&
           (ticking || world->state.tasks.count > 0);
}

// Until something matters. Frames that are passed over cost nothing, so a short wait goes as far as
// a long one where little is due.
static void wait(Player *player, const Step *step) {
    bool patient = step->patient;
    uint32_t rate = step->slow ? SLOW_FRAMES_PER_SECOND : FRAMES_PER_SECOND;
    uint32_t most = LONG_WAIT_SECONDS * rate;
    World *world = player->world;
    Played *played = &player->played;
    bool clocked = reach_of_waiting(player) & REACH_CLOCK;
    world_set_frame_rate(world, rate);
    for (uint32_t ran = 0, check_at = 1; !player->mattered && !played->waited_out; ran++) {
        if (played->frames >= most || world_idle_frames(world) == INT64_MAX) {
            played->waited_out = true;
        } else if ((!patient && ran == SHORT_WAIT_FRAMES) ||
                   !can_go_on(player, patient ? LONG_WAIT_WORK : SHORT_WAIT_WORK)) {
            played->waited_out = true;
            played->cut_short = patient;
            played->worth_patience = !patient;
        } else {
            // A frame that changes nothing will be followed by more of the same.
            bool checking = !clocked && ran == check_at;
            Hash128 before = checking ? world_hash(world) : (Hash128){0};
            advance(player, most - played->frames);
            release_branch(player);
            played->waited_out =
                checking && !player->mattered && hash_equal(before, world_hash(world));
            check_at *= checking ? 4 : 1;
        }
    }
    world_set_frame_rate(world, FRAMES_PER_SECOND);
    played->slow_frames = step->slow ? played->frames : 0;
}

static void settle(Player *player, uint32_t least) {
    World *world = player->world;
    Played *played = &player->played;
    uint32_t start = played->frames;
    uint64_t work_limit = work_so_far(player) + SETTLE_WORK;
    release_branch(player);
    for (uint32_t looks = 0;;) {
        uint32_t left = start + SETTLE_FRAMES - played->frames;
        // Per-frame methods get a look at what a load or a destroy has left, though not for ever.
        looks += player->unseen;
        bool owed = (played->frames < least || (player->unseen && looks <= LOOK_LIMIT)) &&
                    world_idle_frames(world) == 0;
        bool judging = watch_is_judging(player->watch) && world_idle_frames(world) != INT64_MAX;
        if (!owed && !world_busy(world) && !judging && !is_advancing(player, left)) {
            return;
        }
        if (left == 0 || !can_go_on(player, work_limit)) {
            played->cut_short |= left > 0 && world->state.now.stage == STAGE_PLAYING;
            return;
        }
        advance(player, left);
        release_branch(player);
    }
}

static void add_choosing(Player *player, Step *step, Choosing choosing) {
    choosing.earlier = step->chosen;
    choosing.count = step->chosen ? step->chosen->count + 1 : 1;
    step->chosen = arena_copy(&player->arena, &choosing, sizeof choosing);
}

Played player_take(Player *player, Step *step, const Opening *opening) {
    World *world = player->world;
    Played *played = &player->played;
    player->spent_before = world->spent;
    *played = (Played){.pinned_frames = UINT32_MAX};
    player->arrivals.count = player->load_sites.count = player->keys.count = 0;
    player->leaving = player_scene(player);
    player->loaded = player->doomed = player->unseen = player->mattered = false;
    if (opening && opening->kind == CHOICE_BRANCH) {
        add_choosing(
            player, step,
            (Choosing){CHOICE_BRANCH, opening->first, opening->serial, .unknown = opening->second});
        opening = NULL;
    }
    watch_clear_findings(player->watch);
    observer_begin_step(&player->observer, opening);
    listen(player, true);
    note_earlier_tasks(player);
    choosing_pin(world, step->chosen);

    played->possible = command(player, step);
    played->first_frame = world->state.now.frame;
    watch_settle(player->watch);
    if (played->possible && step->kind == STEP_WAIT) {
        wait(player, step);
    }
    if (played->possible && !played->waited_out) {
        // A key is down in one frame, and up in the next.
        uint32_t least =
            step->kind == STEP_PRESS ? 2 : step->kind != STEP_PLAY && step->kind != STEP_LOAD;
        settle(player, least);
    }
    played->possible &= !world_unwinding(world) && (!opening || player->observer.taken.count > 0);
    if (played->possible && opening) {
        add_choosing(player, step, player->observer.taken);
    }
    played->scene = player_scene(player);
    world_catch(world);
    world_clear_pins(world);
    played->pinned_frames =
        played->pinned_frames < played->frames ? played->pinned_frames : played->frames;
    played->work =
        work_so_far(player) + STEP_COST + (uint64_t)OBJECT_COST * world->state.objects.count;
    return *played;
}
