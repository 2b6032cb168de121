#include "report/diagnostic.h"
#include "support/suite.h"

// Renders an error that underlines the first `token` in the source.
static char *render(const char *source, const char *token, bool color) {
    Sources sources = {0};
    Diagnostics diagnostics = {0};
    Text out = {0};
    Site start = sources_add(&sources, "a.json", source, strlen(source));
    Site site = start + (Site)(strstr(source, token) - source);
    diagnostic_hint(diagnose(&diagnostics, SEVERITY_ERROR, site, (uint32_t)strlen(token), "bad"),
                    "one\ntwo");
    render_diagnostics(&(Renderer){.out = &out, .sources = &sources, .color = color}, &diagnostics,
                       0);
    diagnostics_free(&diagnostics);
    sources_free(&sources);
    return text_take(&out);
}

static void assert_shows(const char *source, const char *token, const char *wanted) {
    char *text = render(source, token, false);
    ck_assert_msg(strstr(text, wanted), "got:\n%s", text);
    free(text);
}

TEST(a_diagnostic_shows_its_place_line_and_hint) {
    assert_shows("\n\n\n\n\n\n\n\n\r\nlet x = y\r\nmore", "x =",
                 "error: bad\n"
                 "  --> a.json:10:5\n"
                 "   |\n"
                 "10 | let x = y\n"
                 "   |     ^^^\n"
                 "   = hint: one\n"
                 "           two\n\n");
}

TEST(carets_line_up_after_tabs_wide_characters_and_escapes) {
    assert_shows("\t开\x1b 始", "始", "1 |     开\\x1b 始\n  |            ^^\n");
}

TEST(carets_stop_at_the_end_of_the_line) {
    assert_shows("ab\ncd", "b\ncd", "1 | ab\n  |  ^\n");
    assert_shows("ab\n", "\n", "1 | ab\n  |   ^\n");
}

TEST(a_very_long_line_is_cut_round_the_place) {
    Text source = {0};
    for (int i = 0; i < 20000; i++) {
        text_add(&source, i == 10000 ? "here" : "é");
    }
    char *text = render(text_string(&source), "here", false);
    ck_assert_uint_lt(strlen(text), 400);
    ck_assert(strstr(text, "a.json:1:10001") && strstr(text, "| ...é") && strstr(text, "é...\n"));
    ck_assert_ptr_nonnull(strstr(text, "  |                                  ^^^^\n"));
    free(text);
    text_free(&source);
}

TEST(colour_is_used_only_when_asked_for) {
    char *plain = render("x", "x", false);
    char *coloured = render("x", "x", true);
    ck_assert(!strchr(plain, '\033') && strchr(coloured, '\033'));
    free(plain);
    free(coloured);
}

TEST(an_error_is_shown_however_many_warnings_come_first) {
    Diagnostics diagnostics = {0};
    Text out = {0};
    for (int i = 0; i < 60; i++) {
        diagnose(&diagnostics, SEVERITY_WARNING, 0, 0, "odd");
    }
    diagnose(&diagnostics, SEVERITY_ERROR, 0, 0, "bad");
    render_diagnostics(&(Renderer){.out = &out}, &diagnostics, 0);
    ck_assert(span_ends_with(text_span(&out), "error: bad\n\n... and 10 more warnings\n\n"));
    diagnostics_free(&diagnostics);
    text_free(&out);
}
