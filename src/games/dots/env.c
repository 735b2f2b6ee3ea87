// TwoDots as an environment for reinforcement learning. A board has too many paths to number them,
// so an agent draws one as a player does. Each action but the last adds its cell to the path, and
// the last action plays the path. A loop is played as soon as it is closed.
#include "game/env_ops.h"

#include "games/dots/rules.h"

static int32_t count_actions(Size size) {
    return count_cells(size) + 1;
}

// A path may start at any dot that has a neighbour of its colour.
static void mask_first_cells(const EnvTurn *turn, DotsBoard board, bool *mask) {
    for (Cell cell = {0, 0}; cell.x < board.width; cell.x++) {
        for (cell.y = 0; cell.y < board.height; cell.y++) {
            const Symbol colour = dots_at(board, cell);
            int alike = 0;
            for (int side = 0; side < SIDES; side++)
                alike += dots_at(board, cell_beside(cell, side)) == colour;
            mask[index_from_top(turn->size, cell)] = colour != SYMBOL_EMPTY && alike > 0;
        }
    }
}

static void mask_next_cells(const EnvTurn *turn, DotsBoard board, bool *mask) {
    const Cell last = turn->cells[turn->cell_count - 1];
    for (int side = 0; side < SIDES; side++)
        if (dots_at(board, cell_beside(last, side)) == dots_at(board, last))
            mask[index_from_top(turn->size, cell_beside(last, side))] = true;
    // The only cell that may come twice is the first, which closes a loop.
    const bool may_close = dots_allows_loop(dots_setup(turn->setup), turn->cell_count + 1);
    for (size_t i = may_close; i < turn->cell_count; i++)
        mask[index_from_top(turn->size, turn->cells[i])] = false;
    mask[count_cells(turn->size)] = turn->cell_count >= 2;
}

static void write_mask(const EnvTurn *turn, bool *mask) {
    const DotsBoard board = dots_board(dots_setup(turn->setup), turn->position);
    if (turn->cell_count == 0)
        mask_first_cells(turn, board, mask);
    else
        mask_next_cells(turn, board, mask);
}

static bool enter_action(EnvTurn *turn, int32_t action) {
    if (action == count_cells(turn->size))
        return true;
    enter_cell(turn, action);
    return turn->cell_count > 1 && dots_is_loop((Move){turn->cells, turn->cell_count, 0});
}

static bool list_actions(const EnvTurn *turn, Move move, int64_t *actions, size_t *count,
                         char *reason) {
    list_cells(turn, move, actions, count, reason);
    if (!dots_is_loop(move))
        actions[(*count)++] = count_cells(turn->size);
    return true;
}

// With a bare `collect`, the generator chooses the quotas of each board.
static bool can_deal(const Setup *sample, const Keys *keys) {
    (void)sample;
    const Key *goal = keys_find(keys, "goal");
    return !goal || !span_is(span_of(goal->value), "collect");
}

static const QuickDealer DEALER = {.can_deal = can_deal, .deal = deal_random_colours};

const EnvOps DOTS_ENV = {.count_actions = count_actions,
                         .write_mask = write_mask,
                         .enter_action = enter_action,
                         .list_actions = list_actions,
                         .has_paths = true,
                         .dealer = &DEALER};
