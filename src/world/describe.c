// Values as text.
#include "world/heap.h"
#include "world/paths.h"
#include "world/values.h"

enum {
    RECORDS_SHOWN = 1000 // a record may hold itself
};

typedef struct Printer {
    const World *world;
    Text *text;
    bool quoted;
    uint32_t records;
} Printer;

static void print(Printer *printer, Value value);

static void print_record(Printer *printer, RecordId id) {
    const Record *record = world_record(printer->world, id);
    bool table = record->type == TYPE_TABLE;
    if (!table && record->type != TYPE_LIST) {
        text_add(printer->text, project_type_name(printer->world->project, record->type));
        return;
    }
    if (printer->records++ > RECORDS_SHOWN) {
        text_add(printer->text, "...");
        return;
    }
    text_add_char(printer->text, table ? '{' : '[');
    for (uint32_t i = 0; i < record->count; i++) {
        if (i > 0) {
            text_add(printer->text, table && i % 2 ? ": " : ", ");
        }
        print(printer, world_cells(printer->world, id)[i]);
    }
    text_add_char(printer->text, table ? '}' : ']');
}

static void print_name(const Printer *printer, Value value) {
    const World *world = printer->world;
    if (world_is_null(world, value)) {
        text_add(printer->text, "null");
        return;
    }
    ObjectId object = value.kind == VALUE_SCENE ? value.id : world_object_of(world, value);
    text_add_span(printer->text, world_string(world, world_object(world, object)->name));
    if (value.kind == VALUE_COMPONENT) {
        text_format(printer->text, " (%s)",
                    project_type_name(world->project, world_type_of(world, value)));
    }
}

static void print(Printer *printer, Value value) {
    const Project *project = printer->world->project;
    Text *text = printer->text;
    switch ((ValueKind)value.kind) {
    case VALUE_BOOL: text_add(text, value.integer ? "true" : "false"); break;
    case VALUE_INTEGER: text_add_integer(text, value.integer); break;
    case VALUE_REAL:
        if (value.type == TYPE_FLOAT) {
            text_add_float(text, (float)value.real);
        } else {
            text_add_real(text, value.real);
        }
        break;
    case VALUE_STRING:
        text_add(text, printer->quoted ? "'" : "");
        text_add_span(text, world_string(printer->world, value.id));
        text_add(text, printer->quoted ? "'" : "");
        break;
    case VALUE_TYPE: text_add(text, project_type_name(project, value.id)); break;
    case VALUE_METHOD:
        text_add(text, project_text(project, project_method(project, value.id)->name));
        break;
    case VALUE_RECORD: print_record(printer, value.id); break;
    case VALUE_NULL:
    case VALUE_OBJECT:
    case VALUE_TRANSFORM:
    case VALUE_SCENE:
    case VALUE_COMPONENT: print_name(printer, value); break;
    default: text_add(text, "unknown"); break;
    }
}

void world_format(const World *world, Value value, Text *text) {
    print(&(Printer){world, text, false, 0}, value);
}

void world_describe_origin(const World *world, ObjectId object, Text *text) {
    const Project *project = world->project;
    const Object *described = world_object(world, object);
    if (described->flags & OBJECT_SPAWNED || !described->origin) {
        text_add(text, "made at run time");
        return;
    }
    if (described->scene == SCENE_ASSETS) {
        text_add(text, "an asset");
        return;
    }
    TemplateId scene = project->objects.items[described->origin].template;
    if (described->load == UINT8_MAX) {
        text_add(text, "from a later");
    } else {
        text_add(text, "from the ");
        text_add_ordinal(text, described->load);
    }
    text_format(text, " load of %s", project_text(project, project_template(project, scene)->name));
}

void world_describe(const World *world, Value value, Text *text) {
    if (!value_is_engine(value)) {
        print(&(Printer){world, text, true, 0}, value);
        return;
    }
    if (value.kind == VALUE_COMPONENT) {
        text_format(text, "%s on ", project_type_name(world->project, world_type_of(world, value)));
    }
    ObjectId object = world_object_of(world, value);
    world_path(world, object, true, text);
    text_add(text, " (");
    world_describe_origin(world, object, text);
    static const char *const fates[] = {"", "", ", doomed", ", destroyed"};
    text_format(text, "%s)", fates[world_liveness(world, value)]);
}
