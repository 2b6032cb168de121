// Opening the project that the command line means.
#include "cli/cli.h"
#include "runner/open.h"

static Project *open_with(Invocation *invocation, OpenOptions options) {
    VEC(const char *) defines = {0};
    for (uint32_t i = 0; i < invocation->options.count; i++) {
        if (strcmp(invocation->options.items[i].name, "define") == 0) {
            vec_push(&defines, invocation->options.items[i].value);
        }
    }
    options.path = options.path ? options.path : cli_option(invocation, "project");
    options.platform = cli_option(invocation, "platform");
    options.authored_only = invocation->without_code;
    options.defines = defines.items;
    options.define_count = defines.count;
    if (invocation->project) {
        project_destroy(invocation->project);
        invocation->project = NULL;
    }
    invocation->project = project_open(&options);
    invocation->diagnostics_shown = 0;
    vec_free(&defines);
    return cli_show_project_diagnostics(invocation) ? invocation->project : NULL;
}

Project *cli_open_project(Invocation *invocation, const char *path, const char *near) {
    return open_with(invocation, (OpenOptions){.path = path, .near = near});
}

Project *cli_open_any_project(Invocation *invocation, const char *near) {
    return open_with(invocation, (OpenOptions){.near = near, .optional = true});
}
