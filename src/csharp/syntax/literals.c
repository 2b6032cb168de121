#include "csharp/syntax/literals.h"

static int digit_value(char c) {
    char lower = ascii_lower(c);
    if (lower >= 'a' && lower <= 'f') {
        return lower - 'a' + 10;
    }
    return c >= '0' && c <= '9' ? c - '0' : -1;
}

NumberLiteral literal_integer(Span literal) {
    NumberLiteral number = {0};
    int prefix = literal.length > 2 ? ascii_lower(literal.bytes[1]) : 0;
    uint64_t radix = 10;
    if (prefix == 'x' || prefix == 'b') {
        radix = prefix == 'x' ? 16 : 2;
    }
    for (size_t i = radix == 10 ? 0 : 2; i < literal.length; i++) {
        char c = ascii_lower(literal.bytes[i]);
        number.is_unsigned |= c == 'u';
        number.is_long |= c == 'l';
        if (digit_value(c) >= 0) {
            number.integer = number.integer * radix + (uint64_t)digit_value(c);
        }
    }
    return number;
}

NumberLiteral literal_real(Span literal) {
    NumberLiteral number = {0};
    Text digits = {0};
    text_add_char(&digits, '0');
    for (size_t i = 0; i < literal.length; i++) {
        char c = ascii_lower(literal.bytes[i]);
        number.is_float |= c == 'f';
        if (c != '_' && c != 'f' && c != 'd' && c != 'm') {
            text_add_char(&digits, c);
        }
    }
    span_to_real(text_span(&digits), &number.real);
    text_free(&digits);
    return number;
}

// Reads the escape whose backslash is at `*at`, and moves past it.
static uint32_t read_escape(Span text, size_t *at) {
    static const char letters[] = "abefnrtv0";
    static const char values[] = "\a\b\033\f\n\r\t\v";
    char letter = text.bytes[*at + 1];
    *at += 2;
    if (ascii_lower(letter) != 'u' && letter != 'x') {
        const char *known = strchr(letters, letter);
        return (unsigned char)(known && letter ? values[known - letters] : letter);
    }
    uint32_t code = 0;
    size_t end = *at + (letter == 'U' ? 8 : 4);
    for (; *at < end && *at < text.length && digit_value(text.bytes[*at]) >= 0; ++*at) {
        code = code * 16 + (uint32_t)digit_value(text.bytes[*at]);
    }
    return code;
}

static void add_code_point(Text *text, uint32_t code) {
    static const unsigned char leads[] = {0, 0xC0, 0xE0, 0xF0};
    uint32_t more = (uint32_t)((code >= 0x80) + (code >= 0x800) + (code >= 0x10000));
    text_add_char(text, (char)(leads[more] | code >> 6 * more));
    while (more-- > 0) {
        text_add_char(text, (char)(0x80 | (code >> 6 * more & 0x3F)));
    }
}

// `doubled` lists the characters that are written twice.
static void unescape(Span body, bool verbatim, const char *doubled, Text *text) {
    for (size_t at = 0; at < body.length;) {
        char c = body.bytes[at];
        bool last = at + 1 == body.length;
        if (c != '\\' || verbatim || last) {
            text_add_char(text, c);
            at += !last && body.bytes[at + 1] == c && c && strchr(doubled, c) ? 2 : 1;
            continue;
        }
        uint32_t code = read_escape(body, &at);
        if (code >> 10 == 0xD800 >> 10 && at + 1 < body.length && body.bytes[at] == '\\') {
            code = 0x10000 + ((code & 0x3FF) << 10 | (read_escape(body, &at) & 0x3FF));
        }
        add_code_point(text, code);
    }
}

uint32_t literal_character(Span literal) {
    size_t at = 1;
    uint32_t code = (unsigned char)literal.bytes[at];
    if (code == '\\') {
        return read_escape(literal, &at);
    }
    size_t more = literal.length - 3;
    code &= more > 0 && more < 4 ? 0x3FU >> more : 0xFFU;
    while (++at + 1 < literal.length) {
        code = code << 6 | ((unsigned char)literal.bytes[at] & 0x3FU);
    }
    return code & 0xFFFF;
}

void literal_string(Span literal, Text *text) {
    bool verbatim = literal.bytes[0] == '@';
    size_t start = verbatim ? 2 : 1;
    unescape((Span){literal.bytes + start, literal.length - start - 1}, verbatim,
             verbatim ? "\"" : "", text);
}

void literal_piece(Span piece, bool verbatim, Text *text) {
    unescape(piece, verbatim, verbatim ? "{}\"" : "{}", text);
}
