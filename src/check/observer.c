#include "check/observer.h"

#include "check/facts.h"
#include "check/queries.h"
#include "world/heap.h"
#include "world/hierarchy.h"
#include "world/paths.h"
#include "world/pins.h"
#include "world/searches.h"
#include "world/values.h"

enum {
    OPENING_LIMIT = 400, // in one step
    ALIKE_LIMIT = 6,     // of one identity
    SEARCH_PICKS = 3,
    TICKS_OBSERVED = 2,  // frames of a step or a scene in which per-frame messages are
    FRAMES_ATTENDED = 8, // and in which any choice is
    NEIGHBOURHOOD = 64,  // how far up or down the tree an access is followed
};

// Accesses of one manner commute with each other, but for writes.
typedef enum Manner {
    MANNER_READ,
    MANNER_RESHAPE,
    MANNER_WRITE,
} Manner;

// State beside addresses, whose keys are mixed.
enum {
    STATE_HIERARCHY = 1,
    STATE_SCENES,
    STATE_TIME_SCALE,
    STATE_FIRST_OBJECT,
};

static void hear(World *world, const Event *event, void *context);

static void listen(Observer *observer) {
    EventMask callbacks = EVENT_BIT(EVENT_CALLBACK) | EVENT_BIT(EVENT_CALLBACK_ENDED);
    EventMask accesses =
        EVENT_BIT(EVENT_READ) | EVENT_BIT(EVENT_WRITE) | EVENT_BIT(EVENT_SEARCH) |
        EVENT_BIT(EVENT_RAISED) | EVENT_BIT(EVENT_LISTENER) | EVENT_BIT(EVENT_SUBSCRIBED) |
        EVENT_BIT(EVENT_UNSUBSCRIBED) | EVENT_BIT(EVENT_CREATED) | EVENT_BIT(EVENT_ADDED) |
        EVENT_BIT(EVENT_MOVED) | EVENT_BIT(EVENT_RENAMED) | EVENT_BIT(EVENT_ACTIVATED) |
        EVENT_BIT(EVENT_ENABLED) | EVENT_BIT(EVENT_PERSISTED) | EVENT_BIT(EVENT_DOOMED) |
        EVENT_BIT(EVENT_DESTROYED) | EVENT_BIT(EVENT_SCENE_ASKED) | EVENT_BIT(EVENT_TIME_SCALE);
    world_relisten(observer->world, hear, observer,
                   observer->actors.count > 0 ? callbacks | accesses : 0);
}

static void add_opening(Observer *observer, Opening opening) {
    uint64_t key =
        key_mix(key_mix(opening.kind, opening.serial), map_key(opening.first, opening.second));
    if (map_get(&observer->noted, key)) {
        return;
    }
    map_set(&observer->noted, key, 1);
    uint32_t alike = map_get(&observer->noted, opening.identity);
    map_set(&observer->noted, opening.identity, alike + 1);
    if (alike < ALIKE_LIMIT && observer->openings.count < OPENING_LIMIT) {
        vec_push(&observer->openings, opening);
    } else {
        observer->overflowed = true;
    }
}

static void conflict(Observer *observer, uint32_t one, uint32_t another) {
    const Actor *early = &observer->actors.items[(one < another ? one : another) - 1];
    const Actor *late = &observer->actors.items[(one < another ? another : one) - 1];
    if (one == another || early->serial != late->serial) {
        return;
    }
    uint32_t noted = observer->noted.used;
    uint64_t identity = key_mix(early->identity + late->identity, early->message);
    add_opening(observer, (Opening){early->kind, early->serial, late->position, early->position, 0,
                                    identity});
    if (observer->noted.used > noted) {
        observer->signature += key_mix(early->serial, map_key(early->option, late->option));
    }
}

