library_sources += files(
  'check_json.c',
  'check_text.c',
  'diagnostic.c',
  'diff.c',
  'dot.c',
  'dump.c',
  'dump_collections.c',
  'dump_dot.c',
  'dump_json.c',
  'dump_text.c',
  'dump_values.c',
  'escape.c',
  'finding.c',
  'html.c',
  'html_changes.c',
  'html_objects.c',
  'html_steps.c',
  'junit.c',
  'style.c',
  'trace.c',
  'trace_sentence.c',
)

# The scripts are joined in this order.
page = files(
  'page/page.html',
  'page/page.css',
  'page/dom.js',
  'page/list.js',
  'page/timeline.js',
  'page/hierarchy.js',
  'page/lifelines.js',
  'page/steps.js',
  'page/inspector.js',
  'page/entries.js',
  'page/view.js',
  'page/main.js',
)
library_sources += custom_target(
  input: page,
  output: 'page_files.c',
  command: [embed, '@OUTPUT@', 'page_files', '@INPUT@'],
)
