// The public calls that list the problems and the reductions, and that reduce an instance.
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "api/handles.h"
#include "games/registry.h"
#include "reductions/explain/fitting.h"
#include "reductions/provenance.h"
#include "reductions/registry.h"

// ---- Listing

bool hp_problem_at(size_t index, hp_problem_info *info) {
    const Problem *problem = problem_at(index);
    if (!problem)
        return false;
    *info = (hp_problem_info){.name = problem->name,
                              .summary = problem->summary,
                              .witness = problem->witness_form,
                              .title = problem->title,
                              .measure = problem->size_measure,
                              .exhaustive_up_to = problem->exhaustive_up_to,
                              .exhaustive_scope = problem->exhaustive_scope};
    return true;
}

bool hp_reduction_at(size_t index, hp_reduction_info *info) {
    static const char *const CAVEATS[] = {
        [FLAW_IN_THE_TEXT] = "a fault in the text gives wrong answers",
        [FLAW_IN_OUR_READING] = "our reading gives wrong answers",
        [FLAW_OUTSIDE_ASSUMPTIONS] = "right in that range, and not outside it"};
    const Construction *construction = construction_at(index);
    if (construction) {
        *info = (hp_reduction_info){.from = construction->from->name,
                                    .to = construction->to->name,
                                    .variant = construction->variant,
                                    .summary = construction->summary,
                                    .flaw = construction->flaw,
                                    .caveat = construction->flaw ? CAVEATS[construction->flaw_kind]
                                                                 : NULL,
                                    .options = construction->options,
                                    .option_count = construction->option_count};
        return true;
    }
    size_t construction_count = 0;
    while (construction_at(construction_count))
        construction_count++;
    const ProblemReduction *reduction = problem_reduction_at(index - construction_count);
    if (!reduction)
        return false;
    *info = (hp_reduction_info){
        .from = reduction->from->name, .to = reduction->to->name, .summary = reduction->summary};
    return true;
}

bool hp_route_find(const hp_route *route, hp_chain_info *info, hp_error *error) {
    Chain chain;
    Keys options = {0};
    const bool found = chain_find_route(&chain, route, &options, error);
    keys_free(&options);
    if (!found)
        return false;
    Text names = text_in_buffer(info->names, sizeof info->names);
    chain_write(&chain, &names);
    info->flaw = chain.construction ? chain.construction->flaw : NULL;
    return true;
}

// ---- Reducing

bool hp_source_open(const hp_route *route, hp_cursor *file, const char *text, size_t length,
                    hp_error *error) {
    const Problem *problem = chain_find_problem(span_of(route->from), error);
    if (!problem)
        return false;
    if (problem->accept_bytes && !problem->accept_bytes((Span){text, length}, error))
        return false;
    return hp_cursor_open(file, text, length, error);
}

// Takes the next instance off the front of the file, as the source of the chain. After a failure,
// or if only blanks are left, the file is empty.
static bool read_source(AppliedChain *applied, hp_cursor *file, int64_t k, const char *format,
                        hp_error *error) {
    const Problem *problem = applied->chain.from;
    InstanceParser parser = {.lines = lines_at(*file), .format = format};
    file->length = 0;
    if (k >= 0 && !problem->takes_k)
        return fail_input(error, 0, "%s does not take the option 'k'", problem->name);
    if (!problem_read(problem, &parser, k >= 0 ? k : NO_K, &applied->instances[0], error))
        return false;
    if (span_trim(parser.lines.rest).length > 0)
        *file = cursor_at(parser.lines);
    return true;
}

// Builds the puzzle and writes its file. The result, which has its name already, gets the game
// and any note of the construction.
static bool write_puzzle(const AppliedChain *applied, hp_reduce_result *result, Text *text,
                         hp_error *error) {
    Puzzle puzzle = puzzle_new(NULL);
    Extent extent;
    bool is_too_large = false;
    if (!applied_chain_measure(applied, &extent, &is_too_large, error)) {
        if (is_too_large)
            advise_what_fits(applied, error);
        return false;
    }
    result->game = applied->chain.construction->to->name;
    // Keys are written in the order in which they were first set, and these two open the file.
    const bool is_named = keys_printf(&puzzle.spec.keys, error, "game", "%s", result->game) &&
                          spec_set(&puzzle.spec, span_of("name"), span_of(result->name), 0, error);
    const bool is_built = is_named && applied_chain_build(applied, &puzzle, NULL, error) &&
                          provenance_write(applied, &puzzle.spec, error);
    if (is_built) {
        const Key *note = keys_find(&puzzle.spec.source, "source-note");
        if (note)
            set_message(result->note, "%s", note->value);
        spec_write(&puzzle.spec, text);
    }
    puzzle_free(&puzzle);
    return is_built;
}

