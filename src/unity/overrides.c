#include "unity/overrides.h"

#include "project/templates.h"
#include "unity/escapes.h"

#include <stdio.h>

static const char array_size[] = "Array.size";
static const char array_item[] = "Array.data[";

static Span after(Span text, size_t count) {
    count = count < text.length ? count : text.length;
    return (Span){text.bytes + count, text.length - count};
}

static Span up_to(Span text, char stop) {
    const char *at = memchr(text.bytes, stop, text.length);
    return (Span){text.bytes, at ? (size_t)(at - text.bytes) : text.length};
}

uint32_t override_round(Span path) {
    uint32_t round = 0;
    for (size_t i = 0; i < path.length; i++) {
        round += path.bytes[i] == '[';
    }
    return round < NESTING_LIMIT ? round : NESTING_LIMIT;
}

// Items of a node's own have room for at least this many.
static uint32_t room_for(uint32_t count) {
    uint32_t room = count > 0;
    while (room < count) {
        room *= 2;
    }
    return room;
}

// Gives the node items of its own, `count` of them. Those that are new are null.
static void own_items(Arena *arena, Node *node, uint32_t count) {
    if (!node->own || count > room_for(node->count)) {
        Node *items = arena_alloc(arena, room_for(count) * sizeof *items);
        for (uint32_t i = 0; i < count && i < node->count; i++) {
            items[i] = node->items[i];
            items[i].own = node->own && items[i].own;
        }
        node->items = items;
    }
    for (uint32_t i = node->count; i < count; i++) {
        node->items[i] = (Node){0};
    }
    node->count = count;
    node->own = true;
}

static Node *enter_field(Arena *arena, Node *map, Span key) {
    if (map->kind != NODE_MAP) {
        *map = (Node){.key = map->key, .kind = NODE_MAP};
    }
    uint32_t at = 0;
    while (at < map->count && !span_is(key, map->items[at].key)) {
        at++;
    }
    bool absent = at == map->count;
    own_items(arena, map, map->count + absent);
    if (absent) {
        map->items[at].key = arena_string(arena, key);
    }
    return &map->items[at];
}

// Unity packs an array of numbers as hexadecimal bytes, and does not say how wide each is. Only
// bools and bytes are narrower than an int, and seldom look like one.
static size_t packed_width(Span digits) {
    bool flags = true;
    bool unaligned = false;
    for (size_t i = 0; i + 1 < digits.length; i += 2) {
        int32_t byte = escapes_hexadecimal(digits.bytes + i, 2);
        flags = flags && byte <= 1;
        unaligned = unaligned || (byte == 1 && i % 8 != 0);
    }
    return digits.length % 8 != 0 || (flags && unaligned) ? 1 : 4;
}

void override_unpack(Arena *arena, Node *node) {
    Span digits = node_text(node);
    size_t width = packed_width(digits);
    *node = (Node){.key = node->key, .kind = NODE_LIST};
    own_items(arena, node, (uint32_t)(digits.length / 2 / width));
    for (uint32_t i = 0; i < node->count; i++) {
        uint32_t bits = 0;
        for (size_t byte = width; byte-- > 0;) {
            const char *pair = digits.bytes + (i * width + byte) * 2;
            bits = bits << 8 | ((uint32_t)escapes_hexadecimal(pair, 2) & 0xFFU);
        }
        char number[16];
        uint32_t length = (uint32_t)snprintf(number, sizeof number, "%d", (int)(int32_t)bits);
        node->items[i] = (Node){
            .kind = NODE_SCALAR, .count = length, .text = arena_string(arena, span_of(number))};
    }
}

// New items start as defaults: Unity records an override for all in them that is not.
static bool resize(Overrider *overrider, Node *list, int64_t size) {
    uint32_t before = list->count;
    if (size - before > (int64_t)ARRAY_LIMIT - overrider->items_added) {
        return false;
    }
    own_items(overrider->arena, list, (uint32_t)size);
    overrider->items_added += size > before ? (uint32_t)size - before : 0;
    return true;
}

// An override has both a value and a reference, and the field's type decides which one counts.
static void assign(Node *field, const Node *modification) {
    const Node *value = node_get(modification, "value");
    const Node *reference = node_get(modification, "objectReference");
    bool text = reference->kind == NODE_NULL && field->kind != NODE_REFERENCE &&
                (field->kind == NODE_SCALAR || node_text(value).length > 0);
    const char *key = field->key;
    *field = text ? *value : *reference;
    field->key = key;
}

bool override_apply(Overrider *overrider, Node *fields, const Node *modification) {
    Span path = node_text(node_get(modification, "propertyPath"));
    Node *node = fields;
    for (uint32_t depth = 0; path.length > 0 && depth < NESTING_LIMIT; depth++) {
        bool sizes = span_is(path, array_size);
        if (!sizes && !span_starts_with(path, array_item)) {
            Span key = up_to(path, '.');
            node = enter_field(overrider->arena, node, key);
            path = after(path, key.length + 1);
            continue;
        }
        if (node == fields) {
            return true;
        }
        if (node->kind != NODE_LIST) {
            override_unpack(overrider->arena, node);
        }
        if (sizes) {
            int64_t size = node_integer(node_get(modification, "value"), -1);
            return size < 0 || resize(overrider, node, size);
        }
        path = after(path, strlen(array_item));
        Span digits = up_to(path, ']');
        int64_t index = 0;
        if (!span_to_integer(digits, &index) || index < 0 || index >= node->count) {
            return true;
        }
        own_items(overrider->arena, node, node->count);
        node = &node->items[index];
        path = after(path, digits.length + strlen("]."));
    }
    if (node != fields && path.length == 0) {
        assign(node, modification);
    }
    return true;
}
