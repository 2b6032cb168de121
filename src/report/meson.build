library_sources += files(
  'diagnostic.c',
  'dot.c',
  'escape.c',
  'style.c',
)
