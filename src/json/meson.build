library_sources += files(
  'document.c',
  'syntax.c',
)
