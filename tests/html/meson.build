test('page', find_program('run.sh'), args: [onwake], suite: 'browser', timeout: 300)
