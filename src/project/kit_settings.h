// What a project declares for the kits, as data. src/kits gives it behaviour.
#pragma once

#include "project/value.h"

typedef enum Duplicates {
    DUPLICATES_KEEP,
    DUPLICATES_MOVE,
    DUPLICATES_ALLOW,
} Duplicates;

typedef enum Creation {
    CREATION_LAZY,
    CREATION_EAGER,
    CREATION_NEVER,
} Creation;

typedef enum Recipe {
    RECIPE_GUARDED,
    RECIPE_CLASSIC,
    RECIPE_QFRAMEWORK,
    RECIPE_QFRAMEWORK_PROPERTY,
} Recipe;

// All zeroes is the default. It lives in the project's arena. A type of kind TYPE_KIND_CLASS is a
// plain singleton, for which only `creation`, `instances` and `creates` count.
typedef struct Singleton {
    Site site;
    Recipe recipe;
    Duplicates duplicates;
    Creation creation;
    bool transient; // not persistent
    bool has_path;
    Symbol path;    // in the syntax of project/path.h, with no scene and no #N
    Site path_site; // or 0
    TemplateId prefab;
    bool has_carry;
    const Symbol *carry;
    const Site *carry_sites; // or NULL
    uint32_t carry_count;
    uint32_t instances; // 0: one, whose getter takes no number
    TypeId creates;     // the subtype chosen by platform; 0: the type that was asked for
    // Set by kits_install.
    TypeId owner;      // the topmost type that declares a singleton: its subtypes share its slot
    StaticId slot;     // the first of `instances` slots
    StaticId quitting; // the flag of the qframework recipe
} Singleton;

typedef struct Transition {
    uint32_t to;   // an index into the states
    MethodId when; // gives the condition's value; `self` is the state
    Symbol text;   // the condition as written
    Site site;
} Transition;

typedef struct FlowState {
    Symbol name;
    TypeId type;      // of kind TYPE_KIND_CLASS: holds OnEnter, Tick, OnExit and the rest
    TemplateId scene; // or 0
    const Transition *transitions;
    uint32_t transition_count;
    Site site;
} FlowState;

typedef struct Flow {
    VEC(FlowState) states; // none: the project has no flow
    uint32_t start;
    StaticId progress; // set by kits_install
} Flow;

typedef struct Clip {
    Symbol key;
    double seconds;
} Clip;
