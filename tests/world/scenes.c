// Engine rules 4: loading and unloading; and paths.
#include "world/story.h"

static const char two[] = GAME(
    SCENE("A", OBJECT("a", "Probe") OBJECT("ear", "Ear")) SCENE("B", OBJECT("b", "Probe"))
        SCENE("C", OBJECT("c", "Probe")),
    TYPE(
        "Ear",
        METHODS("`Start`: [`persist self`, `subscribe sceneLoaded Loaded`, `subscribe "
                "sceneUnloaded Unloaded`, "
                "`subscribe activeSceneChanged Changed`], `Loaded`: `log 'loaded', scene, frame()`,"
                "`Unloaded`: `log 'unloaded', scene`, `Changed`: `log 'active', scene`")));

TEST(a_load_lands_at_the_start_of_the_next_frame) { // 4.1
    STORY(GAME(SCENE("A", OBJECT("a", "T")) SCENE("B", ""),
               TYPE("T", METHODS("`Update`: `load B`, `LateUpdate`: `log scene(), frame()`"))),
          "load A; log scene(); step; log scene()", "A 1 | A | B");
}

TEST(a_load_asked_in_the_first_start_waits_for_the_next_frame) { // 4.1
    STORY(
        GAME(SCENE("A", OBJECT("a", "T")) SCENE("B", ""), TYPE("T", METHODS("`Start`: `load B`"))),
        "load A; log scene(); step; log scene()", "A | B");
}

TEST(a_single_load_has_its_order) { // 4.2
    STORY(two, "load A; log '-'; load B",
          "a OnDisable | a OnDestroy | unloaded A | b Awake | b OnEnable | active B | loaded B 2 | "
          "b Start");
}

TEST(an_additive_load_leaves_the_active_scene) { // 4.3
    STORY(two, "load A; log '-'; load B additive; log scene()",
          "b Awake | b OnEnable | loaded B 2 | b Start | A");
}

TEST(new_objects_join_the_active_scene) { // 4.4
    STORY(GAME(SCENE("A", "") SCENE("B", OBJECT("b", "T")),
               TYPE("T", METHODS("`Awake`: [`create 'n'`, `log scene(find('n'))`]"))),
          "load A; load B additive; load B", "A | B");
}

TEST(a_scene_cannot_be_made_active_before_it_is_loaded) { // 4.5
    STORY_WITH("ArgumentException",
               GAME(SCENE("A", "") SCENE("B", OBJECT("b", "T")),
                    TYPE("T", METHODS("`Awake`: `active-scene B`, `Loaded`: `active-scene B`"))),
               "load A; load B additive; log scene(); call find('b', T).Loaded(); log scene()",
               "A | B");
}

TEST(async_loads_land_from_two_frames_on_one_a_frame) { // 4.6
    STORY(
        two,
        "load A; load B additive async nowait; load C additive async nowait; step; log '-'; step 2",
        "b Awake | b OnEnable | loaded B 3 | b Start | c Awake | c OnEnable | loaded C 4 | c "
        "Start");
}

TEST(a_synchronous_load_flushes_the_queue) { // 4.6
    STORY(two, "load A; load B additive async nowait; log '-'; load C additive",
          "b Awake | b OnEnable | loaded B 2 | c Awake | c OnEnable | loaded C 2 | b Start | c "
          "Start");
}

TEST(of_two_single_loads_the_first_wakes_but_never_starts) { // 4.7
    STORY(
        GAME(SCENE("A", "") SCENE("B", OBJECT("b", "Probe")) SCENE("C", OBJECT("c", "Probe")), ""),
        "load A; load B nowait; load C",
        "b Awake | b OnEnable | b OnDisable | b OnDestroy | c Awake | c OnEnable | c Start");
}

TEST(a_scene_can_be_loaded_twice_and_its_name_picks_the_first) { // 4.8
    STORY(two,
          "load A; load b additive; let first = find('B:b'); load B additive; unload B; log '-'; "
          "log first, find('b')",
          "null b");
}

