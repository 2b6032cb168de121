// dead-wiring: buttons whose Inspector target a guard has destroyed.
#pragma once

#include "check/rules.h"

// Judges the call that the last click dropped, if any. Call it once that click is over.
void wiring_judge_click(Watch *watch);
