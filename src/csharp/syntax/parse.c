#include "csharp/syntax/parse.h"

#include "base/memory.h"
#include "base/platform.h"
#include "csharp/syntax/repair.h"
#include "csharp/syntax/vocabulary.h"

typedef struct Job {
    Unit *units;
    const Spans *defines;
    Vocabulary vocabulary;
    TSParser **parsers; // one a worker
} Job;

typedef struct Copier {
    const Vocabulary *vocabulary;
    Unit *unit;
    TSTreeCursor cursor;
    uint32_t depth;
} Copier;

static void note_problem(Copier *copier, Node *node, Site site, const char *problem) {
    node->words |= NODE_BROKEN;
    if (!copier->unit->problem) {
        copier->unit->problem = problem;
        copier->unit->problem_site = site;
    }
}

static Meaning meaning_of(const Copier *copier, TSNode source) {
    TSSymbol symbol = ts_node_symbol(source);
    const Vocabulary *vocabulary = copier->vocabulary;
    return symbol < vocabulary->symbol_count ? vocabulary->symbols[symbol]
                                             : (Meaning){.is_node = true};
}

static Node locate(const Copier *copier, TSNode source, NodeKind kind) {
    uint32_t start = ts_node_start_byte(source);
    return (Node){
        .kind = (uint8_t)kind,
        .site = copier->unit->site + start,
        .length = ts_node_end_byte(source) - start,
        .text = copier->unit->text + start,
    };
}

static void absorb_token(Node *parent, Node *previous, Meaning token) {
    if (token.op && !parent->op) {
        parent->op = token.op;
    }
    if (token.mark == MARK_COMMA && parent->commas < UINT8_MAX) {
        parent->commas++;
    } else if (token.mark == MARK_DIVIDER && previous && previous->role == ROLE_NONE) {
        previous->role = ROLE_LEFT;
    }
    (token.word == WORD_DESCENDING && previous ? previous : parent)->words |= token.word;
}

static Node *copy_node(Copier *copier, TSNode source, NodeKind kind);

static void copy_children(Copier *copier, Node *parent) {
    Node *last = NULL;
    do {
        TSNode source = ts_tree_cursor_current_node(&copier->cursor);
        Meaning meaning = meaning_of(copier, source);
        if ((parent->words & NODE_BROKEN) && ts_node_is_missing(source)) {
            note_problem(copier, parent, locate(copier, source, NODE_OTHER).site,
                         "something is missing here");
        }
        if (!meaning.is_node) {
            absorb_token(parent, last, meaning);
        } else if (meaning.kind == NODE_MODIFIER) {
            Node modifier = locate(copier, source, NODE_MODIFIER);
            parent->words |= vocabulary_word(node_text(&modifier));
        } else {
            TSFieldId field = ts_tree_cursor_current_field_id(&copier->cursor);
            Node *child = copy_node(copier, source, meaning.kind);
            child->role = copier->vocabulary->roles[field];
            parent->words |= child->words & NODE_BROKEN;
            *(last ? &last->next : &parent->first) = child;
            last = child;
        }
    } while (ts_tree_cursor_goto_next_sibling(&copier->cursor));
}

static Node *copy_node(Copier *copier, TSNode source, NodeKind kind) {
    Node located = locate(copier, source, kind);
    Node *node = arena_copy(&copier->unit->arena, &located, sizeof located);
    if (kind == NODE_IDENTIFIER) {
        return node;
    }
    node->words = ts_node_has_error(source) ? NODE_BROKEN : 0;
    if (ts_node_is_error(source)) {
        note_problem(copier, node, node->site, "this does not parse");
    } else if (copier->depth == SYNTAX_DEPTH_LIMIT) {
        note_problem(copier, node, node->site, "this is nested more than 500 levels deep");
        node->kind = NODE_OTHER;
    } else if (ts_tree_cursor_goto_first_child(&copier->cursor)) {
        copier->depth++;
        copy_children(copier, node);
        copier->depth--;
        ts_tree_cursor_goto_parent(&copier->cursor);
    }
    return node->words & NODE_BROKEN ? node : repair(&copier->unit->arena, node);
}

static void parse_unit(void *context, uint32_t index, uint32_t worker) {
    Job *job = context;
    Unit *unit = &job->units[index];
    if (unit->root) {
        return;
    }
    PreprocessProblem problem = preprocess(unit->text, unit->length, job->defines);
    unit->problem = problem.message;
    unit->problem_site = unit->site + (Site)problem.offset;

    if (!job->parsers[worker]) {
        job->parsers[worker] = ts_parser_new();
        ts_parser_set_language(job->parsers[worker], job->vocabulary.language);
    }
    TSTree *tree = ts_parser_parse_string(job->parsers[worker], NULL, unit->text, unit->length);
    TSNode root = ts_tree_root_node(tree);
    Copier copier = {&job->vocabulary, unit, ts_tree_cursor_new(root), 0};
    unit->root = copy_node(&copier, root, NODE_UNIT);
    ts_tree_cursor_delete(&copier.cursor);
    ts_tree_delete(tree);
}

void parse_units(Unit *units, uint32_t count, const Spans *defines) {
    uint32_t workers = platform_core_count();
    Job job = {units, defines, .parsers = memory_zeroed(workers, sizeof(TSParser *))};
    vocabulary_init(&job.vocabulary);
    platform_parallel(count, workers, parse_unit, &job);
    for (uint32_t i = 0; i < workers; i++) {
        ts_parser_delete(job.parsers[i]);
    }
    free(job.parsers);
    vocabulary_finish(&job.vocabulary);
}
