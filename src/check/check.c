#include "check/check.h"

#include "base/platform.h"
#include "check/replay.h"
#include "check/review.h"
#include "check/search.h"

enum {
    CASE_LIMIT = 400,
    PROBE_WORK = 20000000, // for all cases together, and each kind of probe
    PROBE_WORK_LEAST = 500000,
};

typedef struct Docket {
    Search *search;
    VEC(Case) cases;
    uint64_t allowance;
} Docket;

static int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int compare_suspects(const void *first, const void *second) {
    const Suspect *a = first;
    const Suspect *b = second;
    int order = compare_numbers(a->rank, b->rank);
    order = order ? order : compare_numbers(a->node, b->node);
    order = order ? order : compare_numbers(a->step.identity, b->step.identity);
    return order ? order : compare_numbers(a->sighting.cause, b->sighting.cause);
}

static void open_cases(Docket *docket) {
    Search *search = docket->search;
    Suspects *suspects = &search->suspects;
    if (suspects->count > 1) {
        qsort(suspects->items, suspects->count, sizeof(Suspect), compare_suspects);
    }
    search->coverage->capped[CAP_FINDINGS] = suspects->count > CASE_LIMIT;

    for (uint32_t i = 0; i < suspects->count && i < CASE_LIMIT; i++) {
        const Suspect *suspect = &suspects->items[i];
        // What goes wrong in a first Play too has nothing to do with what that left behind.
        bool ordinary = suspect->sighting.rule == RULE_STALE_STATIC &&
                        map_get(&search->harms, suspect->sighting.harm) > 1;
        if (suspect->spoilt || ordinary) {
            continue;
        }
        Case opened = {.sighting = suspect->sighting};
        if (suspect->sighting.rule == RULE_HIDDEN_CALLBACK) {
            opened.hiding = search->game->hidings.items[suspect->sighting.cause];
        }
        search_plan(search, suspect->node, suspect->step, &opened.plan);
        vec_push(&docket->cases, opened);
    }

    uint64_t share = (uint64_t)PROBE_WORK * search->options.budget / (docket->cases.count + 3);
    docket->allowance = share > PROBE_WORK_LEAST ? share : PROBE_WORK_LEAST;
}

static void probe(void *context, uint32_t index, uint32_t job) {
    Docket *docket = context;
    probe_case(search_player(docket->search, job), &docket->cases.items[index], docket->allowance);
}

// What tells the case from others before its finding is known.
static uint64_t early_key(const Case *proven) {
    return proven->hiding.type ? key_mix(proven->hiding.type, proven->hiding.message)
           : proven->pair      ? proven->pair
                               : proven->sighting.cause;
}

// Whether a note points into the code of another file, as for a null that was stored there.
static bool has_cause_elsewhere(const Project *project, const Finding *finding) {
    const SourceFile *own = sources_file(&project->sources, finding->site);
    for (uint32_t i = 0; i < finding->notes.count; i++) {
        const SourceFile *file = sources_file(&project->sources, finding->notes.items[i].site);
        if (file && file != own && span_ends_with(span_of(file->path), ".cs")) {
            return true;
        }
    }
    return false;
}

// An exception that no rule explains mostly comes from a state that the game cannot get into, if a
// branch had to be flipped, or a route or a call invented that skips some of the C#'s set-up. It is
// a note, or with a second guess, nothing: then this gives false.
static bool weigh_guesses(const Game *game, const Case *proven, Finding *finding) {
    uint32_t guesses = 0;
    Site flipped = 0;
    bool forced = false;
    for (uint32_t i = 0; i < proven->plan.count; i++) {
        const Step *step = &proven->plan.items[i].step;
        Step unflipped = *step;
        unflipped.chosen = NULL;
        guesses += step_is_guess(&unflipped);
        guesses += step->invented && step->kind == STEP_SEND;
        forced |= step->invented && game->has_csharp && !game->routes_invented;
        // One that merely opened the way out of an earlier scene has left no odd state behind.
        flipped = proven->plan.items[i].played.arrived && i + 1 < proven->plan.count ? 0 : flipped;
        if (step_is_flipped(step) && step->chosen->site != flipped) {
            flipped = step->chosen->site;
            guesses++;
        }
    }
    bool doubtful = flipped ? !has_cause_elsewhere(game->project, finding) : forced;
    if (!doubtful || finding->rule != RULE_UNHANDLED_EXCEPTION) {
        return true;
    }
    finding->severity = SEVERITY_NOTE;
    return guesses == 1;
}

