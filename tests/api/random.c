// Random calls with old and new handles, from the top level, from callbacks and from a listener.
#include "api/fixture.h"

enum {
    KEPT = 8
};

typedef struct Monkey {
    uint64_t random;
    int budget; // of calls from callbacks
    ow_object objects[KEPT];
    ow_instance instances[KEPT];
} Monkey;

static uint32_t below(Monkey *monkey, uint32_t limit) {
    monkey->random = monkey->random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(monkey->random >> 33) % limit;
}

static void act(ow_world *world, Monkey *monkey) {
    static const char *const types[] = {"Actor", "Keeper", "Mover", "Plain"};
    static const char *const paths[] = {"A", "A/B", "A/B#2/C", "Other:A", "Kit/Mover"};
    ow_object *object = &monkey->objects[below(monkey, KEPT)];
    ow_object other = monkey->objects[below(monkey, KEPT)];
    ow_instance *instance = &monkey->instances[below(monkey, KEPT)];
    const char *type = types[below(monkey, 4)];
    const char *path = paths[below(monkey, 5)];
    bool flag = below(monkey, 2);
    switch (below(monkey, 26)) {
    case 0: *object = ow_create(world, path); break;
    case 1: *object = ow_find(world, path); break;
    case 2: *object = ow_create_child(world, other, "B"); break;
    case 3: *object = ow_spawn(world, "Thing", other); break;
    case 4: *object = ow_object_of(world, *instance); break;
    case 5: *object = flag ? ow_parent(world, other) : ow_next_sibling(world, other); break;
    case 6: *instance = ow_add_component(world, other, type); break;
    case 7: *instance = ow_singleton(world, type); break;
    case 8:
        *instance = flag ? ow_get_component(world, other, type) : ow_find_of_type(world, type);
        break;
    case 9: (flag ? ow_destroy : ow_destroy_now)(world, other); break;
    case 10: ow_destroy_component(world, *instance); break;
    case 11: ow_persist(world, other); break;
    case 12: ow_set_parent(world, *object, other); break;
    case 13: ow_set_active(world, other, flag); break;
    case 14: ow_set(world, *instance, "enabled", ow_bool(flag)); break;
    case 15: ow_set(world, *instance, "target", ow_object_value(other)); break;
    case 16: *object = ow_get(world, *instance, "target").object; break;
    case 17: (flag ? ow_subscribe : ow_unsubscribe)(world, "Ping", *instance, "Hear"); break;
    case 18: ow_raise(world, "Ping"); break;
    case 19: ow_load_with(world, flag ? "Main" : "Other", below(monkey, 8)); break;
    case 20: flag ? ow_unload(world, "Other") : ow_reload(world); break;
    case 21: ow_dispose(world, type); break;
    case 22: ow_dump(world, (ow_format)below(monkey, 3)); break;
    case 23: ow_path(world, other); break;
    case 24: below(monkey, 8) ? ow_step(world, 1) : ow_quit(world); break;
    default: ow_call(world, *instance, "Hear", NULL, 0, NULL); break;
    }
}

static void act_in_callback(ow_world *world, ow_context *context) {
    Monkey *monkey = context->user;
    ++*(int *)context->state;
    if (monkey->budget > 0 && below(monkey, 2)) {
        monkey->budget--;
        monkey->instances[below(monkey, KEPT)] = context->self;
        act(world, monkey);
        if (below(monkey, 4)) {
            ow_take_error(world);
        }
    }
}

static void act_in_listener(ow_world *world, const ow_event *event, void *user) {
    Monkey copy = *(Monkey *)user;
    copy.random += event->kind;
    copy.objects[below(&copy, KEPT)] = event->object;
    act(world, &copy);
}

static ow_world *monkey_world(Monkey *monkey) {
    ow_project *project = ow_project_create(NULL);
    const ow_type_desc types[] = {
        {.name = "Actor"},
        {.name = "Keeper",
         .singleton = &(ow_singleton_desc){.recipe = (ow_recipe)below(monkey, 4)}},
        {.name = "Mover",
         .singleton = &(ow_singleton_desc){.duplicates = OW_MOVE, .path = "Kit/Mover"}},
        {.name = "Plain", .plain = true, .singleton = &(ow_singleton_desc){0}},
    };
    static const char *const methods[] = {"Awake",     "OnEnable",  "Start",           "Update",
                                          "OnDisable", "OnDestroy", "OnSingletonInit", "Hear"};
    for (size_t i = 0; i < 4; i++) {
        ow_type_desc type = types[i];
        type.user = monkey;
        type.state_size = sizeof(int);
        type.fields[0].name = "target";
        for (size_t m = 0; m < sizeof methods / sizeof *methods; m++) {
            type.methods[m] = (ow_method_desc){.name = methods[m], .callback = act_in_callback};
        }
        ow_declare_type(project, &type);
    }
    ow_object_desc object = {.path = "A", .components = {{.type = "Actor"}, {.type = "Keeper"}}};
    ow_declare_scene(project, "Main", &object);
    ow_declare_prefab(project, "Thing", &object);
    ow_declare_scene(project, "Other",
                     &(ow_object_desc){.path = "A/B", .components = {{.type = "Mover"}}});
    return play(project);
}

static uint64_t hash_after_acting(ow_world *world, Monkey *monkey) {
    for (int i = 0; i < 300; i++) {
        monkey->budget = 6;
        act(world, monkey);
    }
    ow_take_error(world);
    return ow_hash(world);
}

TEST_SEEDED(random_calls_replay_alike_after_a_restore_whether_or_not_anyone_listens, 100) {
    Monkey monkey = {.random = (uint64_t)_i};
    ow_world *world = monkey_world(&monkey);
    hash_after_acting(world, &monkey);
    Monkey before = monkey;
    ow_snapshot *snapshot = ow_snapshot_create(world);
    uint64_t first = hash_after_acting(world, &monkey);

    monkey = before;
    ow_restore(world, snapshot);
    ow_listen(world, OW_EVENT_ALL, act_in_listener, &monkey);
    ck_assert(hash_after_acting(world, &monkey) == first);
    for (int64_t i = 0; i < ow_finding_count(world); i++) {
        ck_assert_str_ne(ow_finding_at(world, i).report, "");
    }
    ow_snapshot_destroy(snapshot);
    finish(world);
}
