opening = files('opening.c')
suites += {'json': opening + files('declarations.c', 'open.c', 'scenes.c', 'syntax.c')}

test('schema', python, args: [files('test_schema.py'), onwake])
