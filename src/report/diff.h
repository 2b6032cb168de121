// The difference between two texts, line by line.
#pragma once

#include "base/text.h"

// Appends each line behind "- " if only `expected` has it, "+ " if only `actual` does, and "  " if
// both do. Shared lines far from any change become one "  ...". Both texts end with a line end.
void diff_lines(Span expected, Span actual, bool color, Text *out);
