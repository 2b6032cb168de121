#include "check/game.h"

#include "check/comparisons.h"

enum {
    HANDLER_DEPTH = 3, // how many calls deep a handler's tests are looked for
    HIDING_LIMIT = 64,
};

bool game_add_passage(Game *game, TemplateId from, Passage passage) {
    Passages *passages = &game->passages.items[from];
    for (uint32_t i = 0; i < passages->count; i++) {
        if (passages->items[i].to == passage.to) {
            return false;
        }
    }
    vec_push(passages, passage);
    return true;
}

static void add_passages(Game *game) {
    const Project *project = game->project;
    vec_extend(&game->passages, project->templates.count);
    for (uint32_t i = 0; i < project->routes.count; i++) {
        game_add_passage(game, project->routes.items[i].from,
                         (Passage){project->routes.items[i].to, false});
    }
    game->routes_invented = project->routes.count == 0 && project->flow.states.count == 0 &&
                            game->reach.load_sites.count == 0;
    for (uint32_t from = 0; game->routes_invented && from < project->build.count; from++) {
        for (uint32_t to = 0; to < project->build.count; to++) {
            vec_push(&game->passages.items[project->build.items[from]],
                     (Passage){project->build.items[to], true});
        }
    }
}

static void append_ids(Ids *to, const Ids *from) {
    for (uint32_t i = 0; i < from->count; i++) {
        vec_push(to, from->items[i]);
    }
}

static Handler make_handler(const Game *game, Symbol name, MethodId method, bool has_other) {
    Handler handler = {.name = name, .method = method, .has_other = has_other};
    Ids callees = {0};
    reach_list_callees(&game->reach, method, HANDLER_DEPTH, &callees);
    for (uint32_t i = 0; i < callees.count; i++) {
        append_ids(&handler.strings, &game->reach.methods.items[callees.items[i]].strings);
        append_ids(&handler.types, &game->reach.methods.items[callees.items[i]].types);
    }
    vec_free(&callees);
    return handler;
}

static void add_handlers(Game *game, TypeId type) {
    static const char *const messages[] = {
        "OnTriggerEnter",  "OnTriggerEnter2D",  "OnTriggerStay",     "OnTriggerStay2D",
        "OnTriggerExit",   "OnTriggerExit2D",   "OnCollisionEnter",  "OnCollisionEnter2D",
        "OnCollisionStay", "OnCollisionStay2D", "OnCollisionExit",   "OnCollisionExit2D",
        "OnMouseDown",     "OnMouseUp",         "OnMouseUpAsButton", "OnPointerClick",
        "OnPointerDown",   "OnPointerUp",
    };
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        Symbol name = project_symbol(game->project, messages[i]);
        MethodId method =
            name ? type_find_method(game->project, type, name, ANY_ARGUMENT_COUNT) : 0;
        if (method && reach_of(&game->reach, method) & REACH_MATTERS) {
            bool has_other = strstr(messages[i], "Trigger") || strstr(messages[i], "Collision");
            vec_push(&game->handlers.items[type], make_handler(game, name, method, has_other));
        }
    }
    if (game->handlers.items[type].count > 0) {
        vec_push(&game->handling_types, type);
    }
}

static bool calls(const Game *game, MethodId caller, MethodId callee) {
    Ids callees = {0};
    reach_list_callees(&game->reach, caller, HANDLER_DEPTH, &callees);
    bool found = false;
    for (uint32_t i = 0; i < callees.count; i++) {
        found |= callees.items[i] == callee;
    }
    vec_free(&callees);
    return found;
}

static void add_hidings(Game *game, TypeId type) {
    const Project *project = game->project;
    for (Message message = 0; message < MESSAGE_COUNT; message++) {
        MethodId hidden = hidden_method(project, type, message);
        MethodId own = hidden
                           ? type_find_method(project, type, project_method(project, hidden)->name,
                                              ANY_ARGUMENT_COUNT)
                           : 0;
        if (own && project_method(project, own)->owner == type && !calls(game, own, hidden) &&
            game->hidings.count < HIDING_LIMIT) {
            vec_push(&game->hidings, (Hiding){type, message});
        }
    }
}

void game_init(Game *game, Project *project) {
    project_freeze(project);
    *game = (Game){.project = project};
    reach_init(&game->reach, project);
    add_passages(game);
    vec_extend(&game->handlers, project->types.count);
    for (TypeId id = TYPE_FIRST_DECLARED; id < project->types.count; id++) {
        const Type *type = project_type(project, id);
        game->has_csharp |= (type->flags & TYPE_FLAG_CSHARP) != 0;
        if (type->kind == TYPE_KIND_BEHAVIOUR && !(type->flags & TYPE_FLAG_LIBRARY)) {
            add_handlers(game, id);
            add_hidings(game, id);
            game->runs_code_at_quit |= type->messages[MESSAGE_ON_DISABLE] ||
                                       type->messages[MESSAGE_ON_DESTROY] ||
                                       type->messages[MESSAGE_ON_APPLICATION_QUIT];
        }
    }
}

void game_finish(Game *game) {
    for (uint32_t i = 0; i < game->passages.count; i++) {
        vec_free(&game->passages.items[i]);
    }
    for (uint32_t type = 0; type < game->handlers.count; type++) {
        Handlers *handlers = &game->handlers.items[type];
        for (uint32_t i = 0; i < handlers->count; i++) {
            vec_free(&handlers->items[i].strings);
            vec_free(&handlers->items[i].types);
        }
        vec_free(handlers);
    }
    vec_free(&game->passages);
    vec_free(&game->handlers);
    vec_free(&game->handling_types);
    vec_free(&game->hidings);
    reach_finish(&game->reach);
}
