#include "games/dots/level/level.h"

#include <string.h>

#include "base/numeric.h"
#include "game/level/deal.h"

enum {
    SHRINK_ODDS = 5,  // Under `shuffle: shrink`, one dot in this many goes.
    MAX_SHRINKS = 100 // The game ends if the board still has no move after this many.
};

// A move that is being played.
typedef struct {
    LevelBoard board;
    const DotsSetup *setup;
    DotsPosition *position;
    bool *is_chosen; // It has an entry for each cell, and lies in the working space.
} DotsTurn;

size_t dots_level_space_size(const Setup *setup) {
    return max_size(level_shuffle_size(setup), grid_area(setup->grid) * sizeof(bool));
}

static DotsTurn begin_turn(const Setup *setup, DotsPosition *position, void *space,
                           EventSink *sink) {
    DotsTurn turn = {level_board_at(setup, position->data), dots_setup(setup), position, space};
    turn.board.stream = &position->stream;
    turn.board.gap = LEVEL_GAP;
    turn.board.sink = sink;
    return turn;
}

static bool is_dot(const DotsTurn *turn, int32_t index) {
    return turn->board.symbols[index] > 0;
}

static void remove_and_score(DotsTurn *turn, int32_t index) {
    level_remove(&turn->board, index);
    turn->position->score++;
}

// Removes the dots of the chosen cells.
static void remove_chosen(DotsTurn *turn) {
    for (int32_t index = 0; index < level_area(&turn->board); index++)
        if (turn->is_chosen[index] && is_dot(turn, index))
            remove_and_score(turn, index);
}

// ---- Loops

// A cell is inside the loop if an odd number of the loop's sideways steps pass under the middle of
// its right edge. That is wrong only for the loop's own cells, which have its colour.
void dots_find_enclosed(DotsBoard board, Move loop, bool *is_enclosed) {
    assert(dots_is_loop(loop));
    const size_t area = (size_t)board.width * (size_t)board.height;
    memset(is_enclosed, 0, area * sizeof *is_enclosed);
    for (size_t i = 1; i < loop.count; i++) {
        const Cell from = loop.cells[i - 1];
        const Cell to = loop.cells[i];
        for (int32_t y = from.y + 1; from.y == to.y && y < board.height; y++)
            is_enclosed[dots_index(board, (Cell){min_i32(from.x, to.x), y})] ^= true;
    }
    const Symbol colour = dots_at(board, loop.cells[0]);
    for (size_t index = 0; index < area; index++)
        is_enclosed[index] &= board.dots[index] != colour && board.dots[index] != SYMBOL_EMPTY;
}

// Returns true if the loop has made bombs.
static bool take_loop(DotsTurn *turn, Move loop) {
    LevelBoard *board = &turn->board;
    const DotsEnclosedRule rule = turn->setup->enclosed;
    const Symbol colour = board->symbols[level_index(board, loop.cells[0])];
    const bool encloses = rule != DOTS_ENCLOSED_STAY && loop.count > DOTS_SQUARE_LENGTH;
    if (encloses)
        dots_find_enclosed(dots_board(turn->setup, turn->position), loop, turn->is_chosen);
    for (int32_t index = 0; index < level_area(board); index++)
        if (board->symbols[index] == colour)
            remove_and_score(turn, index);
    board->withheld = turn->setup->withholds_colour ? colour : SYMBOL_EMPTY;
    if (encloses && rule == DOTS_ENCLOSED_REMOVED)
        remove_chosen(turn);
    const bool makes_bombs = encloses && rule == DOTS_ENCLOSED_BOMBS;
    for (int32_t index = 0; makes_bombs && index < level_area(board); index++)
        if (turn->is_chosen[index])
            level_change(board, index, board->symbols[index], HP_FEATURE_BOMB);
    return makes_bombs;
}

// ---- Anchors

bool dots_is_at_bottom(const Grid *grid, Cell cell) {
    while (--cell.y >= 0)
        if (grid_features_at(grid, cell).piece != HP_FEATURE_HOLE)
            return false;
    return true;
}

static bool is_anchor(const LevelBoard *board, int32_t index) {
    return board->features[index].piece == HP_FEATURE_ANCHOR;
}

static bool remove_sunk_anchors(DotsTurn *turn) {
    const LevelBoard *board = &turn->board;
    bool has_removed = false;
    for (int32_t x = 0; x < board->width; x++) {
        int32_t index = level_index(board, (Cell){x, 0});
        const int32_t top = index + board->height - 1;
        while (index < top && board->features[index].piece == HP_FEATURE_HOLE)
            index++;
        if (is_anchor(board, index)) {
            remove_and_score(turn, index);
            has_removed = true;
        }
    }
    return has_removed;
}

// Returns true if the board has fewer anchors than the key `anchors` and the goal ask for.
static bool lacks_anchor(const DotsTurn *turn) {
    const LevelBoard *board = &turn->board;
    const Goal *goal = &board->setup->goal;
    int32_t lack = turn->setup->anchors;
    for (int32_t i = 0; i < goal->quota_count; i++)
        if (goal->quotas[i].feature == HP_FEATURE_ANCHOR)
            lack = min_i32(lack, board->to_collect[i]);
    for (int32_t index = 0; lack > 0 && index < level_area(board); index++)
        lack -= is_anchor(board, index);
    return lack > 0;
}

