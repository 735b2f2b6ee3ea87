#include "games/dots/rules.h"

#include <string.h>

#include "base/numeric.h"

enum { GAP = SYMBOL_NONE, SQUARE_CELLS = 5 }; // a square names its first cell twice

typedef struct {
    Cell *path;
    uint8_t *turns;  // for each cell of the path, the sides that have been tried
    bool *is_passed; // for each cell of the board; all false between calls
} Scratch;

// What a move has taken.
typedef struct {
    int32_t count;
    int32_t left, right, bottom;
} Hole;

#define NO_HOLE ((Hole){0, INT32_MAX, -1, INT32_MAX})

void dots_set_sizes(DotsSetup *setup) {
    const size_t area = grid_area(setup->base.grid);
    setup->base.position_size =
        sizeof(DotsPosition) + (area + (size_t)setup->base.goal.quota_count) * sizeof(int32_t);
    setup->base.scratch_size = (area + 1) * (sizeof(Cell) + 2);
}

static Scratch scratch_in(const Setup *setup, void *bytes) {
    const size_t places = grid_area(setup->grid) + 1;
    Scratch scratch = {.path = bytes};
    scratch.turns = (uint8_t *)(scratch.path + places);
    scratch.is_passed = (bool *)(scratch.turns + places);
    return scratch;
}

static void start(const Setup *base, void *bytes, void *scratch) {
    (void)scratch;
    const DotsSetup *setup = dots_setup(base);
    DotsPosition *position = memset(bytes, 0, sizeof *position);
    const DotsBoard board = dots_board(setup, position);
    for (Cell cell = {0, 0}; cell.y < board.height; cell.y++)
        for (cell.x = 0; cell.x < board.width; cell.x++)
            board.dots[dots_index(board, cell)] = *grid_at(base->grid, cell.x, cell.y);
    for (int32_t g = 0; g < setup->base.goal.quota_count; g++)
        position->data[grid_area(base->grid) + (size_t)g] = setup->base.goal.quotas[g].count;
}

bool dots_allows_loop(const DotsSetup *setup, size_t cells_named) {
    return setup->squares == SQUARES_LOOPS
               ? cells_named >= SQUARE_CELLS
               : setup->squares == SQUARES_YES && cells_named == SQUARE_CELLS;
}

// Every path and loop that starts at `first`.
static bool visit_from(const DotsSetup *setup, DotsBoard board, Scratch scratch, Cell first,
                       MoveVisitor *visitor) {
    const Symbol colour = dots_at(board, first);
    bool going = true;
    size_t length = 1;
    scratch.path[0] = first;
    scratch.turns[0] = 0;
    while (length > 0) {
        const Cell last = scratch.path[length - 1];
        const bool exhausted = !going || scratch.turns[length - 1] == SIDES;
        scratch.is_passed[dots_index(board, last)] = !exhausted;
        if (exhausted) {
            length--;
            continue;
        }
        const Cell next = scratch.path[length] = cell_beside(last, scratch.turns[length - 1]++);
        if (dots_at(board, next) != colour)
            continue;
        const bool is_new = !scratch.is_passed[dots_index(board, next)];
        if (is_new || (cell_equal(next, first) && dots_allows_loop(setup, length + 1)))
            going = visitor->visit(visitor, (Move){scratch.path, length + 1, 0});
        if (is_new)
            scratch.turns[length++] = 0;
    }
    return going;
}

static bool visit_moves(const Setup *base, const void *bytes, void *space, MoveVisitor *visitor) {
    const DotsSetup *setup = dots_setup(base);
    const DotsPosition *position = bytes;
    const DotsBoard board = dots_board(setup, position);
    for (Cell cell = {0, 0}; cell.x < board.width; cell.x++)
        for (cell.y = 0; cell.y < board.height; cell.y++)
            if (dots_at(board, cell) != SYMBOL_EMPTY &&
                !visit_from(setup, board, scratch_in(base, space), cell, visitor))
                return false;
    return true;
}

