#include "games/match3/level/level.h"

#include "base/numeric.h"
#include "game/level/deal.h"
#include "games/match3/level/cascade.h"

// A cascade and a shuffle use the scratch one after the other.
size_t match3_level_scratch_size(const Setup *setup) {
    return max_size(match3_cascade_size(setup), level_shuffle_size(setup));
}

static LevelBoard board_to_play(const Setup *setup, Match3Position *position, EventSink *sink) {
    LevelBoard board = level_board_at(setup, position->cells);
    board.stream = &position->counters.stream;
    board.gap = SYMBOL_EMPTY;
    board.sink = sink;
    board.followed = &position->counters.to_pop;
    board.draws_left =
        setup->refill.endless ? (int64_t)MATCH3_BOARDS_PER_MOVE * level_area(&board) : INT64_MAX;
    return board;
}

// ---- The legal moves

static bool is_legal(const LevelBoard *board, Cell first, Cell second) {
    const int32_t a = level_index(board, first);
    const int32_t b = level_index(board, second);
    if (match3_swap_sets_off(board->features[a].piece, board->features[b].piece))
        return level_has_tile(board, a) && level_has_tile(board, b);
    return match3_swap_makes_run(board->setup->grid, board->symbols, first, second);
}

static bool visit_swaps(const LevelBoard *board, MoveVisitor *visitor) {
    for (Cell cell = {0, 0}; cell.x < board->width; cell.x++) {
        for (cell.y = 0; cell.y < board->height; cell.y++) {
            const Cell right[] = {cell, {cell.x + 1, cell.y}};
            const Cell upward[] = {cell, {cell.x, cell.y + 1}};
            if (right[1].x < board->width && is_legal(board, cell, right[1]) &&
                !visitor->visit(visitor, (Move){.cells = right, .count = 2}))
                return false;
            if (upward[1].y < board->height && is_legal(board, cell, upward[1]) &&
                !visitor->visit(visitor, (Move){.cells = upward, .count = 2}))
                return false;
        }
    }
    return true;
}

bool match3_level_visit_moves(const Setup *setup, const Match3Position *position,
                              MoveVisitor *visitor) {
    const LevelBoard board = level_board_at(setup, position->cells);
    return visit_swaps(&board, visitor);
}

// ---- Dealing and shuffling

static bool stop_at_first(MoveVisitor *visitor, Move move) {
    (void)visitor, (void)move;
    return false;
}

static bool has_move(const LevelBoard *board) {
    return !visit_swaps(board, &(MoveVisitor){stop_at_first});
}

// Returns how many gems of the cell's kind follow it towards one side.
static int32_t count_alike(const LevelBoard *board, Cell cell, int side) {
    const Symbol kind = board->symbols[level_index(board, cell)];
    int32_t count = 0;
    for (cell = cell_beside(cell, side);
         match3_holds(board->setup->grid, board->symbols, cell.x, cell.y, kind);
         cell = cell_beside(cell, side))
        count++;
    return count;
}

static bool is_in_no_run(const LevelBoard *board, Cell cell) {
    for (int side = 0; side < SIDES; side += 2)
        if (count_alike(board, cell, side) + 1 + count_alike(board, cell, side + 1) >=
            MATCH3_SHORTEST_RUN)
            return false;
    return true;
}

static const Arrangement AT_REST = {.fits = is_in_no_run, .has_move = has_move};

// Shuffles the board if need be, and counts its gems.
static void finish(LevelBoard *board, Match3Position *position, void *scratch) {
    const Setup *setup = board->setup;
    if (match3_setup(setup)->shuffles && setup->refill.endless && !has_move(board))
        level_shuffle(board, AT_REST, scratch);
    int32_t gems = 0;
    for (int32_t index = 0; index < level_area(board); index++)
        gems +=
            is_gem(board->symbols[index]) | (board->features[index].piece == HP_FEATURE_RAINBOW);
    position->counters.gems = gems;
}

void match3_level_start(const Setup *setup, Match3Position *position, void *scratch) {
    position->counters = (Match3Counters){.to_pop = setup->goal.cell};
    LevelBoard board = board_to_play(setup, position, NULL);
    level_start(&board, match3_setup(setup)->wall, AT_REST);
    finish(&board, position, scratch);
}

// ---- Playing

static const char *name_of_cell_without_gem(const LevelBoard *board, int32_t index) {
    if (board->symbols[index] == MATCH3_WALL)
        return "a wall";
    const hp_feature piece = board->features[index].piece;
    return piece == HP_FEATURE_HOLE      ? "a hole"
           : piece == HP_FEATURE_BLOCKER ? "a blocker"
                                         : "empty";
}

bool match3_level_apply(const Setup *setup, Match3Position *position, void *scratch, Move move,
                        EventSink *sink, char *reason) {
    LevelBoard board = board_to_play(setup, position, sink);
    for (size_t i = 0; i < 2; i++) {
        const Cell cell = move.cells[i];
        if (!level_has_tile(&board, level_index(&board, cell)))
            return reject(reason, "%d,%d is %s", cell.x, cell.y,
                          name_of_cell_without_gem(&board, level_index(&board, cell)));
    }
    if (!cells_touch(move.cells[0], move.cells[1]))
        return reject(reason, "the cells are not side by side");
    if (!is_legal(&board, move.cells[0], move.cells[1]))
        return reject(reason, "the swap makes no run of three");
    const int64_t points = match3_play_cascade(&board, scratch, move.cells[0], move.cells[1]);
    position->counters.score = saturating_add(position->counters.score, points);
    position->counters.moves++;
    finish(&board, position, scratch);
    return true;
}
