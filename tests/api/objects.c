#include "api/fixture.h"

static ow_world *two_scenes(void) {
    ow_project *project = ow_project_create(NULL);
    ow_declare_type(project, &(ow_type_desc){.name = "Mover", .fields = {{.name = "target"}}});
    ow_declare_scene(project, "Menu", &(ow_object_desc){.path = "Canvas/Title"});
    ow_declare_scene(project, "Level", &(ow_object_desc){.path = "Player"});
    ow_declare_prefab(project, "Bullet",
                      &(ow_object_desc){.path = "Bullet", .components = {{.type = "Mover"}}});
    return play(project);
}

TEST(a_persistent_root_keeps_its_handle_across_a_load) {
    ow_world *world = two_scenes();
    ow_object kept = ow_create(world, "[Framework]/Audio");
    ow_object title = ow_find(world, "Canvas/Title");
    ow_persist(world, ow_parent(world, kept));
    ow_load(world, "Level");
    ck_assert_str_eq(ow_active_scene(world), "Level");
    ck_assert(ow_same_object(ow_find(world, "[Framework]/Audio"), kept));
    ck_assert_str_eq(ow_scene(world, kept), "DontDestroyOnLoad");
    ck_assert_int_eq(ow_object_liveness(world, title), OW_DESTROYED);
    ck_assert_int_eq(ow_object_liveness(world, ow_find(world, "Canvas")), OW_ABSENT);
    finish(world);
}

TEST(destroy_dooms_until_the_frame_ends) {
    ow_world *world = two_scenes();
    ow_object title = ow_find(world, "Canvas/Title");
    ow_destroy(world, ow_find(world, "Canvas"));
    ck_assert_int_eq(ow_object_liveness(world, title), OW_DOOMED);
    ow_step(world, 1);
    ck_assert_int_eq(ow_object_liveness(world, title), OW_DESTROYED);
    ck_assert_int_eq(ow_destroy(world, title), OW_OK);
    finish(world);
}

TEST(scenes_load_additively_and_unload) {
    ow_world *world = two_scenes();
    ow_load_with(world, "Level", OW_ADDITIVE | OW_ASYNC | OW_NOWAIT);
    ck_assert_uint_eq(ow_find(world, "Player").index, 0);
    ow_wait(world, 0.5);
    ck_assert_int_eq(ow_frame(world), 31);
    ow_set_active_scene(world, "Level");
    ck_assert_str_eq(ow_scene(world, ow_create(world, "New")), "Level");
    ow_unload(world, "Menu");
    ck_assert_str_eq(ow_dump(world, OW_TEXT), "Level (active)\n├─ Player\n└─ New\n");
    finish(world);
}

TEST(the_hierarchy_can_be_changed_and_walked) {
    ow_world *world = two_scenes();
    ow_object canvas = ow_first_root(world, "Menu");
    ow_object twin = ow_create_child(world, canvas, "Title");
    ow_object bullet = ow_spawn(world, "Bullet", (ow_object){0});
    ck_assert_str_eq(ow_path(world, twin), "Canvas/Title#2");
    ck_assert(ow_same_object(ow_next_sibling(world, ow_first_child(world, canvas)), twin));
    ow_set_parent(world, bullet, twin);
    ow_set_active(world, canvas, false);
    ck_assert(!ow_is_active(world, bullet));
    ow_set_parent(world, bullet, (ow_object){0});
    ck_assert(ow_is_active(world, bullet));
    ck_assert_str_eq(ow_name(world, bullet), "Bullet(Clone)");
    ck_assert_uint_eq(ow_parent(world, bullet).index, 0);
    finish(world);
}

TEST(a_field_gives_back_each_kind_of_value) {
    ow_world *world = two_scenes();
    ow_object canvas = ow_find(world, "Canvas");
    ow_instance mover = ow_add_component(world, canvas, "Mover");
    ow_set(world, mover, "target", ow_number(-0.25));
    ck_assert_double_eq(ow_get(world, mover, "target").number, -0.25);
    ow_set(world, mover, "target", ow_string("开始"));
    ck_assert_str_eq(ow_get(world, mover, "target").string, "开始");
    ow_set(world, mover, "target", ow_object_value(canvas));
    ck_assert(ow_same_object(ow_get(world, mover, "target").object, canvas));
    ow_set(world, mover, "target", ow_instance_value(mover));
    ck_assert(ow_same_instance(ow_get(world, mover, "target").instance, mover));
    ow_set(world, mover, "target", ow_null());
    ck_assert_int_eq(ow_get(world, mover, "target").kind, OW_NULL);
    ck_assert(ow_get(world, mover, "enabled").boolean);
    ow_destroy_component(world, mover);
    ow_step(world, 1);
    ck_assert_int_eq(ow_count(world, "Mover"), 0);
    ck_assert_int_eq(ow_object_liveness(world, canvas), OW_ALIVE);
    finish(world);
}

TEST(strings_last_while_the_world_grows) {
    ow_world *world = two_scenes();
    ow_object first = ow_create(world, "First/Made at run time");
    const char *name = ow_name(world, first);
    const char *path = ow_path(world, first);
    for (int i = 0; i < 5000; i++) {
        ow_path(world, ow_create_child(world, (ow_object){0}, "A long enough name"));
    }
    ck_assert_str_eq(name, "Made at run time");
    ck_assert_str_eq(path, "First/Made at run time");
    finish(world);
}

TEST(a_click_runs_the_wired_method) {
    ow_world *world = play_actor((ow_type_desc){
        .methods = {{.name = "Start", .script = "create 'Play'\nadd 'Play' Button\nwire 'Play' Go"},
                    {.name = "Go", .script = "create 'Went'"}}});
    ow_click(world, ow_find(world, "Play"));
    ck_assert_int_eq(ow_object_liveness(world, ow_find(world, "Went")), OW_ALIVE);
    finish(world);
}
