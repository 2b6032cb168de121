// C callbacks as methods, and their state.
//
// The world has no pointers, so an instance's state is a hidden field: a string of its bytes, or
// while those are all zero, their number. A callback works on a copy, which is stored before
// anything else can look at the world, and loaded again afterwards.
#pragma once

#include "api/world.h"

void api_add_callback(Project *project, TypeId type, Symbol name, ow_callback callback, void *user);
Field api_state_field(Symbol name, size_t size);

// For the innermost callback.
void api_store_state(ow_world *api);
void api_load_state(ow_world *api);
void api_free_activations(ow_world *api);
