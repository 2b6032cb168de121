// The consistency of a world's data, for tests to check after every step.
#pragma once

#include "world/world.h"

// NULL if all is well; else the invariant that is broken. For between frames.
const char *world_broken_invariant(const World *world);
