library_sources += files(
  'pins.c',
)
