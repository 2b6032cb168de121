// Invented routes, for the loads that no action was seen to reach.
#pragma once

#include "check/search.h"

// Adds passages to the game, and offers them from the first state of each scene.
void forcing_add_routes(Search *search);
