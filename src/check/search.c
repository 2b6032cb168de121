#include "check/search.h"

#include "base/platform.h"
#include "check/actions.h"
#include "check/forcing.h"
#include "check/repair.h"
#include "check/replay.h"
#include "kits/kits.h"
#include "world/searches.h"

enum {
    LOCAL_LIMIT = 4,    // steps between two scene changes
    CHOOSING_LIMIT = 8, // in one step
    CYCLE_REPEATS = 2,
    TROUBLED = 0x7b1e,           // marks the key of an action that has gone wrong
    CHEAP_WAIT_WORK = 30000,     // of a short wait whose long one can be afforded from every state
    VARIED_WORK_LIMIT = 1500000, // a step that takes more is not taken again for another order
    HIDING_SUSPECTS = 4,         // for each hidden message: on arriving, and on leaving
    SAVED_BYTES_LIMIT = 120 << 20,
};

// What a thread brings back from an edge.
typedef struct Result {
    Played played;
    Node node;
    bool is_new; // the state was not known when the batch began
    bool overflowed;
    uint32_t errors;
    uint64_t trouble; // tells those errors from others; 0 if no repair is wanted
    const Choosing *repair;
    uint64_t signature;
    Steps next;
    Openings openings;
    Sightings sightings;
    Arrivals arrivals;
    Ids load_sites;
} Result;

typedef struct Batch {
    Search *search;
    Edges edges;
    VEC(Result) results;
} Batch;

#define COPY_ITEMS(to, from)                                                                       \
    ((to)->count = 0, vec_extend(to, (from)->count),                                               \
     (from)->count ? (void)memcpy((to)->items, (from)->items, (from)->count * sizeof *(to)->items) \
                   : (void)0)

Player *search_player(Search *search, uint32_t job) {
    if (!search->players.items[job]) {
        search->players.items[job] = player_create(search->game);
    }
    return search->players.items[job];
}

static void plan_from(const Search *search, uint32_t ancestor, uint32_t node, Steps *plan) {
    uint32_t count = 0;
    for (uint32_t at = node; at != ancestor; at = search->nodes.items[at].parent) {
        count++;
    }
    plan->count = 0;
    vec_extend(plan, count);
    for (uint32_t at = node; at != ancestor; at = search->nodes.items[at].parent) {
        plan->items[--count] = search->nodes.items[at].step;
    }
}

void search_plan(const Search *search, uint32_t node, Steps *plan) {
    plan_from(search, 0, node, plan);
}

// Returns the work that it took.
static uint64_t go_to(const Search *search, Player *player, uint32_t node) {
    uint32_t saved = node;
    while (saved && !search->nodes.items[saved].saved.world) {
        saved = search->nodes.items[saved].parent;
    }
    player_restore(player, search->nodes.items[saved].saved);
    Steps plan = {0};
    plan_from(search, saved, node, &plan);
    uint64_t work = 0;
    for (uint32_t i = 0; i < plan.count; i++) {
        work += player_take(player, &plan.items[i], NULL).work;
    }
    vec_free(&plan);
    return work;
}

// Whether the state has been reached by a way that is no worse in any respect.
static bool is_known(const Search *search, const Node *node) {
    uint32_t number = map_get(&search->states, node->hash);
    const Node *known = &search->nodes.items[number];
    return number && known->changes <= node->changes && known->locals <= node->locals &&
           known->guessed <= node->guessed && known->invented <= node->invented &&
           known->spoilt <= node->spoilt;
}

