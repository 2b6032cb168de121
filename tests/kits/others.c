// Plain singletons, the scene flow and sound.
#include "world/story.h"

TEST(a_plain_singleton_is_in_its_slot_for_its_init_and_ignores_loads) {
    STORY(GAME(SCENE("A", ""), TYPE("P", "`singleton`: {`kind`: `plain`}," METHODS(
                                             "`OnSingletonInit`: `log P.Instance == self`"))),
          "let p = P.Instance; load A; reload; log P.Instance == p; dispose P; log P.HasInstance; "
          "log P.Instance == p",
          "true | true | false | true | false");
}

TEST(a_fixed_number_of_instances_has_its_bounds) {
    STORY_WITH("P.Instance(0) to P.Instance(2)",
               GAME(SCENE("A", ""),
                    TYPE("P", "`singleton`: {`kind`: `plain`, `instances`: 3, `create`: `eager`}")),
               "load A; log calls(P.OnSingletonInit); log P.Instance(3)", "3");
}

#define FLOW(states)                                                                               \
    GAME_WITH("`globals`: {`go`: false}, `flow`: {`start`: `S`, `states`: {" states "}},",         \
              SCENE("A", "") SCENE("B", OBJECT("b", "Probe")), "")
#define STATE_LOGS                                                                                 \
    METHODS("`OnEnter`: `log 'enter', state(), frame()`, `Tick`: `log 'tick', state()`, "          \
            "`OnExit`: `log 'exit', state()`")

static const char flow[] =
    FLOW("`S`: {`scene`: `A`," STATE_LOGS
         "`transitions`: [{`to`: `T`, `when`: `go`}, {`to`: `U`, `when`: `go`}]},"
         "`T`: {`scene`: `B`," STATE_LOGS
         "`transitions`: [{`to`: `U`, `when`: `!go`}]}, `U`: {" STATE_LOGS "}");

TEST(the_flow_enters_a_state_straight_after_its_scene_has_loaded) {
    STORY(flow, "play; set go = true; step; log 'between', state(); step",
          "enter S 0 | tick S | tick S | exit S | between S | b Awake | b OnEnable | enter T 3 | b "
          "Start | tick T");
}

TEST(a_state_with_no_scene_is_entered_at_once) {
    STORY(flow, "play; set go = true; step 2; set go = false; log '-'; step; log scene()",
          "tick T | exit T | enter U 4 | B");
}

TEST(only_play_starts_the_flow) {
    STORY(flow, "load A; log state(); play; quit; log '-'; load A; log state()", "null");
}

TEST(a_repeated_transition_draws_a_note_and_an_unreachable_state_a_warning) {
    const char *project = FLOW(
        "`S`: {`transitions`: [{`to`: `S`, `when`: `go`}, {`to`: `S`, `when`: `go`}]}, `T`: {}");
    STORY_WITH("repeats an earlier one", project, "play; log state()", "S");
    STORY_WITH("`T` is unreachable", project, "play; log scene()", "A");
}

#define SOUND(singleton)                                                                           \
    GAME_WITH("`sounds`: {`theme`: 2, `boss`: 9, `coin`: 0.5},", SCENE("A", OBJECT("s", "S")),     \
              TYPE("S", "`base`: `SoundPlayer`, `singleton`: {" singleton "}"))
#define PLAYING "load A; let s = S.Instance; call s.playBackground('theme'); wait 1.5; "

TEST(asking_for_the_track_that_plays_changes_nothing_and_it_loops) {
    STORY(SOUND(""),
          PLAYING "call s.playBackground('theme'); wait 1; log s.position; call "
                  "s.playBackground('boss'); log s.background, s.position",
          "0.5 | boss 0");
}

TEST(background_off_ignores_requests_and_on_resumes) {
    STORY(SOUND(""),
          PLAYING "call s.setBackgroundOn(false); call s.playBackground('boss'); call "
                  "s.clearCache(); wait 7; log s.background; "
                  "pause; call s.setBackgroundOn(true); wait 1; log s.background; resume; log "
                  "s.background, s.position",
          "null | null | theme 1.5");
}

TEST(stopping_forgets_the_track_and_it_can_be_played_again) {
    STORY(SOUND(""),
          PLAYING "call s.stopBackground(); log s.background; call s.playBackground('theme'); log "
                  "s.position, s.voices",
          "null | 0 1");
}

TEST(effects_overlap_stop_and_leave_idle_voices) {
    STORY(SOUND(""),
          PLAYING "call s.playEffect('coin'); call s.playEffect('coin'); call "
                  "s.playEffect('boss'); call s.stopEffect('coin'); "
                  "log s.effectsPlaying, s.voices; call s.clearCache(); log s.voices, "
                  "s.background; call s.setEffectOn(false); "
                  "call s.playEffect('coin'); call s.setEffectVolume(-1); log s.effectsPlaying, "
                  "s.effectVolume",
          "1 4 | 2 theme | 0 0");
}

TEST(an_unknown_key_is_a_warning) {
    STORY_WITH("no sound is called 'x'", SOUND(""),
               PLAYING "call s.playBackground('x'); log s.background", "theme");
}

TEST(voices_pass_to_the_newcomer_under_move_and_end_with_their_owner) {
    STORY(SOUND("`duplicates`: `move`, `carry`: []"),
          PLAYING "reload; log s.voices, S.Instance.background, S.Instance.position > 1.5; set s = "
                  "S.Instance; dispose S; step; log s.background",
          "0 theme true | null");
}
