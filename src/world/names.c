// Children by name. A parent with more than a few is indexed the first time that one is looked
// for, so loading and unloading pay nothing for it.
#include "base/hash.h"
#include "world/internal.h"

enum {
    FEW_CHILDREN = 4
};

static uint64_t key_of(const World *world, ObjectId id) {
    const Object *object = world_object(world, id);
    return map_key(object->parent, world_string_hash(world, object->name));
}

static void link_namesake(World *world, ObjectId object, bool last) {
    WorldState *state = &world->state;
    vec_extend(&state->namesakes, (size_t)object + 1);
    Namesakes *links = state->namesakes.items;
    uint64_t key = key_of(world, object);
    ObjectId first = map_get(&state->names, key);
    if (!first) {
        links[object] = (Namesakes){0, object};
        map_set(&state->names, key, object);
        return;
    }
    ObjectId before = 0;
    uint32_t rank = world_object(world, object)->rank;
    if (!last && world_object(world, links[first].previous)->rank > rank) {
        for (before = first; world_object(world, before)->rank < rank;) {
            before = links[before].next;
        }
        world->counted = 0;
    }
    Namesakes *after = &links[before ? before : first];
    links[object] = (Namesakes){before, after->previous};
    after->previous = object;
    if (before == first) {
        map_set(&state->names, key, object);
    } else {
        links[links[object].previous].next = object;
    }
}

void names_add(World *world, ObjectId object) {
    link_namesake(world, object, !world_object(world, object)->next);
}

void names_remove(World *world, ObjectId object) {
    Namesakes *links = world->state.namesakes.items;
    uint64_t key = key_of(world, object);
    ObjectId first = map_get(&world->state.names, key);
    links[links[object].next ? links[object].next : first].previous = links[object].previous;
    if (first == object) {
        map_set(&world->state.names, key, links[object].next);
    } else {
        links[links[object].previous].next = links[object].next;
    }
    world->counted = 0;
}

static bool index_if_many(World *world, ObjectId parent) {
    if (world_object(world, parent)->flags & OBJECT_INDEXED) {
        return true;
    }
    if (!world_child_at(world, parent, FEW_CHILDREN)) {
        return false;
    }
    for (ObjectId id = world_object(world, parent)->first_child; id;
         id = world_object(world, id)->next) {
        link_namesake(world, id, true);
    }
    world_object(world, parent)->flags |= OBJECT_INDEXED;
    return true;
}

// The first object of that name from `id` on, among namesakes or else among all siblings.
static ObjectId scan(const World *world, ObjectId id, Span name, bool indexed) {
    while (id && !span_equal(world_string(world, world_object(world, id)->name), name)) {
        id = indexed ? world->state.namesakes.items[id].next : world_object(world, id)->next;
    }
    return id;
}

ObjectId world_child_named(World *world, ObjectId parent, Span name) {
    if (index_if_many(world, parent)) {
        return scan(world, map_get(&world->state.names, map_key(parent, hash_span(name))), name,
                    true);
    }
    return scan(world, world_object(world, parent)->first_child, name, false);
}

ObjectId world_next_namesake(const World *world, ObjectId object) {
    const Object *from = world_object(world, object);
    bool indexed = world_object(world, from->parent)->flags & OBJECT_INDEXED;
    return scan(world, indexed ? world->state.namesakes.items[object].next : from->next,
                world_string(world, from->name), indexed);
}

uint32_t world_ordinal(const World *world, ObjectId object) {
    const Object *asked = world_object(world, object);
    if (asked->flags & (OBJECT_DESTROYED | OBJECT_SCENE)) {
        return 1;
    }
    World *caches = (World *)world; // the index and the last answer change nothing that can be seen
    ObjectId id = world_child_named(caches, asked->parent, world_string(world, asked->name));
    if (id == object) {
        return 1;
    }
    // A trace asks about one sibling after another, so the count goes on from the last answer.
    bool indexed = world_object(world, asked->parent)->flags & OBJECT_INDEXED;
    const Object *counted = world_object(world, world->counted);
    uint32_t ordinal = 1;
    if (indexed && counted->parent == asked->parent && counted->rank <= asked->rank &&
        world_strings_equal(world, counted->name, asked->name)) {
        id = world->counted;
        ordinal = world->counted_ordinal;
    }
    for (; id != object; id = world_next_namesake(world, id)) {
        ordinal++;
    }
    if (indexed) {
        caches->counted = object;
        caches->counted_ordinal = ordinal;
    }
    return ordinal;
}
