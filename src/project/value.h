// What a field, a variable or an argument holds. All zeroes is null.
#pragma once

#include "base/source.h"
#include "base/symbols.h"

// In every id, 0 is "none". These index the project:
typedef uint32_t TypeId;
typedef uint32_t MethodId;
typedef uint32_t StaticId;
typedef uint32_t TemplateId;
// These index a world. A slot is reused only after a collection has found nothing that refers to
// it.
typedef uint32_t ObjectId;
typedef uint32_t ComponentId;
typedef uint32_t RecordId;
typedef ObjectId SceneId; // a loaded scene is a hidden object, the parent of its roots

// A Symbol, or with STRING_RUNTIME set, a string that a world made. Two ids can hold one text.
typedef uint32_t StringId;
#define STRING_RUNTIME 0x80000000U

typedef enum ValueKind {
    VALUE_NULL,
    VALUE_BOOL,    // integer: 0 or 1
    VALUE_INTEGER, // integer; `type` may name a C# integer or enum type
    VALUE_REAL,    // real; `type` is TYPE_FLOAT for a C# float
    VALUE_UNKNOWN, // the result of something that is not modelled; `id` is a Symbol that says what
    VALUE_TYPE,    // id
    VALUE_METHOD,  // id
    VALUE_STRING,  // id
    VALUE_OBJECT,  // id: a GameObject
    VALUE_TRANSFORM, // id: the Transform of that object
    VALUE_SCENE,     // id
    VALUE_COMPONENT, // id: a component or a ScriptableObject
    VALUE_RECORD,    // id: a list, a table or a class instance on the heap
    VALUE_ADDRESS,   // a C# `ref`: `type` is an AddressKind, with `id` and `slot`
    // Only in the project; a world turns them into the kinds above.
    VALUE_LINK,     // `type` is a TemplateId and `integer` one of its anchors
    VALUE_AUTHORED, // `type` is TYPE_LIST or TYPE_TABLE: `slot` constants, from number `id` on
} ValueKind;

typedef enum AddressKind {
    ADDRESS_REGISTER,
    ADDRESS_STATIC,
    ADDRESS_COMPONENT,
    ADDRESS_RECORD,
} AddressKind;

typedef struct Value {
    uint32_t kind : 8;
    uint32_t type : 24;
    Site site; // provenance: where it was last stored. Never part of equality or the state hash
    union {
        int64_t integer;
        double real;
        struct {
            uint32_t id, slot;
        };
    };
} Value;

typedef VEC(Value) Values;

static inline Value value_null(void) {
    return (Value){.kind = VALUE_NULL};
}

static inline Value value_bool(bool truth) {
    return (Value){.kind = VALUE_BOOL, .integer = truth};
}

static inline Value value_integer(int64_t integer) {
    return (Value){.kind = VALUE_INTEGER, .integer = integer};
}

static inline Value value_real(double real) {
    return (Value){.kind = VALUE_REAL, .real = real};
}

static inline Value value_string(StringId string) {
    return (Value){.kind = VALUE_STRING, .id = string, .slot = 0};
}

// A reference of that kind, or null for id 0.
static inline Value value_reference(ValueKind kind, uint32_t id) {
    return (Value){.kind = (uint8_t)(id ? kind : VALUE_NULL), .id = id, .slot = 0};
}

static inline Value value_object(ObjectId object) {
    return value_reference(VALUE_OBJECT, object);
}

static inline Value value_component(ComponentId component) {
    return value_reference(VALUE_COMPONENT, component);
}

static inline Value value_record(RecordId record) {
    return value_reference(VALUE_RECORD, record);
}

static inline Value value_scene(SceneId scene) {
    return value_reference(VALUE_SCENE, scene);
}

static inline Value value_method(MethodId method) {
    return value_reference(VALUE_METHOD, method);
}

static inline bool value_is_number(Value value) {
    return value.kind == VALUE_INTEGER || value.kind == VALUE_REAL;
}

static inline double value_number(Value value) {
    return value.kind == VALUE_REAL ? value.real : (double)value.integer;
}

// Whether it is a UnityEngine.Object, which can be destroyed.
static inline bool value_is_engine(Value value) {
    return value.kind == VALUE_OBJECT || value.kind == VALUE_TRANSFORM ||
           value.kind == VALUE_COMPONENT;
}

// The same kind and the same bits: identity, for references.
static inline bool value_same(Value a, Value b) {
    return a.kind == b.kind && a.integer == b.integer;
}
