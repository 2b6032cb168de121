// What the fuzzer feeds. Each takes any bytes, aborts if a promise is broken, and says whether
// they were good input.
#pragma once

#include "base/span.h"

typedef bool (*FuzzTarget)(Span input);

// script, path or json; with ONWAKE_UNITY also unity, conditions or csharp. Else NULL.
FuzzTarget fuzz_target(const char *name);
