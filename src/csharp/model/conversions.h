// Which types convert to which.
#pragma once

#include "csharp/model/members.h"

// The same type, where an unknown type stands for any.
bool types_match(const CsType *a, const CsType *b);
// Whether `from` is `to`, or counts as it by the `in` and `out` of its type parameters.
bool varies_to(Model *model, const CsType *from, const CsType *to);
// The conversions that C# makes by itself, but for those that a program defines.
bool converts_implicitly(Model *model, CsType *from, CsType *to);
bool integer_fits(const CsType *type, int64_t value);
// The `implicit operator`, or with `cast` an explicit one too; the member is NULL if there is none.
MemberUse find_conversion(Model *model, CsType *from, CsType *to, bool cast);
