#include "csharp/model/conversions.h"

#include "csharp/model/bases.h"

typedef struct Range {
    int64_t least;
    uint64_t most;
} Range;

static const Range ranges[KNOWN_ULONG + 1] = {
    [KNOWN_CHAR] = {0, UINT16_MAX},   [KNOWN_SBYTE] = {INT8_MIN, INT8_MAX},
    [KNOWN_BYTE] = {0, UINT8_MAX},    [KNOWN_SHORT] = {INT16_MIN, INT16_MAX},
    [KNOWN_USHORT] = {0, UINT16_MAX}, [KNOWN_INT] = {INT32_MIN, INT32_MAX},
    [KNOWN_UINT] = {0, UINT32_MAX},   [KNOWN_LONG] = {INT64_MIN, INT64_MAX},
    [KNOWN_ULONG] = {0, UINT64_MAX},
};

bool integer_fits(const CsType *type, int64_t value) {
    Range range = ranges[type->known];
    return value >= range.least && (value < 0 || (uint64_t)value <= range.most);
}

static bool widens(const CsType *from, const CsType *to) {
    if (!type_is_integer(from)) {
        return from->known == KNOWN_FLOAT && to->known == KNOWN_DOUBLE;
    }
    if (!type_is_integer(to)) {
        return true;
    }
    return to->known != KNOWN_CHAR && ranges[to->known].least <= ranges[from->known].least &&
           ranges[to->known].most >= ranges[from->known].most;
}

bool types_match(const CsType *a, const CsType *b) {
    if (a->plain == b->plain || a->form == FORM_UNKNOWN || b->form == FORM_UNKNOWN) {
        return true;
    }
    bool same = (a->vague || b->vague) && a->definition == b->definition;
    for (uint32_t i = 0; same && i < a->arguments->count; i++) {
        same = types_match(a->arguments->items[i], b->arguments->items[i]);
    }
    return same;
}

static bool converts_as_reference(Model *model, CsType *from, CsType *to) {
    if (model->depth > MODEL_DEPTH_LIMIT / 10) {
        return false; // variance can ask its own question again
    }
    model->depth++;
    bool converts = type_is_reference(model, from) && converts_implicitly(model, from, to);
    model->depth--;
    return converts;
}

bool varies_to(Model *model, const CsType *from, const CsType *to) {
    if (!from->definition || from->definition != to->definition) {
        return from == to;
    }
    for (uint32_t i = 0; i < from->arguments->count; i++) {
        CsType *given = from->arguments->items[i];
        CsType *wanted = to->arguments->items[i];
        uint32_t variance = from->form == FORM_ARRAY
                                ? WORD_OUT
                                : from->definition->self->arguments->items[i]->words;
        if (!types_match(given, wanted) &&
            !((variance & WORD_OUT) && converts_as_reference(model, given, wanted)) &&
            !((variance & WORD_IN) && converts_as_reference(model, wanted, given))) {
            return false;
        }
    }
    return true;
}

bool converts_implicitly(Model *model, CsType *from, CsType *to) {
    if (from->form == FORM_VOID || to->form == FORM_VOID) {
        return from == to;
    }
    if (types_match(from, to)) {
        return true;
    }
    if (from->form == FORM_NULL) {
        return to->known == KNOWN_NULLABLE || type_is_reference(model, to);
    }
    if (to->known == KNOWN_NULLABLE) {
        return converts_implicitly(model, type_without_null(from), type_element(to));
    }
    if (type_is_number(from) && type_is_number(to)) {
        return widens(from, to);
    }
    if (type_is_value(to) && to->form != FORM_PARAMETER) {
        return false;
    }
    const TypeList *supertypes = type_supertypes(model, type_without_null(from));
    for (uint32_t i = 0; i < supertypes->count; i++) {
        if (varies_to(model, supertypes->items[i], to)) {
            return true;
        }
    }
    return false;
}

// How well one end of an operator suits: 0 not at all, 3 exactly.
static int suits(Model *model, CsType *from, CsType *to, bool cast) {
    if (from->plain == to->plain) {
        return 3;
    }
    if (from->form == FORM_UNKNOWN || to->form == FORM_UNKNOWN) {
        return 0;
    }
    if (converts_implicitly(model, from, to)) {
        return 2;
    }
    return cast && type_is_number(from) && type_is_number(to);
}

MemberUse find_conversion(Model *model, CsType *from, CsType *to, bool cast) {
    Symbol name = model_symbol(model, "operator");
    CsType *ends[] = {type_without_null(from), type_without_null(to)};
    MemberUse best = {0};
    int best_score = 0;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        for (CsType *type = ends[i]; type && type->definition; type = type_base(model, type)) {
            for (Member *member = definition_member(model, type->definition, name); member;
                 member = member->namesake) {
                MemberUse use = {member, type->arguments};
                if (member->parameters.count != 1 || !(cast || (member->words & WORD_IMPLICIT))) {
                    continue;
                }
                int score = suits(model, from, use_parameter(model, use, 0), cast) *
                            suits(model, use_type(model, use), to, cast);
                if (score > best_score) {
                    best = use;
                    best_score = score;
                }
            }
        }
    }
    return best;
}
