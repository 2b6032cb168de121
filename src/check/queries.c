#include "check/queries.h"

#include "vm/unknown.h"
#include "world/heap.h"
#include "world/hierarchy.h"
#include "world/values.h"

Fate fate_of(const World *world, Value thing) {
    if (thing.kind == VALUE_COMPONENT) {
        const Component *component = world_component(world, thing.id);
        if (component->cause != CAUSE_NONE) {
            return (Fate){component->cause, component->death_site};
        }
    }
    const Object *object = world_object(world, world_object_of(world, thing));
    return (Fate){object->cause, object->flags & OBJECT_DESTROYED ? object->death_site : 0};
}

bool is_destroyed(const World *world, Value thing) {
    return value_is_engine(thing) && world_is_null(world, thing);
}

bool is_persistent(const World *world, Value thing) {
    ObjectId object = world_object_of(world, thing);
    return object && (world_object(world, object)->scene == SCENE_PERSISTENT ||
                      world_object(world, object)->flags & OBJECT_DONT_SAVE);
}

ComponentId first_behaviour(const World *world, ObjectId top) {
    for (ObjectId object = top; object; object = world_next(world, object, top)) {
        for (ComponentId id = world_object(world, object)->first_component; id;
             id = world_component(world, id)->next) {
            const Type *type = world_component_type(world, id);
            if (type->kind == TYPE_KIND_BEHAVIOUR && !(type->flags & TYPE_FLAG_LIBRARY)) {
                return id;
            }
        }
    }
    return 0;
}

Value owner_of(const World *world, Value target) {
    return target.kind == VALUE_RECORD ? vm_closure_owner(world, target) : target;
}

const Frame *user_frame(const World *world, const Frames *frames) {
    for (uint32_t i = frames->count; i-- > 0;) {
        if (!(project_method(world->project, frames->items[i].method)->flags & METHOD_INTERNAL)) {
            return &frames->items[i];
        }
    }
    return NULL;
}

const Frame *callback_frame(const World *world, const Frames *frames) {
    for (uint32_t i = 0; i < frames->count; i++) {
        const Method *method = project_method(world->project, frames->items[i].method);
        if (method->owner && !(method->flags & METHOD_INTERNAL)) {
            return &frames->items[i];
        }
    }
    return NULL;
}

uint64_t callback_key(const World *world) {
    const Frame *frame =
        callback_frame(world, world_unwinding(world) ? &world->exception.chain : &world->frames);
    return key_mix(frame ? map_key(frame->method, frame->self.id) : 0,
                   (uint64_t)world->state.now.frame);
}

Message frame_message(const World *world, const Frame *frame) {
    if (frame->self.kind != VALUE_COMPONENT) {
        return MESSAGE_COUNT;
    }
    Symbol name = project_method(world->project, frame->method)->name;
    return message_named(symbols_span(&world->project->symbols, name));
}

bool is_waking(Message message) {
    return message == MESSAGE_AWAKE || message == MESSAGE_ON_ENABLE || message == MESSAGE_START;
}

Member member_at(const World *world, Value address) {
    if (address.kind != VALUE_ADDRESS || address.type == ADDRESS_REGISTER) {
        return (Member){0};
    }
    if (address.type == ADDRESS_STATIC) {
        const Static *variable = &world->project->statics.items[address.id];
        return (Member){variable->owner, variable->name, variable->site,
                        variable->owner && !variable->name};
    }
    TypeId owner = address.type == ADDRESS_COMPONENT ? world_component(world, address.id)->type
                                                     : world_record(world, address.id)->type;
    const Type *type = owner ? project_type(world->project, owner) : NULL;
    Field field =
        type && address.slot < type->fields.count ? type->fields.items[address.slot] : (Field){0};
    return (Member){owner, field.name, field.site, false};
}