bool hp_reduce_next(const hp_route *route, hp_cursor *file, int64_t k, const char *name,
                    size_t number, hp_reduce_result *result, hp_error *error) {
    *result = (hp_reduce_result){0};
    Chain chain = {0};
    Keys options = {0};
    const bool found = chain_find_route(&chain, route, &options, error);
    AppliedChain applied = applied_chain_new(&chain, &options, NULL);
    applied.most_cells = route_most_cells(route);
    bool succeeded = found && read_source(&applied, file, k, route->format, error) &&
                     applied_chain_map_instances(&applied, error);
    if (succeeded && applied.instances[0].has_vertex_zero)
        set_message(result->note,
                    "the file has a vertex 0, so every vertex is numbered one higher here");

    if (number > 1 || file->length > 0)
        snprintf(result->name, sizeof result->name, "%s-%zu", name, number);
    else
        snprintf(result->name, sizeof result->name, "%s", name);

    Text text = {0};
    if (succeeded && chain.construction)
        succeeded = write_puzzle(&applied, result, &text, error);
    else if (succeeded)
        chain_last_problem(&chain)->write(applied_chain_last_instance(&applied), &text);
    result->text = succeeded ? take_text(&text, error) : NULL;
    applied_chain_free(&applied);
    keys_free(&options);
    return result->text != NULL;
}

void hp_reduce_result_free(hp_reduce_result *result) {
    memory_free(result->text);
    *result = (hp_reduce_result){0};
}

// Puts the options of hp_reduce into the route and `k`. Those that belong to the construction are
// copied to `construction_options`, whose capacity must be `count`.
static bool read_reduce_options(const hp_setting *options, size_t count, hp_route *route,
                                hp_setting *construction_options, int64_t *k, hp_error *error) {
    route->options = construction_options;
    for (size_t i = 0; i < count; i++) {
        const Span key = span_of(options[i].key);
        if (span_is(key, "via"))
            route->via = options[i].value;
        else if (span_is(key, "variant"))
            route->variant = options[i].value;
        else if (span_is(key, "format"))
            route->format = options[i].value;
        else if (!span_is(key, "k"))
            construction_options[route->option_count++] = options[i];
        else if (!span_to_number(span_of(options[i].value), 0, INT64_MAX, k))
            return fail_input(error, 0, "k cannot be %s; expected a whole number from 0",
                              quote(span_of(options[i].value)).text);
    }
    return true;
}

// Reduces a text that holds exactly one instance to a puzzle, which is named after the problem.
static bool reduce_only_instance(const hp_route *route, const char *text, size_t length, int64_t k,
                                 hp_reduce_result *result, hp_error *error) {
    hp_cursor file;
    if (!game_named(span_of(route->to), 0, error) ||
        !hp_source_open(route, &file, text, length, error) ||
        !hp_reduce_next(route, &file, k, route->from, 1, result, error))
        return false;
    assert(result->game && "a route that ends at a game gives a puzzle");
    if (file.length > 0)
        return fail_input(error, file.line + 1, "a second instance starts here; expected only one");
    return true;
}

// The puzzle is read back from its text, although the construction has just built it. A caller sees
// the numbers of the colours, in hp_puzzle_colour and hp_position_cells. The reader numbers them as
// they appear from the top left, and a construction in the order in which it draws them. Reading
// the text gives the same numbers as reading the saved puzzle does, and gives errors their lines.
hp_puzzle *hp_reduce(const char *problem, const char *game, const char *instance, size_t length,
                     const hp_setting *options, size_t option_count, hp_error *error) {
    hp_setting *construction_options = memory_alloc(NULL, option_count, sizeof(hp_setting));
    if (!construction_options) {
        fail_memory(error, NULL);
        return NULL;
    }
    hp_route route = {.from = problem, .to = game};
    int64_t k = NO_K;
    hp_reduce_result result = {0};
    hp_puzzle *puzzle = NULL;
    if (read_reduce_options(options, option_count, &route, construction_options, &k, error) &&
        reduce_only_instance(&route, instance, length, k, &result, error))
        puzzle = hp_puzzle_read(result.text, strlen(result.text), error);
    if (puzzle)
        set_message(puzzle->puzzle.spec.note, "%s", result.note);
    hp_reduce_result_free(&result);
    memory_free(construction_options);
    return puzzle;
}
