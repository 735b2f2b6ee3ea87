#include "reductions/chain.h"

#include <string.h>

#include "games/registry.h"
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
    char names[200];
    Text list = text_in_buffer(names, sizeof names);
    add_problem_names(&list);
    if (!problem_named(name))
        fail_input(error, 0, "there is no problem %s; %s", quote(name).text,
                   suggest_among(name, names).text);
    return problem_named(name);
}

bool chain_find_target(Span name, const Problem **problem, const Game **game, hp_error *error) {
    *problem = problem_named(name);
    *game = game_named(name, 0, NULL);
    char names[250];
    Text list = text_in_buffer(names, sizeof names);
    games_list(&list);
    add_problem_names(&list);
    return *problem || *game ||
           fail_input(error, 0, "there is no game or problem %s; %s", quote(name).text,
                      suggest_among(name, names).text);
}

const Problem *chain_last_problem(const Chain *chain) {
    return chain->link_count > 0 ? chain->links[chain->link_count - 1]->to : chain->from;
}

static const Construction *find_variant(const Problem *from, const Game *to, Span variant) {
    const Construction *found = NULL;
    for (size_t i = 0; (found = construction_at(i)); i++)
        if (found->from == from && found->to == to &&
            (variant.length == 0 ||
             names_match(variant, span_of(found->variant ? found->variant : "default"))))
            break;
    return found;
}

// Breadth first, so the chain is the shortest. One of `problem` and `game` is the target.
static bool extend(Chain *chain, const Problem *problem, const Game *game, hp_error *error) {
    enum { MOST_CHAINS = 64 };
    const char *from = chain_last_problem(chain)->name;
    Chain queue[MOST_CHAINS] = {*chain};
    for (size_t done = 0, count = 1; done < count; done++) {
        const Problem *last = chain_last_problem(&queue[done]);
        queue[done].construction = find_variant(last, game, (Span){0});
        if (last == problem || queue[done].construction) {
            *chain = queue[done];
            return true;
        }
        for (size_t i = 0; link_at(i) && count < MOST_CHAINS; i++) {
            if (link_at(i)->from != last || queue[done].link_count == MOST_LINKS)
                continue;
            Chain *longer = &queue[count++];
            *longer = queue[done];
            longer->links[longer->link_count++] = link_at(i);
        }
    }
    return fail_input(error, 0,
                      "no reduction leads from %s to %s; 'hardplay list' names those there are",
                      from, problem ? problem->name : game->name);
}

static bool choose_variant(Chain *chain, Span variant, hp_error *error) {
    const Construction *usual = chain->construction;
    if (variant.length == 0 || span_is(variant, "default"))
        return true;
    if (!usual)
        return fail_input(error, 0, "the reduction to %s has no variants",
                          chain_last_problem(chain)->name);
    chain->construction = find_variant(usual->from, usual->to, variant);
    char names[200];
    Text list = text_in_buffer(names, sizeof names);
    for (const Construction *other = usual; other->from; other++)
        add_name(&list, other->variant ? other->variant : "default");
    return chain->construction ||
           fail_input(error, 0, "%s to %s has no variant %s; %s", chain_last_problem(chain)->name,
                      usual->to->name, quote(variant).text, suggest_among(variant, names).text);
}

bool chain_find(Chain *chain, Span from, Span via, Span to, Span variant, hp_error *error) {
    const Problem *problem = NULL;
    const Game *game = NULL;
    *chain = (Chain){.from = chain_find_problem(from, error)};
    if (!chain->from || !chain_find_target(to, &problem, &game, error))
        return false;
    while (via.length > 0) {
        Span names = span_take_until(&via, ',');
        for (Span name; (name = span_take_word(&names)).length > 0;) {
            const Problem *stop = chain_find_problem(name, error);
            if (!stop || !extend(chain, stop, NULL, error))
                return false;
        }
    }
    if (!extend(chain, problem, game, error))
        return false;
    if (chain->link_count == 0 && !chain->construction)
        return fail_input(error, 0, "there is nothing to reduce from %s to itself",
                          chain->from->name);
    return choose_variant(chain, variant, error);
}

bool chain_read_options(const Chain *chain, const hp_setting *settings, size_t count, Keys *options,
                        hp_error *error) {
    const Construction *construction = chain->construction;
    for (size_t i = 0; i < count; i++) {
        bool declared = false;
        for (size_t o = 0; construction && o < construction->option_count; o++)
            declared |= strcmp(settings[i].key, construction->options[o].name) == 0;
        if (!declared)
            return fail_input(
                error, 0, "this reduction has no option --%s; 'hardplay list' names those of each",
                settings[i].key);
        if (!keys_set(options, span_of(settings[i].key), span_of(settings[i].value), 0, error))
            return false;
    }
    return true;
}

void chain_write(const Chain *chain, const char *separator, Text *text) {
    text_add(text, chain->from->name);
    for (size_t i = 0; i < chain->link_count; i++)
        text_printf(text, "%s%s", separator, chain->links[i]->to->name);
    if (chain->construction)
        text_printf(text, "%s%s", separator, chain->construction->to->name);
}
