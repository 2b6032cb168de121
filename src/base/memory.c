#include "base/memory.h"

#include <setjmp.h>
#include <stdlib.h>

static _Thread_local jmp_buf *innermost_guard;

static void *checked(void *block) {
    if (!block) {
        memory_exhausted();
    }
    return block;
}

void *memory_alloc(size_t size) {
    return checked(malloc(size ? size : 1));
}

void *memory_zeroed(size_t count, size_t size) {
    return checked(count && size ? calloc(count, size) : calloc(1, 1));
}

void *memory_resize(void *block, size_t size) {
    return checked(realloc(block, size ? size : 1));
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
