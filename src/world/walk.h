// The one walk from the roots. It numbers what it meets in the order of meeting, which does not
// depend on ids: the collector keeps what has a number, and the state hash is made of the numbers.
#pragma once

#include "world/world.h"

typedef struct Walk {
    World *world;
    bool hashing;
    uint32_t numbered;
    Ids objects, components, records, strings; // by id: its number, or 0
    Values unvisited;
    VEC(uint64_t) words; // what the hash is taken of
} Walk;

// When not hashing, live objects and components get no number: they are kept in any case.
Walk *walk_from_roots(World *world, bool hashing);
