// What the timed programs share. Each prints lines of "NAME NUMBER", and fails if a job did not do
// its work.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline void require(bool done, const char *work) {
    if (!done) {
        fprintf(stderr, "not done: %s\n", work);
        exit(EXIT_FAILURE);
    }
}

// Prints the CPU seconds since `start`. Of several lines with one name, the least counts.
static inline void report(const char *name, clock_t start) {
    printf("%s %f\n", name, (double)(clock() - start) / CLOCKS_PER_SEC);
}

enum {
    ROUNDS = 5
};
