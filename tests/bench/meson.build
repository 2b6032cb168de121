# The programs that bench.py times. Peers that need more than our own dependencies are built by it.
bench_programs = [executable('empty', 'peers/empty.c'), executable('launch', 'launch.c')]

linked_in = [core_dependency, declare_dependency(link_with: api)]
bench_sources = {
  'cjson_pass': ['peers/cjson_pass.c', core_dependency],
  'rows': ['rows.c', linked_in],
  'shapes': ['shapes.c', linked_in],
}
if with_unity
  bench_sources += {'unity_read': ['unity_read.c', core_dependency]}
endif

foreach name, parts : bench_sources
  bench_programs += executable(name, parts[0], dependencies: parts[1], include_directories: '..')
endforeach
alias_target('bench-programs', bench_programs)
