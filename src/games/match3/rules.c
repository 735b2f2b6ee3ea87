#include "games/match3/rules.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"
#include "games/match3/level/level.h"

// ---- The position

// What the scratch keeps from one step of a move to the next. The arrays of a Cascade follow it.
typedef struct {
    uint64_t cutoff; // The move's match3_refill_cutoff.
    Range columns;   // The last step changed no other column.
} CascadeProgress;

// A move that is being played. Boards may have millions of cells, so each step of a cascade looks
// for runs only in the columns and rows that the step before has changed.
typedef struct {
    const Setup *setup;
    int32_t width, height;
    Symbol *cells;
    Match3Counters *counters;
    EventSink *sink;

    // The rest lies in the scratch. A move that was given up leaves rows in the first two arrays,
    // which only makes a later move look at more cells. The last two are all zero between steps.
    CascadeProgress *progress;
    Range *changed;   // For each column, the rows that the last step changed.
    Range *joined;    // Those of them in which a gem may have a new neighbour above or below.
    Range *popping;   // For each column, the rows that hold gems which are about to pop.
    bool *is_popping; // For each cell, true if its gem is about to pop.
} Cascade;

static bool read_setup(Setup *base, const Keys *keys, Grid *grid, hp_error *error) {
    if (!match3_read_setup((Match3Setup *)base, keys, grid, error))
        return false;
    if (base->is_level) {
        base->position_size = sizeof(Match3Position) + level_arrays_size(base);
        base->scratch_size = match3_level_scratch_size(base);
        return true;
    }
    base->position_size = sizeof(Match3Position) + grid_area(grid) * sizeof(Symbol);
    base->scratch_size = sizeof(CascadeProgress) + 3 * (size_t)grid->width * sizeof(Range) +
                         grid_area(grid) * sizeof(bool);
    return true;
}

static void start(const Setup *base, void *bytes, void *scratch) {
    if (base->is_level) {
        match3_level_start(base, bytes, scratch);
        return;
    }
    const Match3Setup *setup = match3_setup(base);
    const Grid *grid = base->grid;
    Match3Position *position = bytes;
    position->counters = (Match3Counters){.to_pop = setup->base.goal.cell};
    for (Cell cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const Symbol symbol = *grid_at(grid, cell.x, cell.y);
            position->cells[index_of(grid->height, cell)] =
                symbol == setup->wall ? MATCH3_WALL : symbol;
            position->counters.gems += symbol != setup->wall && symbol != SYMBOL_EMPTY;
        }
    }
}

// ---- Listing the moves

static bool visit_moves(const Setup *base, const void *bytes, void *scratch, MoveVisitor *visitor) {
    (void)scratch;
    if (base->is_level)
        return match3_level_visit_moves(base, bytes, visitor);
    const Match3Position *position = bytes;
    const Grid *grid = base->grid;
    for (int32_t x = 0; x < grid->width; x++) {
        for (int32_t y = 0; y < grid->height; y++) {
            const Cell here = {x, y};
            const Cell right = {x + 1, y};
            const Cell above = {x, y + 1};
            if (right.x < grid->width &&
                match3_swap_makes_run(grid, position->cells, here, right) &&
                !visitor->visit(visitor, (Move){.cells = (Cell[]){here, right}, .count = 2}))
                return false;
            if (above.y < grid->height &&
                match3_swap_makes_run(grid, position->cells, here, above) &&
                !visitor->visit(visitor, (Move){.cells = (Cell[]){here, above}, .count = 2}))
                return false;
        }
    }
    return true;
}

// ---- The cascade

static Cascade cascade_of(const Setup *setup, Match3Position *position, void *scratch,
                          EventSink *sink) {
    const Grid *grid = setup->grid;
    CascadeProgress *progress = scratch;
    Range *ranges = (Range *)(progress + 1);
    return (Cascade){.setup = setup,
                     .width = grid->width,
                     .height = grid->height,
                     .cells = position->cells,
                     .counters = &position->counters,
                     .sink = sink,
                     .progress = progress,
                     .changed = ranges,
                     .joined = ranges + grid->width,
                     .popping = ranges + 2 * (size_t)grid->width,
                     .is_popping = (bool *)(ranges + 3 * (size_t)grid->width)};
}

