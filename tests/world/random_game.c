#include "world/random_game.h"

#include "base/hash.h"
#include "kits/kits.h"
#include "kits/singleton.h"
#include "world/calls.h"
#include "world/hierarchy.h"
#include "world/listeners.h"
#include "world/objects.h"
#include "world/paths.h"
#include "world/player.h"
#include "world/scenes.h"
#include "world/searches.h"
#include "world/tasks.h"
#include "world/values.h"

enum {
    TYPES = 8,
    SCENES = 3,
    PREFAB = SCENES + 1,
    CROWD = 100, // past this many objects and components, nothing more is made
    DEEPEST = 4,
};

static const char *const names[] = {"A", "B", "C", "[Framework]", "x/y", ""};

static uint32_t pick(uint64_t *random, size_t count) {
    return (uint32_t)(random_next(random) % count);
}

static TypeId pick_type(const Project *project, uint64_t *random) {
    char name[] = {'T', (char)('0' + pick(random, TYPES)), '\0'};
    return project_find_type(project, project_symbol(project, name));
}

static ObjectId pick_object(const World *world, uint64_t *random) {
    ObjectId picked = 0;
    uint32_t seen = 0;
    for (ObjectId id = OBJECT_TOP; id; id = world_next(world, id, OBJECT_TOP)) {
        if (!(world_object(world, id)->flags & OBJECT_SCENE) && pick(random, ++seen) == 0) {
            picked = id;
        }
    }
    return picked;
}

static StringId pick_name(World *world, uint64_t *random) {
    return world_add_string(world, span_of(names[pick(random, COUNT_OF(names))]));
}

static MethodId action_of(const Project *project) {
    return type_find_method(project, project_find_type(project, project_symbol(project, "T0")),
                            project_symbol(project, "Act"), 0);
}

static bool has_room(const World *world) {
    uint32_t count = world->state.now.object_count + world->state.operations.count * 5;
    for (uint32_t i = 0; i < world->state.rows.count; i++) {
        count += world->state.rows.items[i].count;
    }
    return count < CROWD;
}

static void act_on_component(World *world, uint64_t *random, ComponentId component) {
    Value self = value_component(component);
    Value event = world_static_event(1 + pick(random, STATIC_FIRST_DECLARED - 1));
    MethodId action = action_of(world->project);
    switch (pick(random, 9)) {
    case 0: world_set_enabled(world, component, pick(random, 2)); break;
    case 1: world_doom(world, self, CAUSE_DESTROY); break;
    case 2: world_destroy_now(world, self, CAUSE_DESTROY); break;
    case 3: world_subscribe(world, event, self, action); break;
    case 4: world_unsubscribe(world, event, self, action); break;
    case 5: world_start_task(world, TASK_COROUTINE, component, action, value_null()); break;
    case 6:
        world_schedule_task(world, TASK_INVOKE, component, action,
                            value_string(pick_name(world, random)), (Wait){WAIT_SECONDS, 0.03});
        break;
    case 7: world_set_field(world, self, 0, value_object(pick_object(world, random))); break;
    default:
        world_set_field(
            world, self, 1,
            value_component(world_object(world, pick_object(world, random))->first_component));
        world_table_set(world, world_extras(world, self, true), pick_name(world, random), self);
    }
}

static void act_on_object(World *world, uint64_t *random, ObjectId object) {
    bool room = has_room(world);
    switch (pick(random, room ? 13 : 10)) {
    case 0: world_set_active(world, object, pick(random, 3)); break;
    case 1: world_doom(world, value_object(object), CAUSE_DESTROY); break;
    case 2: world_destroy_now(world, value_object(object), CAUSE_DESTROY); break;
    case 3: world_doom_after(world, value_object(object), 0.02); break;
    case 4: world_persist(world, object); break;
    case 5: world_set_parent(world, object, pick_object(world, random)); break;
    case 6: world_set_parent(world, object, 0); break;
    case 7: world_set_name(world, object, pick_name(world, random)); break;
    case 8: world_set_sibling_index(world, object, pick(random, 5)); break;
    case 9: world_child_named(world, world_object(world, object)->parent, span_of("A")); break;
    case 10: world_add_component(world, object, pick_type(world->project, random)); break;
    case 11: world_create_object(world, pick_name(world, random), object); break;
    default: world_instantiate(world, value_object(object), pick_object(world, random), 0);
    }
}

static void act_on_world(World *world, uint64_t *random) {
    TypeId type = pick_type(world->project, random);
    bool singleton = project_type(world->project, type)->singleton != NULL;
    Value ignored;
    switch (pick(random, has_room(world) ? 9 : 4)) {
    case 0: world_load(world, 1 + pick(random, SCENES), false); break;
    case 1: world_load_async(world, 1 + pick(random, SCENES), false); break;
    case 2: world_unload(world, world_object(world, pick_object(world, random))->scene); break;
    case 3: (void)(singleton && singleton_dispose(world, type)); break;
    case 4: world_load(world, 1 + pick(random, SCENES), true); break;
    case 5:
        world_create_path(world, span_of(pick(random, 2) ? "A/B#2" : "[Framework]/x\\/y"));
        break;
    case 6: world_instantiate(world, world_asset(world, PREFAB), 0, 0); break;
    default: (void)(singleton && singleton_get(world, type, -1, &ignored));
    }
}

