// The event stream as a story that a person can read.
#pragma once

#include "world/world.h"

// The events that trace_sentence can put into words.
EventMask trace_events(void);
// Appends one line, with no line end, that says what happened. Call it from a listener, while the
// world is as the event left it. False, with nothing added, if the event is not worth a line.
bool trace_sentence(const World *world, const Event *event, Text *sentence);
