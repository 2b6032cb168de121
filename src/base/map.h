// A flat hash map from 64-bit keys to non-zero 32-bit values. All zeroes is an empty one.
#pragma once

#include "base/vec.h"

typedef struct MapEntry {
    uint32_t key_low, key_high;
    uint32_t value; // 0: the entry is free
} MapEntry;

typedef struct Map {
    VEC(MapEntry) entries; // count is 0 or a power of two
    uint32_t used;
} Map;

static inline uint64_t map_key(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}

// 0 if the key is absent.
uint32_t map_get(const Map *map, uint64_t key);
// A value of 0 removes the key.
void map_set(Map *map, uint64_t key, uint32_t value);
void map_clear(Map *map);
void map_free(Map *map);
