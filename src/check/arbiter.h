// From a harm to a finding: one for each cause, under the first rule that applies.
#pragma once

#include "check/rules.h"

typedef struct Harm {
    RuleId rule;
    Severity severity;
    Site site;      // 0: where `about` was authored
    Value about;    // the object whose authored path goes into the fingerprint; or null
    TypeId type;    // the type at fault; or 0
    Symbol member;  // or 0
    uint64_t cause; // tells causes of this rule and type apart; or 0
    uint64_t harm;  // 0: as the cause
} Harm;

// The finding to put into words, valid until the next is raised. NULL if no words are wanted: it
// has come up before, or the watch is quiet.
Finding *arbiter_raise(Watch *watch, Harm harm);
// Appends to its message.
void finding_say(Finding *finding, const char *format, ...) PRINTF_LIKE(2, 3);
// Sets one of its strings.
void finding_set(char **string, const char *format, ...) PRINTF_LIKE(2, 3);
// Makes it a warning, and says why.
void finding_rest_on_assumption(Finding *finding, Assumption assumption);
// Notes how and where a destroyed thing met its end.
void finding_note_fate(Watch *watch, Finding *finding, Value thing);

// Words for a message. They last until the next harm is raised.

// "Game on `Managers/Game` (from the second load of Menu)", or that from its path on for an object.
const char *words_thing(Watch *watch, Value thing);
const char *words_path(Watch *watch, Value thing);
const char *words_type(const Watch *watch, TypeId type);
const char *words_scene(const Watch *watch, TemplateId scene);
// "Type.Method".
const char *words_method(Watch *watch, MethodId method);
// "Type.field", for the address of a static or a field.
const char *words_address(Watch *watch, Value address);
