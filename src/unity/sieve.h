// Cuts a Unity file down to the YAML that onwake needs. Parsing is most of the cost of reading, and
// most of a scene is geometry, tiles and particles. The sieve keeps or drops whole entries, which
// it tells apart by their indentation, and leaves what is in them to libyaml.
#pragma once

#include "unity/batch.h"
#include "unity/catalog.h"

// What is wrong with a file.
typedef struct Flaw {
    const char *cause;  // follows the file's name; NULL if nothing is wrong
    const char *detail; // or NULL
    const char *remedy;
    bool placed;
    uint32_t offset;
} Flaw;

// Adds the asset's documents, still without bodies, and the batches that hold those.
Flaw sieve_file(const Catalog *catalog, Asset *asset, Span text, Batches *batches);

// The flaw of a file that Unity would not have written so.
Flaw flaw_of_syntax(const char *detail, uint32_t offset);
// Whether a field, such as m_LocalScale, is of those whose overrides the sieve drops.
bool sieve_is_geometry(Span field);
