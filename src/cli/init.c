// onwake init: a starter project.
#include "base/embedded.h"
#include "base/files.h"
#include "base/platform.h"
#include "cli/cli.h"
#include "report/escape.h"
#include "unity/unity.h"

extern const EmbeddedFile starter_files[];

typedef struct Starter {
    const char *path;
    const char *source; // among starter_files
} Starter;

// Each list ends with an empty entry.
static const Starter json_starters[] = {
    {"onwake.json", "onwake.json"},
    {"Menu.json", "Menu.json"},
    {"Level.json", "Level.json"},
    {"tests/reload.ow", "reload.ow"},
    {"schema/project.schema.json", "project.schema.json"},
    {"schema/scene.schema.json", "scene.schema.json"},
    {"schema/prefab.schema.json", "prefab.schema.json"},
    {0},
};

static const Starter unity_starters[] = {
    {"onwake.json", "unity.json"},
    {"tests/start.ow", "start.ow"},
    {"schema/project.schema.json", "project.schema.json"},
    {"schema/scene.schema.json", "scene.schema.json"},
    {0},
};

// Whether the folder, which need not exist yet, is in a Unity project's Assets.
static bool is_in_assets(const char *folder) {
    Text path = {0};
    Text real = {0};
    text_add(&path, folder);
    while (path.length && platform_real_path(text_string(&path), &real) != 0) {
        size_t above = file_path_folder(text_span(&path)).length;
        path.length = above < path.length ? above : 0;
    }
    if (!path.length) {
        platform_real_path(".", &real);
    }
    bool inside = false;
    while (!inside && file_path_name(text_span(&real)).length) {
        bool assets = span_is(file_path_name(text_span(&real)), "Assets");
        real.length = file_path_folder(text_span(&real)).length;
        inside = assets && unity_is_project(text_string(&real));
    }
    text_free(&path);
    text_free(&real);
    return inside;
}

static const char *starter_path(const char *folder, const Starter *starter, Text *path) {
    path->length = 0;
    file_path_join(path, span_of(folder), span_of(starter->path));
    return text_string(path);
}

static bool write_starter(Invocation *invocation, const char *path, const Starter *starter) {
    Text folder = {0};
    text_add_span(&folder, file_path_folder(span_of(path)));
    int error = folder.length ? platform_make_folders(text_string(&folder)) : 0;
    if (error) {
        cli_refuse(invocation, "cannot make the folder %s: %s", folder.bytes, strerror(error));
    }
    text_free(&folder);
    return !error && cli_write_file(invocation, path,
                                    embedded_find(starter_files, starter->source)->contents);
}

static Status write_starters(Invocation *invocation, const char *folder, Text *path, Text *said) {
    const Starter *starters = unity_is_project(folder) ? unity_starters : json_starters;
    for (const Starter *starter = starters; starter->path; starter++) {
        if (platform_file_kind(starter_path(folder, starter, path)) != FILE_MISSING) {
            return cli_refuse(invocation, "%s exists already, so nothing was written", path->bytes);
        }
    }
    for (const Starter *starter = starters; starter->path; starter++) {
        if (!write_starter(invocation, starter_path(folder, starter, path), starter)) {
            // Otherwise they would stand in the way of a second try.
            while (starter-- != starters) {
                (void)remove(starter_path(folder, starter, path));
            }
            return STATUS_BAD_INPUT;
        }
        text_add(said, "wrote ");
        escape_terminal(said, text_span(path));
        text_add_char(said, '\n');
    }
    text_add(said, "\nNext, in that folder: `onwake test`, `onwake dump` or `onwake check`.\n");
    cli_print(invocation, text_span(said));
    return STATUS_PASSED;
}

static Status run_init(Invocation *invocation) {
    const char *folder = invocation->operands.count ? invocation->operands.items[0] : ".";
    if (is_in_assets(folder)) {
        return cli_refuse(invocation, "onwake writes nothing into Assets: run `onwake init` in the "
                                      "folder that holds it");
    }
    Text path = {0};
    Text said = {0};
    Status status = write_starters(invocation, folder, &path, &said);
    text_free(&path);
    text_free(&said);
    return status;
}

const Command command_init = {
    .name = "init",
    .operands = "[FOLDER]",
    .summary = "Write a starter project",
    .details = "Writes a project file, two scenes, tests, and schemas for your editor into FOLDER\n"
               "(default: the current one). In a Unity project's folder it writes no scenes.\n"
               "If any of the files exists, it writes none.\n",
    .max_operands = 1,
    .run = run_init,
};
