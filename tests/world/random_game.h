// A small project whose callbacks do random things, and random operations to put a world through.
#pragma once

#include "world/world.h"

Project *random_project(uint64_t seed);
// One operation, as a script might do it between frames. It depends on the random state and on
// what the world holds, never on ids.
void random_operation(World *world, uint64_t *random);