static void touch_by(Observer *observer, uint32_t actor, uint64_t state, Manner manner) {
    uint64_t key = key_mix(state, observer->actors.items[actor - 1].serial);
    uint32_t last = map_get(&observer->last_touches, key);
    const Touch *touches = observer->touches.items;
    if (last && touches[last - 1].actor == actor &&
        (touches[last - 1].manner == manner || touches[last - 1].manner == MANNER_WRITE)) {
        return;
    }
    // It depends on the latest run of accesses that it does not commute with.
    uint32_t at = last;
    for (uint32_t passed = 0; at && passed < OPENING_LIMIT; passed++) {
        bool commutes = touches[at - 1].manner == manner && manner != MANNER_WRITE;
        if (!commutes && touches[at - 1].actor != actor) {
            break;
        }
        at = touches[at - 1].earlier;
    }
    Manner run = at ? touches[at - 1].manner : manner;
    bool depends = run != manner || manner == MANNER_WRITE;
    for (uint32_t met = 0; depends && at && touches[at - 1].manner == run && met < NEIGHBOURHOOD;
         met++) {
        conflict(observer, touches[at - 1].actor, actor);
        at = run == MANNER_WRITE ? 0 : touches[at - 1].earlier;
    }
    vec_push(&observer->touches, (Touch){actor, manner, last});
    map_set(&observer->last_touches, key, observer->touches.count);
}

static void touch(Observer *observer, uint64_t state, Manner manner) {
    for (uint32_t i = 0; i < observer->running.count; i++) {
        if (observer->running.items[i]) {
            touch_by(observer, observer->running.items[i], state, manner);
        }
    }
}

static uint32_t actor_number(const Observer *observer, ChoiceKind kind, uint32_t option) {
    return map_get(&observer->actor_numbers, map_key(kind, option));
}

// The running callbacks depend on whether the other actor has had its turn.
static void meet(Observer *observer, uint32_t other) {
    for (uint32_t i = 0; other && i < observer->running.count; i++) {
        if (observer->running.items[i]) {
            conflict(observer, observer->running.items[i], other);
        }
    }
}

static void use_thing(Observer *observer, Value thing) {
    const World *world = observer->world;
    ObjectId object = world_object_of(world, thing);
    for (uint32_t up = 0; object && up < NEIGHBOURHOOD; up++) {
        touch(observer, STATE_FIRST_OBJECT + (uint64_t)object, MANNER_READ);
        if (world->teardowns) {
            meet(observer, actor_number(observer, CHOICE_TEARDOWN, object));
        }
        object = world_parent(world, object);
    }
}

static void reshape(Observer *observer, const Event *event) {
    const World *world = observer->world;
    touch(observer, STATE_HIERARCHY, MANNER_RESHAPE);
    touch(observer, STATE_FIRST_OBJECT + (uint64_t)event->object, MANNER_WRITE);
    // Those on it or under it may lose their turn.
    ObjectId object = event->object;
    for (uint32_t down = 0; object && down < NEIGHBOURHOOD; down++) {
        for (ComponentId id = world_object(world, object)->first_component; id;
             id = world_component(world, id)->next) {
            if (!event->component || event->component == id) {
                meet(observer, actor_number(observer, CHOICE_CALLBACKS, id));
            }
        }
        object = event->component ? 0 : world_next(world, object, event->object);
    }
}

static void begin_callback(Observer *observer, const Event *event) {
    const World *world = observer->world;
    uint32_t own = actor_number(observer, CHOICE_CALLBACKS, event->component);
    Message awaited = own ? observer->actors.items[own - 1].message : MESSAGE_COUNT;
    bool in_turn = awaited == event->detail ||
                   (awaited == MESSAGE_AWAKE && event->detail == MESSAGE_ON_ENABLE);
    vec_push(&observer->running, in_turn ? own : 0);
    vec_push(&observer->running, world->teardowns ? actor_number(observer, CHOICE_TEARDOWN,
                                                                 world_root(world, event->object))
                                                  : 0);
}

