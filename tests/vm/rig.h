// A project and a world in which a test assembles methods by hand.
#pragma once

#include "support/suite.h"
#include "vm/assembler.h"
#include "vm/machine.h"

typedef struct Rig {
    Project *project;
    World *world;
    Assembler *code; // of the method that was begun last
    MethodId method;
} Rig;

// With a first method begun.
Rig rig_create(uint16_t parameter_count);
void rig_destroy(Rig *rig);
// Begins a static method.
void rig_begin(Rig *rig, uint16_t parameter_count);
MethodId rig_finish(Rig *rig);
// Calls the method that was finished last. An exception stays pending.
Value rig_call(Rig *rig, Value first, Value second);
// A new label, placed here.
Label rig_here(Rig *rig);

#define EMIT(rig, ...) ASSEMBLE((rig).code, 0, __VA_ARGS__)
#define CONSTANT(rig, a, value) assembler_constant((rig).code, 0, a, value)
