#include "check/listeners.h"

#include "check/queries.h"
#include "world/values.h"

// FACT_SUBSCRIPTION: a: the epoch of the latest subscription; b: how many there were in it;
// c: the raise that last called the handler; d: how often it did.

Harm listeners_harm(const Watch *watch, const Listening *dead, Harm harm) {
    harm.rule = RULE_DEAD_LISTENER;
    harm.about = dead->dead_owner;
    harm.type = world_type_of(watch->world, dead->dead_owner);
    harm.member = project_method(watch->project, dead->handler)->name;
    harm.cause = 0;
    return harm;
}

static const char *words_event(Watch *watch, Value source) {
    return member_at(watch->world, source).name ? words_address(watch, source) : "an event";
}

void listeners_explain(Watch *watch, Finding *finding, const Listening *dead) {
    finding_say(finding, "%s calls %s on the destroyed `%s`, and it ",
                words_event(watch, dead->source), words_method(watch, dead->handler),
                words_path(watch, dead->dead_owner));
    finding_note(finding, dead->subscribed, "%s subscribed, and never unsubscribed",
                 words_thing(watch, dead->dead_owner));
    finding_note_fate(watch, finding, dead->dead_owner);
}

static const Listening *dead_listener(const Watch *watch) {
    const Passing *passing = &watch->passing;
    const Listening *top = passing->listening.count > 0 ? &vec_last(&passing->listening) : NULL;
    return top && top->dead_owner.id ? top : NULL;
}

static uint64_t subscription_key(const World *world, const Event *event, Value owner, Site site) {
    uint64_t who = value_is_engine(owner) ? generation_of(world, owner) : map_key(1, owner.id);
    return key_mix(key_mix(key_mix(event->source.type, (uint64_t)event->source.integer), who),
                   map_key(event->detail, site));
}

static void hear_subscribed(Watch *watch, const Event *event) {
    const World *world = watch->world;
    Value owner = owner_of(world, event->other);
    // What was born in this epoch has no subscription left from an earlier one.
    if (generation_of(world, owner) > watch->memory.epoch_generation) {
        return;
    }
    Fact *fact = fact_use(&watch->facts, FACT_SUBSCRIPTION,
                          subscription_key(world, event, owner, event->site));
    bool shorter = !value_is_engine(owner) && event->source.type == ADDRESS_COMPONENT;
    fact_tie(fact, world, shorter ? value_component(event->source.id) : owner);
    fact->b = fact->a == watch->memory.epoch ? fact->b + 1 : 1;
    fact->a = watch->memory.epoch;
}

static void count_call(Watch *watch, const Event *event, Value owner, uint32_t raise) {
    Fact *fact = fact_find(&watch->facts, FACT_SUBSCRIPTION,
                           subscription_key(watch->world, event, owner, event->other.site));
    if (!fact) {
        return;
    }
    fact->d = fact->c == raise ? fact->d + 1 : 1;
    fact->c = raise;
    const Method *handler = project_method(watch->project, event->detail);
    Harm harm = {RULE_REPEATED_LISTENER, SEVERITY_ERROR, event->other.site,         owner,
                 handler->owner,         handler->name,  .cause = event->other.site};
    Finding *finding = fact->d > fact->b ? arbiter_raise(watch, harm) : NULL;
    if (finding) {
        finding_say(finding,
                    "one raise of %s calls %s more than once: it subscribes again on each "
                    "visit, and the old subscription stays",
                    words_event(watch, event->source), words_method(watch, event->detail));
        finding_note(finding, event->site, "the event is raised here");
    }
}

static void hear_listener(Watch *watch, const Event *event) {
    Passing *passing = &watch->passing;
    Listening call = passing->listening.count > 0 ? vec_last(&passing->listening) : (Listening){0};
    Value owner = owner_of(watch->world, event->other);
    if (is_destroyed(watch->world, owner)) {
        call = (Listening){call.raise, event->source, owner, event->detail, event->other.site};
    } else {
        count_call(watch, event, owner, call.raise);
    }
    vec_push(&passing->listening, call);
}

