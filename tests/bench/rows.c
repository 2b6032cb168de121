// rows [WORLDS]: times jobs through the C API, in a folder that workloads.py has filled. With
// WORLDS, it only loads the tree into so many worlds, for their memory to be measured.
#include "base/files.h"
#include "bench/timing.h"

#include <onwake/onwake.h>

enum {
    OBJECTS = 100000,
    IDLE_FRAMES = 100000,
};

typedef struct Lines {
    Text text;
    const char *items[OBJECTS];
} Lines;

static Lines *read_lines(const char *path) {
    Lines *lines = calloc(1, sizeof *lines);
    require(lines && file_read(path, &lines->text) == 0, path);
    for (int i = 0; i < OBJECTS; i++) {
        lines->items[i] = strtok(i ? NULL : lines->text.bytes, "\n");
        require(lines->items[i], path);
    }
    return lines;
}

static void free_lines(Lines *lines) {
    text_free(&lines->text);
    free(lines);
}

static void count_call(ow_world *world, ow_context *context) {
    (void)world;
    ++*(long *)context->user;
}

static ow_world *world_with(ow_project *project, const char *scene) {
    ow_world *world = ow_world_create(project, NULL);
    require(world, ow_project_messages(project));
    require(ow_load(world, scene) == OW_OK, scene);
    return world;
}

static void time_reload(ow_world *world, const long *calls) {
    for (int round = 0; round < 2 * ROUNDS; round++) {
        long before = *calls;
        clock_t start = clock();
        ow_reload(world);
        report("reload", start);
        require(*calls - before == 2L * OBJECTS, "deliver Awake and OnDestroy");
    }
}

// With a stride of 0, the first path each time.
static void time_finds(ow_world *world, const char *name, const Lines *paths, size_t stride) {
    int found = 0;
    clock_t start = clock();
    for (size_t i = 0; i < OBJECTS; i++) {
        found += ow_find(world, paths->items[i * stride]).index != 0;
    }
    report(name, start);
    require(found == OBJECTS, name);
}

static void time_paths(ow_world *world) {
    Lines *paths = read_lines("paths.txt");
    Lines *fresh = read_lines("fresh.txt");
    for (int round = 0; round < ROUNDS; round++) {
        time_finds(world, "find_hot", paths, 0);
        time_finds(world, "find_random", paths, 1);
    }
    for (int round = 0; round < ROUNDS; round++) {
        clock_t start = clock();
        for (int i = 0; i < OBJECTS; i++) {
            ow_create(world, fresh->items[i]);
        }
        report("create_path", start);
        time_finds(world, "find_created", fresh, 1);
        ow_reload(world);
    }
    free_lines(paths);
    free_lines(fresh);
}

static void time_children(ow_project *project, bool one_by_one) {
    Lines *paths = read_lines("children.txt");
    ow_world *world = world_with(project, "Small");
    ow_object parent = ow_create(world, "Parent");
    ow_object last = {0};
    clock_t start = clock();
    for (int i = 0; i < OBJECTS; i++) {
        last = ow_create_child(world, parent, paths->items[i] + strlen("Parent/"));
    }
    report("children_create", start);
    time_finds(world, "children_find", paths, 1);
    start = clock();
    for (int i = 0; i < (one_by_one ? OBJECTS : 1); i++) {
        ow_destroy_now(world, one_by_one ? ow_first_child(world, parent) : parent);
    }
    report(one_by_one ? "children_destroy_each" : "children_destroy", start);
    require(ow_object_liveness(world, last) == OW_DESTROYED, "destroy the children");
    ow_world_destroy(world);
    free_lines(paths);
}

static void time_dump(ow_world *world, const char *name, ow_format format) {
    for (int round = 0; round < ROUNDS; round++) {
        clock_t start = clock();
        const char *dump = ow_dump(world, format);
        report(name, start);
        require(dump && strstr(dump, "Node99999"), name);
    }
}

static void time_idle(ow_world *world, const char *name, const long *calls) {
    ow_add_component(world, ow_create(world, "Clock"), "Ticker");
    for (int round = 0; round < ROUNDS; round++) {
        long before = *calls;
        clock_t start = clock();
        ow_step(world, IDLE_FRAMES);
        report(name, start);
        require(*calls - before == IDLE_FRAMES, "deliver Update");
    }
}

static void time_all(ow_project *project, const long *calls) {
    ow_world *world = world_with(project, "Tree");
    time_reload(world, calls);
    time_dump(world, "dump_text", OW_TEXT);
    time_dump(world, "dump_json", OW_JSON);
    time_paths(world);
    time_idle(world, "idle_tree", calls);
    ow_world_destroy(world);
    world = world_with(project, "Small");
    time_idle(world, "idle_small", calls);
    ow_world_destroy(world);
    for (int round = 0; round < 2 * ROUNDS; round++) {
        time_children(project, round % 2);
    }
}

// Each stays alive while the next is loaded.
static void load_worlds(ow_project *project, long count) {
    ow_world *world = world_with(project, "Tree");
    require(ow_count(world, "Mover") == OBJECTS, "load the tree");
    if (count > 1) {
        load_worlds(project, count - 1);
    }
    ow_world_destroy(world);
}

int main(int count, char **arguments) {
    long calls = 0;
    ow_project *project = ow_project_create(&(ow_project_desc){.path = "."});
    ow_declare_type(project, &(ow_type_desc){
                                 .name = "Mover",
                                 .user = &calls,
                                 .methods = {{.name = "Awake", .callback = count_call},
                                             {.name = "OnDestroy", .callback = count_call}},
                             });
    ow_declare_type(project, &(ow_type_desc){
                                 .name = "Ticker",
                                 .user = &calls,
                                 .methods = {{.name = "Update", .callback = count_call}},
                             });
    if (count > 1) {
        load_worlds(project, strtol(arguments[1], NULL, 10));
    } else {
        time_all(project, &calls);
    }
    ow_project_destroy(project);
    return EXIT_SUCCESS;
}
