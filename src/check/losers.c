// loser-damage. A copy's writes are kept in a journal from its Awake on, and judged when the frame
// is over, by what is left of them: a count that it raises and lowers again is no damage.
#include "check/arbiter.h"
#include "check/provenance.h"
#include "check/queries.h"
#include "world/heap.h"
#include "world/hierarchy.h"
#include "world/values.h"

enum {
    JOURNAL_LIMIT = 512,
    CONTEST_LIMIT = 8, // a type with more instances than this is no singleton
    LIKENESS_DEPTH = 4,
};

typedef struct Writer {
    ComponentId component;
    bool rejected, leaving;
} Writer;

// The mark of the guard that rejected the component, or the object that it lies in; or NULL.
static const Fact *rejection_of(const Watch *watch, Value component) {
    const World *world = watch->world;
    const Fact *mark = mark_find(&watch->facts, world, FACT_LOSER, component);
    if (!mark && world_liveness(world, component) != LIVENESS_ALIVE) {
        mark = mark_find_above(&watch->facts, world, FACT_LOSER, component);
    }
    return mark && !mark->a ? mark : NULL;
}

static bool is_contested(const World *world, Value component) {
    uint32_t count = world->state.rows.items[world_component_type(world, component.id)->row].count;
    return count > 1 && count <= CONTEST_LIMIT;
}

// The copy whose message is the innermost, if a guard has rejected it or yet may.
static Writer find_writer(const Watch *watch) {
    const World *world = watch->world;
    for (uint32_t i = world->frames.count; i-- > 0;) {
        const Frame *frame = &world->frames.items[i];
        Message message = frame_message(world, frame);
        if (message != MESSAGE_COUNT) {
            bool rejected = rejection_of(watch, frame->self) != NULL;
            bool watched = rejected || (is_waking(message) && is_contested(world, frame->self));
            return (Writer){watched ? frame->self.id : 0, rejected, !is_waking(message)};
        }
    }
    return (Writer){0};
}

// Whether it may be something that others had before the writer came, and keep after it has gone.
static bool is_worth_noting(const World *world, Value address, ComponentId writer) {
    switch (address.type) {
    case ADDRESS_STATIC: return true;
    case ADDRESS_COMPONENT:
        return address.id != writer && is_persistent(world, value_component(address.id));
    case ADDRESS_RECORD:
        return world_record(world, address.id)->generation <
               world_component(world, writer)->generation;
    default: return false;
    }
}

static JournalEntry *entry_for(Watch *watch, ComponentId writer, Value address) {
    const World *world = watch->world;
    Passing *passing = &watch->passing;
    for (uint32_t i = 0; i < passing->journal.count; i++) {
        JournalEntry *entry = &passing->journal.items[i];
        if (entry->writer == writer && entry->address.type == address.type &&
            value_same(entry->address, address)) {
            return entry;
        }
    }
    Value before = value_at(world, address);
    vec_push(
        &passing->journal,
        (JournalEntry){.writer = writer,
                       .generation = world_component(world, writer)->generation,
                       .address = address,
                       .before = before,
                       .was_alive = before.kind == VALUE_RECORD ||
                                    (value_is_engine(before) && !is_destroyed(world, before))});
    return &vec_last(&passing->journal);
}

// A write is told before it is made, so what it did to a collection's size shows only later.
static void finish_resizing(Watch *watch) {
    Passing *passing = &watch->passing;
    if (passing->resizing) {
        JournalEntry *entry = &passing->journal.items[passing->resizing - 1];
        entry->growth += collection_size(watch->world, entry->address.id);
        passing->resizing = 0;
    }
}

// Whether the value is the writer's to give: an object of the new scene, or one of its settings.
static bool is_gift(const World *world, ComponentId writer, Value value) {
    if (value_is_engine(value)) {
        return true;
    }
    uint32_t count = world_truth(world, value) && value.kind != VALUE_BOOL
                         ? world_component_type(world, writer)->fields.count
                         : 0;
    for (uint32_t slot = 0; slot < count; slot++) {
        if (world_equal(world, value, world_fields(world, writer)[slot])) {
            return true;
        }
    }
    return false;
}

// The method that runs on the survivor, if its name says that it initialises; else 0.
static MethodId running_initialiser(const World *world, ComponentId writer) {
    for (uint32_t i = world->frames.count; i-- > 0;) {
        const Frame *frame = &world->frames.items[i];
        const Method *method = project_method(world->project, frame->method);
        if (frame->self.kind == VALUE_COMPONENT && frame->self.id != writer &&
            world_type_of(world, frame->self) == world_component(world, writer)->type &&
            name_holds(symbols_span(&world->project->symbols, method->name), "init")) {
            return method->id;
        }
    }
    return 0;
}

