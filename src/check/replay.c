#include "check/replay.h"

#include "check/arbiter.h"
#include "check/commands.h"
#include "check/review.h"
#include "script/script.h"
#include "vm/operations_host.h"

enum {
    SHOWN_AS_FRAMES = 2 * FRAMES_PER_SECOND
};

static const char *scene_name(const Project *project, TemplateId scene) {
    return project_text(project, project_template(project, scene)->name);
}

static const char *invention_of(const Step *step) {
    return step->kind == STEP_SEND ? "call" : "route";
}

// Without its scene.
static const char *short_path(const char *path) {
    while (*path && *path != ':') {
        path += *path == '\\' && path[1] ? 2 : 1;
    }
    return path + (*path == ':');
}

void replay_describe(const Project *project, const Step *step, Text *words) {
    switch (step->kind) {
    case STEP_PLAY: text_add(words, "press Play"); break;
    case STEP_LOAD: text_format(words, "go to %s", scene_name(project, step->scene)); break;
    case STEP_CLICK: text_format(words, "click `%s`", short_path(step->path)); break;
    case STEP_GOTO:
        text_format(words, "let the flow go to %s", project_text(project, step->name));
        break;
    case STEP_PRESS: text_format(words, "press the key %s", step->path); break;
    case STEP_FIRE: text_format(words, "%s calls back", project_text(project, step->name)); break;
    case STEP_WAIT: text_add(words, "wait"); break;
    case STEP_QUIT: text_add(words, "quit"); break;
    case STEP_SEND:
        text_format(words, "`%s` gets %s", short_path(step->path),
                    project_text(project, step->name));
        if (step->other) {
            text_format(words, " from `%s`", short_path(step->other));
        }
        break;
    }
}

static void add_place(Project *project, Site site, bool with_column, Text *text) {
    Place place = sources_place(&project->sources, site);
    review_relative_path(project, place.path ? place.path : "", text);
    text_format(text, ":%u", place.line);
    if (with_column) {
        text_format(text, ":%u", place.column);
    }
}

static void add_quoted_place(Project *project, Site site, Text *script) {
    Text place = {0};
    add_place(project, site, true, &place);
    script_add_string(script, text_span(&place));
    text_free(&place);
}

// A scene is known by its path where another has its name.
static void add_scene(const Project *project, TemplateId scene, Text *script) {
    const Template *template = project_template(project, scene);
    bool first = project_find_scene(project, span_of(scene_name(project, scene))) == scene;
    script_add_word(script,
                    symbols_span(&project->symbols,
                                 first || !template->path ? template->name : template->path));
}

static void add_subject(const Project *project, const Choosing *choosing, size_t which,
                        Text *script) {
    text_add_char(script, ' ');
    script_add_string(script, span_of(choosing->paths[which]));
    if (choosing->types[which]) {
        text_add_char(script, ' ');
        script_add_word(script, span_of(project_type_name(project, choosing->types[which])));
    }
}

// The earlier ones first. A step has few of them, which bounds the recursion.
static void write_choosing(Project *project, const Choosing *choosing, Text *script) {
    if (!choosing) {
        return;
    }
    write_choosing(project, choosing->earlier, script);
    if (choosing->kind == CHOICE_BRANCH) {
        text_add(script, "choose branch ");
        add_quoted_place(project, choosing->site, script);
        text_add(script, choosing->detail ? " true" : " false");
    } else if (choosing->kind == CHOICE_LANDING) {
        text_add(script, "choose delay ");
        add_scene(project, choosing->detail, script);
        text_format(script, " %d", LATE_FRAMES);
    } else {
        text_format(script, "choose %s",
                    choosing->kind == CHOICE_CALLBACKS  ? message_name(choosing->detail)
                    : choosing->kind == CHOICE_TEARDOWN ? "teardown"
                                                        : "find");
        add_subject(project, choosing, 0, script);
    }
    if (choosing->paths[1]) {
        text_add(script, " before");
        add_subject(project, choosing, 1, script);
    }
    text_add_char(script, '\n');
}

static void write_command(Project *project, const Step *step, bool playing, Text *script) {
    static const char *const words[] = {
        [STEP_PLAY] = "play",  [STEP_LOAD] = "load ",   [STEP_CLICK] = "click ",
        [STEP_GOTO] = "goto ", [STEP_PRESS] = "press ", [STEP_SEND] = "send ",
        [STEP_FIRE] = "fire ", [STEP_QUIT] = "quit",
    };
    if (step->kind == STEP_PLAY && step->scene) {
        text_add(script, playing ? "quit\nload " : "load ");
    } else {
        text_add(script, words[step->kind]);
    }
    if (step->scene) {
        add_scene(project, step->scene, script);
    } else if (step->path) {
        script_add_string(script, span_of(step->path));
    }
    if (step->kind == STEP_FIRE) {
        add_quoted_place(project, step->site, script);
    } else if (step->name) {
        text_add(script, step->path ? " " : "");
        script_add_word(script, symbols_span(&project->symbols, step->name));
    }
    if (step->other) {
        text_add(script, " with ");
        script_add_string(script, span_of(step->other));
    }
    if (step->invented) {
        text_format(script, "  # an invented %s", invention_of(step));
    }
    text_add_char(script, '\n');
}

