if not with_unity
  subdir_done()
endif

executable('csharp-survey', 'survey.c', c_args: strict, dependencies: core_dependency)
