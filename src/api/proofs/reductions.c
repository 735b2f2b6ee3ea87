// The public calls that find a chain, and that reduce an instance.
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "api/handles.h"
#include "api/options.h"
#include "games/registry.h"
#include "reductions/explain/fitting.h"
#include "reductions/provenance.h"

#define REDUCE_OPTIONS ROUTE_OPTIONS ", format, k, name"

// ---- Chains

// A chain, with the options of its construction.
typedef struct {
    SortedOptions given;
    Route route;
    Chain chain;
    Keys options;
} FoundChain;

// Free it even after a failure.
static bool find_chain(const char *from, const char *to, const hp_setting *options,
                       size_t option_count, FoundChain *found, hp_error *error) {
    *found = (FoundChain){0};
    return sort_call_options(options, option_count, REDUCE_OPTIONS, &found->given, error) &&
           read_route(from, to, &found->given, &found->route, error) &&
           chain_find_route(&found->chain, &found->route, &found->options, error);
}

static void found_chain_free(FoundChain *found) {
    keys_free(&found->options);
    sorted_options_free(&found->given);
}

static AppliedChain apply_found_chain(const FoundChain *found) {
    AppliedChain applied = applied_chain_new(&found->chain, &found->options, NULL);
    applied.most_cells = route_most_cells(&found->route);
    return applied;
}

bool hp_chain_find(const char *problem, const char *target, const hp_setting *options,
                   size_t option_count, hp_chain *chain, hp_error *error) {
    FoundChain found;
    const bool is_found = find_chain(problem, target, options, option_count, &found, error);
    if (is_found) {
        Text names = text_in_buffer(chain->names, sizeof chain->names);
        chain_write(&found.chain, &names);
        chain->flaw = found.chain.construction ? found.chain.construction->flaw : NULL;
    }
    found_chain_free(&found);
    return is_found;
}

const char *hp_example_instance(const char *problem, const char *target, const hp_setting *options,
                                size_t option_count, hp_error *error) {
    FoundChain found;
    const char *example = NULL;
    if (find_chain(problem, target, options, option_count, &found, error)) {
        const AppliedChain like = apply_found_chain(&found);
        example =
            found.chain.construction ? find_fitting_example(&like) : found.chain.from->examples[0];
        if (!example)
            fail_input(error, 0, "no example of %s gives a board that fits",
                       found.chain.from->name);
    }
    found_chain_free(&found);
    return example;
}

// ---- Reducing

struct hp_reducer {
    FoundChain found;
    hp_cursor file; // The instances that are left.
    int64_t k;      // It takes the place of the file's k, unless it is NO_K.
    size_t count;   // How many instances have been taken.
    hp_reduced latest;
};

// It refuses, by name, a binary format that the problem knows of.
static bool open_source(hp_reducer *reducer, Span text, hp_error *error) {
    const Problem *problem = reducer->found.chain.from;
    reducer->k = NO_K;
    if (!keys_read_number(&reducer->found.given.own, "k", 0, INT64_MAX, &reducer->k, error))
        return false;
    if (reducer->k != NO_K && !problem->takes_k)
        return fail_input(error, 0, "%s does not take the option 'k'", problem->name);
    return (!problem->accept_bytes || problem->accept_bytes(text, error)) &&
           hp_cursor_open(&reducer->file, text.start, text.length, error);
}

hp_reducer *hp_reducer_new(const char *problem, const char *target, const char *text, size_t length,
                           const hp_setting *options, size_t option_count, hp_error *error) {
    hp_reducer *reducer = new_result(sizeof *reducer, error);
    if (reducer && find_chain(problem, target, options, option_count, &reducer->found, error) &&
        open_source(reducer, (Span){text, length}, error))
        return reducer;
    hp_reducer_free(reducer);
    return NULL;
}

void hp_reducer_free(hp_reducer *reducer) {
    if (!reducer)
        return;
    found_chain_free(&reducer->found);
    memory_free(reducer->latest.text);
    memory_free(reducer);
}

// Takes the next instance off the front of the file, as the source of the chain. After a failure,
// or if only blanks are left, the file is empty.
static bool read_source(hp_reducer *reducer, AppliedChain *applied, hp_error *error) {
    InstanceParser parser = {.lines = lines_at(reducer->file),
                             .format = reducer->found.route.format};
    reducer->file.length = 0;
    reducer->count++;
    if (!problem_read(applied->chain.from, &parser, reducer->k, &applied->instances[0], error))
        return false;
    if (span_trim(parser.lines.rest).length > 0)
        reducer->file = cursor_at(parser.lines);
    return true;
}

// Without the option, the results are named after the problem.
static void name_result(hp_reducer *reducer) {
    const char *name = option_text(&reducer->found.given.own, "name");
    Text text = text_in_buffer(reducer->latest.name, sizeof reducer->latest.name);
    text_add(&text, name ? name : reducer->found.chain.from->name);
    if (reducer->count > 1 || reducer->file.length > 0)
        text_printf(&text, "-%zu", reducer->count);
}

// Builds the puzzle and writes its file. The result, which has its name already, gets the game
// and any note of the construction.
static bool write_puzzle(const AppliedChain *applied, hp_reduced *result, Text *text,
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

const hp_reduced *hp_reducer_next(hp_reducer *reducer, hp_error *error) {
    const Chain *chain = &reducer->found.chain;
    hp_reduced *result = &reducer->latest;
    memory_free(result->text);
    *result = (hp_reduced){0};
    if (reducer->count > 0 && reducer->file.length == 0)
        return no_more_results(error);
    AppliedChain applied = apply_found_chain(&reducer->found);
    bool succeeded =
        read_source(reducer, &applied, error) && applied_chain_map_instances(&applied, error);
    if (succeeded && applied.instances[0].has_vertex_zero)
        set_message(result->note,
                    "the file has a vertex 0, so every vertex is numbered one higher here");
    name_result(reducer);
    Text text = {0};
    if (succeeded && chain->construction)
        succeeded = write_puzzle(&applied, result, &text, error);
    else if (succeeded)
        chain_last_problem(chain)->write(applied_chain_last_instance(&applied), &text);
    result->text = succeeded ? take_text(&text, error) : NULL;
    applied_chain_free(&applied);
    if (!result->text)
        reducer->file.length = 0;
    return result->text ? result : NULL;
}

// The puzzle is read back from its text, although the construction has just built it. A caller sees
// the numbers of the colours, in hp_puzzle_colour and hp_position_cells. The reader numbers them as
// they appear from the top left, and a construction in the order in which it draws them. Reading
// the text gives the same numbers as reading the saved puzzle does, and gives errors their lines.
hp_puzzle *hp_reduce(const char *problem, const char *game, const char *instance, size_t length,
                     const hp_setting *options, size_t option_count, hp_error *error) {
    hp_reducer *reducer =
        game_named(span_of(game), 0, error)
            ? hp_reducer_new(problem, game, instance, length, options, option_count, error)
            : NULL;
    const hp_reduced *result = reducer ? hp_reducer_next(reducer, error) : NULL;
    assert((!result || result->game) && "a chain that ends at a game gives a puzzle");
    hp_puzzle *puzzle = NULL;
    if (result && reducer->file.length > 0)
        fail_input(error, reducer->file.line + 1,
                   "a second instance starts here; expected only one");
    else if (result)
        puzzle = hp_puzzle_read(result->text, strlen(result->text), error);
    if (puzzle)
        set_message(puzzle->puzzle.spec.note, "%s", result->note);
    hp_reducer_free(reducer);
    return puzzle;
}
