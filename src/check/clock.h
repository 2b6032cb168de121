#pragma once

#include "check/rules.h"

// Looks for a wait that a frozen scene has begun. No frame need follow a click that begins one.
void clock_judge_waits(Watch *watch);
