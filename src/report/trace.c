#include "report/trace.h"

#include "base/files.h"
#include "kits/singleton.h"
#include "report/style.h"
#include "vm/operations_arguments.h"

enum {
    DEEPEST_INDENT = 20
};

static const EventMask closing_events =
    EVENT_BIT(EVENT_CALLBACK_ENDED) | EVENT_BIT(EVENT_LISTENER_ENDED) |
    EVENT_BIT(EVENT_RAISE_ENDED) | EVENT_BIT(EVENT_TASK_ENDED) | EVENT_BIT(EVENT_TEARDOWN_ENDED);

static bool opens_scope(const Event *event) {
    return (event->kind == EVENT_CALLBACK && event->other.kind == VALUE_METHOD) ||
           event->kind == EVENT_RAISED || event->kind == EVENT_LISTENER ||
           event->kind == EVENT_TASK || event->kind == EVENT_TEARDOWN;
}

static bool is_routine(const Event *event) {
    return event->kind == EVENT_TASK ||
           (event->kind == EVENT_CALLBACK && event->detail >= MESSAGE_FIXED_UPDATE &&
            event->detail <= MESSAGE_LATE_UPDATE);
}

// Whether it is worth a line only where it does not come up every frame.
static bool is_minor(const Event *event) {
    return event->kind == EVENT_SEARCH || event->kind == EVENT_GUESS ||
           (event->kind == EVENT_SINGLETON && event->detail == SINGLETON_WITHHELD);
}

static bool repeats_command(const World *world, const Event *event) {
    return event->kind == EVENT_SCENE_ASKED && operation_at_top_level(world);
}

static Style style_of(const Event *event) {
    switch (event->kind) {
    case EVENT_EXCEPTION: return STYLE_ERROR;
    case EVENT_WARNING:
    case EVENT_LEFTOVER:
    case EVENT_CALL_DROPPED: return STYLE_WARNING;
    case EVENT_SINGLETON: return STYLE_TYPE;
    case EVENT_SCENE_OPENED: return STYLE_NOTE;
    default: return STYLE_PLAIN;
    }
}

static void begin_line(Trace *trace, uint32_t depth) {
    trace->line.length = 0;
    for (uint32_t i = 0; i < depth && i < DEEPEST_INDENT; i++) {
        text_add(&trace->line, "  ");
    }
}

static void end_line(Trace *trace) {
    text_add_char(&trace->line, '\n');
    trace->write(trace->context, text_span(&trace->line));
}

static void write_heading(Trace *trace, uint32_t depth, Style style) {
    begin_line(trace, depth);
    style_add(&trace->line, trace->color, style, text_span(&trace->sentence));
    end_line(trace);
}

static void write_headings(Trace *trace, const World *world) {
    if (trace->command.length > 0) {
        trace->sentence.length = 0;
        text_format(&trace->sentence, "> %.*s", SPAN_ARGS(trace->command));
        write_heading(trace, 0, STYLE_STRONG);
        trace->command.length = 0;
        trace->under_frame = false;
        trace->place = (Place){0};
    }
    trace->under_frame &= world->in_frame;
    if (world->in_frame && trace->frame != world->state.now.frame + 1) {
        trace->frame = world->state.now.frame + 1;
        trace->sentence.length = 0;
        text_add(&trace->sentence, "frame ");
        text_add_integer(&trace->sentence, world->state.now.frame);
        write_heading(trace, 1, STYLE_FAINT);
        trace->under_frame = true;
    }
}

