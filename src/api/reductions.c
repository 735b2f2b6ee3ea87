// Listing, running and checking reductions.
#include <stdio.h>
#include <string.h>

#include "api/handles.h"
#include "games/registry.h"
#include "reductions/check/check.h"
#include "reductions/provenance.h"

bool hp_problem_at(size_t index, hp_problem_info *info) {
    const Problem *problem = problem_at(index);
    if (problem)
        *info = (hp_problem_info){problem->name,
                                  problem->summary,
                                  problem->witness_form,
                                  problem->example,
                                  problem->size_measure,
                                  problem->exhaustive_up_to,
                                  problem->exhaustive_scope};
    return problem != NULL;
}

bool hp_reduction_at(size_t index, hp_reduction_info *info) {
    size_t constructions = 0;
    while (construction_at(constructions))
        constructions++;
    const Construction *built = construction_at(index);
    const ProblemReduction *link = built ? NULL : link_at(index - constructions);
    if (built)
        *info = (hp_reduction_info){built->from->name,  built->to->name, built->variant,
                                    built->summary,     built->flaw,     built->options,
                                    built->option_count};
    else if (link)
        *info = (hp_reduction_info){
            .from = link->from->name, .to = link->to->name, .summary = link->summary};
    return built || link;
}

static Span span_or_empty(const char *text) {
    return span_of(text ? text : "");
}

static bool find(const hp_route *route, Chain *chain, Keys *options, hp_error *error) {
    return chain_find(chain, span_of(route->from), span_or_empty(route->via), span_of(route->to),
                      span_or_empty(route->variant), error) &&
           chain_read_options(chain, route->options, route->option_count, options, error);
}

bool hp_route_find(const hp_route *route, hp_chain_info *info, hp_error *error) {
    Chain chain;
    Keys options = {0};
    const bool found = find(route, &chain, &options, error);
    keys_free(&options);
    if (!found)
        return false;
    Text stops = text_in_buffer(info->names, sizeof info->names);
    chain_write(&chain, " ", &stops);
    info->flaw = chain.construction ? chain.construction->flaw : NULL;
    return true;
}

bool hp_source_open(const hp_route *route, hp_cursor *file, const char *text, size_t length,
                    hp_error *error) {
    const Problem *problem = chain_find_problem(span_of(route->from), error);
    return problem &&
           (!problem->accept_bytes || problem->accept_bytes((Span){text, length}, error)) &&
           hp_cursor_open(file, text, length, error);
}

static bool make_puzzle(const AppliedChain *applied, const char *name, hp_reduce_result *product,
                        Text *text, hp_error *error) {
    Puzzle puzzle = puzzle_new(NULL);
    Gadgets gadgets = {0};
    Keys *keys = &puzzle.spec.keys;
    product->game = applied->chain.construction->to->name;
    const bool made = keys_printf(keys, error, "game", "%s", product->game) &&
                      spec_set(&puzzle.spec, span_of("name"), span_of(name), 0, error) &&
                      applied_chain_build(applied, &puzzle, &gadgets, error) &&
                      provenance_write(applied, &puzzle.spec, error);
    const Key *note = keys_find(&puzzle.spec.source, "source-note");
    if (made && note)
        reject(product->note, "%s", note->value);
    if (made)
        spec_write(&puzzle.spec, text);
    product->gadgets = gadgets.items;
    product->gadget_count = gadgets.count;
    puzzle_free(&puzzle);
    return made;
}

static bool read_source(AppliedChain *applied, hp_cursor *file, int64_t k,
                        hp_reduce_result *product, hp_error *error) {
    const Problem *problem = applied->chain.from;
    InstanceParser parser = {.lines = lines_at(*file)};
    file->length = 0;
    if (k >= 0 && !problem->takes_k)
        return fail_input(error, 0, "%s takes no -k", problem->name);
    if (!problem_read(problem, &parser, k >= 0 ? k : NO_K, &applied->instances[0], error))
        return false;
    if (span_trim(parser.lines.rest).length > 0)
        *file = cursor_at(parser.lines);
    reject(product->note, "%s", parser.note ? parser.note : "");
    return true;
}

