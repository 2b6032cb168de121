#include "base/memory.h"

#include "base/platform.h"

#include <setjmp.h>
#include <stdlib.h>

enum {
    LARGE_PAGE = 2 << 20
};

static _Thread_local jmp_buf *innermost_guard;

static void *checked(void *block, size_t size) {
    if (!block) {
        memory_exhausted();
    }
    if (size >= LARGE_PAGE) {
        platform_advise_large(block, size);
    }
    return block;
}

void *memory_alloc(size_t size) {
    return checked(malloc(size ? size : 1), size);
}

void *memory_zeroed(size_t count, size_t size) {
    return checked(count && size ? calloc(count, size) : calloc(1, 1), count * size);
}

void *memory_resize(void *block, size_t size) {
    return checked(realloc(block, size ? size : 1), size);
}

_Noreturn void memory_exhausted(void) {
    if (!innermost_guard) {
        abort(); // our bug: the command and the C API guard every entry
    }
    longjmp(*innermost_guard, 1);
}

bool memory_guarded(void (*job)(void *context), void *context) {
    jmp_buf guard;
    jmp_buf *outer = innermost_guard;
    if (setjmp(guard)) {
        innermost_guard = outer;
        return false;
    }
    innermost_guard = &guard;
    job(context);
    innermost_guard = outer;
    return true;
}
