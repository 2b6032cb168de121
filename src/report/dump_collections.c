// What the C# library's collections hold. Their fields are hidden, and known here by name.
#include "report/dump_walk.h"
#include "world/heap.h"

// Null if the value is no record with such a hidden field.
static Value part(const World *world, Value owner, const char *name) {
    if (owner.kind != VALUE_RECORD) {
        return value_null();
    }
    const Project *project = world->project;
    const Type *type = project_type(project, world_record(world, owner.id)->type);
    int32_t slot = type_find_field(project, type->id, project_symbol(project, name));
    bool hidden = slot >= 0 && type->fields.items[slot].flags & FIELD_HIDDEN;
    return hidden ? world_cells(world, owner.id)[slot] : value_null();
}

static RecordId array_in(const World *world, Value owner, const char *name) {
    Value array = part(world, owner, name);
    return array.kind == VALUE_RECORD ? array.id : 0;
}

bool dump_collection(const World *world, RecordId record, Collection *found) {
    Value whole = value_record(record);
    if (!(project_type(world->project, world_record(world, record)->type)->flags &
          TYPE_FLAG_CSHARP)) {
        return false;
    }
    Value list = part(world, whole, "list"); // a Stack's or a Queue's
    Value head = part(world, whole, "head");
    Value map = part(world, whole, "map"); // a HashSet's
    Value dictionary = map.kind == VALUE_RECORD ? map : whole;
    *found = (Collection){
        .items = array_in(world, list.kind == VALUE_RECORD ? list : whole, "items"),
        .first = head.kind == VALUE_INTEGER ? (uint32_t)head.integer : 0,
        .used = array_in(world, dictionary, "used"),
    };
    if (found->used) {
        found->items = array_in(world, dictionary, "keys");
        found->values = array_in(world, whole, "values");
    }
    return found->items != 0;
}
