// C#'s arithmetic, which needs no world, so that a compiler folds constants with the same code.
#pragma once

#include "vm/bytecode.h"

// OP_ADD to OP_COMPLEMENT, in any mode but NUMERIC_DYNAMIC; a unary one ignores `c`. False for an
// integer division by zero.
bool numeric_apply(Opcode op, Numeric mode, Value b, Value c, Value *a);
// From NUMERIC_DYNAMIC, what is not a number gives an unknown value; else it stays as it is.
Value numeric_convert(Value value, Numeric to, Numeric from);
