// Working out a generic method's type arguments from its arguments.
#include "csharp/bind/binder.h"

typedef struct Inference {
    Binder *binder;
    const TypeList *fixed; // the arguments of the method's type
    CsType **bounds;       // for each of the method's own; NULL while nothing is known
    uint32_t count;
    bool vague; // an argument's type is unknown, so what stays open is too
} Inference;

static void add_bound(Inference *inference, CsType **bound, CsType *given) {
    Model *model = inference->binder->model;
    if (!*bound || (*bound)->form == FORM_UNKNOWN ||
        (!converts_implicitly(model, given, *bound) && converts_implicitly(model, *bound, given))) {
        *bound = given;
    }
}

static void infer(Inference *inference, const CsType *pattern, CsType *given) {
    if (!pattern->open || !given || given->form == FORM_NULL || given->form == FORM_VOID) {
        return;
    }
    if (pattern->form == FORM_PARAMETER) {
        if (pattern->index >= inference->fixed->count) {
            add_bound(inference, &inference->bounds[pattern->index - inference->fixed->count],
                      given);
        }
        return;
    }
    Model *model = inference->binder->model;
    const CsType *similar = type_as(model, given, pattern->definition);
    inference->vague |= !similar && type_has_unknown_base(model, given);
    for (uint32_t i = 0; similar && i < pattern->arguments->count; i++) {
        infer(inference, pattern->arguments->items[i], similar->arguments->items[i]);
    }
}

static bool is_settled(const Inference *inference, const CsType *pattern) {
    if (pattern->form == FORM_PARAMETER) {
        return pattern->index < inference->fixed->count ||
               inference->bounds[pattern->index - inference->fixed->count];
    }
    bool settled = true;
    for (uint32_t i = 0; settled && pattern->open && i < pattern->arguments->count; i++) {
        settled = is_settled(inference, pattern->arguments->items[i]);
    }
    return settled;
}

static const TypeList *arguments_so_far(const Inference *inference) {
    Model *model = inference->binder->model;
    const TypeList *list = inference->fixed;
    for (uint32_t i = 0; i < inference->count; i++) {
        list =
            types_append(model, list, inference->bounds[i] ? inference->bounds[i] : model->unknown);
    }
    return list;
}

// False while the types of the function's parameters are still open.
static bool infer_from_function(Inference *inference, CsType *pattern, Expr *function, bool force) {
    Model *model = inference->binder->model;
    MemberUse signature = delegate_signature(model, pattern);
    bool ready = true;
    for (uint32_t i = 0; i < signature.member->parameters.count; i++) {
        const CsType *parameter = use_parameter(model, signature, i);
        infer(inference, parameter, lambda_parameter_type(function, i));
        ready &= force || is_settled(inference, parameter);
    }
    const CsType *result = use_type(model, signature);
    if (ready && result->open) {
        signature.arguments =
            types_substitute(model, signature.arguments, arguments_so_far(inference));
        infer(inference, result, result_given(inference->binder, function, signature));
    }
    return ready;
}

bool infer_type_arguments(Binder *binder, Match *match, Arguments arguments) {
    uint32_t count = match->use.member->arity;
    Inference inference = {binder, match->use.arguments,
                           arena_alloc(binder->arena, count * sizeof(CsType *)), count, false};
    bool *waiting = arena_alloc(binder->arena, arguments.count + 1);
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Expr *value = arguments.items[i].value;
        const CsType *pattern = match_parameter(match, i);
        waiting[i] = (value->kind == EXPR_LAMBDA || value->kind == EXPR_METHODS) &&
                     pattern->form == FORM_DELEGATE;
        inference.vague |= value->type && value->type->vague;
        infer(&inference, pattern, value->type);
    }
    for (uint32_t round = 0; round <= count; round++) {
        for (uint32_t i = 0; i < arguments.count; i++) {
            bool force = inference.vague && round == count;
            waiting[i] = waiting[i] && !infer_from_function(&inference, match_parameter(match, i),
                                                            arguments.items[i].value, force);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!inference.bounds[i] && !inference.vague) {
            return false;
        }
    }
    match->use.arguments = arguments_so_far(&inference);
    return true;
}
