#include "report/junit.h"

#include "report/escape.h"

static void add_attribute(Text *xml, const char *name, Span value) {
    text_format(xml, " %s=\"", name);
    escape_xml(xml, value);
    text_add_char(xml, '"');
}

static uint32_t count_all(const JunitCounts *counts) {
    return counts->of[JUNIT_PASSED] + counts->of[JUNIT_FAILED] + counts->of[JUNIT_ERROR] +
           counts->of[JUNIT_SKIPPED];
}

static void add_counts(Text *xml, const JunitCounts *counts) {
    text_format(xml, " tests=\"%u\" failures=\"%u\" errors=\"%u\"", count_all(counts),
                counts->of[JUNIT_FAILED], counts->of[JUNIT_ERROR]);
}

static void close_suite(Junit *junit) {
    if (count_all(&junit->in_suite) == 0) {
        return;
    }
    Text *xml = &junit->suites;
    text_add(xml, "  <testsuite");
    add_attribute(xml, "name", text_span(&junit->suite_name));
    add_counts(xml, &junit->in_suite);
    text_format(xml, " skipped=\"%u\">\n", junit->in_suite.of[JUNIT_SKIPPED]);
    text_add_span(xml, text_span(&junit->cases));
    text_add(xml, "  </testsuite>\n");
    junit->cases.length = 0;
    junit->in_suite = (JunitCounts){0};
}

static void add_body(Text *xml, const JunitCase *test) {
    static const char *const elements[] = {
        [JUNIT_FAILED] = "failure", [JUNIT_ERROR] = "error", [JUNIT_SKIPPED] = "skipped"};
    if (test->outcome != JUNIT_PASSED) {
        text_format(xml, "      <%s", elements[test->outcome]);
        add_attribute(xml, "message", test->message);
        text_add_char(xml, '>');
        escape_xml(xml, test->details);
        text_format(xml, "</%s>\n", elements[test->outcome]);
    }
    if (test->output.length > 0) {
        text_add(xml, "      <system-out>");
        escape_xml(xml, test->output);
        text_add(xml, "</system-out>\n");
    }
}

void junit_add(Junit *junit, Span suite, const JunitCase *test) {
    if (!span_equal(suite, text_span(&junit->suite_name))) {
        close_suite(junit);
        junit->suite_name.length = 0;
        text_add_span(&junit->suite_name, suite);
    }
    junit->total.of[test->outcome]++;
    junit->in_suite.of[test->outcome]++;

    Text *xml = &junit->cases;
    text_add(xml, "    <testcase");
    add_attribute(xml, "name", test->name);
    add_attribute(xml, "classname", suite);
    if (test->file) {
        add_attribute(xml, "file", span_of(test->file));
    }
    if (test->line) {
        text_format(xml, " line=\"%u\"", test->line);
    }
    if (test->outcome == JUNIT_PASSED && test->output.length == 0) {
        text_add(xml, "/>\n");
        return;
    }
    text_add(xml, ">\n");
    add_body(xml, test);
    text_add(xml, "    </testcase>\n");
}

void junit_write(Junit *junit, const char *name, Text *xml) {
    close_suite(junit);
    text_add(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
    add_attribute(xml, "name", span_of(name));
    add_counts(xml, &junit->total);
    text_add(xml, ">\n");
    text_add_span(xml, text_span(&junit->suites));
    text_add(xml, "</testsuites>\n");
}

void junit_free(Junit *junit) {
    text_free(&junit->suites);
    text_free(&junit->suite_name);
    text_free(&junit->cases);
}