// Widens the range of the cell's column to cover the cell.
static void cover_cell(Range *by_column, Cell cell) {
    by_column[cell.x] = cover_both(by_column[cell.x], (Range){.low = cell.y, .high = cell.y + 1});
}

static void note_new_gem(Cascade *cascade, Cell cell) {
    cover_cell(cascade->changed, cell);
    cover_cell(cascade->joined, cell);
}

static Symbol *column_of(const Cascade *cascade, int32_t x) {
    return &cascade->cells[index_of(cascade->height, (Cell){x, 0})];
}

// A tall column is searched in blocks of this many rows, since most of them have no run.
enum { BLOCK_ROWS = 128 };

// Returns true if some cell of the block equals the cells that lie `stride` and twice that beyond
// it. The loop has a fixed length and no branch, so the compiler can use vector instructions.
static bool block_has_three(const Symbol *block, size_t stride) {
    int32_t found = 0;
    for (size_t i = 0; i < BLOCK_ROWS; i++)
        found |= -((block[i] == block[i + stride]) & (block[i] == block[i + 2 * stride]));
    return found != 0;
}

// Returns the first of the rows that is not in a whole block without three equal cells.
static int32_t skip_blocks(const Symbol *column, Range rows, size_t stride) {
    while (rows.high - rows.low >= BLOCK_ROWS && !block_has_three(&column[rows.low], stride))
        rows.low += BLOCK_ROWS;
    return rows.low;
}

static void mark_three(Cascade *cascade, Cell first, Cell step) {
    for (int32_t i = 0; i < MATCH3_SHORTEST_RUN; i++) {
        const Cell cell = {first.x + i * step.x, first.y + i * step.y};
        assert(cell_is_inside(cell, cascade->width, cascade->height));
        cascade->is_popping[index_of(cascade->height, cell)] = true;
        cover_cell(cascade->popping, cell);
    }
}

// Marks as popping each three equal gems that start in these rows of column x and go on by `step`.
// A longer run is covered by several such threes. Returns true if it found any.
static bool mark_threes(Cascade *cascade, int32_t x, Range rows, Cell step) {
    const Symbol *first = column_of(cascade, x);
    const size_t stride = index_of(cascade->height, step);
    bool found = false;
    for (int32_t y = rows.low; y < rows.high;) {
        y = skip_blocks(first, (Range){y, rows.high}, stride);
        for (const int32_t end = min_i32(y + BLOCK_ROWS, rows.high); y < end; y++) {
            const Symbol *gem = &first[y];
            if (gem[0] != gem[stride] || gem[0] != gem[2 * stride] || !is_gem(gem[0]))
                continue;
            found = true;
            mark_three(cascade, (Cell){x, y}, step);
        }
    }
    return found;
}

// Marks the gems of every run that has a changed cell, and clears the changes. Returns the columns
// of those runs. It is faster out of line, where its loops have the registers to themselves.
static __attribute__((noinline)) Range mark_runs(Cascade *cascade) {
    Range *changed = cascade->changed;
    const Range columns = cascade->progress->columns;
    Range found = {0};
    for (int32_t x = max_i32(columns.low - 2, 0); x < columns.high; x++) {
        const Range upward = {.low = max_i32(cascade->joined[x].low - 2, 0),
                              .high = min_i32(cascade->joined[x].high, cascade->height - 2)};
        if (mark_threes(cascade, x, upward, (Cell){0, 1}))
            found = cover_both(found, (Range){x, x + 1});
        if (x + 2 < cascade->width) {
            const Range across = cover_both(changed[x], cover_both(changed[x + 1], changed[x + 2]));
            if (mark_threes(cascade, x, across, (Cell){1, 0}))
                found = cover_both(found, (Range){x, x + MATCH3_SHORTEST_RUN});
        }
        changed[x] = cascade->joined[x] = (Range){0};
    }
    return found;
}

