#include "unity/sieve.h"

#include "unity/components.h"

enum {
    BATCH_SIZE = 16 * 1024, // small enough that one scene keeps all cores busy
};

typedef struct Sieve {
    const Catalog *catalog;
    Asset *asset;
    Span file;
    Batches *batches;
    const char *kept_from, *kept_to; // bytes that are kept but not copied yet
} Sieve;

// Each list ends with an empty span.
static const Span object_keys[] = {
    SPAN("m_Component"),
    SPAN("m_Name"),
    SPAN("m_TagString"),
    SPAN("m_IsActive"),
    SPAN("m_PrefabInternal"),
    SPAN("m_PrefabInstance"),
    {0},
};
static const Span transform_keys[] = {
    SPAN("m_GameObject"), SPAN("m_Children"), SPAN("m_Father"), SPAN("m_RootOrder"), {0},
};
static const Span instance_keys[] = {
    SPAN("m_Modification"),
    SPAN("m_SourcePrefab"),
    SPAN("m_ParentPrefab"),
    {0},
};
static const Span stub_keys[] = {
    SPAN("m_CorrespondingSourceObject"),
    SPAN("m_PrefabParentObject"),
    SPAN("m_PrefabInternal"),
    SPAN("m_PrefabInstance"),
    {0},
};
static const Span list_keys[] = {
    SPAN("m_Roots"),
    SPAN("m_Scenes"),
    SPAN("m_EnterPlayModeOptionsEnabled"),
    SPAN("m_EnterPlayModeOptions"),
    {0},
};
static const Span geometry[] = {
    SPAN("m_LocalPosition"),
    SPAN("m_LocalRotation"),
    SPAN("m_LocalEulerAnglesHint"),
    SPAN("m_LocalScale"),
    SPAN("m_AnchorMin"),
    SPAN("m_AnchorMax"),
    SPAN("m_SizeDelta"),
    SPAN("m_AnchoredPosition"),
    SPAN("m_Pivot"),
    {0},
};
// Entries that mean the same as their absence.
static const Span plain_entries[] = {
    SPAN("m_PrefabInstance: {fileID: 0}"),
    SPAN("m_PrefabInternal: {fileID: 0}"),
    SPAN("m_TagString: Untagged"),
    SPAN("m_IsActive: 1"),
    SPAN("m_Children: []"),
    SPAN("m_Father: {fileID: 0}"),
    {0},
};
static const Span plain_component_entries[] = {
    SPAN("m_Enabled: 1"),
    SPAN("m_Name:"),
    SPAN("m_EditorClassIdentifier:"),
    {0},
};
static const Span plain_instance_entries[] = {
    SPAN("objectReference: {fileID: 0}"),
    SPAN("m_TransformParent: {fileID: 0}"),
    SPAN("m_RemovedComponents: []"),
    SPAN("m_RemovedGameObjects: []"),
    SPAN("m_AddedGameObjects: []"),
    SPAN("m_AddedComponents: []"),
    {0},
};

static bool is_among(Span key, const Span *keys) {
    while (keys->bytes && !span_equal(key, *keys)) {
        keys++;
    }
    return keys->bytes;
}

static Span between(const char *from, const char *to) {
    return (Span){from, (size_t)(to - from)};
}

static Span before(Span text, char stop) {
    const char *at = memchr(text.bytes, stop, text.length);
    return at ? between(text.bytes, at) : text;
}

bool sieve_is_geometry(Span field) {
    return is_among(field, geometry);
}

// Such as m_LocalScale.x
static bool is_coordinate(Span property) {
    Span field = before(property, '.');
    return property.length == field.length + strlen(".x") && sieve_is_geometry(field);
}

static const char *next_line(const char *at, const char *end) {
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    return newline ? newline + 1 : end;
}

// The file ends with a NUL, which stops this and every other look ahead.
static size_t indentation(const char *line) {
    size_t spaces = 0;
    while (line[spaces] == ' ') {
        spaces++;
    }
    return spaces;
}

static bool starts_key(char c) {
    return (unsigned char)c > ' ' && c != '-' && c != '#';
}

// The line after the entry that starts at `at`. A list's dashes stand level with its key.
static const char *entry_end(const char *at, const char *end, size_t indent, bool list_item) {
    for (at = next_line(at, end); at < end; at = next_line(at, end)) {
        if (indentation(at) == indent &&
            (starts_key(at[indent]) || (list_item && at[indent] == '-'))) {
            break;
        }
    }
    return at;
}

