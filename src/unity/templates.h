// Scenes, prefabs and ScriptableObject assets as templates of the project, read when first needed.
#pragma once

#include "unity/catalog.h"

// The asset's template, which is declared if it has none yet.
TemplateId templates_declare(Catalog *catalog, Asset *asset);
// A scene takes the next build index each time that the build lists it.
void templates_declare_in_build(Catalog *catalog, Asset *scene);
