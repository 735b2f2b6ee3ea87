#include "games/samegame/rules.h"

#include <string.h>

#include "base/numeric.h"

typedef struct {
    Cell *group;
    int32_t *lowest_gap; // in each column
    bool *seen;          // for each cell; all false between calls
} Scratch;

void samegame_set_sizes(SameGameSetup *setup) {
    const Grid *grid = setup->base.grid;
    const size_t width = (size_t)grid->width;
    setup->base.position_size =
        offsetof(SameGamePosition, data) +
        (2 * width + (size_t)setup->colours + grid_area(grid) + 1) * sizeof(int32_t);
    setup->base.scratch_size =
        (size_t)setup->most_of_a_colour * sizeof(Cell) + width * sizeof(int32_t) + grid_area(grid);
}

static Scratch scratch_in(const SameGameSetup *setup, void *bytes) {
    Scratch scratch = {.group = bytes};
    scratch.lowest_gap = (int32_t *)(scratch.group + setup->most_of_a_colour);
    scratch.seen = (bool *)(scratch.lowest_gap + setup->base.grid->width);
    return scratch;
}

static bool *seen_at(const SameGameSetup *setup, const Scratch *scratch, Cell cell) {
    return &scratch->seen[(size_t)cell.x * (size_t)setup->base.grid->height + (size_t)cell.y];
}

static Symbol *column_at(const SameGameSetup *setup, SameGamePosition *position, int32_t x) {
    return position->data + samegame_column_start(setup, position, x);
}

static int32_t *height_at(const SameGameSetup *setup, SameGamePosition *position, int32_t x) {
    return &position->data[setup->base.grid->width + position->data[x]];
}

static int32_t *count_of(const SameGameSetup *setup, SameGamePosition *position, Symbol colour) {
    return &position->data[2 * setup->base.grid->width + colour - 1];
}

static void start(const Setup *base, void *bytes, void *scratch) {
    (void)scratch;
    const SameGameSetup *setup = samegame_setup(base);
    const Grid *grid = base->grid;
    SameGamePosition *position = memset(bytes, 0, base->position_size);
    for (int32_t x = 0; x < grid->width; x++)
        position->data[x] = x;
    // Strips of columns keep both the grid's rows and the position's columns in the cache.
    enum { STRIP = 16 };
    for (int32_t left = 0; left < grid->width; left += STRIP) {
        for (int32_t y = 0; y < grid->height; y++) {
            for (int32_t x = left; x < min_i32(left + STRIP, grid->width); x++) {
                const Symbol colour = *grid_at(grid, x, y);
                if (colour == SYMBOL_EMPTY)
                    continue;
                column_at(setup, position, x)[y] = colour;
                ++*height_at(setup, position, x);
                ++*count_of(setup, position, colour);
                position->tiles++;
                position->width = max_i32(position->width, x + 1);
            }
        }
    }
}

bool samegame_is_playable(const SameGameSetup *setup, const SameGamePosition *position, Cell cell) {
    const Symbol colour = samegame_tile(setup, position, cell);
    if (colour == SYMBOL_EMPTY)
        return false;
    for (int side = 0; side < SIDES; side++)
        if (samegame_tile(setup, position, cell_beside(cell, side)) == colour)
            return true;
    return setup->options.min_group == 1;
}

// Lists the group in the scratch and marks it as seen. Returns its size.
static int32_t find_group(const SameGameSetup *setup, const SameGamePosition *position,
                          const Scratch *scratch, Cell first) {
    const Symbol colour = samegame_tile(setup, position, first);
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
    return size;
}

static bool visit_moves(const Setup *base, const void *bytes, void *space, MoveVisitor *visitor) {
    const SameGameSetup *setup = samegame_setup(base);
    const SameGamePosition *position = bytes;
    const Scratch scratch = scratch_in(setup, space);
    bool going = true;
    for (Cell cell = {0, 0}; going && cell.x < position->width; cell.x++) {
        for (cell.y = 0; going && cell.y < samegame_height(setup, position, cell.x); cell.y++) {
            if (*seen_at(setup, &scratch, cell) || !samegame_is_playable(setup, position, cell))
                continue;
            find_group(setup, position, &scratch, cell);
            going = visitor->visit(visitor, (Move){&cell, 1, 0});
        }
    }
    memset(scratch.seen, 0, grid_area(base->grid));
    return going;
}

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

static void let_fall(const SameGameSetup *setup, SameGamePosition *position, Cell gap,
                     EventSink *sink) {
    Symbol *column = column_at(setup, position, gap.x);
    int32_t *height = height_at(setup, position, gap.x);
    for (int32_t y = gap.y + 1; y < *height; y++) {
        if (column[y] == SYMBOL_EMPTY)
            continue;
        emit_event(sink, (Event){HP_EVENT_MOVED, column[y], {gap.x, y}, gap, 0});
        column[gap.y++] = column[y];
        column[y] = SYMBOL_EMPTY;
    }
    *height = gap.y;
}

static void close_gaps(const SameGameSetup *setup, SameGamePosition *position, int32_t left,
                       EventSink *sink) {
    int32_t to = left;
    for (int32_t x = left; x < position->width; x++) {
        const int32_t height = samegame_height(setup, position, x);
        for (int32_t y = 0; sink && to < x && y < height; y++)
            emit_event(
                sink,
                (Event){HP_EVENT_MOVED, column_at(setup, position, x)[y], {x, y}, {to, y}, 0});
        if (height > 0)
            position->data[to++] = position->data[x];
    }
    position->width = to;
}

static bool apply(const Setup *base, void *bytes, void *space, Move move, EventSink *sink,
                  char *reason) {
    const SameGameSetup *setup = samegame_setup(base);
    SameGamePosition *position = bytes;
    const Scratch scratch = scratch_in(setup, space);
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
    bool emptied = false;
    for (int32_t x = left; x <= right; x++) {
        let_fall(setup, position, (Cell){x, scratch.lowest_gap[x]}, sink);
        emptied |= samegame_height(setup, position, x) == 0;
    }
    if (emptied && setup->options.collapse)
        close_gaps(setup, position, left, sink);
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    position->points += scoring_points(&setup->options.scoring, size);
    position->moves++;
    position->tiles -= size;
    *count_of(setup, position, colour) -= size;
    return true;
}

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
    .read = samegame_read,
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
