library_sources += files(
  'finding.c',
)
