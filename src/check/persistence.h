// lost-persistent and wrong-scene: objects that die with a scene that they were not meant to be in.
#pragma once

#include "check/rules.h"

// Of a harm that follows from a FACT_LOST or a FACT_LOST_TYPE.
Severity persistence_severity(Fault lost);
// Notes why the object did not persist.
void persistence_explain(Watch *watch, Finding *finding, Fault lost);