static Node node_after(const Search *search, const Player *player, const Edge *edge,
                       const Step *step) {
    const World *world = player->world;
    const Node *parent = &search->nodes.items[edge->node];
    bool changed = player->played.changed_scene;
    TemplateId scene = player_scene(player);
    uint32_t visits = scene < world->state.loads.count ? world->state.loads.items[scene] : 0;
    Node node = {.step = *step,
                 .variation = edge->varied && edge->opening.kind != CHOICE_BRANCH
                                  ? edge->opening.identity
                                  : parent->variation,
                 .parent = edge->node,
                 .scene = scene,
                 .came_from = changed ? parent->scene : parent->came_from,
                 .length = parent->length + 1 + (step->chosen ? step->chosen->count : 0),
                 .changes = (uint16_t)(parent->changes + (changed && edge->node)),
                 .locals = (uint16_t)(changed ? 0 : parent->locals + 1),
                 .visits = (uint8_t)(visits < 3 ? visits : 3),
                 .plays = (uint8_t)world->state.now.plays,
                 .changed_scene = changed,
                 .slowed = world->state.now.time_scale != 1,
                 .spoilt = parent->spoilt,
                 .guessed = parent->guessed || step_is_guess(step),
                 .invented = parent->invented || step->invented};
    for (uint32_t i = 0; i < search->game->hidings.count; i++) {
        node.hidings |=
            (uint64_t)(world_count_of_type(world, search->game->hidings.items[i].type) > 0) << i;
    }
    return node;
}

// Most states lie at the depth limit, where no route is taken any more.
static bool is_worth_saving(const Search *search, const Edge *edge, const Result *result) {
    uint32_t changes = result->node.changes;
    bool goes_on = changes < search->options.depth || edge->cycle ||
                   !search->first_nodes.items[result->node.scene];
    for (uint32_t i = 0; i < result->next.count && changes == search->options.depth; i++) {
        goes_on |= result->next.items[i].kind != STEP_LOAD;
    }
    return goes_on;
}

static uint64_t trouble_of(const Player *player) {
    uint64_t trouble = key_mix(1, player->played.arrived);
    for (uint32_t i = 0; i < player->watch->sightings.count; i++) {
        const Sighting *sighting = &player->watch->sightings.items[i];
        trouble += sighting->severity == SEVERITY_ERROR ? sighting->harm : 0;
    }
    return trouble;
}

// Last of all, since it leaves the player anywhere.
static void seek_repair(const Search *search, Player *player, const Edge *edge, Result *result) {
    const Node *parent = &search->nodes.items[edge->node];
    bool wanted = result->errors > 0 && !edge->varied && !edge->step.chosen && !edge->cycle &&
                  !parent->spoilt;
    result->trouble = wanted ? trouble_of(player) : 0;
    uint32_t known = map_get(&search->repair_numbers, result->trouble);
    result->repair = wanted && known ? search->repairs.items[known - 1] : NULL;
    if (wanted && !known && (parent->saved.world || !edge->node)) {
        Repair repair = repair_step(player, parent->saved, edge->step);
        result->repair = repair.chosen;
        result->played.work += repair.work;
    }
}

static void try_edge(void *context, uint32_t index, uint32_t job) {
    Batch *batch = context;
    const Search *search = batch->search;
    const Edge *edge = &batch->edges.items[index];
    Result *result = &batch->results.items[index];
    Player *player = search_player(batch->search, job);
    uint64_t work = go_to(search, player, edge->node);
    Step step = edge->step;
    result->played = player_take(player, &step, edge->varied ? &edge->opening : NULL);
    result->played.work += work;
    result->node = node_after(search, player, edge, &step);
    result->overflowed = player->observer.overflowed;
    result->signature = player->observer.signature;
    result->next.count = 0;
    result->trouble = 0;
    result->is_new = false;
    COPY_ITEMS(&result->openings, &player->observer.openings);
    COPY_ITEMS(&result->sightings, &player->watch->sightings);
    COPY_ITEMS(&result->arrivals, &player->arrivals);
    COPY_ITEMS(&result->load_sites, &player->load_sites);
    result->errors = repair_errors(player);
    result->node.spoilt |= edge->varied && result->errors > edge->errors;
    if (!result->played.possible || player->world->state.now.stage != STAGE_PLAYING) {
        return;
    }
    result->node.hash = world_hash(player->world).low + watch_digest(player->watch);
    result->is_new = edge->cycle || !is_known(search, &result->node);
    if (result->is_new) {
        actions_list(player, &result->next);
        result->node.saved =
            is_worth_saving(search, edge, result) ? player_save(player) : (Saved){0};
    }
    seek_repair(search, player, edge, result);
    result->node.spoilt |= result->repair != NULL;
}