// Removes the marked gems of column x, and scores them.
static void pop(Cascade *cascade, int32_t x) {
    for (Cell cell = {x, cascade->popping[x].low}; cell.y < cascade->popping[x].high; cell.y++) {
        const size_t index = index_of(cascade->height, cell);
        if (!cascade->is_popping[index])
            continue;
        assert(is_gem(cascade->cells[index]));
        emit_event(cascade->sink,
                   (Event){.kind = HP_EVENT_REMOVED, .symbol = cascade->cells[index], .at = cell});
        cascade->is_popping[index] = false;
        cascade->cells[index] = SYMBOL_EMPTY;
        cascade->counters->score++;
        cascade->counters->gems--;
        if (cell_equal(cell, cascade->counters->to_pop))
            cascade->counters->to_pop = NO_CELL;
    }
}

// Returns the first row of the column from y up that holds no gem, or the height if there is none.
static int32_t end_of_gems(const Cascade *cascade, const Symbol *column, int32_t y) {
    // Without walls, no gem lies above an empty cell, so a bisection finds that row.
    const bool has_walls = match3_setup(cascade->setup)->wall != SYMBOL_NONE;
    for (int32_t end = cascade->height; y < end;) {
        const int32_t row = has_walls ? y : y + (end - y) / 2;
        if (is_gem(column[row]))
            y = row + 1;
        else
            end = row;
    }
    return y;
}

// Moves the gems in these rows of column x down, so that the lowest lands in the row `to`.
static void lower_gems(Cascade *cascade, int32_t x, Range rows, int32_t to) {
    Symbol *column = column_of(cascade, x);
    const int32_t count = rows.high - rows.low;
    const int32_t fall = rows.low - to;
    for (int32_t y = rows.low; cascade->sink && fall > 0 && y < rows.high; y++)
        emit_event(cascade->sink, (Event){.kind = HP_EVENT_MOVED,
                                          .symbol = column[y],
                                          .at = {x, y},
                                          .to = {x, y - fall}});
    Cell *to_pop = &cascade->counters->to_pop;
    if (to_pop->x == x && to_pop->y >= rows.low && to_pop->y < rows.high)
        to_pop->y -= fall;
    memmove(&column[to], &column[rows.low], (size_t)count * sizeof *column);
    for (int32_t y = max_i32(rows.low, to + count); y < rows.high; y++)
        column[y] = SYMBOL_EMPTY;
}

// Lets the gems of column x fall into the cells that have just popped. Above those it stops at the
// first wall or empty cell, since nothing higher can move.
static void let_fall(Cascade *cascade, int32_t x) {
    const Symbol *column = column_of(cascade, x);
    const Range popped = cascade->popping[x];
    int32_t to = popped.low;
    for (int32_t y = popped.low; y < popped.high; y++) {
        if (column[y] == MATCH3_WALL)
            to = y + 1;
        else if (is_gem(column[y]))
            lower_gems(cascade, x, (Range){y, y + 1}, to++);
    }
    const Range above = {popped.high, end_of_gems(cascade, column, popped.high)};
    lower_gems(cascade, x, above, to);
    cascade->changed[x] = (Range){.low = popped.low, .high = above.high};
    cascade->joined[x] = popped;
}

// Returns the lowest of the empty cells at the top of column x, or the height if there is none.
static int32_t lowest_to_refill(const Cascade *cascade, int32_t x) {
    int32_t y = cascade->height;
    while (y > 0 && column_of(cascade, x)[y - 1] == SYMBOL_EMPTY)
        y--;
    return y;
}

// Returns the columns that the refill must look at. Those that have popped are enough if their tops
// hold all the empty cells of the board.
static Range columns_to_refill(const Cascade *cascade, Range popped) {
    int32_t empty_elsewhere = match3_setup(cascade->setup)->open_cells - cascade->counters->gems;
    for (int32_t x = popped.low; x < popped.high; x++)
        empty_elsewhere -= cascade->height - lowest_to_refill(cascade, x);
    assert(empty_elsewhere >= 0);
    return empty_elsewhere == 0 ? popped : (Range){0, cascade->width};
}

