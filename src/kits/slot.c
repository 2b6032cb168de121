// A singleton's slot, and the steps that every recipe is made of.
#include "kits/internal.h"
#include "world/calls.h"
#include "world/heap.h"

void tell(World *world, const Singleton *singleton, SingletonStep step, Value copy, Value rival,
          const char *text) {
    WORLD_EMIT(world, EVENT_SINGLETON, .detail = step, .text = text,
               .source = value_reference(VALUE_TYPE, singleton->owner),
               .component = copy.kind == VALUE_COMPONENT ? copy.id : 0,
               .other = copy.kind == VALUE_RECORD ? copy : rival);
}

Value singleton_holder(const World *world, const Singleton *singleton, uint32_t index) {
    return world_peek_static(world, singleton->slot + index);
}

void take_slot(World *world, const Singleton *singleton, uint32_t index, Value instance) {
    Value before = singleton_holder(world, singleton, index);
    if (!value_same(before, instance)) {
        world_set_static(world, singleton->slot + index, instance);
        tell(world, singleton, SINGLETON_TOOK_SLOT, instance, before, NULL);
    }
}

void empty_slot(World *world, const Singleton *singleton, uint32_t index, Value by) {
    Value holder = singleton_holder(world, singleton, index);
    if (holder.kind != VALUE_NULL) {
        tell(world, singleton, SINGLETON_EMPTIED, by, holder, NULL);
        world_set_static(world, singleton->slot + index, value_null());
    }
}

bool call_hook(World *world, Value instance, const char *name, const Value *argument) {
    Call call = {.self = instance, .arguments = argument, .argument_count = argument != NULL};
    return world_call_named(world, project_symbol(world->project, name), &call);
}

bool initialise(World *world, const Singleton *singleton, Value instance) {
    tell(world, singleton, SINGLETON_INITIALISED, instance, value_null(), NULL);
    return call_hook(world, instance, "OnSingletonInit", NULL);
}
