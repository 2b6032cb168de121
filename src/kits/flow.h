// The scene flow: a state machine whose states are scenes.
#pragma once

#include "world/world.h"

// The `detail` of EVENT_FLOW.
typedef enum FlowStep {
    FLOW_EXITED,  // before OnExit
    FLOW_ENTERED, // before OnEnter
} FlowStep;

// The state last entered; NULL if the flow is not running.
const FlowState *flow_current(const World *world);
// Whether it has left that state, and waits for the next one's scene.
bool flow_in_transit(const World *world);
// Takes the current state's transition to `target`, whatever its condition. False if there is none.
bool flow_force(World *world, Symbol target);
