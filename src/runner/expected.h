// The text of `expect dump` and `expect trace` blocks: how it is compared, and how it is rewritten.
#pragma once

#include "base/map.h"
#include "vm/operations_host.h"

// Replaces `out` with the text in the form that is compared: no indentation that all lines share,
// no spaces at a line's end, no empty lines before or after, and '\n' after each line.
void expected_normalise(Span text, Text *out);

typedef struct Rewrite {
    Site start;
    uint32_t length;
    char *text; // normalised
    bool differs;
} Rewrite;

// What the blocks of one file should say. All zeroes is an empty one.
typedef struct Rewrites {
    VEC(Rewrite) list;
    Map by_start; // to an index, plus one
} Rewrites;

// Notes that the block, which now says `expected`, should say `actual`. False if it was noted
// before with another text, which then replaces `expected`.
bool rewrites_note(Rewrites *rewrites, const ExpectedBlock *block, Span actual, Text *expected);
// Appends the file with those blocks rewritten that differ, each in the indentation and the line
// ends of its `expect`. Returns how many did.
uint32_t rewrites_apply(Rewrites *rewrites, Span file, Site file_start, Text *out);
void rewrites_free(Rewrites *rewrites);
