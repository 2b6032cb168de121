// Allocation that never returns NULL. Release with free().
//
// When memory runs out, control jumps to the innermost memory_guarded() of the thread, so no caller
// in between checks. What that job was changing may be half done: it can only be freed.
#pragma once

#include <stdbool.h>
#include <stddef.h>

void *memory_alloc(size_t size);
void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t size);
_Noreturn void memory_exhausted(void);

// Runs job(context). False if memory ran out on the way.
bool memory_guarded(void (*job)(void *context), void *context);
