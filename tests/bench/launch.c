// launch SECONDS COMMAND...: runs the command for at most so long, then adds a line to standard
// error with its CPU seconds, its wall seconds and its peak memory in KiB. A child inherits its
// parent's peak, which is why the much larger bench.py does not start it directly.
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static double seconds(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int main(int count, char **arguments) {
    if (count < 3) {
        return EXIT_FAILURE;
    }
    struct timeval start;
    gettimeofday(&start, NULL);
    pid_t child = fork();
    if (child == 0) {
        alarm((unsigned)strtoul(arguments[1], NULL, 10));
        execv(arguments[2], arguments + 2);
        perror(arguments[2]);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
        perror("launch");
        return EXIT_FAILURE;
    }
    struct timeval end;
    gettimeofday(&end, NULL);
    fprintf(stderr, "\n%f %f %ld\n", seconds(usage.ru_utime) + seconds(usage.ru_stime),
            seconds(end) - seconds(start), usage.ru_maxrss);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
