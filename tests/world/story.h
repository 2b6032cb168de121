// A test as a story: a project, a script, and what it logs. In a project's JSON, ` stands for ".
#pragma once

#include "script/play.h"

#define SCENE(name, objects) "{`name`: `" name "`, `objects`: [" objects "]},"
#define PARENT(name, type, children)                                                               \
    "{`name`: `" name "`, `components`: [{`type`: `" type "`}], `children`: [" children "]},"
#define OBJECT(name, type) PARENT(name, type, "")
#define INACTIVE(name, type)                                                                       \
    "{`name`: `" name "`, `active`: false, `components`: [{`type`: `" type "`}]},"
#define DISABLED(name, type)                                                                       \
    "{`name`: `" name "`, `components`: [{`type`: `" type "`, `enabled`: false}]},"
#define BOTH(name, first, second)                                                                  \
    "{`name`: `" name "`, `components`: [{`type`: `" first "`}, {`type`: `" second "`}]},"
#define TYPE(name, members) "`" name "`: {" members "},"
#define METHODS(methods) "`methods`: {" methods "},"
#define LOGS(method) "`" method "`: `log self.name, '" method "'`,"

// Every project has the type Probe, which logs its five main callbacks, and Plain, which has none.
#define GAME_WITH(more, scenes, types)                                                             \
    "{" more "`scenes`: [" scenes "], `types`: {" types                                            \
    "`Plain`: {}, `Probe`: {`methods`: {" LOGS("Awake") LOGS("OnEnable") LOGS("Start")             \
        LOGS("OnDisable") LOGS("OnDestroy") "}}}}"
#define GAME(scenes, types) GAME_WITH("", scenes, types)

// The script's lines are parted by "; ", and the log's by " | ". A line "-" in the log hides all
// that came before it. Unless `errors` takes the warnings and findings, the script must pass.
const char *story_log(const char *project, const char *script, SessionOptions options,
                      const char **errors);

// The script passes, and logs just that.
#define STORY(project, script, logged)                                                             \
    ck_assert_str_eq(story_log(project, script, (SessionOptions){0}, NULL), logged)

// The script logs just that, and draws that warning or finding.
#define STORY_WITH(complaint, project, script, logged)                                             \
    do {                                                                                           \
        const char *errors = NULL;                                                                 \
        ck_assert_str_eq(story_log(project, script, (SessionOptions){0}, &errors), logged);        \
        ASSERT_HOLDS(errors, complaint);                                                           \
    } while (0)
