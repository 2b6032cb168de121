// Reading and parsing files, on all cores.
#pragma once

#include "unity/catalog.h"

// Gives the asset its documents, or a culprit, and does the same for the prefabs and assets that it
// mentions, directly or not. Each file is read once.
void documents_load(Catalog *catalog, Asset *asset);

// Adds an error that makes the asset unusable. `site` may be 0.
Diagnostic *asset_fail(Asset *asset, Site site, const char *format, ...) PRINTF_LIKE(3, 4);
// Says why an asset with a culprit cannot be used.
void asset_report(const Asset *asset, Severity severity, Diagnostics *to);

static inline Site document_site(const Asset *asset, const Document *document) {
    return asset->site + document->offset;
}
