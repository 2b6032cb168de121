#include "kits/internal.h"

static const Switches recipes[] = {
    [RECIPE_GUARDED] =
        {
            .root_prefix = "",
            .ignores_doomed = true,
            .follows_path = true,
            .withholds_when_closing = true,
            .guard = GUARD_AWARE,
            .dispose_empties = true,
        },
    [RECIPE_CLASSIC] =
        {
            .root_prefix = "__m_",
            .persists_when_given = true,
            .guard = GUARD_BLIND,
        },
    [RECIPE_QFRAMEWORK] =
        {
            .root_prefix = "",
            .follows_path = true,
            .path_starts_anywhere = true,
            .always_persists = true,
            .needs_play = true,
            .has_unit_test_mode = true,
            .blocks_at_quit = true,
            .initialises_in_getter = true,
            .emptier = EMPTIED_BY_ANY_COPY,
            .dispose_takes_ancestors = true,
        },
    [RECIPE_QFRAMEWORK_PROPERTY] =
        {
            .root_prefix = "",
            .follows_path = true,
            .path_starts_anywhere = true,
            .always_persists = true,
            .needs_play = true,
            .has_unit_test_mode = true,
            .initialises_in_getter = true,
            .emptier = EMPTIED_BY_NOBODY,
            .dispose_empties = true,
        },
};

const Switches *switches_of(const Singleton *singleton) {
    return &recipes[singleton->recipe];
}

const char *duplicates_name(Duplicates duplicates) {
    static const char *const names[] = {"keep", "move", "allow"};
    return names[duplicates];
}

bool in_unit_test_mode(const World *world, const Singleton *singleton) {
    return world->project->unit_test_mode && switches_of(singleton)->has_unit_test_mode;
}

static uint32_t own_settings(const World *world, ComponentId component) {
    return world->project->components.items[world_component(world, component)->origin].flags;
}

Duplicates singleton_duplicates(const World *world, ComponentId component) {
    uint32_t own = own_settings(world, component);
    if (own & (AUTHORED_KEEP | AUTHORED_MOVE)) {
        return own & AUTHORED_KEEP ? DUPLICATES_KEEP : DUPLICATES_MOVE;
    }
    return own & AUTHORED_ALLOW ? DUPLICATES_ALLOW
                                : world_component_type(world, component)->singleton->duplicates;
}

bool singleton_persistent(const World *world, ComponentId component) {
    uint32_t own = own_settings(world, component);
    if (own & (AUTHORED_PERSISTENT | AUTHORED_NOT_PERSISTENT)) {
        return own & AUTHORED_PERSISTENT;
    }
    return !world_component_type(world, component)->singleton->transient;
}
