#pragma once

#include "check/rules.h"

// The detail of a wrong-instance Fault.
enum {
    WRONG_DOOMED,    // a getter handed out a doomed object
    WRONG_DESTROYED, // a guard destroyed the only instance
    WRONG_EMPTIED,   // a replaced copy emptied its successor's slot
};

// Marks a singleton that a getter has found before its Start.
void guards_note_early(Watch *watch, Value found, Site site);
// The innermost component that is waking; or 0.
ComponentId waking_component(const World *world);
