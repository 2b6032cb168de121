// onwake export: a Unity project's scenes and prefabs as a JSON project.
#include "base/files.h"
#include "base/hash.h"
#include "base/platform.h"
#include "cli/cli.h"
#include "report/dump.h"
#include "report/escape.h"
#include "unity/unity.h"
#include "world/objects.h"
#include "world/player.h"
#include "world/scenes.h"

typedef struct OutputFile {
    Text path;
    Text contents;
} OutputFile;

// All is made in memory first, so that a refusal leaves nothing behind.
typedef struct Export {
    const char *folder;
    Project *project;
    World *world;
    VEC(OutputFile) files;
    Map taken;            // hashes of the files' names in lower case, as some file systems see them
    Text scenes, prefabs; // the entries of onwake.json
    uint32_t scene_count, prefab_count, unreadable_count;
} Export;

static OutputFile *add_file(Export *export, Span name) {
    vec_push(&export->files, (OutputFile){0});
    file_path_join(&vec_last(&export->files).path, span_of(export->folder), name);
    return &vec_last(&export->files);
}

static bool take_name(Export *export, Span name) {
    Text lower = {0};
    for (size_t i = 0; i < name.length; i++) {
        text_add_char(&lower, ascii_lower(name.bytes[i]));
    }
    uint64_t key = hash_bytes(lower.bytes, lower.length).low;
    text_free(&lower);
    bool free_name = !map_get(&export->taken, key);
    map_set(&export->taken, key, 1);
    return free_name;
}

// A namesake gets a number: "scenes/Menu (2).json".
static void choose_name(Export *export, const Template *template, Text *name) {
    text_add(name, template->kind == TEMPLATE_SCENE ? "scenes/" : "prefabs/");
    text_add_span(name, file_path_name(span_of(project_text(export->project, template->name))));
    size_t stem = name->length;
    text_add(name, ".json");
    for (uint32_t number = 2; !take_name(export, text_span(name)); number++) {
        name->length = stem;
        text_format(name, " (%u).json", number);
    }
}

// A scene that cannot be read keeps its build index, and says what it stands for.
static void write_stand_in(const Export *export, const Template *scene, Text *out) {
    Text name = {0};
    text_format(&name, "Unreadable scene %s", project_text(export->project, scene->name));
    text_add(out, "{\"objects\": [{\"name\": ");
    escape_json(out, text_span(&name));
    text_add(out, ", \"placeholder\": true}]}\n");
    text_free(&name);
}

static void write_template(Export *export, const Template *template, Text *out) {
    World *world = export->world;
    if (template->state != TEMPLATE_READY) {
        write_stand_in(export, template, out);
    } else if (template->kind == TEMPLATE_SCENE) {
        world_reset(world);
        world->authored_only = true;
        world_play(world, template->id);
        dump_file(world, world_home_scene(world), out);
    } else {
        dump_file(world, world_asset(world, template->id).id, out);
    }
}

static void add_template(Export *export, const Template *template) {
    bool scene = template->kind == TEMPLATE_SCENE;
    bool ready = project_require(export->project, template->id);
    export->unreadable_count += !ready;
    if (!ready && template->build_index < 0) {
        return;
    }
    Text name = {0};
    choose_name(export, template, &name);
    write_template(export, template, &add_file(export, text_span(&name))->contents);
    *(scene ? &export->scene_count : &export->prefab_count) += ready;
    if (!scene || template->build_index >= 0) {
        Text *entries = scene ? &export->scenes : &export->prefabs;
        text_add(entries, entries->length ? ",\n    " : "\n    ");
        if (!scene) {
            escape_json(entries, span_of(project_text(export->project, template->name)));
            text_add(entries, ": ");
        }
        escape_json(entries, text_span(&name));
    }
    text_free(&name);
}

static void make_files(Export *export) {
    const Project *project = export->project;
    for (TemplateId id = 1; id < project->templates.count; id++) {
        if (project_template(project, id)->kind != TEMPLATE_ASSET) {
            add_template(export, project_template(project, id));
        }
    }
    Text *out = &add_file(export, span_of("onwake.json"))->contents;
    text_format(out, "{\n  \"format\": 1,\n  \"scenes\": [%s\n  ]", text_string(&export->scenes));
    if (export->prefabs.length) {
        text_format(out, ",\n  \"prefabs\": {%s\n  }", text_string(&export->prefabs));
    }
    if (project->no_domain_reload) {
        text_add(out, ",\n  \"settings\": {\"domainReload\": false}");
    }
    text_add(out, "\n}\n");
}

