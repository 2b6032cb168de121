// What could come next in a line that is being typed.
#pragma once

#include "runner/prompt.h"

// All zeroes is an empty one.
typedef struct Completions {
    Span typed;        // the end of the line, which each word starts with
    VEC(char *) words; // sorted, each once; one that is complete ends with what follows it
    size_t shared;     // how many bytes all of them have in common
} Completions;

// `line` ends at the cursor. `extra_commands`, ended by NULL, are offered beside the language's.
void completions_find(Completions *completions, const Prompt *prompt, Span line,
                      const char *const *extra_commands);
void completions_free(Completions *completions);
