#include "unity/escapes.h"

int32_t escapes_hexadecimal(const char *digits, size_t count) {
    static const char all[] = "0123456789abcdef";
    int32_t number = 0;
    for (size_t i = 0; i < count; i++) {
        const char *digit = digits[i] ? strchr(all, ascii_lower(digits[i])) : NULL;
        if (!digit) {
            return -1;
        }
        number = number * 16 + (int32_t)(digit - all);
    }
    return number;
}

static int32_t code_unit(const char *at, const char *end) {
    return end - at >= 6 && at[0] == '\\' && at[1] == 'u' ? escapes_hexadecimal(at + 2, 4) : -1;
}

// Returns what follows the escape.
static const char *add_escape(Text *out, const char *at, const char *end) {
    int32_t unit = code_unit(at, end);
    if (unit < 0xD800 || unit > 0xDFFF) {
        text_add_span(out, at[1] == '\'' ? span_of("'") : (Span){at, 2});
        return at + 2;
    }
    int32_t low = code_unit(at + 6, end);
    if (unit >= 0xDC00 || low < 0xDC00 || low > 0xDFFF) {
        text_add(out, "\\uFFFD");
        return at + 6;
    }
    text_format(out, "\\U%08X", (unsigned)(0x10000 + (unit - 0xD800) * 0x400 + (low - 0xDC00)));
    return at + 12;
}

// Whether a quote follows a key's colon or a list's dash, and so opens a scalar.
static bool opens_scalar(const char *start, const char *quote) {
    const char *at = quote;
    while (at > start && at[-1] == ' ') {
        at--;
    }
    return at > start && at < quote && (at[-1] == ':' || at[-1] == '-');
}

void escapes_add_mended(Text *out, Span yaml) {
    if (!memchr(yaml.bytes, '\\', yaml.length)) {
        text_add_span(out, yaml);
        return;
    }
    const char *end = yaml.bytes + yaml.length;
    char quote = 0;
    for (const char *at = yaml.bytes; at < end;) {
        if (quote == '"' && *at == '\\' && at + 1 < end) {
            at = add_escape(out, at, end);
            continue;
        }
        if (quote == '\'' && span_starts_with((Span){at, (size_t)(end - at)}, "''")) {
            text_add_char(out, *at++);
        } else if (quote && *at == quote) {
            quote = 0;
        } else if (!quote && (*at == '"' || *at == '\'') && opens_scalar(yaml.bytes, at)) {
            quote = *at;
        }
        text_add_char(out, *at++);
    }
}
