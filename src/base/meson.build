library_sources += files(
  'arena.c',
  'diagnostic.c',
  'files.c',
  'hash.c',
  'map.c',
  'memory.c',
  'platform.c',
  'source.c',
  'suggest.c',
  'symbols.c',
  'text.c',
  'vec.c',
)
