#include "csharp/model/serialization.h"

#include "csharp/model/bases.h"
#include "csharp/model/names.h"

static const char *const injecting_attributes[] = {
    "Inject",     "InjectOptional", "InjectLocal", "Injected",
    "Dependency", "Autowired",      "AutoFill",    "OdinSerialize",
};

// Whether Unity saves values of the type at all.
static bool is_serializable(const CsType *type) {
    if (type->form == FORM_ARRAY || type->known == KNOWN_LIST) {
        return is_serializable(type_element(type));
    }
    const Definition *definition = type->definition;
    bool plain_container = definition && definition->library && type->arguments->count > 0 &&
                           !find_type_attribute(definition, "Serializable", NULL);
    return type->form != FORM_DELEGATE && !plain_container;
}

static bool is_offered(const Member *field) {
    return !find_attribute(field->node, "NonSerialized") &&
           !(field->property && field->property->kind == MEMBER_EVENT) &&
           ((field->words & WORD_PUBLIC) || find_attribute(field->node, "SerializeField") ||
            find_attribute(field->node, "SerializeReference"));
}

bool field_is_serialized(Model *model, const Member *field, const CsType *type) {
    return is_offered(field) && !(field->words & WORD_READONLY) &&
           (is_serializable(type) || !(field->words & WORD_PUBLIC)) &&
           !field_is_filled_elsewhere(model, field);
}

static bool is_injected(const Node *declaration) {
    bool injected = false;
    for (size_t i = 0;
         node_find(declaration, NODE_ATTRIBUTES) && i < COUNT_OF(injecting_attributes); i++) {
        injected |= find_attribute(declaration, injecting_attributes[i]) != NULL;
    }
    return injected;
}

static bool assigns(const Node *node, Span name) {
    bool found = node->kind == NODE_ASSIGN && !(node->words & NODE_BROKEN) &&
                 span_equal(node_text(node_simple_name(node->first)), name);
    for (const Node *child = node->first; child && !found; child = child->next) {
        found = assigns(child, name);
    }
    return found;
}

// Such as Odin's SerializedMonoBehaviour, which saves what Unity cannot.
static bool has_own_serializer(Model *model, CsType *type) {
    const TypeList *supertypes = type_supertypes(model, type);
    for (uint32_t i = 0; i < supertypes->count; i++) {
        const CsType *each = supertypes->items[i];
        if (each->form == FORM_UNKNOWN &&
            span_starts_with(span_of(model_text(model, each->name)), "Serialized")) {
            return true;
        }
    }
    return false;
}

bool field_is_filled_elsewhere(Model *model, const Member *field) {
    Definition *owner = field->owner;
    if (owner->library || member_is_static(field)) {
        return false;
    }
    for (const Member *method = owner->has_marked_methods ? owner->members : NULL; method;
         method = method->next) {
        if (method->kind == MEMBER_METHOD && method->value && method->node->kind == NODE_METHOD &&
            is_injected(method->node) &&
            assigns(method->value, span_of(model_text(model, field->name)))) {
            return true;
        }
    }
    bool beyond_unity = !is_serializable(field->type) || field->type->form == FORM_INTERFACE;
    return is_injected(field->node) ||
           (beyond_unity && is_offered(field) && has_own_serializer(model, owner->self));
}
