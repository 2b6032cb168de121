#include "check/arbiter.h"

#include "check/queries.h"
#include "check/statics.h"
#include "world/heap.h"
#include "world/paths.h"
#include "world/values.h"

void finding_say(Finding *finding, const char *format, ...) {
    Text text = {0};
    text_add(&text, finding->message);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    free(finding->message);
    finding->message = text_take(&text);
}

void finding_set(char **string, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    free(*string);
    *string = text_take(&text);
}

void finding_rest_on_assumption(Finding *finding, Assumption assumption) {
    finding->severity = SEVERITY_WARNING;
    finding_set(&finding->guess, "engine rule %s, which is assumed", assumption_rule(assumption));
}

void finding_note_fate(Watch *watch, Finding *finding, Value thing) {
    const World *world = watch->world;
    const Object *object = world_object(world, world_object_of(world, thing));
    Fate fate = fate_of(world, thing);
    const Fact *loser = mark_find_above(&watch->facts, world, FACT_LOSER, thing);
    if (loser) {
        finding_note(finding, loser->site, "the guard of %s destroyed it, in favour of the %s copy",
                     words_type(watch, loser->type), loser->a ? "newer" : "older");
    } else if (fate.cause == CAUSE_UNLOAD) {
        finding_note(finding, fate.site, "it was destroyed when %s was unloaded",
                     world_string(world, world_object(world, object->scene)->name).bytes);
    } else if (fate.cause == CAUSE_QUIT) {
        finding_note(finding, 0, "it was destroyed when the game quit");
    } else {
        finding_note(finding, fate.site, "it was %s",
                     fate.cause == CAUSE_DISPOSED ? "disposed of" : "destroyed by Destroy");
    }
}

// Sets the scene and the path.
static void locate(const Watch *watch, Finding *finding, Value about) {
    const World *world = watch->world;
    ObjectId id = world_object_of(world, about);
    const Object *object = world_object(world, id);
    Span scene = world_string(world, world_object(world, world->state.now.active_scene)->name);
    Text path = {0};
    const char *start = "";
    if (id && object->origin) {
        TemplateId template = watch->project->objects.items[object->origin].template;
        scene = span_of(words_scene(watch, template));
        project_authored_path(watch->project, object->origin, &path);
        for (start = text_string(&path); *start && *start != ':'; start++) {
            start += *start == '\\';
        }
        start += *start == ':';
    }
    finding_set(&finding->scene, "%.*s", SPAN_ARGS(scene));
    finding_set(&finding->path, "%s", start);
    text_free(&path);
}

static Site site_of(const Watch *watch, const Harm *harm) {
    Site site = harm->site;
    if (!site && value_is_engine(harm->about)) {
        site = world_authored_site(watch->world, harm->about);
    }
    return site || !harm->type ? site : project_type(watch->project, harm->type)->site;
}

static Finding start_finding(Watch *watch, const Harm *harm, const Sighting *sighting) {
    arena_free(&watch->words);
    Finding finding = {.rule = sighting->rule,
                       .severity = sighting->severity,
                       .site = site_of(watch, harm),
                       .cause = sighting->cause,
                       .harm = sighting->harm,
                       .moment = watch->clock ? *watch->clock : 0,
                       .subject = sighting->subject};
    finding_set(&finding.message, "%s", "");
    finding_set(&finding.type, "%s", harm->type ? words_type(watch, harm->type) : "");
    finding_set(&finding.member, "%s", project_text(watch->project, harm->member));
    locate(watch, &finding, harm->about);
    if (sighting->severity < harm->severity) {
        finding_set(&finding.guess, "a branch on %s, which is not modelled",
                    project_text(watch->project, watch->passing.guessed));
    }
    return finding;
}

static bool has_guessed(const Watch *watch) {
    const World *world = watch->world;
    return (world->callbacks > 0 || world_unwinding(world)) && watch->passing.guessed &&
           watch->passing.guessed_at == callback_key(watch->world);
}

static void keep_sighting(Watch *watch, Sighting sighting) {
    uint32_t known = map_get(&watch->causes, sighting.cause);
    if (!known) {
        vec_push(&watch->sightings, sighting);
        map_set(&watch->causes, sighting.cause, watch->sightings.count);
    } else if (watch->sightings.items[known - 1].severity < sighting.severity) {
        watch->sightings.items[known - 1] = sighting;
    }
}