// Returns the top cell of the column if an anchor can arrive there, and otherwise -1. It must be a
// gap, and must not be the column's only cell.
static int32_t find_arrival(const LevelBoard *board, int32_t x) {
    Cell top = {x, board->height - 1};
    while (top.y > 0 && board->features[level_index(board, top)].piece == HP_FEATURE_HOLE)
        top.y--;
    const bool is_open = board->symbols[level_index(board, top)] == LEVEL_GAP &&
                         !dots_is_at_bottom(board->setup->grid, top);
    return is_open ? level_index(board, top) : -1;
}

// Puts an anchor at the top of a random column that has a gap. It then falls in ahead of the dots.
static void drop_anchor(LevelBoard *board) {
    level_fall(board);
    int32_t count = 0;
    for (int32_t x = 0; x < board->width; x++)
        count += find_arrival(board, x) >= 0;
    Random random = refill_take_generator(&board->setup->refill, board->stream);
    int32_t to_skip = random_between(&random, 0, count - 1);
    for (int32_t x = 0; x < board->width; x++)
        if (find_arrival(board, x) >= 0 && to_skip-- == 0)
            level_change(board, find_arrival(board, x), SYMBOL_EMPTY, HP_FEATURE_ANCHOR);
}

// ---- After the dots are removed

static void settle(DotsTurn *turn) {
    level_settle(&turn->board);
    turn->board.withheld = SYMBOL_EMPTY;
    emit_event(turn->board.sink, (Event){.kind = HP_EVENT_STEP_ENDED});
}

static void sink_anchors(DotsTurn *turn) {
    while (remove_sunk_anchors(turn))
        settle(turn);
}

// Each bomb removes itself and the eight dots round it, all at the same time.
static void set_off_bombs(DotsTurn *turn) {
    LevelBoard *board = &turn->board;
    memset(turn->is_chosen, 0, (size_t)level_area(board) * sizeof(bool));
    for (int32_t index = 0; index < level_area(board); index++) {
        if (board->features[index].piece != HP_FEATURE_BOMB)
            continue;
        const Cell at = level_cell(board, index);
        for (int32_t x = max_i32(at.x - 1, 0); x <= min_i32(at.x + 1, board->width - 1); x++)
            for (int32_t y = max_i32(at.y - 1, 0); y <= min_i32(at.y + 1, board->height - 1); y++)
                turn->is_chosen[level_index(board, (Cell){x, y})] = true;
    }
    remove_chosen(turn);
    settle(turn);
}

static bool has_move(const LevelBoard *board) {
    const Symbol *dots = board->symbols;
    for (int32_t index = 0; index < level_area(board); index++) {
        const bool has_above = (index + 1) % board->height != 0;
        const bool has_right = index + board->height < level_area(board);
        if (dots[index] > 0 && ((has_above && dots[index + 1] == dots[index]) ||
                                (has_right && dots[index + board->height] == dots[index])))
            return true;
    }
    return false;
}

static const Arrangement WITH_MOVE = {.has_move = has_move};

static void shrink(DotsTurn *turn) {
    Random random = refill_take_generator(&turn->board.setup->refill, turn->board.stream);
    for (int32_t index = 0; index < level_area(&turn->board); index++)
        turn->is_chosen[index] = random_below(&random, SHRINK_ODDS) == 0;
    remove_chosen(turn);
    settle(turn);
    sink_anchors(turn);
}

static void provide_move(DotsTurn *turn) {
    const DotsShuffleRule rule = turn->setup->shuffle;
    if (rule == DOTS_SHUFFLE_NO || !turn->setup->base.refill.endless)
        return;
    if (rule == DOTS_SHUFFLE_YES && !has_move(&turn->board))
        level_shuffle(&turn->board, WITH_MOVE, turn->is_chosen);
    for (int i = 0; rule == DOTS_SHUFFLE_SHRINK && i < MAX_SHRINKS && !has_move(&turn->board); i++)
        shrink(turn);
}

// ---- The referee's functions

void dots_level_start(const Setup *setup, DotsPosition *position, void *space) {
    memset(position, 0, sizeof *position);
    DotsTurn turn = begin_turn(setup, position, space, NULL);
    level_start(&turn.board, SYMBOL_NONE, WITH_MOVE);
    provide_move(&turn);
}

void dots_level_play(const Setup *setup, DotsPosition *position, void *space, Move move,
                     EventSink *sink) {
    DotsTurn turn = begin_turn(setup, position, space, sink);
    const bool has_bombs = dots_is_loop(move) && take_loop(&turn, move);
    for (size_t i = 0; !dots_is_loop(move) && i < move.count; i++)
        remove_and_score(&turn, level_index(&turn.board, move.cells[i]));
    if (setup->refill.endless && lacks_anchor(&turn))
        drop_anchor(&turn.board);
    settle(&turn);
    if (has_bombs)
        set_off_bombs(&turn);
    sink_anchors(&turn);
    provide_move(&turn);
    position->moves++;
}
