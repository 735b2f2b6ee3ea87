#include "games/dots/rules.h"

#include <string.h>

#include "base/numeric.h"
#include "game/level/level_board.h"
#include "games/dots/level/level.h"

// ---- The position and the scratch

// The scratch holds a depth-first search for paths. Each array has one entry more than the board
// has cells, because a loop lists a cell twice.
typedef struct {
    Cell *path;
    uint8_t *sides_tried; // For each cell of the path, how many of its sides have been tried.
    bool *is_on_path; // It has an entry for each cell of the board, and is all false between calls.
} DotsScratch;

// In a level, its working space follows the arrays of the DotsScratch.
static size_t path_scratch_size(const Setup *setup) {
    return round_up((grid_area(setup->grid) + 1) * (sizeof(Cell) + sizeof(uint8_t) + sizeof(bool)),
                    sizeof(int64_t));
}

static bool read_setup(Setup *base, const Keys *keys, Grid *grid, hp_error *error) {
    if (!dots_read_setup((DotsSetup *)base, keys, grid, error))
        return false;
    const size_t plain_arrays =
        (grid_area(grid) + (size_t)base->goal.quota_count) * sizeof(int32_t);
    base->position_size =
        sizeof(DotsPosition) + (base->is_level ? level_arrays_size(base) : plain_arrays);
    base->scratch_size =
        path_scratch_size(base) + (base->is_level ? dots_level_space_size(base) : 0);
    return true;
}

static DotsScratch scratch_in(const Setup *setup, void *bytes) {
    const size_t entries = grid_area(setup->grid) + 1;
    DotsScratch scratch = {.path = bytes};
    scratch.sides_tried = (uint8_t *)(scratch.path + entries);
    scratch.is_on_path = (bool *)(scratch.sides_tried + entries);
    return scratch;
}

static int32_t *to_collect_of(const Setup *setup, DotsPosition *position, int32_t quota) {
    assert(quota >= 0 && quota < setup->goal.quota_count);
    return &position->data[grid_area(setup->grid) + (size_t)quota];
}

static void start(const Setup *base, void *bytes, void *scratch) {
    if (base->is_level) {
        dots_level_start(base, bytes, (char *)scratch + path_scratch_size(base));
        return;
    }
    DotsPosition *position = memset(bytes, 0, sizeof *position);
    const DotsBoard board = dots_board(dots_setup(base), position);
    for (Cell cell = {0, 0}; cell.y < board.height; cell.y++)
        for (cell.x = 0; cell.x < board.width; cell.x++)
            board.dots[dots_index(board, cell)] = *grid_at(base->grid, cell.x, cell.y);
    for (int32_t quota = 0; quota < base->goal.quota_count; quota++)
        *to_collect_of(base, position, quota) = base->goal.quotas[quota].count;
}

// ---- Listing the moves

bool dots_allows_loop(const DotsSetup *setup, size_t length) {
    if (setup->squares == DOTS_SQUARES_LOOPS)
        return length >= DOTS_SQUARE_LENGTH;
    return setup->squares == DOTS_SQUARES_YES && length == DOTS_SQUARE_LENGTH;
}

bool dots_takes_whole_colour(const Setup *setup, Move move) {
    return dots_is_loop(move) &&
           (move.count == DOTS_SQUARE_LENGTH || dots_setup(setup)->enclosed == DOTS_ENCLOSED_STAY);
}

