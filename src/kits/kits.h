// Ready-made behaviour: singletons, the scene flow and sound.
#pragma once

#include "world/world.h"

// Adds the SoundPlayer type, of kind TYPE_KIND_CLASS, which a type of any kind may take as its
// base. Call it before the project's own types are declared.
void kits_declare(Project *project);
// Links the project (project_link), and gives its singletons and its flow their behaviour. Call it
// once, when all types are declared. Complaints go to the project's diagnostics.
void kits_install(Project *project);

// Where `play` starts: the scene of the flow's start state, else the first of the build, else 0.
TemplateId kits_first_scene(const Project *project);
// world_play from there, with the flow running if there is one.
void kits_play(World *world);
