#include "base/symbols.h"

#include "base/attributes.h"
#include "base/hash.h"
#include "base/memory.h"

// The hash sits beside the symbol, so that a probe seldom has to look at an entry.
typedef struct SymbolBucket {
    uint32_t hash;
    Symbol symbol;
} SymbolBucket;

void symbols_init(Symbols *symbols) {
    *symbols = (Symbols){.bucket_count = 256};
    symbols->buckets = memory_zeroed(symbols->bucket_count, sizeof(SymbolBucket));
    vec_push(&symbols->entries, (SymbolEntry){"", 0, hash_span(span_of(""))});
}

void symbols_finish(Symbols *symbols) {
    arena_free(&symbols->texts);
    vec_free(&symbols->entries);
    free(symbols->buckets);
}

static SymbolBucket *probe(const Symbols *symbols, Span text, uint32_t hash) {
    uint32_t mask = symbols->bucket_count - 1;
    for (uint32_t at = hash & mask;; at = (at + 1) & mask) {
        SymbolBucket *bucket = &symbols->buckets[at];
        if (!bucket->symbol ||
            (bucket->hash == hash && span_equal(symbols_span(symbols, bucket->symbol), text))) {
            return bucket;
        }
    }
}

void symbols_reserve(Symbols *symbols, uint32_t more) {
    uint32_t count = symbols->bucket_count;
    while (count && count / 2 < (uint64_t)symbols->entries.count + more) {
        count *= 2;
    }
    if (count == symbols->bucket_count) {
        return;
    }
    if (count == 0) {
        memory_exhausted();
    }
    SymbolBucket *buckets = memory_zeroed(count, sizeof *buckets);
    // A fresh page that is read before it is written faults twice.
    for (uint32_t i = 0; i < count; i += 512) {
        ((volatile SymbolBucket *)buckets)[i].symbol = 0;
    }
    for (uint32_t i = 0; i < symbols->bucket_count; i++) {
        if (symbols->buckets[i].symbol) {
            uint32_t at = symbols->buckets[i].hash & (count - 1);
            while (buckets[at].symbol) {
                at = (at + 1) & (count - 1);
            }
            buckets[at] = symbols->buckets[i];
        }
    }
    free(symbols->buckets);
    symbols->buckets = buckets;
    symbols->bucket_count = count;
}

void symbols_expect(const Symbols *symbols, Span text) {
    PREFETCH(&symbols->buckets[hash_span(text) & (symbols->bucket_count - 1)]);
}

Symbol symbols_intern(Symbols *symbols, Span text) {
    if (text.length == 0) {
        return 0;
    }
    uint32_t hash = hash_span(text);
    SymbolBucket *bucket = probe(symbols, text, hash);
    if (bucket->symbol) {
        return bucket->symbol;
    }
    Symbol symbol = symbols->entries.count;
    vec_push(&symbols->entries,
             (SymbolEntry){arena_string(&symbols->texts, text), (uint32_t)text.length, hash});
    *bucket = (SymbolBucket){hash, symbol};
    if (symbol > symbols->bucket_count / 2) {
        symbols_reserve(symbols, 0);
    }
    return symbol;
}

Symbol symbols_find(const Symbols *symbols, Span text) {
    return probe(symbols, text, hash_span(text))->symbol;
}
