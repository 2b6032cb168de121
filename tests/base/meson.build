suites += {'base': files('containers.c', 'texts.c')}
