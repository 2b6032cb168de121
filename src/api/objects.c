#include "world/objects.h"
#include "api/request.h"
#include "api/values.h"
#include "project/path.h"
#include "world/heap.h"
#include "world/hierarchy.h"
#include "world/paths.h"
#include "world/scenes.h"
#include "world/values.h"

static Span first_text(Call *call) {
    return span_of(request_of(call)->arguments[0].text);
}

static ow_object with_text(ow_world *world, Access access, NativeFunction job, const char *text) {
    Request request = {.access = access, .job = job, .arguments = {{ARGUMENT_TEXT, .text = text}}};
    return api_request(world, &request)->result.object;
}

static ow_value ask(ow_world *world, NativeFunction job, ow_object object) {
    Request request = {.job = job, .arguments = {OBJECT_ARGUMENT(ARGUMENT_LIVE, object)}};
    return api_request(world, &request)->result;
}

static ow_status change(ow_world *world, NativeFunction job, ow_object object, ow_object other) {
    Request request = {
        .access = ACCESS_CHANGE,
        .job = job,
        .arguments = {OBJECT_ARGUMENT(ARGUMENT_LIVE, object),
                      OBJECT_ARGUMENT(ARGUMENT_VALUE, other)},
    };
    return api_request(world, &request)->status;
}

// The caller's path is read where it is. The script's operations would copy it into the world.
static bool follow_path(World *world, Call *call, ObjectId (*follow)(World *world, Span path)) {
    Span path = first_text(call);
    const char *problem = path_problem(path);
    if (problem) {
        return api_fail(api_of(world), OW_ERROR_MISUSE, "`%s` is not a path: %s", path.bytes,
                        problem);
    }
    call->result = value_object(follow(world, path));
    return true;
}

static bool find(World *world, Call *call) {
    return follow_path(world, call, world_find_path);
}

static bool create(World *world, Call *call) {
    return follow_path(world, call, world_create_path);
}

ow_object ow_find(ow_world *world, const char *path) {
    return with_text(world, ACCESS_READ, find, path);
}

ow_object ow_create(ow_world *world, const char *path) {
    return with_text(world, ACCESS_CHANGE, create, path);
}

static bool create_child(World *world, Call *call) {
    Value parent = call->arguments[1];
    if (parent.kind != VALUE_NULL && !world_require_alive(world, parent)) {
        return false;
    }
    if (parent.kind != VALUE_NULL && world_object(world, parent.id)->scene == SCENE_ASSETS) {
        return api_fail(api_of(world), OW_ERROR_MISUSE, "the parent is part of a prefab");
    }
    StringId name = world_add_string(world, first_text(call));
    call->result = value_object(world_create_object(world, name, parent.id));
    return true;
}

static ow_object make_under(ow_world *world, NativeFunction job, ArgumentKind kind,
                            const char *text, ow_object parent) {
    Request request = {
        .access = ACCESS_CHANGE,
        .job = job,
        .arguments = {{kind, .text = text}, OBJECT_ARGUMENT(ARGUMENT_VALUE, parent)}};
    return api_request(world, &request)->result.object;
}

ow_object ow_create_child(ow_world *world, ow_object parent, const char *name) {
    return make_under(world, create_child, ARGUMENT_TEXT, name, parent);
}

ow_object ow_spawn(ow_world *world, const char *prefab, ow_object parent) {
    return make_under(world, operation_spawn, ARGUMENT_PREFAB, prefab, parent);
}

// The input is a handle as an ow_value, and may be stale.
static bool find_input(World *world, Call *call, Value *found) {
    const ow_value *given = request_of(call)->input;
    return given->kind == OW_OBJECT ? api_find_object(api_of(world), given->object, found)
                                    : api_find_instance(api_of(world), given->instance, found);
}

static bool destroy_input(World *world, Call *call) {
    Value target;
    if (!find_input(world, call, &target)) {
        return false;
    }
    if (target.kind == VALUE_RECORD) {
        return api_fail(api_of(world), OW_ERROR_MISUSE, "that is no component: use ow_dispose");
    }
    Value arguments[] = {target, call->arguments[0], value_null()};
    return operation_run(world, operation_destroy, arguments, COUNT_OF(arguments), NULL);
}

static ow_status destroy(ow_world *world, ow_value target, bool now) {
    Request request = {.access = ACCESS_CHANGE,
                       .job = destroy_input,
                       .arguments = {{.value = value_bool(now)}},
                       .input = &target};
    return api_request(world, &request)->status;
}