// Fills the empty cells at the top of these columns, from the lowest row up and from left to right,
// until the stream gets to the cutoff. `popping` is free by now, so its `low` is used to hold the
// lowest of those cells in each column, and its `high` the cell on which the next gem lands. The
// two rise together, unless the refill lists the empty cell: that draw brings no gem.
static void refill(Cascade *cascade, Range columns) {
    const uint64_t cutoff = cascade->progress->cutoff;
    Match3Counters *counters = cascade->counters;
    int32_t lowest = cascade->height;
    for (int32_t x = columns.low; x < columns.high; x++) {
        const int32_t y = lowest_to_refill(cascade, x);
        cascade->popping[x].low = cascade->popping[x].high = y;
        lowest = min_i32(lowest, y);
    }
    for (Cell cell = {0, lowest}; cell.y < cascade->height; cell.y++) {
        for (cell.x = columns.low; cell.x < columns.high; cell.x++) {
            if (cell.y < cascade->popping[cell.x].low)
                continue;
            if (counters->stream.next == cutoff)
                return;
            const Symbol gem = refill_draw(&cascade->setup->refill, &counters->stream);
            if (gem == SYMBOL_EMPTY)
                continue;
            const Cell landing = {cell.x, cascade->popping[cell.x].high++};
            column_of(cascade, landing.x)[landing.y] = gem;
            counters->gems++;
            note_new_gem(cascade, landing);
            emit_event(cascade->sink,
                       (Event){.kind = HP_EVENT_APPEARED, .symbol = gem, .at = landing});
        }
    }
}

