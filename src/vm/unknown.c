#include "vm/unknown.h"

#include "base/hash.h"
#include "project/check_settings.h"
#include "vm/engine.h"
#include "vm/machine.h"
#include "world/calls.h"
#include "world/objects.h"
#include "world/values.h"

enum {
    // After so many guesses in one callback it is taken to be in a loop that only another answer
    // can end, and the answers begin to vary.
    STEADY_GUESSES = 20000,
};

Value vm_unmodelled(World *world, Symbol what) {
    const CheckSettings *settings = world->project->check;
    for (uint32_t i = 0; settings && i < settings->value_count; i++) {
        if (settings->values[i].call == what) {
            return world_realise(world, settings->values[i].value);
        }
    }
    WORLD_EMIT(world, EVENT_UNMODELLED, .detail = what);
    return value_unknown(what);
}

static bool announce(World *world, Value unknown, bool truth) {
    WORLD_EMIT(world, EVENT_GUESS, .other = unknown, .detail = truth);
    return truth;
}

bool vm_guess(World *world, Value unknown) {
    uint64_t guesses = ++machine_of(world)->guesses;
    if (guesses > STEADY_GUESSES) {
        return announce(world, unknown, random_next(&guesses) & 1);
    }
    bool lean = unknown.type & LEANS_TRUE;
    uint32_t options[] = {lean, !lean};
    if (world_may_choose(world)) {
        world_choose(world, &(Choice){CHOICE_BRANCH, unknown.id, world_site(world), options, 2});
    }
    return announce(world, unknown, options[0]);
}

bool machine_is_vague(const World *world, Value value) {
    // An iterator holds its frame, and an ordered sequence its source.
    for (uint32_t depth = 0; value.kind == VALUE_RECORD && depth < 4; depth++) {
        const Record *record = world_record(world, value.id);
        const Type *type = project_type(world->project, record->type);
        if (record->count == 0 || type->kind != TYPE_KIND_CLASS ||
            !(type->flags & TYPE_FLAG_LIBRARY) || !type->fields.count) {
            return false;
        }
        value = world_cells(world, value.id)[0];
    }
    return value.kind == VALUE_UNKNOWN;
}

bool machine_decide(World *world, Value condition) {
    return condition.kind == VALUE_UNKNOWN ? vm_guess(world, condition)
                                           : world_truth(world, condition);
}

bool unknown_branch(World *world, const Instruction *jump, Value unknown) {
    bool taken_on = jump->op == OP_JUMP_IF;
    if (jump->mode == LOOP_EXIT_NONE) {
        return vm_guess(world, unknown) == taken_on;
    }
    bool exit_on = (jump->mode == LOOP_EXIT_TAKEN) == taken_on;
    uint32_t shift = 2U * jump->b;
    uint32_t turns = machine_top(world)->turns >> shift & 3;
    bool truth = turns < LOOP_TURNS ? vm_guess(world, unknown) : announce(world, unknown, exit_on);
    turns = truth == exit_on ? 0 : turns + 1;
    machine_top(world)->turns = (machine_top(world)->turns & ~(3U << shift)) | turns << shift;
    return truth == taken_on;
}

// Members.

static Span member_name(const World *world, Symbol what) {
    const char *text = project_text(world->project, what);
    const char *dot = strrchr(text, '.');
    return span_of(dot ? dot + 1 : text);
}

// The authored field of that name, in a component that nothing declares; or -1.
static int32_t data_field(const World *world, Value owner, Span name) {
    const Type *type = owner.kind == VALUE_COMPONENT ? world_component_type(world, owner.id) : NULL;
    Symbol symbol = symbols_find(&world->project->symbols, name);
    return type && type->kind == TYPE_KIND_DATA && symbol
               ? type_find_field(world->project, type->id, symbol)
               : -1;
}

static bool check_owner(World *world, Value owner) {
    return (owner.kind != VALUE_NULL && !value_is_engine(owner)) ||
           world_require_alive(world, owner);
}

