// Interned strings. Equal texts get equal symbols, and a symbol's text never moves.
#pragma once

#include "base/arena.h"
#include "base/vec.h"

typedef uint32_t Symbol; // 0 is the empty string

typedef struct SymbolEntry {
    const char *bytes; // NUL-terminated
    uint32_t length;
    uint32_t hash; // hash_span
} SymbolEntry;

typedef struct Symbols {
    Arena texts;
    VEC(SymbolEntry) entries;
    struct SymbolBucket *buckets;
    uint32_t bucket_count;
} Symbols;

void symbols_init(Symbols *symbols);
void symbols_finish(Symbols *symbols);
// Room for so many more, which spares the table its growing step by step.
void symbols_reserve(Symbols *symbols, uint32_t more);
// Starts to fetch the memory that interning the text will need.
void symbols_expect(const Symbols *symbols, Span text);
Symbol symbols_intern(Symbols *symbols, Span text);
// 0 if the text was never interned.
Symbol symbols_find(const Symbols *symbols, Span text);

static inline Span symbols_span(const Symbols *symbols, Symbol symbol) {
    const SymbolEntry *entry = &symbols->entries.items[symbol];
    return (Span){entry->bytes, entry->length};
}
