#include "base/diagnostic.h"

#include "base/text.h"

Diagnostic *diagnose(Diagnostics *diagnostics, Severity severity, Site site, uint32_t length,
                     const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    vec_push(&diagnostics->list, (Diagnostic){severity, site, length, text_take(&message), NULL});
    diagnostics->errors += severity == SEVERITY_ERROR;
    return &vec_last(&diagnostics->list);
}

void diagnostic_hint(Diagnostic *diagnostic, const char *format, ...) {
    Text hint = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&hint, format, arguments);
    va_end(arguments);
    free(diagnostic->hint);
    diagnostic->hint = text_take(&hint);
}

void diagnostics_append(Diagnostics *to, const Diagnostics *from) {
    for (uint32_t i = 0; i < from->list.count; i++) {
        const Diagnostic *one = &from->list.items[i];
        Diagnostic *copy = diagnose(to, one->severity, one->site, one->length, "%s", one->message);
        if (one->hint) {
            diagnostic_hint(copy, "%s", one->hint);
        }
    }
}

void diagnostics_free(Diagnostics *diagnostics) {
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        free(diagnostics->list.items[i].message);
        free(diagnostics->list.items[i].hint);
    }
    vec_free(&diagnostics->list);
    diagnostics->errors = 0;
}

const char *severity_name(Severity severity) {
    static const char *const names[] = {"note", "warning", "error"};
    return names[severity];
}
