#include "check/review.h"

void review_relative_path(const Project *project, const char *path, Text *relative) {
    Span folder = symbols_span(&project->symbols, project->folder);
    folder.length -= span_ends_with(folder, "/");
    if (folder.length > 0 && strncmp(path, folder.bytes, folder.length) == 0 &&
        path[folder.length] == '/') {
        path += folder.length + 1;
    }
    for (; *path; path++) {
        text_add_char(relative, (char)(*path == '\\' ? '/' : *path));
    }
}

static bool is_muted(const Project *project, Site site) {
    const SourceFile *file = sources_file(&project->sources, site);
    if (!file || !project->check) {
        return false;
    }
    Text path = {0};
    review_relative_path(project, file->path, &path);
    text_add_char(&path, '/');
    bool muted = false;
    for (uint32_t i = 0; i < project->check->muted_count && !muted; i++) {
        const char *folder = project_text(project, project->check->muted[i]);
        muted = span_starts_with(text_span(&path), folder) && path.bytes[strlen(folder)] == '/';
    }
    text_free(&path);
    return muted;
}

// Whether the line holds "onwake-ignore RULE, RULE: reason" with that rule among them.
static bool line_ignores(Span line, RuleId rule) {
    static const char marker[] = "onwake-ignore ";
    while (line.length > 0 && !span_starts_with(line, marker)) {
        line = (Span){line.bytes + 1, line.length - 1};
    }
    size_t start = strlen(marker);
    for (size_t at = start; at <= line.length; at++) {
        char c = (char)(at < line.length ? line.bytes[at] : ':');
        if (c == ':' || c == ',' || c == ' ' || c == '\t') {
            bool named = span_is((Span){line.bytes + start, at - start}, rule_name(rule));
            if (named || c == ':') {
                return named;
            }
            start = at + 1;
        }
    }
    return false;
}

static bool is_comment(Span line) {
    while (span_starts_with(line, " ") || span_starts_with(line, "\t")) {
        line = (Span){line.bytes + 1, line.length - 1};
    }
    return span_starts_with(line, "//") || span_starts_with(line, "#");
}

// The comment stands at the end of the line, or by itself on the line before.
static bool is_ignored(Sources *sources, Site site, RuleId rule) {
    Place place = sources_place(sources, site);
    if (place.line == 0) {
        return false;
    }
    if (line_ignores(place.line_text, rule)) {
        return true;
    }
    Span above =
        place.line > 1 ? sources_place(sources, site - place.offset - 1).line_text : span_of("");
    return is_comment(above) && line_ignores(above, rule);
}

static void review(Project *project, Finding *finding) {
    RuleLevel level = project->check ? project->check->levels[finding->rule] : LEVEL_AS_FOUND;
    if (level >= LEVEL_NOTE) {
        finding->severity = SEVERITY_NOTE + (level - LEVEL_NOTE);
    }
    finding->accepted |= level == LEVEL_OFF || is_muted(project, finding->site) ||
                         is_ignored(&project->sources, finding->site, finding->rule);
    for (uint32_t i = 0; i < finding->notes.count; i++) {
        finding->accepted |=
            is_ignored(&project->sources, finding->notes.items[i].site, finding->rule);
    }
}

uint32_t review_findings(Project *project, Findings *findings, uint32_t first) {
    for (uint32_t i = first; i < findings->count; i++) {
        review(project, &findings->items[i]);
    }
    return findings->count;
}
