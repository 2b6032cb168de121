// libFuzzer's way in. FUZZ_TARGET names the target.
#include "fuzz/targets.h"

#include <stdint.h>
#include <stdlib.h>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const char *name = getenv("FUZZ_TARGET");
    FuzzTarget target = name ? fuzz_target(name) : NULL;
    if (!target) {
        abort();
    }
    target((Span){(const char *)bytes, length});
    return 0;
}