// True the first time that it is asked with this key.
static bool is_first(Search *search, uint64_t key) {
    if (map_get(&search->tried, key)) {
        return false;
    }
    map_set(&search->tried, key, 1);
    return true;
}

static void note_untried(const Edge *edge, void *context) {
    Search *search = context;
    Coverage *coverage = search->coverage;
    uint32_t changes = search->nodes.items[edge->node].changes;
    coverage->capped[edge->varied ? CAP_ORDERS : CAP_BUDGET] = true;
    if (!edge->varied && !edge->cycle && changes < coverage->depth_completed) {
        coverage->depth_completed = changes;
    }
}

static void queue(Search *search, Tier tier, const Edge *edge) {
    Node *node = &search->nodes.items[edge->node];
    bool behind_invention =
        (node->invented || edge->step.invented) && !search->game->routes_invented;
    tier = behind_invention && tier != TIER_NEW_SCENE && tier < TIER_FORCED ? TIER_FORCED : tier;
    if (frontier_add(&search->frontier, tier, node->changes, edge)) {
        node->waiting++;
    } else {
        note_untried(edge, search);
    }
}

static uint64_t context_of(const Node *node) {
    return (uint64_t)node->visits << 16 | (uint64_t)node->plays << 8 | (uint64_t)node->slowed << 2 |
           (uint64_t)node->guessed << 1 | node->invented;
}

// At the depth limit an action may come to nothing, so it is still new for a shallower node.
static uint64_t action_key(const Search *search, const Node *from, const Step *step) {
    return key_mix(step->identity, from->changes >= search->options.depth);
}

void search_offer(Search *search, uint32_t node, Step step) {
    const Node *from = &search->nodes.items[node];
    if (step.kind == STEP_LOAD && from->changes >= search->options.depth) {
        search->coverage->capped[CAP_DEPTH] = true;
        return;
    }
    if (from->spoilt) {
        queue(search, TIER_REST, &(Edge){.node = node, .step = step});
        return;
    }
    uint64_t action = action_key(search, from, &step);
    uint64_t visit = key_mix(action, map_key(step.kind == STEP_LOAD ? 0 : from->came_from, 0) |
                                         context_of(from));
    bool new_action = is_first(search, action);
    bool new_visit = is_first(search, visit);
    bool new_scene = new_action && step.kind == STEP_LOAD &&
                     search->coverage->scenes.items[step.scene] == SCENE_NOT_REACHED;
    Tier tier = new_scene    ? TIER_NEW_SCENE
                : new_action ? TIER_NEW_ACTION
                : new_visit  ? TIER_NEW_CONTEXT
                             : TIER_REST;
    if (tier == TIER_REST && from->variation &&
        is_first(search, key_mix(step.identity, from->variation))) {
        // What made it go wrong may be the very order that was changed.
        tier = map_get(&search->tried, key_mix(step.identity, TROUBLED)) ? TIER_NEW_ORDER
                                                                         : TIER_AFTER_ORDER;
    }
    queue(search, tier, &(Edge){.node = node, .step = step});
}

static Tier tier_of_opening(Search *search, const Node *from, const Edge *edge) {
    const Opening *opening = &edge->opening;
    if (from->spoilt) {
        return TIER_REST;
    }
    uint64_t anywhere = key_mix(opening->identity, edge->step.kind == STEP_QUIT);
    uint64_t visit = key_mix(key_mix(anywhere, edge->step.identity), context_of(from));
    bool is_new = is_first(search, key_mix(anywhere, from->invented));
    bool new_visit = is_first(search, visit);
    if (opening->kind == CHOICE_BRANCH) {
        return !is_new                       ? TIER_REST
               : opening->reach & REACH_LOAD ? TIER_NEW_CONTEXT
                                             : TIER_AFTER_ORDER;
    }
    return is_new ? TIER_NEW_ORDER : new_visit ? TIER_AFTER_ORDER : TIER_REST;
}

