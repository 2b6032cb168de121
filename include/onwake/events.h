// Watching a world: what happens in it, and the faults that onwake's rules find.
#ifndef ONWAKE_EVENTS_H
#define ONWAKE_EVENTS_H

#include "onwake/base.h"

// Each is a bit. The comments say what `name` is.
typedef enum ow_event_kind {
    OW_EVENT_PLAY = 1 << 0,
    OW_EVENT_QUIT = 1 << 1,
    OW_EVENT_SCENE_LOADED = 1 << 2,   // the scene
    OW_EVENT_SCENE_UNLOADED = 1 << 3, // the scene
    OW_EVENT_CREATED = 1 << 4,        // the object, made at run time
    OW_EVENT_PERSISTED = 1 << 5,      // the object
    OW_EVENT_DOOMED = 1 << 6,         // the object
    OW_EVENT_DESTROYED = 1 << 7,      // the object; before it goes, with its descendants
    OW_EVENT_CALLBACK = 1 << 8,       // the message, such as "Awake"; before it runs
    OW_EVENT_SINGLETON = 1 << 9,      // the type
    OW_EVENT_FLOW = 1 << 10,          // the state that is left or entered
    OW_EVENT_SOUND = 1 << 11,         // what happened
    OW_EVENT_EXCEPTION = 1 << 12,     // its type; nothing caught it
    OW_EVENT_WARNING = 1 << 13,       // what Unity would log
    OW_EVENT_LOG = 1 << 14,           // the line, from a script or from Debug.Log
    OW_EVENT_OTHER = 1 << 15,         // ""; the rest of what `onwake run --trace` shows
    OW_EVENT_ALL = (1 << 16) - 1,
} ow_event_kind;

// Its strings are valid during the call.
typedef struct ow_event {
    ow_event_kind kind;
    int64_t frame;
    const char *name;
    const char *sentence; // as the trace words it; "" if the trace leaves it out
    ow_object object;     // or null
    ow_instance instance; // or null
} ow_event;

// It may read the world. A call that could change it fails with OW_ERROR_REENTRY.
typedef void (*ow_listener)(ow_world *world, const ow_event *event, void *user);

// Not for callbacks or listeners. `kinds` is a union of ow_event_kind. Listening again with the
// same function and `user` replaces the kinds, and 0 stops it.
OW_API ow_status ow_listen(ow_world *world, unsigned kinds, ow_listener listener, void *user);

typedef enum ow_severity {
    OW_SEVERITY_NOTE,
    OW_SEVERITY_WARNING,
    OW_SEVERITY_ERROR,
} ow_severity;

// A string that does not apply is "".
typedef struct ow_finding {
    const char *rule; // such as "stale-reference"
    ow_severity severity;
    const char *message;
    const char *scene, *path; // of the object concerned
    const char *file;
    uint32_t line;
    const char *report; // the whole of it, as the command prints it
} ow_finding;

// The findings so far, but for those that a script has expected. A finding fails no call. These two
// are not for callbacks or listeners.
OW_API int64_t ow_finding_count(ow_world *world);
OW_API ow_finding ow_finding_at(ow_world *world, int64_t index);

#endif
