// Graphs for Graphviz, all in one look. Nodes are known by number.
#pragma once

#include "base/text.h"
#include "project/project.h"

typedef enum DotLook {
    DOT_PLAIN,
    DOT_STRONG, // where things start: a scene, the first state
    DOT_FAINT,  // inactive, not reached, or invented
    DOT_MARKED, // a singleton
    DOT_ALARM,  // something went wrong here
} DotLook;

void dot_begin(Text *out, const char *name);
void dot_node(Text *out, uint32_t node, Span label, DotLook look);
// The label may be empty.
void dot_edge(Text *out, uint32_t from, uint32_t to, Span label, DotLook look);
void dot_end(Text *out);

// The whole graph of the project's flow, which must have states.
void dot_flow(const Project *project, Text *out);
