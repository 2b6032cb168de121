// onwake simulates Unity's object lifecycle. This header includes the whole API.
//
// A project holds declarations: types, scenes and prefabs. A world is one run of a project.
//
// Errors    The library never prints or exits. A call that fails returns an error status, or else
//           a null handle, NULL, false or -1, and ow_take_error() says why.
// Strings   Arguments are UTF-8, and are copied. A string that a world gives out stays valid until
//           the end of the next call that is marked "between frames".
// Structs   In every ow_*_desc, zero is the default, and an array ends at its first unnamed item.
// Threads   A project and its worlds belong to one thread at a time. The one exception is the
//           getter of a plain singleton: see ow_singleton().
#ifndef ONWAKE_H
#define ONWAKE_H

#include "onwake/base.h"
#include "onwake/events.h"
#include "onwake/instances.h"
#include "onwake/objects.h"
#include "onwake/project.h"
#include "onwake/world.h"

#endif