static bool check_cell(const DotsSetup *setup, DotsBoard board, Move move, size_t i, char *reason) {
    const Symbols *symbols = &setup->base.grid->symbols;
    const Cell cell = move.cells[i];
    if (!cell_is_inside(cell, board.width, board.height))
        return reject(reason, "%d,%d is outside the %dx%d board", cell.x, cell.y, board.width,
                      board.height);
    if (dots_at(board, cell) == SYMBOL_EMPTY)
        return reject(reason, "%d,%d is a blank", cell.x, cell.y);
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

static bool check_move(const DotsSetup *setup, DotsBoard board, bool *is_passed, Move move,
                       char *reason) {
    if (move.count < 2)
        return reject(reason, "a path needs two dots or more");
    for (size_t i = 0; i < move.count; i++)
        if (!check_cell(setup, board, move, i, reason))
            return false;
    const bool closed = dots_is_loop(move) && move.count >= SQUARE_CELLS;
    size_t passed = 0;
    for (; passed < move.count - closed && !is_passed[dots_index(board, move.cells[passed])];
         passed++)
        is_passed[dots_index(board, move.cells[passed])] = true;
    for (size_t i = 0; i < passed; i++)
        is_passed[dots_index(board, move.cells[i])] = false;
    if (passed < move.count - closed)
        return reject(reason, "the path passes %d,%d twice", move.cells[passed].x,
                      move.cells[passed].y);
    if (!closed || dots_allows_loop(setup, move.count))
        return true;
    return reject(reason, setup->squares == SQUARES_NO
                              ? "this puzzle allows no squares"
                              : "a loop must be a 2x2 square, unless 'squares: loops'");
}

static void take(DotsBoard board, Cell cell, Hole *hole, EventSink *sink) {
    Symbol *dot = &board.dots[dots_index(board, cell)];
    emit_event(sink, (Event){.kind = HP_EVENT_REMOVED, .symbol = *dot, .at = cell});
    *dot = GAP;
    *hole = (Hole){hole->count + 1, min_i32(hole->left, cell.x), max_i32(hole->right, cell.x),
                   min_i32(hole->bottom, cell.y)};
}

static Hole take_path(DotsBoard board, Move path, EventSink *sink) {
    Hole hole = NO_HOLE;
    for (size_t i = 0; i < path.count; i++)
        take(board, path.cells[i], &hole, sink);
    return hole;
}

// The dots of the column fall, and leave the gaps on top.
static void let_fall(DotsBoard board, int32_t x, int32_t bottom, EventSink *sink) {
    Symbol *column = &board.dots[dots_index(board, (Cell){x, 0})];
    int32_t to = bottom;
    for (int32_t y = bottom; y < board.height; y++) {
        if (column[y] == GAP)
            continue;
        if (to < y) {
            emit_event(sink, (Event){HP_EVENT_MOVED, column[y], {x, y}, {x, to}, 0});
            column[to] = column[y];
            column[y] = GAP;
        }
        to++;
    }
}

static Hole take_colour(DotsBoard board, Symbol colour, EventSink *sink) {
    Hole hole = NO_HOLE;
    for (Cell cell = {0, 0}; cell.x < board.width; cell.x++)
        for (cell.y = 0; cell.y < board.height; cell.y++)
            if (board.dots[dots_index(board, cell)] == colour)
                take(board, cell, &hole, sink);
    return hole;
}

static int32_t close_hole(DotsBoard board, Hole hole, const Refill *refill, RefillStream *stream,
                          EventSink *sink) {
    int32_t lowest_gap = board.height;
    for (int32_t x = hole.left; x <= hole.right; x++) {
        let_fall(board, x, hole.bottom, sink);
        while (lowest_gap > 0 && dots_at(board, (Cell){x, lowest_gap - 1}) == GAP)
            lowest_gap--;
    }
    for (Cell cell = {0, lowest_gap}; cell.y < board.height; cell.y++) {
        for (cell.x = hole.left; cell.x <= hole.right; cell.x++) {
            Symbol *dot = &board.dots[dots_index(board, cell)];
            if (*dot != GAP)
                continue;
            *dot = refill_draw(refill, stream);
            emit_event(sink, (Event){.kind = HP_EVENT_APPEARED, .symbol = *dot, .at = cell});
        }
    }
    return hole.count;
}

int32_t dots_remove_path(DotsBoard board, Move path) {
    return close_hole(board, take_path(board, path, NULL), &(Refill){0}, &(RefillStream){0}, NULL);
}

int32_t dots_remove_colour(DotsBoard board, Symbol colour) {
    return close_hole(board, take_colour(board, colour, NULL), &(Refill){0}, &(RefillStream){0},
                      NULL);
}

static bool apply(const Setup *base, void *bytes, void *space, Move move, EventSink *sink,
                  char *reason) {
    const DotsSetup *setup = dots_setup(base);
    DotsPosition *position = bytes;
    const DotsBoard board = dots_board(setup, position);
    if (!check_move(setup, board, scratch_in(base, space).is_passed, move, reason))
        return false;
    const Symbol colour = dots_at(board, move.cells[0]);
    const Hole hole =
        dots_is_loop(move) ? take_colour(board, colour, sink) : take_path(board, move, sink);
    close_hole(board, hole, &setup->base.refill, &position->stream, sink);
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    position->score += hole.count;
    position->moves++;
    const int32_t goal = goal_find_quota(&setup->base.goal, colour);
    if (goal >= 0) {
        int32_t *lacking = &position->data[grid_area(base->grid) + (size_t)goal];
        *lacking = max_i32(*lacking - hole.count, 0);
    }
    return true;
}

static Tile tile_at(const Setup *setup, const void *position, Cell cell) {
    return (Tile){.symbol = dots_at(dots_board(dots_setup(setup), position), cell)};
}

static Facts facts(const Setup *setup, const void *bytes) {
    const DotsPosition *position = bytes;
    return (Facts){.moves = (int32_t)position->moves,
                   .points = position->score,
                   .to_collect = dots_lacking(dots_setup(setup), position)};
}

static RefillStream *refill_stream(void *position) {
    return &((DotsPosition *)position)->stream;
}

static bool read_move(Span word, MoveList *list, hp_error *error) {
    return moves_read_cells(list, word, 1, SIZE_MAX, "a path of cells, such as 0,0-1,0-1,1", error);
}

const Rules DOTS_RULES = {
    .setup_size = sizeof(DotsSetup),
    .read = dots_read,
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
