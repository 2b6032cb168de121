// Freeing what the walk did not reach, and packing the cells and characters that are left.
#include "world/internal.h"
#include "world/snapshot.h"
#include "world/walk.h"

enum {
    LEAST_GARBAGE = 4096
};

static void drop_destroyed(const World *world, Ids *components) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < components->count; i++) {
        if (!(world_component(world, components->items[i])->flags & COMPONENT_DESTROYED)) {
            components->items[kept++] = components->items[i];
        }
    }
    components->count = kept;
}

// The sweeps go downwards. Free slots at the top are cut off, and the lowest is given out first.
static void release(Ids *free_slots, uint32_t *count, uint32_t id) {
    if (id + 1 == *count) {
        *count = id;
    } else {
        vec_push(free_slots, id);
    }
}

static void sweep_objects(WorldState *state, const Walk *walk) {
    state->free_objects.count = 0;
    for (ObjectId id = state->objects.count - 1; id >= OBJECT_FIRST_FREE; id--) {
        Object *object = &state->objects.items[id];
        if (object->flags & OBJECT_DESTROYED && !walk->objects.items[id]) {
            if (object->flags & OBJECT_HAS_EXTRAS) {
                map_set(&state->extras, extras_key(VALUE_OBJECT, id), 0);
                map_set(&state->extras, extras_key(VALUE_TRANSFORM, id), 0);
            }
            object->generation = 0;
            object->flags = OBJECT_DESTROYED;
            release(&state->free_objects, &state->objects.count, id);
        }
    }
    if (state->namesakes.count > state->objects.count) {
        state->namesakes.count = state->objects.count;
    }
}

// Returns where they are in `packed`, which has room.
static inline uint32_t pack_cells(Values *packed, const Value *cells, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        packed->items[packed->count + i] = cells[i];
    }
    packed->count += count;
    return packed->count - count;
}

static void sweep_components(World *world, const Walk *walk, Values *packed) {
    WorldState *state = &world->state;
    state->free_components.count = 0;
    for (ComponentId id = state->components.count - 1; id > 0; id--) {
        Component *component = &state->components.items[id];
        if (!(component->flags & COMPONENT_DESTROYED) || walk->components.items[id]) {
            component->fields = pack_cells(packed, world_fields(world, id),
                                           world_component_type(world, id)->fields.count);
            continue;
        }
        if (component->flags & COMPONENT_HAS_EXTRAS) {
            map_set(&state->extras, extras_key(VALUE_COMPONENT, id), 0);
        }
        component->generation = 0;
        component->flags = COMPONENT_DESTROYED;
        release(&state->free_components, &state->components.count, id);
    }
}

static void sweep_records(World *world, const Walk *walk, Values *packed) {
    WorldState *state = &world->state;
    state->free_records.count = 0;
    for (RecordId id = state->records.count - 1; id > 0; id--) {
        Record *record = &state->records.items[id];
        if (walk->records.items[id]) {
            record->first = pack_cells(packed, world_cells(world, id), record->count);
            record->capacity = record->count;
        } else {
            *record = (Record){0};
            release(&state->free_records, &state->records.count, id);
        }
    }
}

static void sweep_strings(WorldState *state, const Walk *walk) {
    Text packed = {0};
    state->free_strings.count = 0;
    for (uint32_t id = state->strings.count - 1; id > 0; id--) {
        RuntimeString *string = &state->strings.items[id];
        if (walk->strings.items[id] && string->length != UINT32_MAX) {
            Span text = {state->chars.items + string->offset, (size_t)string->length + 1};
            string->offset = (uint32_t)packed.length;
            text_add_span(&packed, text);
        } else {
            string->length = UINT32_MAX;
            release(&state->free_strings, &state->strings.count, id);
        }
    }
    if (packed.length) {
        memcpy(state->chars.items, packed.bytes, packed.length);
    }
    state->chars.count = (uint32_t)packed.length;
    text_free(&packed);
}

void world_collect(World *world) {
    WorldState *state = &world->state;
    sweep_tasks(world);
    drop_destroyed(world, &state->starts);
    drop_destroyed(world, &state->newly_awake);
    drop_destroyed(world, &state->tickers);
    const Walk *walk = walk_from_roots(world, false);

    Values packed = {0};
    vec_reserve(&packed, state->cells.count);
    vec_extend(&packed, 1);
    sweep_objects(state, walk);
    sweep_components(world, walk, &packed);
    sweep_records(world, walk, &packed);
    sweep_strings(state, walk);
    vec_free(&state->cells);
    state->cells = packed;

    state->now.allocated = 0;
    state->now.survived =
        state->objects.count * sizeof(Object) + state->chars.count +
        state->components.count * sizeof(Component) + state->records.count * sizeof(Record) +
        state->strings.count * sizeof(RuntimeString) + state->tasks.count * sizeof(Task) +
        ((size_t)state->cells.count + state->statics.count + world->stack.count) * sizeof(Value);
}

void world_tidy(World *world) {
    const WorldScalars *now = &world->state.now;
    if (now->allocated > now->survived / 2 + LEAST_GARBAGE && !world->callbacks &&
        !world->in_frame && !world_unwinding(world)) {
        world_collect(world);
    }
}