static void hear(World *world, const Event *event, void *context) {
    (void)world;
    Observer *observer = context;
    if (event->kind == EVENT_CALLBACK && event->other.id) {
        begin_callback(observer, event);
    }
    if (observer->running.count == 0) {
        return;
    }
    uint64_t address = key_mix(event->source.type + 1U, (uint64_t)event->source.integer);
    switch (event->kind) {
    case EVENT_CALLBACK: break;
    case EVENT_CALLBACK_ENDED: observer->running.count -= 2; break;
    case EVENT_READ:
    case EVENT_RAISED:
        touch(observer, address, MANNER_READ);
        use_thing(observer, event->other);
        break;
    case EVENT_WRITE:
    case EVENT_SUBSCRIBED:
    case EVENT_UNSUBSCRIBED: touch(observer, address, MANNER_WRITE); break;
    case EVENT_LISTENER: use_thing(observer, owner_of(observer->world, event->other)); break;
    case EVENT_SEARCH:
        use_thing(observer, event->other);
        if (!value_is_engine(event->other) && event->detail != SEARCH_KEY) {
            touch(observer, STATE_HIERARCHY, MANNER_READ);
        }
        break;
    case EVENT_SCENE_ASKED: touch(observer, STATE_SCENES, MANNER_WRITE); break;
    case EVENT_TIME_SCALE: touch(observer, STATE_TIME_SCALE, MANNER_WRITE); break;
    default: reshape(observer, event); break;
    }
}

static bool has_method(const World *world, const Choice *choice, uint32_t option) {
    const MethodId *messages = world_component_type(world, option)->messages;
    return messages[choice->detail] ||
           (choice->detail == MESSAGE_AWAKE && messages[MESSAGE_ON_ENABLE]);
}

static uint64_t identity_of(const World *world, const Choice *choice, uint32_t option) {
    bool component = choice->kind == CHOICE_CALLBACKS || choice->kind == CHOICE_COMPONENT;
    ComponentId id = component ? option : world_object(world, option)->first_component;
    while (!component && id && world_component_type(world, id)->kind != TYPE_KIND_BEHAVIOUR) {
        id = world_component(world, id)->next;
    }
    return key_mix(choice->kind + 1,
                   id ? world_component(world, id)->type
                      : world_string_hash(world, world_object(world, option)->name));
}

static bool runs_code_in_teardown(const World *world, const Choice *roots) {
    for (uint32_t i = 0; i < roots->count; i++) {
        ObjectId root = roots->options[i];
        for (ObjectId object = root; object; object = world_next(world, object, root)) {
            for (ComponentId id = world_object(world, object)->first_component; id;
                 id = world_component(world, id)->next) {
                const MethodId *messages = world_component_type(world, id)->messages;
                if (messages[MESSAGE_ON_DISABLE] || messages[MESSAGE_ON_DESTROY]) {
                    return true;
                }
            }
        }
    }
    return false;
}

static void add_actors(Observer *observer, const Choice *choice) {
    const World *world = observer->world;
    bool callbacks = choice->kind == CHOICE_CALLBACKS;
    bool per_frame = callbacks && choice->detail >= MESSAGE_FIXED_UPDATE &&
                     choice->detail <= MESSAGE_LATE_UPDATE;
    if (callbacks ? per_frame && observer->frames_since_load >= TICKS_OBSERVED
                  : !runs_code_in_teardown(world, choice)) {
        return;
    }
    uint32_t first = observer->actors.count;
    for (uint32_t at = 0; at < choice->count; at++) {
        uint32_t option = choice->options[at];
        if (!callbacks || has_method(world, choice, option)) {
            vec_push(&observer->actors, (Actor){observer->serial, at, option, choice->kind,
                                                callbacks ? choice->detail : MESSAGE_COUNT,
                                                identity_of(world, choice, option)});
        }
    }
    if (observer->actors.count - first < 2) {
        observer->actors.count = first;
    }
    for (uint32_t i = first; i < observer->actors.count; i++) {
        map_set(&observer->actor_numbers, map_key(choice->kind, observer->actors.items[i].option),
                i + 1);
    }
    if (first == 0 && observer->actors.count > 0) {
        listen(observer);
    }
}

