// The rules that hold one run against another: order-dependence and hidden-callback.
#pragma once

#include "check/rules.h"

// Whether the earlier run, under other orders, was free of the harm.
bool comparisons_blame_order(const Watch *watch, uint64_t harm);
// Ends the message with the order that makes the difference.
void comparisons_explain_order(Watch *watch, Finding *finding);

// The method of a base class that the type's own message hides; or 0.
MethodId hidden_method(const Project *project, TypeId type, Message message);
// From now on the type's hidden method runs too; with the type 0, none does.
void comparisons_run_hidden(Watch *watch, TypeId type, Message message);
// Describes what a player could tell of the world, one fact a line, leaving out a type's fields.
void comparisons_outcome(Watch *watch, TypeId without, Text *outcome);
// Ends a run, which becomes the earlier one.
void comparisons_end_run(Watch *watch);
// Raises hidden-callback if this run's outcome differs from that of the earlier one, which ran a
// hidden message.
void comparisons_compare(Watch *watch);
