// UnityEngine.Object, GameObject and Transform.
#include "csharp/library/natives.h"

#include "world/hierarchy.h"
#include "world/objects.h"
#include "world/searches.h"

enum {
    HIDE_DONT_SAVE = 52 // HideFlags.DontSave
};

static ObjectId self_object(const World *world, const Call *call) {
    return world_object_of(world, call->self);
}

static Value transform_of(ObjectId object) {
    return value_reference(VALUE_TRANSFORM, object);
}

static bool get_hide_flags(World *world, Call *call) {
    bool dont_save = world_object(world, self_object(world, call))->flags & OBJECT_DONT_SAVE;
    return give(call, value_integer(dont_save ? HIDE_DONT_SAVE : 0));
}

static bool set_hide_flags(World *world, Call *call) {
    if (call->self.kind == VALUE_OBJECT) {
        world_set_dont_save(world, call->self.id,
                            (call->arguments[0].integer & HIDE_DONT_SAVE) == HIDE_DONT_SAVE);
    }
    return true;
}

static bool get_instance_id(World *world, Call *call) {
    (void)world;
    return give(call, value_incidental((int64_t)call->self.id * 3 + call->self.kind % 3));
}

static bool is_asset(const World *world, Value value) {
    return world_object(world, world_object_of(world, value))->scene == SCENE_ASSETS;
}

// False, after Unity's complaint, for a Transform.
static bool can_destroy(World *world, Value target) {
    if (target.kind == VALUE_TRANSFORM && !world_is_null(world, target)) {
        world_warn(world, SEVERITY_ERROR, target.id,
                   "Can't destroy Transform component of '%s'. If you want to destroy the game "
                   "object, please call 'Destroy' on the game object instead.",
                   world_string(world, world_object(world, target.id)->name).bytes);
    }
    return target.kind != VALUE_TRANSFORM;
}

static bool destroy(World *world, Call *call) {
    Value target = call->arguments[0];
    double seconds = seconds_of(world, call->arguments[1]);
    if (!can_destroy(world, target)) {
        return true;
    }
    if (seconds > 0) {
        world_doom_after(world, target, seconds);
    } else {
        world_doom(world, target, CAUSE_DESTROY);
    }
    return true;
}

static bool destroy_immediate(World *world, Call *call) {
    if (can_destroy(world, call->arguments[0])) {
        world_destroy_now(world, call->arguments[0], CAUSE_DESTROY);
    }
    return true;
}

static bool dont_destroy_on_load(World *world, Call *call) {
    if (!is_asset(world, call->arguments[0])) {
        world_persist(world, world_object_of(world, call->arguments[0]));
    }
    return true;
}

static bool instantiate(World *world, Call *call) {
    Value original = call->arguments[0];
    Value parent = call->arguments[1];
    if (original.kind == VALUE_NULL) {
        return world_throw(world, EXCEPTION_ARGUMENT, original,
                           "The Object you want to instantiate is null.");
    }
    if (!world_require_alive(world, original)) {
        return false;
    }
    if (parent.kind == VALUE_UNKNOWN) { // where the copy goes is a guess
        vm_guess(world, parent);
    }
    bool has_parent =
        value_is_engine(parent) && !world_is_null(world, parent) && !is_asset(world, parent);
    return give(call, world_instantiate(world, original,
                                        has_parent ? world_object_of(world, parent) : 0, 0));
}

static bool make_object(World *world, Call *call) {
    Value name = call->arguments[0];
    if (name.kind != VALUE_STRING) {
        name = machine_string(world, span_of(name.kind == VALUE_NULL ? "" : "(unknown name)"));
    }
    return give(call, value_object(world_create_object(world, name.id, 0)));
}

static bool get_scene(World *world, Call *call) {
    SceneId scene = world_object(world, self_object(world, call))->scene;
    return give(call, value_scene(scene == SCENE_ASSETS ? 0 : scene));
}

static bool set_active(World *world, Call *call) {
    world_set_active(world, self_object(world, call), machine_decide(world, call->arguments[0]));
    return true;
}

