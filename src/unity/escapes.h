// The escapes that Unity writes and YAML lacks: UTF-16 surrogates, as for emoji, and \'.
#pragma once

#include "base/text.h"

// Appends whole entries of YAML, with those escapes rewritten inside double-quoted scalars.
void escapes_add_mended(Text *out, Span yaml);
// The number that so many hexadecimal digits spell, or -1. Stops at a NUL.
int32_t escapes_hexadecimal(const char *digits, size_t count);
