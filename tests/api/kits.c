#include "api/fixture.h"

#include <pthread.h>
#include <sched.h>

static void count_up(ow_world *world, ow_context *context) {
    (void)world;
    ++*(int *)context->state;
}

// The state after two loads of a singleton that counts its Starts.
static int starts_after_reload(ow_singleton_desc singleton, bool same_copy) {
    ow_world *world =
        play_actor((ow_type_desc){.singleton = &singleton,
                                  .state_size = sizeof(int),
                                  .fields = {{.name = "score"}},
                                  .methods = {{.name = "Start", .callback = count_up}}});
    ow_instance first = ow_singleton(world, "Actor");
    ow_reload(world);
    ow_instance second = ow_singleton(world, "Actor");
    ck_assert_int_eq(ow_same_instance(first, second), same_copy);
    ck_assert_int_eq(ow_count(world, "Actor"), 1);
    int starts = 0;
    ow_read_state(world, second, &starts, sizeof starts);
    finish(world);
    return starts;
}

TEST(keep_rejects_the_newcomer_and_move_hands_the_state_over) {
    ck_assert_int_eq(starts_after_reload((ow_singleton_desc){.duplicates = OW_KEEP}, true), 1);
    ck_assert_int_eq(starts_after_reload((ow_singleton_desc){.duplicates = OW_MOVE}, false), 2);
    ck_assert_int_eq(starts_after_reload((ow_singleton_desc){.transient = true}, false), 1);
}

TEST(carry_can_name_the_state_or_leave_it_out) {
    ck_assert_int_eq(
        starts_after_reload((ow_singleton_desc){.duplicates = OW_MOVE, .carry = {OW_STATE}}, false),
        2);
    ck_assert_int_eq(
        starts_after_reload((ow_singleton_desc){.duplicates = OW_MOVE, .carry = {"score"}}, false),
        1);
}

static ow_world *with_type(const ow_type_desc *type) {
    ow_project *project = ow_project_create(NULL);
    ow_declare_type(project, type);
    ow_declare_sound(project, "theme", 90);
    ow_declare_scene(project, "Main", NULL);
    return play(project);
}

TEST(a_plain_singleton_is_stale_once_disposed_of) {
    ow_world *world = with_type(&(ow_type_desc){
        .name = "Pool", .plain = true, .singleton = &(ow_singleton_desc){.instances = 2}});
    ck_assert(!ow_has_singleton(world, "Pool"));
    ow_instance second = ow_singleton_at(world, "Pool", 1);
    ow_reload(world);
    ck_assert(ow_same_instance(ow_singleton_at(world, "Pool", 1), second));
    ck_assert(!ow_same_instance(ow_singleton_at(world, "Pool", 0), second));
    ck_assert_uint_eq(ow_singleton_at(world, "Pool", 2).index, 0);
    expect_error(world, OW_ERROR_MISUSE, "Pool");
    ow_dispose(world, "Pool");
    ck_assert_int_eq(ow_instance_liveness(world, second), OW_DESTROYED);
    ck_assert(!ow_same_instance(ow_singleton_at(world, "Pool", 1), second));
    finish(world);
}

enum {
    THREADS = 64
};

typedef struct Race {
    ow_world *world;
    pthread_mutex_t gate;
    int initialisations;
} Race;

typedef struct Racer {
    Race *race;
    pthread_t thread;
    ow_instance got;
    int initialisations_seen;
} Racer;

static void initialise_slowly(ow_world *world, ow_context *context) {
    for (int i = 0; i < 100; i++) {
        sched_yield();
    }
    ow_singleton(world, "Config"); // the lock lets its holder in again
    ((Race *)context->user)->initialisations++;
}

static void *race_for_it(void *context) {
    Racer *racer = context;
    pthread_mutex_lock(&racer->race->gate);
    pthread_mutex_unlock(&racer->race->gate);
    racer->got = ow_singleton(racer->race->world, "Config");
    racer->initialisations_seen = racer->race->initialisations;
    return NULL;
}

TEST_SEEDED(sixty_four_threads_get_one_instance_that_was_initialised_once, 5) {
    Race race = {.gate = PTHREAD_MUTEX_INITIALIZER};
    race.world = with_type(
        &(ow_type_desc){.name = "Config",
                        .plain = true,
                        .user = &race,
                        .singleton = &(ow_singleton_desc){0},
                        .methods = {{.name = "OnSingletonInit", .callback = initialise_slowly}}});
    Racer racers[THREADS];
    pthread_mutex_lock(&race.gate);
    for (int i = 0; i < THREADS; i++) {
        racers[i].race = &race;
        ck_assert_int_eq(pthread_create(&racers[i].thread, NULL, race_for_it, &racers[i]), 0);
    }
    pthread_mutex_unlock(&race.gate);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(racers[i].thread, NULL);
    }
    for (int i = 0; i < THREADS; i++) {
        ck_assert(racers[i].got.index && ow_same_instance(racers[i].got, racers[0].got));
        ck_assert_int_eq(racers[i].initialisations_seen, 1);
    }
    finish(race.world);
}

TEST(music_plays_on_through_a_reload_and_stops_for_a_pause) {
    ow_world *world = with_type(&(ow_type_desc){
        .name = "Music", .base = "SoundPlayer", .singleton = &(ow_singleton_desc){0}});
    ow_instance music = ow_singleton(world, "Music");
    ow_call(world, music, "playBackground", (ow_value[]){ow_string("theme")}, 1, NULL);
    ow_wait(world, 2);
    ow_reload(world);
    ck_assert_str_eq(ow_get(world, music, "background").string, "theme");
    ck_assert_double_eq_tol(ow_get(world, music, "position").number, 2, 0.1);
    ow_set_paused(world, true);
    ck_assert_int_eq(ow_get(world, music, "background").kind, OW_NULL);
    finish(world);
}

static void log_in_on_third_tick(ow_world *world, ow_context *context) {
    ow_set_global(world, "loggedIn", ow_bool(++*(int *)context->state == 3));
}

TEST(a_flow_in_code_takes_its_transition) {
    ow_project *project = ow_project_create(NULL);
    ow_declare_global(project, "loggedIn", ow_bool(false));
    ow_declare_flow_state(
        project,
        &(ow_flow_state_desc){.name = "Login",
                              .scene = "Login",
                              .state_size = sizeof(int),
                              .methods = {{.name = "Tick", .callback = log_in_on_third_tick}},
                              .transitions = {{.to = "Main", .when = "loggedIn"}}});
    ow_declare_flow_state(project, &(ow_flow_state_desc){.name = "Main", .scene = "Town"});
    ow_declare_scene(project, "Town", NULL);
    ow_declare_scene(project, "Login", NULL);
    ow_world *world = play(project);
    ow_step(world, 1);
    ck_assert_str_eq(ow_flow_state(world), "Login");
    ow_step(world, 2);
    ck_assert_str_eq(ow_flow_state(world), "Main");
    ck_assert_str_eq(ow_active_scene(world), "Town");
    finish(world);
}