static void verify_cases(const Docket *docket, CheckResult *result) {
    Project *project = docket->search->game->project;
    Map reported = {0};
    for (uint32_t i = 0; i < docket->cases.count; i++) {
        const Case *proven = &docket->cases.items[i];
        Finding finding = {0};
        uint64_t follows = 0;
        if (proven->harmless || map_get(&reported, early_key(proven))) {
            continue;
        }
        if (!proven->holds || !replay_verify(project, proven, &finding, &follows)) {
            result->coverage.unconfirmed++;
            continue;
        }
        bool repeats = follows || map_get(&reported, finding.cause) ||
                       (finding.harm != finding.cause && map_get(&reported, finding.harm));
        map_set(&reported, early_key(proven), 1);
        map_set(&reported, finding.cause, 1);
        map_set(&reported, finding.harm, 1);
        if (repeats || !weigh_guesses(docket->search->game, proven, &finding)) {
            finding_free(&finding);
        } else {
            vec_push(&result->findings, finding);
        }
    }
    map_free(&reported);
}

static int compare_findings(const void *first, const void *second) {
    const Finding *a = first;
    const Finding *b = second;
    int order = compare_numbers(b->severity, a->severity);
    order = order ? order : compare_numbers(a->rule, b->rule);
    order = order ? order : compare_numbers(a->site, b->site);
    return order ? order : compare_numbers(a->cause, b->cause);
}

static int compare_unmodelled(const void *first, const void *second) {
    const Unmodelled *a = first;
    const Unmodelled *b = second;
    int order = compare_numbers(b->branches, a->branches);
    order = order ? order : compare_numbers(b->places, a->places);
    return order ? order : compare_numbers(a->name, b->name);
}

static void count_unmodelled(const Search *search, Coverage *coverage) {
    Map weights = {0};
    Map numbers = {0};
    for (uint32_t job = 0; job < search->players.count; job++) {
        const Player *player = search->players.items[job];
        for (uint32_t i = 0; player && i < player->unmodelled.entries.count; i++) {
            MapEntry entry = player->unmodelled.entries.items[i];
            uint64_t key = map_key(entry.key_high, entry.key_low);
            uint32_t known = entry.value ? map_get(&weights, key) : 0;
            if (entry.value <= known) {
                continue;
            }
            if (!map_get(&numbers, entry.key_high)) {
                vec_push(&coverage->unmodelled, (Unmodelled){.name = entry.key_high});
                map_set(&numbers, entry.key_high, coverage->unmodelled.count);
            }
            Unmodelled *counted =
                &coverage->unmodelled.items[map_get(&numbers, entry.key_high) - 1];
            counted->places += known == 0;
            counted->branches += entry.value > 1;
            map_set(&weights, key, entry.value);
        }
    }
    if (coverage->unmodelled.count > 1) {
        qsort(coverage->unmodelled.items, coverage->unmodelled.count, sizeof(Unmodelled),
              compare_unmodelled);
    }
    map_free(&weights);
    map_free(&numbers);
}

static int compare_gaps(const void *first, const void *second) {
    const Gap *a = first;
    const Gap *b = second;
    int order = compare_numbers(b->count, a->count);
    return order ? order : compare_numbers(map_key(a->kind, a->name), map_key(b->kind, b->name));
}

static void complete_coverage(const Search *search, Coverage *coverage) {
    const Game *game = search->game;
    for (uint32_t i = 0; i < game->project->build.count; i++) {
        TemplateId scene = game->project->build.items[i];
        if (!game_can_load(game, scene)) {
            coverage->scenes.items[scene] = SCENE_UNREADABLE;
        }
    }
    for (uint32_t i = 0; i < game->reach.load_sites.count; i++) {
        Site site = game->reach.load_sites.items[i].site;
        bool listed =
            coverage->loads_not_run.count > 0 && vec_last(&coverage->loads_not_run) == site;
        if (!listed && !map_get(&search->loads_run, site)) {
            vec_push(&coverage->loads_not_run, site);
        }
    }
    count_unmodelled(search, coverage);
    for (uint32_t i = 0; i < game->project->gaps.count; i++) {
        vec_push(&coverage->gaps, game->project->gaps.items[i]);
    }
    if (coverage->gaps.count > 1) {
        qsort(coverage->gaps.items, coverage->gaps.count, sizeof(Gap), compare_gaps);
    }
}

bool check_project(Project *project, const CheckOptions *options, CheckResult *result) {
    *result = (CheckResult){0};
    Game game;
    Search search;
    game_init(&game, project);
    search_init(&search, &game, options, &result->coverage);
    search_run(&search);
    complete_coverage(&search, &result->coverage);

    Docket docket = {.search = &search};
    open_cases(&docket);
    platform_parallel(docket.cases.count, search.options.jobs, probe, &docket);
    // The threads are gone, so the replays can be compiled into the project.
    project->frozen = false;
    verify_cases(&docket, result);
    review_findings(project, &result->findings, 0);
    if (result->findings.count > 1) {
        qsort(result->findings.items, result->findings.count, sizeof(Finding), compare_findings);
    }

    for (uint32_t i = 0; i < docket.cases.count; i++) {
        case_free(&docket.cases.items[i]);
    }
    vec_free(&docket.cases);
    search_finish(&search);
    game_finish(&game);
    return result->coverage.steps > 0;
}

void check_result_free(CheckResult *result) {
    findings_free(&result->findings);
    coverage_free(&result->coverage);
}
