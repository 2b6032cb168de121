#include "unity/node.h"

const Node *node_get(const Node *map, const char *key) {
    static const Node absent = {0};
    for (uint32_t i = 0; map->kind == NODE_MAP && i < map->count; i++) {
        if (strcmp(map->items[i].key, key) == 0) {
            return &map->items[i];
        }
    }
    return &absent;
}

int64_t node_integer(const Node *scalar, int64_t otherwise) {
    int64_t number = 0;
    return span_to_integer(node_text(scalar), &number) ? number : otherwise;
}

bool span_to_integer(Span text, int64_t *number) {
    bool negative = span_starts_with(text, "-");
    size_t digits = text.length - negative;
    if (digits == 0 || digits > 19) {
        return false;
    }
    uint64_t size = 0;
    for (size_t i = negative; i < text.length; i++) {
        if (text.bytes[i] < '0' || text.bytes[i] > '9') {
            return false;
        }
        size = size * 10 + (uint64_t)(text.bytes[i] - '0');
    }
    if (size > (uint64_t)INT64_MAX + negative) {
        return false;
    }
    *number = (int64_t)(negative ? 0 - size : size);
    return true;
}
