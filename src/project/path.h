// The syntax of hierarchy paths: [SCENE:]NAME[#N]/NAME[#N]... `\` escapes / : # and itself.
#pragma once

#include "base/text.h"

typedef struct PathSegment {
    Span name;        // unescaped; valid until the next segment is read
    uint32_t ordinal; // from 1; 0 if there is no #N
} PathSegment;

typedef struct PathReader {
    Span rest;
    bool done;
    Text unescaped;
} PathReader;

// NULL if the path is well formed; else what is wrong with it. Only such a path may be read.
const char *path_problem(Span path);

// Returns whether the path names a scene, and puts it in `scene`.
bool path_begin(PathReader *reader, Span path, PathSegment *scene);
bool path_next(PathReader *reader, PathSegment *segment);
void path_finish(PathReader *reader);

// Appends a name, escaped, with its ordinal if that is above 1.
void path_add_segment(Text *path, Span name, uint32_t ordinal);
