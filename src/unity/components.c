#include "unity/components.h"

// The UI's scripts come from packages, and so are in no project's files. Before Unity 2019.2 they
// were in a DLL, where a class's fileID is the first four bytes, little-endian, of the MD4 of
// "s\0\0\0", its namespace and its name.
static const struct {
    const char *name;
    const char *guid;
    int64_t id_in_dll;
} ui_scripts[] = {
    {"AspectRatioFitter", "86710e43de46f6f4bac7c8e50813a599", -1254083943},
    {"Button", "4e29b1a8efbd4b44bb3f3716e73f07ff", 1392445389},
    {"CanvasScaler", "0cd44c1031e13a943bb63640046fad76", 1980459831},
    {"ContentSizeFitter", "3245ec927659c4140ac4f8d17403cc18", 1741964061},
    {"Dropdown", "0d0b652f32a2cc243917e4028fa0f046", 853051423},
    {"EventSystem", "76c392e42b5098c458856cdf6ecaaaa1", -619905303},
    {"EventTrigger", "d0b148fe25e99eb48b9724523833bab1", -1862395651},
    {"GraphicRaycaster", "dc42784cf147c0c48a680349fa168899", 1301386320},
    {"GridLayoutGroup", "8a8695521f0d02e499659fee002a26c2", -2095666955},
    {"HorizontalLayoutGroup", "30649d3a9faa99c48a7b1166b86bf2a0", -405508275},
    {"Image", "fe87c0e1cc204ed48ad3b37840f39efc", -765806418},
    {"InputField", "d199490a83bb2b844b9695cbf13b01ef", 575553740},
    {"InputSystemUIInputModule", "01614664b831546d2ae94a42149d80ac", 0},
    {"LayoutElement", "306cc8c2b49d7114eaa3623786fc2126", 1679637790},
    {"Mask", "31a19414c41e5ae4aae2af33fee712f6", -1200242548},
    {"Outline", "e19747de3f5aca642ab2be37e372fb86", -900027084},
    {"Physics2DRaycaster", "56666c5a40171f54783dd416a44f42bf", -1690312454},
    {"PhysicsRaycaster", "c49b4cc203aa6414fae5c798d1d0e7d6", -768656878},
    {"PlayerInput", "62899f850307741f2a39c98a8b639597", 0},
    {"RawImage", "1344c3c82d62a2a41a3576d8abb8e3ea", -98529514},
    {"RectMask2D", "3312d7739989d2b4e91e6319e9a96d76", -146154839},
    {"ScrollRect", "1aa08ab6e0800fa44ae55d278d1423e3", 1367256648},
    {"Scrollbar", "2a4db7a114972834c8e4117be1d82ba3", -2061169968},
    {"Selectable", "7a98125502f715b4b83cfb77b434e436", -234403039},
    {"Shadow", "cfabb0440166ab443bba8876756fdfa9", 1573420865},
    {"Slider", "67db9e8f0e2ae9c40bc1e2b64352a6b4", -113659843},
    {"StandaloneInputModule", "4f231c4fb786f3946a6b90b886c48677", 1077351063},
    {"TMP_Dropdown", "7b743370ac3e4ec2a1668f5455a8ef8a", 1148083418},
    {"TMP_InputField", "2da0c512f12947e489f739169773d7ca", -1620774994},
    {"TMP_SubMesh", "07994bfe8b0e4adb97d706de5dea48d5", 1330537494},
    {"TMP_SubMeshUI", "058cba836c1846c3aa1c5fd2e28aea77", 1908110080},
    {"Text", "5f7201a12d95ffc409449d95f23cf332", 708705254},
    {"TextMeshPro", "9541d86e2fd84c1d9990edf0852d74ab", -806885394},
    {"TextMeshProUGUI", "f4688fdb7df04437aeb418b961361dc5", 1453722849},
    {"Toggle", "9085046f02f69544eb97fd06b6048fe2", 2109663825},
    {"ToggleGroup", "2fafe2cfe61f6974895a912c3755e8f1", -1184210157},
    {"TouchInputModule", "2d49b7c1bcd2e07499844da127be038d", 1997211142},
    {"VerticalLayoutGroup", "59f8146938fff824cb5fd77236b75775", 1297475563},
};

static const EngineField engine_fields[] = {
    {SPAN("m_OnClick"), "onClick", false},
    {SPAN("m_Interactable"), "interactable", true},
    {SPAN("m_BlocksRaycasts"), "blocksRaycasts", true},
    {SPAN("m_IsTrigger"), "isTrigger", true},
    {SPAN("m_OnValueChanged"), "onValueChanged", false},
    {SPAN("onValueChanged"), "onValueChanged", false}, // a Toggle's
    {SPAN("m_Delegates"), "triggers", false},          // an EventTrigger's
};

static const struct {
    Span key;
    bool needed;
} header[] = {
    {SPAN("m_GameObject"), true},
    {SPAN("m_Enabled"), true},
    {SPAN("m_Script"), true},
    {SPAN("m_Name"), true},
    {SPAN("m_EditorClassIdentifier"), true},
    {SPAN("m_ObjectHideFlags"), false},
    {SPAN("m_EditorHideFlags"), false},
    {SPAN("m_CorrespondingSourceObject"), false},
    {SPAN("m_PrefabParentObject"), false},
    {SPAN("m_PrefabInstance"), false},
    {SPAN("m_PrefabInternal"), false},
    {SPAN("m_PrefabAsset"), false},
};