static bool add_component(World *world, Call *call) {
    const Type *type = project_type(world->project, call->arguments[0].id);
    if (type->id == machine_core(world, CORE_RECT_TRANSFORM)) {
        return give(call, transform_of(self_object(world, call)));
    }
    if (type->kind != TYPE_KIND_BEHAVIOUR && type->kind != TYPE_KIND_DATA) {
        return give_unmodelled(world, call, "GameObject.Add");
    }
    return give(call,
                value_component(world_add_component(world, self_object(world, call), type->id)));
}

static bool create_instance(World *world, Call *call) {
    if (project_type(world->project, call->arguments[0].id)->kind != TYPE_KIND_ASSET) {
        return give_unmodelled(world, call, "ScriptableObject.CreateInstance");
    }
    return give(call, value_component(world_create_asset(world, call->arguments[0].id)));
}

// A model or a missing prefab may hold an object of any name. That it does not is a guess.
static bool find_object(World *world, Call *call) {
    ObjectId found = world_find_object(world, text_argument(world, call, 0));
    Value unknown = value_unknown(project_symbol(world->project, "GameObject.Find"));
    bool hidden = !found && world_has_placeholder(world, OBJECT_TOP) && vm_guess(world, unknown);
    return give(call, hidden ? unknown : value_object(found));
}

static bool find_tagged(World *world, Call *call) {
    Span tag = text_argument(world, call, 0);
    Value into = call->arguments[1];
    if (into.kind != VALUE_RECORD) {
        return give(call, value_object(world_find_tagged(world, tag)));
    }
    Ids found = {0};
    world_find_all_tagged(world, tag, &found);
    for (uint32_t i = 0; i < found.count; i++) {
        world_append(world, into.id, value_object(found.items[i]));
    }
    machine_charge(world, found.count * sizeof(Value));
    vec_free(&found);
    return give(call, into);
}

static bool get_root(World *world, Call *call) {
    return give(call, transform_of(world_root(world, self_object(world, call))));
}

static bool give_child(World *world, Call *call, ObjectId child, const char *what) {
    return !child && world_has_placeholder(world, self_object(world, call))
               ? give_unmodelled(world, call, what)
               : give(call, transform_of(child));
}

static bool find_child(World *world, Call *call) {
    ObjectId child =
        world_find_child(world, self_object(world, call), text_argument(world, call, 0));
    return give_child(world, call, child, "Transform.Find");
}

static bool get_child(World *world, Call *call) {
    ObjectId child =
        world_child_at(world, self_object(world, call), (uint32_t)call->arguments[0].integer);
    return give_child(world, call, child, "Transform.Child");
}

static bool is_child_of(World *world, Call *call) {
    return give(call, value_bool(world_is_within(world, self_object(world, call),
                                                 world_object_of(world, call->arguments[0]))));
}

static bool get_sibling_index(World *world, Call *call) {
    return give(call, value_integer(world_sibling_index(world, self_object(world, call))));
}

static bool set_sibling_index(World *world, Call *call) {
    world_set_sibling_index(world, self_object(world, call), (uint32_t)call->arguments[0].integer);
    return true;
}

// In a JSON project, whose prefabs have no files of Unity's, each prefab is a resource.
static TemplateId find_resource(World *world, Span path) {
    const Project *project = world->project;
    Text *lowered = machine_text(world);
    for (size_t i = 0; i < path.length; i++) {
        text_add_char(lowered, ascii_lower(path.bytes[i]));
    }
    Symbol key = symbols_find(&project->symbols, text_span(lowered));
    TemplateId resource = key ? map_get(&project->resources, key) : 0;
    Symbol name = symbols_find(&project->symbols, path);
    TemplateId prefab = name ? project_find_prefab(project, name) : 0;
    return !resource && prefab && !project_template(project, prefab)->path ? prefab : resource;
}

static bool is_projects_class(const Type *type) {
    return type->flags & TYPE_FLAG_CSHARP && !(type->flags & TYPE_FLAG_LIBRARY);
}

