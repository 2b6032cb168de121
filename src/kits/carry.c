// What `move` hands from the old copy to the new one.
#include "kits/internal.h"
#include "world/heap.h"
#include "world/values.h"

static bool holds_reference(const World *world, Value value, uint32_t depth) {
    TypeId type = world_type_of(world, value);
    if ((type != TYPE_LIST && type != TYPE_TABLE) || depth == CALL_DEPTH_LIMIT) {
        return value.kind > VALUE_STRING;
    }
    for (uint32_t i = 0; i < world_record(world, value.id)->count; i++) {
        if (holds_reference(world, world_cells(world, value.id)[i], depth + 1)) {
            return true;
        }
    }
    return false;
}

static bool is_listed(const Singleton *singleton, Symbol field) {
    for (uint32_t i = 0; i < singleton->carry_count; i++) {
        if (singleton->carry[i] == field) {
            return true;
        }
    }
    return false;
}

void carry_fields(World *world, ComponentId from, ComponentId to, bool by_default, Text *names) {
    const Type *old_type = world_component_type(world, from);
    const Type *new_type = world_component_type(world, to);
    const Singleton *singleton = new_type->singleton;
    for (uint32_t slot = 0; slot < new_type->fields.count; slot++) {
        Field field = new_type->fields.items[slot];
        bool same_slot =
            slot < old_type->fields.count && old_type->fields.items[slot].name == field.name;
        int32_t old_slot =
            same_slot ? (int32_t)slot : type_find_field(world->project, old_type->id, field.name);
        if (old_slot < 0) {
            continue;
        }
        Value value = world_fields(world, from)[old_slot];
        // By default the newcomer keeps its own references, which lead into the new scene.
        bool carried = singleton->has_carry
                           ? is_listed(singleton, field.name)
                           : by_default && !holds_reference(world, value, 0) &&
                                 !holds_reference(world, world_fields(world, to)[slot], 0);
        if (carried) {
            world_set_field(world, value_component(to), slot, value);
        }
        if (carried && !(field.flags & FIELD_HIDDEN)) {
            text_add(names, names->length ? ", " : "");
            text_add(names, project_text(world->project, field.name));
        }
    }
    sound_hand_over(world, value_component(from), value_component(to));
}
