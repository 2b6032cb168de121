library_sources += files(
  'builder.c',
  'check_settings.c',
  'path.c',
  'project.c',
  'templates.c',
  'types.c',
)
