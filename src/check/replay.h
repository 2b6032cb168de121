// A case as a script and in words, and the finding that running the script gives.
#pragma once

#include "check/probes.h"

// Appends a few words on the action, such as "click Canvas/Play".
void replay_describe(const Project *project, const Step *step, Text *words);

// Runs the case's script in a fresh world. False if that does not bring the finding up. `follows`
// is the cause of an earlier finding which this one merely follows from, or 0. The project must
// not be frozen.
bool replay_verify(Project *project, const Case *proven, Finding *finding, uint64_t *follows);
