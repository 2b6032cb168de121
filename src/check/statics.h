// stale-static: whether a harm of a later Play goes back to what the first left in a static.
#pragma once

#include "check/rules.h"

// The static; 0 if the harm has nothing to do with one. In the first Play it remembers the harm.
StaticId statics_to_blame(Watch *watch, uint64_t harm);
// Begins the message, which the harm's own rule goes on with.
void statics_explain(Watch *watch, Finding *finding, StaticId variable);
