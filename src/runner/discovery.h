// Finding the scripts that hold tests.
#pragma once

#include "base/diagnostic.h"
#include "base/symbols.h"

// All zeroes is an empty one.
typedef struct ScriptFiles {
    VEC(char *) paths;
    Symbols seen; // the real paths of files and folders, so that none counts twice
} ScriptFiles;

// Adds the file, or the .ow files under the folder: each folder's own by name, then its folders'.
// It passes over names that start with '.', and over what Unity and npm generate.
void script_files_add(ScriptFiles *files, const char *path, Diagnostics *problems);
void script_files_free(ScriptFiles *files);
