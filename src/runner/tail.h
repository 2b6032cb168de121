// What led up to a failure. Tests run with no trace, for speed; the same input always goes the same
// way, so one that fails is simply run again with it.
#pragma once

#include "runner/session.h"

// Appends the last lines of the trace, logs and dumps that the test gives in a session like this
// one, indented, and harmless on a terminal.
void trace_tail(const Session *like, const Script *script, const ScriptTest *test, Text *out);
