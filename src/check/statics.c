#include "check/statics.h"

#include "check/arbiter.h"
#include "check/queries.h"
#include "kits/singleton.h"
#include "world/heap.h"
#include "world/values.h"

// In FACT_INHERITED, beside its last read: where the first Play stored it, and a Leftover.
typedef enum Leftover {
    LEFTOVER_VALUE,
    LEFTOVER_DESTROYED, // an object, which Unity's null test sees through
    LEFTOVER_REPLACED,  // a value that was read before this Play overwrote it
} Leftover;

static bool can_go_stale(const Project *project, StaticId id) {
    const Static *variable = &project->statics.items[id];
    const Type *owner = variable->owner ? project_type(project, variable->owner) : NULL;
    if (variable->kind == STATIC_KIT) {
        return owner && owner->singleton && owner->singleton->quitting == id;
    }
    return variable->kind != STATIC_SAVED &&
           (variable->kind == STATIC_EVENT || !owner || !(owner->flags & TYPE_FLAG_LIBRARY));
}

static void note_inherited(Watch *watch) {
    const World *world = watch->world;
    facts_drop_all(&watch->facts, FACT_INHERITED);
    for (StaticId id = 1; id < world->state.statics.count; id++) {
        Value value = world->state.statics.items[id];
        if (can_go_stale(watch->project, id) &&
            !value_same(value, watch->project->statics.items[id].initial)) {
            Fact *fact = fact_use(&watch->facts, FACT_INHERITED, id);
            fact->b = value.site;
            fact->c = is_destroyed(world, value) ? LEFTOVER_DESTROYED : LEFTOVER_VALUE;
        }
    }
}

static Fact *inherited_at(const Watch *watch, Value address) {
    return address.kind == VALUE_ADDRESS && address.type == ADDRESS_STATIC
               ? fact_find(&watch->facts, FACT_INHERITED, address.id)
               : NULL;
}

static void note_late_reset(Watch *watch, const Event *event) {
    uint32_t known = map_get(&watch->causes, key_mix(RULE_STALE_STATIC + 1, event->source.id));
    if (known && !watch->quiet) {
        finding_note(&watch->findings.items[known - 1], event->site,
                     "it is reset, but too late: after it has been read");
    }
}

static void hear_write(Watch *watch, const Event *event) {
    Fact *fact = inherited_at(watch, event->source);
    if (!fact || listeners_in(watch->world, event->other) > 0) {
        return;
    }
    bool reset = value_same(event->other, watch->project->statics.items[fact->key].initial);
    if (fact->a && reset && fact->d == 0) {
        fact->d = event->site;
        note_late_reset(watch, event);
    }
    if (!fact->a || fact->c == LEFTOVER_DESTROYED) {
        fact_drop(&watch->facts, fact);
    } else {
        fact->c = LEFTOVER_REPLACED;
    }
}

static void hear_withheld(Watch *watch, const Event *event) {
    const World *world = watch->world;
    if (event->detail != SINGLETON_WITHHELD || world->state.now.stage != STAGE_PLAYING) {
        return;
    }
    TypeId type = event->source.id;
    StaticId flag = project_type(watch->project, type)->singleton->quitting;
    if (!flag || !fact_find(&watch->facts, FACT_INHERITED, flag)) {
        return;
    }
    Finding *finding = arbiter_raise(watch, (Harm){.rule = RULE_STALE_STATIC,
                                                   .severity = SEVERITY_ERROR,
                                                   .site = event->site,
                                                   .type = type});
    if (finding) {
        finding_say(finding, "%s.Instance gives null, as if the game were quitting",
                    words_type(watch, type));
    }
}

