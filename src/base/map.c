#include "base/map.h"

#include "base/memory.h"

#include <string.h>

static uint64_t key_of(const MapEntry *entry) {
    return map_key(entry->key_high, entry->key_low);
}

static uint32_t home_of(const Map *map, uint64_t key) {
    uint64_t mixed = (key ^ key >> 29) * 0x9E3779B97F4A7C15U;
    return (uint32_t)(mixed >> 32) & (map->entries.count - 1);
}

// The key's entry, or the free one where it belongs.
static MapEntry *probe(const Map *map, uint64_t key) {
    uint32_t at = home_of(map, key);
    while (map->entries.items[at].value && key_of(&map->entries.items[at]) != key) {
        at = (at + 1) & (map->entries.count - 1);
    }
    return &map->entries.items[at];
}

static void grow(Map *map) {
    uint32_t size = map->entries.count ? map->entries.count * 2 : 8;
    if (size == 0) {
        memory_exhausted();
    }
    Map grown = {{memory_zeroed(size, sizeof(MapEntry)), size, size}, map->used};
    for (uint32_t i = 0; i < map->entries.count; i++) {
        if (map->entries.items[i].value) {
            *probe(&grown, key_of(&map->entries.items[i])) = map->entries.items[i];
        }
    }
    free(map->entries.items);
    *map = grown;
}

// Shifts later entries back into the hole, so that no tombstone is needed.
static void remove_entry(Map *map, uint32_t hole) {
    uint32_t mask = map->entries.count - 1;
    MapEntry *entries = map->entries.items;
    for (uint32_t at = (hole + 1) & mask; entries[at].value; at = (at + 1) & mask) {
        if (((at - home_of(map, key_of(&entries[at]))) & mask) >= ((at - hole) & mask)) {
            entries[hole] = entries[at];
            hole = at;
        }
    }
    entries[hole] = (MapEntry){0};
    map->used--;
}

uint32_t map_get(const Map *map, uint64_t key) {
    return map->used ? probe(map, key)->value : 0;
}

void map_set(Map *map, uint64_t key, uint32_t value) {
    if (value && (uint64_t)map->used * 3 >= (uint64_t)map->entries.count * 2) {
        grow(map);
    }
    if (!value && !map->used) {
        return;
    }
    MapEntry *entry = probe(map, key);
    if (value) {
        map->used += !entry->value;
        *entry = (MapEntry){(uint32_t)key, (uint32_t)(key >> 32), value};
    } else if (entry->value) {
        remove_entry(map, (uint32_t)(entry - map->entries.items));
    }
}

void map_clear(Map *map) {
    if (map->used) {
        memset(map->entries.items, 0, map->entries.count * sizeof(MapEntry));
        map->used = 0;
    }
}

void map_free(Map *map) {
    vec_free(&map->entries);
    map->used = 0;
}
