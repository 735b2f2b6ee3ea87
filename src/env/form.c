#include "env/form.h"

#include "base/numeric.h"
#include "game/referee.h"

enum { MAX_ENV_CELLS = 1 << 22 }; // This keeps the number of actions far below INT32_MAX.

void write_cell_numbers(const Setup *setup, int32_t *numbers) {
    const Symbols *symbols = &setup->grid->symbols;
    symbols_write_numbers(symbols, numbers);
    for (Symbol symbol = 1; setup->game->env->piece_count > 0 && symbol < symbols->count; symbol++)
        numbers[symbol] = 1;
}

// Returns -1 if memory ran out. A game of numbers has a number for each cell at most.
static int32_t find_highest_number(const Setup *setup) {
    if (setup->game->answer_grid)
        return (int32_t)grid_area(setup->grid);
    int32_t *numbers = memory_alloc(NULL, (size_t)setup->grid->symbols.count, sizeof *numbers);
    if (!numbers)
        return -1;
    write_cell_numbers(setup, numbers);
    int32_t highest = 1;
    for (Symbol symbol = 1; symbol < setup->grid->symbols.count; symbol++)
        highest = max_i32(highest, numbers[symbol]);
    memory_free(numbers);
    return highest;
}

static uint32_t list_needed_arrays(const Setup *setup) {
    const EnvOps *ops = setup->game->env;
    const Goal *goal = &setup->goal;
    const bool is_needed[ARRAY_MASK] = {[ARRAY_BOARD] = true,
                                        [ARRAY_FEATURES] = setup->is_level,
                                        [ARRAY_PATH] = ops->has_paths,
                                        [ARRAY_COUNTER] = ops->counter != NULL,
                                        [ARRAY_QUEUE] = ops->piece_count > 0,
                                        [ARRAY_HOLD] = ops->piece_count > 0,
                                        [ARRAY_MOVES_LEFT] = setup->move_limit != NO_MOVE_LIMIT,
                                        [ARRAY_TO_SCORE] = goal->kind == GOAL_SCORE,
                                        [ARRAY_TO_PLAY] = goal->kind == GOAL_TURNS,
                                        [ARRAY_TO_POP] = goal->kind == GOAL_POP,
                                        [ARRAY_TO_COLLECT] = goal->kind == GOAL_COLLECT,
                                        [ARRAY_FEATURES_TO_COLLECT] = goal_counts_features(goal)};
    uint32_t arrays = 0;
    for (unsigned kind = 0; kind < ARRAY_KINDS; kind++)
        arrays |= (uint32_t)(kind >= ARRAY_MASK || is_needed[kind]) << kind;
    return arrays;
}

static bool widen_queue(EnvForm *form, const Setup *setup, hp_error *error) {
    const EnvOps *ops = setup->game->env;
    if (ops->piece_count == 0)
        return true;
    Referee referee;
    const bool is_open = referee_open(&referee, setup, NULL);
    if (is_open)
        form->queue_length =
            max_size(max_size(form->queue_length, ops->longest_generated_queue(form->size)),
                     position_facts(setup, referee.position).queue_length);
    referee_close(&referee);
    return is_open || fail_memory(error, NULL);
}

bool form_widen(EnvForm *form, const Setup *setup, hp_error *error) {
    const Game *game = setup->game;
    if (!game->env)
        return fail_input(error, 0, "the moves of %s cannot be numbered for learning", game->name);
    if (form->game && form->game != game)
        return fail_input(error, 0, "this is a puzzle of %s, and the environment plays %s",
                          game->name, form->game->name);
    if (!setup_check_playable(setup, error))
        return false;
    const int32_t highest = find_highest_number(setup);
    if (highest < 0)
        return fail_memory(error, NULL);
    form->game = game;
    form->size = (Size){max_i32(form->size.width, setup->grid->width),
                        max_i32(form->size.height, setup->grid->height)};
    form->highest = max_i32(form->highest, highest);
    form->arrays |= list_needed_arrays(setup);
    if (form->highest > INT16_MAX || (int64_t)form->size.width * form->size.height > MAX_ENV_CELLS)
        return fail_input(
            error, 0,
            "the board is too large for learning, which takes %d cells, with numbers up to %d",
            MAX_ENV_CELLS, INT16_MAX);
    form->action_count = game->env->count_actions(form->size);
    return widen_queue(form, setup, error);
}

bool form_check_holds(const EnvForm *form, const Setup *setup, hp_error *error) {
    static const char ADVICE[] = "expected it among the puzzles that the environment is made with";
    EnvForm wider = *form;
    if (!form_widen(&wider, setup, error))
        return false;
    if (count_cells(wider.size) > count_cells(form->size))
        return fail_input(
            error, 0, "the puzzle's board is %dx%d, and the environment's only %dx%d; %s",
            setup->grid->width, setup->grid->height, form->size.width, form->size.height, ADVICE);
    if (wider.highest > form->highest)
        return fail_input(error, 0,
                          "the puzzle's cells go up to %d, and the environment's only to %d; %s",
                          wider.highest, form->highest, ADVICE);
    if (wider.queue_length > form->queue_length)
        return fail_input(error, 0,
                          "the puzzle has %zu pieces, and the environment shows only %zu; %s",
                          wider.queue_length, form->queue_length, ADVICE);
    return wider.arrays == form->arrays ||
           fail_input(
               error, 0,
               "the observation has no place for the puzzle's goal, move limit or features; %s",
               ADVICE);
}
