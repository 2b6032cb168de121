#include "world/listeners.h"

#include "base/memory.h"
#include "world/calls.h"
#include "world/internal.h"
#include "world/values.h"

static RecordId listeners_at(const World *world, Value source) {
    Value held = world_peek(world, source);
    return held.kind == VALUE_RECORD ? held.id : 0;
}

// C# delegates share their records, so only the lists that no code can hold are changed in place.
static RecordId listeners_to_change(World *world, Value source) {
    RecordId held = listeners_at(world, source);
    bool unshared = source.type == ADDRESS_STATIC
                        ? world->project->statics.items[source.id].kind == STATIC_EVENT
                        : source.type == ADDRESS_COMPONENT &&
                              world_component(world, source.id)->type == TYPE_BUTTON;
    if (held && unshared) {
        return held;
    }
    uint32_t count = world_record(world, held)->count;
    RecordId copy =
        world_add_record(world, held ? world_record(world, held)->type : TYPE_LISTENERS, count);
    memcpy(world_cells(world, copy), world_cells(world, held), count * sizeof(Value));
    return copy;
}

void world_subscribe(World *world, Value source, Value target, MethodId method) {
    RecordId listeners = listeners_to_change(world, source);
    world_store(world, source, value_record(listeners));
    target.site = world_site(world);
    world_append(world, listeners, target);
    world_append(world, listeners, value_method(method));
    WORLD_EMIT(world, EVENT_SUBSCRIBED, .source = source, .other = target, .detail = method);
}

void world_unsubscribe(World *world, Value source, Value target, MethodId method) {
    RecordId listeners = listeners_at(world, source);
    for (uint32_t end = listeners ? world_record(world, listeners)->count : 0; end > 0; end -= 2) {
        const Value *pair = world_cells(world, listeners) + end - 2;
        if (value_same(pair[0], target) && pair[1].id == method) {
            listeners = listeners_to_change(world, source);
            world_remove_cells(world, listeners, end - 2, 2);
            world_store(world, source,
                        value_record(world_record(world, listeners)->count ? listeners : 0));
            WORLD_EMIT(world, EVENT_UNSUBSCRIBED, .source = source, .other = target,
                       .detail = method);
            return;
        }
    }
}

uint32_t world_listener_count(const World *world, Value source) {
    RecordId listeners = listeners_at(world, source);
    return listeners ? world_record(world, listeners)->count / 2 : 0;
}

static bool call_listener(World *world, Value source, RaiseStyle style, const Value pair[2],
                          Call call) {
    if (style == RAISE_UNITY_EVENT && value_is_engine(pair[0]) && world_is_null(world, pair[0])) {
        WORLD_EMIT(
            world, EVENT_CALL_DROPPED, .source = source, .other = pair[0],
            .component = source.type == ADDRESS_COMPONENT ? source.id : 0,
            .text = project_text(world->project, project_method(world->project, pair[1].id)->name));
        return true;
    }
    call.self = pair[0];
    WORLD_EMIT(world, EVENT_LISTENER, .source = source, .other = pair[0], .detail = pair[1].id);
    bool finished = world_call(world, pair[1].id, &call);
    WORLD_EMIT(world, EVENT_LISTENER_ENDED, .source = source, .other = pair[0],
               .detail = pair[1].id);
    return finished;
}

bool world_raise(World *world, Value source, RaiseStyle style, const Value *arguments,
                 uint32_t argument_count) {
    WORLD_EMIT(world, EVENT_READ, .source = source, .other = world_peek(world, source));
    size_t count = world_listener_count(world, source);
    WORLD_EMIT(world, EVENT_RAISED, .source = source, .detail = (uint32_t)count);
    bool finished = true;
    if (count > 0) {
        // Listeners may change the list, and move the arguments.
        Value *pairs = memory_alloc((count * 2 + argument_count) * sizeof *pairs);
        memcpy(pairs, world_cells(world, listeners_at(world, source)), count * 2 * sizeof *pairs);
        for (uint32_t i = 0; i < argument_count; i++) {
            pairs[count * 2 + i] = arguments[i];
        }
        Call call = {.arguments = pairs + count * 2, .argument_count = argument_count};
        for (size_t i = 0; i < count && finished; i++) {
            finished = call_listener(world, source, style, pairs + i * 2, call);
        }
        free(pairs);
    }
    WORLD_EMIT(world, EVENT_RAISE_ENDED, .source = source);
    return finished;
}

void announce(World *world, Value source, const Value *arguments, uint32_t argument_count) {
    if (!world->authored_only && listeners_at(world, source)) {
        world_raise(world, source, RAISE_EVENT, arguments, argument_count);
        world_report_exception(world);
    }
}
