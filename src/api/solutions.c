// Lists of solutions and of setups, and how many queues can build a setup.
#include "solve/listing/solutions.h"

#include "api/options.h"
#include "api/solve.h"
#include "solve/listing/solution_words.h"

// ---- Solutions and setups

typedef SolutionList *ListMaker(const Setup *setup, const Keys *options, BudgetedRun *budgeted,
                                hp_error *error);

static hp_solutions_result *make_list(ListMaker *make, const char *known_options, PublicCall call,
                                      const hp_setting *options, size_t option_count,
                                      hp_error *error) {
    Keys keys;
    SolutionsHandle *handle = read_call_options(options, option_count, known_options, &keys, error)
                                  ? new_result(sizeof *handle, error)
                                  : NULL;
    if (handle) {
        handle->puzzle = call.puzzle;
        const Budget inner = inner_budget(&call);
        budgeted_run_begin(&handle->budgeted, &inner);
        handle->list = make(call.puzzle->puzzle.setup, &keys, &handle->budgeted, error);
        handle->budgeted.budget = NULL;
    }
    keys_free(&keys);
    if (!handle || !handle->list) {
        memory_free(handle);
        return NULL;
    }
    handle->shown = handle->list->summary;
    return &handle->shown;
}

hp_solutions_result *hp_solutions(const hp_puzzle *puzzle, const hp_budget *budget,
                                  const hp_setting *options, size_t option_count, hp_error *error) {
    return make_list(list_solutions, "limit, minimal, save", (PublicCall){puzzle, budget}, options,
                     option_count, error);
}

hp_solutions_result *hp_setups(const hp_puzzle *puzzle, const hp_budget *budget,
                               const hp_setting *options, size_t option_count, hp_error *error) {
    return make_list(list_setups, "limit, fill, margin, odds", (PublicCall){puzzle, budget},
                     options, option_count, error);
}

void hp_solutions_result_free(hp_solutions_result *result) {
    SolutionsHandle *handle = (SolutionsHandle *)result;
    if (!handle)
        return;
    handle->list->free(handle->list);
    solution_free(&handle->solution);
    text_free(&handle->rows);
    memory_free(handle);
}

// Returns false if memory ran out.
static bool write_rows(const SolutionList *list, size_t index, const Symbols *symbols, Text *rows) {
    const Size size = list->size;
    Tile *tiles = memory_alloc(NULL, (size_t)size.width * (size_t)size.height, sizeof *tiles);
    if (!tiles)
        return false;
    list->draw(list, index, tiles);
    rows->length = 0;
    for (int32_t y = size.height; y-- > 0;) {
        for (int32_t x = 0; x < size.width; x++) {
            const Tile tile = tiles[y * size.width + x];
            text_add(rows, tile.number > 0 || tile.symbol == SYMBOL_EMPTY
                               ? symbols_name(symbols, tile.symbol)
                               : "#");
        }
        text_add(rows, "\n");
    }
    memory_free(tiles);
    return !rows->failed;
}

static const char *string_of(const Text *text) {
    return text->length > 0 ? text->bytes : "";
}

const hp_solution *hp_solution_at(hp_solutions_result *result, size_t index, hp_error *error) {
    SolutionsHandle *handle = (SolutionsHandle *)result;
    const Setup *setup = handle->puzzle->puzzle.setup;
    const Solution *solution = &handle->solution;
    if (index >= result->listed) {
        fail_input(error, 0, "only %zu solutions are listed", result->listed);
        return NULL;
    }
    if (!handle->list->read(handle->list, index, &handle->solution) ||
        (result->has_queues &&
         !write_rows(handle->list, index, &setup->grid->symbols, &handle->rows))) {
        fail_memory(error, NULL);
        return NULL;
    }
    handle->moves = (hp_moves){setup->rules, solution->moves};
    handle->shown_solution =
        (hp_solution){.moves = &handle->moves,
                      .queues = solution->queues,
                      .together = solution->together,
                      .clears = solution->clears,
                      .example = string_of(&solution->example),
                      .rows = string_of(&handle->rows),
                      .code = solution->code.length > 0 ? solution->code.bytes : NULL,
                      .code_format = result->has_queues ? setup->game->foreign_format->name : NULL};
    if (result->has_queues) {
        Text share = text_in_buffer(handle->shown_solution.share, HP_MESSAGE_SIZE);
        Text gain = text_in_buffer(handle->shown_solution.gain, HP_MESSAGE_SIZE);
        solution_write_share(result, solution, &share);
        solution_write_gain(result, solution, &gain);
    }
    return &handle->shown_solution;
}

