// Text as a script must spell it, so that no name can break out of its line.
#include "script/scanner.h"

// How many bytes from the start can stand between quotes as they are.
static size_t quotable_length(Span text, char quote) {
    size_t length = 0;
    for (; length < text.length; length++) {
        char next = text.bytes[length];
        bool last = length + 1 == text.length;
        char after = (char)(last ? 0 : text.bytes[length + 1]);
        if (next == '\\' && after == '\\') {
            length++;
        } else if ((unsigned char)next < ' ' || next == 0x7F ||
                   (next == '\\' &&
                    ((unsigned char)after < ' ' || after == 0x7F || after == quote))) {
            break;
        }
    }
    return length;
}

static void add_quoted(Text *line, Span text, char quote) {
    text_add_char(line, quote);
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == quote) {
            text_add_char(line, '\\');
        }
        text_add_char(line, text.bytes[i]);
    }
    text_add_char(line, quote);
}

void script_add_string(Text *line, Span text) {
    char quote = text.length > 0 && memchr(text.bytes, '\'', text.length) ? '"' : '\'';
    size_t length = quotable_length(text, quote);
    if (length == text.length) {
        add_quoted(line, text, quote);
        return;
    }
    text_add_char(line, '(');
    for (; length < text.length; length = quotable_length(text, quote)) {
        add_quoted(line, (Span){text.bytes, length}, quote);
        text_format(line, " + char(%d) + ", text.bytes[length]);
        text = (Span){text.bytes + length + 1, text.length - length - 1};
    }
    add_quoted(line, text, quote);
    text_add_char(line, ')');
}

void script_add_word(Text *line, Span text) {
    Scanner scanner = {.line = {.text = text}};
    if (text.length > 0 && scan_name(&scanner).length == text.length) {
        text_add_span(line, text);
    } else {
        script_add_string(line, text);
    }
}
