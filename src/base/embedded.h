// Files that the build has turned into C, with tools/embed.c. A set of them is an array that ends
// with a NULL name; whoever uses one declares it:
//
//     extern const EmbeddedFile rule_pages[];
#pragma once

#include "base/span.h"

typedef struct EmbeddedFile {
    const char *name; // without its folder
    Span contents;    // NUL-terminated
} EmbeddedFile;

// NULL if the set has no such file.
static inline const EmbeddedFile *embedded_find(const EmbeddedFile *files, const char *name) {
    for (; files->name; files++) {
        if (strcmp(files->name, name) == 0) {
            return files;
        }
    }
    return NULL;
}
