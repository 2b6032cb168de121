script_player = files('play.c')
suites += {'script': script_player + files('errors.c', 'language.c')}

test('stories', onwake, args: ['test', meson.current_source_dir() / 'stories'])
if with_unity
  test('csharp-stories', onwake, args: ['test', meson.current_source_dir() / 'csharp'])
endif
