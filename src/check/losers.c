// loser-damage. A copy's writes are kept in a journal from its Awake on, and judged when the frame
// is over, by what is left of them: a count that it raises and lowers again is no damage.
#include "check/arbiter.h"
#include "check/queries.h"
#include "world/heap.h"
#include "world/hierarchy.h"
#include "world/values.h"

enum {
    JOURNAL_LIMIT = 512,
    CONTEST_LIMIT = 8, // a type with more instances than this is no singleton
};

typedef struct Writer {
    ComponentId component;
    bool rejected, leaving;
} Writer;

static bool is_rejected(const Watch *watch, Value component) {
    const Fact *mark = mark_find(&watch->facts, watch->world, FACT_LOSER, component);
    return mark && !mark->a;
}

static bool is_contested(const World *world, Value component) {
    uint32_t count = world->state.rows.items[world_component_type(world, component.id)->row].count;
    return count > 1 && count <= CONTEST_LIMIT;
}

// The copy whose message is running, if a guard has rejected it or yet may.
static Writer find_writer(const Watch *watch) {
    const World *world = watch->world;
    for (uint32_t i = 0; i < world->frames.count; i++) {
        const Frame *frame = &world->frames.items[i];
        if (frame->self.kind != VALUE_COMPONENT) {
            continue;
        }
        bool rejected = is_rejected(watch, frame->self);
        Message message = rejected || is_contested(world, frame->self) ? frame_message(world, frame)
                                                                       : MESSAGE_COUNT;
        if (rejected ? message != MESSAGE_COUNT : is_waking(message)) {
            return (Writer){frame->self.id, rejected, !is_waking(message)};
        }
    }
    return (Writer){0};
}

static void journal(Watch *watch, Value address, Value after, Site site) {
    const World *world = watch->world;
    Passing *passing = &watch->passing;
    Writer writer = find_writer(watch);
    if (!writer.component || address.kind != VALUE_ADDRESS ||
        passing->journal.count == JOURNAL_LIMIT ||
        (address.type == ADDRESS_COMPONENT && address.id == writer.component)) {
        return;
    }
    JournalEntry *entry = NULL;
    for (uint32_t i = 0; i < passing->journal.count && !entry; i++) {
        JournalEntry *other = &passing->journal.items[i];
        bool same = other->address.type == address.type && value_same(other->address, address);
        entry = same && other->writer == writer.component ? other : NULL;
    }
    if (!entry) {
        Value before = value_at(world, address);
        vec_push(&passing->journal,
                 (JournalEntry){.writer = writer.component,
                                .generation = world_component(world, writer.component)->generation,
                                .address = address,
                                .before = before,
                                .listeners_before = listeners_in(world, before),
                                .was_alive =
                                    before.kind == VALUE_RECORD ||
                                    (value_is_engine(before) && !world_is_null(world, before))});
        entry = &vec_last(&passing->journal);
    }
    entry->after = after;
    entry->site = site;
    entry->leaving = writer.leaving;
    entry->rejected = writer.rejected;
}

static Finding *raise_damage(Watch *watch, Value loser, Severity severity, Site site) {
    Fact mark = *mark_find(&watch->facts, watch->world, FACT_LOSER, loser);
    Finding *finding =
        arbiter_raise(watch, (Harm){RULE_LOSER_DAMAGE, severity, site, loser, .type = mark.type});
    if (finding) {
        finding_say(finding, "a rejected duplicate, %s, ", words_thing(watch, loser));
        finding_note(finding, mark.site, "the guard rejected it in favour of the older copy");
    }
    return finding;
}

// A static flag of the singleton's own, which its getter is likely to test.
static bool is_own_flag(const Watch *watch, const JournalEntry *entry) {
    Member member = member_at(watch->world, entry->address);
    return entry->address.type == ADDRESS_STATIC && member.owner &&
           type_is(watch->project, world_component(watch->world, entry->writer)->type,
                   member.owner);
}

