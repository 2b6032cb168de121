// Whether an exception says anything about the game: it may come of onwake's own guesses, or of an
// earlier exception.
#pragma once

#include "check/rules.h"

typedef enum Standing {
    STANDING_SOUND,
    STANDING_FOLLOWS, // from an exception that cut a component's set-up short
    STANDING_GUESSED, // it hangs on what is not modelled, in a way that no flipped branch would
                      // show
} Standing;

// Of the pending exception. Call it once for each: it marks the components whose set-up it ends.
Standing doubts_weigh(Watch *watch);
// Appends what it rests on, if that keeps it from being an error.
bool doubts_premise(const Watch *watch, Standing standing, Text *premise);
// Hears EVENT_GUESS, EVENT_UNMODELLED and EVENT_READ.
void doubts_hear(Watch *watch, const Event *event);

// Whether the call that holds a callback is one that runs it when a tween ends.
bool is_tween_end(const Project *project, Symbol holder);
