if with_unity
  test('experiments', python, args: [files('test_experiments.py'), onwake])
endif
