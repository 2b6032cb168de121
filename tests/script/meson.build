script_player = files('play.c')
suites += {'script': script_player + files('errors.c', 'language.c')}

test('stories', onwake, args: ['test', meson.current_source_dir() / 'stories'])
