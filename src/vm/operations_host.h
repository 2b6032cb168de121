// What a script needs from whoever runs it. World.host is NULL, or points to a struct that begins
// with a Host. Any of the functions may be NULL: then the command does nothing.
#pragma once

#include "world/world.h"

typedef enum ExpectedText {
    EXPECTED_DUMP,
    EXPECTED_TRACE,
} ExpectedText;

// The lines between `expect dump` or `expect trace` and its `end`.
typedef struct ExpectedBlock {
    ExpectedText kind;
    Span text;       // without the block's indentation, and with plain line ends
    Site site;       // of the word `expect`
    Site start, end; // of its first line and of the line that holds `end`
} ExpectedBlock;

// Those that return bool give false with an exception pending.
typedef struct Host {
    // Before each command of a script's top level.
    void (*command)(World *world, Span text, Site site);
    void (*dump)(World *world, bool json);
    bool (*expect_block)(World *world, const ExpectedBlock *block);
    bool (*expect_finding)(World *world, Span rule);
} Host;
