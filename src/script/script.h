// The .ow language: script files, the lines of a project's methods, and flow conditions. All of
// them compile to Methods that the VM runs.
#pragma once

#include "world/world.h"

// One or more whole lines, and the site of their first byte.
typedef struct ScriptPiece {
    Span text;
    Site site;
    const Site *sites; // of each byte, where escapes set them apart from the file's; else NULL
} ScriptPiece;

// A reader declares a project's methods as it meets them. The text is copied.
MethodId script_declare_method(Project *project, TypeId owner, Symbol name, Site site,
                               const ScriptPiece *pieces, uint32_t piece_count);
// One expression, as a method with no name that gives its value. `self` is an instance of `owner`.
MethodId script_declare_condition(Project *project, TypeId owner, ScriptPiece expression);
// Compiles all that was declared. Call it after kits_install, when every type, global, scene and
// prefab is known. Complaints go to the project's diagnostics.
void script_compile_declared(Project *project);

typedef struct ScriptTest {
    Symbol name;
    Site site;
    MethodId body;
} ScriptTest;

// All zeroes is an empty one.
typedef struct Script {
    MethodId main; // the lines outside any test
    VEC(ScriptTest) tests;
    Ids variables;           // the names of main's variables, which its tests see too
    uint32_t variable_count; // the most that main and one test need together
} Script;

// Compiles a script file; false if that added errors to `problems`. The text must be among the
// project's sources, and the project must not be frozen. Compiling into a script again replaces its
// `main` and keeps its variables, as a prompt needs.
bool script_compile(Project *project, ScriptPiece source, Script *script, Diagnostics *problems);
void script_free(Script *script);

// Runs `main`, then the test's body unless `test` is NULL. False if a halt or a refusal ended it,
// which is then still pending in the world. World.host is NULL or a Host (vm/operations_host.h).
bool script_run(World *world, const Script *script, const ScriptTest *test);

// Appends text as a script must spell it: in quotes, or as a bare word if it can be one.
void script_add_string(Text *line, Span text);
void script_add_word(Text *line, Span text);
