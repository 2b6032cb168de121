library_sources += files(
  'operations_arguments.c',
  'operations_events.c',
  'operations_host.c',
  'operations_objects.c',
  'operations_scenes.c',
)