// What a lasting change amounts to, if it is worse than a change; else NULL.
static const char *damage_of(const Watch *watch, const JournalEntry *entry, Value now) {
    const World *world = watch->world;
    if (entry->listeners_before > 0) {
        return "takes a listener of the survivor's out of";
    }
    if (entry->was_alive && world_is_null(world, now)) {
        return now.id == entry->writer && now.kind == VALUE_COMPONENT ? "takes" : "empties";
    }
    if (entry->leaving && now.kind == VALUE_BOOL && !now.integer) {
        return "switches off";
    }
    return entry->leaving && now.kind == VALUE_BOOL && is_own_flag(watch, entry)
               ? "sets the survivor's flag"
               : NULL;
}

static bool lasts(Watch *watch, const JournalEntry *entry, Value now) {
    const World *world = watch->world;
    if (entry->listeners_before > 0 || listeners_in(world, now) > 0) {
        // A listener that it leaves behind is a dead listener.
        return listeners_in(world, now) < entry->listeners_before;
    }
    bool comparable = now.kind != VALUE_UNKNOWN && entry->before.kind != VALUE_UNKNOWN;
    // To pass something to the survivor before the guard is a hand-over.
    bool handed_over = !entry->rejected && entry->address.type != ADDRESS_STATIC;
    return comparable && !handed_over && value_same(now, entry->after) &&
           !value_same(now, entry->before) &&
           (now.kind != VALUE_STRING || !world_equal(world, now, entry->before));
}

static void judge(Watch *watch, const JournalEntry *entry) {
    Value loser = value_component(entry->writer);
    Value now = value_at(watch->world, entry->address);
    if (generation_of(watch->world, loser) != entry->generation || !is_rejected(watch, loser) ||
        !lasts(watch, entry, now) || !is_shared(watch, entry->address, loser)) {
        return;
    }
    if (entry->address.type == ADDRESS_STATIC) {
        TypeId type = mark_find(&watch->facts, watch->world, FACT_LOSER, loser)->type;
        arbiter_blame(watch, entry->address.id, RULE_LOSER_DAMAGE, type, entry->site);
    }
    const char *damage = damage_of(watch, entry, now);
    Finding *finding =
        raise_damage(watch, loser, damage ? SEVERITY_ERROR : SEVERITY_WARNING, entry->site);
    if (finding) {
        finding_say(finding, "%s %s", damage ? damage : "changes",
                    words_address(watch, entry->address));
    }
}

// On its way out, the loser destroys or switches off something that the survivor keeps.
static void hear_stop(Watch *watch, const Event *event) {
    const World *world = watch->world;
    Writer writer = find_writer(watch);
    Value target =
        event->component ? value_component(event->component) : value_object(event->object);
    if (!writer.rejected || !writer.leaving || !is_persistent(world, target) ||
        (event->kind != EVENT_DOOMED && event->detail) ||
        world_root(world, event->object) ==
            world_root(world, world_component(world, writer.component)->object)) {
        return;
    }
    Finding *finding =
        raise_damage(watch, value_component(writer.component), SEVERITY_ERROR, event->site);
    if (finding) {
        finding_say(finding, "%s %s", event->kind == EVENT_DOOMED ? "destroys" : "switches off",
                    words_thing(watch, target));
    }
}

static void hear(Watch *watch, const Event *event) {
    Passing *passing = &watch->passing;
    switch (event->kind) {
    case EVENT_SCENE_OPENED: watch->memory.journaling = true; break;
    case EVENT_WRITE: journal(watch, event->source, event->other, event->site); break;
    case EVENT_FRAME_ENDED:
        if (watch->world->state.dooms.count == 0) {
            for (uint32_t i = 0; i < passing->journal.count; i++) {
                judge(watch, &passing->journal.items[i]);
            }
            passing->journal.count = 0;
            watch->memory.journaling = false;
        }
        break;
    default: hear_stop(watch, event); break;
    }
}

static EventMask wants(const Watch *watch) {
    EventMask stops =
        EVENT_BIT(EVENT_DOOMED) | EVENT_BIT(EVENT_ACTIVATED) | EVENT_BIT(EVENT_ENABLED);
    EventMask more = EVENT_BIT(EVENT_WRITE) | EVENT_BIT(EVENT_FRAME_ENDED) |
                     (watch->facts.counts[FACT_LOSER] > 0 ? stops : 0);
    return EVENT_BIT(EVENT_SCENE_OPENED) | (watch->memory.journaling ? more : 0);
}

const Family family_losers = {wants, hear};
