// Mends the places where the grammar's tree differs from what C# means.
#pragma once

#include "csharp/syntax/node.h"

// The node's children are mended already. Returns what takes its place.
Node *repair(Arena *arena, Node *node);