static void hear(Watch *watch, const Event *event) {
    Fact *fact = NULL;
    switch (event->kind) {
    case EVENT_PLAY:
        if (event->detail > 1) {
            note_inherited(watch);
        }
        break;
    case EVENT_SCENE_OPENED:
        if (watch->world->state.now.plays <= 1) {
            fact_use(&watch->facts, FACT_FIRST_VISIT,
                     world_object(watch->world, event->object)->origin);
        }
        break;
    case EVENT_WRITE: hear_write(watch, event); break;
    case EVENT_SINGLETON: hear_withheld(watch, event); break;
    default:
        fact = inherited_at(watch, event->source);
        if (fact && fact->c != LEFTOVER_REPLACED) {
            fact->a = ++watch->memory.reads;
            fact->site = event->site;
        }
        break;
    }
}

static EventMask wants(const Watch *watch) {
    if (!watch->project->no_domain_reload) {
        return 0;
    }
    EventMask accesses = EVENT_BIT(EVENT_READ) | EVENT_BIT(EVENT_WRITE) | EVENT_BIT(EVENT_RAISED) |
                         EVENT_BIT(EVENT_SINGLETON);
    return EVENT_BIT(EVENT_PLAY) | EVENT_BIT(EVENT_SCENE_OPENED) |
           (watch->facts.counts[FACT_INHERITED] > 0 ? accesses : 0);
}

const Family family_statics = {wants, hear};

// The object of an earlier Play that the harm is about, if any.
static Value ghost_of(const Watch *watch) {
    const World *world = watch->world;
    const Passing *passing = &watch->passing;
    Value suspect = world_unwinding(world) ? world->exception.culprit : value_null();
    if (!is_destroyed(world, suspect) && passing->listening.count > 0) {
        suspect = vec_last(&passing->listening).dead_owner;
    }
    bool ghost = is_destroyed(world, suspect) && fate_of(world, suspect).cause == CAUSE_QUIT &&
                 world->state.now.stage == STAGE_PLAYING;
    return ghost ? suspect : value_null();
}

StaticId statics_to_blame(Watch *watch, uint64_t harm) {
    const World *world = watch->world;
    Facts *facts = &watch->facts;
    if (watch->project->no_domain_reload && world->state.now.plays <= 1) {
        fact_use(facts, FACT_FIRST_HARM, harm);
    }
    if (facts->counts[FACT_INHERITED] == 0) {
        return 0;
    }
    Value ghost = ghost_of(watch);
    TemplateId scene = world_object(world, world->state.now.active_scene)->origin;
    if (ghost.kind == VALUE_NULL &&
        (fact_find(facts, FACT_FIRST_HARM, harm) || !fact_find(facts, FACT_FIRST_VISIT, scene))) {
        return 0;
    }
    const Fact *latest = NULL;
    for (uint32_t i = 0; i < facts->list.count; i++) {
        const Fact *fact = &facts->list.items[i];
        if (fact->kind != FACT_INHERITED || !fact->a) {
            continue;
        }
        if (ghost.id && value_same(world_peek_static(world, (StaticId)fact->key), ghost)) {
            return (StaticId)fact->key;
        }
        latest = !latest || fact->a > latest->a ? fact : latest;
    }
    return latest ? (StaticId)latest->key : 0;
}

void statics_explain(Watch *watch, Finding *finding, StaticId variable) {
    const Fact *fact = fact_find(&watch->facts, FACT_INHERITED, variable);
    const Static *declared = &watch->project->statics.items[variable];
    const char *name = words_address(watch, world_address(ADDRESS_STATIC, variable, 0));
    finding_say(finding, "the second Play reads what the first left in %s: ", name);
    finding_set(&finding->type, "%s", declared->owner ? words_type(watch, declared->owner) : "");
    finding_set(&finding->member, "%s", project_text(watch->project, declared->name));
    finding_note(finding, fact->b, "domain reload is off, so %s keeps what the first Play stored",
                 name);
    if (fact->site) {
        finding_note(finding, fact->site, "the second Play reads it");
    }
    if (fact->d) {
        finding_note(finding, fact->d, "it is reset, but too late: after it has been read");
    }
}