Value value_at(const World *world, Value address) {
    if (address.kind != VALUE_ADDRESS) {
        return value_null();
    }
    switch (address.type) {
    case ADDRESS_STATIC: return world_peek_static(world, address.id);
    case ADDRESS_COMPONENT:
        return generation_of(world, value_component(address.id)) &&
                       address.slot < world_component_type(world, address.id)->fields.count
                   ? world_fields(world, address.id)[address.slot]
                   : value_null();
    case ADDRESS_RECORD:
        return address.id < world->state.records.count && world_record(world, address.id)->type &&
                       address.slot < world_record(world, address.id)->count
                   ? world_cells(world, address.id)[address.slot]
                   : value_null();
    default: return value_null();
    }
}

bool is_event(const World *world, Value value) {
    return value.kind == VALUE_RECORD && world_record(world, value.id)->type == TYPE_LISTENERS;
}

uint32_t listeners_in(const World *world, Value value) {
    return is_event(world, value) ? world_record(world, value.id)->count / 2 : 0;
}

StaticId static_holding(const World *world, Value thing) {
    const Values *statics = &world->state.statics;
    for (StaticId id = STATIC_FIRST_DECLARED; id < statics->count; id++) {
        Value held = statics->items[id];
        if (value_same(held, thing) ||
            (thing.kind == VALUE_OBJECT && world_object_of(world, held) == thing.id)) {
            return id;
        }
    }
    return 0;
}

bool name_holds(Span name, const char *word) {
    Span wanted = span_of(word);
    for (size_t at = 0; at + wanted.length <= name.length; at++) {
        if (span_equal_ignoring_case((Span){name.bytes + at, wanted.length}, wanted)) {
            return true;
        }
    }
    return false;
}

// A class's static of its own type, or one that a helper such as Holder<T> calls its instance.
static bool is_slot(const Project *project, const Static *variable) {
    if (variable->kind != STATIC_FIELD || !variable->type || !variable->owner) {
        return false;
    }
    const Type *type = project_type(project, variable->type);
    if (type->kind != TYPE_KIND_BEHAVIOUR || type->flags & TYPE_FLAG_LIBRARY) {
        return false;
    }
    return type_is(project, variable->type, variable->owner) ||
           name_holds(symbols_span(&project->symbols, variable->name), "instance");
}

static void add_slot(Slots *slots, TypeId type, StaticId variable) {
    if (!map_get(&slots->statics, type)) {
        vec_push(&slots->types, type);
        map_set(&slots->statics, type, variable);
    }
}

const Ids *singleton_types(Watch *watch) {
    const Project *project = watch->project;
    Slots *slots = &watch->slots;
    while (slots->types_seen + 1 < project->types.count) {
        const Type *type = project_type(project, ++slots->types_seen);
        if (type->singleton && type->singleton->owner == type->id && type->row) {
            add_slot(slots, type->id, type->singleton->slot);
        }
    }
    while (slots->statics_seen + 1 < project->statics.count) {
        const Static *variable = &project->statics.items[++slots->statics_seen];
        if (is_slot(project, variable)) {
            add_slot(slots, variable->type, slots->statics_seen);
        }
    }
    return &slots->types;
}

TypeId singleton_family(Watch *watch, TypeId type) {
    if (singleton_types(watch)->count == 0) {
        return 0;
    }
    while (type && !singleton_slot(watch, type)) {
        type = project_type(watch->project, type)->base;
    }
    return type;
}

StaticId singleton_slot(const Watch *watch, TypeId family) {
    return map_get(&watch->slots.statics, family);
}

void list_instances(const World *world, TypeId type, Ids *found) {
    const Ids *subtypes = &project_type(world->project, type)->subtypes;
    for (uint32_t i = 0; i <= subtypes->count; i++) {
        uint32_t row = project_type(world->project, i > 0 ? subtypes->items[i - 1] : type)->row;
        ComponentId id =
            row && row < world->state.rows.count ? world->state.rows.items[row].newest : 0;
        for (; id; id = world_component(world, id)->older) {
            if (world_object(world, world_component(world, id)->object)->scene != SCENE_ASSETS) {
                vec_push(found, id);
            }
        }
    }
}