bool unknown_get(World *world, Value owner, Symbol what, Value *value) {
    if (!check_owner(world, owner)) {
        return false;
    }
    if (owner.kind == VALUE_UNKNOWN && owner.id &&
        !strchr(project_text(world->project, what), '.')) {
        *value = unknown_from(owner); // "Transform.position" says more than "x"
        return true;
    }
    Span name = member_name(world, what);
    const Native *getter = engine_property(owner, name, false);
    if (getter) {
        Call call = {.self = owner};
        bool fine = native_call(world, getter, &call);
        *value = call.result;
        return fine;
    }
    int32_t slot = data_field(world, owner, name);
    if (slot >= 0) {
        *value = world_get_field(world, owner, (uint32_t)slot);
        return true;
    }
    RecordId extras = value_is_engine(owner) ? world_extras(world, owner, false) : 0;
    const Value *written = extras ? world_table_find(world, extras, name) : NULL;
    *value = written && written->kind != VALUE_UNKNOWN ? *written : vm_unmodelled(world, what);
    return true;
}

bool unknown_set(World *world, Value owner, Symbol what, Value value) {
    if (!check_owner(world, owner)) {
        return false;
    }
    vm_hold_callback(world, what, owner, value);
    Span name = member_name(world, what);
    const Native *setter = engine_property(owner, name, true);
    if (setter) {
        return native_call(world, setter, &(Call){owner, &value, 1, value_null()});
    }
    int32_t slot = data_field(world, owner, name);
    if (slot >= 0) {
        world_set_field(world, owner, (uint32_t)slot, value);
        return true;
    }
    vm_unmodelled(world, what);
    bool known = value.kind != VALUE_UNKNOWN;
    RecordId extras = value_is_engine(owner) ? world_extras(world, owner, known) : 0;
    Value *written = extras ? world_table_find(world, extras, name) : NULL;
    value.site = world_site(world);
    if (written) {
        *written = value;
    } else if (extras && known) {
        world_table_set(world, extras, world_add_string(world, name), value);
    }
    return true;
}

// The extension methods of the common tweening packages do no harm on null or on a dead object.
static bool is_tween(Span name) {
    return span_starts_with(name, "DO") || span_starts_with(name, "Lean");
}

// Unknown code may fill what it is given. Nulls and empty lists that stayed as they were would
// cause exceptions that Unity does not have.
static void assume_filled(World *world, Symbol what, RecordId argument) {
    const Record *record = world_record(world, argument);
    const Type *type = project_type(world->project, record->type);
    Value *cells = world_cells(world, argument);
    Span name = member_name(world, what);
    bool overwrites = span_is(name, "FromJsonOverwrite") || span_is(name, "PopulateObject");
    bool collects = span_starts_with(name, "Get") || span_starts_with(name, "Overlap") ||
                    strstr(name.bytes, "Cast") || strstr(name.bytes, "cast");
    if (vm_type_info(world->project, type->id)->list) {
        bool empty = cells[0].kind == VALUE_RECORD && world_record(world, cells[0].id)->count == 0;
        cells[0] = collects && empty ? value_unknown(what) : cells[0];
        return;
    }
    overwrites &= (type->flags & TYPE_FLAG_CSHARP) && !(type->flags & TYPE_FLAG_LIBRARY) &&
                  type->kind != TYPE_KIND_ARRAY;
    for (uint32_t i = 0; (overwrites || type->kind == TYPE_KIND_ARRAY) && i < record->count; i++) {
        bool filled = overwrites ? type->fields.items[i].flags & FIELD_SERIALIZED
                                 : cells[i].kind == VALUE_NULL;
        cells[i] = filled ? value_unknown(what) : cells[i];
    }
}

bool unknown_call(World *world, Symbol what, uint32_t base, uint32_t argument_count,
                  uint32_t mode) {
    bool receiver = mode & UNKNOWN_HAS_RECEIVER;
    Value owner = receiver ? world->stack.items[base] : value_null();
    if (receiver && !is_tween(member_name(world, what)) && !check_owner(world, owner)) {
        return false;
    }
    Value result = vm_unmodelled(world, what);
    for (uint32_t i = 0; i <= argument_count; i++) {
        Value value = i == 0 ? owner : world->stack.items[base + i];
        RecordId extras = value_is_engine(value) ? world_extras(world, value, false) : 0;
        if (extras) { // it may have changed any property
            world_resize_record(world, extras, 0);
        } else if (value.kind == VALUE_ADDRESS) {
            machine_store(world, value, value_unknown(what));
        } else if (mode & UNKNOWN_UNSUBSCRIBES) {
            unknown_drop_callback(world, value);
        } else if (i > 0 && value.kind == VALUE_RECORD && !value_is_delegate(value)) {
            assume_filled(world, what, value.id);
        } else if (i > 0) {
            vm_hold_callback(world, what, owner, value);
        }
    }
    world->stack.items[base] = result;
    return true;
}

