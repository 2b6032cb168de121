#include "api/fixture.h"

#include <stdio.h>

typedef struct Story {
    char text[1000];
} Story;

static void add_to(Story *story, const char *words) {
    size_t length = strlen(story->text);
    snprintf(story->text + length, sizeof story->text - length, "%s;", words);
}

static void note_name(ow_world *world, const ow_event *event, void *user) {
    (void)world;
    add_to(user, event->name);
}

TEST(a_listener_hears_the_kinds_that_it_asked_for) {
    ow_world *world = play_actor((ow_type_desc){0});
    Story story = {0};
    ow_listen(world, OW_EVENT_CALLBACK | OW_EVENT_SCENE_LOADED, note_name, &story);
    ow_reload(world);
    ow_listen(world, OW_EVENT_LOG | OW_EVENT_CREATED, note_name, &story);
    ow_run(world, "reload\nlog 'n', 1\ndump\ncreate 'New'");
    ow_listen(world, 0, note_name, &story);
    ow_run(world, "log 'unheard'");
    ck_assert_str_eq(story.text, "OnDestroy;Awake;Main;n 1;Main (active)\n└─ Actor  Actor;New;");
    finish(world);
}

static void note_victim(ow_world *world, const ow_event *event, void *user) {
    add_to(user, ow_path(world, event->object));
    add_to(user, ow_get(world, ow_get_component(world, event->object, "Actor"), "motto").string);
    add_to(user, strstr(event->sentence, "Actor") ? "worded" : event->sentence);
    add_to(user, ow_status_name(ow_persist(world, event->object)));
}

TEST(a_listener_can_read_the_world_and_cannot_change_it) {
    ow_world *world = play_actor((ow_type_desc){.fields = {{"motto", ow_string("hello")}}});
    Story story = {0};
    ow_listen(world, OW_EVENT_DESTROYED, note_victim, &story);
    ck_assert_int_eq(ow_destroy_now(world, ow_find(world, "Actor")), OW_OK);
    ck_assert_str_eq(story.text, "Actor;hello;worded;OW_ERROR_REENTRY;");
    expect_error(world, OW_ERROR_REENTRY, "listener");
    finish(world);
}

static void check_event(ow_world *world, const ow_event *event, void *user) {
    *(unsigned *)user |= event->kind;
    ck_assert(event->name && event->sentence && event->frame == ow_frame(world));
    ck_assert(!event->object.index || ow_name(world, event->object));
    ck_assert(!event->instance.index || ow_type_name(world, event->instance));
}

TEST(every_kind_of_event_comes_with_usable_handles) {
    ow_project *project = ow_project_create(NULL);
    ow_declare_sound(project, "theme", 9);
    ow_declare_type(
        project,
        &(ow_type_desc){
            .name = "Music",
            .base = "SoundPlayer",
            .singleton = &(ow_singleton_desc){0},
            .methods = {{.name = "Start",
                         .script = "call self.playBackground('theme')\ncall find('No').name"}}});
    ow_declare_scene(project, "Main",
                     &(ow_object_desc){.path = "Music", .components = {{.type = "Music"}}});
    ow_declare_flow_state(project, &(ow_flow_state_desc){.name = "Only", .scene = "Main"});
    ow_world *world = play(project);
    unsigned heard = 0;
    ow_listen(world, OW_EVENT_ALL, check_event, &heard);
    ow_run(world, "play\nreload\ncreate 'A/B'\npersist 'A/B'\nlog 1");
    ck_assert_uint_eq(heard, OW_EVENT_ALL);
    finish(world);
}

TEST(a_finding_has_its_place_and_can_be_expected) {
    ow_world *world = play_actor(
        (ow_type_desc){.methods = {{.name = "Start", .script = "log 1\ncall find('No').name"}}});
    ow_finding finding = ow_finding_at(world, 0);
    ck_assert_str_eq(finding.rule, "unhandled-exception");
    ck_assert_int_eq(finding.severity, OW_SEVERITY_ERROR);
    ck_assert_str_eq(finding.file, "<Actor.Start>");
    ck_assert_uint_eq(finding.line, 2);
    ck_assert_str_eq(finding.scene, "Main");
    ck_assert_str_eq(finding.path, "Actor");
    ow_run(world, "expect finding unhandled-exception");
    ck_assert_int_eq(ow_finding_count(world), 0);
    finish(world);
}
