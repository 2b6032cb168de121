// The event stream as a story that a person can read.
#pragma once

#include "world/world.h"

// The events that trace_sentence can put into words.
EventMask trace_events(void);
// Appends one line, with no line end, that says what happened. Call it from a listener, while the
// world is as the event left it. False, with nothing added, if the event is not worth a line.
bool trace_sentence(const World *world, const Event *event, Text *sentence);

// A callback, a raise or a task's step that is under way.
typedef struct TraceScope {
    Event event;
    bool routine; // it runs every frame, or lies in one that does
} TraceScope;

// Lays the sentences out by command and frame, each under the callback that caused it. What runs
// every frame is left out unless it changes something. Set the first group, and zero the rest.
typedef struct Trace {
    void (*write)(void *context, Span line); // with its line end; harmless on a terminal
    void *context;
    bool color;
    bool places; // say where in the project's code each thing happened
    // For a reader other than a terminal: gets each sentence in place of `write`, with no headings.
    void (*note)(void *context, const Event *event, uint32_t depth, Span sentence);
    // If set, an event for which it gives false is not put into words.
    bool (*wants)(void *context, const Event *event);

    Span command; // not yet written
    Site command_site;
    int64_t frame; // the last that got a heading, plus one
    bool under_frame;
    Place place; // the last that was shown
    VEC(TraceScope) scopes;
    uint32_t scopes_written;
    Text happening, sentence, line;
} Trace;

// The trace must not move while the world has it.
void trace_attach(Trace *trace, World *world);
void trace_detach(Trace *trace, World *world);
// A script's command begins. It is written if anything comes of it; the text must last until then.
void trace_command(Trace *trace, Span text, Site site);
// Writes the command, the frame and the callbacks that are under way, unless it has: for output
// that is about to be mixed into the trace.
void trace_write_context(Trace *trace, const World *world);
void trace_free(Trace *trace);
