// From a harm that the search saw to the case for it: the fewest steps, whether another order
// avoids it, whether growth goes on, and what guess it needs.
#pragma once

#include "check/trial.h"

typedef enum Doubt {
    DOUBT_NONE,
    DOUBT_STEP,       // a step of the plan is a guess
    DOUBT_ASSUMPTION, // it goes away if an assumed engine rule is flipped
    DOUBT_BRANCH,     // or if an unknown branch is
} Doubt;

// All zeroes, with a sighting and a plan, is one to probe.
typedef struct Case {
    Sighting sighting;
    Moves plan;
    bool holds;
    bool harmless; // it came up, but growth stops, or the hidden method changes nothing
    Moves other;   // for a rule that compares two runs: the one that passes
    Hiding hiding; // for hidden-callback
    uint64_t pair; // for order-dependence: the two types and the message
    Doubt doubt;
    uint32_t doubted; // an index into the plan, an Assumption, or the unknown's Symbol
    Site doubted_site;
} Case;

// Whether it is of something that grows with each round trip.
bool sighting_is_growth(const Sighting *sighting);
// What is optional stops once it has taken so much work.
void probe_case(Player *player, Case *suspected, uint64_t allowance);
// Only looks for a swap that avoids the harm. If `other` is then filled, `at` is the move that has
// it. Returns the work that it took.
uint64_t probe_order(Player *player, Case *suspected, uint64_t allowance, uint32_t *at);
void case_free(Case *suspected);