// Visits every path and loop that starts at `first`. Returns false if the visitor ended the
// listing. Even then it backs out of the path cell by cell, which leaves `is_on_path` clear.
static bool visit_paths_from(const DotsSetup *setup, DotsBoard board, DotsScratch scratch,
                             Cell first, MoveVisitor *visitor) {
    assert(!scratch.is_on_path[dots_index(board, first)]);
    const Symbol colour = dots_at(board, first);
    bool go_on = true;
    size_t length = 1;
    scratch.path[0] = first;
    scratch.sides_tried[0] = 0;
    while (length > 0) {
        const Cell last = scratch.path[length - 1];
        const bool must_back_out = !go_on || scratch.sides_tried[length - 1] == SIDES;
        scratch.is_on_path[dots_index(board, last)] = !must_back_out;
        if (must_back_out) {
            length--;
            continue;
        }
        const Cell next = cell_beside(last, scratch.sides_tried[length - 1]++);
        scratch.path[length] = next;
        if (dots_at(board, next) != colour)
            continue;
        const bool is_new = !scratch.is_on_path[dots_index(board, next)];
        if (is_new || (cell_equal(next, first) && dots_allows_loop(setup, length + 1)))
            go_on = visitor->visit(visitor, (Move){.cells = scratch.path, .count = length + 1});
        if (is_new)
            scratch.sides_tried[length++] = 0;
    }
    return go_on;
}

static bool visit_moves(const Setup *base, const void *position, void *scratch,
                        MoveVisitor *visitor) {
    const DotsSetup *setup = dots_setup(base);
    const DotsBoard board = dots_board(setup, position);
    for (Cell cell = {0, 0}; cell.x < board.width; cell.x++)
        for (cell.y = 0; cell.y < board.height; cell.y++)
            if (dots_at(board, cell) != SYMBOL_EMPTY &&
                !visit_paths_from(setup, board, scratch_in(base, scratch), cell, visitor))
                return false;
    return true;
}

// ---- Checking a move

static const char *name_of_blank(const DotsSetup *setup, DotsBoard board, Cell cell) {
    const hp_feature piece =
        level_features_at(&setup->base, board.dots, dots_index(board, cell)).piece;
    return piece == HP_FEATURE_HOLE     ? "a hole"
           : piece == HP_FEATURE_ANCHOR ? "an anchor"
                                        : "a blank";
}

// Returns true if cell `i` of the move holds a dot that can follow the one before it.
static bool check_cell(const DotsSetup *setup, DotsBoard board, Move move, size_t i, char *reason) {
    const Symbols *symbols = &setup->base.grid->symbols;
    const Cell cell = move.cells[i];
    if (!cell_is_inside(cell, board.width, board.height))
        return reject(reason, "%d,%d is outside the %dx%d board", cell.x, cell.y, board.width,
                      board.height);
    if (dots_at(board, cell) == SYMBOL_EMPTY)
        return reject(reason, "%d,%d is %s", cell.x, cell.y, name_of_blank(setup, board, cell));
    if (i == 0)
        return true;
    const Cell before = move.cells[i - 1];
    if (!cells_touch(before, cell))
        return reject(reason, "%d,%d is not next to %d,%d", cell.x, cell.y, before.x, before.y);
    return dots_at(board, cell) == dots_at(board, before) ||
           reject(reason, "the dot at %d,%d is %s, and the path is %s", cell.x, cell.y,
                  symbols_name(symbols, dots_at(board, cell)),
                  symbols_name(symbols, dots_at(board, before)));
}

// Returns the index of the first cell that repeats an earlier one, or `count` if none does.
static size_t find_repeat(DotsBoard board, bool *is_on_path, const Cell *cells, size_t count) {
    size_t repeat = 0;
    for (; repeat < count && !is_on_path[dots_index(board, cells[repeat])]; repeat++)
        is_on_path[dots_index(board, cells[repeat])] = true;
    for (size_t i = 0; i < repeat; i++)
        is_on_path[dots_index(board, cells[i])] = false;
    return repeat;
}

// Returns true if the move is legal.
static bool check_move(const DotsSetup *setup, DotsBoard board, bool *is_on_path, Move move,
                       char *reason) {
    if (move.count < 2)
        return reject(reason, "a path needs two dots or more");
    for (size_t i = 0; i < move.count; i++)
        if (!check_cell(setup, board, move, i, reason))
            return false;
    // A path that only goes out and back is too short to be a loop, so it repeats a cell.
    const bool is_loop = dots_is_loop(move) && move.count >= DOTS_SQUARE_LENGTH;
    const size_t dots = move.count - is_loop;
    const size_t repeat = find_repeat(board, is_on_path, move.cells, dots);
    if (repeat < dots)
        return reject(reason, "the path passes %d,%d twice", move.cells[repeat].x,
                      move.cells[repeat].y);
    if (!is_loop || dots_allows_loop(setup, move.count))
        return true;
    return reject(reason, setup->squares == DOTS_SQUARES_NO
                              ? "this puzzle allows no squares"
                              : "a loop must be a 2x2 square, unless 'squares: loops'");
}

