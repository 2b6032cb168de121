#include "api/fixture.h"

static int count_of(ow_world *world, ow_instance instance) {
    int count = -1;
    ck_assert_int_eq(ow_read_state(world, instance, &count, sizeof count), OW_OK);
    return count;
}

static void count_up(ow_world *world, ow_context *context) {
    (void)world;
    ++*(int *)context->state;
}

TEST(each_instance_has_its_own_state_from_zero) {
    ow_world *world = play_actor((ow_type_desc){
        .state_size = sizeof(int), .methods = {{.name = "Update", .callback = count_up}}});
    ow_instance second = ow_add_component(world, ow_create(world, "Second"), "Actor");
    ow_step(world, 4);
    ck_assert_int_eq(count_of(world, actor(world)), 5);
    ck_assert_int_eq(count_of(world, second), 4);
    ow_write_state(world, second, &(int){100}, sizeof(int));
    ow_step(world, 1);
    ck_assert_int_eq(count_of(world, second), 101);
    ck_assert_int_eq(ow_calls(world, "Actor", "Update"), 11);
    finish(world);
}

static void disable_self(ow_world *world, ow_context *context) {
    int *count = context->state;
    *count = 10;
    ow_set(world, context->self, "enabled", ow_bool(false));
    *count *= 2;
}

TEST(a_callback_that_is_re_entered_shares_the_state) {
    ow_world *world =
        play_actor((ow_type_desc){.state_size = sizeof(int),
                                  .methods = {{.name = "Start", .callback = disable_self},
                                              {.name = "OnDisable", .callback = count_up}}});
    ck_assert_int_eq(count_of(world, actor(world)), 22);
    finish(world);
}

static void add_up(ow_world *world, ow_context *context) {
    (void)world;
    double sum = *(double *)context->user;
    for (size_t i = 0; i < context->argument_count; i++) {
        sum += context->arguments[i].number;
    }
    context->result = ow_number(sum);
}

TEST(a_method_takes_arguments_and_gives_a_result_to_c_and_to_scripts) {
    double start = 100;
    ow_world *world = play_actor(
        (ow_type_desc){.user = &start, .methods = {{.name = "Sum", .callback = add_up}}});
    ow_value sum;
    ow_call(world, actor(world), "Sum", (ow_value[]){ow_number(1), ow_number(0.5)}, 2, &sum);
    ck_assert_double_eq(sum.number, 101.5);
    ck_assert_int_eq(ow_run(world, "expect find('Actor', Actor).Sum(1, 2, 3) == 106"), OW_OK);
    finish(world);
}

static void ask_to_reload(ow_world *world, ow_context *context) {
    ow_reload(world);
    context->result = ow_number(ow_instance_liveness(world, context->self));
}

TEST(a_load_from_a_callback_only_asks) {
    ow_world *world =
        play_actor((ow_type_desc){.methods = {{.name = "Again", .callback = ask_to_reload}}});
    ow_instance first = actor(world);
    ow_value liveness;
    ow_call(world, first, "Again", NULL, 0, &liveness);
    ck_assert_double_eq(liveness.number, OW_ALIVE);
    ow_step(world, 1);
    ck_assert_int_eq(ow_instance_liveness(world, first), OW_DESTROYED);
    finish(world);
}

static void listen_for_ping(ow_world *world, ow_context *context) {
    ow_subscribe(world, "Ping", context->self, "Hear");
}

static void stop_listening(ow_world *world, ow_context *context) {
    ow_unsubscribe(world, "Ping", context->self, "Hear");
}

static void touch_object(ow_world *world, ow_context *context) {
    ow_set_active(world, ow_object_of(world, context->self), true);
}

TEST(a_listener_that_outlives_its_object_is_a_finding) {
    ow_world *world =
        play_actor((ow_type_desc){.methods = {{.name = "Awake", .callback = listen_for_ping},
                                              {.name = "Hear", .callback = touch_object}}});
    ow_reload(world);
    ck_assert_int_eq(ow_subscriptions(world, "Ping"), 2);
    ow_raise(world, "Ping");
    expect_error(world, OW_ERROR_EXCEPTION, "MissingReferenceException");
    expect_finding(world, "dead-listener");
    finish(world);
}

TEST(a_listener_that_unsubscribes_is_no_finding) {
    ow_world *world =
        play_actor((ow_type_desc){.methods = {{.name = "Awake", .callback = listen_for_ping},
                                              {.name = "OnDestroy", .callback = stop_listening},
                                              {.name = "Hear", .callback = touch_object}}});
    ow_reload(world);
    ow_raise(world, "Ping");
    ck_assert_int_eq(ow_calls(world, "Actor", "Hear"), 1);
    ck_assert_int_eq(ow_finding_count(world), 0);
    finish(world);
}

static void throw_then_create(ow_world *world, ow_context *context) {
    ow_throw(world, "no save file");
    if (context->user) {
        *(ow_status *)context->user = ow_take_error(world).status;
    }
    ow_create(world, "After");
}

TEST(an_exception_skips_the_rest_of_a_callback_and_the_game_goes_on) {
    ow_world *world =
        play_actor((ow_type_desc){.methods = {{.name = "Awake", .callback = throw_then_create}}});
    ck_assert_uint_eq(ow_find(world, "After").index, 0);
    expect_finding(world, "unhandled-exception");
    ck_assert_ptr_nonnull(strstr(ow_finding_at(world, 0).report, "no save file"));
    finish(world);
}

TEST(taking_the_error_catches_the_exception) {
    ow_status caught = OW_OK;
    ow_world *world = play_actor((ow_type_desc){
        .user = &caught, .methods = {{.name = "Awake", .callback = throw_then_create}}});
    ck_assert_int_eq(caught, OW_ERROR_EXCEPTION);
    ck_assert_uint_ne(ow_find(world, "After").index, 0);
    ck_assert_int_eq(ow_finding_count(world), 0);
    finish(world);
}

static void recurse(ow_world *world, ow_context *context) {
    ow_call(world, context->self, "Awake", NULL, 0, NULL);
    ow_take_error(world);
}

TEST(endless_recursion_is_a_finding_that_cannot_be_caught) {
    ow_world *world =
        play_actor((ow_type_desc){.methods = {{.name = "Awake", .callback = recurse}}});
    expect_finding(world, "runaway");
    finish(world);
}
