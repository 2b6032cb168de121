// The C# files of a project, and the symbols that `#if` sees in them.
#pragma once

#include "csharp/syntax/parse.h"
#include "project/project.h"

typedef struct SourceSet {
    Spans defines;
    VEC(Unit) units;
    Map seen; // the Symbols of the real paths of files and folders
    bool failed;
} SourceSet;

void source_set_add(SourceSet *set, Project *project, const char *path, Site site);
// Adds the library and a desktop player's symbols, parses it all, and warns of what did not parse.
void source_set_parse(SourceSet *set, Project *project);
void source_set_finish(SourceSet *set);