TEST(unloading_the_active_scene_makes_the_first_remaining_one_active) { // 4.9
    STORY(two,
          "load A; load B additive; load C additive; log '-'; unload A nowait; log 'asked'; step",
          "asked | a OnDisable | a OnDestroy | active B | unloaded A");
}

TEST(unloading_a_scene_that_is_not_loaded_throws) { // 4.9
    STORY_WITH("ArgumentException",
               GAME(SCENE("A", OBJECT("a", "T")) SCENE("B", ""),
                    TYPE("T", METHODS("`Start`: [`unload B`, `log 'no'`]"))),
               "load A", "");
}

TEST(the_only_scene_cannot_be_unloaded) { // 4.10
    STORY_WITH("last loaded scene", two, "load A; log '-'; unload A; step; log scene()", "A");
}

TEST(an_unknown_scene_is_logged_and_changes_nothing) { // 4.10
    STORY_WITH("couldn't be loaded",
               GAME(SCENE("A", OBJECT("a", "T")),
                    TYPE("T", METHODS("`Start`: [`load ('X' + 1)`, `log 'on'`]"))),
               "load A; step; log scene()", "on | A");
}

TEST(what_teardown_creates_draws_a_warning_and_lives_on_only_if_persistent) { // 4.11
    STORY_WITH("Some objects were not cleaned up",
               GAME(SCENE("A", OBJECT("a", "T")) SCENE("B", ""),
                    TYPE("T", METHODS("`OnDestroy`: [`create 'x'`, `create 'y'`, `persist 'y'`]"))),
               "load A; load B; log find('x'), find('y')", "null y");
}

TEST(teardown_ends_though_each_on_destroy_creates_another) { // 4.11
    STORY_WITH("Some objects were not cleaned up",
               GAME_WITH("`prefabs`: {`P`: {`name`: `P`, `components`: [{`type`: `T`}]}},",
                         SCENE("A", OBJECT("a", "T")) SCENE("B", ""),
                         TYPE("T", METHODS("`OnDestroy`: `spawn P`"))),
               "load A; load B; log count(T)", "0");
}

TEST(a_path_searches_scenes_in_load_order_and_sees_the_inactive) {
    STORY(GAME(SCENE("A", INACTIVE("x", "Plain"))
                   SCENE("B", PARENT("x", "Plain", OBJECT("y", "Plain"))),
               ""),
          "load A; load B additive; log scene(find('x')), scene(find('B:x')), scene(find('x/y')), "
          "find('A:x/y'); "
          "create 'x/y/z'; log scene(find('x/y/z'))",
          "A B B null | B");
}

TEST(siblings_of_one_name_are_numbered_as_they_stand_now) {
    STORY(GAME_WITH("`prefabs`: {`P`: {`name`: `P`}},", SCENE("A", ""), ""),
          "load A; repeat 9; spawn P; end; let p = find('P(Clone)#6'); log path(p); destroy "
          "'P(Clone)#2' now; log path(p); "
          "destroy 'P(Clone)' now; log path(p), find('P(Clone)#4') == p, find('P(Clone)#8')",
          "P(Clone)#6 | P(Clone)#5 | P(Clone)#4 true null");
}

TEST(a_path_escapes_what_it_must) {
    STORY(
        GAME(SCENE("A", ""), ""),
        "load A; create '[界面]/a\\/b\\#1'; let x = find('[界面]/a\\/b\\#1'); log x.name, path(x)",
        "a/b#1 [界面]/a\\/b\\#1");
}

TEST(a_clone_refers_to_its_own_parts) {
    STORY(GAME_WITH("`prefabs`: {`P`: {`name`: `P`, `components`: [{`type`: `T`, `fields`: "
                    "{`part`: {`ref`: `P/c`}}}], `children`: [{`name`: `c`}]}},",
                    SCENE("A", ""), TYPE("T", "`fields`: {`part`: null}")),
          "load A; spawn P; spawn P; log path(find('P(Clone)#2', T).part), count(T)",
          "P(Clone)#2/c 2");
}
