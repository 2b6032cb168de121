#include "check/watch.h"

#include "base/memory.h"
#include "check/arbiter.h"
#include "check/clock.h"
#include "check/review.h"
#include "check/rules.h"
#include "check/wiring.h"
#include "world/values.h"

// Each hears an event before those after it, so the ones that mark come before the ones that judge.
static const Family *const FAMILIES[FAMILY_COUNT] = {
    &family_statics, &family_guards, &family_provenance, &family_persistence, &family_listeners,
    &family_losers,  &family_early,  &family_wiring,     &family_teardown,    &family_duplicates,
    &family_time,    &family_growth, &family_exceptions, &family_comparisons,
};

static void hear(World *world, const Event *event, void *context);

static void listen_for_all(Watch *watch) {
    EventMask mask = 0;
    for (size_t i = 0; i < FAMILY_COUNT; i++) {
        mask |= watch->masks[i];
    }
    if (mask != watch->mask) {
        watch->mask = mask;
        world_relisten(watch->world, hear, watch, mask);
    }
}

static void hear(World *world, const Event *event, void *context) {
    Watch *watch = context;
    bool changed = false;
    if (event->kind == EVENT_SCENE_OPENED || event->kind == EVENT_FRAME_ENDED) {
        facts_tidy(&watch->facts, world);
    }
    for (size_t i = 0; i < FAMILY_COUNT; i++) {
        if (watch->masks[i] & EVENT_BIT(event->kind)) {
            FAMILIES[i]->hear(watch, event);
            EventMask mask = FAMILIES[i]->wants(watch);
            changed |= mask != watch->masks[i];
            watch->masks[i] = mask;
        }
    }
    if (changed) {
        listen_for_all(watch);
    }
}

void watch_rearm(Watch *watch) {
    for (size_t i = 0; i < FAMILY_COUNT; i++) {
        watch->masks[i] = FAMILIES[i]->wants(watch);
    }
    listen_for_all(watch);
}

Watch *watch_create(World *world) {
    Watch *watch = memory_zeroed(1, sizeof *watch);
    watch->world = world;
    watch->project = world->project;
    world_listen(world, 0, hear, watch);
    watch_rearm(watch);
    return watch;
}

void run_free(Run *run) {
    for (uint32_t i = 0; i < run->orders.count; i++) {
        free(run->orders.items[i]);
    }
    vec_free(&run->orders);
    map_free(&run->harms);
    text_free(&run->outcome);
    *run = (Run){0};
}

void watch_destroy(Watch *watch) {
    if (!watch) {
        return;
    }
    world_unlisten(watch->world, hear, watch);
    facts_free(&watch->facts);
    vec_free(&watch->passing.listening);
    vec_free(&watch->passing.journal);
    run_free(&watch->run);
    run_free(&watch->earlier);
    vec_free(&watch->slots.types);
    map_free(&watch->slots.statics);
    vec_free(&watch->sightings);
    findings_free(&watch->findings);
    map_free(&watch->causes);
    arena_free(&watch->words);
    map_free(&watch->visited);
    free(watch);
}

static void remember(Watch *watch, Memory memory, const Fact *facts, uint32_t count) {
    Passing passing = {.listening = watch->passing.listening, .journal = watch->passing.journal};
    passing.listening.count = passing.journal.count = 0;
    watch->passing = passing;
    watch->memory = memory;
    facts_assign(&watch->facts, facts, count);
    watch_rearm(watch);
}

void watch_forget(Watch *watch) {
    run_free(&watch->run);
    remember(watch, (Memory){0}, NULL, 0);
}

void watch_reset(Watch *watch) {
    run_free(&watch->earlier);
    watch_clear_findings(watch);
    watch_forget(watch);
}

void watch_set_clock(Watch *watch, const uint32_t *clock) {
    watch->clock = clock;
}

void watch_set_premise(Watch *watch, const char *premise) {
    watch->premise = premise;
}

uint64_t watch_digest(const Watch *watch) {
    const World *world = watch->world;
    uint64_t digest = 0;
    for (uint32_t i = 0; i < watch->facts.list.count; i++) {
        const Fact *fact = &watch->facts.list.items[i];
        Value thing = fact->kind == FACT_FAULTED || fact->kind == FACT_STRAY
                          ? fact_thing(fact, world)
                          : value_null();
        if (!world_is_null(world, thing)) {
            digest += key_mix(map_key(fact->kind, world_type_of(world, thing)),
                              world_object(world, world_object_of(world, thing))->origin);
        } else if (fact->kind == FACT_LOST_TYPE || fact->kind == FACT_BLAMED) {
            digest += key_mix(fact->kind, fact->key);
        }
    }
    return digest;
}

void watch_settle(Watch *watch) {
    wiring_judge_click(watch);
    if (watch->memory.frozen_scene) {
        clock_judge_waits(watch);
    }
}

const Findings *watch_findings(Watch *watch) {
    watch_settle(watch);
    watch->reviewed = review_findings(watch->project, &watch->findings, watch->reviewed);
    map_clear(&watch->causes);
    for (uint32_t i = 0; i < watch->findings.count; i++) {
        const Finding *finding = &watch->findings.items[i];
        // One that was expected may come up again, and then counts again.
        map_set(&watch->causes, finding->cause, finding->accepted ? 0 : i + 1);
    }
    return &watch->findings;
}

bool watch_accept(Watch *watch, RuleId rule) {
    watch_findings(watch);
    bool any = false;
    for (uint32_t i = 0; i < watch->findings.count; i++) {
        Finding *finding = &watch->findings.items[i];
        if (finding->rule == rule) {
            any = finding->accepted = true;
            map_set(&watch->causes, finding->cause, 0);
        }
    }
    return any;
}

void watch_weigh_assumption(Watch *watch, const Watch *flipped, Assumption assumption) {
    for (uint32_t i = 0; i < watch->findings.count; i++) {
        Finding *finding = &watch->findings.items[i];
        bool seen = false;
        for (uint32_t k = 0; k < flipped->findings.count; k++) {
            const Finding *other = &flipped->findings.items[k];
            seen |= other->cause == finding->cause || other->harm == finding->harm;
        }
        if (!seen && finding->severity == SEVERITY_ERROR) {
            finding_rest_on_assumption(finding, assumption);
            watch->reviewed = 0;
        }
    }
}

void watch_clear_findings(Watch *watch) {
    if (watch->causes.used > 0) {
        map_clear(&watch->causes);
    }
    findings_free(&watch->findings);
    watch->sightings.count = watch->reviewed = 0;
}

struct WatchSnapshot {
    Memory memory;
    uint32_t count;
    Fact facts[];
};

WatchSnapshot *watch_snapshot(const Watch *watch) {
    const Facts *facts = &watch->facts;
    WatchSnapshot *snapshot = memory_alloc(sizeof *snapshot + facts->list.count * sizeof(Fact));
    snapshot->memory = watch->memory;
    snapshot->count = facts->list.count;
    if (snapshot->count > 0) {
        memcpy(snapshot->facts, facts->list.items, snapshot->count * sizeof(Fact));
    }
    return snapshot;
}

size_t watch_snapshot_size(const WatchSnapshot *snapshot) {
    return sizeof *snapshot + snapshot->count * sizeof(Fact);
}

void watch_restore(Watch *watch, const WatchSnapshot *snapshot) {
    remember(watch, snapshot->memory, snapshot->facts, snapshot->count);
}
