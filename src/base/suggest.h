// "Did you mean": the closest of some names to a misspelt one.
#pragma once

#include "base/diagnostic.h"

// Start with {.wanted = word}, then offer each candidate.
typedef struct Suggestion {
    Span wanted;
    Span best; // bytes is NULL while nothing is close
    uint32_t distance;
} Suggestion;

// The candidate's bytes must outlive the suggestion.
void suggestion_offer(Suggestion *suggestion, Span candidate);
// Sets the hint to "did you mean `best`?" and returns true, if something was close.
bool suggestion_hint(const Suggestion *suggestion, Diagnostic *diagnostic);
