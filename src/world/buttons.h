// Buttons, and the listeners that are wired in the Inspector.
#pragma once

#include "world/heap.h"

// NULL if a player could click it; else why not, such as "it is disabled".
const char *world_click_obstacle(const World *world, ComponentId button);
// The same, for any part of the UI: what its Canvas and its CanvasGroups put in the way.
const char *world_pointer_obstacle(const World *world, ObjectId object);
// Inspector listeners first, then those added at run time. Does nothing if there is an obstacle.
void world_click(World *world, ComponentId button);
// Calls a list like BUTTON_ON_CLICK; `button` may be 0. A call with no argument of its own gets
// `arguments`. An exception stops the rest, and passes to the caller.
bool world_call_wired(World *world, ComponentId button, Value calls, const Value *arguments,
                      uint32_t argument_count);

// Where AddListener adds (world/listeners.h).
static inline Value world_button_event(ComponentId button) {
    return world_address(ADDRESS_COMPONENT, button, BUTTON_LISTENERS);
}