static void write_frames(uint32_t frames, Text *script) {
    if (frames >= SHOWN_AS_FRAMES) {
        text_format(script, "wait %u\n", frames / FRAMES_PER_SECOND);
        frames %= FRAMES_PER_SECOND;
    }
    if (frames > 1) {
        text_format(script, "step %u\n", frames);
    } else if (frames == 1) {
        text_add(script, "step\n");
    }
}

// The harm may have come before the wait was over.
static uint32_t slow_frames_of(const Move *move) {
    return move->played.slow_frames < move->played.frames ? move->played.slow_frames
                                                          : move->played.frames;
}

static void write_run(Project *project, const Moves *moves, Text *script) {
    for (uint32_t i = 0; i < moves->count; i++) {
        const Move *move = &moves->items[i];
        uint32_t slow = slow_frames_of(move);
        uint32_t frames = move->played.frames - slow;
        uint32_t pinned = move->played.pinned_frames < frames ? move->played.pinned_frames : frames;
        write_choosing(project, move->step.chosen, script);
        if (move->step.kind != STEP_WAIT) {
            write_command(project, &move->step, i > 0, script);
        }
        if (slow > 0) {
            text_format(script, "choose fps %d\nstep %u\nchoose fps %d\n", SLOW_FRAMES_PER_SECOND,
                        slow, FRAMES_PER_SECOND);
        }
        write_frames(pinned, script);
        if (move->step.chosen && (i + 1 < moves->count || pinned < frames)) {
            text_add(script, "choose default\n");
        }
        write_frames(frames - pinned, script);
    }
}

static void write_script(Project *project, const Case *proven, Text *script) {
    if (proven->hiding.type) {
        text_add(script, "# If the hidden method ran:\nchoose hidden ");
        script_add_word(script, span_of(project_type_name(project, proven->hiding.type)));
        text_format(script, " %s\n", message_name(proven->hiding.message));
    } else if (proven->other.count > 0) {
        text_add(script, "# In this order it passes:\n");
    }
    if (proven->other.count > 0) {
        write_run(project, &proven->other, script);
        text_format(script, "restart\n# %s:\n",
                    proven->hiding.type ? "As it is" : "In this order it fails");
    }
    write_run(project, &proven->plan, script);
    text_add(script, proven->hiding.type ? "compare\n" : "");
}

static void describe_choosing(Project *project, const Choosing *choosing, Text *words) {
    const char *names[2] = {0};
    for (size_t i = 0; i < COUNT_OF(names) && choosing->paths[i]; i++) {
        bool alike = choosing->types[0] == choosing->types[1] || !choosing->paths[1];
        names[i] =
            alike ? short_path(choosing->paths[i]) : project_type_name(project, choosing->types[i]);
    }
    switch (choosing->kind) {
    case CHOICE_CALLBACKS:
        text_format(words, "; %s gets %s before %s", names[0], message_name(choosing->detail),
                    names[1]);
        break;
    case CHOICE_TEARDOWN:
        text_format(words, "; %s is torn down before %s", names[0], names[1]);
        break;
    case CHOICE_LANDING:
        text_format(words, "; %s is slow to load", scene_name(project, choosing->detail));
        break;
    case CHOICE_BRANCH:
        text_add(words, "; the test at ");
        add_place(project, choosing->site, false, words);
        text_add(words, choosing->detail ? " holds" : " fails");
        break;
    default: text_format(words, "; a search gives %s", names[0]); break;
    }
}

static char *describe_plan(Project *project, const Moves *plan) {
    Text words = {0};
    for (uint32_t i = 0; i < plan->count; i++) {
        const Move *move = &plan->items[i];
        const Step *step = &move->step;
        text_format(&words, "%s%u. %s", i > 0 ? "\n" : "", i + 1,
                    step->kind == STEP_PLAY && i > 0 ? "stop, and " : "");
        replay_describe(project, step, &words);
        if (step->slow) {
            text_format(&words, " %u s, at %d frames a second",
                        slow_frames_of(move) / SLOW_FRAMES_PER_SECOND, SLOW_FRAMES_PER_SECOND);
        } else if (step->kind == STEP_WAIT && move->played.frames >= FRAMES_PER_SECOND) {
            text_format(&words, " %u s", move->played.frames / FRAMES_PER_SECOND);
        }
        if (move->played.arrived &&
            (step->kind != STEP_LOAD || move->played.arrived != step->scene)) {
            text_format(&words, ": %s loads", scene_name(project, move->played.arrived));
        }
        if (step->invented) {
            text_format(&words, " (an invented %s)", invention_of(step));
        }
        for (const Choosing *choosing = step->chosen; choosing; choosing = choosing->earlier) {
            describe_choosing(project, choosing, &words);
        }
    }
    return text_take(&words);
}

