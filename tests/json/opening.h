// Projects from text, for tests. In that text ' stands for ", and ` for '.
#pragma once

#include "support/suite.h"
#include "world/world.h"

// Reads its scenes too. What there was to say is in its diagnostics.
Project *open_text(const char *text);
// It must draw no complaint.
Project *open_good(const char *text);
// A world in which the project's first scene has been played for a frame.
World *play_text(const char *text);
// Destroys the project too.
void close_world(World *world);
// The text must draw just one complaint, at the place marked with », whose message or hint holds
// `words`.
void assert_complaint(Severity severity, const char *text, const char *words);

#define assert_error(text, words) assert_complaint(SEVERITY_ERROR, text, words)
#define assert_warning(text, words) assert_complaint(SEVERITY_WARNING, text, words)
