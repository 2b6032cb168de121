library_sources += files(
  'check_settings.c',
  'document.c',
  'syntax.c',
)
