if not with_unity
  subdir_done()
endif

library_sources += files(
  'csharp.c',
  'sources.c',
  'syntax/literals.c',
  'syntax/node.c',
  'syntax/parse.c',
  'syntax/preprocess.c',
  'syntax/repair.c',
  'syntax/vocabulary.c',
)
