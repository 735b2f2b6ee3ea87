#include "games/samegame/rules.h"

#include <stdlib.h>
#include <string.h>

#include "base/numeric.h"

// ---- The position and the scratch

typedef struct {
    Cell *group;         // The cells of the group that was found last.
    int32_t *lowest_gap; // For each column, the lowest row that the move has emptied.
    bool *seen; // It has an entry for each cell of the board, and is all false between calls.
} SameGameScratch;

static bool read_setup(Setup *base, const Keys *keys, Grid *grid, hp_error *error) {
    SameGameSetup *setup = (SameGameSetup *)base;
    if (!samegame_read_setup(setup, keys, grid, error))
        return false;
    const size_t width = (size_t)grid->width;
    const size_t numbers = 2 * width + (size_t)setup->colours + grid_area(grid);
    base->position_size = sizeof(SameGamePosition) + numbers * sizeof(int32_t);
    base->scratch_size = (size_t)setup->most_of_a_colour * sizeof(Cell) + width * sizeof(int32_t) +
                         grid_area(grid) * sizeof(bool);
    return true;
}

static SameGameScratch scratch_in(const SameGameSetup *setup, void *bytes) {
    SameGameScratch scratch = {.group = bytes};
    scratch.lowest_gap = (int32_t *)(scratch.group + setup->most_of_a_colour);
    scratch.seen = (bool *)(scratch.lowest_gap + setup->base.grid->width);
    return scratch;
}

static bool *seen_at(const SameGameSetup *setup, const SameGameScratch *scratch, Cell cell) {
    return &scratch->seen[(size_t)cell.x * (size_t)setup->base.grid->height + (size_t)cell.y];
}

static Symbol *column_at(const SameGameSetup *setup, SameGamePosition *position, int32_t x) {
    return position->data + samegame_column_start(setup, position, x);
}

static int32_t *height_at(const SameGameSetup *setup, SameGamePosition *position, int32_t x) {
    return &position->data[setup->base.grid->width + samegame_slot(setup, position, x)];
}

static int32_t *count_of(const SameGameSetup *setup, SameGamePosition *position, Symbol colour) {
    assert(colour >= 1 && colour <= setup->colours);
    return &position->data[2 * setup->base.grid->width + colour - 1];
}

static void start(const Setup *base, void *bytes, void *scratch) {
    (void)scratch;
    const SameGameSetup *setup = samegame_setup(base);
    const Grid *grid = base->grid;
    SameGamePosition *position = memset(bytes, 0, base->position_size);
    for (int32_t x = 0; x < grid->width; x++)
        position->data[x] = x;
    position->width = position->split = grid->width;
    int32_t width = 0;
    // The grid is stored by rows and the position by columns. Copying a strip of a few columns at a
    // time keeps both in the processor's cache.
    enum { STRIP_WIDTH = 16 };
    for (int32_t left = 0; left < grid->width; left += STRIP_WIDTH) {
        for (int32_t y = 0; y < grid->height; y++) {
            for (int32_t x = left; x < min_i32(left + STRIP_WIDTH, grid->width); x++) {
                const Symbol colour = *grid_at(grid, x, y);
                if (colour == SYMBOL_EMPTY)
                    continue;
                column_at(setup, position, x)[y] = colour;
                ++*height_at(setup, position, x);
                ++*count_of(setup, position, colour);
                position->tiles++;
                width = max_i32(width, x + 1);
            }
        }
    }
    position->width = position->split = width;
}

// ---- Listing the moves

bool samegame_is_playable(const SameGameSetup *setup, const SameGamePosition *position, Cell cell) {
    const Symbol colour = samegame_tile(setup, position, cell);
    if (colour == SYMBOL_EMPTY)
        return false;
    for (int side = 0; side < SIDES; side++)
        if (samegame_tile(setup, position, cell_beside(cell, side)) == colour)
            return true;
    return setup->options.min_group == 1;
}

// Lists the group of the playable cell `first` in the scratch, marks its cells as seen, and returns
// its size.
static int32_t find_group(const SameGameSetup *setup, const SameGamePosition *position,
                          const SameGameScratch *scratch, Cell first) {
    const Symbol colour = samegame_tile(setup, position, first);
    assert(colour != SYMBOL_EMPTY && !*seen_at(setup, scratch, first));
    int32_t size = 0;
    scratch->group[size++] = first;
    *seen_at(setup, scratch, first) = true;
    for (int32_t done = 0; done < size; done++) {
        for (int side = 0; side < SIDES; side++) {
            const Cell next = cell_beside(scratch->group[done], side);
            if (samegame_tile(setup, position, next) == colour && !*seen_at(setup, scratch, next)) {
                *seen_at(setup, scratch, next) = true;
                scratch->group[size++] = next;
            }
        }
    }
    assert(size >= setup->options.min_group &&
           size <= samegame_counts(setup, position)[colour - 1]);
    return size;
}

