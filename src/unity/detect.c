// The one part of the Unity reader that every build has.
#include "base/files.h"
#include "base/platform.h"
#include "unity/unity.h"

static bool has_folder(const char *folder, const char *name) {
    Text path = {0};
    file_path_join(&path, span_of(folder), span_of(name));
    bool found = platform_file_kind(text_string(&path)) == FILE_FOLDER;
    text_free(&path);
    return found;
}

bool unity_is_project(const char *folder) {
    return has_folder(folder, "Assets") && has_folder(folder, "ProjectSettings");
}
