# These see only what a user does: the public headers and the shared library.
api_tests = executable(
  'api-tests',
  files(
    'callbacks.c',
    'declarations.c',
    'errors.c',
    'events.c',
    'fixture.c',
    'kits.c',
    'objects.c',
    'random.c',
    'snapshots.c',
  ),
  '../support/main.c',
  c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: [onwake_dep, check, dependency('threads')],
  include_directories: '..',
)
test('api', api_tests, suite: ['unit', 'threads'], timeout: 300)

# With the static library, whose allocations the linker can send through the test.
wrap_allocation = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc'
if cc.has_link_argument(wrap_allocation)
  memory_tests = executable(
    'memory-tests',
    'memory.c',
    '../support/main.c',
    dependencies: check,
    include_directories: ['..', '../../include'],
    link_args: wrap_allocation,
    link_with: static,
  )
  # What a call had in hand when memory ran out is not freed.
  test('api-memory', memory_tests, env: ['LSAN_OPTIONS=detect_leaks=0'], suite: 'unit', timeout: 300)
endif