const EngineField *component_engine_field(Span key) {
    for (size_t i = 0; i < COUNT_OF(engine_fields); i++) {
        if (span_equal(key, engine_fields[i].key)) {
            return &engine_fields[i];
        }
    }
    return NULL;
}

static size_t header_row(Span key) {
    size_t row = 0;
    while (row < COUNT_OF(header) && !span_equal(key, header[row].key)) {
        row++;
    }
    return row;
}

bool component_is_header(Span key) {
    return header_row(key) < COUNT_OF(header);
}

bool component_needs_key(Span key, bool has_source) {
    size_t row = header_row(key);
    return row < COUNT_OF(header) ? header[row].needed : has_source || component_engine_field(key);
}

Asset *component_script(const Part *component) {
    const Node *script = node_get(&component->fields, "m_Script");
    Asset *asset = component->script && node_id(script) ? script->reference->asset : NULL;
    return asset && asset->kind == ASSET_SCRIPT ? asset : NULL;
}

// The type of that name, unless that is one of `flags`: then the name is changed to tell them
// apart.
static TypeId use_type(Project *project, Span name, uint32_t flags, const char *prefix,
                       const char *suffix) {
    TypeId type = project_use_type(project, project_intern(project, name), 0);
    uint32_t found = project_type(project, type)->flags;
    if (found & flags && (flags & TYPE_FLAG_LIBRARY || !(found & TYPE_FLAG_LIBRARY))) {
        Text other = {0};
        text_format(&other, "%s%.*s%s", prefix, SPAN_ARGS(name), suffix);
        type = project_use_type(project, project_intern(project, text_span(&other)), 0);
        text_free(&other);
    }
    return type;
}

// A game may well have a Grid or a Text of its own.
static TypeId engine_type(Project *project, const char *name) {
    return strcmp(name, "Button") == 0
               ? TYPE_BUTTON
               : use_type(project, span_of(name), TYPE_FLAG_CSHARP, "UnityEngine.", "");
}

static TypeId script_type(Catalog *catalog, Asset *script) {
    Project *project = catalog->project;
    if (!script->type) {
        script->type =
            use_type(project, asset_stem(script), TYPE_FLAG_CSHARP | TYPE_FLAG_LIBRARY, "", ".cs");
        Type *type = project_type(project, script->type);
        type->order = type->order ? type->order : script->order;
    }
    if (catalog->with_code && project_type(project, script->type)->kind == TYPE_KIND_DATA) {
        project_count_gap(project,
                          script->native ? "script of a native plug-in"
                                         : "script without a class in the player",
                          span_of(script->name));
    }
    return script->type;
}

static TypeId placeholder_type(Project *project, Span name) {
    TypeId type = use_type(project, name, TYPE_FLAG_CSHARP, "Unknown", "");
    Type *found = project_type(project, type);
    if (found->kind == TYPE_KIND_DATA && !(found->flags & TYPE_FLAG_LIBRARY)) {
        found->flags |= TYPE_FLAG_PLACEHOLDER;
    }
    return type;
}

// Unity 6 notes the class, as Assembly::Namespace.Class. Else there is a DLL's name or a GUID.
static void name_unknown_script(const Part *component, const Reference *script, Text *name) {
    Span noted = node_text(node_get(&component->fields, "m_EditorClassIdentifier"));
    size_t start = noted.length;
    while (start > 0 && noted.bytes[start - 1] != ':' && noted.bytes[start - 1] != '.') {
        start--;
    }
    if (start < noted.length) {
        text_add(name, noted.bytes + start);
    } else if (!script || !script->guid) {
        text_add(name, "MissingScript");
    } else if (script->asset) {
        text_add_span(name, file_path_name(span_of(script->asset->name)));
    } else {
        text_format(name, "Script_%.8s", script->guid);
    }
}

TypeId component_type(Catalog *catalog, const Part *component) {
    Project *project = catalog->project;
    if (!component->script) {
        return engine_type(project, component->fields.key);
    }
    const Node *node = node_get(&component->fields, "m_Script");
    const Reference *script = node_id(node) ? node->reference : NULL;
    Asset *source = component_script(component);
    if (source) {
        return script_type(catalog, source);
    }
    for (size_t i = 0; script && script->guid && i < COUNT_OF(ui_scripts); i++) {
        if (script->id == ui_scripts[i].id_in_dll ||
            strcmp(script->guid, ui_scripts[i].guid) == 0) {
            return engine_type(project, ui_scripts[i].name);
        }
    }
    Text name = {0};
    name_unknown_script(component, script, &name);
    TypeId type = placeholder_type(project, text_span(&name));
    project_count_gap(catalog->project, "script", text_span(&name));
    text_free(&name);
    return type;
}

TypeId component_unknown_asset(Catalog *catalog) {
    return placeholder_type(catalog->project, span_of("UnknownAsset"));
}
