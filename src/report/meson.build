library_sources += files(
  'diagnostic.c',
  'dot.c',
  'escape.c',
  'finding.c',
  'style.c',
)