// Each group is visited once, by the lowest cell in its leftmost column.
static bool visit_moves(const Setup *base, const void *bytes, void *scratch_bytes,
                        MoveVisitor *visitor) {
    const SameGameSetup *setup = samegame_setup(base);
    const SameGamePosition *position = bytes;
    const SameGameScratch scratch = scratch_in(setup, scratch_bytes);
    bool go_on = true;
    int32_t columns_seen = 0; // No cell beyond so many columns is marked as seen.
    for (Cell cell = {0, 0}; go_on && cell.x < position->width; cell.x++) {
        for (cell.y = 0; go_on && cell.y < samegame_height(setup, position, cell.x); cell.y++) {
            if (*seen_at(setup, &scratch, cell) || !samegame_is_playable(setup, position, cell))
                continue;
            go_on = visitor->visit(visitor, (Move){.cells = &cell, .count = 1});
            if (go_on)
                columns_seen =
                    max_i32(columns_seen, cell.x + find_group(setup, position, &scratch, cell));
        }
    }
    memset(scratch.seen, 0,
           (size_t)min_i32(columns_seen, position->width) * (size_t)base->grid->height);
    return go_on;
}

// ---- Playing a move

// Returns true if the cell is a legal move.
static bool check_move(const SameGameSetup *setup, const SameGamePosition *position, Cell cell,
                       char *reason) {
    const Grid *grid = setup->base.grid;
    if (cell.x >= grid->width || cell.y >= grid->height)
        return reject(reason, "%d,%d is outside the %dx%d board", cell.x, cell.y, grid->width,
                      grid->height);
    if (samegame_tile(setup, position, cell) == SYMBOL_EMPTY)
        return reject(reason, "%d,%d is empty", cell.x, cell.y);
    return samegame_is_playable(setup, position, cell) ||
           reject(reason, "the tile at %d,%d has no neighbour of its colour", cell.x, cell.y);
}

// Lets the tiles of a column fall. `gap` is the lowest cell of the column that the move emptied.
static void let_fall(const SameGameSetup *setup, SameGamePosition *position, Cell gap,
                     EventSink *sink) {
    Symbol *column = column_at(setup, position, gap.x);
    int32_t *height = height_at(setup, position, gap.x);
    assert(gap.y < *height && column[gap.y] == SYMBOL_EMPTY);
    for (int32_t y = gap.y + 1; y < *height; y++) {
        if (column[y] == SYMBOL_EMPTY)
            continue;
        emit_event(
            sink,
            (Event){.kind = HP_EVENT_MOVED, .symbol = column[y], .at = {gap.x, y}, .to = gap});
        column[gap.y++] = column[y];
        column[y] = SYMBOL_EMPTY;
    }
    *height = gap.y;
}

// Tells the sink how the tiles move when the empty columns close up. None is before column `left`.
static void emit_closing_up(const SameGameSetup *setup, SameGamePosition *position, int32_t left,
                            EventSink *sink) {
    for (int32_t x = left, to = left; x < position->width; x++) {
        const int32_t height = samegame_height(setup, position, x);
        for (int32_t y = 0; to < x && y < height; y++)
            emit_event(sink, (Event){.kind = HP_EVENT_MOVED,
                                     .symbol = column_at(setup, position, x)[y],
                                     .at = {x, y},
                                     .to = {to, y}});
        to += height > 0;
    }
}

// Moves the gap in the table of slots to just before column `split`. Every column keeps its slot.
static void move_split(const SameGameSetup *setup, SameGamePosition *position, int32_t split) {
    int32_t *before_gap = position->data + min_i32(split, position->split);
    int32_t *after_gap = before_gap + (setup->base.grid->width - position->width);
    const size_t bytes = (size_t)abs(split - position->split) * sizeof(int32_t);
    if (split < position->split)
        memmove(after_gap, before_gap, bytes);
    else
        memmove(before_gap, after_gap, bytes);
    position->split = split;
}

// Closes up the empty columns, all of which are from `left` to `right`.
static void close_empty_columns(const SameGameSetup *setup, SameGamePosition *position,
                                int32_t left, int32_t right) {
    // Where that is cheap, the gap goes to the end, so that the order of the moves does not show in
    // a position's hash.
    enum { FEW_COLUMNS = 256 };
    move_split(setup, position,
               position->width - right <= FEW_COLUMNS ? position->width : right + 1);
    int32_t to = left;
    for (int32_t x = left; x < position->split; x++)
        if (samegame_height(setup, position, x) > 0)
            position->data[to++] = position->data[x];
    position->width -= position->split - to;
    position->split = to;
}

