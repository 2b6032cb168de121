// Colour on a terminal.
#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

typedef enum Style {
    STYLE_PLAIN, // ends any other
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_ERROR,
    STYLE_WARNING,
    STYLE_NOTE,
    STYLE_GOOD,
    STYLE_MARGIN,
    STYLE_TYPE,
} Style;

Style style_of_severity(Severity severity);
// What follows is in that style. Adds nothing unless `color`.
void style_set(Text *out, bool color, Style style);
// Appends the text in that style, made harmless by escape_terminal.
void style_add(Text *out, bool color, Style style, Span text);
