// cjson_pass FILE [print]: parses a scene with cJSON and frees it. The whole process is the unit J.
#include "base/files.h"
#include "bench/timing.h"

#include <cJSON.h>

int main(int count, char **arguments) {
    Text text = {0};
    require(count > 1 && file_read(arguments[1], &text) == 0, "read the scene");
    cJSON *scene = cJSON_ParseWithLength(text.bytes, text.length);
    require(cJSON_GetArraySize(cJSON_GetObjectItem(scene, "objects")) > 0, "parse the scene");
    for (int round = 0; count > 2 && round < ROUNDS; round++) {
        clock_t start = clock();
        char *printed = cJSON_PrintUnformatted(scene);
        report("dump_json", start);
        require(printed && strlen(printed) > text.length / 2, "print the scene");
        free(printed);
    }
    cJSON_Delete(scene);
    text_free(&text);
    return EXIT_SUCCESS;
}
