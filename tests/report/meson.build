suites += {'report': opening + files('diagnostic.c', 'dump.c', 'escape.c')}
