// The `check` key of a project file.
#pragma once

#include "project/project.h"
#include "json/document.h"

// Call it once the scenes are declared.
void json_read_check_settings(Project *project, JsonDocument *document, const cJSON *check);
