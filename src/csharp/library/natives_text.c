// Strings. They are held as UTF-8, and C# counts in UTF-16 units.
#include "csharp/library/natives.h"

uint32_t utf8_decode(Span text, size_t *size) {
    const unsigned char *bytes = (const unsigned char *)text.bytes;
    size_t length = (size_t)1 + (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0xFFU >> length);
    for (size_t i = 1; i < length; i++) {
        if (i >= text.length || (bytes[i] & 0xC0) != 0x80) {
            length = 1;
            break;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    *size = length;
    return length == 1 ? bytes[0] : character;
}

void utf8_encode(uint32_t character, Text *text) {
    int following = (character >= 0x80) + (character >= 0x800);
    uint32_t lead = following ? 0xF80U >> following & 0xF0U : 0;
    text_add_char(text, (char)(lead | character >> (6 * following)));
    while (following-- > 0) {
        text_add_char(text, (char)(0x80U | (character >> (6 * following) & 0x3FU)));
    }
}

// The answer for the last string is kept, so that a loop over its characters stays linear.
static bool is_ascii(World *world, StringId string) {
    Span text = world_string(world, string);
    RuntimeString key = {string, (uint32_t)text.length, world_string_hash(world, string)};
    RuntimeString *last = &machine_of(world)->ascii;
    if (last->offset == key.offset && last->length == key.length && last->hash == key.hash) {
        return true;
    }
    for (size_t i = 0; i < text.length; i++) {
        if ((unsigned char)text.bytes[i] >= 0x80) {
            return false;
        }
    }
    *last = text.length > 16 ? key : *last;
    return true;
}

typedef struct Position {
    size_t bytes;
    int64_t units;
} Position;

// Goes through the string for as long as that passes neither limit.
static Position seek(World *world, StringId string, Position limit) {
    Span text = world_string(world, string);
    limit.bytes = limit.bytes < text.length ? limit.bytes : text.length;
    if (is_ascii(world, string)) {
        size_t least = (uint64_t)limit.units < limit.bytes ? (size_t)limit.units : limit.bytes;
        return (Position){least, (int64_t)least};
    }
    Position at = {0};
    while (at.bytes < limit.bytes) {
        size_t size;
        Span rest = {text.bytes + at.bytes, text.length - at.bytes};
        int64_t units = at.units + 1 + (utf8_decode(rest, &size) > 0xFFFF);
        if (units > limit.units) {
            break;
        }
        at = (Position){at.bytes + size, units};
    }
    machine_charge(world, at.bytes);
    return at;
}

static size_t offset_of(World *world, StringId string, int64_t index) {
    return seek(world, string, (Position){SIZE_MAX, index}).bytes;
}

static bool get_length(World *world, Call *call) {
    Position end = seek(world, call->self.id, (Position){SIZE_MAX, INT64_MAX});
    return give(call, value_integer(end.units));
}

static bool character_at(World *world, Call *call) {
    int64_t index = call->arguments[0].integer;
    Span text = world_string(world, call->self.id);
    Position at = seek(world, call->self.id, (Position){SIZE_MAX, index});
    if (index < 0 || at.bytes >= text.length) {
        return machine_throw_core(world, CORE_OUT_OF_RANGE,
                                  "Index was outside the bounds of the array.");
    }
    size_t size;
    uint32_t character = utf8_decode((Span){text.bytes + at.bytes, text.length - at.bytes}, &size);
    if (character > 0xFFFF) {
        character = at.units == index ? 0xD7C0 + (character >> 10) : 0xDC00 + (character & 0x3FF);
    }
    return give(call, value_integer(character));
}

static bool slice(World *world, Call *call) {
    int64_t first = (int32_t)call->arguments[0].integer;
    size_t start = offset_of(world, call->self.id, first);
    size_t end = offset_of(world, call->self.id, first + (int32_t)call->arguments[1].integer);
    const char *bytes = world_string(world, call->self.id).bytes;
    return give(call, machine_string(world, (Span){bytes + start, end > start ? end - start : 0}));
}

static bool find(World *world, Call *call) {
    Span text = world_string(world, call->self.id);
    Span part = text_argument(world, call, 0);
    bool last = call->arguments[2].integer;
    size_t found = SIZE_MAX;
    size_t at = offset_of(world, call->self.id, call->arguments[1].integer);
    for (; at + part.length <= text.length && (last || found == SIZE_MAX); at++) {
        found = span_equal((Span){text.bytes + at, part.length}, part) ? at : found;
    }
    return give(
        call, value_integer(found == SIZE_MAX
                                ? -1
                                : seek(world, call->self.id, (Position){found, INT64_MAX}).units));
}

static bool cased(World *world, Call *call) {
    Text *text = machine_text(world);
    text_add_span(text, world_string(world, call->self.id));
    for (size_t i = 0; i < text->length; i++) {
        char c = ascii_lower(text->bytes[i]);
        bool raised = call->arguments[0].integer && c >= 'a' && c <= 'z';
        text->bytes[i] = (char)(raised ? c - 'a' + 'A' : c);
    }
    return give(call, machine_string(world, text_span(text)));
}

static bool joined(World *world, Call *call) {
    RecordId parts = call->arguments[1].id;
    Text *text = machine_text(world);
    for (uint32_t i = 0; i < world_record(world, parts)->count; i++) {
        Value part = world_cells(world, parts)[i];
        if (part.kind == VALUE_UNKNOWN || text->length > STRING_LIMIT) {
            return give(call, unknown_from(part));
        }
        text_add_span(text, i > 0 ? text_argument(world, call, 0) : span_of(""));
        text_add_span(text, world_string(world, part.kind == VALUE_STRING ? part.id : 0));
    }
    return give(call, machine_string(world, text_span(text)));
}

static bool compare_ordinal(World *world, Call *call) {
    int order = strcmp(text_argument(world, call, 0).bytes, text_argument(world, call, 1).bytes);
    return give(call, value_integer((order > 0) - (order < 0)));
}

const Native text_natives[] = {
    {"String.get_Length", get_length, "s"},
    {"String.At", character_at, "si"},
    {"String.Slice", slice, "sii"},
    {"String.Find", find, "ssib"},
    {"String.Cased", cased, "sb"},
    {"String.Joined", joined, "-Sh"},
    {"String.CompareOrdinal", compare_ordinal, "-SS"},
    {0},
};
