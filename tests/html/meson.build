test('page', find_program('run.sh'), args: [onwake], env: {'ONWAKE_CSHARP': with_unity.to_string()}, suite: 'browser', timeout: 300)
