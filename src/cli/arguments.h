// From the words of the command line to an Invocation, and the help that describes them.
#pragma once

#include "cli/cli.h"

typedef struct Commands {
    const Command *const *items;
    size_t count;
} Commands;

typedef VEC(Option) Options;

// Appends the command's own options, then the shared ones that it takes; for NULL, all shared ones.
void arguments_list_options(const Command *command, Options *options);
// False after a message. `command` stays NULL if the words name none.
bool arguments_parse(Invocation *invocation, Commands commands, int count, char **words);

void help_for_program(Commands commands, Text *out);
void help_for_command(const Command *command, Text *out);
