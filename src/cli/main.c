// Arguments in, exit status out.
#include "base/memory.h"
#include "cli/arguments.h"
#include "cli/json_pool.h"

#include <signal.h>
#include <stdio.h>

static const Command *const table[] = {
    &command_run,     &command_dump, &command_test, &command_check,
    &command_explain, &command_repl, &command_init, &command_export,
};

typedef struct Program {
    int count;
    char **words;
    Invocation invocation;
    Status status;
} Program;

static Status show_help(Invocation *invocation, Commands commands) {
    Text help = {0};
    if (invocation->command) {
        help_for_command(invocation->command, &help);
    } else {
        help_for_program(commands, &help);
    }
    bool asked = cli_option(invocation, "help") != NULL;
    (asked ? cli_print : cli_print_error)(invocation, text_span(&help));
    text_free(&help);
    return asked ? STATUS_PASSED : STATUS_BAD_INPUT;
}

static bool write_html(Invocation *invocation) {
    Text page = {0};
    html_write(invocation->html, &page);
    bool written = cli_write_file(invocation, cli_option(invocation, "html"), text_span(&page));
    text_free(&page);
    html_destroy(invocation->html);
    return written;
}

static Status dispatch(Invocation *invocation, Commands commands) {
    const Command *command = invocation->command;
    if (cli_option(invocation, "version")) {
        cli_print(invocation, span_of("onwake " ONWAKE_VERSION "\n"));
        return STATUS_PASSED;
    }
    if (!command || cli_option(invocation, "help")) {
        return show_help(invocation, commands);
    }
    if (invocation->operands.count < command->min_operands) {
        return cli_refuse(invocation, "an argument is missing: onwake %s %s", command->name,
                          command->operands);
    }
    if (invocation->operands.count > command->max_operands) {
        return cli_refuse(invocation, "`%s` is one argument too many: see `onwake %s --help`",
                          invocation->operands.items[command->max_operands], command->name);
    }
    Status status = command->run(invocation);
    return !invocation->html || write_html(invocation) ? status : STATUS_BAD_INPUT;
}

static void run_program(void *context) {
    Program *program = context;
    Commands commands = {table, COUNT_OF(table)};
    if (arguments_parse(&program->invocation, commands, program->count, program->words)) {
        program->status = dispatch(&program->invocation, commands);
    }
}

// A write that fails then gives an error that can be explained, not a silent death.
static void ignore_write_signals(void) {
#ifdef SIGPIPE
    (void)signal(SIGPIPE, SIG_IGN);
#endif
#ifdef SIGXFSZ
    (void)signal(SIGXFSZ, SIG_IGN);
#endif
}

int main(int count, char **words) {
    ignore_write_signals();
    json_pool_install();
    Program program = {.count = count, .words = words, .status = STATUS_BAD_INPUT};
    Invocation *invocation = &program.invocation;
    if (!memory_guarded(run_program, &program)) {
        cli_print_error(invocation, span_of("error: out of memory\n"));
        _Exit(STATUS_BAD_INPUT);
    }
    cli_flush(invocation);
    if (invocation->project) {
        project_destroy(invocation->project);
    }
    vec_free(&invocation->operands);
    vec_free(&invocation->options);
    return (int)program.status;
}
