// Hashes (XXH3) and seeded random numbers.
#pragma once

#include "base/span.h"

#include <stdint.h>

typedef struct Hash128 {
    uint64_t low, high;
} Hash128;

uint32_t hash_span(Span text);
uint64_t hash_span_64(Span text);
Hash128 hash_bytes(const void *bytes, size_t size);

static inline bool hash_equal(Hash128 a, Hash128 b) {
    return a.low == b.low && a.high == b.high;
}

// Steps a SplitMix64 generator.
uint64_t random_next(uint64_t *state);
