#include "base/suggest.h"

enum {
    LONGEST = 64
};

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

// Edits from one to the other, where swapping two neighbours is one edit and case is none.
static uint32_t edit_distance(Span a, Span b) {
    uint32_t rows[3][LONGEST + 1] = {{0}};
    for (uint32_t j = 0; j <= b.length; j++) {
        rows[0][j] = j;
    }
    for (uint32_t i = 1; i <= a.length; i++) {
        uint32_t *row = rows[i % 3];
        const uint32_t *above = rows[(i + 2) % 3];
        char here = ascii_lower(a.bytes[i - 1]);
        row[0] = i;
        for (uint32_t j = 1; j <= b.length; j++) {
            char there = ascii_lower(b.bytes[j - 1]);
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + (here != there));
            if (i > 1 && j > 1 && here == ascii_lower(b.bytes[j - 2]) &&
                there == ascii_lower(a.bytes[i - 2])) {
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a.length % 3][b.length];
}

void suggestion_offer(Suggestion *suggestion, Span candidate) {
    Span wanted = suggestion->wanted;
    size_t allowed = wanted.length / 3;
    if (wanted.length > LONGEST || candidate.length > LONGEST || candidate.length == 0 ||
        candidate.length > wanted.length + allowed || wanted.length > candidate.length + allowed) {
        return;
    }
    uint32_t distance = edit_distance(wanted, candidate);
    if (distance <= allowed && (!suggestion->best.bytes || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

bool suggestion_hint(const Suggestion *suggestion, Diagnostic *diagnostic) {
    if (suggestion->best.bytes) {
        diagnostic_hint(diagnostic, "did you mean `%.*s`?", SPAN_ARGS(suggestion->best));
    }
    return suggestion->best.bytes != NULL;
}