// Callbacks.

enum {
    HELD_TARGET,
    HELD_METHOD,
    HELD_HOLDER, // an unknown value, with the site of the handing over
    HELD_OWNER,
    HELD_CELLS,
};

static RecordId held_list(const World *world) {
    StaticId held = program_of(world->project)->held;
    Value list = held ? world_peek_static(world, held) : value_null();
    return list.kind == VALUE_RECORD ? list.id : 0;
}

static uint32_t held_cells(const World *world, RecordId list) {
    return list ? world_record(world, list)->count : 0;
}

static bool is_gone(const World *world, Value value) {
    return value_is_engine(value) && world_is_null(world, value);
}

static bool can_fire(const World *world, const Value *entry) {
    return !is_gone(world, entry[HELD_OWNER]) &&
           !is_gone(world, vm_closure_owner(world, entry[HELD_TARGET]));
}

// Forgets that method of that owner, so that handing it over in each frame does not pile up; and
// those that can no longer be fired.
static void forget(World *world, Value target, Value method) {
    RecordId list = held_list(world);
    Value owner = vm_closure_owner(world, target);
    for (uint32_t end = held_cells(world, list); end > 0; end -= HELD_CELLS) {
        const Value *entry = world_cells(world, list) + end - HELD_CELLS;
        if (!can_fire(world, entry) ||
            (value_same(entry[HELD_METHOD], method) &&
             value_same(vm_closure_owner(world, entry[HELD_TARGET]), owner))) {
            world_remove_cells(world, list, end - HELD_CELLS, HELD_CELLS);
        }
    }
}

void unknown_drop_callback(World *world, Value delegate) {
    for (uint32_t i = 0; value_is_delegate(delegate) && i < held_cells(world, delegate.id);
         i += 2) {
        forget(world, world_cells(world, delegate.id)[i], world_cells(world, delegate.id)[i + 1]);
    }
}

void vm_hold_callback(World *world, Symbol holder, Value owner, Value delegate) {
    StaticId held = machine_of(world)->program->held;
    if (!held || !value_is_delegate(delegate)) {
        return;
    }
    unknown_drop_callback(world, delegate);
    if (span_starts_with(member_name(world, holder), "Remove")) {
        return;
    }
    if (!held_list(world)) {
        world_catch_up(world);
        Value list = value_record(world_add_record(world, TYPE_LIST, 0));
        world->state.statics.items[held] = list;
    }
    for (uint32_t i = 0; i < held_cells(world, delegate.id); i += 2) {
        const Value *pair = world_cells(world, delegate.id) + i;
        Value entry[HELD_CELLS] = {pair[0], pair[1], value_unknown(holder),
                                   value_is_engine(owner) ? owner : value_null()};
        entry[HELD_HOLDER].site = world_site(world);
        for (uint32_t cell = 0; cell < HELD_CELLS; cell++) {
            world_append(world, held_list(world), entry[cell]);
        }
    }
}

// Counts the entries that can be fired, up to number `index`, whose first cell it gives.
static uint32_t find_held(const World *world, uint32_t index, uint32_t *first) {
    RecordId list = held_list(world);
    uint32_t count = 0;
    for (*first = 0; *first < held_cells(world, list); *first += HELD_CELLS) {
        if (can_fire(world, world_cells(world, list) + *first) && count++ == index) {
            break;
        }
    }
    return count;
}

uint32_t vm_held_count(const World *world) {
    uint32_t first;
    return find_held(world, UINT32_MAX, &first);
}

HeldCallback vm_held_callback(const World *world, uint32_t index) {
    uint32_t first;
    find_held(world, index, &first);
    const Value *entry = world_cells(world, held_list(world)) + first;
    return (HeldCallback){entry[HELD_TARGET], entry[HELD_METHOD].id, entry[HELD_HOLDER].id,
                          entry[HELD_HOLDER].site};
}

void vm_fire_held(World *world, uint32_t index) {
    HeldCallback callback = vm_held_callback(world, index);
    forget(world, callback.target, value_method(callback.method));
    Values arguments = {0};
    while (arguments.count < project_method(world->project, callback.method)->parameter_count) {
        vec_push(&arguments, value_unknown(callback.holder));
    }
    Call call = {callback.target, arguments.items, arguments.count, value_null()};
    world_callback(world, callback.method, &call);
    vec_free(&arguments);
}
