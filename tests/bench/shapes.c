// shapes SHAPE SIZE: one shape of the sweep, through the C API.
#include "bench/timing.h"

#include <onwake/onwake.h>
#include <string.h>

typedef struct Name {
    char text[64];
} Name;

static Name numbered(const char *prefix, long number) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s%ld", prefix, number);
    return name;
}

static void count_up(ow_world *world, ow_context *context) {
    (void)world;
    ++*(long *)context->state;
}

static void count_event(ow_world *world, const ow_event *event, void *user) {
    (void)world;
    *(long *)user += event->kind == OW_EVENT_CREATED;
}

static ow_world *start(ow_project *project) {
    ow_declare_type(project, &(ow_type_desc){
                                 .name = "Counter",
                                 .state_size = sizeof(long),
                                 .methods = {{.name = "Update", .callback = count_up},
                                             {.name = "Hear", .callback = count_up}},
                             });
    ow_declare_scene(project, "Main", NULL);
    ow_world *world = ow_world_create(project, NULL);
    require(world, ow_project_messages(project));
    ow_load(world, "Main");
    return world;
}

static ow_instance add_counter(ow_world *world, ow_object parent, const char *name) {
    return ow_add_component(world, ow_create_child(world, parent, name), "Counter");
}

static long count_of(ow_world *world, ow_instance counter) {
    long count = 0;
    ow_read_state(world, counter, &count, sizeof count);
    return count;
}

static ow_world *wide(ow_project *project, long size) {
    ow_world *world = start(project);
    ow_object parent = ow_create(world, "Parent");
    for (long i = 0; i < size; i++) {
        add_counter(world, parent, numbered("Child", i).text);
    }
    for (long i = 0; i < size; i++) {
        ow_destroy(world, ow_find(world, numbered("Parent/Child", i * 7919 % size).text));
    }
    ow_step(world, 1);
    require(ow_count(world, "Counter") == 0, "destroy each child");
    return world;
}

static ow_world *deep(ow_project *project, long size) {
    ow_world *world = start(project);
    ow_object tip = {0};
    for (long i = 0; i < size; i++) {
        tip = ow_object_of(world, add_counter(world, tip, "N"));
    }
    ow_object root = ow_find(world, "N");
    ow_set_active(world, root, false);
    ow_persist(world, root);
    require(ow_same_object(ow_find(world, ow_path(world, tip)), tip), "find the tip by its path");
    ow_destroy_now(world, root);
    require(ow_count(world, "Counter") == 0, "destroy the chain");
    return world;
}

static ow_world *namesakes(ow_project *project, long size) {
    ow_world *world = start(project);
    ow_object parent = ow_create(world, "Parent");
    for (long i = 0; i < size; i++) {
        add_counter(world, parent, "Enemy");
    }
    require(ow_find(world, numbered("Parent/Enemy#", size).text).index, "find the last");
    for (long i = 0; i < size; i++) {
        ow_destroy_now(world, ow_find(world, "Parent/Enemy"));
    }
    require(ow_count(world, "Counter") == 0, "destroy each");
    return world;
}

static ow_world *declared(ow_project *project, long size) {
    for (long i = 0; i < size; i++) {
        Name path = numbered("Parent/Enemy#", i + 1);
        ow_declare_scene(project, "Main",
                         &(ow_object_desc){.path = path.text, .components = {{.type = "Counter"}}});
    }
    ow_world *world = start(project);
    require(ow_count(world, "Counter") == size, "load the scene");
    return world;
}

static ow_world *singletons(ow_project *project, long size) {
    for (long i = 0; i < size; i++) {
        Name path = numbered("Framework/S", i);
        ow_declare_type(project,
                        &(ow_type_desc){.name = strchr(path.text, 'S'),
                                        .singleton = &(ow_singleton_desc){.path = path.text}});
    }
    ow_world *world = start(project);
    for (long i = 0; i < size; i++) {
        require(ow_singleton(world, numbered("S", i).text).index, "create a singleton");
    }
    ow_reload(world);
    require(ow_has_singleton(world, "S0"), "keep the singletons");
    return world;
}

static ow_world *listeners(ow_project *project, long size) {
    ow_world *world = start(project);
    ow_object parent = ow_create(world, "Parent");
    ow_instance counter = {0};
    for (long i = 0; i < size; i++) {
        counter = add_counter(world, parent, "Listener");
        ow_subscribe(world, "Ping", counter, "Hear");
    }
    ow_raise(world, "Ping");
    require(count_of(world, counter) == 1, "reach the last listener");
    for (ow_object each = ow_first_child(world, parent); each.index;
         each = ow_next_sibling(world, each)) {
        ow_unsubscribe(world, "Ping", ow_get_component(world, each, "Counter"), "Hear");
    }
    require(ow_subscriptions(world, "Ping") == 0, "unsubscribe each");
    return world;
}

static ow_world *snapshots(ow_project *project, long size) {
    ow_world *world = start(project);
    ow_instance counter = {0};
    for (long i = 0; i < size; i++) {
        counter = add_counter(world, (ow_object){0}, "Counter");
    }
    ow_snapshot *snapshot = ow_snapshot_create(world);
    uint64_t hash = ow_hash(world);
    ow_step(world, 3);
    require(count_of(world, counter) == 3 && ow_hash(world) != hash, "run three frames");
    ow_restore(world, snapshot);
    require(ow_hash(world) == hash, "restore");
    ow_snapshot_destroy(snapshot);
    return world;
}

static ow_world *events(ow_project *project, long size) {
    ow_world *world = start(project);
    long created = 0;
    ow_listen(world, OW_EVENT_ALL, count_event, &created);
    for (long i = 0; i < size; i++) {
        add_counter(world, (ow_object){0}, "Enemy");
    }
    ow_reload(world);
    require(created == size, "hear of each object");
    return world;
}

static ow_world *scripts(ow_project *project, long size) {
    ow_world *world = start(project);
    for (long i = 0; i < size; i++) {
        ow_run(world, "step");
    }
    require(ow_frame(world) > size, "run each script");
    return world;
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        ow_world *(*run)(ow_project *project, long size);
    } shapes[] = {
        {"wide", wide},
        {"deep", deep},
        {"namesakes", namesakes},
        {"declared", declared},
        {"singletons", singletons},
        {"listeners", listeners},
        {"snapshots", snapshots},
        {"events", events},
        {"scripts", scripts},
    };
    for (size_t i = 0; count == 3 && i < sizeof shapes / sizeof *shapes; i++) {
        if (strcmp(shapes[i].name, arguments[1]) == 0) {
            ow_project *project = ow_project_create(NULL);
            ow_world *world = shapes[i].run(project, strtol(arguments[2], NULL, 10));
            ow_error error = ow_take_error(world);
            require(error.status == OW_OK, error.message);
            ow_world_destroy(world);
            ow_project_destroy(project);
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
