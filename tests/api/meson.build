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
    'snapshots.c',
  ),
  '../support/main.c',
  c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: [onwake_dep, check, dependency('threads')],
  include_directories: '..',
)
test('api', api_tests, suite: ['unit', 'threads'], timeout: 300)
