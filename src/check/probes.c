#include "check/probes.h"

#include "check/comparisons.h"

enum {
    GROWTH_REPEATS = 40, // a pool that stops growing within so many round trips is bounded
    GROWTH_LEAST = 3,
    ORDER_WORK_LEAST = 4000000,
};

typedef struct Probe {
    Trial trial;
    Case *suspected;
    Moves changed;
    Openings orders;
    uint64_t allowance;
} Probe;

static Moves *copy_plan(Probe *probe) {
    moves_assign(&probe->changed, &probe->trial.plan);
    return &probe->changed;
}

// Each probe starts with a fresh allowance.
static bool can_afford(const Probe *probe) {
    return probe->trial.work < probe->allowance;
}

static bool adopt_if_harmed(Probe *probe, uint32_t from) {
    Attempt attempt = trial_attempt(&probe->trial, &probe->changed, from, NULL);
    return attempt.harmed && attempt.other_errors <= probe->trial.outcome.other_errors &&
           trial_adopt(&probe->trial, &probe->changed, from);
}

static bool remove_moves(Probe *probe, uint32_t first, uint32_t end) {
    Moves *moves = copy_plan(probe);
    memmove(moves->items + first, moves->items + end, (moves->count - end) * sizeof(Move));
    moves->count -= end - first;
    return adopt_if_harmed(probe, first);
}

// The same choices but one, counted from the last. Their number bounds the recursion.
static const Choosing *without(Player *player, const Choosing *choosing, uint32_t dropped) {
    if (dropped == 0) {
        return choosing->earlier;
    }
    Choosing copy = *choosing;
    copy.earlier = without(player, choosing->earlier, dropped - 1);
    copy.count--;
    return arena_copy(&player->arena, &copy, sizeof copy);
}

static void shrink(Probe *probe) {
    const Moves *plan = &probe->trial.plan;
    // A detour ends in the scene in which it began.
    for (uint32_t first = 1; first + 1 < plan->count; first++) {
        for (uint32_t end = plan->count - 1; end > first && can_afford(probe); end--) {
            if (end < plan->count &&
                plan->items[end - 1].played.scene == plan->items[first - 1].played.scene) {
                remove_moves(probe, first, end);
            }
        }
    }
    for (uint32_t i = plan->count; i-- > 0;) {
        for (uint32_t k = 0; i < plan->count && plan->items[i].step.chosen &&
                             k < plan->items[i].step.chosen->count;) {
            copy_plan(probe)->items[i].step.chosen =
                without(probe->trial.player, plan->items[i].step.chosen, k);
            k += !adopt_if_harmed(probe, i);
        }
    }
}

bool sighting_is_growth(const Sighting *sighting) {
    return sighting->severity == SEVERITY_WARNING &&
           (sighting->rule == RULE_DUPLICATE_PERSISTENT || sighting->rule == RULE_DEAD_LISTENER ||
            sighting->rule == RULE_UNBOUNDED_GROWTH);
}

// Repeats the plan's last round trip, and sees whether it grows every time.
static bool keeps_growing(Probe *probe) {
    Trial *trial = &probe->trial;
    const Moves *plan = &trial->plan;
    uint32_t start = plan->count - 1;
    while (start > 1 && plan->items[start - 1].played.arrived != vec_last(plan).played.arrived) {
        start--;
    }
    if (start == 0 || !trial_attempt(trial, copy_plan(probe), plan->count - 1, NULL).harmed) {
        return false;
    }
    for (uint32_t trip = 0; trip < GROWTH_REPEATS && (trip < GROWTH_LEAST || can_afford(probe));
         trip++) {
        bool grew = false;
        for (uint32_t i = start; i < plan->count; i++) {
            Move move = plan->items[i];
            Attempt attempt = trial_go_on(trial, &(Moves){&move, 1, 1}, 0, NULL);
            if (!attempt.possible) {
                return false;
            }
            grew |= attempt.harmed;
        }
        if (!grew) {
            return false;
        }
    }
    return true;
}

// Whether the second Play's steps do the same harm in a first Play. Then that is the case.
static void try_as_first_play(Probe *probe) {
    Trial *trial = &probe->trial;
    uint32_t last = trial->plan.count - 1;
    while (trial->plan.items[last].step.kind != STEP_PLAY) {
        last--;
    }
    player_restore(trial->player, (Saved){0});
    probe->changed.count = 0;
    for (uint32_t i = last; i < trial->plan.count; i++) {
        vec_push(&probe->changed, trial->plan.items[i]);
        if (!trial_go_on(trial, &probe->changed, i - last, NULL).possible) {
            return;
        }
        const Sightings *seen = &trial->player->watch->sightings;
        for (uint32_t k = 0; k < seen->count; k++) {
            if (seen->items[k].harm == trial->wanted.harm) {
                trial->wanted = seen->items[k];
                trial_adopt(trial, &probe->changed, 0);
                return;
            }
        }
    }
}

static bool passes(const Probe *probe, Attempt attempt) {
    return attempt.possible && !attempt.harmed &&
           attempt.other_errors <= probe->trial.outcome.other_errors;
}

