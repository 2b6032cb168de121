#include "base/vec.h"

#include "base/memory.h"

#include <string.h>

void *vec_grow(void *items, uint32_t *capacity, size_t wanted, size_t item_size) {
    size_t grown = (size_t)*capacity + *capacity / 2 + 8;
    if (grown < wanted || grown > UINT32_MAX) {
        grown = wanted;
    }
    if (grown > UINT32_MAX || grown > SIZE_MAX / item_size) {
        memory_exhausted();
    }
    items = memory_resize(items, grown * item_size);
    *capacity = (uint32_t)grown;
    return items;
}

void vec_zero_to(void *items, uint32_t *count, size_t wanted, size_t item_size) {
    if (wanted > *count) {
        memset((char *)items + *count * item_size, 0, (wanted - *count) * item_size);
        *count = (uint32_t)wanted;
    }
}
