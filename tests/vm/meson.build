suites += {'vm': files('rig.c', 'instructions.c', 'unknown.c')}
