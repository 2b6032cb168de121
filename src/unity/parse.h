// From a batch's YAML to the bodies of its documents, through libyaml.
#pragma once

#include "unity/sieve.h"

// Adds the prefabs and assets that the bodies refer to to `mentioned`. Batches can be parsed side
// by side, each worker with its own arena.
Flaw parse_batch(const Catalog *catalog, const Batch *batch, Arena *arena, Assets *mentioned);