static bool is_anothers(const World *world, Value listener, ComponentId writer) {
    Value owner = owner_of(world, listener);
    return owner.kind != VALUE_COMPONENT ||
           (owner.id != writer && world_liveness(world, owner) == LIVENESS_ALIVE);
}

static int64_t others_in(const World *world, Value listeners, ComponentId writer) {
    int64_t count = 0;
    for (uint32_t i = 0; i < listeners_in(world, listeners); i++) {
        count += is_anothers(world, world_cells(world, listeners.id)[2 * (size_t)i], writer);
    }
    return count;
}

// How many listeners of others the event gains. A write counts only if it empties the event at
// once.
static int64_t listeners_gained(const World *world, const Event *event, ComponentId writer) {
    if (event->kind != EVENT_WRITE) {
        int64_t sign = event->kind == EVENT_SUBSCRIBED ? 1 : -1;
        return is_anothers(world, event->other, writer) ? sign : 0;
    }
    Value before = value_at(world, event->source);
    return others_in(world, event->other, writer) > 0 ? 0 : -others_in(world, before, writer);
}

static void journal(Watch *watch, const Event *event) {
    const World *world = watch->world;
    Value address = event->source;
    Value after = event->other;
    Passing *passing = &watch->passing;
    if (address.kind != VALUE_ADDRESS || passing->journal.count == JOURNAL_LIMIT) {
        return;
    }
    Writer writer = find_writer(watch);
    if (!writer.component || !is_worth_noting(world, address, writer.component)) {
        return;
    }
    Value before = value_at(world, address);
    bool of_event = event->kind != EVENT_WRITE || is_event(world, before) || is_event(world, after);
    int64_t size =
        !of_event && is_library_field(world, address) ? collection_size(world, address.id) : -1;
    address.slot = size < 0 ? address.slot : 0;
    JournalEntry *entry = entry_for(watch, writer.component, address);
    entry->after = after;
    entry->site = event->site;
    entry->leaving = writer.leaving;
    entry->rejected = writer.rejected;
    entry->gift = !writer.leaving && is_gift(world, writer.component, after);
    entry->initialiser = running_initialiser(world, writer.component);
    entry->of_collection = size >= 0;
    entry->of_event |= of_event;
    if (entry->of_collection) {
        entry->growth -= size;
        passing->resizing = (uint32_t)(entry - passing->journal.items) + 1;
    } else if (of_event) {
        entry->growth += listeners_gained(world, event, writer.component);
    } else if (writer.leaving && (after.kind == VALUE_NULL || after.kind == VALUE_BOOL) &&
               !value_same(before, after)) {
        // Others may stumble over it before the journal is judged.
        TypeId type = rejection_of(watch, value_component(writer.component))->type;
        provenance_blame(watch, address, (Fault){RULE_LOSER_DAMAGE, type, event->site, 0});
    }
}

static Finding *raise_damage(Watch *watch, Value loser, Severity severity, Site site) {
    Fact mark = *rejection_of(watch, loser);
    Finding *finding =
        arbiter_raise(watch, (Harm){RULE_LOSER_DAMAGE, severity, site, loser, .type = mark.type});
    if (finding) {
        finding_say(finding, "a rejected duplicate, %s, ", words_thing(watch, loser));
        finding_note(finding, mark.site, "the guard rejected it in favour of the older copy");
    }
    return finding;
}

static void raise_initialised_again(Watch *watch, const JournalEntry *entry, TypeId type) {
    Value loser = value_component(entry->writer);
    Finding *finding = arbiter_raise(
        watch, (Harm){RULE_WRONG_INSTANCE, SEVERITY_WARNING, entry->site, loser, .type = type});
    if (finding) {
        finding_say(finding,
                    "%s runs a second time on the survivor: a rejected duplicate, %s, calls it",
                    words_method(watch, entry->initialiser), words_thing(watch, loser));
    }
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
    if (entry->of_collection) {
        return entry->leaving && entry->growth < 0 ? "takes an entry of the survivor's out of"
                                                   : NULL;
    }
    if (entry->of_event) {
        return "takes a listener of the survivor's out of";
    }
    if (entry->was_alive && world_is_null(world, now)) {
        return now.kind == VALUE_NULL ? "empties" : "takes";
    }
    if (entry->leaving && now.kind == VALUE_BOOL && !now.integer) {
        return "switches off";
    }
    return entry->leaving && now.kind == VALUE_BOOL && is_own_flag(watch, entry)
               ? "sets the survivor's flag"
               : NULL;
}

