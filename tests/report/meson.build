suites += {'report': opening + files('diagnostic.c', 'dump.c', 'escape.c')}

test('dot', python, args: [files('test_dot.py'), onwake])
