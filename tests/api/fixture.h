// What the tests of the public API share.
#pragma once

#include "support/suite.h"

#include <onwake/onwake.h>
#include <string.h>

// Takes over the project, and loads its first scene.
ow_world *play(ow_project *project);
// A world whose one scene, Main, has an object named Actor with a component of that type, which is
// called Actor too.
ow_world *play_actor(ow_type_desc type);
ow_instance actor(ow_world *world);
// Fails if an error has not been taken, and destroys the world.
void finish(ow_world *world);

// Takes the error, whose message must hold the words.
void expect_error(ow_world *world, ow_status status, const char *words);
void expect_finding(ow_world *world, const char *rule);
