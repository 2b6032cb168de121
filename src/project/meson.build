library_sources += files(
  'builder.c',
  'path.c',
  'project.c',
  'templates.c',
  'types.c',
)
