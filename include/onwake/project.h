// Loading a project, building one in code, or both.
//
// A declaration that fails also makes ow_world_create() fail, so checking that once is enough.
// Declarations end when the project's first world is created.
#ifndef ONWAKE_PROJECT_H
#define ONWAKE_PROJECT_H

#include "onwake/base.h"

// How many items one desc holds. For more, declare the same type or object again.
enum {
    OW_MAX_FIELDS = 16,
    OW_MAX_METHODS = 16,
    OW_MAX_COMPONENTS = 4,
    OW_MAX_TRANSITIONS = 16,
    OW_MAX_DEFINES = 16,
};

typedef struct ow_project_desc {
    const char *path;     // an onwake.json, its folder, a scene file or a Unity project
    const char *json;     // or such a file's text; `path` then only names it. With neither: empty
    const char *platform; // picks among a singleton's "platforms"
    const char *defines[OW_MAX_DEFINES]; // for C#'s #if
    bool no_domain_reload;               // statics outlast a Play
    bool unit_test_mode;                 // for the qframework recipes
} ow_project_desc;

// `desc` may be NULL. A broken project is still returned, with its messages: the result is NULL
// only if memory ran out.
OW_API ow_project *ow_project_create(const ow_project_desc *desc);
// The project lasts until its worlds and snapshots have been destroyed too. NULL is harmless.
OW_API void ow_project_destroy(ow_project *project);
// Its errors and warnings so far, as the command prints them; "" if there are none. Valid until the
// next call on the project.
OW_API const char *ow_project_messages(ow_project *project);

// What a callback is given.
typedef struct ow_context {
    ow_instance self;
    // The instance's `state_size` bytes, zero at first. They live in the world, so snapshots and
    // the hash cover them, and `move` hands them over. The pointer is valid during the callback.
    void *state;
    void *user; // the type's
    const ow_value *arguments;
    size_t argument_count;
    ow_value result; // for the callback to set; a string must outlive the callback
} ow_context;

// A callback may call the API, but for what is marked "between frames". An error is an exception
// there: later calls fail too, and unless ow_take_error() catches it, it leaves the callback.
// Using what is destroyed then becomes a finding, as in Unity, and misuse fails the outermost call.
typedef void (*ow_callback)(ow_world *world, ow_context *context);

typedef struct ow_method_desc {
    const char *name; // one that the engine or a kit sends, such as "Awake", or your own
    ow_callback callback;
    const char *script; // or lines of the script language
} ow_method_desc;

typedef struct ow_field_desc {
    const char *name;
    ow_value value; // null, a bool, a number or a string
} ow_field_desc;

typedef enum ow_duplicates {
    OW_KEEP, // destroy the newcomer
    OW_MOVE, // hand the fields over to the newcomer, and destroy the old copy
    OW_ALLOW,
} ow_duplicates;

typedef enum ow_creation {
    OW_LAZY,
    OW_EAGER,
    OW_NEVER,
} ow_creation;

typedef enum ow_recipe {
    OW_GUARDED,
    OW_CLASSIC,
    OW_QFRAMEWORK,
    OW_QFRAMEWORK_PROPERTY,
} ow_recipe;

// The name by which `carry` knows the C state.
#define OW_STATE "(state)"

typedef struct ow_singleton_desc {
    ow_duplicates duplicates;
    ow_creation create;
    ow_recipe recipe;
    bool transient;     // no DontDestroyOnLoad
    const char *path;   // where the getter creates it, such as "[Framework]/UIManager"
    const char *prefab; // what the getter creates it from
    const char *carry[OW_MAX_FIELDS]; // if any, all that `move` hands over
    uint32_t instances;               // a plain singleton's fixed number of instances
} ow_singleton_desc;

typedef struct ow_type_desc {
    const char *name;
    const char *base; // a type that is declared already, or "SoundPlayer"
    bool plain;       // not a component: a plain singleton, or a base for one
    int32_t order;    // execution order
    size_t state_size;
    void *user;
    const ow_singleton_desc *singleton;
    ow_field_desc fields[OW_MAX_FIELDS];
    ow_method_desc methods[OW_MAX_METHODS];
} ow_type_desc;

// Declares a type, or adds to one that JSON or an earlier call declared. Fields and state can be
// added only while it has no subtype.
OW_API ow_status ow_declare_type(ow_project *project, const ow_type_desc *desc);
OW_API ow_status ow_declare_global(ow_project *project, const char *name, ow_value value);
// A clip for the SoundPlayer kit.
OW_API ow_status ow_declare_sound(ow_project *project, const char *key, double seconds);

// A field as a scene sets it: to a value, or to a reference that each load resolves afresh.
typedef struct ow_setting_desc {
    const char *name;
    ow_value value;
    const char *ref;      // the path of an object in the same scene or prefab
    const char *ref_type; // its component of this type
    const char *prefab;
} ow_setting_desc;

typedef struct ow_component_desc {
    const char *type; // one that nothing declares is plain data
    bool disabled;
    const ow_singleton_desc *singleton; // this copy's own `duplicates` and `transient`
    ow_setting_desc fields[OW_MAX_FIELDS];
} ow_component_desc;

typedef struct ow_object_desc {
    const char *path; // missing parents are added; "Enemy#2" is a second sibling of that name
    const char *tag;
    bool inactive;
    ow_component_desc components[OW_MAX_COMPONENTS];
} ow_object_desc;

// Each adds an object, or adds to one, and declares the scene or prefab when first named. Scenes
// join the build in that order. `desc` may be NULL, for an empty scene. A prefab has one root.
OW_API ow_status ow_declare_scene(ow_project *project, const char *scene,
                                  const ow_object_desc *desc);
OW_API ow_status ow_declare_prefab(ow_project *project, const char *prefab,
                                   const ow_object_desc *desc);

typedef struct ow_transition_desc {
    const char *to;
    const char *when; // an expression of the script language
} ow_transition_desc;

typedef struct ow_flow_state_desc {
    const char *name;
    const char *scene; // or NULL
    size_t state_size;
    void *user;
    ow_method_desc methods[OW_MAX_METHODS]; // OnEnter, Tick, OnExit and your own
    ow_transition_desc transitions[OW_MAX_TRANSITIONS];
} ow_flow_state_desc;

// Adds a state to the scene flow, which starts in the first.
OW_API ow_status ow_declare_flow_state(ow_project *project, const ow_flow_state_desc *desc);

#endif