// Appends the real path of the folder or, if it is not there yet, of where it would be made.
static void add_resolved(Span folder, Text *real) {
    Text path = {0};
    text_add_span(&path, folder);
    Span name = file_path_name(folder);
    if (platform_real_path(text_string(&path), real) != 0 && folder.length > 0 &&
        !span_is(folder, "/")) {
        add_resolved(file_path_folder(folder), real);
        if (span_is(name, "..")) {
            real->length = file_path_folder(text_span(real)).length;
        } else if (name.length > 0 && !span_is(name, ".")) {
            text_format(real, "/%.*s", SPAN_ARGS(name));
        }
    }
    text_free(&path);
}

// Whether the folder is a Unity project, where onwake.json would be taken for that project's own,
// or lies in the Assets of one.
static bool belongs_to_unity(const char *folder) {
    Text real = {0};
    add_resolved(span_of(folder), &real);
    bool belongs = unity_is_project(text_string(&real));
    while (!belongs && file_path_name(text_span(&real)).length > 0) {
        bool assets = span_equal_ignoring_case(file_path_name(text_span(&real)), span_of("Assets"));
        real.length = file_path_folder(text_span(&real)).length;
        belongs = assets && unity_is_project(text_string(&real));
    }
    text_free(&real);
    return belongs;
}

static Status write_files(Invocation *invocation, Export *export) {
    for (uint32_t i = 0; i < export->files.count && !cli_option(invocation, "force"); i++) {
        const char *path = text_string(&export->files.items[i].path);
        if (platform_file_kind(path) != FILE_MISSING) {
            return cli_refuse(invocation, "%s already exists; add --force to replace it", path);
        }
    }
    bool written = true;
    Text folder = {0};
    for (uint32_t i = 0; i < export->files.count && written; i++) {
        OutputFile *file = &export->files.items[i];
        folder.length = 0;
        text_add_span(&folder, file_path_folder(text_span(&file->path)));
        int error = platform_make_folders(text_string(&folder));
        if (error) {
            cli_refuse(invocation, "cannot make the folder %s: %s", folder.bytes, strerror(error));
        }
        written = !error &&
                  cli_write_file(invocation, text_string(&file->path), text_span(&file->contents));
    }
    text_free(&folder);
    return written ? STATUS_PASSED : STATUS_BAD_INPUT;
}

static void summarise(Invocation *invocation, const Export *export) {
    Text summary = {0};
    text_format(&summary, "wrote %u scene%s and %u prefab%s to ", export->scene_count,
                export->scene_count == 1 ? "" : "s", export->prefab_count,
                export->prefab_count == 1 ? "" : "s");
    escape_terminal(&summary, span_of(export->folder));
    if (export->unreadable_count) {
        text_format(&summary, "; %u could not be read", export->unreadable_count);
    }
    text_add_char(&summary, '\n');
    cli_print(invocation, text_span(&summary));
    text_free(&summary);
}

static void export_free(Export *export) {
    for (uint32_t i = 0; i < export->files.count; i++) {
        text_free(&export->files.items[i].path);
        text_free(&export->files.items[i].contents);
    }
    vec_free(&export->files);
    map_free(&export->taken);
    text_free(&export->scenes);
    text_free(&export->prefabs);
    world_destroy(export->world);
}

static Status run_export(Invocation *invocation) {
    const char *source = invocation->operands.items[0];
    Export export = {.folder = invocation->operands.items[1]};
    if (!unity_is_project(source)) {
        return cli_refuse(invocation,
                          "%s is not a Unity project: name the folder that holds Assets and "
                          "ProjectSettings",
                          source);
    }
    if (belongs_to_unity(export.folder)) {
        return cli_refuse(invocation, "%s is a Unity project or in its Assets; name another folder",
                          export.folder);
    }
    invocation->without_code = true;
    export.project = cli_open_project(invocation, source, NULL);
    if (!export.project) {
        return STATUS_BAD_INPUT;
    }
    export.world = world_create(export.project);
    export.world->authored_only = true;
    make_files(&export);
    bool whole = cli_show_project_diagnostics(invocation);
    Status status = write_files(invocation, &export);
    if (status == STATUS_PASSED) {
        summarise(invocation, &export);
    }
    export_free(&export);
    return whole ? status : STATUS_BAD_INPUT;
}

static const Option options[] = {
    {"force", 0, NULL, "Replace files that are in DIR already"},
    {0},
};

const Command command_export = {
    .name = "export",
    .operands = "PROJECT DIR",
    .summary = "Write a Unity project's scenes as a JSON project",
    .details = "Scenes and prefabs are written as they were authored, with prefab instances\n"
               "expanded. The C# is left out, so each script becomes plain data.\n",
    .min_operands = 2,
    .max_operands = 2,
    .options = options,
    .run = run_export,
};
