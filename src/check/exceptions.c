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

static bool is_in(const Watch *watch, Site site, const char *extension) {
    const SourceFile *file = sources_file(&watch->project->sources, site);
    return file && span_ends_with(span_of(file->path), extension);
}

static bool is_authored(const Watch *watch, Site site) {
    return is_in(watch, site, ".unity") || is_in(watch, site, ".prefab") ||
           is_in(watch, site, ".asset");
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
    } else if (exception->kind == EXCEPTION_NULL_REFERENCE &&
               (is_in(watch, exception->culprit.site, ".cs") ||
                is_authored(watch, exception->culprit.site))) {
        harm.cause = exception->culprit.site;
    }
    return harm;
}

static void explain(Watch *watch, Finding *finding, const Frame *frame, RuleId rule, Fault fault) {
    World *world = watch->world;
    if (rule == RULE_DEAD_LISTENER) {
        listeners_explain(watch, finding, &watch->passing.thrown_under);
        finding_say(finding, "throws %s", world_exception_name(world));
    } else {
        say_exception(watch, finding, frame ? words_method(watch, frame->method) : "a callback");
        provenance_explain(watch, finding, fault);
    }
    if (rule == RULE_ORDER_DEPENDENCE) {
        comparisons_explain_order(watch, finding);
    }
    if (rule != RULE_RUNAWAY) {
        finding_set(&finding->logged, "%s: %s", world_exception_name(world),
                    text_string(&world->exception.message));
    }
    add_chain(watch, finding);
}

// Lays the harm at the door of the earlier fault.
static Harm traced_harm(Watch *watch, Harm harm, Fault fault) {
    Value culprit = watch->world->exception.culprit;
    harm.rule = fault.rule;
    if (fault.rule == RULE_DEAD_LISTENER) {
        return listeners_harm(watch, &watch->passing.thrown_under, harm);
    }
    harm.type = fault.type;
    harm.member = 0;
    harm.cause = 0;
    harm.about = value_is_engine(culprit) ? culprit : value_null();
    harm.severity =
        fault.rule == RULE_LOST_PERSISTENT ? persistence_severity(fault) : harm.severity;
    return harm;
}

static void judge(Watch *watch) {
    World *world = watch->world;
    bool runaway = world->exception.kind == EXCEPTION_RUNAWAY;
    // Where a runaway meets the limit is an accident; the callback that it began in is not.
    const Frame *frame = (runaway ? callback_frame : user_frame)(world, &world->exception.chain);
    Harm harm = plain_harm(watch, frame);
    Fault fault = runaway ? (Fault){.rule = harm.rule} : provenance_of_exception(watch, harm.rule);
    Standing standing = doubts_weigh(watch);
    // A script's author wants to hear of a doubtful exception; the explorer reports sound ones.
    if (standing == STANDING_FOLLOWS
            ? fault.rule == RULE_UNHANDLED_EXCEPTION
            : standing == STANDING_GUESSED && watch->probes_guesses && fault.rule == harm.rule) {
        return;
    }
    Text premise = {0};
    if (fault.rule != harm.rule) {
        harm = traced_harm(watch, harm, fault);
    } else {
        harm.severity =
            doubts_premise(watch, standing, &premise) ? SEVERITY_WARNING : harm.severity;
        harm.rule = !runaway && comparisons_blame_order(watch, harm.harm) ? RULE_ORDER_DEPENDENCE
                                                                          : harm.rule;
    }
    Finding *finding = arbiter_raise(watch, harm);
    if (finding) {
        explain(watch, finding, frame, harm.rule, fault);
    }
    if (finding && premise.length > 0) {
        finding_set(&finding->guess, "%s", text_string(&premise));
    }
    text_free(&premise);
}

static void hear(Watch *watch, const Event *event) {
    if (event->kind == EVENT_EXCEPTION) {
        judge(watch);
    } else {
        doubts_hear(watch, event);
    }
}

static EventMask wants(const Watch *watch) {
    return EVENT_BIT(EVENT_EXCEPTION) | EVENT_BIT(EVENT_GUESS) | EVENT_BIT(EVENT_UNMODELLED) |
           (watch->facts.counts[FACT_FAULTED] > 0 ? EVENT_BIT(EVENT_READ) : 0);
}

const Family family_exceptions = {wants, hear};