static void add_picks(Observer *observer, const Choice *choice) {
    for (uint32_t at = 1; at < choice->count && at <= SEARCH_PICKS; at++) {
        uint32_t position = choice->count - at;
        uint64_t identity =
            key_mix(identity_of(observer->world, choice, choice->options[position]), choice->site);
        // A search that is made in every frame counts once.
        if (!map_get(&observer->noted, identity)) {
            add_opening(observer,
                        (Opening){choice->kind, observer->serial, position, 0, 0, identity});
        }
    }
    observer->signature += key_mix(choice->site, choice->options[0]);
}

static int compare_moves(const void *first, const void *second) {
    const Opening *a = first;
    const Opening *b = second;
    int64_t order = (int64_t)(a->first - a->second) - (b->first - b->second);
    order = order ? order : (int64_t)a->serial - b->serial;
    order = order ? order : (int64_t)a->first - b->first;
    return (order > 0) - (order < 0);
}

void openings_list_orders(const Openings *openings, Openings *orders) {
    orders->count = 0;
    for (uint32_t i = 0; i < openings->count; i++) {
        if (openings->items[i].kind != CHOICE_BRANCH && openings->items[i].kind != CHOICE_LANDING) {
            vec_push(orders, openings->items[i]);
        }
    }
    if (orders->count > 1) {
        qsort(orders->items, orders->count, sizeof(Opening), compare_moves);
    }
}

static void pin(World *world, const Choosing *choosing) {
    PinSubject subjects[2] = {0};
    for (size_t i = 0; i < COUNT_OF(subjects) && choosing->paths[i]; i++) {
        subjects[i] = (PinSubject){span_of(choosing->paths[i]), choosing->types[i]};
    }
    switch (choosing->kind) {
    case CHOICE_CALLBACKS:
        world_pin_callbacks(world, choosing->detail, subjects[0], subjects[1]);
        break;
    case CHOICE_TEARDOWN: world_pin_teardown(world, subjects[0].path, subjects[1].path); break;
    case CHOICE_LANDING: world_pin_landing(world, choosing->detail, LATE_FRAMES); break;
    case CHOICE_BRANCH: world_pin_branch(world, choosing->site, choosing->detail); break;
    default: world_pin_search(world, subjects[0]); break;
    }
}

// A step has few of them, which bounds the recursion.
void choosing_pin(World *world, const Choosing *choosing) {
    if (choosing) {
        choosing_pin(world, choosing->earlier);
        pin(world, choosing);
    }
}

static void name_option(Observer *observer, const Choice *choice, uint32_t position, size_t which) {
    const World *world = observer->world;
    uint32_t option = choice->options[position];
    bool component = choice->kind == CHOICE_CALLBACKS || choice->kind == CHOICE_COMPONENT;
    Text path = {0};
    world_path(world, component ? world_component(world, option)->object : option, true, &path);
    observer->taken.paths[which] =
        symbols_span(observer->names, symbols_intern(observer->names, text_span(&path))).bytes;
    TypeId type = component ? world_component(world, option)->type : 0;
    const Type *named = type ? project_type(world->project, type) : NULL;
    observer->taken.types[which] = named && named->flags & TYPE_FLAG_SHAPE ? named->base : type;
    text_free(&path);
}

