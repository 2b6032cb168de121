// Where a field's first value comes from.
#pragma once

#include "csharp/model/members.h"

// Whether Unity saves it in scenes and prefabs. `type` is the field's, closed.
bool field_is_serialized(Model *model, const Member *field, CsType *type);
// Whether a package sets it by reflection, as injectors and other serializers do. It starts
// unknown.
bool field_is_filled_elsewhere(Model *model, const Member *field);