// ---- Playing a move

// While a move is played, this marks a cell that holds no dot at all, not even a blank one.
enum { GAP = SYMBOL_NONE };

// The dots that a move has removed.
typedef struct {
    int32_t count;
    int32_t bottom;      // The lowest row with a gap.
    DotsColumns columns; // No other column has a gap.
} RemovedDots;

static int32_t column_number(DotsColumns columns, int32_t index) {
    return columns.list ? columns.list[index] : columns.first + index;
}

static void take_dot(DotsBoard board, Cell cell, RemovedDots *removed, EventSink *sink) {
    Symbol *dot = &board.dots[dots_index(board, cell)];
    assert(*dot != GAP && *dot != SYMBOL_EMPTY);
    emit_event(sink, (Event){.kind = HP_EVENT_REMOVED, .symbol = *dot, .at = cell});
    *dot = GAP;
    removed->count++;
    removed->bottom = min_i32(removed->bottom, cell.y);
}

// Leaves a gap in each cell of the path.
static RemovedDots take_path(DotsBoard board, Move path, EventSink *sink) {
    RemovedDots removed = {.bottom = board.height};
    int32_t left = board.width;
    int32_t right = 0;
    for (size_t i = 0; i < path.count; i++) {
        take_dot(board, path.cells[i], &removed, sink);
        left = min_i32(left, path.cells[i].x);
        right = max_i32(right, path.cells[i].x);
    }
    removed.columns = (DotsColumns){.first = left, .count = right - left + 1};
    return removed;
}

// Leaves a gap in each cell of the colour, all of which are in these columns.
static RemovedDots take_colour(DotsBoard board, Symbol colour, DotsColumns columns,
                               EventSink *sink) {
    RemovedDots removed = {.bottom = board.height, .columns = columns};
    for (int32_t i = 0; i < columns.count; i++)
        for (Cell cell = {column_number(columns, i), 0}; cell.y < board.height; cell.y++)
            if (board.dots[dots_index(board, cell)] == colour)
                take_dot(board, cell, &removed, sink);
    return removed;
}

// Lets the dots of column x fall, so that its gaps end up at the top. None is below row `bottom`.
static void let_fall(DotsBoard board, int32_t x, int32_t bottom, EventSink *sink) {
    Symbol *column = &board.dots[dots_index(board, (Cell){x, 0})];
    int32_t to = bottom;
    for (int32_t y = bottom; y < board.height; y++) {
        if (column[y] == GAP)
            continue;
        if (to < y) {
            emit_event(
                sink,
                (Event){.kind = HP_EVENT_MOVED, .symbol = column[y], .at = {x, y}, .to = {x, to}});
            column[to] = column[y];
            column[y] = GAP;
        }
        to++;
    }
}

#ifndef NDEBUG
// Returns true if no gap is left where these dots were removed, or above them.
static bool is_full_again(DotsBoard board, RemovedDots removed) {
    for (int32_t i = 0; i < removed.columns.count; i++)
        for (int32_t y = removed.bottom; y < board.height; y++)
            if (dots_at(board, (Cell){column_number(removed.columns, i), y}) == GAP)
                return false;
    return true;
}
#endif

