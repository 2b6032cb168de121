foreach name : ['commands', 'repl', 'test']
  test(
    'cli-' + name,
    python,
    args: ['-B', '-m', 'unittest', 'test_' + name],
    depends: onwake,
    env: {
      'LIBEDIT': libedit.found().to_string(),
      'ONWAKE': onwake.full_path(),
      'SANITIZED': (get_option('b_sanitize') != 'none').to_string(),
    },
    timeout: 300,
    workdir: meson.current_source_dir(),
  )
endforeach
