// Changing a document's fields by property path, such as `waves.Array.data[2].size`.
#pragma once

#include "unity/node.h"

enum {
    ARRAY_LIMIT = 1000000, // items that the overrides of one file may add to arrays
};

typedef struct Overrider {
    Arena *arena;
    uint32_t items_added;
} Overrider;

// The order in which overrides must be applied, from 0: an array's size comes before its items,
// whatever their order in the file.
uint32_t override_round(Span path);
// Applies an item of m_Modifications. Nodes that `fields` shares with its prefab are copied first.
// An item past its array's end is left over from a longer array, and changes nothing. False past
// ARRAY_LIMIT.
bool override_apply(Overrider *overrider, Node *fields, const Node *modification);
// Turns a packed array of numbers, which is a scalar, into a list.
void override_unpack(Arena *arena, Node *node);