// Passes on the rest of the stream, and frees it. A receiver that has stopped it is no error.
static bool end_stream(TextStream *stream, bool is_written, hp_error *error) {
    if (is_written)
        text_stream_flush(stream, 0);
    is_written = is_written && (!stream->text.failed || fail_memory(error, NULL));
    text_free(&stream->text);
    return is_written;
}

bool hp_solutions_write(hp_solutions_result *result, const char *format, hp_writer *write,
                        void *context, hp_error *error) {
    const SolutionsHandle *handle = (SolutionsHandle *)result;
    if (!result->has_queues)
        return fail_input(error, 0, "the solutions of %s cannot be written as %s",
                          hp_puzzle_game(handle->puzzle), quote(span_of(format)).text);
    TextStream stream = {.write = write, .context = context};
    return end_stream(&stream, handle->list->write(handle->list, format, &stream, error), error);
}

// ---- Cover

static bool work_out_cover(const hp_puzzle *const *puzzles, const Budget *budget, Cover *cover,
                           hp_error *error) {
    const Game *game = puzzles[0]->puzzle.setup->game;
    for (size_t i = 0; i < cover->setup_count; i++) {
        const Setup *setup = puzzles[i]->puzzle.setup;
        if (!setup->game->solver.cover || setup->game != game)
            return fail_input(error, setup->line, "%s has no pieces to build", setup->game->name);
        cover->setups[i] = (CoverSetup){setup, hp_puzzle_name(puzzles[i])};
    }
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    Meter meter = {.run = &budgeted.run};
    const bool ended_well = game->solver.cover(cover, &meter, error);
    meter_flush(&meter);
    const SolveResult spent = budgeted_run_spent(&budgeted);
    cover->result->seconds = spent.seconds;
    cover->result->nodes = spent.nodes;
    return ended_well && (!atomic_load(&budgeted.memory.system_failed) || fail_memory(error, NULL));
}

hp_cover_result *hp_cover(const hp_puzzle *const *puzzles, size_t puzzle_count,
                          const hp_budget *budget, hp_writer *write_csv, void *context,
                          const hp_setting *options, size_t option_count, hp_error *error) {
    Keys keys;
    int mirrors = false;
    const bool is_understood = read_call_options(options, option_count, "mirror", &keys, error) &&
                               keys_read_choice(&keys, "mirror", "no, yes", &mirrors, error) &&
                               (puzzle_count > 0 || fail_input(error, 0, "there is no puzzle"));
    keys_free(&keys);
    const size_t count = puzzle_count * (mirrors ? 2 : 1);
    hp_cover_result *result =
        is_understood ? new_result(sizeof *result + count * sizeof(uint64_t), error) : NULL;
    if (!result)
        return NULL;
    *result = (hp_cover_result){.successes = (uint64_t *)(result + 1), .count = count};
    TextStream csv = {.write = write_csv, .context = context};
    Cover cover = {.setups = new_result(puzzle_count * sizeof(CoverSetup), error),
                   .setup_count = puzzle_count,
                   .mirrors = mirrors,
                   .csv = write_csv ? &csv : NULL,
                   .result = result};
    PublicCall call = {NULL, budget};
    const Budget inner = inner_budget(&call);
    const bool ended_well =
        end_stream(&csv, cover.setups && work_out_cover(puzzles, &inner, &cover, error), error);
    memory_free(cover.setups);
    if (ended_well)
        return result;
    hp_cover_result_free(result);
    return NULL;
}

void hp_cover_result_free(hp_cover_result *result) {
    memory_free(result);
}