static void offer_openings(Search *search, const Edge *edge, const Result *result) {
    const Step *step = &result->node.step;
    search->coverage->capped[CAP_ORDERS] |= result->overflowed;
    if (result->openings.count == 0 || edge->cycle || result->played.worth_patience ||
        step_is_flipped(step)) {
        return;
    }
    uint64_t taken = key_mix(key_mix(step->identity, edge->node), result->signature);
    if (step->path) {
        taken = key_mix(taken, hash_span(span_of(step->path)));
    }
    if (!is_first(search, taken)) {
        return;
    }
    if ((step->chosen && step->chosen->count == CHOOSING_LIMIT) ||
        result->played.work > VARIED_WORK_LIMIT) {
        search->coverage->capped[CAP_ORDERS] = true;
        return;
    }
    for (uint32_t i = 0; i < result->openings.count; i++) {
        Edge varied = {.node = edge->node,
                       .errors = (uint8_t)(edge->varied && edge->errors < result->errors
                                               ? edge->errors
                                               : result->errors),
                       .varied = true,
                       .step = *step,
                       .opening = result->openings.items[i]};
        // What a wait that came to nothing has met, cheaper steps meet too.
        bool flips = !result->played.waited_out && varied.opening.reach & REACH_MATTERS;
        if (varied.opening.kind != CHOICE_BRANCH || flips) {
            queue(search, tier_of_opening(search, &result->node, &varied), &varied);
        }
    }
}

static void offer_long_wait(Search *search, const Edge *edge, uint64_t short_work) {
    Edge longer = {.node = edge->node, .step = edge->step};
    longer.step.patient = true;
    bool new_scene = is_first(search, key_mix(edge->step.identity, TIER_LONG_WAIT));

    if (new_scene || short_work < CHEAP_WAIT_WORK) {
        queue(search, new_scene ? TIER_LONG_WAIT : TIER_REST, &longer);
    } else {
        search->coverage->capped[CAP_STEP] = true;
    }
}

static uint32_t ancestor_of(const Search *search, uint32_t node, uint32_t steps) {
    for (; steps > 0; steps--) {
        node = search->nodes.items[node].parent;
    }
    return node;
}

static void offer_encore(Search *search, uint32_t node, uint32_t cycle, uint32_t left) {
    const Node *nodes = search->nodes.items;
    if (left > 0 && nodes[ancestor_of(search, node, cycle)].hash != nodes[node].hash) {
        Edge edge = {node, (uint16_t)cycle, (uint16_t)(left - 1),
                     .step = nodes[ancestor_of(search, node, cycle - 1)].step};
        queue(search, TIER_NEW_ORDER, &edge);
    }
}

// A round trip that changes the state may change it again, and again, whatever the depth.
static void offer_cycle(Search *search, uint32_t node) {
    const Node *nodes = search->nodes.items;
    const Node *end = &nodes[node];
    uint32_t length = 1;
    for (uint32_t at = end->parent; end->changed_scene && at && nodes[at].plays == end->plays;
         length++) {
        if (nodes[at].changed_scene && nodes[at].scene == end->scene) {
            if (is_first(search, key_mix(end->step.identity, map_key(end->scene, end->guessed)))) {
                offer_encore(search, node, length, CYCLE_REPEATS * length);
            }
            return;
        }
        at = nodes[at].parent;
    }
}

