// What the symbols and fields of tree-sitter's C# grammar mean in our tree.
#pragma once

#include "csharp/syntax/node.h"

#include <tree_sitter/api.h>

typedef enum Mark {
    MARK_NONE,
    MARK_COMMA,
    MARK_DIVIDER, // `=` or `..`: what stands before it is the left side
} Mark;

typedef struct Meaning {
    bool is_node;
    uint8_t kind; // NodeKind
    uint8_t op;   // Operator
    uint8_t mark; // Mark
    uint32_t word;
} Meaning;

typedef struct Vocabulary {
    const TSLanguage *language;
    Meaning *symbols;
    uint32_t symbol_count;
    uint8_t *roles; // by field
} Vocabulary;

void vocabulary_init(Vocabulary *vocabulary);
void vocabulary_finish(Vocabulary *vocabulary);
// The flag of a keyword, or 0.
uint32_t vocabulary_word(Span keyword);
