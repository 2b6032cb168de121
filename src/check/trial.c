#include "check/trial.h"

void moves_assign(Moves *to, const Moves *from) {
    to->count = 0;
    for (uint32_t i = 0; i < from->count; i++) {
        vec_push(to, from->items[i]);
    }
}

// Returns the sighting of the harm, if there is one.
static const Sighting *play(Trial *trial, Move *move, const Opening *opening, Attempt *attempt) {
    move->played = player_take(trial->player, &move->step, opening);
    trial->work += move->played.work;
    attempt->possible = move->played.possible;
    attempt->itinerary = move->played.itinerary
                             ? key_mix(attempt->itinerary, move->played.itinerary)
                             : attempt->itinerary;
    const Sightings *sightings = &trial->player->watch->sightings;
    const Sighting *found = NULL;
    for (uint32_t i = 0; i < sightings->count; i++) {
        const Sighting *seen = &sightings->items[i];
        bool same = seen->cause == trial->wanted.cause ||
                    (seen->harm == trial->wanted.harm && seen->rule == trial->wanted.rule);
        found = same && !found && seen->severity >= trial->wanted.severity ? seen : found;
        attempt->other_errors += !same && seen->severity == SEVERITY_ERROR;
    }
    attempt->harmed = found && attempt->possible;
    return found;
}

static Attempt resume(Trial *trial, uint32_t from) {
    const Checkpoint *start = from > 0 ? &trial->checkpoints.items[from] : &(Checkpoint){0};
    player_restore(trial->player, start->saved);
    return (Attempt){true, false, start->itinerary, start->other_errors};
}

static void drop_checkpoints(Trial *trial, uint32_t kept) {
    while (trial->checkpoints.count > kept) {
        Checkpoint checkpoint = vec_pop(&trial->checkpoints);
        saved_free(&checkpoint.saved);
        vec_free(&checkpoint.openings);
    }
}

bool trial_adopt(Trial *trial, const Moves *moves, uint32_t from) {
    Player *player = trial->player;
    Attempt attempt = resume(trial, from);
    drop_checkpoints(trial, from);
    moves_assign(&trial->plan, moves);
    player->world->assumed = 0;
    for (uint32_t i = from; i < moves->count && attempt.possible && !attempt.harmed; i++) {
        Checkpoint checkpoint = {i > 0 ? player_save(player) : (Saved){0},
                                 .itinerary = attempt.itinerary,
                                 .other_errors = attempt.other_errors};
        Move *move = &trial->plan.items[i];
        const Sighting *seen = play(trial, move, NULL, &attempt);
        for (uint32_t k = 0; k < player->observer.openings.count; k++) {
            vec_push(&checkpoint.openings, player->observer.openings.items[k]);
        }
        vec_push(&trial->checkpoints, checkpoint);
        if (seen) {
            int64_t needed =
                seen->frame > move->played.first_frame ? seen->frame - move->played.first_frame : 0;
            move->played.frames =
                needed < move->played.frames ? (uint32_t)needed : move->played.frames;
            trial->plan.count = i + 1;
        }
    }
    trial->assumed |= player->world->assumed;
    trial->outcome = attempt;
    trial->plan_work = 0;
    for (uint32_t i = 0; i < trial->plan.count; i++) {
        trial->plan_work += trial->plan.items[i].played.work;
    }
    return attempt.harmed;
}

static Attempt play_on(Trial *trial, Moves *moves, uint32_t from, const Opening *opening,
                       Attempt attempt) {
    for (uint32_t i = from; i < moves->count && attempt.possible && !attempt.harmed; i++) {
        play(trial, &moves->items[i], i == from ? opening : NULL, &attempt);
    }
    return attempt;
}

Attempt trial_attempt(Trial *trial, Moves *moves, uint32_t from, const Opening *opening) {
    return play_on(trial, moves, from, opening, resume(trial, from));
}

Attempt trial_go_on(Trial *trial, Moves *moves, uint32_t from, const Opening *opening) {
    return play_on(trial, moves, from, opening, (Attempt){.possible = true});
}

void trial_finish(Trial *trial) {
    drop_checkpoints(trial, 0);
    vec_free(&trial->checkpoints);
    vec_free(&trial->plan);
}
