#include "unity/catalog.h"

#include "base/hash.h"
#include "base/platform.h"
#include "unity/assemblies.h"
#include "unity/tree.h"

enum {
    WRAPPER_IMPORTS = 100 // no game declares so many native functions by hand
};

// What a folder hands down to those under it.
typedef struct Scope {
    bool editor_folder, editor_assembly;
    uint32_t plugin;
} Scope;

typedef struct Walk {
    Catalog *catalog;
    Text root;     // the project's real path, and a '/'
    Map followed;  // hashes of the real paths of linked folders
    Text relative; // of the folder or file in hand
    uint32_t plugins;
} Walk;

static const struct {
    const char *extension;
    AssetKind kind;
} kinds[] = {
    {".unity", ASSET_SCENE}, {".prefab", ASSET_PREFAB}, {".asset", ASSET_DATA},
    {".cs", ASSET_SCRIPT},   {".dll", ASSET_OPAQUE},    {".fbx", ASSET_OPAQUE},
    {".obj", ASSET_OPAQUE},  {".blend", ASSET_OPAQUE},  {".dae", ASSET_OPAQUE},
    {".gltf", ASSET_OPAQUE}, {".glb", ASSET_OPAQUE},    {".psb", ASSET_OPAQUE},
};

static void add_path(const Catalog *catalog, Span name, Text *path) {
    const Project *project = catalog->project;
    file_path_join(path, symbols_span(&project->symbols, project->folder), name);
}

Asset *catalog_add(Catalog *catalog, AssetKind kind, Span name) {
    Text path = {0};
    add_path(catalog, name, &path);
    Asset *asset = arena_alloc(catalog->arenas, sizeof *asset);
    asset->catalog = catalog;
    asset->kind = kind;
    asset->path = arena_string(catalog->arenas, text_span(&path));
    asset->name = asset->path + path.length - name.length;
    vec_push(&catalog->assets, asset);
    text_free(&path);
    return asset;
}

static void add_file(Walk *walk, Scope scope) {
    Span name = text_span(&walk->relative);
    Span stem = file_path_stem(name);
    const char *dot = stem.bytes + stem.length;
    Span extension = {dot, (size_t)(name.bytes + name.length - dot)};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (span_equal_ignoring_case(extension, span_of(kinds[i].extension))) {
            Asset *asset = catalog_add(walk->catalog, kinds[i].kind, name);
            bool script = asset->kind == ASSET_SCRIPT;
            asset->editor_only = scope.editor_folder || (script && scope.editor_assembly);
            asset->plugin = script && !asset->editor_only ? scope.plugin : 0;
        }
    }
}

// A link that leads into the project's own folders, around them, or to where another led would list
// the same files again.
static bool leads_somewhere_new(Walk *walk, const char *path) {
    Text real = {0};
    bool fresh = platform_real_path(path, &real) == 0;
    text_add(&real, span_ends_with(text_span(&real), "/") ? "" : "/");
    if (span_starts_with(text_span(&real), text_string(&walk->root))) {
        Span inside = span_of(text_string(&real) + walk->root.length);
        fresh =
            fresh && !span_starts_with(inside, "Assets/") && !span_starts_with(inside, "Packages/");
    }
    uint64_t key = hash_bytes(real.bytes, real.length).low;
    fresh = fresh && !span_starts_with(text_span(&walk->root), text_string(&real)) &&
            !map_get(&walk->followed, key);
    map_set(&walk->followed, key, 1);
    text_free(&real);
    return fresh;
}

static bool is_hidden(Span name) {
    return span_starts_with(name, ".") || span_ends_with(name, "~");
}

// An assembly definition rules its folder and those under it, down to the next one.
static void enter_assembly(Walk *walk, const char *folder, const FolderEntries *entries,
                           Scope *scope) {
    for (uint32_t i = 0; i < entries->count; i++) {
        Span name = span_of(entries->items[i].name);
        if (span_ends_with(name, ".asmdef") && !is_hidden(name)) {
            Text path = {0};
            file_path_join(&path, span_of(folder), name);
            scope->editor_assembly = !assembly_is_in_player(text_string(&path));
            scope->plugin = ++walk->plugins;
            text_free(&path);
            return;
        }
    }
}

static void walk_folder(Walk *walk, bool link, Scope scope) {
    Text path = {0};
    add_path(walk->catalog, text_span(&walk->relative), &path);
    FolderEntries entries = {0};
    if (!link || leads_somewhere_new(walk, text_string(&path))) {
        int error = platform_list_folder(text_string(&path), &entries);
        if (error && platform_file_kind(text_string(&path)) != FILE_MISSING) {
            file_diagnose(&walk->catalog->project->diagnostics, 0, text_string(&path), error);
        }
    }
    enter_assembly(walk, text_string(&path), &entries, &scope);
    bool holds_plugins = span_ends_with(text_span(&walk->relative), "/Plugins") && !scope.plugin;
    size_t length = walk->relative.length;
    for (uint32_t i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        Span name = span_of(entry->name);
        if (is_hidden(name)) {
            continue;
        }
        text_add_char(&walk->relative, '/');
        text_add_span(&walk->relative, name);
        if (entry->kind == FILE_FOLDER) {
            Scope inner = scope;
            inner.editor_folder |= span_equal_ignoring_case(name, span_of("Editor"));
            inner.plugin = holds_plugins ? ++walk->plugins : scope.plugin;
            walk_folder(walk, entry->link, inner);
        } else if (entry->kind == FILE_REGULAR) {
            add_file(walk, scope);
        }
        walk->relative.length = length;
    }
    platform_free_entries(&entries);
    text_free(&path);
}

