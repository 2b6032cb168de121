// The singleton kit. A type is one if its `singleton` is set.
#pragma once

#include "world/world.h"

// The `detail` of EVENT_SINGLETON.
typedef enum SingletonStep {
    SINGLETON_FOUND,       // the getter found a placed copy
    SINGLETON_CREATING,    // the getter found none, and is about to create one
    SINGLETON_WITHHELD,    // the getter gives null; text: why
    SINGLETON_GIVEN,       // the getter returns this instance
    SINGLETON_TOOK_SLOT,   //
    SINGLETON_INITIALISED, // before OnSingletonInit
    SINGLETON_REJECTED,    // keep: before this copy is destroyed; other: the holder, maybe itself
    SINGLETON_MOVED,       // move: before other is destroyed; text: the fields handed over
    SINGLETON_ALLOWED,     // allow: both stay; other: the holder
    SINGLETON_EMPTIED,     // this copy empties the slot; other: the holder
    SINGLETON_BLOCKED,     // this copy sets the flag that blocks the getter
    SINGLETON_DISPOSED,    // before it is destroyed
} SingletonStep;

// T.Instance, or T.Instance(index); -1 stands for no index. False if it throws.
bool singleton_get(World *world, TypeId type, int64_t index, Value *instance);
// T.HasInstance: no side effects. With -1 for a fixed number of instances: whether there is any.
bool singleton_exists(const World *world, TypeId type, int64_t index);
bool singleton_dispose(World *world, TypeId type);
// What the slot holds, even if destroyed.
Value singleton_holder(const World *world, const Singleton *singleton, uint32_t index);
// This copy's settings: its own where it has them, else its type's.
Duplicates singleton_duplicates(const World *world, ComponentId component);
bool singleton_persistent(const World *world, ComponentId component);

// "keep", "move" or "allow".
const char *duplicates_name(Duplicates duplicates);
