// Components and singletons, with their fields, methods and state; globals; C#-style events.
#ifndef ONWAKE_INSTANCES_H
#define ONWAKE_INSTANCES_H

#include "onwake/base.h"

// AddComponent: Awake has run when it returns, if the object is active.
OW_API ow_instance ow_add_component(ow_world *world, ow_object object, const char *type);
// Destroy, for a component alone.
OW_API ow_status ow_destroy_component(ow_world *world, ow_instance component);
// GetComponent and FindObjectOfType. Null, and no error, if there is none.
OW_API ow_instance ow_get_component(ow_world *world, ow_object object, const char *type);
OW_API ow_instance ow_find_of_type(ow_world *world, const char *type);
// Null for what is not a component.
OW_API ow_object ow_object_of(ow_world *world, ow_instance instance);
OW_API const char *ow_type_name(ow_world *world, ow_instance instance);
// A null or stale handle is no error here.
OW_API ow_liveness ow_instance_liveness(ow_world *world, ow_instance instance);

// Instances that are not yet destroyed, inactive and doomed ones included.
OW_API int64_t ow_count(ow_world *world, const char *type);
// How often the method was delivered to any instance of the type.
OW_API int64_t ow_calls(ow_world *world, const char *type, const char *method);

// The getter, side effects included: T.Instance, and T.Instance(index) for a fixed number of them.
// Null, and no error, if the recipe withholds it. For a plain singleton, any number of threads may
// call these two at once, while nothing else uses the project: it is initialised once.
OW_API ow_instance ow_singleton(ow_world *world, const char *type);
OW_API ow_instance ow_singleton_at(ow_world *world, const char *type, uint32_t index);
// T.HasInstance: no side effects.
OW_API bool ow_has_singleton(ow_world *world, const char *type);
OW_API ow_status ow_dispose(ow_world *world, const char *type);

// Members are those that a script sees: fields, methods, `name` and `enabled`, a SoundPlayer's and
// a C# class's. As in C#, a callback can still use the plain fields and methods of a destroyed
// instance that it was handed. A listener can read plain fields only.
OW_API ow_value ow_get(ow_world *world, ow_instance instance, const char *member);
OW_API ow_status ow_set(ow_world *world, ow_instance instance, const char *member, ow_value value);
enum {
    OW_MAX_ARGUMENTS = 16
};
// `result` may be NULL.
OW_API ow_status ow_call(ow_world *world, ow_instance instance, const char *method,
                         const ow_value *arguments, size_t count, ow_value *result);
OW_API ow_value ow_get_global(ow_world *world, const char *name);
OW_API ow_status ow_set_global(ow_world *world, const char *name, ow_value value);

// Copy an instance's C state out or in. `size` must be its type's `state_size`.
OW_API ow_status ow_read_state(ow_world *world, ow_instance instance, void *state, size_t size);
OW_API ow_status ow_write_state(ow_world *world, ow_instance instance, const void *state,
                                size_t size);

// Static events. sceneLoaded, sceneUnloaded and activeSceneChanged are built in.
OW_API ow_status ow_subscribe(ow_world *world, const char *event, ow_instance instance,
                              const char *method);
OW_API ow_status ow_unsubscribe(ow_world *world, const char *event, ow_instance instance,
                                const char *method);
OW_API ow_status ow_raise(ow_world *world, const char *event);
OW_API int64_t ow_subscriptions(ow_world *world, const char *event);

#endif