ow_status ow_destroy(ow_world *world, ow_object object) {
    return destroy(world, ow_object_value(object), false);
}

ow_status ow_destroy_now(ow_world *world, ow_object object) {
    return destroy(world, ow_object_value(object), true);
}

ow_status ow_destroy_component(ow_world *world, ow_instance component) {
    return destroy(world, ow_instance_value(component), false);
}

static bool input_liveness(World *world, Call *call) {
    static const ow_liveness shown[] = {
        [LIVENESS_NULL] = OW_DESTROYED,
        [LIVENESS_ALIVE] = OW_ALIVE,
        [LIVENESS_DOOMED] = OW_DOOMED,
        [LIVENESS_DESTROYED] = OW_DESTROYED,
    };
    Value found;
    bool ours = find_input(world, call, &found);
    call->result = value_integer(shown[api_liveness(world, found)]);
    return ours;
}

static ow_liveness liveness(ow_world *world, ow_value handle) {
    if (handle.kind == OW_NULL) {
        return OW_ABSENT;
    }
    Request request = {.job = input_liveness, .input = &handle};
    return (ow_liveness)api_request(world, &request)->result.number;
}

ow_liveness ow_object_liveness(ow_world *world, ow_object object) {
    return liveness(world, ow_object_value(object));
}

ow_liveness ow_instance_liveness(ow_world *world, ow_instance instance) {
    return liveness(world, ow_instance_value(instance));
}

ow_status ow_persist(ow_world *world, ow_object object) {
    return change(world, operation_persist, object, (ow_object){0});
}

ow_status ow_set_parent(ow_world *world, ow_object object, ow_object parent) {
    return change(world, operation_parent, object, parent);
}

ow_status ow_set_active(ow_world *world, ow_object object, bool active) {
    return change(world, active ? operation_activate : operation_deactivate, object,
                  (ow_object){0});
}

ow_status ow_click(ow_world *world, ow_object button) {
    return change(world, operation_click, button, (ow_object){0});
}

static const Object *subject(const World *world, const Call *call) {
    return world_object(world, call->arguments[0].id);
}

static bool is_active(World *world, Call *call) {
    call->result = value_bool(subject(world, call)->flags & OBJECT_ACTIVE);
    return true;
}

bool ow_is_active(ow_world *world, ow_object object) {
    return ask(world, is_active, object).boolean;
}

static bool name_of(World *world, Call *call) {
    call->result = value_string(subject(world, call)->name);
    return true;
}

const char *ow_name(ow_world *world, ow_object object) {
    return ask(world, name_of, object).string;
}

static bool path_of(World *world, Call *call) {
    ow_world *api = api_of(world);
    api->scratch.length = 0;
    world_path(world, call->arguments[0].id, false, &api->scratch);
    request_of(call)->result = ow_string(api_keep(api, text_span(&api->scratch)));
    return true;
}

const char *ow_path(ow_world *world, ow_object object) {
    return ask(world, path_of, object).string;
}

static bool scene_of(World *world, Call *call) {
    call->result = value_scene(subject(world, call)->scene);
    return true;
}

const char *ow_scene(ow_world *world, ow_object object) {
    return ask(world, scene_of, object).string;
}

static bool first_root(World *world, Call *call) {
    SceneId scene = world_find_scene(world, first_text(call));
    call->result = value_object(scene ? world_object(world, scene)->first_child : 0);
    return scene || api_fail(api_of(world), OW_ERROR_MISUSE, "no scene `%s` is loaded",
                             first_text(call).bytes);
}

ow_object ow_first_root(ow_world *world, const char *scene) {
    return with_text(world, ACCESS_READ, first_root, scene);
}

static bool parent_of(World *world, Call *call) {
    call->result = value_object(world_parent(world, call->arguments[0].id));
    return true;
}

ow_object ow_parent(ow_world *world, ow_object object) {
    return ask(world, parent_of, object).object;
}

static bool first_child(World *world, Call *call) {
    call->result = value_object(subject(world, call)->first_child);
    return true;
}

ow_object ow_first_child(ow_world *world, ow_object object) {
    return ask(world, first_child, object).object;
}

static bool next_sibling(World *world, Call *call) {
    call->result = value_object(subject(world, call)->next);
    return true;
}

ow_object ow_next_sibling(ow_world *world, ow_object object) {
    return ask(world, next_sibling, object).object;
}
