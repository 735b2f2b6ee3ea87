#include "games/match3/rules.h"

#include "base/numeric.h"

// Rows `low` to `high` - 1 of a column. Zeroed, it is empty.
typedef struct {
    int32_t low, high;
} Stretch;

// A move in progress. Only the stretches that changed are searched for runs.
typedef struct {
    const Match3Setup *setup;
    int32_t width, height;
    Symbol *cells;
    Match3Counters *counters;
    Stretch *changed, *popping; // by column
    bool *pops;                 // by cell
    EventSink *sink;
} Cascade;

void match3_set_sizes(Match3Setup *setup) {
    const Grid *grid = setup->base.grid;
    setup->base.position_size = sizeof(Match3Position) + grid_area(grid) * sizeof(Symbol);
    setup->base.scratch_size = 2 * (size_t)grid->width * sizeof(Stretch) + grid_area(grid);
}

static size_t index_of(int32_t height, Cell cell) {
    return (size_t)cell.x * (size_t)height + (size_t)cell.y;
}

static void start(const Setup *base, void *bytes, void *scratch) {
    (void)scratch;
    const Match3Setup *setup = match3_setup(base);
    const Grid *grid = base->grid;
    Match3Position *position = bytes;
    position->counters = (Match3Counters){.target = setup->base.goal.cell};
    for (Cell cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const Symbol symbol = *grid_at(grid, cell.x, cell.y);
            position->cells[index_of(grid->height, cell)] = symbol == setup->wall ? WALL : symbol;
            position->counters.gems += symbol != setup->wall && symbol != SYMBOL_EMPTY;
        }
    }
}

static inline bool holds(const Grid *grid, const Symbol *cells, int32_t x, int32_t y, Symbol gem) {
    return cell_is_inside((Cell){x, y}, grid->width, grid->height) &&
           cells[index_of(grid->height, (Cell){x, y})] == gem;
}

// Whether the gem at `from` makes a run by going to `to`, which holds another kind.
static inline bool completes_run(const Grid *grid, const Symbol *cells, Cell from, Cell to) {
    const Symbol gem = cells[index_of(grid->height, from)];
    const int32_t dx = to.x - from.x;
    const int32_t dy = to.y - from.y;
    if (holds(grid, cells, to.x + dx, to.y + dy, gem) &&
        holds(grid, cells, to.x + 2 * dx, to.y + 2 * dy, gem))
        return true;
    const bool one_side = holds(grid, cells, to.x + dy, to.y + dx, gem);
    const bool other_side = holds(grid, cells, to.x - dy, to.y - dx, gem);
    return (one_side && (other_side || holds(grid, cells, to.x + 2 * dy, to.y + 2 * dx, gem))) ||
           (other_side && holds(grid, cells, to.x - 2 * dy, to.y - 2 * dx, gem));
}

static inline bool makes_run(const Grid *grid, const Symbol *cells, Cell a, Cell b) {
    const Symbol first = cells[index_of(grid->height, a)];
    const Symbol second = cells[index_of(grid->height, b)];
    return first > 0 && second > 0 && first != second &&
           (completes_run(grid, cells, a, b) || completes_run(grid, cells, b, a));
}

static bool visit_moves(const Setup *base, const void *bytes, void *scratch, MoveVisitor *visitor) {
    (void)scratch;
    const Match3Position *position = bytes;
    const Grid *grid = base->grid;
    for (int32_t x = 0; x < grid->width; x++) {
        for (int32_t y = 0; y < grid->height; y++) {
            const Cell here = {x, y};
            const Cell right = {x + 1, y};
            const Cell above = {x, y + 1};
            if (right.x < grid->width && makes_run(grid, position->cells, here, right) &&
                !visitor->visit(visitor, (Move){(Cell[]){here, right}, 2, 0}))
                return false;
            if (above.y < grid->height && makes_run(grid, position->cells, here, above) &&
                !visitor->visit(visitor, (Move){(Cell[]){here, above}, 2, 0}))
                return false;
        }
    }
    return true;
}

static Stretch join(Stretch a, Stretch b) {
    if (a.high == 0 || b.high == 0)
        return a.high == 0 ? b : a;
    return (Stretch){min_i32(a.low, b.low), max_i32(a.high, b.high)};
}

static void widen(Stretch *by_column, Cell cell) {
    by_column[cell.x] = join(by_column[cell.x], (Stretch){cell.y, cell.y + 1});
}