// Equal as far as can be told: a table that is built afresh with the same contents is no change.
// Recursion is bounded by LIKENESS_DEPTH.
static bool is_alike(const World *world, Value a, Value b, uint32_t depth) {
    if (a.kind != VALUE_RECORD || b.kind != VALUE_RECORD) {
        return a.kind == VALUE_UNKNOWN || b.kind == VALUE_UNKNOWN || world_equal(world, a, b);
    }
    const Record *first = world_record(world, a.id);
    const Record *second = world_record(world, b.id);
    bool alike = first->type == second->type && first->count == second->count;
    for (uint32_t i = 0; alike && a.id != b.id && depth < LIKENESS_DEPTH && i < first->count; i++) {
        alike =
            is_alike(world, world_cells(world, a.id)[i], world_cells(world, b.id)[i], depth + 1);
    }
    return alike || !first->type;
}

static bool lasts(const World *world, const JournalEntry *entry, Value now) {
    if (entry->of_collection) {
        return entry->growth != 0;
    }
    if (entry->of_event) {
        // A listener that it leaves behind is a dead listener.
        return entry->growth < 0;
    }
    // To fill what was empty, as another singleton's getter does, takes nothing from anyone.
    bool fills = world_is_null(world, entry->before) && !world_is_null(world, now);
    return !fills && value_same(now, entry->after) && !is_alike(world, now, entry->before, 0);
}

// A copy that passes something on to the survivor while it wakes means all that it does to it.
static bool is_hand_over(const Watch *watch, const JournalEntry *entry) {
    const Passing *passing = &watch->passing;
    bool gives = !entry->rejected;
    for (uint32_t i = 0; i < passing->journal.count; i++) {
        const JournalEntry *other = &passing->journal.items[i];
        gives |= other->gift && other->writer == entry->writer &&
                 other->address.type != ADDRESS_STATIC && !is_destroyed(watch->world, other->after);
    }
    return entry->gift || (gives && !entry->leaving && entry->address.type != ADDRESS_STATIC);
}

static void judge(Watch *watch, const JournalEntry *entry) {
    const World *world = watch->world;
    Value loser = value_component(entry->writer);
    Value now = value_at(world, entry->address);
    const Fact *rejection =
        generation_of(world, loser) == entry->generation ? rejection_of(watch, loser) : NULL;
    if (!rejection || !lasts(world, entry, now)) {
        return;
    }
    TypeId type = rejection->type;
    const char *damage = damage_of(watch, entry, now);
    // What merely lies in a rejected object is held to the clearest damage alone.
    bool guard = rejection->thing_kind == VALUE_COMPONENT;
    Value shown = lasting_name(watch, entry->address, loser);
    bool hidden = entry->address.type == ADDRESS_RECORD && !value_same(shown, entry->address) &&
                  !entry->of_collection;
    if (shown.kind == VALUE_NULL || (!guard && !(damage && entry->was_alive)) ||
        (hidden && !is_destroyed(world, now) && !entry->of_event) ||
        (!damage && is_hand_over(watch, entry))) {
        return;
    }
    if (!damage && entry->initialiser) {
        raise_initialised_again(watch, entry, type);
        return;
    }
    provenance_blame(watch, entry->address, (Fault){RULE_LOSER_DAMAGE, type, entry->site, 0});
    Finding *finding =
        raise_damage(watch, loser, damage ? SEVERITY_ERROR : SEVERITY_WARNING, entry->site);
    if (finding) {
        finding_say(finding, "%s %s%s", damage ? damage : "changes",
                    hidden && !entry->of_event ? "an entry of " : "", words_address(watch, shown));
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
    finish_resizing(watch);
    switch (event->kind) {
    case EVENT_SCENE_OPENED: watch->memory.journaling = true; break;
    case EVENT_WRITE:
    case EVENT_SUBSCRIBED:
    case EVENT_UNSUBSCRIBED: journal(watch, event); break;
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
    EventMask more = EVENT_BIT(EVENT_WRITE) | EVENT_BIT(EVENT_SUBSCRIBED) |
                     EVENT_BIT(EVENT_UNSUBSCRIBED) | EVENT_BIT(EVENT_FRAME_ENDED) |
                     (watch->facts.counts[FACT_LOSER] > 0 ? stops : 0);
    return EVENT_BIT(EVENT_SCENE_OPENED) | (watch->memory.journaling ? more : 0);
}

const Family family_losers = {wants, hear};