static void offer_second_play(Search *search, uint32_t node) {
    const Node *nodes = search->nodes.items;
    if (search->game->project->no_domain_reload && nodes[node].plays == 1) {
        uint32_t first = node;
        while (nodes[first].parent) {
            first = nodes[first].parent;
        }
        Step again = {STEP_PLAY, .scene = nodes[first].step.scene,
                      .identity = key_mix(STEP_PLAY, nodes[node].scene)};
        search_offer(search, node, again);
    }
}

static void release(Search *search, uint32_t number) {
    Node *node = &search->nodes.items[number];
    bool first = search->first_nodes.items[node->scene] == number;
    if (!first && (node->waiting == 0 || search->saved_bytes > SAVED_BYTES_LIMIT)) {
        search->saved_bytes -= saved_size(node->saved);
        saved_free(&node->saved);
    }
}

static void add_node(Search *search, const Edge *edge, Result *result) {
    uint32_t number = search->nodes.count;
    vec_push(&search->nodes, result->node);
    search->saved_bytes += saved_size(result->node.saved);
    result->node.saved = (Saved){0};
    if (edge->cycle) {
        offer_encore(search, number, edge->cycle, edge->encore);
    } else {
        search->coverage->states += !map_get(&search->states, result->node.hash);
        map_set(&search->states, result->node.hash, number);
        uint32_t *first = &search->first_nodes.items[result->node.scene];
        *first = *first ? *first : number;
        for (uint32_t i = 0; i < result->next.count; i++) {
            search_offer(search, number, result->next.items[i]);
        }
        offer_second_play(search, number);
        offer_cycle(search, number);
    }
    release(search, number);
}

static void note_scenes(Search *search, const Result *result) {
    Coverage *coverage = search->coverage;
    for (uint32_t i = 0; i < result->load_sites.count; i++) {
        map_set(&search->loads_run, result->load_sites.items[i], 1);
    }
    for (uint32_t i = 0; i < result->arrivals.count; i++) {
        Arrival arrival = result->arrivals.items[i];
        SceneCover cover = result->node.invented ? SCENE_FORCED : SCENE_REACHED;
        uint32_t *known = &coverage->scenes.items[arrival.to];
        *known = cover > *known ? cover : *known;
        coverage->scene_changes++;
        bool invented = result->node.step.invented && i == 0;
        uint32_t link = map_get(&search->links, map_key(arrival.from, arrival.to));
        if (!arrival.from || (link && coverage->links.items[link - 1].invented <= invented)) {
            continue;
        }
        if (!link) {
            vec_push(&coverage->links, (SceneLink){0});
            link = coverage->links.count;
            map_set(&search->links, map_key(arrival.from, arrival.to), link);
        }
        Text how = {0};
        if (i == 0 && result->node.step.kind != STEP_LOAD && result->node.step.kind != STEP_PLAY) {
            replay_describe(search->game->project, &result->node.step, &how);
        }
        free(coverage->links.items[link - 1].how);
        coverage->links.items[link - 1] =
            (SceneLink){arrival.from, arrival.to, invented, text_take(&how)};
    }
}

static void note_harms(Search *search, const Result *result) {
    const Node *node = &result->node;
    bool spoilt = search->nodes.items[node->parent].spoilt;
    for (uint32_t i = 0; i < result->sightings.count; i++) {
        Sighting sighting = result->sightings.items[i];
        if (node->changes > search->options.depth && !sighting_is_growth(&sighting)) {
            continue;
        }
        uint64_t doubt =
            sighting.severity == SEVERITY_ERROR ? 2U * node->guessed : 1U + 2U * node->guessed;
        uint32_t standing = 16U * spoilt + 2 * (uint32_t)doubt + node->invented;
        Suspect suspect = {sighting, node->parent, node->step, spoilt,
                           map_key(standing, node->length)};
        if (map_get(&search->harms, sighting.harm) < 2) {
            map_set(&search->harms, sighting.harm,
                    sighting.rule == RULE_STALE_STATIC || node->guessed ? 1 : 2);
        }
        uint32_t known = map_get(&search->suspect_numbers, sighting.cause);
        if (!known) {
            vec_push(&search->suspects, suspect);
            map_set(&search->suspect_numbers, sighting.cause, search->suspects.count);
        } else if (suspect.rank < search->suspects.items[known - 1].rank) {
            search->suspects.items[known - 1] = suspect;
        }
    }
}

