// The default recipe.
#include "world/story.h"

#define SINGLETON(name, settings, more)                                                            \
    TYPE(name, "`singleton`: {" settings "}, `fields`: {`n`: 0, `ref`: null}," more)

TEST(the_getter_creates_a_persistent_root_named_after_the_type) {
    STORY(GAME(SCENE("A", ""), SINGLETON("G", "", "")),
          "load A; log G.HasInstance; log path(G.Instance), scene(G.Instance), G.HasInstance, "
          "count(G)",
          "false | G DontDestroyOnLoad true 1");
}

TEST(a_path_is_made_under_a_persistent_root_never_a_scenes_namesake) {
    STORY(GAME(SCENE("A", OBJECT("[F]", "Plain")),
               SINGLETON("G", "`path`: `[F]/UI/G`", "") SINGLETON("H", "`path`: `[F]/UI`", "")),
          "load A; instance G; instance H; dump",
          "A (active) | └─ [F]  Plain | DontDestroyOnLoad | └─ [F] |    └─ UI  H (singleton) |     "
          "  └─ G  G (singleton)");
}

TEST(one_that_is_not_persistent_lives_in_the_active_scene) {
    STORY(GAME(SCENE("A", ""), SINGLETON("G", "`path`: `[F]/G`, `persistent`: false", "")),
          "load A; let g = G.Instance; log scene(g); reload; log g, G.HasInstance",
          "A | null false");
}

TEST(create_never_gives_null_and_eager_needs_no_call) {
    STORY(GAME(SCENE("A", ""),
               SINGLETON("N", "`create`: `never`", "") SINGLETON("E", "`create`: `eager`", "")),
          "load A; log N.Instance, count(E); play; log count(E)", "null 1 | 1");
}

TEST(the_getter_works_before_the_first_load) {
    STORY(GAME(SCENE("A", ""), SINGLETON("G", "`path`: `[F]/G`", "")),
          "let g = G.Instance; load A; log G.Instance == g", "true");
}

TEST(a_prefab_is_made_at_the_path) {
    STORY(GAME_WITH("`prefabs`: {`P`: {`name`: `P`, `components`: [{`type`: `G`, `fields`: {`n`: "
                    "4}}], `children`: [{`name`: `c`}]}, `Q`: {`name`: `Q`}},",
                    SCENE("A", ""),
                    SINGLETON("G", "`prefab`: `P`, `path`: `[F]/G`", "")
                        SINGLETON("H", "`prefab`: `Q`", "")),
          "load A; log G.Instance.n, path(H.Instance); reload; log scene(find('[F]/G/c')), "
          "scene(H.Instance)",
          "4 H | DontDestroyOnLoad DontDestroyOnLoad");
}

TEST(a_rejected_copy_skips_its_awake_lines_and_takes_its_children_along) {
    STORY(GAME(SCENE("A", PARENT("g", "G", OBJECT("c", "Plain"))),
               SINGLETON("G", "", METHODS(LOGS("Awake") LOGS("Start")))),
          "load A; let g = G.Instance; reload; log G.Instance == g, count(G), count(Plain)",
          "g Awake | g Start | true 1 1");
}

TEST(the_hooks_of_a_move_come_once_and_in_order) {
    STORY(GAME(SCENE("A", OBJECT("g", "G")),
               SINGLETON("G", "`duplicates`: `move`",
                         METHODS("`OnSingletonInit`: `log 'init', G.Instance == self, self.n`, "
                                 "`OnDisable`: `log 'old goes'`,"
                                 "`OnMoveConstructor`: `log 'move', old != null, self.n, "
                                 "scene(self)`, `Awake`: `log 'Awake', scene(self)`"))),
          "load A; set G.Instance.n = 3; log '-'; reload",
          "init true 0 | move true 3 A | old goes | Awake DontDestroyOnLoad");
}

TEST(move_leaves_behind_a_field_where_either_copy_holds_a_reference) {
    STORY(GAME(SCENE("A", OBJECT("g", "G") OBJECT("x", "Plain")),
               SINGLETON("G", "`duplicates`: `move`", "")),
          "load A; set G.Instance.ref = find('x'); set G.Instance.n = 'text'; reload; let g = "
          "G.Instance; "
          "log g.n, calls(G.OnSingletonInit); set g.n = find('x'); reload; log G.Instance.n",
          "text 2 | 0");
}

