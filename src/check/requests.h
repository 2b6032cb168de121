// lost-persistent, for a coroutine host that a static helper makes on demand and never persists.
#pragma once

#include "check/rules.h"

// Judges a coroutine whose scene is about to close: does it owe a survivor an answer?
void requests_judge(Watch *watch, const Task *task);
