// Calling methods.
#pragma once

#include "world/world.h"

// A call from code: an exception passes to the caller. A method that is given more arguments than
// it has parameters ignores the rest.
bool world_call(World *world, MethodId method, Call *call);
// As world_call, but not counted: for a method that stands in for another and passes the call on.
bool world_forward(World *world, MethodId method, Call *call);
// A call from the engine: an exception is reported, and false returned.
bool world_callback(World *world, MethodId method, Call *call);
// Runs a script's top level: it has no instruction limit, and does not count as a callback.
bool world_run_top_level(World *world, MethodId method, Call *call);
// Calls `self`'s method of that name if it has one, and counts the delivery even if not.
bool world_call_named(World *world, Symbol name, Call *call);

// SendMessage: each component of the object, if it is active, gets the method, disabled ones too.
// Returns how many had it. `argument` may be NULL.
uint32_t world_send(World *world, ObjectId object, Symbol name, const Value *argument);

// How often the message or method was delivered to the type and its subtypes. The engine counts its
// messages and world_call counts methods; a VM that calls a method directly counts it itself.
int64_t world_call_count(const World *world, TypeId type, Symbol name);
void world_count_call(World *world, TypeId type, Symbol name);
