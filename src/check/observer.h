// Watches a step for the choices that could have gone another way and might matter: callbacks that
// touch the same state, searches with several matches, async loads and unknown branches.
#pragma once

#include "check/reach.h"
#include "check/step.h"

// Another answer to one choice, in terms that hold only for the same step from the same state.
typedef struct Opening {
    ChoiceKind kind;
    uint32_t serial;        // which choice of the step; for a branch, its Site
    uint32_t first, second; // the option to put first, and the one to put it before; for a
                            // branch, the other way and the unknown's Symbol
    uint32_t reach;         // of the code around a branch
    uint64_t identity;      // equal where the same types or the same place are concerned
} Opening;

typedef VEC(Opening) Openings;

// A component or a root that waits for its turn in a choice.
typedef struct Actor {
    uint32_t serial, position, option;
    ChoiceKind kind;
    Message message;
    uint64_t identity;
} Actor;

// An actor's access to one piece of state, linked to the one before it in that choice.
typedef struct Touch {
    uint32_t actor, manner, earlier;
} Touch;

typedef struct Observer {
    World *world;
    const Reach *reach;
    Symbols *names; // for the paths in `taken`
    bool attending; // it is the world's chooser

    Openings openings;
    bool overflowed;    // there were more than it keeps
    uint64_t signature; // of the order in which those that touch the same state ran

    const Opening *taking; // to be taken when its choice comes; or NULL
    Choosing taken;        // the same by path; its count is 0 until then
    bool branch_met;       // a pinned branch was decided

    uint32_t serial, frames_since_load;
    VEC(Actor) actors;
    VEC(Touch) touches;
    Ids running; // for each callback, its actor and its root's, counted from 1
    Map actor_numbers, last_touches, noted;
} Observer;

void observer_init(Observer *observer, World *world, const Reach *reach, Symbols *names);
void observer_finish(Observer *observer);
void observer_begin_step(Observer *observer, const Opening *taking);
// It attends to orders in the first frames of a step, and from this call until just after the load.
void observer_attend(Observer *observer);
// Takes an EVENT_GUESS. True if it is the step's first at that place.
bool observer_note_guess(Observer *observer, const Event *guess);
void observer_end_frame(Observer *observer, bool loaded);

// Replaces `orders` with the swaps and the searches among the openings, the smallest moves first:
// a move over many callbacks may pass the one that matters, and take the credit for it.
void openings_list_orders(const Openings *openings, Openings *orders);
// Pins the choice, after the earlier ones.
void choosing_pin(World *world, const Choosing *choosing);