static void flush(Sieve *sieve) {
    if (sieve->kept_from != sieve->kept_to) {
        batch_add(&vec_last(sieve->batches), between(sieve->kept_from, sieve->kept_to),
                  (uint32_t)(sieve->kept_from - sieve->file.bytes));
        sieve->kept_from = sieve->kept_to;
    }
}

static void keep(Sieve *sieve, const char *from, const char *to) {
    if (from != sieve->kept_to) {
        flush(sieve);
        sieve->kept_from = from;
    }
    sieve->kept_to = to;
}

static Span trimmed(const char *from, const char *to) {
    from += indentation(from);
    while (to > from && (unsigned char)to[-1] <= ' ') {
        to--;
    }
    return between(from, to);
}

// Two overrides in three only say where the instance stands.
static void keep_modification(Sieve *sieve, const char *at, const char *end) {
    while (at < end) {
        size_t indent = indentation(at);
        bool override = span_starts_with(between(at + indent, end), "- target:");
        const char *next = override ? entry_end(at, end, indent, true) : next_line(at, end);
        if (!override || !is_coordinate(scan_word_after(between(at, next), "propertyPath:"))) {
            const char *last_line = next - 1;
            while (last_line > at && last_line[-1] != '\n') {
                last_line--;
            }
            bool plain = is_among(trimmed(last_line, next), plain_instance_entries);
            keep(sieve, at, plain ? last_line : next);
        }
        at = next;
    }
}

// NULL for a component.
static const Span *keys_of(const Document *document) {
    if (document->stripped) {
        return stub_keys;
    }
    switch (document->class_id) {
    case CLASS_GAME_OBJECT: return object_keys;
    case CLASS_TRANSFORM:
    case CLASS_RECT_TRANSFORM: return transform_keys;
    case CLASS_PREFAB_INSTANCE: return instance_keys;
    case CLASS_SCENE_ROOTS:
    case CLASS_BUILD_SETTINGS:
    case CLASS_EDITOR_SETTINGS: return list_keys;
    default: return NULL;
    }
}

static bool has_source(const Sieve *sieve, Span body) {
    const char *script = scan_word_after(body, "m_Script:").bytes;
    Span reference = before(between(script, body.bytes + body.length), '}');
    const Asset *asset = catalog_find_guid(sieve->catalog, scan_word_after(reference, "guid:"));
    return asset && asset->kind == ASSET_SCRIPT;
}

static size_t count_of(Span text, char c) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++) {
        count += text.bytes[i] == c;
    }
    return count;
}

static bool is_needed(const Span *keys, bool script, Span key, Span entry) {
    if (!keys) {
        return component_needs_key(key, script) && !is_among(entry, plain_component_entries);
    }
    if (!is_among(key, keys) || is_among(entry, plain_entries)) {
        return false;
    }
    // The list only gives the order, which a transform and one component do not need.
    return !span_is(key, "m_Component") || count_of(entry, '{') > 2;
}

static void keep_entries(Sieve *sieve, const Document *document, const char *at, const char *end) {
    const Span *keys = keys_of(document);
    bool script =
        !keys && document->class_id == CLASS_MONO_BEHAVIOUR && has_source(sieve, between(at, end));
    size_t indent = indentation(at);
    while (at < end) {
        const char *next = entry_end(at, end, indent, false);
        Span entry = trimmed(at, next);
        Span key = trimmed(at, at + before(between(at, next), ':').length);
        if (keys == instance_keys && span_is(key, "m_Modification")) {
            keep_modification(sieve, at, next);
        } else if (is_needed(keys, script, key, entry)) {
            keep(sieve, at, next);
        }
        at = next;
    }
}

static const char *skip_blank_lines(const char *at, const char *end) {
    while (at < end && strchr("\r\n#", at[strspn(at, " \t")])) {
        at = next_line(at, end);
    }
    return at;
}

// Tabs and ragged indentation would make the sieve drop entries unseen.
static const char *find_misaligned_line(const char *at, const char *end) {
    size_t indent = indentation(at);
    for (; at < end; at = next_line(at, end)) {
        size_t spaces = indentation(at);
        if ((spaces < indent || spaces == 0) && !strchr("\r\n#'\"", at[spaces]) &&
            skip_blank_lines(at, end) == at) {
            return at;
        }
    }
    return NULL;
}

static Flaw flaw_at(const Sieve *sieve, const char *detail, const char *at) {
    return flaw_of_syntax(detail, (uint32_t)(at - sieve->file.bytes));
}