// Plays one step of the cascade. Returns false, and changes nothing, if the board is at rest.
static bool pop_and_refill(Cascade *cascade) {
    Range columns = mark_runs(cascade);
    if (columns.high == 0)
        return false;
    for (int32_t x = columns.low; x < columns.high; x++)
        if (cascade->popping[x].high > 0)
            pop(cascade, x);
    for (int32_t x = columns.low; x < columns.high; x++)
        if (cascade->popping[x].high > 0)
            let_fall(cascade, x);
    if (cascade->counters->stream.next != cascade->progress->cutoff) {
        columns = columns_to_refill(cascade, columns);
        refill(cascade, columns);
    }
    for (int32_t x = columns.low; x < columns.high; x++)
        cascade->popping[x] = (Range){0};
    cascade->progress->columns = columns;
    emit_event(cascade->sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    return true;
}

// Swaps the gems of two cells, which begins a cascade.
static void swap(Cascade *cascade, Cell a, Cell b) {
    const Symbol first = column_of(cascade, a.x)[a.y];
    const Symbol second = column_of(cascade, b.x)[b.y];
    column_of(cascade, a.x)[a.y] = second;
    column_of(cascade, b.x)[b.y] = first;
    note_new_gem(cascade, a);
    note_new_gem(cascade, b);
    *cascade->progress =
        (CascadeProgress){.cutoff = match3_refill_cutoff(cascade->setup, cascade->counters->stream),
                          .columns = {min_i32(a.x, b.x), max_i32(a.x, b.x) + 1}};
    Cell *to_pop = &cascade->counters->to_pop;
    if (cell_equal(*to_pop, a) || cell_equal(*to_pop, b))
        *to_pop = cell_equal(*to_pop, a) ? b : a;
    emit_event(cascade->sink, (Event){.kind = HP_EVENT_SWAPPED, .symbol = first, .at = a, .to = b});
    emit_event(cascade->sink, (Event){.kind = HP_EVENT_STEP_ENDED});
}

// ---- Playing a move

static bool check_on_board(const Grid *grid, Move move, char *reason) {
    if (move.count != 2)
        return reject(reason, "a swap has two cells");
    for (size_t i = 0; i < 2; i++)
        if (!cell_is_inside(move.cells[i], grid->width, grid->height))
            return reject(reason, "%d,%d is off the board", move.cells[i].x, move.cells[i].y);
    return true;
}

// Returns true if a swap of two cells of the board is legal.
static bool check_move(const Grid *grid, const Symbol *cells, Move move, char *reason) {
    for (size_t i = 0; i < 2; i++) {
        const Cell cell = move.cells[i];
        const Symbol symbol = cells[index_of(grid->height, cell)];
        if (!is_gem(symbol))
            return reject(reason, "%d,%d is %s", cell.x, cell.y,
                          symbol == MATCH3_WALL ? "a wall" : "empty");
    }
    if (!cells_touch(move.cells[0], move.cells[1]))
        return reject(reason, "the cells are not side by side");
    return match3_swap_makes_run(grid, cells, move.cells[0], move.cells[1]) ||
           reject(reason, "the swap makes no run of three");
}

#ifndef NDEBUG
// Returns true if the board is at rest and agrees with the counters. It checks only a small board,
// because on a large one that would cost far more than the move.
static bool is_consistent(const Grid *grid, const Match3Position *position) {
    enum { MAX_CELLS_TO_CHECK = 1024 };
    if (grid_area(grid) > MAX_CELLS_TO_CHECK)
        return true;
    const Symbol *cells = position->cells;
    const Cell to_pop = position->counters.to_pop;
    int32_t gems = 0;
    for (int32_t x = 0; x < grid->width; x++) {
        for (int32_t y = 0; y < grid->height; y++) {
            const Symbol gem = cells[index_of(grid->height, (Cell){x, y})];
            if (!is_gem(gem))
                continue;
            gems++;
            if (match3_holds(grid, cells, x, y - 1, SYMBOL_EMPTY) ||
                (match3_holds(grid, cells, x + 1, y, gem) &&
                 match3_holds(grid, cells, x + 2, y, gem)) ||
                (match3_holds(grid, cells, x, y + 1, gem) &&
                 match3_holds(grid, cells, x, y + 2, gem)))
                return false;
        }
    }
    return gems == position->counters.gems &&
           (to_pop.x < 0 || is_gem(cells[index_of(grid->height, to_pop)]));
}
#endif

static bool apply(const Setup *setup, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    const Grid *grid = setup->grid;
    Match3Position *position = bytes;
    if (!check_on_board(grid, move, reason))
        return false;
    if (setup->is_level)
        return match3_level_apply(setup, position, scratch, move, sink, reason);
    if (!check_move(grid, position->cells, move, reason))
        return false;
    Cascade cascade = cascade_of(setup, position, scratch, sink);
    swap(&cascade, move.cells[0], move.cells[1]);
    position->counters.moves++;
    return true;
}

static bool play_next_step(const Setup *setup, void *bytes, void *scratch, EventSink *sink) {
    if (setup->is_level)
        return false;
    Match3Position *position = bytes;
    Cascade cascade = cascade_of(setup, position, scratch, sink);
    const bool played = pop_and_refill(&cascade);
    assert(position->counters.score >= (int64_t)MATCH3_SHORTEST_RUN * position->counters.moves);
    assert(played || is_consistent(setup->grid, position));
    return played;
}

// ---- The rest of the table

static Tile tile_at(const Setup *setup, const void *position, Cell cell) {
    const Symbol *cells = ((const Match3Position *)position)->cells;
    const size_t index = index_of(setup->grid->height, cell);
    if (cells[index] == MATCH3_WALL)
        return (Tile){.symbol = match3_setup(setup)->wall, .fixed = true};
    return (Tile){.symbol = cells[index], .features = level_features_at(setup, cells, index)};
}

static Facts facts(const Setup *setup, const void *bytes) {
    const Match3Position *position = bytes;
    const Match3Counters *counters = &position->counters;
    return (Facts){.moves = counters->moves,
                   .points = counters->score,
                   .tiles_left = counters->gems,
                   .to_collect =
                       setup->is_level ? level_board_at(setup, position->cells).to_collect : NULL,
                   .to_pop = counters->to_pop};
}

static RefillStream *refill_stream(void *position) {
    return &((Match3Position *)position)->counters.stream;
}

static bool read_move(Span word, MoveList *list, hp_error *error) {
    return moves_read_cells(list, word, 2, 2, "a swap of two cells, such as 3,4-3,5", error);
}

const Rules MATCH3_RULES = {
    .setup_size = sizeof(Match3Setup),
    .read = read_setup,
    .read_move = read_move,
    .write_move = move_write_cells,
    .start = start,
    .visit_moves = visit_moves,
    .apply = apply,
    .tile_at = tile_at,
    .facts = facts,
    .refill_stream = refill_stream,
    .tile_name = "gem",
    .play_next_step = play_next_step,
    .resume = resume_from_tiles,
};