static void note_hidings(Search *search, const Edge *edge, const Node *node) {
    uint64_t before = search->nodes.items[node->parent].hidings;
    for (uint32_t i = 0; i < search->game->hidings.count && !edge->varied && !node->spoilt; i++) {
        bool was = before >> i & 1;
        if (was ? !node->changed_scene && node->hidings >> i & 1 && node->step.kind != STEP_WAIT
                : !(node->hidings >> i & 1)) {
            continue;
        }
        uint64_t key = key_mix(map_key(i, was), RULE_HIDDEN_CALLBACK);
        uint32_t count = map_get(&search->tried, key);
        if (count < HIDING_SUSPECTS && node->step.kind != STEP_QUIT &&
            is_first(search, key_mix(key, node->step.identity))) {
            map_set(&search->tried, key, count + 1);
            Sighting sighting = {
                .cause = i, .rule = RULE_HIDDEN_CALLBACK, .severity = SEVERITY_WARNING};
            vec_push(&search->suspects, (Suspect){sighting, node->parent, node->step, false,
                                                  map_key(2 + 4U * node->guessed, node->length)});
        }
    }
}

static void follow_up_trouble(Search *search, const Edge *edge, const Result *result, Tier tier) {
    if (!result->trouble) {
        return;
    }
    if (!map_get(&search->repair_numbers, result->trouble)) {
        vec_push(&search->repairs, result->repair);
        map_set(&search->repair_numbers, result->trouble, search->repairs.count);
    }
    if (result->repair) {
        Edge again = {.node = edge->node, .step = edge->step};
        again.step.chosen = result->repair;
        queue(search, tier, &again);
        return;
    }
    map_set(&search->tried, key_mix(edge->step.identity, TROUBLED), 1);
}

static void take_in(Search *search, const Edge *edge, Result *result, Tier tier) {
    Coverage *coverage = search->coverage;
    const Node *node = &result->node;
    bool too_deep = !edge->cycle && node->changes > search->options.depth;
    bool too_long = !edge->cycle && node->locals > LOCAL_LIMIT;
    if (!result->played.possible || too_deep) {
        coverage->capped[CAP_DEPTH] |= too_deep && result->is_new;
        return;
    }
    coverage->steps++;
    coverage->orders += edge->varied && edge->opening.kind != CHOICE_BRANCH;
    coverage->branches += edge->varied && edge->opening.kind == CHOICE_BRANCH;
    coverage->capped[CAP_STEP] |= result->played.cut_short;
    note_scenes(search, result);
    note_harms(search, result);
    note_hidings(search, edge, node);
    follow_up_trouble(search, edge, result, tier);
    offer_openings(search, edge, result);
    if (result->played.worth_patience && !edge->varied && !edge->cycle) {
        offer_long_wait(search, edge, result->played.work);
    }
    if (result->is_new && (edge->cycle || !is_known(search, node))) {
        coverage->capped[CAP_ACTIONS] |= too_long;
        if (!too_long) {
            add_node(search, edge, result);
        }
    }
}

static void run_batch(Batch *batch, Tier tier) {
    Search *search = batch->search;
    frontier_take(&search->frontier, tier, &batch->edges);
    uint32_t count = batch->edges.count;
    vec_extend(&batch->results, count);
    platform_parallel(
        count, frontier_is_worth_threads(&search->frontier, tier, count) ? search->options.jobs : 1,
        try_edge, batch);
    for (uint32_t i = 0; i < count; i++) {
        const Edge *edge = &batch->edges.items[i];
        Result *result = &batch->results.items[i];
        frontier_charge(&search->frontier, tier, result->played.work);
        take_in(search, edge, result, tier);
        saved_free(&result->node.saved);
        if (--search->nodes.items[edge->node].waiting == 0) {
            release(search, edge->node);
        }
    }
}

