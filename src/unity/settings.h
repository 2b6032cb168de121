// The files of ProjectSettings/ that matter to onwake.
#pragma once

#include "unity/catalog.h"

// Declares the build's scenes, and notes whether domain reload is off. Build settings that cannot
// be read are an error in the project's diagnostics.
void settings_read(Catalog *catalog);
