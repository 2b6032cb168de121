library_sources += files(
  'diagnostic.c',
  'dot.c',
  'dump.c',
  'dump_dot.c',
  'dump_json.c',
  'dump_text.c',
  'dump_values.c',
  'escape.c',
  'finding.c',
  'style.c',
)