static void name_pair(Probe *probe, const Choosing *choosing) {
    uint64_t pair = 0;
    for (size_t i = 0; i < COUNT_OF(choosing->paths) && choosing->paths[i]; i++) {
        pair += key_mix(choosing->types[i],
                        choosing->types[i] ? 0 : hash_span(span_of(choosing->paths[i])));
    }
    probe->suspected->pair = key_mix(pair, map_key(choosing->kind, choosing->detail));
}

static bool is_order(const Choosing *chosen) {
    return chosen && chosen->kind != CHOICE_BRANCH;
}

// The step's last choice brings the harm on, and `changed` is the plan without it. Puts the
// smallest move that does the same in its place.
static void narrow_swap(Probe *probe, uint32_t at) {
    Trial *trial = &probe->trial;
    Moves *passing = &probe->suspected->other;
    moves_assign(passing, &probe->changed);
    probe->changed.count = at + 1;
    trial_attempt(trial, &probe->changed, at, NULL);
    openings_list_orders(&trial->player->observer.openings, &probe->orders);
    for (uint32_t i = 0; i < probe->orders.count && can_afford(probe); i++) {
        moves_assign(&probe->changed, passing);
        if (probe->orders.items[i].kind == trial->plan.items[at].step.chosen->kind &&
            trial_attempt(trial, &probe->changed, at, &probe->orders.items[i]).harmed) {
            trial_adopt(trial, &probe->changed, at);
            break;
        }
    }
}

static bool passes_without_a_choice(Probe *probe) {
    Trial *trial = &probe->trial;
    for (uint32_t i = trial->plan.count; i-- > 0;) {
        const Choosing *chosen = trial->plan.items[i].step.chosen;
        if (!is_order(chosen)) {
            continue;
        }
        copy_plan(probe)->items[i].step.chosen = chosen->earlier;
        if (passes(probe, trial_attempt(trial, &probe->changed, i, NULL))) {
            narrow_swap(probe, i);
            name_pair(probe, trial->plan.items[i].step.chosen);
            return true;
        }
    }
    return false;
}

static bool passes_with_a_swap(Probe *probe, uint32_t at) {
    Trial *trial = &probe->trial;
    const Choosing *chosen = trial->plan.items[at].step.chosen;
    openings_list_orders(&trial->checkpoints.items[at].openings, &probe->orders);
    for (uint32_t i = 0;
         i < probe->orders.count && can_afford(probe) && (!chosen || is_order(chosen)); i++) {
        Attempt attempt = trial_attempt(trial, copy_plan(probe), at, &probe->orders.items[i]);
        // What went wrong may have kept the last step from loading a scene.
        bool same_way =
            attempt.itinerary == trial->outcome.itinerary || !vec_last(&trial->plan).played.arrived;
        if (passes(probe, attempt) && same_way) {
            moves_assign(&probe->suspected->other, &probe->changed);
            name_pair(probe, probe->changed.items[at].step.chosen);
            return true;
        }
    }
    return false;
}

// Returns the number of the move that needs it.
static uint32_t look_for_passing_swap(Probe *probe) {
    uint32_t at = probe->trial.plan.count - 1;
    while (!passes_with_a_swap(probe, at) && at > 0) {
        at--;
    }
    return at;
}

static bool doubt(Probe *probe, Doubt kind, uint32_t doubted, Site site) {
    probe->suspected->doubt = kind;
    probe->suspected->doubted = doubted;
    probe->suspected->doubted_site = site;
    return true;
}

static bool needs_guessed_step(Probe *probe) {
    const Moves *plan = &probe->trial.plan;
    for (uint32_t i = 0; i < plan->count; i++) {
        if (plan->items[i].step.invented) {
            return doubt(probe, DOUBT_STEP, i, 0);
        }
    }
    for (uint32_t i = 0; i < plan->count; i++) {
        if (step_is_guess(&plan->items[i].step)) {
            return doubt(probe, DOUBT_STEP, i, 0);
        }
    }
    return false;
}

// `flipped` has a bit for each Assumption.
static bool holds_without(Probe *probe, uint32_t flipped) {
    Trial *trial = &probe->trial;
    player_restore(trial->player, (Saved){0});
    for (Assumption assumption = 0; assumption < ASSUMPTION_COUNT; assumption++) {
        world_flip_assumption(trial->player->world, assumption, flipped >> assumption & 1);
    }
    return trial_go_on(trial, copy_plan(probe), 0, NULL).harmed;
}

static bool needs_assumption(Probe *probe) {
    uint32_t asked = probe->trial.assumed;
    // Where a run is dear, one with all of them flipped stands for those with each.
    if (probe->trial.plan_work > probe->allowance / 4 && holds_without(probe, asked)) {
        return false;
    }
    for (Assumption assumption = 0; assumption < ASSUMPTION_COUNT; assumption++) {
        if (asked >> assumption & 1 && !holds_without(probe, 1U << assumption)) {
            return doubt(probe, DOUBT_ASSUMPTION, assumption, 0);
        }
    }
    return false;
}

