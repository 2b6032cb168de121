// All that the command prints or writes.
#include "base/platform.h"
#include "cli/cli.h"
#include "report/diagnostic.h"

#include <errno.h>

// Nobody could read the rest, and no file is ever half written, so there is nothing to finish.
_Noreturn static void end_without_output(void) {
    (void)fprintf(stderr, "error: cannot write to standard output: %s\n", strerror(errno));
    _Exit(STATUS_BAD_INPUT);
}

void cli_print(Invocation *invocation, Span text) {
    (void)invocation;
    if (text.length > 0 && fwrite(text.bytes, 1, text.length, stdout) < text.length) {
        end_without_output();
    }
}

void cli_flush(Invocation *invocation) {
    (void)invocation;
    if (fflush(stdout) != 0) {
        end_without_output();
    }
}

void cli_print_error(Invocation *invocation, Span text) {
    if (text.length > 0) {
        cli_flush(invocation);
        (void)fwrite(text.bytes, 1, text.length, stderr);
    }
}

static void show_from(Invocation *invocation, Sources *sources, const Diagnostics *diagnostics,
                      uint32_t first) {
    Text text = {0};
    Renderer renderer = {.out = &text, .sources = sources, .color = invocation->color_errors};
    render_diagnostics(&renderer, diagnostics, first);
    cli_print_error(invocation, text_span(&text));
    text_free(&text);
}

void cli_show_diagnostics(Invocation *invocation, Sources *sources,
                          const Diagnostics *diagnostics) {
    show_from(invocation, sources, diagnostics, 0);
}

bool cli_show_project_diagnostics(Invocation *invocation) {
    Project *project = invocation->project;
    const Diagnostics *diagnostics = &project->diagnostics;
    show_from(invocation, &project->sources, diagnostics, invocation->diagnostics_shown);
    bool harmless = true;
    for (; invocation->diagnostics_shown < diagnostics->list.count;
         invocation->diagnostics_shown++) {
        harmless &=
            diagnostics->list.items[invocation->diagnostics_shown].severity != SEVERITY_ERROR;
    }
    return harmless;
}

Status cli_refuse(Invocation *invocation, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    Text text = {0};
    Renderer renderer = {.out = &text, .color = invocation->color_errors};
    render_heading(&renderer, SEVERITY_ERROR, NULL, text_string(&message));
    cli_print_error(invocation, text_span(&text));
    text_free(&text);
    text_free(&message);
    return STATUS_BAD_INPUT;
}

void cli_begin_html(Invocation *invocation, HtmlKind kind, const char *title) {
    if (cli_option(invocation, "html")) {
        invocation->html = html_create(kind, title);
    }
}

bool cli_write_file(Invocation *invocation, const char *path, Span contents) {
    cli_flush(invocation); // the path may be standard output's own
    int error = platform_replace_file(path, contents);
    if (error) {
        cli_refuse(invocation, "cannot write `%s`: %s", path, strerror(error));
    }
    return error == 0;
}
