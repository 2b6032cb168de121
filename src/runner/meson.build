library_sources += files(
  'completion.c',
  'discovery.c',
  'expected.c',
  'open.c',
  'prompt.c',
  'session.c',
  'tail.c',
)
