// Each flaw of a recipe, beside `guarded` in the same story.
#include "world/story.h"

// In the project, $ stands for the recipe.
static const char *log_under(const char *recipe, const char *project, const char *script,
                             const char **errors) {
    Text text = {0};
    for (const char *at = project; *at; at++) {
        text_add_span(&text, *at == '$' ? span_of(recipe) : (Span){at, 1});
    }
    const char *logged = story_log(text_string(&text), script, (SessionOptions){0}, errors);
    text_free(&text);
    return logged;
}

typedef struct Flaw {
    const char *recipe, *project, *script;
    const char *flawed, *guarded; // what each logs
    const char *finding;          // that the flawed one draws, or NULL
} Flaw;

static void assert_flaw(Flaw flaw) {
    const char *errors = NULL;
    ck_assert_str_eq(log_under(flaw.recipe, flaw.project, flaw.script, &errors), flaw.flawed);
    ASSERT_HOLDS(errors, flaw.finding ? flaw.finding : "");
    ck_assert_str_eq(log_under("guarded", flaw.project, flaw.script, NULL), flaw.guarded);
}

#define G(settings, methods)                                                                       \
    TYPE("G", "`singleton`: {`recipe`: `$`," settings "}, `fields`: {`n`: 0}," METHODS(methods))
#define USER(message) TYPE("User", METHODS("`" message "`: `instance G`"))

TEST(classic_destroys_the_only_instance_if_the_getter_runs_first) {
    assert_flaw((Flaw){
        "classic", GAME(SCENE("A", OBJECT("u", "User") OBJECT("g", "G")), G("", "") USER("Awake")),
        "load A; log count(G)", "0", "1", "wrong-instance"});
}

TEST(classic_with_move_moves_into_itself_and_destroys_itself) {
    assert_flaw((Flaw){"classic",
                       GAME(SCENE("A", OBJECT("u", "User") OBJECT("g", "G")),
                            G("`duplicates`: `move`", "") USER("Awake")),
                       "load A; log count(G)", "0", "1", "wrong-instance"});
}

TEST(classic_runs_a_rejected_copys_awake_lines) {
    assert_flaw((Flaw){"classic", GAME(SCENE("A", OBJECT("g", "G")), G("", LOGS("Awake"))),
                       "load A; reload", "g Awake | g Awake", "g Awake", NULL});
}

TEST(classic_carries_nothing_by_default) {
    assert_flaw((Flaw){"classic", GAME(SCENE("A", OBJECT("g", "G")), G("`duplicates`: `move`", "")),
                       "load A; set G.Instance.n = 5; reload; log G.Instance.n", "0", "5", NULL});
}

TEST(classic_has_no_paths_and_silently_loses_a_placed_child) {
    assert_flaw((Flaw){"classic",
                       GAME(SCENE("A", PARENT("p", "Plain", OBJECT("g", "G"))) SCENE("B", ""),
                            G("`path`: `[F]/G`", "")),
                       "load A; load B; log path(G.Instance)", "__m_G", "[F]/g", NULL});
}

TEST(an_unguarded_getter_leaves_a_ghost_at_teardown) {
    const char *const recipes[] = {"classic", "qframework", "qframework-property"};
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        assert_flaw((Flaw){
            recipes[i],
            GAME(SCENE("A", OBJECT("u", "User")) SCENE("B", ""), G("", "") USER("OnDestroy")),
            "load A; load B; log count(G)", "1", "0", "not cleaned up"});
    }
}

TEST(classic_and_qframework_hand_out_a_disposed_instance) {
    const char *const recipes[] = {"classic", "qframework", "qframework-property"};
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        assert_flaw((Flaw){recipes[i], GAME(SCENE("A", ""), G("", "")),
                           "load A; instance G; dispose G; let g = G.Instance; step; log g == null",
                           "true", "false", NULL});
    }
}

TEST(qframework_takes_any_active_namesake_for_the_paths_root) {
    assert_flaw((Flaw){
        "qframework",
        GAME(SCENE("A", PARENT("w", "Plain", OBJECT("[F]", "Plain"))), G("`path`: `[F]/G`", "")),
        "load A; let g = G.Instance; reload; log g", "null", "G (G)", NULL});
}

TEST(qframework_never_persists_a_placed_copy) {
    assert_flaw((Flaw){"qframework", GAME(SCENE("A", OBJECT("g", "G")), G("", "")),
                       "load A; log scene(G.Instance)", "A", "DontDestroyOnLoad", NULL});
}

TEST(qframework_has_no_guard_and_any_copy_empties_the_slot) {
    assert_flaw((Flaw){"qframework", GAME(SCENE("A", "") SCENE("B", OBJECT("g", "G")), G("", "")),
                       "load A; instance G; load B; log count(G); load A; log G.HasInstance; "
                       "instance G; log calls(G.OnSingletonInit)",
                       "2 | false | 2", "1 | true | 1", NULL});
}

TEST(qframework_recurses_if_its_init_uses_the_getter) {
    assert_flaw((Flaw){"qframework", GAME(SCENE("A", ""), G("", "`OnSingletonInit`: `instance G`")),
                       "load A; instance G; log G.HasInstance", "false", "true", "runaway"});
}

TEST(qframeworks_quit_flag_blocks_the_next_play) {
    assert_flaw((Flaw){"qframework",
                       GAME_WITH("`settings`: {`domainReload`: false},", SCENE("A", ""), G("", "")),
                       "play; instance G; play; log G.Instance", "null", "G (G)", NULL});
}

TEST(qframework_gives_null_before_play) {
    assert_flaw((Flaw){"qframework-property", GAME(SCENE("A", ""), G("", "")), "log G.Instance",
                       "null", "G (G)", NULL});
}

TEST(qframework_names_an_empty_path_and_persists_whatever_it_is_told) {
    assert_flaw((Flaw){"qframework", GAME(SCENE("A", ""), G("`path`: ``, `persistent`: false", "")),
                       "load A; log G.Instance.name, scene(G.Instance)",
                       "Singleton of G DontDestroyOnLoad", "G A", NULL});
}

static const char unit_test[] =
    GAME_WITH("`settings`: {`unitTestMode`: true},", SCENE("A", ""), G("`path`: `[F]/G`", ""));

TEST(in_unit_test_mode_qframeworks_dispose_takes_every_ancestor) {
    const char *script = "log scene(G.Instance); dispose G; log count(G), find('[F]')";
    assert_flaw((Flaw){"qframework", unit_test, script, "Untitled | 0 null",
                       "DontDestroyOnLoad | 1 [F]", NULL});
    assert_flaw((Flaw){"qframework-property", unit_test, script, "Untitled | 0 [F]",
                       "DontDestroyOnLoad | 1 [F]", NULL});
}
