// The properties of engine objects that scripts and C# both have.
#pragma once

#include "vm/natives.h"

extern const Native engine_natives[];

// The getter or the setter of a property such as "name"; NULL if the value has none.
const Native *engine_property(Value owner, Span name, bool setter);
