// A report as one self-contained HTML page: the timelines of some runs, with their findings.
#pragma once

#include "check/watch.h"

typedef struct HtmlReport HtmlReport;

typedef enum HtmlKind {
    HTML_RUN,   // one run
    HTML_TEST,  // a run for each test
    HTML_CHECK, // a run for each finding's replay
} HtmlKind;

// All text is copied, and is without colour. Every function below does nothing with a NULL report.
HtmlReport *html_create(HtmlKind kind, const char *title);
void html_destroy(HtmlReport *report);

// Starts to record the world, and what its watch finds.
void html_begin_run(HtmlReport *report, World *world, Watch *watch);

typedef struct HtmlOutcome {
    const char *name; // of the script or the test
    bool failed;
    const char *detail; // what the terminal was told of a failure; or NULL
    // The finding that the run replays, shown in place of the watch's; or NULL.
    const Finding *finding;
} HtmlOutcome;

// Stops recording. The world, its project and its watch must still be there.
void html_end_run(HtmlReport *report, const HtmlOutcome *outcome);
// Text about the whole report, such as a check's coverage.
void html_add_section(HtmlReport *report, const char *heading, const char *text);
// Appends the page.
void html_write(const HtmlReport *report, Text *out);