// A flip that sends the game elsewhere says nothing: most branches could end a level early.
static bool needs_branch(Probe *probe) {
    Trial *trial = &probe->trial;
    trial->player->holds_branches = true;
    bool needs = false;
    for (uint32_t i = trial->plan.count; i-- > 0 && !needs;) {
        const Openings *openings = &trial->checkpoints.items[i].openings;
        for (uint32_t k = openings->count; k-- > 0 && !needs;) {
            const Opening *opening = &openings->items[k];
            if (opening->kind != CHOICE_BRANCH ||
                !(opening->serial == trial->wanted.guess || can_afford(probe))) {
                continue;
            }
            Attempt attempt = trial_attempt(trial, copy_plan(probe), i, opening);
            needs = !attempt.harmed && attempt.possible &&
                    attempt.itinerary == trial->outcome.itinerary &&
                    doubt(probe, DOUBT_BRANCH, opening->second, opening->serial);
        }
    }
    trial->player->holds_branches = false;
    return needs;
}

static bool has_guess(const Moves *plan) {
    bool any = false;
    for (uint32_t i = 0; i < plan->count; i++) {
        any |= step_is_guess(&plan->items[i].step);
    }
    return any;
}

static void probe_harm(Probe *probe) {
    Trial *trial = &probe->trial;
    Case *suspected = probe->suspected;
    if (!trial_adopt(trial, &suspected->plan, 0)) {
        return;
    }
    if (trial->wanted.rule == RULE_STALE_STATIC) {
        try_as_first_play(probe);
    }
    trial->work = 0;
    if (sighting_is_growth(&trial->wanted) && !keeps_growing(probe)) {
        suspected->harmless = true;
        return;
    }
    trial->work = 0;
    shrink(probe);
    trial->work = 0;
    bool plain = trial->wanted.rule == RULE_STALE_REFERENCE ||
                 trial->wanted.rule == RULE_UNHANDLED_EXCEPTION;
    if (plain && !passes_without_a_choice(probe)) {
        // An error that an order avoids must be named so, however many other cases there are.
        uint64_t usual = probe->allowance;
        probe->allowance =
            usual > ORDER_WORK_LEAST || has_guess(&trial->plan) ? usual : ORDER_WORK_LEAST;
        look_for_passing_swap(probe);
        probe->allowance = usual;
    }
    trial->work = 0;
    if (!needs_guessed_step(probe) && trial->wanted.severity == SEVERITY_ERROR &&
        !needs_assumption(probe)) {
        needs_branch(probe);
    }
    suspected->sighting = trial->wanted;
    suspected->holds = trial->outcome.harmed;
    moves_assign(&suspected->plan, &trial->plan);
}

static void probe_hiding(Probe *probe) {
    Case *suspected = probe->suspected;
    Trial *trial = &probe->trial;
    Watch *watch = trial->player->watch;
    Text outcomes[2] = {0};
    Attempt attempts[2];
    moves_assign(&suspected->other, &suspected->plan);
    for (size_t hidden = 0; hidden < 2; hidden++) {
        player_restore(trial->player, (Saved){0});
        comparisons_run_hidden(watch, hidden ? 0 : suspected->hiding.type,
                               suspected->hiding.message);
        attempts[hidden] =
            trial_go_on(trial, hidden ? &suspected->plan : &suspected->other, 0, NULL);
        comparisons_outcome(watch, suspected->hiding.type, &outcomes[hidden]);
    }
    bool differs = !span_equal(text_span(&outcomes[0]), text_span(&outcomes[1]));
    suspected->holds = attempts[0].possible && attempts[1].possible &&
                       (differs ? attempts[0].other_errors <= attempts[1].other_errors
                                : attempts[0].other_errors < attempts[1].other_errors);
    suspected->harmless = !suspected->holds;
    moves_assign(&trial->plan, &suspected->plan);
    needs_guessed_step(probe);
    text_free(&outcomes[0]);
    text_free(&outcomes[1]);
}

static void finish(Probe *probe) {
    trial_finish(&probe->trial);
    vec_free(&probe->changed);
    vec_free(&probe->orders);
}

void probe_case(Player *player, Case *suspected, uint64_t allowance) {
    Probe probe = {.trial = {.player = player, .wanted = suspected->sighting},
                   .suspected = suspected,
                   .allowance = allowance};
    (suspected->hiding.type ? probe_hiding : probe_harm)(&probe);
    finish(&probe);
}

uint64_t probe_order(Player *player, Case *suspected, uint64_t allowance, uint32_t *at) {
    Probe probe = {.trial = {.player = player, .wanted = suspected->sighting},
                   .suspected = suspected,
                   .allowance = allowance};
    if (trial_adopt(&probe.trial, &suspected->plan, 0)) {
        *at = look_for_passing_swap(&probe);
    }
    finish(&probe);
    return probe.trial.work;
}

void case_free(Case *suspected) {
    vec_free(&suspected->plan);
    vec_free(&suspected->other);
}
