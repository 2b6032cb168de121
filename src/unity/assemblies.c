#include "unity/assemblies.h"

#include "base/files.h"

#include <cJSON.h>

static const cJSON *list(const cJSON *definition, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(definition, key);
}

static bool has_item_starting(const cJSON *items, const char *prefix) {
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, items) {
        if (cJSON_IsString(item) && span_starts_with(span_of(item->valuestring), prefix) &&
            !strstr(item->valuestring, "||")) {
            return true;
        }
    }
    return false;
}

bool assembly_is_in_player(const char *path) {
    Text text = {0};
    cJSON *definition = file_read(path, &text) == 0 ? cJSON_Parse(text_string(&text)) : NULL;
    const cJSON *platforms = list(definition, "includePlatforms");
    const cJSON *constraints = list(definition, "defineConstraints");
    bool desktop = cJSON_GetArraySize(platforms) == 0 ||
                   has_item_starting(platforms, "WindowsStandalone") ||
                   has_item_starting(platforms, "LinuxStandalone") ||
                   has_item_starting(platforms, "macOSStandalone");
    bool tests = has_item_starting(list(definition, "optionalUnityReferences"), "TestAssemblies") ||
                 has_item_starting(constraints, "UNITY_INCLUDE_TESTS");
    bool in_player = desktop && !tests && !has_item_starting(constraints, "UNITY_EDITOR");
    cJSON_Delete(definition);
    text_free(&text);
    return in_player;
}
