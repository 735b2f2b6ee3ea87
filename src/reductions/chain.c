#include "reductions/chain.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "games/registry.h"
#include "reductions/registry.h"
#include "text/names.h"
#include "text/suggest.h"

static void add_name(Text *list, const char *name) {
    text_printf(list, "%s%s", list->length > 0 ? ", " : "", name);
}

static void add_problem_names(Text *list) {
    for (size_t i = 0; problem_at(i); i++)
        add_name(list, problem_at(i)->name);
}

const Problem *chain_find_problem(Span name, hp_error *error) {
    const Problem *problem = problem_named(name);
    if (problem)
        return problem;
    char names[200];
    Text list = text_in_buffer(names, sizeof names);
    add_problem_names(&list);
    fail_input(error, 0, "there is no problem %s; %s", quote(name).text,
               suggest_among(name, names).text);
    return NULL;
}

bool chain_find_target(Span name, const Problem **problem, const Game **game, hp_error *error) {
    *problem = problem_named(name);
    *game = game_named(name, 0, NULL);
    assert(!(*problem && *game) && "no game has the name of a problem");
    if (*problem || *game)
        return true;
    char names[250];
    Text list = text_in_buffer(names, sizeof names);
    games_list(&list);
    add_problem_names(&list);
    return fail_input(error, 0, "there is no game or problem %s; %s", quote(name).text,
                      suggest_among(name, names).text);
}

const Problem *chain_last_problem(const Chain *chain) {
    assert(chain->reduction_count <= MAX_CHAIN_REDUCTIONS);
    const size_t count = chain->reduction_count;
    return count > 0 ? chain->reductions[count - 1]->to : chain->from;
}

// Returns the default variant of the construction from the problem to the game, or NULL.
static const Construction *find_construction(const Problem *from, const Game *to) {
    for (size_t i = 0; construction_at(i); i++) {
        const Construction *construction = construction_at(i);
        if (construction->from == from && construction->to == to)
            return construction;
    }
    return NULL;
}

// Extends the chain until it reaches the target, which is `problem` or `game`, by the first
// `usable` reductions of the registry. The search is breadth first, so the chain that it finds is
// the shortest.
static bool extend_by_first(Chain *chain, size_t usable, const Problem *problem, const Game *game) {
    assert((problem != NULL) != (game != NULL) && !chain->construction);
    enum { QUEUE_CAPACITY = 64 }; // This is far more than the chains that leave any one problem.
    Chain queue[QUEUE_CAPACITY] = {*chain};
    size_t count = 1;
    for (size_t next = 0; next < count; next++) {
        const Chain *shorter = &queue[next];
        const Problem *last = chain_last_problem(shorter);
        const Construction *construction = find_construction(last, game);
        if (last == problem || construction) {
            *chain = *shorter;
            chain->construction = construction;
            return true;
        }
        for (size_t i = 0; i < usable && count < QUEUE_CAPACITY; i++) {
            const ProblemReduction *reduction = problem_reduction_at(i);
            if (reduction->from != last || shorter->reduction_count == MAX_CHAIN_REDUCTIONS)
                continue;
            Chain *longer = &queue[count++];
            *longer = *shorter;
            longer->reductions[longer->reduction_count++] = reduction;
        }
    }
    return false;
}

// Does the same by as few of the registry's first reductions as will do. So a reduction that is
// added at its end changes no chain that existed.
static bool extend_chain(Chain *chain, const Problem *problem, const Game *game, hp_error *error) {
    for (size_t last = 0; problem_reduction_at(last); last++)
        if (extend_by_first(chain, last + 1, problem, game))
            return true;
    return fail_input(error, 0,
                      "no reduction leads from %s to %s; 'hardplay list' names those there are",
                      chain_last_problem(chain)->name, problem ? problem->name : game->name);
}

// Replaces the chain's construction, which is the default, by its variant of this name.
static bool choose_variant(Chain *chain, Span variant, hp_error *error) {
    if (variant.length == 0 || span_is(variant, "default"))
        return true;
    if (!chain->construction)
        return fail_input(error, 0, "the reduction to %s has no variants",
                          chain_last_problem(chain)->name);
    assert(!chain->construction->variant && "the other variants follow the default");
    char names[200];
    Text list = text_in_buffer(names, sizeof names);
    for (const Construction *entry = chain->construction; entry->from; entry++) {
        const char *name = entry->variant ? entry->variant : "default";
        if (names_match(variant, span_of(name))) {
            chain->construction = entry;
            return true;
        }
        add_name(&list, name);
    }
    const Game *game = chain->construction->to;
    char elsewhere[80] = "";
    for (size_t i = 0; construction_at(i); i++) {
        const Construction *other = construction_at(i);
        if (other->to == game && other->variant && names_match(variant, span_of(other->variant)))
            snprintf(elsewhere, sizeof elsewhere,
                     ", but the board from %s has (see the option 'via')", other->from->name);
    }
    return fail_input(error, 0, "%s to %s has no variant %s%s; %s", chain_last_problem(chain)->name,
                      game->name, quote(variant).text, elsewhere,
                      suggest_among(variant, names).text);
}

bool chain_find(Chain *chain, Span from, Span via, Span to, Span variant, hp_error *error) {
    const Problem *problem = NULL;
    const Game *game = NULL;
    *chain = (Chain){.from = chain_find_problem(from, error)};
    if (!chain->from || !chain_find_target(to, &problem, &game, error))
        return false;
    while (via.length > 0) {
        Span names = span_take_until(&via, ',');
        for (Span name = span_take_word(&names); name.length > 0; name = span_take_word(&names)) {
            const Problem *on_the_way = chain_find_problem(name, error);
            if (!on_the_way || !extend_chain(chain, on_the_way, NULL, error))
                return false;
        }
    }
    if (!extend_chain(chain, problem, game, error))
        return false;
    if (chain->reduction_count == 0 && !chain->construction)
        return fail_input(error, 0, "there is nothing to reduce from %s to itself",
                          chain->from->name);
    return choose_variant(chain, variant, error);
}

// Returns true if the chain has a construction, and that has an option of this name.
static bool declares_option(const Chain *chain, const char *name) {
    const Construction *construction = chain->construction;
    for (size_t i = 0; construction && i < construction->option_count; i++)
        if (strcmp(name, construction->options[i].name) == 0)
            return true;
    return false;
}

static bool read_options(const Chain *chain, const hp_setting *settings, size_t count,
                         Keys *options, hp_error *error) {
    for (size_t i = 0; i < count; i++) {
        const Span name = span_of(settings[i].key);
        if (!declares_option(chain, settings[i].key))
            return fail_input(error, 0,
                              "this reduction does not take the option %s; 'hardplay list' names "
                              "the options of each reduction",
                              quote(name).text);
        if (!keys_set(options, name, span_of(settings[i].value), 0, error))
            return false;
    }
    return true;
}

bool chain_find_route(Chain *chain, const Route *route, Keys *options, hp_error *error) {
    const Span via = span_of(route->via ? route->via : "");
    const Span variant = span_of(route->variant ? route->variant : "");
    return chain_find(chain, span_of(route->from), via, span_of(route->to), variant, error) &&
           read_options(chain, route->options, route->option_count, options, error);
}

void chain_write(const Chain *chain, Text *text) {
    text_add(text, chain->from->name);
    for (size_t i = 0; i < chain->reduction_count; i++)
        text_printf(text, " %s", chain->reductions[i]->to->name);
    if (chain->construction)
        text_printf(text, " %s", chain->construction->to->name);
}
