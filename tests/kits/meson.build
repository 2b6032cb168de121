suites += {'kits': story_player + files('flaws.c', 'guarded.c', 'others.c')}

test('examples', onwake, args: ['test', meson.project_source_root() / 'scenes'])
