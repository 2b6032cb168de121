#include "report/style.h"

#include "report/escape.h"

Style style_of_severity(Severity severity) {
    static const Style styles[] = {
        [SEVERITY_NOTE] = STYLE_NOTE,
        [SEVERITY_WARNING] = STYLE_WARNING,
        [SEVERITY_ERROR] = STYLE_ERROR,
    };
    return styles[severity];
}

void style_set(Text *out, bool color, Style style) {
    static const char *const codes[] = {
        [STYLE_PLAIN] = "\033[0m",    [STYLE_STRONG] = "\033[1m",     [STYLE_FAINT] = "\033[2m",
        [STYLE_ERROR] = "\033[1;31m", [STYLE_WARNING] = "\033[1;33m", [STYLE_NOTE] = "\033[1;36m",
        [STYLE_GOOD] = "\033[1;32m",  [STYLE_MARGIN] = "\033[1;34m",  [STYLE_TYPE] = "\033[36m",
    };
    if (color) {
        text_add(out, codes[style]);
    }
}

void style_add(Text *out, bool color, Style style, Span text) {
    color = color && style != STYLE_PLAIN;
    style_set(out, color, style);
    escape_terminal(out, text);
    style_set(out, color, STYLE_PLAIN);
}
