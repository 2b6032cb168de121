library_sources += files(
  'discovery.c',
  'expected.c',
  'open.c',
  'session.c',
  'tail.c',
)
