// embed OUTPUT NAME FILE...
//
// Writes C that defines NAME, an array of the files (src/base/embedded.h). Bytes are written as
// character constants, because a string literal need hold no more than 4,095.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *file_name(const char *path) {
    while (strpbrk(path, "/\\")) {
        path = strpbrk(path, "/\\") + 1;
    }
    return path;
}

static bool write_bytes(FILE *output, const char *path, int number) {
    FILE *input = fopen(path, "rb");
    if (!input) {
        return false;
    }
    fprintf(output, "static const char file_%d[] = {\n", number);
    for (int byte = getc(input); byte != EOF; byte = getc(input)) {
        fprintf(output, byte == '\n' ? "'\\%o',\n" : "'\\%o',", (unsigned)byte);
    }
    fputs("0};\n\n", output);
    bool whole = !ferror(input);
    return fclose(input) == 0 && whole;
}

static int fail(const char *path) {
    perror(path);
    return EXIT_FAILURE;
}

int main(int count, char **arguments) {
    if (count < 4) {
        fputs("usage: embed OUTPUT NAME FILE...\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *output = fopen(arguments[1], "w");
    if (!output) {
        return fail(arguments[1]);
    }
    fputs("#include \"base/embedded.h\"\n\n", output);
    for (int i = 3; i < count; i++) {
        if (!write_bytes(output, arguments[i], i)) {
            return fail(arguments[i]);
        }
    }
    fprintf(output, "const EmbeddedFile %s[] = {\n", arguments[2]);
    for (int i = 3; i < count; i++) {
        fprintf(output, "{\"%s\", {file_%d, sizeof file_%d - 1}},\n", file_name(arguments[i]), i,
                i);
    }
    fputs("{NULL, {NULL, 0}},\n};\n", output);
    bool whole = !ferror(output);
    return fclose(output) == 0 && whole ? EXIT_SUCCESS : fail(arguments[1]);
}
