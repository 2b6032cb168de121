// Puts what a reader or a compiler has accepted to work, since its faults often show only then.
#pragma once

#include "project/project.h"

// Aborts, with the promise that was broken, unless it holds.
void insist(bool holds, const char *promise);
// Runs the script and its first test for a while. False if it or the project has errors.
bool exercise_script(Project *project, Span text, bool trace);
// Compiles everything, then plays and reloads each scene. False if the project has errors.
bool exercise_project(Project *project);