static Flaw add_document(Sieve *sieve, const char *start, const char *end) {
    const char *title = next_line(start, end);
    Span header = between(start, title);
    Document document = {.offset = (uint32_t)(start - sieve->file.bytes)};
    Span id = scan_word_after(header, "&");
    if (!span_to_integer(scan_word_after(header, "!u!"), &document.class_id) ||
        !span_to_integer(id, &document.id)) {
        return flaw_at(sieve, "expected `--- !u!CLASS &ID`", start);
    }
    document.stripped = span_is(scan_word_after(between(id.bytes, title), " "), "stripped");
    title = skip_blank_lines(title, end);
    const char *body = next_line(title, end);
    const char *entries = skip_blank_lines(body, end);
    if (!memchr(title, ':', (size_t)(body - title))) {
        return flaw_at(sieve, "expected a class's name and a colon", title);
    }
    const char *misaligned = keys_of(&document) ? find_misaligned_line(entries, end) : NULL;
    if (misaligned || (entries < end && indentation(entries) == 0)) {
        return flaw_at(sieve, "this line is not indented with spaces, level with the others",
                       misaligned ? misaligned : entries);
    }

    Batches *batches = sieve->batches;
    if (batches->count == 0 || vec_last(batches).yaml.length > BATCH_SIZE) {
        Batch batch = {.asset = sieve->asset, .first_document = sieve->asset->documents.count};
        vec_push(batches, batch);
    }
    vec_push(&sieve->asset->documents, document);
    vec_last(batches).document_count++;
    text_add(&vec_last(batches).yaml, "---\n");
    keep(sieve, title, body);
    keep_entries(sieve, &document, entries, end);
    flush(sieve);
    return (Flaw){0};
}

static Flaw flaw_of_format(Span text) {
    if (span_starts_with(text, "version https://git-lfs")) {
        return (Flaw){.cause = "is a Git LFS pointer, not the file itself",
                      .remedy = "fetch the files with `git lfs install` and `git lfs pull`; in CI, "
                                "check out with LFS on"};
    }
    if (span_starts_with(text, "\xFF\xFE") || span_starts_with(text, "\xFE\xFF")) {
        return (Flaw){.cause = "is saved as UTF-16", .remedy = "save it as UTF-8"};
    }
    if (memchr(text.bytes, '\0', text.length < 64 ? text.length : 64)) {
        return (Flaw){.cause = "is in Unity's binary format",
                      .remedy = "in Unity, set Edit > Project Settings > Editor > Asset "
                                "Serialization to Force Text, then save the project"};
    }
    return (Flaw){0};
}

static const char *find_conflict_or_document(const char *at, const char *end) {
    while (at < end && !(*at == '-' && span_starts_with(between(at, end), "--- ")) &&
           !(*at == '<' && span_starts_with(between(at, end), "<<<<<<<"))) {
        at = next_line(at, end);
    }
    return at;
}

Flaw sieve_file(const Catalog *catalog, Asset *asset, Span text, Batches *batches) {
    Sieve sieve = {catalog, asset, text, batches, text.bytes, text.bytes};
    const char *end = text.bytes + text.length;
    const char *start = text.bytes + (span_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
    Flaw flaw = flaw_of_format(between(start, end));
    const char *at = flaw.cause ? end : find_conflict_or_document(start, end);
    if (!flaw.cause && at == end && scan_word_after(text, "--- ").length > 0) {
        return flaw_at(&sieve, "its lines do not end with LF or CRLF", start);
    }
    if (!flaw.cause && at == end && !span_starts_with(between(start, end), "%YAML")) {
        return flaw_at(&sieve, start == end ? "it is empty" : "expected `%YAML 1.1`", start);
    }
    while (!flaw.cause && at < end) {
        const char *next = *at == '<' ? at : find_conflict_or_document(next_line(at, end), end);
        if (*next == '<') {
            flaw = flaw_at(&sieve, NULL, next);
            flaw.cause = "has merge-conflict markers";
            flaw.remedy = "finish the merge: keep one side, or use Unity's UnityYAMLMerge";
        } else {
            flaw = add_document(&sieve, at, next);
        }
        at = next;
    }
    return flaw;
}

Flaw flaw_of_syntax(const char *detail, uint32_t offset) {
    return (Flaw){"is not YAML as Unity writes it", detail,
                  "restore it from version control, or mend it and save it in Unity", true, offset};
}
