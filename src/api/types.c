// Types that are declared in code.
#include "api/callbacks.h"
#include "api/project.h"
#include "script/script.h"

_Static_assert((int)OW_ALLOW == DUPLICATES_ALLOW && (int)OW_NEVER == CREATION_NEVER &&
                   (int)OW_QFRAMEWORK_PROPERTY == RECIPE_QFRAMEWORK_PROPERTY,
               "the public settings are cast to the project's");

enum {
    STATE_SIZE_LIMIT = 1 << 20 // it is copied for each callback
};

static TypeId new_type(Project *project, Symbol name, const ow_type_desc *desc) {
    TypeKind kind = desc->plain ? TYPE_KIND_CLASS : TYPE_KIND_BEHAVIOUR;
    TypeId base = desc->base ? project_find_type(project, project_symbol(project, desc->base)) : 0;
    const Type *above = project_type(project, base);
    bool fits = above->kind == kind || (base && span_is(span_of(desc->base), "SoundPlayer"));
    if (desc->base && (!base || !fits || above->flags & TYPE_FLAG_CSHARP)) {
        api_complain(project, "the base of `%s` must be a %s type from JSON or C, and `%s` is none",
                     desc->name, desc->plain ? "plain" : "component", desc->base);
        return 0;
    }
    TypeId type = project_add_type(project, name, kind, 0);
    if (base) {
        type_set_base(project, type, base);
    }
    return type;
}

static TypeId type_to_declare(Project *project, const ow_type_desc *desc) {
    Symbol name = api_name(project, desc->name, "a type");
    TypeId id = project_find_type(project, name);
    if (!id) {
        return name ? new_type(project, name, desc) : 0;
    }
    const Type *type = project_type(project, id);
    if (type->flags & (TYPE_FLAG_CSHARP | TYPE_FLAG_LIBRARY) || id < project->linked_types) {
        api_complain(project, "`%s` is built in or written in C#, and cannot be added to",
                     desc->name);
        return 0;
    }
    bool other_base =
        desc->base &&
        (!type->base || strcmp(desc->base, project_type_name(project, type->base)) != 0);
    if (other_base || (desc->plain && type->kind != TYPE_KIND_CLASS)) {
        api_complain(project, "`%s` is declared already, with another `base` or `plain`",
                     desc->name);
        return 0;
    }
    return id;
}

// An inherited field gets a new default, as in JSON.
static void add_field(Project *project, TypeId id, Field field) {
    Type *type = project_type(project, id);
    int32_t slot = type_find_field(project, id, field.name);
    if (type->subtypes.count > 0) {
        api_complain(project, "`%s` has subtypes, so it is too late to give it `%s`",
                     project_text(project, type->name), project_text(project, field.name));
    } else if (slot >= 0 && !(field.flags & FIELD_HIDDEN)) {
        type->fields.items[slot].initial = field.initial;
    } else {
        type_add_field(project, id, field);
    }
}

void api_add_state(const ow_project *owner, TypeId type, size_t size) {
    Project *project = owner->project;
    const Type *base = project_type(project, project_type(project, type)->base);
    if (size > STATE_SIZE_LIMIT) {
        api_complain(project, "the state of `%s` is past the limit of 1 MiB",
                     project_type_name(project, type));
    } else if (size &&
               type_find_field(project, type, owner->state_name) >= (int)base->fields.count) {
        api_complain(project, "`%s` has its state already", project_type_name(project, type));
    } else if (size) {
        add_field(project, type, api_state_field(owner->state_name, size));
    }
}

static void add_method(Project *project, TypeId type, const ow_method_desc *desc, void *user) {
    Symbol name = api_name(project, desc->name, "a method");
    MethodId known = type_find_method(project, type, name, ANY_ARGUMENT_COUNT);
    const char *type_name = project_type_name(project, type);
    if (known && project_method(project, known)->owner == type) {
        api_complain(project, "`%s.%s` is declared twice", type_name, desc->name);
    } else if (!desc->callback == !desc->script) {
        api_complain(project, "`%s.%s` needs either a callback or a script", type_name, desc->name);
    } else if (desc->script) {
        ScriptPiece piece = {.text = span_of(desc->script),
                             .site = api_add_source(project, type, desc->name, desc->script)};
        script_declare_method(project, type, name, piece.site, &piece, 1);
    } else {
        api_add_callback(project, type, name, desc->callback, user);
    }
}

void api_add_methods(Project *project, TypeId type, const ow_method_desc *methods, void *user) {
    for (size_t i = 0; i < OW_MAX_METHODS && methods[i].name; i++) {
        add_method(project, type, &methods[i], user);
    }
}

static void add_singleton(ow_project *owner, Type *type, const ow_singleton_desc *desc) {
    Project *project = owner->project;
    const char *name = project_text(project, type->name);
    if (type->singleton) {
        api_complain(project, "`%s` is declared a singleton twice", name);
        return;
    }
    if ((unsigned)desc->duplicates > OW_ALLOW || (unsigned)desc->create > OW_NEVER ||
        (unsigned)desc->recipe > OW_QFRAMEWORK_PROPERTY) {
        api_complain(project, "a singleton setting of `%s` is out of range", name);
        return;
    }
    Symbol carry[OW_MAX_FIELDS] = {0};
    uint32_t count = 0;
    for (; count < OW_MAX_FIELDS && desc->carry[count]; count++) {
        carry[count] = project_intern(project, span_of(desc->carry[count]));
    }
    Singleton singleton = {
        .recipe = (Recipe)desc->recipe,
        .duplicates = (Duplicates)desc->duplicates,
        .creation = (Creation)desc->create,
        .transient = desc->transient,
        .has_path = desc->path != NULL,
        .path = desc->path ? project_intern(project, span_of(desc->path)) : 0,
        .has_carry = count > 0,
        .carry = arena_copy(&project->arena, carry, sizeof carry),
        .carry_count = count,
        .instances = desc->instances,
    };
    type->singleton = arena_copy(&project->arena, &singleton, sizeof singleton);
    if (desc->prefab) {
        map_set(&owner->singleton_prefabs, type->id, api_name(project, desc->prefab, "a prefab"));
    }
}

static void declare_type(const Declaration *declaration) {
    Project *project = declaration->owner->project;
    const ow_type_desc *desc = declaration->desc;
    TypeId type = type_to_declare(project, desc);
    if (!type) {
        return;
    }
    if (desc->order) {
        project_type(project, type)->order = desc->order;
    }
    for (const ow_field_desc *field = desc->fields;
         field < desc->fields + OW_MAX_FIELDS && field->name; field++) {
        add_field(project, type,
                  (Field){.name = api_name(project, field->name, "a field"),
                          .flags = FIELD_SERIALIZED,
                          .initial = api_constant(project, field->name, field->value)});
    }
    api_add_state(declaration->owner, type, desc->state_size);
    api_add_methods(project, type, desc->methods, desc->user);
    if (desc->singleton) {
        add_singleton(declaration->owner, project_type(project, type), desc->singleton);
    }
}

ow_status ow_declare_type(ow_project *project, const ow_type_desc *desc) {
    static const ow_type_desc nameless;
    return api_declare(declare_type, (Declaration){project, .desc = desc ? desc : &nameless});
}

void api_close_types(ow_project *owner) {
    Project *project = owner->project;
    for (TypeId type = TYPE_FIRST_DECLARED; type < project->types.count; type++) {
        Symbol prefab = map_get(&owner->singleton_prefabs, type);
        if (prefab) {
            project_type(project, type)->singleton->prefab = api_prefab_named(project, prefab);
        }
    }
}