static void act(World *world, uint64_t *random) {
    ObjectId object = pick_object(world, random);
    ComponentId component = world_object(world, object)->first_component;
    uint32_t kind = pick(random, 6);
    if (kind < 2 && component) {
        act_on_component(world, random, component);
    } else if (kind < 5 && object) {
        act_on_object(world, random, object);
    } else {
        act_on_world(world, random);
    }
}

// The callbacks' random state is a global of the world, so that a snapshot holds it.
static bool callback(World *world, const Method *method, Call *call) {
    (void)method;
    (void)call;
    StaticId global =
        project_find_static(world->project, 0, project_symbol(world->project, "random"));
    uint64_t state = (uint64_t)world_get_static(world, global).integer;
    uint64_t random = random_next(&state);
    world_set_static(world, global, value_integer((int64_t)state));
    if (pick(&random, 40) == 0) {
        return world_throw(world, EXCEPTION_ARGUMENT, value_null(), "on purpose");
    }
    if (pick(&random, 6) == 0 && world->frames.count < DEEPEST) {
        act(world, &random);
    }
    return !world_unwinding(world);
}

void random_operation(World *world, uint64_t *random) {
    uint32_t kind = pick(random, 100);
    if (kind < 2 || world->state.now.stage != STAGE_PLAYING) {
        kits_play(world);
    } else if (kind < 3) {
        world_quit(world);
    } else if (kind < 5) {
        world_set_paused(world, pick(random, 2));
    } else if (kind < 25) {
        world_run_frames(world, 1 + pick(random, 3));
    } else {
        act(world, random);
    }
    world_report_exception(world);
}

static void add_type(Project *project, uint64_t *random, int number) {
    char name[] = {'T', (char)('0' + number), '\0'};
    TypeId type =
        project_add_type(project, project_intern(project, span_of(name)), TYPE_KIND_BEHAVIOUR, 0);
    project_type(project, type)->order = (int32_t)pick(random, 3) - 1;
    for (size_t i = 0; i < 2; i++) {
        type_add_field(
            project, type,
            (Field){.name = project_intern(project, span_of(names[i])), .flags = FIELD_SERIALIZED});
    }
    for (Message message = 0; message <= MESSAGE_COUNT; message++) {
        if (message == MESSAGE_COUNT || pick(random, 2)) {
            Span method = span_of(message == MESSAGE_COUNT ? "Act" : message_name(message));
            project_add_method(project, (Method){.name = project_intern(project, method),
                                                 .owner = type,
                                                 .flags = METHOD_ANY_ARGUMENTS,
                                                 .entry = callback});
        }
    }
    if (pick(random, 2)) {
        Singleton singleton = {.recipe = pick(random, 4),
                               .duplicates = pick(random, 3),
                               .transient = pick(random, 4) == 0};
        singleton.has_path = pick(random, 2);
        singleton.path = singleton.has_path ? project_intern(project, span_of("[Framework]/A")) : 0;
        singleton.prefab = pick(random, 5) == 0 ? PREFAB : 0;
        project_type(project, type)->singleton =
            arena_copy(&project->arena, &singleton, sizeof singleton);
    }
}

static void add_template(Project *project, uint64_t *random, TemplateKind kind, const char *name) {
    Template *template = project_template(
        project,
        project_add_template(project, kind, project_intern(project, span_of(name)), 0, true));
    Origin last = 0;
    for (uint32_t i = 0, count = kind == TEMPLATE_SCENE ? pick(random, 14) : 3; i < count; i++) {
        Origin parent = last;
        while (parent && kind == TEMPLATE_SCENE && pick(random, 3)) {
            parent = project->objects.items[parent].parent;
        }
        last = template_add_object(
            project, template,
            (AuthoredObject){
                .name = project_intern(project, span_of(names[pick(random, COUNT_OF(names))])),
                .parent = parent,
                .flags = pick(random, 8) == 0 ? AUTHORED_OFF : 0});
        template_anchor(template, i + 1, VALUE_OBJECT, last);
        for (uint32_t left = pick(random, 3); left > 0; left--) {
            Value link = template_link(pick(random, 4) ? template->id : PREFAB, pick(random, 4));
            AuthoredField field = {project_symbol(project, "A"),
                                   pick(random, 2) ? link : project_add_list(project, &link, 1)};
            template_add_component(
                project, template,
                (AuthoredComponent){.type = pick_type(project, random),
                                    .flags = pick(random, 8) == 0 ? AUTHORED_OFF : 0},
                &field, 1);
        }
    }
}

Project *random_project(uint64_t seed) {
    Project *project = project_create();
    kits_declare(project);
    project->no_domain_reload = pick(&seed, 2);
    project_add_static(project, (Static){.name = project_intern(project, span_of("random")),
                                         .initial = value_integer(pick(&seed, 1000))});
    for (int i = 0; i < TYPES; i++) {
        add_type(project, &seed, i);
    }
    add_template(project, &seed, TEMPLATE_SCENE, "One");
    add_template(project, &seed, TEMPLATE_SCENE, "Two");
    add_template(project, &seed, TEMPLATE_SCENE, "Three");
    add_template(project, &seed, TEMPLATE_PREFAB, "Prefab");
    kits_install(project);
    project_freeze(project);
    return project;
}
