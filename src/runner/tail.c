#include "runner/tail.h"

enum {
    TAIL_LINES = 20
};

// The last lines, in a ring.
typedef struct Tail {
    Text lines[TAIL_LINES];
    uint64_t count;
} Tail;

static void keep(void *context, Span text) {
    Tail *tail = context;
    for (size_t start = 0, i = 0; i < text.length; i++) {
        if (text.bytes[i] == '\n') {
            Text *line = &tail->lines[tail->count++ % TAIL_LINES];
            line->length = 0;
            text_add_span(line, (Span){text.bytes + start, i + 1 - start});
            start = i + 1;
        }
    }
}

void trace_tail(const Session *like, const Script *script, const ScriptTest *test, Text *out) {
    Tail tail = {0};
    SessionOptions options = {.order = like->options.order,
                              .seed = like->options.seed,
                              .trace = true,
                              .terminal = true,
                              .rewrites = like->options.rewrites,
                              .print = keep,
                              .context = &tail};
    Session *session = session_create(like->world->project, options);
    session_run(session, script, test);
    session_destroy(session);
    uint64_t first = tail.count > TAIL_LINES ? tail.count - TAIL_LINES : 0;
    text_add(out, first > 0 ? "  ...\n" : "");
    for (uint64_t i = first; i < tail.count; i++) {
        Text *line = &tail.lines[i % TAIL_LINES];
        text_add(out, "  ");
        text_add_span(out, text_span(line));
        text_free(line);
    }
}
