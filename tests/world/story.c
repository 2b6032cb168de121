#include "world/story.h"

static void add_replacing(Text *text, const char *from, const char *part, const char *by) {
    for (const char *found; (found = strstr(from, part)); from = found + strlen(part)) {
        text_format(text, "%.*s%s", (int)(found - from), from, found[strlen(part)] ? by : "");
    }
    text_add(text, from);
}

const char *story_log(const char *project, const char *script, SessionOptions options,
                      const char **errors) {
    static Text text;
    text.length = 0;
    add_replacing(&text, script, "; ", "\n");
    Outcome outcome = play_with(project, text_span(&text), options);
    ck_assert_msg(outcome.verdict == VERDICT_PASSED ||
                      (errors && outcome.verdict == VERDICT_FAILED),
                  "%s", outcome.errors);
    if (errors) {
        *errors = outcome.errors;
    }
    const char *shown = outcome.output;
    for (const char *line = shown; *line; line = strchr(line, '\n') + 1) {
        shown = strncmp(line, "-\n", 2) == 0 ? line + 2 : shown;
    }
    text.length = 0;
    add_replacing(&text, shown, "\n", " | ");
    return text_string(&text);
}