static bool load_resource(World *world, Call *call) {
    TemplateId template = find_resource(world, text_argument(world, call, 0));
    Value asset = template && project_require(world->project, template)
                      ? world_asset(world, template)
                      : value_null();
    Value type = call->arguments[1];
    if (type.kind == VALUE_TYPE && !vm_is(world, asset, type.id)) {
        asset = asset.kind == VALUE_OBJECT ? component_of(world, asset.id, type.id) : value_null();
    }
    // Only prefabs and ScriptableObjects are read, so the path may well be that of something else.
    bool unresolved = asset.kind == VALUE_COMPONENT &&
                      (world_component_type(world, asset.id)->flags & TYPE_FLAG_PLACEHOLDER);
    if (asset.kind != VALUE_NULL && !unresolved) {
        return give(call, asset);
    }
    // Only a prefab or an .asset can hold one of the project's classes, and those are all listed.
    if (!template && world->project->resources.used && type.kind == VALUE_TYPE &&
        is_projects_class(project_type(world->project, type.id))) {
        return give(call, value_null());
    }
    give_unmodelled(world, call, "Resources.Load");
    bool readable = type.kind == VALUE_TYPE &&
                    (project_type(world->project, type.id)->kind == TYPE_KIND_ASSET ||
                     type.id == machine_core(world, CORE_GAME_OBJECT));
    if (readable && !template && call->result.kind == VALUE_UNKNOWN) {
        call->result.type = LEANS_NULL;
    }
    return true;
}

// Reads the template only if its kind fits, and wakes nothing.
static bool resource_is(World *world, TemplateId id, TypeId type) {
    Project *project = world->project;
    const Template *template = project_template(project, id);
    bool asset = project_type(project, type)->kind == TYPE_KIND_ASSET;
    if (template->kind != (asset ? TEMPLATE_ASSET : TEMPLATE_PREFAB) ||
        !project_require(project, id)) {
        return false;
    }
    template = project_template(project, id);
    bool found = type == machine_core(world, CORE_GAME_OBJECT);
    for (uint32_t i = 0; i < template->component_count && !found; i++) {
        const AuthoredComponent *part = &project->components.items[template->first_component + i];
        found = part->object == template->first_object && type_is(project, part->type, type);
    }
    return found;
}

static bool list_resources(World *world, Call *call) {
    const Project *project = world->project;
    TypeId type = call->arguments[1].id;
    RecordId into = call->arguments[2].id;
    // Any other type may be that of files that are not read, such as sprites.
    bool readable = type == machine_core(world, CORE_GAME_OBJECT) ||
                    is_projects_class(project_type(project, type));
    for (uint32_t i = 0; readable && i < project->resources.entries.count; i++) {
        MapEntry entry = project->resources.entries.items[i];
        Symbol name = (Symbol)map_entry_key(&entry);
        Span folder = text_argument(world, call, 0);
        Span path = symbols_span(&project->symbols, entry.value ? name : 0);
        bool inside =
            path.length >= folder.length && span_equal((Span){path.bytes, folder.length}, folder) &&
            (!folder.length || path.length == folder.length || path.bytes[folder.length] == '/');
        if (entry.value && inside && resource_is(world, entry.value, type)) {
            world_append(world, into, value_string(name));
        }
    }
    return give(call, world_record(world, into)->count ? call->arguments[2] : value_unknown(0));
}

const Native object_natives[] = {
    {"Object.get_hideFlags", get_hide_flags, "e"},
    {"Object.set_hideFlags", set_hide_flags, "ei"},
    {"Object.GetInstanceID", get_instance_id, "E"},
    {"Object.Destroy", destroy, "-E-"},
    {"Object.DestroyImmediate", destroy_immediate, "-E"},
    {"Object.DontDestroyOnLoad", dont_destroy_on_load, "-e"},
    {"Object.Copy", instantiate, "-E-"},
    {"GameObject.Make", make_object, NULL},
    {"GameObject.get_scene", get_scene, "e"},
    {"GameObject.SetActive", set_active, "e-"},
    {"GameObject.Add", add_component, "et"},
    {"GameObject.Find", find_object, "-S"},
    {"GameObject.Tagged", find_tagged, "-s-"},
    {"Transform.get_root", get_root, "e"},
    {"Transform.Find", find_child, "es"},
    {"Transform.Child", get_child, "ei"},
    {"Transform.IsChildOf", is_child_of, "ee"},
    {"Transform.GetSiblingIndex", get_sibling_index, "e"},
    {"Transform.SetSiblingIndex", set_sibling_index, "ei"},
    {"ScriptableObject.CreateInstance", create_instance, "-t"},
    {"Resources.Load", load_resource, "-S-"},
    {"Resources.Paths", list_resources, "-sth"},
    {0},
};