bool hp_reduce_next(const hp_route *route, hp_cursor *file, int64_t k, const char *name,
                    size_t number, hp_reduce_result *product, hp_error *error) {
    *product = (hp_reduce_result){0};
    Chain chain = {0};
    Keys options = {0};
    Text text = {0};
    bool made = find(route, &chain, &options, error);
    AppliedChain applied = applied_chain_new(&chain, &options, NULL);
    applied.most_cells = route->most_cells > 0 ? route->most_cells : applied.most_cells;
    made = made && read_source(&applied, file, k, product, error) &&
           applied_chain_follow_links(&applied, error);
    snprintf(product->name, sizeof product->name, number > 1 || file->length > 0 ? "%s-%zu" : "%s",
             name, number);
    if (made && chain.construction)
        made = make_puzzle(&applied, product->name, product, &text, error);
    else if (made)
        chain_last_problem(&chain)->write(applied_chain_last_instance(&applied), &text);
    product->text = made ? take_text(&text, error) : NULL;
    applied_chain_free(&applied);
    keys_free(&options);
    return product->text != NULL;
}

// `own` has room for all the options, and gets those of the construction.
static bool sort_options(const hp_setting *options, size_t count, hp_route *route, hp_setting *own,
                         int64_t *k, hp_error *error) {
    route->options = own;
    for (size_t i = 0; i < count; i++) {
        const Span key = span_of(options[i].key);
        if (span_is(key, "via"))
            route->via = options[i].value;
        else if (span_is(key, "variant"))
            route->variant = options[i].value;
        else if (!span_is(key, "k"))
            own[route->option_count++] = options[i];
        else if (!span_to_number(span_of(options[i].value), 0, INT64_MAX, k))
            return fail_input(error, 0, "k cannot be %s; expected a whole number from 0",
                              quote(span_of(options[i].value)).text);
    }
    return true;
}

hp_puzzle *hp_reduce(const char *problem, const char *game, const char *instance, size_t length,
                     const hp_setting *options, size_t option_count, hp_error *error) {
    hp_route route = {.from = problem, .to = game};
    hp_setting *own = memory_alloc(NULL, option_count, sizeof *own);
    int64_t k = NO_K;
    hp_cursor file;
    hp_reduce_result product = {0};
    const bool made =
        (own ? sort_options(options, option_count, &route, own, &k, error)
             : fail_memory(error, NULL)) &&
        game_named(span_of(game), 0, error) &&
        hp_source_open(&route, &file, instance, length, error) &&
        hp_reduce_next(&route, &file, k, problem, 1, &product, error) &&
        (file.length == 0 ||
         fail_input(error, file.line + 1, "a second instance starts here; expected only one"));
    hp_puzzle *puzzle = made ? hp_puzzle_read(product.text, strlen(product.text), error) : NULL;
    if (puzzle)
        reject(puzzle->puzzle.spec.note, "%s", product.note);
    hp_reduce_result_free(&product);
    memory_free(own);
    return puzzle;
}

void hp_reduce_result_free(hp_reduce_result *product) {
    memory_free(product->text);
    memory_free(product->gadgets);
    *product = (hp_reduce_result){0};
}

bool hp_puzzle_gadgets(const hp_puzzle *puzzle, hp_gadget **gadgets, size_t *count,
                       hp_error *error) {
    Gadgets found = {0};
    const bool done = provenance_find_gadgets(&puzzle->puzzle, &found, error);
    *gadgets = found.items;
    *count = found.count;
    return done;
}

static bool find_subject(const hp_check_request *request, ReductionUnderTest *subject,
                         Keys *options, hp_error *error) {
    const hp_route *route = &request->route;
    *subject = (ReductionUnderTest){.options = options, .program = request->program};
    if (request->program.build && (route->via || route->variant || route->option_count > 0))
        return fail_input(error, 0, "--with takes the place of --via, --variant and their options");
    subject->chain.from = chain_find_problem(span_of(route->from), error);
    return subject->chain.from &&
           chain_find_target(span_of(route->to), &subject->to_problem, &subject->to_game, error) &&
           (request->program.build || find(route, &subject->chain, options, error));
}

bool hp_check(const hp_check_request *request, hp_check_report *report, hp_error *error) {
    *report = (hp_check_report){0};
    ReductionUnderTest subject;
    Keys options = {0};
    MoveList moves = {0};
    bool checked = find_subject(request, &subject, &options, error) &&
                   check_reduction(&subject, request, report, &moves, error);
    if (checked && report->status == HP_COUNTEREXAMPLE && subject.to_game) {
        report->moves = moves_handle_new(subject.to_game, error);
        checked =
            report->moves && (moves_copy(&report->moves->list, &moves) || fail_memory(error, NULL));
    }
    moves_free(&moves);
    keys_free(&options);
    return checked;
}

void hp_check_report_free(hp_check_report *report) {
    memory_free(report->source);
    memory_free(report->target);
    hp_moves_free(report->moves);
    *report = (hp_check_report){0};
}
