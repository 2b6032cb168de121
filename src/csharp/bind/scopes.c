#include "csharp/bind/binder.h"

void open_scope(Binder *binder) {
    Scope scope = {binder->scope, binder->function, .outer_names = binder->names};
    binder->scope = arena_copy(binder->arena, &scope, sizeof scope);
}

Expr *close_scope(Binder *binder, Expr *body) {
    Expr *block = make1(binder, EXPR_BLOCK, binder->model->nothing, body);
    block->scope = binder->scope;
    binder->names = binder->scope->outer_names;
    binder->scope = binder->scope->parent;
    return block;
}

Variable *declare_variable(Binder *binder, Symbol name, CsType *type) {
    Variable shape = {name, type, binder->scope, binder->names,
                      .sibling = binder->scope->variables};
    Variable *variable = arena_copy(binder->arena, &shape, sizeof shape);
    binder->scope->variables = variable;
    binder->names = name ? variable : binder->names;
    return variable;
}

Variable *find_variable(const Binder *binder, Symbol name) {
    Variable *variable = binder->names;
    while (variable && variable->name != name) {
        variable = variable->earlier;
    }
    return variable;
}

static Function *function_around(const Function *function) {
    return function->outer ? function->outer->function : NULL;
}

Expr *use_variable(Binder *binder, Variable *variable) {
    if (variable->constant) {
        return make_constant(binder, variable->type, variable->constant->constant);
    }
    Scope *scope = variable->scope;
    for (Function *function = binder->function; scope && function != scope->function;
         function = function_around(function)) {
        function->uses_closure = true;
        if (!variable->slot && !variable->function) {
            variable->slot = ++scope->captured;
        }
    }
    Expr *expr = make(binder, EXPR_VARIABLE, variable->type);
    expr->variable = variable;
    return expr;
}

Expr *use_this(Binder *binder) {
    for (Function *function = binder->function; function; function = function_around(function)) {
        function->uses_this = true;
    }
    return make(binder, EXPR_THIS, binder->context.type->self);
}

bool enter_overflow_context(Binder *binder, const Node *node) {
    bool before = binder->checked;
    binder->checked = span_starts_with(node_text(node), "checked") ||
                      (before && !span_starts_with(node_text(node), "unchecked"));
    return before;
}
