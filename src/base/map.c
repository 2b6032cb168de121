#include "base/map.h"

#include "base/memory.h"

#include <string.h>

static void grow(Map *map) {
    uint32_t size = map->entries.count ? map->entries.count * 2 : 8;
    if (size == 0) {
        memory_exhausted();
    }
    Map grown = {{memory_zeroed(size, sizeof(MapEntry)), size, size}, map->used};
    for (uint32_t i = 0; i < map->entries.count; i++) {
        if (map->entries.items[i].value) {
            *map_probe(&grown, map_entry_key(&map->entries.items[i])) = map->entries.items[i];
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
        if (((at - map_home(map, map_entry_key(&entries[at]))) & mask) >= ((at - hole) & mask)) {
            entries[hole] = entries[at];
            hole = at;
        }
    }
    entries[hole] = (MapEntry){0};
    map->used--;
}

void map_set(Map *map, uint64_t key, uint32_t value) {
    if (value && map->used >= map->entries.count / 2) {
        grow(map);
    }
    if (!value && !map->used) {
        return;
    }
    MapEntry *entry = map_probe(map, key);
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