// What the dead listener does, if it is a harm; else NULL.
static const char *effect_of(Watch *watch, const Event *event, Value writer) {
    const World *world = watch->world;
    switch (event->kind) {
    case EVENT_SCENE_ASKED: return "loads or unloads a scene";
    case EVENT_CREATED: return "creates an object";
    case EVENT_DOOMED: return "destroys an object";
    case EVENT_TIME_SCALE: return "sets timeScale";
    case EVENT_WRITE: break;
    default: return "changes an object of the present scene";
    }
    // To unsubscribe, late as it is, does no harm.
    Value before = value_at(world, event->source);
    bool changes = !value_same(before, event->other) && listeners_in(world, before) == 0;
    return changes && is_shared(watch, event->source, writer) ? "writes" : NULL;
}

static void hear_effect(Watch *watch, const Event *event) {
    Listening dead = *dead_listener(watch);
    // In a teardown, publisher and listener are on their way out together.
    const char *effect = watch->world->teardowns ? NULL : effect_of(watch, event, dead.dead_owner);
    Harm harm =
        listeners_harm(watch, &dead, (Harm){.severity = SEVERITY_ERROR, .site = event->site});
    Finding *finding = effect ? arbiter_raise(watch, harm) : NULL;
    if (finding) {
        listeners_explain(watch, finding, &dead);
        finding_say(finding, "%s", effect);
        if (event->kind == EVENT_WRITE) {
            finding_say(finding, " %s", words_address(watch, event->source));
        }
    }
}

static void hear(Watch *watch, const Event *event) {
    Passing *passing = &watch->passing;
    const Listening *dead = dead_listener(watch);
    Listening raise = dead ? *dead : (Listening){0};
    switch (event->kind) {
    case EVENT_SCENE_ASKED:
    case EVENT_FLOW:
    case EVENT_PLAY:
        watch->memory.epoch++;
        watch->memory.epoch_generation = watch->world->generations;
        if (dead && event->kind == EVENT_SCENE_ASKED) {
            hear_effect(watch, event);
        }
        break;
    case EVENT_SUBSCRIBED: hear_subscribed(watch, event); break;
    case EVENT_RAISED:
        raise.raise = ++watch->memory.raises;
        vec_push(&passing->listening, raise);
        break;
    case EVENT_LISTENER: hear_listener(watch, event); break;
    case EVENT_LISTENER_ENDED:
    case EVENT_RAISE_ENDED: passing->listening.count -= passing->listening.count > 0; break;
    case EVENT_THROWN: passing->thrown_under = raise; break;
    default: hear_effect(watch, event); break;
    }
}

static EventMask wants(const Watch *watch) {
    EventMask effects = EVENT_BIT(EVENT_WRITE) | EVENT_BIT(EVENT_CREATED) |
                        EVENT_BIT(EVENT_DOOMED) | EVENT_BIT(EVENT_TIME_SCALE) |
                        EVENT_BIT(EVENT_ACTIVATED) | EVENT_BIT(EVENT_ENABLED) |
                        EVENT_BIT(EVENT_MOVED);
    return EVENT_BIT(EVENT_SCENE_ASKED) | EVENT_BIT(EVENT_FLOW) | EVENT_BIT(EVENT_PLAY) |
           EVENT_BIT(EVENT_SUBSCRIBED) | EVENT_BIT(EVENT_RAISED) | EVENT_BIT(EVENT_RAISE_ENDED) |
           EVENT_BIT(EVENT_LISTENER) | EVENT_BIT(EVENT_LISTENER_ENDED) | EVENT_BIT(EVENT_THROWN) |
           (dead_listener(watch) ? effects : 0);
}

const Family family_listeners = {wants, hear};