TEST(carry_names_what_moves) {
    STORY(GAME(SCENE("A", OBJECT("g", "G")),
               SINGLETON("G", "`duplicates`: `move`, `carry`: [`ref`]", "")),
          "load A; create 'k'; persist 'k'; set G.Instance.ref = find('k'); set G.Instance.n = 1; "
          "reload; log G.Instance.ref, G.Instance.n",
          "k 0");
}

TEST(the_newcomers_own_setting_decides) {
    STORY(GAME(SCENE("A", OBJECT("a", "G")) SCENE("B", "{`name`: `b`, `components`: [{`type`: `G`, "
                                                       "`singleton`: {`duplicates`: `move`}}]}"),
               SINGLETON("G", "", "")),
          "load A; load B; log G.Instance.name; load A; log G.Instance.name, count(G)", "b | b 1");
}

TEST(allow_leaves_the_slot_and_persists_both) {
    STORY_WITH("duplicate-persistent",
               GAME(SCENE("A", OBJECT("g", "G")), SINGLETON("G", "`duplicates`: `allow`", "")),
               "load A; let g = G.Instance; reload; step; log G.Instance == g, scene(find('g#2'))",
               "true DontDestroyOnLoad");
}

TEST(a_subtype_shares_its_bases_slot) {
    STORY(GAME(SCENE("A", OBJECT("sub", "Sub") OBJECT("base", "G")),
               SINGLETON("G", "", "") TYPE("Sub", "`base`: `G`")),
          "load A; log G.Instance, Sub.Instance == G.Instance, count(G)", "sub (Sub) true 1");
}

TEST(dispose_empties_the_slot_at_once_and_the_doomed_are_not_found_again) {
    STORY(GAME(SCENE("A", ""), SINGLETON("G", "`path`: `[F]/G`", "")),
          "load A; let g = G.Instance; dispose G; log G.HasInstance, G.Instance == g; step; log g, "
          "path(G.Instance), count(G)",
          "false false | null [F]/G 1");
}

TEST(a_doomed_path_node_counts_as_absent) {
    STORY(GAME(SCENE("A", ""), SINGLETON("G", "`path`: `[F]/G`", "")),
          "load A; instance G; destroy '[F]'; let g = G.Instance; step; log path(g), count(G)",
          "[F]/G 1");
}

TEST(in_a_teardown_the_getter_gives_what_lives_and_creates_nothing) {
    STORY(GAME(SCENE("A", OBJECT("u", "User")),
               SINGLETON("G", "", "") SINGLETON("H", "", "")
                   TYPE("User", METHODS("`OnDestroy`: `log G.Instance, H.Instance`"))),
          "load A; instance G; reload; quit; log G.Instance", "G (G) null | G (G) null | null");
}

TEST(two_movers_on_one_object_both_keep_their_data) {
    STORY(GAME(SCENE("A", BOTH("m", "G", "H")), SINGLETON("G", "`duplicates`: `move`", "")
                                                    SINGLETON("H", "`duplicates`: `move`", "")),
          "load A; set G.Instance.n = 1; set H.Instance.n = 2; reload; log G.Instance.n, "
          "H.Instance.n, count(G), count(H)",
          "1 2 1 1");
}

TEST(a_mover_on_a_rejected_object_does_not_destroy_the_survivor) {
    STORY(GAME(SCENE("A", BOTH("m", "K", "M")),
               SINGLETON("K", "", "") SINGLETON("M", "`duplicates`: `move`", "")),
          "load A; let m = M.Instance; reload; log M.Instance == m, count(K), count(M)",
          "true 1 1");
}

TEST(a_second_copy_on_the_holders_object_goes_alone) {
    STORY(GAME(SCENE("A", BOTH("g", "G", "G")), SINGLETON("G", "", "")),
          "load A; log count(G), G.Instance.name", "1 g");
}

TEST(a_placed_child_with_no_path_draws_unitys_warning) {
    STORY_WITH("only works for root",
               GAME(SCENE("A", PARENT("p", "Plain", OBJECT("g", "G"))), SINGLETON("G", "", "")),
               "load A; log scene(G.Instance)", "A");
}

TEST(a_placed_child_with_a_one_node_path_becomes_a_persistent_root) {
    STORY(
        GAME(SCENE("A", PARENT("p", "Plain", OBJECT("g", "G"))), SINGLETON("G", "`path`: `G`", "")),
        "load A; log scene(G.Instance), path(G.Instance)", "DontDestroyOnLoad g");
}