// Lets the dots fall, and then fills the gaps from the refill. The rules fix the order of the
// draws: the lowest row comes first, and each row goes from left to right.
static void fill_gaps(DotsBoard board, RemovedDots removed, const Refill *refill,
                      RefillStream *stream, EventSink *sink) {
    int32_t lowest_gap = board.height;
    for (int32_t i = 0; i < removed.columns.count; i++) {
        const int32_t x = column_number(removed.columns, i);
        let_fall(board, x, removed.bottom, sink);
        while (lowest_gap > 0 && dots_at(board, (Cell){x, lowest_gap - 1}) == GAP)
            lowest_gap--;
    }
    for (int32_t y = lowest_gap; y < board.height; y++) {
        for (int32_t i = 0; i < removed.columns.count; i++) {
            const Cell cell = {column_number(removed.columns, i), y};
            Symbol *dot = &board.dots[dots_index(board, cell)];
            if (*dot != GAP)
                continue;
            *dot = refill_draw(refill, stream);
            emit_event(sink, (Event){.kind = HP_EVENT_APPEARED, .symbol = *dot, .at = cell});
        }
    }
    assert(is_full_again(board, removed));
}

// Returns the number of dots that were removed. A refill with no colours draws only blank dots.
static int32_t fill_gaps_with_blanks(DotsBoard board, RemovedDots removed) {
    fill_gaps(board, removed, &(Refill){0}, &(RefillStream){0}, NULL);
    return removed.count;
}

int32_t dots_remove_path(DotsBoard board, Move path) {
    assert(!dots_is_loop(path));
    return fill_gaps_with_blanks(board, take_path(board, path, NULL));
}

int32_t dots_remove_colour(DotsBoard board, Symbol colour) {
    assert(colour != SYMBOL_EMPTY);
    const DotsColumns all = {.count = board.width};
    return fill_gaps_with_blanks(board, take_colour(board, colour, all, NULL));
}

static bool apply(const Setup *base, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    const DotsSetup *setup = dots_setup(base);
    DotsPosition *position = bytes;
    const DotsBoard board = dots_board(setup, position);
    if (!check_move(setup, board, scratch_in(base, scratch).is_on_path, move, reason))
        return false;
    if (base->is_level) {
        dots_level_play(base, position, (char *)scratch + path_scratch_size(base), move, sink);
        return true;
    }
    const Symbol colour = dots_at(board, move.cells[0]);
    const RemovedDots removed =
        dots_is_loop(move) ? take_colour(board, colour, dots_columns_with(setup, colour), sink)
                           : take_path(board, move, sink);
    assert((size_t)removed.count >= move.count - dots_is_loop(move));
    fill_gaps(board, removed, &base->refill, &position->stream, sink);
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    position->score += removed.count;
    position->moves++;
    const int32_t quota = goal_find_quota(&base->goal, colour);
    if (quota >= 0) {
        int32_t *to_collect = to_collect_of(base, position, quota);
        *to_collect = max_i32(*to_collect - removed.count, 0);
    }
    assert(position->score >= 2 * position->moves);
    return true;
}

// ---- The rest of the table

static Tile tile_at(const Setup *setup, const void *position, Cell cell) {
    const DotsBoard board = dots_board(dots_setup(setup), position);
    return (Tile){.symbol = dots_at(board, cell),
                  .features = level_features_at(setup, board.dots, dots_index(board, cell))};
}

static Facts facts(const Setup *setup, const void *bytes) {
    const DotsPosition *position = bytes;
    return (Facts){.moves = (int32_t)position->moves,
                   .points = position->score,
                   .to_collect = dots_to_collect(dots_setup(setup), position)};
}

static RefillStream *refill_stream(void *position) {
    return &((DotsPosition *)position)->stream;
}

static bool read_move(Span word, MoveList *list, hp_error *error) {
    return moves_read_cells(list, word, 1, SIZE_MAX, "a path of cells, such as 0,0-1,0-1,1", error);
}

const Rules DOTS_RULES = {
    .setup_size = sizeof(DotsSetup),
    .read = read_setup,
    .read_move = read_move,
    .write_move = move_write_cells,
    .start = start,
    .visit_moves = visit_moves,
    .apply = apply,
    .tile_at = tile_at,
    .facts = facts,
    .refill_stream = refill_stream,
    .tile_name = "dot",
    .resume = resume_from_tiles,
};