static Symbol *column_of(const Cascade *cascade, int32_t x) {
    return &cascade->cells[index_of(cascade->height, (Cell){x, 0})];
}

// Marks the threes that start in these rows of column x and go on by `step`.
static bool mark_threes(Cascade *cascade, int32_t x, Stretch rows, Cell step) {
    const Symbol *first = column_of(cascade, x);
    const size_t stride = index_of(cascade->height, step);
    bool found = false;
    for (int32_t y = rows.low; y < rows.high; y++) {
        const Symbol *gem = &first[y];
        if (gem[0] != gem[stride] || gem[0] != gem[2 * stride] || gem[0] <= 0)
            continue;
        found = true;
        for (int32_t i = 0; i < 3; i++) {
            const Cell cell = {x + i * step.x, y + i * step.y};
            cascade->pops[index_of(cascade->height, cell)] = true;
            widen(cascade->popping, cell);
        }
    }
    return found;
}

static bool mark_runs(Cascade *cascade) {
    Stretch *changed = cascade->changed;
    bool found = false;
    for (int32_t x = 0; x < cascade->width; x++) {
        const Stretch upward = {max_i32(changed[x].low - 2, 0),
                                min_i32(changed[x].high, cascade->height - 2)};
        found |= mark_threes(cascade, x, upward, (Cell){0, 1});
        if (x + 2 < cascade->width)
            found |= mark_threes(cascade, x, join(changed[x], join(changed[x + 1], changed[x + 2])),
                                 (Cell){1, 0});
        changed[x] = (Stretch){0};
    }
    return found;
}

static void pop(Cascade *cascade, int32_t x) {
    for (Cell cell = {x, cascade->popping[x].low}; cell.y < cascade->popping[x].high; cell.y++) {
        const size_t index = index_of(cascade->height, cell);
        if (!cascade->pops[index])
            continue;
        emit_event(cascade->sink,
                   (Event){.kind = HP_EVENT_REMOVED, .symbol = cascade->cells[index], .at = cell});
        cascade->pops[index] = false;
        cascade->cells[index] = SYMBOL_EMPTY;
        cascade->counters->score++;
        cascade->counters->gems--;
        if (cell_equal(cell, cascade->counters->target))
            cascade->counters->target = NO_CELL;
    }
}

static void let_fall(Cascade *cascade, int32_t x) {
    Symbol *column = column_of(cascade, x);
    const Stretch popped = cascade->popping[x];
    const int32_t height = cascade->height;
    EventSink *sink = cascade->sink;
    Cell *target = &cascade->counters->target;
    const int32_t target_row = target->x == x ? target->y : -1;
    int32_t to = popped.low;
    int32_t y = popped.low;
    for (; y < height && (y < popped.high || column[y] > 0); y++) {
        const Symbol gem = column[y];
        if (gem == WALL)
            to = y + 1;
        if (gem <= 0)
            continue;
        if (sink && to < y)
            emit_event(sink, (Event){HP_EVENT_MOVED, gem, {x, y}, {x, to}, 0});
        if (y == target_row)
            target->y = to;
        column[y] = SYMBOL_EMPTY;
        column[to++] = gem;
    }
    cascade->changed[x] = (Stretch){popped.low, y};
}

// `popping` is free by now, and holds each column's gap under the sky.
static void refill(Cascade *cascade, uint64_t last_draw) {
    Match3Counters *counters = cascade->counters;
    int32_t lowest = cascade->height;
    for (int32_t x = 0; x < cascade->width; x++) {
        int32_t y = cascade->height;
        while (y > 0 && column_of(cascade, x)[y - 1] == SYMBOL_EMPTY)
            y--;
        cascade->popping[x].low = y;
        lowest = min_i32(lowest, y);
    }
    for (Cell cell = {0, lowest}; cell.y < cascade->height; cell.y++) {
        for (cell.x = 0; cell.x < cascade->width && counters->stream.next != last_draw; cell.x++) {
            if (cell.y < cascade->popping[cell.x].low)
                continue;
            const Symbol gem = refill_draw(&cascade->setup->base.refill, &counters->stream);
            column_of(cascade, cell.x)[cell.y] = gem;
            counters->gems++;
            widen(cascade->changed, cell);
            emit_event(cascade->sink,
                       (Event){.kind = HP_EVENT_APPEARED, .symbol = gem, .at = cell});
        }
    }
}

