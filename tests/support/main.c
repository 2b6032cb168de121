// Runs the tests that registered themselves. CK_RUN_CASE=NAME runs one; CK_FORK=no helps a
// debugger.
#include "support/suite.h"

#include <stdbool.h>
#include <stdlib.h>

static Suite *suite(void) {
    static Suite *all;
    if (!all) {
        all = suite_create("onwake");
    }
    return all;
}

void suite_register(const TTest *test, int runs) {
    TCase *one = tcase_create(test->name);
    tcase_set_timeout(one, 120);
    tcase_add_loop_test(one, test, 0, runs);
    suite_add_tcase(suite(), one);
}

int main(void) {
    SRunner *runner = srunner_create(suite());
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
