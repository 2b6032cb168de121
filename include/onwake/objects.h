// GameObjects: finding them, making them and changing them.
//
// A path is as in scripts: "A/B", "Menu:A/B" or "Enemy#2". It sees inactive objects.
#ifndef ONWAKE_OBJECTS_H
#define ONWAKE_OBJECTS_H

#include "onwake/base.h"

// Null, and no error, if there is none.
OW_API ow_object ow_find(ow_world *world, const char *path);
// Finds or creates each node of the path.
OW_API ow_object ow_create(ow_world *world, const char *path);
// Always a new object, the last child of `parent`. A null parent means the active scene.
OW_API ow_object ow_create_child(ow_world *world, ow_object parent, const char *name);
// Instantiate. `parent` may be null.
OW_API ow_object ow_spawn(ow_world *world, const char *prefab, ow_object parent);

// Destroy, which takes effect at the end of the frame, and DestroyImmediate. As in Unity, what is
// destroyed already is no error.
OW_API ow_status ow_destroy(ow_world *world, ow_object object);
OW_API ow_status ow_destroy_now(ow_world *world, ow_object object);
// DontDestroyOnLoad. As in Unity, an object that is not a root only draws a warning.
OW_API ow_status ow_persist(ow_world *world, ow_object object);
// A null parent makes it a root.
OW_API ow_status ow_set_parent(ow_world *world, ow_object object, ow_object parent);
OW_API ow_status ow_set_active(ow_world *world, ow_object object, bool active);
// Presses the object's Button.
OW_API ow_status ow_click(ow_world *world, ow_object button);

// A null or stale handle is no error here.
OW_API ow_liveness ow_object_liveness(ow_world *world, ow_object object);
// Whether it and all its ancestors are active.
OW_API bool ow_is_active(ow_world *world, ow_object object);
OW_API const char *ow_name(ow_world *world, ow_object object);
// Without its scene.
OW_API const char *ow_path(ow_world *world, ow_object object);
// Such as "DontDestroyOnLoad".
OW_API const char *ow_scene(ow_world *world, ow_object object);

// For walking the hierarchy. Each gives null, and no error, where there is none.
OW_API ow_object ow_first_root(ow_world *world, const char *scene);
OW_API ow_object ow_parent(ow_world *world, ow_object object);
OW_API ow_object ow_first_child(ow_world *world, ow_object object);
OW_API ow_object ow_next_sibling(ow_world *world, ow_object object);

#endif
