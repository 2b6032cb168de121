// A Check test that adds itself to the suite, so that none can be written and left out:
//
//     TEST(a_root_survives_a_load) { ck_assert(...); }
#pragma once

#include <check.h>

void suite_register(const TTest *test, int runs);

// Runs `runs` times, with `_i` counting from 0: a property test takes it as its seed.
#define TEST_SEEDED(name, runs)                                                                    \
    static void name(int _i);                                                                      \
    __attribute__((constructor)) static void name##_register(void) {                               \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        suite_register(&test, runs);                                                               \
    }                                                                                              \
    static void name(__attribute__((unused)) int _i)

#define TEST(name) TEST_SEEDED(name, 1)
