// Complaints about input, as data. src/report renders them.
#pragma once

#include "base/attributes.h"
#include "base/source.h"

typedef enum Severity {
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR,
} Severity;

typedef struct Diagnostic {
    Severity severity;
    Site site;       // 0: about no place in a file
    uint32_t length; // bytes to underline; 0: one character
    char *message;
    char *hint; // or NULL
} Diagnostic;

typedef struct Diagnostics {
    VEC(Diagnostic) list;
    uint32_t errors;
} Diagnostics;

// The result is valid until the next one is added.
Diagnostic *diagnose(Diagnostics *diagnostics, Severity severity, Site site, uint32_t length,
                     const char *format, ...) PRINTF_LIKE(5, 6);
void diagnostic_hint(Diagnostic *diagnostic, const char *format, ...) PRINTF_LIKE(2, 3);
void diagnostics_append(Diagnostics *to, const Diagnostics *from);
void diagnostics_free(Diagnostics *diagnostics);
const char *severity_name(Severity severity);