static void add_place(Trace *trace, const World *world, const Event *event) {
    Sources *sources = &world->project->sources;
    Site site = event->site;
    if (event->kind == EVENT_CALLBACK) {
        const Method *method =
            opens_scope(event) ? project_method(world->project, event->other.id) : NULL;
        site = method && !(method->flags & METHOD_INTERNAL) ? method->site : 0;
    }
    if (site == 0 || sources_file(sources, site) == sources_file(sources, trace->command_site)) {
        return;
    }
    Place place = sources_place(sources, site);
    if (event->kind != EVENT_CALLBACK && place.path == trace->place.path &&
        place.line == trace->place.line) {
        return;
    }
    trace->place = place;
    trace->sentence.length = 0;
    text_format(&trace->sentence, "  (%.*s:%u)", SPAN_ARGS(file_path_name(span_of(place.path))),
                place.line);
    style_add(&trace->line, trace->color, STYLE_FAINT, text_span(&trace->sentence));
}

static void write_sentence(Trace *trace, const World *world, const Event *event, uint32_t depth,
                           Span sentence) {
    if (trace->note) {
        trace->note(trace->context, event, depth, sentence);
        return;
    }
    begin_line(trace, depth + (trace->under_frame ? 2 : 1));
    style_add(&trace->line, trace->color, style_of(event), sentence);
    if (trace->places) {
        add_place(trace, world, event);
    }
    end_line(trace);
}

void trace_write_context(Trace *trace, const World *world) {
    if (!trace->note) {
        write_headings(trace, world);
    }
    for (; trace->scopes_written < trace->scopes.count; trace->scopes_written++) {
        const Event *event = &trace->scopes.items[trace->scopes_written].event;
        trace->sentence.length = 0;
        if (trace_sentence(world, event, &trace->sentence)) {
            write_sentence(trace, world, event, trace->scopes_written, text_span(&trace->sentence));
        }
    }
}

static bool is_wanted(const Trace *trace, const Event *event) {
    return !trace->wants || trace->wants(trace->context, event);
}

static void write_event(Trace *trace, const World *world, const Event *event) {
    trace->happening.length = 0;
    if (is_wanted(trace, event) && trace_sentence(world, event, &trace->happening)) {
        trace_write_context(trace, world);
        write_sentence(trace, world, event, trace->scopes.count, text_span(&trace->happening));
    }
}

// Whether a scope is written even if nothing happens in it.
static bool is_news(const World *world, const Event *event) {
    switch (event->kind) {
    case EVENT_TEARDOWN: return false;
    case EVENT_RAISED: return event->detail > 0;
    case EVENT_CALLBACK:
        return event->detail == MESSAGE_AWAKE || event->detail == MESSAGE_ON_DESTROY ||
               !(project_method(world->project, event->other.id)->flags & METHOD_INTERNAL);
    default: return true;
    }
}

static void hear(World *world, const Event *event, void *context) {
    Trace *trace = context;
    bool routine = trace->scopes.count > 0 && vec_last(&trace->scopes).routine;
    if (closing_events & EVENT_BIT(event->kind)) {
        trace->scopes.count -= trace->scopes.count > 0;
        trace->scopes_written -= trace->scopes_written > trace->scopes.count;
    } else if (opens_scope(event)) {
        routine |= is_routine(event);
        vec_push(&trace->scopes, (TraceScope){*event, routine});
        bool recurs = routine && (is_routine(event) || event->kind != EVENT_CALLBACK);
        if (!recurs && is_news(world, event) && is_wanted(trace, event)) {
            trace_write_context(trace, world);
        }
    } else if (!(routine && is_minor(event)) && !repeats_command(world, event)) {
        trace->frame = event->kind == EVENT_PLAY ? 0 : trace->frame;
        write_event(trace, world, event);
    }
}

void trace_attach(Trace *trace, World *world) {
    trace->frame = 0;
    trace_command(trace, span_of(""), 0);
    world_listen(world, trace_events() | closing_events, hear, trace);
}

void trace_detach(Trace *trace, World *world) {
    world_unlisten(world, hear, trace);
}

void trace_command(Trace *trace, Span text, Site site) {
    trace->command = text;
    trace->command_site = site;
    trace->scopes.count = trace->scopes_written = 0;
}

void trace_free(Trace *trace) {
    vec_free(&trace->scopes);
    text_free(&trace->happening);
    text_free(&trace->sentence);
    text_free(&trace->line);
}
