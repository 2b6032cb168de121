// The `check` key of a project file.
#pragma once

#include "json/document.h"
#include "project/project.h"

// Call it once the scenes are declared.
void json_read_check_settings(Project *project, JsonDocument *document, const cJSON *check);
