#include "report/escape.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "support/suite.h"

#include <cJSON.h>

static void assert_escapes(void (*escape)(Text *, Span), const char *text, const char *wanted) {
    Text out = {0};
    escape(&out, span_of(text));
    ck_assert_str_eq(text_string(&out), wanted);
    text_free(&out);
}

TEST(each_format_escapes_what_it_would_act_on) {
    assert_escapes(escape_json, "a\"\\\n\x01开<", "\"a\\\"\\\\\\n\\u0001开<\"");
    assert_escapes(escape_json_in_html, "</script><!--", "\"\\u003c/script>\\u003c!--\"");
    assert_escapes(escape_xml, "<a b='\"'>&\n\x01", "&lt;a b=&#39;&quot;&#39;&gt;&amp;&#10;\\x01");
    assert_escapes(escape_dot, "\\N\"&lt;\n\x1b", "\"\\\\N\\\"&amp;lt;\\n\\\\x1b\"");
    assert_escapes(escape_terminal, "\x1b[2J\r\n\xC2\x9B\xE2\x80\xA8",
                   "\\x1b[2J\\r\\n\\x9b\\u2028");
    assert_escapes(escape_terminal_lines, "a\tb\n\r", "a\tb\n\\r");
}

TEST(bytes_that_are_not_utf8_become_the_replacement_character) {
    assert_escapes(escape_terminal, "caf\xE9!", "caf\xEF\xBF\xBD!");
    assert_escapes(escape_xml, "\xC0\xBC", "\xEF\xBF\xBD\xEF\xBF\xBD");
    assert_escapes(escape_terminal, "\xE5\xBC", "\xEF\xBF\xBD\xEF\xBF\xBD");
}

TEST(wide_and_combining_characters_have_their_widths) {
    ck_assert_uint_eq(terminal_width(span_of("a开始😀")), 7);
    ck_assert_uint_eq(terminal_width(span_of("e\xCC\x81é")), 2);
}

TEST_SEEDED(any_bytes_make_a_json_string_and_a_harmless_line, 50) {
    uint64_t seed = (uint64_t)_i;
    char bytes[200];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (char)(1 + random_next(&seed) % (_i % 2 ? 127 : 255));
    }
    Text out = {0};
    escape_json(&out, (Span){bytes, sizeof bytes});
    cJSON *string = cJSON_ParseWithOpts(text_string(&out), NULL, true);
    ck_assert(cJSON_IsString(string));
    ck_assert(_i % 2 == 0 || span_is((Span){bytes, sizeof bytes}, string->valuestring));
    cJSON_Delete(string);
    out.length = 0;
    escape_terminal(&out, (Span){bytes, sizeof bytes});
    for (size_t at = 0; at < out.length;) {
        uint32_t character = utf8_next(text_span(&out), &at);
        ck_assert(character != UTF8_INVALID && character >= ' ' && character != 0x7F);
    }
    text_free(&out);
}
