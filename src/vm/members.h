// Members by name, as scripts reach them. Each throws if there is no such member.
//
// A component or a record has its fields, properties and methods. An engine value has `name`,
// `gameObject`, `enabled` and the like. A VALUE_TYPE has its static members and, if it is a kit
// singleton, `Instance`, `Instance(n)` and `HasInstance`.
#pragma once

#include "world/world.h"

bool vm_get_member(World *world, Value owner, Symbol name, Value *value);
bool vm_set_member(World *world, Value owner, Symbol name, Value value);
bool vm_call_member(World *world, Symbol name, Call *call);