// Where a finding goes: at the end, in the place of a lesser one of its cause, or nowhere.
static Finding *place_for(Watch *watch, const Sighting *sighting) {
    uint32_t known = map_get(&watch->causes, sighting->cause);
    if (!known) {
        vec_push(&watch->findings, (Finding){0});
        map_set(&watch->causes, sighting->cause, watch->findings.count);
        return &vec_last(&watch->findings);
    }
    Finding *lesser = &watch->findings.items[known - 1];
    if (lesser->severity >= sighting->severity) {
        return NULL;
    }
    finding_free(lesser);
    watch->reviewed = watch->reviewed < known ? watch->reviewed : known - 1;
    return lesser;
}

Finding *arbiter_raise(Watch *watch, Harm harm) {
    uint64_t cause = key_mix(key_mix(harm.rule + 1, harm.type), harm.cause);
    Sighting sighting = {cause,
                         harm.harm ? harm.harm : cause,
                         harm.rule,
                         harm.severity,
                         harm.type,
                         has_guessed(watch) ? watch->passing.guess_site : 0,
                         watch->world->state.now.frame};
    StaticId stale = harm.severity == SEVERITY_ERROR ? statics_to_blame(watch, sighting.harm) : 0;
    if (stale) {
        sighting.rule = RULE_STALE_STATIC;
        sighting.cause = key_mix(RULE_STALE_STATIC + 1, stale);
    } else if (harm.rule == RULE_STALE_STATIC) {
        return NULL;
    }
    if (harm.severity == SEVERITY_ERROR && !watch->probes_guesses && has_guessed(watch)) {
        sighting.severity = SEVERITY_WARNING;
    }
    if (watch->quiet) {
        keep_sighting(watch, sighting);
        return NULL;
    }
    map_set(&watch->run.harms, sighting.harm, 1);
    Finding *finding = place_for(watch, &sighting);
    if (finding) {
        *finding = start_finding(watch, &harm, &sighting);
    }
    if (finding && stale) {
        statics_explain(watch, finding, stale);
    }
    return finding;
}

static const char *keep_words(Watch *watch, Text *text) {
    const char *words = arena_string(&watch->words, text_span(text));
    text_free(text);
    return words;
}

const char *words_path(Watch *watch, Value thing) {
    Text text = {0};
    world_path(watch->world, world_object_of(watch->world, thing), false, &text);
    return keep_words(watch, &text);
}

const char *words_thing(Watch *watch, Value thing) {
    const World *world = watch->world;
    Text text = {0};
    if (thing.kind == VALUE_COMPONENT) {
        text_format(&text, "%s on ", words_type(watch, world_type_of(world, thing)));
    }
    text_format(&text, "`%s` (", words_path(watch, thing));
    world_describe_origin(world, world_object_of(world, thing), &text);
    text_add_char(&text, ')');
    return keep_words(watch, &text);
}

const char *words_type(const Watch *watch, TypeId type) {
    const Type *named = project_type(watch->project, type);
    return project_type_name(watch->project, named->flags & TYPE_FLAG_SHAPE ? named->base : type);
}

const char *words_scene(const Watch *watch, TemplateId scene) {
    return project_text(watch->project, project_template(watch->project, scene)->name);
}

static const char *words_member(Watch *watch, TypeId owner, Symbol name) {
    Text text = {0};
    const char *type = owner ? words_type(watch, owner) : "";
    text_format(&text, "%s%s%s", type, *type && name ? "." : "",
                project_text(watch->project, name));
    return keep_words(watch, &text);
}

const char *words_method(Watch *watch, MethodId method) {
    const Method *named = project_method(watch->project, method);
    return named->owner || named->name ? words_member(watch, named->owner, named->name)
                                       : "the script";
}

const char *words_address(Watch *watch, Value address) {
    Member member = member_at(watch->world, address);
    if (member.of_kit) {
        Text text = {0};
        bool slot = watch->project->statics.items[address.id].kind == STATIC_SLOT;
        text_format(&text, "%s's %s", words_type(watch, member.owner), slot ? "slot" : "quit flag");
        return keep_words(watch, &text);
    }
    return member.name ? words_member(watch, member.owner, member.name)
                       : "an entry of a collection";
}
