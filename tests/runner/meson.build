suites += {'runner': script_player + files('blocks.c', 'prompt.c', 'trace.c')}
