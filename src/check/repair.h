// Real games work in some order of callbacks, which is rarely the hierarchy's. Where a step goes
// wrong, this looks for an order in which it does not, so that the search can go on in a sound
// world.
#pragma once

#include "check/player.h"

// How many errors the player's last step brought up.
uint32_t repair_errors(const Player *player);

typedef struct Repair {
    const Choosing *chosen; // NULL if no order was found to help
    uint64_t work;
} Repair;

// The player has just taken the step from the state `before`. Keeps each swap that lowers the
// number of errors.
Repair repair_step(Player *player, Saved before, Step step);
