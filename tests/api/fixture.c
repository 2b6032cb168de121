#include "api/fixture.h"

ow_world *play(ow_project *project) {
    ow_world *world = ow_world_create(project, NULL);
    ck_assert_msg(world, "%s", ow_project_messages(project));
    ow_project_destroy(project);
    ck_assert_msg(ow_play(world) == OW_OK, "%s", ow_take_error(world).message);
    return world;
}

ow_world *play_actor(ow_type_desc type) {
    ow_project *project = ow_project_create(NULL);
    type.name = "Actor";
    ow_declare_type(project, &type);
    ow_declare_scene(project, "Main",
                     &(ow_object_desc){.path = "Actor", .components = {{.type = "Actor"}}});
    return play(project);
}

ow_instance actor(ow_world *world) {
    return ow_get_component(world, ow_find(world, "Actor"), "Actor");
}

void finish(ow_world *world) {
    ow_error error = ow_take_error(world);
    ck_assert_msg(error.status == OW_OK, "%s: %s", ow_status_name(error.status), error.message);
    ck_assert_int_eq(ow_world_destroy(world), OW_OK);
}

void expect_error(ow_world *world, ow_status status, const char *words) {
    ow_error error = ow_take_error(world);
    ck_assert_msg(error.status == status && strstr(error.message, words),
                  "wanted %s with \"%s\", got %s: %s", ow_status_name(status), words,
                  ow_status_name(error.status), error.message);
}

void expect_finding(ow_world *world, const char *rule) {
    ck_assert_int_eq(ow_finding_count(world), 1);
    ck_assert_str_eq(ow_finding_at(world, 0).rule, rule);
}