static void describe_doubt(Project *project, const Case *proven, Finding *finding) {
    Text words = {0};
    const Step *step = &proven->plan.items[proven->doubt == DOUBT_STEP ? proven->doubted : 0].step;
    bool flipped = proven->doubt == DOUBT_STEP && step_is_flipped(step) && !step->invented;
    if (proven->doubt == DOUBT_BRANCH || flipped) {
        text_format(&words, "%s, which is not modelled, at ",
                    project_text(project, flipped ? step->chosen->unknown : proven->doubted));
        add_place(project, flipped ? step->chosen->site : proven->doubted_site, false, &words);
    } else {
        text_format(&words, "step %u: %s", proven->doubted + 1,
                    step->invented && step->kind == STEP_SEND ? "no action was seen to call it"
                    : step->invented
                        ? "no action was seen to lead there; list the real ways under \"routes\""
                    : step->kind == STEP_FIRE ? "code that is not modelled may never call back"
                                              : "the two objects may never touch");
    }
    finding_set(&finding->guess, "%s", text_string(&words));
    finding->severity = SEVERITY_WARNING;
    text_free(&words);
}

typedef struct ReplayHost {
    Host host;
    Watch *watch;
} ReplayHost;

static bool run_command(World *world, const Span *words, uint32_t count) {
    return watch_command(((ReplayHost *)world->host)->watch, words, count);
}

// A place in the replay means nothing to the reader.
static void forget_sites_from(FindingNotes *notes, Site first) {
    for (uint32_t i = 0; i < notes->count; i++) {
        notes->items[i].site = notes->items[i].site >= first ? 0 : notes->items[i].site;
    }
}

static bool is_the_one(const Case *proven, const Finding *finding) {
    if (proven->hiding.type) {
        return finding->rule == RULE_HIDDEN_CALLBACK;
    }
    return finding->severity >= proven->sighting.severity &&
           (finding->cause == proven->sighting.cause || finding->harm == proven->sighting.harm);
}

// What comes of a singleton that is already broken is no second fault.
static bool follows_from(const Finding *finding, const Finding *earlier) {
    bool symptom = finding->rule >= RULE_DUPLICATE_PERSISTENT || finding->severity < SEVERITY_ERROR;
    return symptom && finding->subject && earlier->subject == finding->subject &&
           earlier->severity == SEVERITY_ERROR && earlier->rule < finding->rule &&
           earlier->rule <= RULE_DUPLICATE_PERSISTENT && finding->rule != RULE_HIDDEN_CALLBACK;
}

static bool pick_finding(const Findings *found, const Case *proven, Finding *finding,
                         uint64_t *follows) {
    for (uint32_t i = 0; i < found->count; i++) {
        if (is_the_one(proven, &found->items[i])) {
            *finding = finding_copy(&found->items[i]);
            for (uint32_t k = 0; k < i; k++) {
                *follows =
                    follows_from(finding, &found->items[k]) ? found->items[k].cause : *follows;
            }
            return true;
        }
    }
    return false;
}

bool replay_verify(Project *project, const Case *proven, Finding *finding, uint64_t *follows) {
    Text text = {0};
    write_script(project, proven, &text);
    Site start = sources_add(&project->sources, "replay", text_string(&text), text.length);
    Script script = {0};
    Diagnostics problems = {0};
    World *world = world_create(project);
    ReplayHost host = {{.replay = run_command}, watch_create(world)};
    world->host = &host;
    host.watch->probes_guesses = true;
    *follows = 0;
    bool verified =
        script_compile(project, (ScriptPiece){text_span(&text), start, NULL}, &script, &problems) &&
        script_run(world, &script, NULL);
    watch_settle(host.watch);
    verified = verified && pick_finding(&host.watch->findings, proven, finding, follows);
    if (verified) {
        finding->site = finding->site >= start ? 0 : finding->site;
        forget_sites_from(&finding->notes, start);
        forget_sites_from(&finding->chain, start);
        finding->replay = text_take(&text);
        finding->steps = describe_plan(project, &proven->plan);
        if (proven->doubt == DOUBT_ASSUMPTION) {
            finding_rest_on_assumption(finding, proven->doubted);
        } else if (proven->doubt != DOUBT_NONE) {
            describe_doubt(project, proven, finding);
        }
    }
    watch_destroy(host.watch);
    world_destroy(world);
    script_free(&script);
    diagnostics_free(&problems);
    text_free(&text);
    return verified;
}
