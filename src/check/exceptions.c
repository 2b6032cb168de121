// Names an exception that nothing caught, by where its culprit came from.
#include "check/arbiter.h"
#include "check/comparisons.h"
#include "check/doubts.h"
#include "check/listeners.h"
#include "check/persistence.h"
#include "check/provenance.h"
#include "check/queries.h"
#include "world/heap.h"
#include "world/values.h"

enum {
    CHAIN_SHOWN = 12
};

static bool is_repeating(const FindingNotes *chain) {
    return chain->count > 1 && vec_last(chain).site == chain->items[0].site;
}

static void add_chain(Watch *watch, Finding *finding) {
    const World *world = watch->world;
    const Frames *chain = &world->exception.chain;
    for (uint32_t i = chain->count; i-- > 0;) {
        const Frame *frame = &chain->items[i];
        const Method *method = project_method(watch->project, frame->method);
        if (method->flags & METHOD_INTERNAL || (watch->probes_guesses && !method->owner)) {
            continue;
        }
        FindingNote call = {world_frame_site(world, frame), NULL};
        if (finding->chain.count == CHAIN_SHOWN ||
            (i > CHAIN_SHOWN && is_repeating(&finding->chain))) {
            call.site = 0;
            finding_set(&call.text, "... and %u more", i + 1);
            i = 0;
        } else {
            finding_set(&call.text, "%s", words_method(watch, frame->method));
        }
        vec_push(&finding->chain, call);
    }
}

static bool is_authored(const Watch *watch, Site site) {
    const SourceFile *file = sources_file(&watch->project->sources, site);
    Span path = span_of(file ? file->path : "");
    return span_ends_with(path, ".unity") || span_ends_with(path, ".prefab") ||
           span_ends_with(path, ".asset");
}

static void say_exception(Watch *watch, Finding *finding, const char *where) {
    Exception *exception = &watch->world->exception;
    if (exception->kind == EXCEPTION_RUNAWAY) {
        finding_say(finding, "%s never ends: %s", where, text_string(&exception->message));
    } else if (exception->kind != EXCEPTION_MISSING_REFERENCE ||
               !is_destroyed(watch->world, exception->culprit)) {
        finding_say(finding, "%s throws %s", where, world_exception_name(watch->world));
        if (exception->kind != EXCEPTION_NULL_REFERENCE) {
            finding_say(finding, ": %s", text_string(&exception->message));
        } else if (exception->culprit.site) {
            finding_note(finding, exception->culprit.site, "%s",
                         is_authored(watch, exception->culprit.site)
                             ? "the field is not assigned in the Inspector"
                             : "the null was stored here");
        }
    } else {
        finding_say(finding, "%s uses %s, which is destroyed", where,
                    words_thing(watch, exception->culprit));
        if (exception->culprit.site) {
            finding_note(finding, exception->culprit.site, "the reference was stored here");
        }
        finding_note_fate(watch, finding, exception->culprit);
    }
}

static Harm plain_harm(const Watch *watch, const Frame *frame) {
    const World *world = watch->world;
    const Exception *exception = &world->exception;
    const Method *method = frame ? project_method(watch->project, frame->method) : NULL;
    Harm harm = {.rule = RULE_UNHANDLED_EXCEPTION,
                 .severity = SEVERITY_ERROR,
                 .site = exception->site,
                 .about = frame ? owner_of(world, frame->self) : value_null(),
                 .type = method ? method->owner : 0,
                 .member = method ? method->name : 0,
                 .cause = exception->site,
                 .harm = key_mix(exception->site, exception->kind)};
    if (exception->kind == EXCEPTION_RUNAWAY) {
        harm.rule = RULE_RUNAWAY;
        harm.cause = harm.harm = method ? method->id : 0;
    } else if (exception->kind == EXCEPTION_MISSING_REFERENCE) {
        harm.rule = RULE_STALE_REFERENCE;
        harm.cause = exception->culprit.site ? exception->culprit.site : exception->site;
    }
    return harm;
}

static void judge(Watch *watch) {
    World *world = watch->world;
    // Where a runaway meets the limit is an accident; the callback that it began in is not.
    const Frame *frame = (world->exception.kind == EXCEPTION_RUNAWAY ? callback_frame : user_frame)(
        world, &world->exception.chain);
    Harm harm = plain_harm(watch, frame);
    RuleId plain = harm.rule;
    Fault fault = plain == RULE_RUNAWAY ? (Fault){.rule = plain} : provenance_of_exception(watch, plain);
    harm.rule = fault.rule;
    Standing standing = doubts_weigh(watch);
    bool unexplained = harm.rule == RULE_UNHANDLED_EXCEPTION;
    // A script's author wants to hear of any exception; the explorer reports only sound ones.
    if (standing == STANDING_FOLLOWS ? unexplained
                                     : standing == STANDING_GUESSED && watch->probes_guesses &&
                                           (unexplained || plain == RULE_RUNAWAY)) {
        return;
    }
    bool premised = watch->premise && harm.rule == plain;
    harm.severity = premised ? SEVERITY_WARNING : harm.severity;
    if (harm.rule == RULE_DEAD_LISTENER) {
        harm = listeners_harm(watch, &watch->passing.thrown_under, harm);
    } else if (harm.rule != plain) {
        harm.type = fault.type;
        harm.member = 0;
        harm.cause = 0;
        harm.about =
            value_is_engine(world->exception.culprit) ? world->exception.culprit : value_null();
        harm.severity =
            harm.rule == RULE_LOST_PERSISTENT ? persistence_severity(fault) : harm.severity;
    } else if (plain != RULE_RUNAWAY && comparisons_blame_order(watch, harm.harm)) {
        harm.rule = RULE_ORDER_DEPENDENCE;
    }
    Finding *finding = arbiter_raise(watch, harm);
    if (!finding) {
        return;
    }
    if (harm.rule == RULE_DEAD_LISTENER) {
        listeners_explain(watch, finding, &watch->passing.thrown_under);
        finding_say(finding, "throws %s", world_exception_name(world));
    } else {
        say_exception(watch, finding, frame ? words_method(watch, frame->method) : "a callback");
        provenance_explain(watch, finding, fault);
    }
    if (premised) {
        finding_set(&finding->guess, "%s", watch->premise);
    }
    if (harm.rule == RULE_ORDER_DEPENDENCE) {
        comparisons_explain_order(watch, finding);
    }
    if (plain != RULE_RUNAWAY) {
        finding_set(&finding->logged, "%s: %s", world_exception_name(world),
                    text_string(&world->exception.message));
    }
    add_chain(watch, finding);
}

static void hear(Watch *watch, const Event *event) {
    if (event->kind == EVENT_EXCEPTION) {
        judge(watch);
    } else {
        doubts_hear(watch, event);
    }
}

static EventMask wants(const Watch *watch) {
    return EVENT_BIT(EVENT_EXCEPTION) | EVENT_BIT(EVENT_GUESS) |
           (watch->facts.counts[FACT_FAULTED] > 0 ? EVENT_BIT(EVENT_READ) : 0);
}

const Family family_exceptions = {wants, hear};
