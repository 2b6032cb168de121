#include "json/opening.h"

#include "kits/kits.h"
#include "runner/open.h"
#include "world/player.h"

static const char mark[] = "»";

Project *open_text(const char *text) {
    Text json = {0};
    for (; *text; text++) {
        if (span_starts_with((Span){text, text[1] ? 2 : 1}, mark)) {
            text++;
        } else if (*text == '`') {
            text_add_char(&json, '\'');
        } else {
            text_add_char(&json, (char)(*text == '\'' ? '"' : *text));
        }
    }
    Project *project = project_open(&(OpenOptions){.text = text_span(&json)});
    if (project->diagnostics.errors == 0) {
        project_require_all(project);
    }
    text_free(&json);
    return project;
}

Project *open_good(const char *text) {
    Project *project = open_text(text);
    if (project->diagnostics.list.count) {
        ck_abort_msg("%s, in %.500s", project->diagnostics.list.items[0].message, text);
    }
    return project;
}

World *play_text(const char *text) {
    World *world = world_create(open_good(text));
    kits_play(world);
    world_step(world);
    return world;
}

void close_world(World *world) {
    Project *project = world->project;
    world_destroy(world);
    project_destroy(project);
}

void assert_complaint(Severity severity, const char *text, const char *words) {
    Project *project = open_text(text);
    const Diagnostics *said = &project->diagnostics;
    ck_assert_msg(said->list.count == 1, "%u complaints (%s) about %.500s", said->list.count,
                  said->list.count ? vec_last(&said->list).message : "", text);
    const Diagnostic *only = said->list.items;
    ck_assert_msg(strstr(only->message, words) || (only->hint && strstr(only->hint, words)),
                  "'%s' (%s) lacks '%s'", only->message, only->hint ? only->hint : "", words);
    ck_assert_int_eq(only->severity, severity);
    long offset = (long)only->site - (long)project->sources.files.items[0].start;
    ck_assert_msg(offset == strstr(text, mark) - text, "'%s' is at byte %ld of %.500s",
                  only->message, offset, text);
    project_destroy(project);
}