static void take(Observer *observer, Choice *choice) {
    const Opening *opening = observer->taking;
    observer->taking = NULL;
    if (opening->first >= choice->count) {
        return;
    }
    // Equal conflicts can hide different orders, if one callback's accesses hang on another's.
    observer->signature +=
        map_key(choice->options[opening->first], choice->options[opening->second]);
    observer->taken = (Choosing){.kind = choice->kind, .detail = choice->detail, .count = 1};
    if (choice->kind != CHOICE_LANDING) {
        name_option(observer, choice, opening->first, 0);
    }
    if (choice->kind == CHOICE_CALLBACKS || choice->kind == CHOICE_TEARDOWN) {
        name_option(observer, choice, opening->second, 1);
    }
    // The earlier pins have had their say on this choice, so only the new one is applied.
    World *world = observer->world;
    uint32_t earlier = world->state.pins.count;
    pin(world, &observer->taken);
    world_apply_pins_from(world, choice, earlier);
}

bool observer_note_guess(Observer *observer, const Event *guess) {
    const World *world = observer->world;
    uint64_t identity = key_mix(CHOICE_BRANCH, guess->site);
    if (map_get(&observer->noted, identity)) {
        return false;
    }
    observer->branch_met |=
        world->state.pins.count > 0 && vec_last(&world->state.pins).site == guess->site;
    add_opening(observer, (Opening){CHOICE_BRANCH, guess->site, !guess->detail, guess->other.id,
                                    reach_of_frames(observer->reach, world), identity});
    return true;
}

static void choose(World *world, Choice *choice, void *context) {
    (void)world;
    Observer *observer = context;
    if (choice->kind == CHOICE_BRANCH) {

        return;
    }
    observer->serial++;
    if (observer->taking && observer->taking->serial == observer->serial &&
        observer->taking->kind == choice->kind) {
        take(observer, choice);
    }

    if (choice->kind == CHOICE_CALLBACKS || choice->kind == CHOICE_TEARDOWN) {
        add_actors(observer, choice);
    } else if (choice->kind != CHOICE_LANDING) {
        add_picks(observer, choice);
    } else if (choice->options[0] &&
               !map_get(&observer->noted, key_mix(CHOICE_LANDING, choice->detail))) {
        add_opening(observer, (Opening){CHOICE_LANDING, observer->serial, 1, 0, 0,
                                        key_mix(CHOICE_LANDING, choice->detail)});
    }
}

void observer_init(Observer *observer, World *world, const Reach *reach, Symbols *names) {
    *observer = (Observer){.world = world, .reach = reach, .names = names};
    world_listen(world, 0, hear, observer);
}

void observer_finish(Observer *observer) {
    vec_free(&observer->openings);
    vec_free(&observer->actors);
    vec_free(&observer->touches);
    vec_free(&observer->running);
    map_free(&observer->actor_numbers);
    map_free(&observer->last_touches);
    map_free(&observer->noted);
}

static void forget_actors(Observer *observer) {
    if (observer->actors.count > 0) {
        observer->actors.count = observer->touches.count = observer->running.count = 0;
        map_clear(&observer->actor_numbers);
        map_clear(&observer->last_touches);
        listen(observer);
    }
}

// A chooser makes every search list all its matches, which a long wait cannot afford.
static void attend(Observer *observer, bool attending) {
    observer->attending = attending;
    world_set_chooser(observer->world, attending ? choose : NULL, observer);
}

void observer_attend(Observer *observer) {
    attend(observer, true);
}

void observer_begin_step(Observer *observer, const Opening *taking) {
    attend(observer, true);
    forget_actors(observer);
    if (observer->noted.used > 0) {
        map_clear(&observer->noted);
    }
    observer->openings.count = observer->serial = observer->frames_since_load = 0;
    observer->overflowed = observer->branch_met = false;
    observer->signature = 0;
    observer->taking = taking;
    observer->taken.count = 0;
}

void observer_end_frame(Observer *observer, bool loaded) {
    forget_actors(observer);
    observer->frames_since_load = loaded ? 1 : observer->frames_since_load + 1;
    attend(observer, observer->frames_since_load < FRAMES_ATTENDED ||
                         observer->world->state.operations.count > 0);
}