#ifndef NDEBUG
// Returns true if no tile could still fall or move left, and the heights and the counts agree with
// the tiles. It checks only a small board, because on a large one that would cost far more than the
// move.
static bool is_consistent(const SameGameSetup *setup, const SameGamePosition *position) {
    enum { MAX_CELLS_TO_CHECK = 256 };
    if (grid_area(setup->base.grid) > MAX_CELLS_TO_CHECK)
        return true;
    int32_t in_columns = 0;
    for (int32_t x = 0; x < position->width; x++) {
        const Symbol *column = position->data + samegame_column_start(setup, position, x);
        const int32_t height = samegame_height(setup, position, x);
        if (height == 0 && setup->options.collapse)
            return false;
        for (int32_t y = 0; y < setup->base.grid->height; y++)
            if ((column[y] != SYMBOL_EMPTY) != (y < height))
                return false;
        in_columns += height;
    }
    int32_t in_colours = 0;
    for (int32_t c = 0; c < setup->colours; c++)
        in_colours += samegame_counts(setup, position)[c];
    return in_columns == position->tiles && in_colours == position->tiles;
}
#endif

static bool apply(const Setup *base, void *bytes, void *scratch_bytes, Move move, EventSink *sink,
                  char *reason) {
    const SameGameSetup *setup = samegame_setup(base);
    SameGamePosition *position = bytes;
    const SameGameScratch scratch = scratch_in(setup, scratch_bytes);
    if (!check_move(setup, position, move.cells[0], reason))
        return false;
    const Symbol colour = samegame_tile(setup, position, move.cells[0]);
    const int32_t size = find_group(setup, position, &scratch, move.cells[0]);
    int32_t left = move.cells[0].x;
    int32_t right = left;
    for (int32_t i = 0; i < size; i++)
        scratch.lowest_gap[scratch.group[i].x] = INT32_MAX;
    for (int32_t i = 0; i < size; i++) {
        const Cell cell = scratch.group[i];
        emit_event(sink, (Event){.kind = HP_EVENT_REMOVED, .symbol = colour, .at = cell});
        column_at(setup, position, cell.x)[cell.y] = SYMBOL_EMPTY;
        *seen_at(setup, &scratch, cell) = false;
        scratch.lowest_gap[cell.x] = min_i32(scratch.lowest_gap[cell.x], cell.y);
        left = min_i32(left, cell.x);
        right = max_i32(right, cell.x);
    }
    // A group is connected, so it had a tile in every column from `left` to `right`.
    bool has_empty_column = false;
    for (int32_t x = left; x <= right; x++) {
        let_fall(setup, position, (Cell){x, scratch.lowest_gap[x]}, sink);
        has_empty_column |= samegame_height(setup, position, x) == 0;
    }
    if (has_empty_column && setup->options.collapse) {
        if (sink)
            emit_closing_up(setup, position, left, sink);
        close_empty_columns(setup, position, left, right);
    }
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    position->points += scoring_points(&setup->options.scoring, size);
    position->moves++;
    position->tiles -= size;
    *count_of(setup, position, colour) -= size;
    assert(is_consistent(setup, position));
    return true;
}

// ---- The rest of the table

static Tile tile_at(const Setup *setup, const void *position, Cell cell) {
    return (Tile){.symbol = samegame_tile(samegame_setup(setup), position, cell)};
}

static Facts facts(const Setup *setup, const void *bytes) {
    (void)setup;
    const SameGamePosition *position = bytes;
    return (Facts){
        .moves = position->moves, .points = position->points, .tiles_left = position->tiles};
}

static int64_t end_points(const Setup *base, const void *position) {
    const SameGameSetup *setup = samegame_setup(base);
    return scoring_end(&setup->options.scoring, samegame_counts(setup, position), setup->colours);
}

static bool read_move(Span word, MoveList *list, hp_error *error) {
    return moves_read_cells(list, word, 1, 1, "a cell X,Y, such as 3,0", error);
}

const Rules SAMEGAME_RULES = {
    .setup_size = sizeof(SameGameSetup),
    .read = read_setup,
    .read_move = read_move,
    .write_move = move_write_cells,
    .start = start,
    .visit_moves = visit_moves,
    .apply = apply,
    .tile_at = tile_at,
    .facts = facts,
    .end_points = end_points,
    .resume = resume_from_tiles,
};
