// The values of literals.
#pragma once

#include "base/text.h"

typedef struct NumberLiteral {
    uint64_t integer;
    double real;
    bool is_unsigned, is_long, is_float; // by its suffix
} NumberLiteral;

NumberLiteral literal_integer(Span literal);
NumberLiteral literal_real(Span literal);
uint32_t literal_character(Span literal);
// Appends the text of a string literal, which comes with its quotes.
void literal_string(Span literal, Text *text);
// Appends a piece of an interpolated string.
void literal_piece(Span piece, bool verbatim, Text *text);
