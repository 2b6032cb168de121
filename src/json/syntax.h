// The pass that comes before cJSON, which gives no reason for a failure, keeps no positions, knows
// no comments, and silently cuts a string at a bad escape.
#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

// Checks NUL-terminated text, and overwrites its BOM, comments and trailing commas with spaces.
// Appends the offset of each value, or for a member that of its key, in the order of the text.
// False, with one error in `problems`, if it is not JSON.
bool json_check_syntax(Text *text, Site start, Ids *offsets, Diagnostics *problems);

// In text that has passed: the length of the string, number or word at `token`; 1 for a bracket.
uint32_t json_token_length(const char *token);
// Likewise: how many bytes the character at `at` takes in a string, and how many it stands for.
uint32_t json_character_length(const char *at, uint32_t *decoded);
