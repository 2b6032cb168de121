#include "check/repair.h"

enum {
    REPAIR_WORK = 3000000
};

uint32_t repair_errors(const Player *player) {
    const Sightings *sightings = &player->watch->sightings;
    uint32_t errors = 0;
    for (uint32_t i = 0; i < sightings->count; i++) {
        errors += sightings->items[i].severity == SEVERITY_ERROR;
    }
    return errors;
}

Repair repair_step(Player *player, Saved before, Step step) {
    Repair repair = {0};
    Openings openings = {0};
    uint32_t errors = repair_errors(player);
    openings_list_orders(&player->observer.openings, &openings);
    for (uint32_t next = 0; next < openings.count && errors > 0 && repair.work < REPAIR_WORK;) {
        Step swapped = step;
        player_restore(player, before);
        Played played = player_take(player, &swapped, &openings.items[next++]);
        repair.work += played.work;
        if (played.possible && repair_errors(player) < errors) {
            step = swapped;
            errors = repair_errors(player);
            repair.chosen = step.chosen;
            openings_list_orders(&player->observer.openings, &openings);
            next = 0;
        }
    }
    vec_free(&openings);
    return repair;
}
