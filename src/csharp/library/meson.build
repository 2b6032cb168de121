library_sources += files(
  'formatting.c',
  'library.c',
  'natives_collections.c',
  'natives_components.c',
  'natives_events.c',
  'natives_numbers.c',
  'natives_objects.c',
  'natives_player.c',
  'natives_reflection.c',
  'natives_scenes.c',
  'natives_tasks.c',
  'natives_text.c',
  'natives_values.c',
  'overlay.c',
)
library_files = custom_target(
  input: files(
    'dictionaries.cs',
    'linq.cs',
    'lists.cs',
    'math.cs',
    'objects.cs',
    'player.cs',
    'reflection.cs',
    'runtime.cs',
    'system.cs',
    'text.cs',
    'waiting.cs',
  ),
  output: 'library_files.c',
  command: [embed, '@OUTPUT@', 'library_files', '@INPUT@'],
)
library_sources += library_files
