// Finds the registers that a suspended frame still needs. The rest are not saved, so that a dead
// temporary neither keeps an object alive nor makes two equal states hash apart.
#include "vm/code.h"

#include "base/memory.h"

typedef struct LiveSets {
    const Code *code;
    uint32_t words;  // in a set
    uint64_t *sets;  // for each instruction, the registers that are live before it
    uint64_t *after; // one more set, to work in
    Ids subs;        // the OP_JUMP_SUB instructions
} LiveSets;

static void include(uint64_t *set, uint32_t index) {
    if (index != NO_REGISTER) {
        set[index / 64] |= (uint64_t)1 << (index % 64);
    }
}

static void merge(LiveSets *live, uint32_t successor) {
    const uint64_t *set = live->sets + (size_t)successor * live->words;
    for (uint32_t word = 0; word < live->words; word++) {
        live->after[word] |= set[word];
    }
}

static void merge_handlers(LiveSets *live, uint32_t index) {
    for (uint32_t i = 0; i < live->code->handler_count; i++) {
        const Handler *handler = &live->code->handlers[i];
        if (handler->start <= index && index < handler->end) {
            merge(live, handler->target);
        }
    }
}

static void find_live_after(LiveSets *live, uint32_t index, uint32_t roles) {
    const Instruction *instruction = &live->code->instructions[index];
    memset(live->after, 0, live->words * sizeof *live->after);
    if (!(roles & NEVER_NEXT)) {
        merge(live, index + 1);
    }
    if (roles & GOES_TO_X) {
        merge(live, instruction->x);
    }
    for (uint32_t i = 0; instruction->op == OP_JUMP_BACK && i < live->subs.count; i++) {
        if (live->code->instructions[live->subs.items[i]].a == instruction->a) {
            merge(live, live->subs.items[i] + 1);
        }
    }
}

// Returns whether the instruction's set changed.
static bool update(LiveSets *live, uint32_t index) {
    const Instruction *instruction = &live->code->instructions[index];
    uint32_t roles = operand_roles(plain_opcode(instruction->op));
    find_live_after(live, index, roles);
    uint64_t *set = live->after;
    if (roles & WRITES_A) {
        set[instruction->a / 64] &= ~((uint64_t)1 << (instruction->a % 64));
    }
    merge_handlers(live, index);
    include(set, roles & READS_A ? instruction->a : NO_REGISTER);
    include(set, roles & READS_B ? instruction->b : NO_REGISTER);
    include(set, roles & READS_C ? instruction->c : NO_REGISTER);
    for (uint32_t i = 0; (roles & READS_WINDOW) && i <= instruction->b; i++) {
        include(set, instruction->a + i);
    }
    uint64_t *before = live->sets + (size_t)index * live->words;
    bool changed = memcmp(before, set, live->words * sizeof *set) != 0;
    memcpy(before, set, live->words * sizeof *set);
    return changed;
}

static void solve(LiveSets *live) {
    const Code *code = live->code;
    for (uint32_t index = 0; index < code->count; index++) {
        if (code->instructions[index].op == OP_JUMP_SUB) {
            vec_push(&live->subs, index);
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t index = code->count; index-- > 0;) {
            changed |= update(live, index);
        }
    }
}

static bool suspends(const Instruction *instruction) {
    return instruction->op == OP_SUSPEND || instruction->op == OP_YIELD;
}

void code_find_saved(Code *code, Arena *arena) {
    uint32_t first = 0;
    while (first < code->count && !suspends(&code->instructions[first])) {
        first++;
    }
    if (first == code->count) {
        return;
    }
    LiveSets live = {.code = code, .words = code->register_count / 64 + 1};
    live.sets = memory_zeroed(((size_t)code->count + 1) * live.words, sizeof *live.sets);
    live.after = live.sets + (size_t)code->count * live.words;
    solve(&live);

    VEC(Register) saved = {0};
    for (uint32_t index = first; index < code->count; index++) {
        Instruction *instruction = &code->instructions[index];
        if (!suspends(instruction)) {
            continue;
        }
        instruction->b = (Register)(saved.count >> 16);
        instruction->c = (Register)saved.count;
        find_live_after(&live, index,
                        instruction->op == OP_YIELD ? GOES_TO_X : GOES_TO_X | NEVER_NEXT);
        include(live.after, 0); // `self`, for call chains
        for (uint32_t i = 0; i < code->register_count; i++) {
            if (live.after[i / 64] >> (i % 64) & 1) {
                vec_push(&saved, (Register)i);
            }
        }
        vec_push(&saved, NO_REGISTER);
    }
    code->saved = arena_copy(arena, saved.items, saved.count * sizeof *saved.items);
    vec_free(&saved);
    vec_free(&live.subs);
    free(live.sets);
}
