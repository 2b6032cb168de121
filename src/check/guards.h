#pragma once

#include "check/rules.h"

// Marks a singleton that a getter has found before its Start.
void guards_note_early(Watch *watch, Value found, Site site);
// The innermost component that is waking; or 0.
ComponentId waking_component(const World *world);