static void list_files(Catalog *catalog) {
    Walk walk = {.catalog = catalog};
    platform_real_path(project_text(catalog->project, catalog->project->folder), &walk.root);
    text_add_char(&walk.root, '/');
    static const char *const tops[] = {"Assets", "Packages"};
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        walk.relative.length = 0;
        text_add(&walk.relative, tops[i]);
        walk_folder(&walk, false, (Scope){0});
    }
    text_free(&walk.root);
    text_free(&walk.relative);
    map_free(&walk.followed);
}

Span scan_word_after(Span text, const char *key) {
    const char *end = text.bytes + text.length;
    const char *at = memchr(text.bytes, key[0], text.length);
    while (at && !span_starts_with((Span){at, (size_t)(end - at)}, key)) {
        at = memchr(at + 1, key[0], (size_t)(end - at - 1));
    }
    static const char blanks[] = " \t\r\n\"'";
    at = at ? at + strlen(key) : end;
    while (at < end && strchr(blanks, *at)) {
        at++;
    }
    Span word = {at, 0};
    while (at < end && !strchr(blanks, *at) && *at != ',' && *at != '}') {
        at++;
        word.length++;
    }
    return word;
}

static uint64_t guid_key(Span guid) {
    char lower[32];
    if (guid.length != sizeof lower) {
        return 0;
    }
    for (size_t i = 0; i < sizeof lower; i++) {
        lower[i] = ascii_lower(guid.bytes[i]);
    }
    return hash_bytes(lower, sizeof lower).low;
}

// Scanned and not parsed, as Unity does: .meta files with merge conflicts in them still work there.
static void read_meta(void *context, uint32_t index, uint32_t worker) {
    (void)worker;
    Asset *asset = ((Catalog *)context)->assets.items[index];
    Text path = {0};
    Text meta = {0};
    text_add(&path, asset->path);
    text_add(&path, ".meta");
    if (file_read(text_string(&path), &meta) == 0) {
        asset->guid_key = guid_key(scan_word_after(text_span(&meta), "guid:"));
        int64_t order = 0;
        if (asset->kind == ASSET_SCRIPT &&
            span_to_integer(scan_word_after(text_span(&meta), "executionOrder:"), &order)) {
            asset->order = (int32_t)order;
        }
    }
    text_free(&meta);
    text_free(&path);
}

static void count_imports(void *context, uint32_t index, uint32_t worker) {
    (void)worker;
    Asset *asset = ((Catalog *)context)->assets.items[index];
    Text code = {0};
    if (asset->plugin && file_read(asset->path, &code) == 0) {
        for (const char *at = strstr(text_string(&code), "DllImport"); at;
             at = strstr(at + 1, "DllImport")) {
            asset->imports++;
        }
    }
    text_free(&code);
}

void catalog_mark_native(Catalog *catalog) {
    platform_parallel(catalog->assets.count, catalog->workers, count_imports, catalog);
    Map imports = {0};
    for (uint32_t i = 0; i < catalog->assets.count; i++) {
        const Asset *asset = catalog->assets.items[i];
        map_set(&imports, asset->plugin, map_get(&imports, asset->plugin) + asset->imports);
    }
    for (uint32_t i = 0; i < catalog->assets.count; i++) {
        Asset *asset = catalog->assets.items[i];
        asset->native = map_get(&imports, asset->plugin) >= WRAPPER_IMPORTS;
    }
    map_free(&imports);
}

Asset *catalog_find_guid(const Catalog *catalog, Span guid) {
    uint32_t number = map_get(&catalog->guids, guid_key(guid));
    return number ? catalog->assets.items[number - 1] : NULL;
}

static void destroy(void *data) {
    Catalog *catalog = data;
    for (uint32_t i = 0; i < catalog->assets.count; i++) {
        Asset *asset = catalog->assets.items[i];
        vec_free(&asset->documents);
        diagnostics_free(&asset->problems);
        tree_forget(asset);
    }
    for (uint32_t i = 0; i < catalog->workers; i++) {
        arena_free(&catalog->arenas[i]);
    }
    vec_free(&catalog->assets);
    map_free(&catalog->guids);
}

Catalog *catalog_create(Project *project) {
    Catalog *catalog = arena_alloc(&project->arena, sizeof *catalog);
    catalog->project = project;
    catalog->workers = platform_core_count();
    catalog->arenas = arena_alloc(&project->arena, catalog->workers * sizeof(Arena));
    vec_push(&project->extensions, (Extension){.data = catalog, .destroy = destroy});

    list_files(catalog);
    platform_parallel(catalog->assets.count, catalog->workers, read_meta, catalog);
    for (uint32_t i = 0; i < catalog->assets.count; i++) {
        uint64_t key = catalog->assets.items[i]->guid_key;
        if (key && !map_get(&catalog->guids, key)) {
            map_set(&catalog->guids, key, i + 1);
        }
    }
    return catalog;
}
