// What several rules ask of a world.
#pragma once

#include "check/rules.h"

typedef struct Fate {
    Cause cause;
    Site site; // or 0
} Fate;

// Why a destroyed thing was.
Fate fate_of(const World *world, Value thing);
bool is_destroyed(const World *world, Value thing);
// Whether it outlasts a Single load.
bool is_persistent(const World *world, Value thing);
// The first component of the user's on the object or under it; or 0.
ComponentId first_behaviour(const World *world, ObjectId top);

// The component or other object whose code a listener's target or a frame's `self` runs.
Value owner_of(const World *world, Value target);
// The innermost frame that runs the user's code; NULL if there is none.
const Frame *user_frame(const World *world, const Frames *frames);
// The outermost frame that is no script's top level; NULL if there is none.
const Frame *callback_frame(const World *world, const Frames *frames);
// The same throughout one callback, and for the exception that ends it.
uint64_t callback_key(const World *world);
// The message that the frame is handling; MESSAGE_COUNT if it is none.
Message frame_message(const World *world, const Frame *frame);
// Awake, OnEnable or Start.
bool is_waking(Message message);

typedef struct Member {
    TypeId owner;
    Symbol name; // 0 for an element
    Site site;
    bool of_kit; // a singleton's slot or flag, which has no name
} Member;

Member member_at(const World *world, Value address);
// Tells nobody. Null if there is no such place any more.
Value value_at(const World *world, Value address);
// An event or a delegate.
bool is_event(const World *world, Value value);
// How many listeners the value holds; 0 if it is no event or delegate.
uint32_t listeners_in(const World *world, Value value);
// The first static of the user's, or singleton slot, that holds the thing; or 0.
StaticId static_holding(const World *world, Value thing);

// Whatever the case of the letters.
bool name_holds(Span name, const char *word);
// The singleton types, brought up to date: a kit's, and classes with a static of their own type.
const Ids *singleton_types(Watch *watch);
// The type whose slot this one shares; 0 if it is no singleton.
TypeId singleton_family(Watch *watch, TypeId type);
StaticId singleton_slot(const Watch *watch, TypeId family);
// Appends the instances of the type and its subtypes that are in scenes, doomed ones included.
void list_instances(const World *world, TypeId type, Ids *found);

// A record that outlasts scene loads, and how it is reached.
typedef struct Lasting {
    RecordId record;
    uint64_t route;    // the same from one load to the next
    Value address;     // the last static or field of the user's on the way
    bool inner;        // it is part of a collection of the library
    bool engine_event; // it belongs to a UnityEvent, which skips destroyed listeners
} Lasting;

// Visits what statics and persistent components hold, a few records deep.
void walk_lasting(Watch *watch, void (*visit)(Watch *watch, const Lasting *lasting, void *context),
                  void *context);
// The address by which the user knows the place, if a write to it can be seen by others than
// `writer` after that is gone; else null. For a part of a collection, that is the collection's.
Value lasting_name(Watch *watch, Value address, Value writer);
// Whether it is the address of a field that a class of the library declares.
bool is_library_field(const World *world, Value address);
// How many entries a list, a table, an array or a collection of the library has; else -1.
int64_t collection_size(const World *world, RecordId record);