static void settle(Cascade *cascade) {
    const uint64_t last_draw = match3_last_draw(cascade->setup, cascade->counters->stream);
    while (mark_runs(cascade)) {
        for (int32_t x = 0; x < cascade->width; x++)
            pop(cascade, x);
        for (int32_t x = 0; x < cascade->width; x++)
            if (cascade->popping[x].high > 0)
                let_fall(cascade, x);
        if (cascade->counters->stream.next != last_draw)
            refill(cascade, last_draw);
        for (int32_t x = 0; x < cascade->width; x++)
            cascade->popping[x] = (Stretch){0};
        emit_event(cascade->sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    }
}

static void swap(Cascade *cascade, Cell a, Cell b) {
    const Symbol first = column_of(cascade, a.x)[a.y];
    const Symbol second = column_of(cascade, b.x)[b.y];
    column_of(cascade, a.x)[a.y] = second;
    column_of(cascade, b.x)[b.y] = first;
    widen(cascade->changed, a);
    widen(cascade->changed, b);
    Cell *target = &cascade->counters->target;
    if (cell_equal(*target, a) || cell_equal(*target, b))
        *target = cell_equal(*target, a) ? b : a;
    emit_event(cascade->sink, (Event){HP_EVENT_SWAPPED, first, a, b, 0});
    emit_event(cascade->sink, (Event){.kind = HP_EVENT_STEP_ENDED});
}

static bool check_move(const Grid *grid, const Symbol *cells, Move move, char *reason) {
    if (move.count != 2)
        return reject(reason, "a swap has two cells");
    for (size_t i = 0; i < 2; i++) {
        const Cell cell = move.cells[i];
        if (!cell_is_inside(cell, grid->width, grid->height))
            return reject(reason, "%d,%d is off the board", cell.x, cell.y);
        const Symbol symbol = cells[index_of(grid->height, cell)];
        if (symbol <= 0)
            return reject(reason, "%d,%d is %s", cell.x, cell.y,
                          symbol == WALL ? "a wall" : "empty");
    }
    if (!cells_touch(move.cells[0], move.cells[1]))
        return reject(reason, "the cells are not side by side");
    return makes_run(grid, cells, move.cells[0], move.cells[1]) ||
           reject(reason, "the swap makes no run of three");
}

static bool apply(const Setup *base, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    const Match3Setup *setup = match3_setup(base);
    const Grid *grid = base->grid;
    Match3Position *position = bytes;
    if (!check_move(grid, position->cells, move, reason))
        return false;
    Stretch *stretches = scratch;
    Cascade cascade = {setup,
                       grid->width,
                       grid->height,
                       position->cells,
                       &position->counters,
                       stretches,
                       stretches + grid->width,
                       (bool *)(stretches + 2 * (size_t)grid->width),
                       sink};
    swap(&cascade, move.cells[0], move.cells[1]);
    settle(&cascade);
    position->counters.moves++;
    return true;
}

static Tile tile_at(const Setup *setup, const void *position, Cell cell) {
    const Symbol gem =
        ((const Match3Position *)position)->cells[index_of(setup->grid->height, cell)];
    return gem == WALL ? (Tile){.symbol = match3_setup(setup)->wall, .fixed = true}
                       : (Tile){.symbol = gem};
}

static Facts facts(const Setup *setup, const void *position) {
    (void)setup;
    const Match3Counters *counters = &((const Match3Position *)position)->counters;
    return (Facts){.moves = counters->moves,
                   .points = counters->score,
                   .tiles_left = counters->gems,
                   .to_pop = counters->target};
}

static RefillStream *refill_stream(void *position) {
    return &((Match3Position *)position)->counters.stream;
}

static bool read_move(Span word, MoveList *list, hp_error *error) {
    return moves_read_cells(list, word, 2, 2, "a swap of two cells, such as 3,4-3,5", error);
}

const Rules MATCH3_RULES = {
    .setup_size = sizeof(Match3Setup),
    .read = match3_read,
    .read_move = read_move,
    .write_move = move_write_cells,
    .start = start,
    .visit_moves = visit_moves,
    .apply = apply,
    .tile_at = tile_at,
    .facts = facts,
    .refill_stream = refill_stream,
    .tile_name = "gem",
    .resume = resume_from_tiles,
};