static void offer_starts(Search *search) {
    const Project *project = search->game->project;
    const CheckSettings *settings = project->check;
    uint32_t count = settings ? settings->start_count : 0;
    TemplateId first = count > 0 ? settings->starts[0] : kits_first_scene(project);
    search->coverage->start = first;
    for (uint32_t i = 0; i < count; i++) {
        search_offer(search, 0, (Step){STEP_PLAY, .scene = settings->starts[i], .identity = i});
    }
    if (count > 0 || !first) {
        return;
    }
    Step start = {.kind = STEP_PLAY};
    for (uint32_t i = 0; i < project->build.count && !game_can_load(search->game, first); i++) {
        first = start.scene = project->build.items[i];
        start.invented = true;
    }
    search_offer(search, 0, start);
}

void search_run(Search *search) {
    Batch batch = {.search = search};
    offer_starts(search);
    uint32_t forced_at = 0;
    for (;;) {
        Tier tier = frontier_next_tier(&search->frontier);
        // Routes are invented only once the real ones are spent, and again after each new scene.
        while (tier > TIER_FORCED && forced_at != search->coverage->links.count + 1) {
            forced_at = search->coverage->links.count + 1;
            forcing_add_routes(search);
            tier = frontier_next_tier(&search->frontier);
        }
        if (tier == TIER_COUNT) {
            break;
        }
        run_batch(&batch, tier);
        if (search->options.progress) {
            search->options.progress(search->options.context, search->coverage);
        }
    }
    frontier_visit(&search->frontier, note_untried, search);
    for (uint32_t i = 0; i < batch.results.count; i++) {
        Result *result = &batch.results.items[i];
        vec_free(&result->next);
        vec_free(&result->openings);
        vec_free(&result->sightings);
        vec_free(&result->arrivals);
        vec_free(&result->load_sites);
    }
    vec_free(&batch.results);
    vec_free(&batch.edges);
}

void search_init(Search *search, Game *game, const CheckOptions *options, Coverage *coverage) {
    static const CheckSettings defaults = {0};
    const CheckSettings *settings = game->project->check ? game->project->check : &defaults;
    *search = (Search){.game = game, .options = *options, .coverage = coverage};
    CheckOptions *own = &search->options;
    own->depth = own->depth ? own->depth : settings->depth ? settings->depth : CHECK_DEFAULT_DEPTH;
    own->budget = own->budget ? own->budget : settings->budget ? settings->budget : 1;
    own->jobs = own->jobs ? own->jobs : platform_core_count();
    search->frontier.budget = own->budget;
    coverage->depth = coverage->depth_completed = own->depth;
    coverage->routes_invented = game->routes_invented;
    vec_extend(&coverage->scenes, game->project->templates.count);
    vec_extend(&search->first_nodes, game->project->templates.count);
    vec_extend(&search->players, own->jobs);
    vec_extend(&search->nodes, 1);
}

void search_finish(Search *search) {
    for (uint32_t i = 0; i < search->nodes.count; i++) {
        saved_free(&search->nodes.items[i].saved);
    }
    for (uint32_t i = 0; i < search->players.count; i++) {
        player_destroy(search->players.items[i]);
    }
    vec_free(&search->players);
    vec_free(&search->nodes);
    frontier_free(&search->frontier);
    vec_free(&search->suspects);
    vec_free(&search->first_nodes);
    map_free(&search->states);
    map_free(&search->tried);
    map_free(&search->suspect_numbers);
    map_free(&search->links);
    map_free(&search->harms);
    map_free(&search->repair_numbers);
    vec_free(&search->repairs);
    map_free(&search->loads_run);
}
