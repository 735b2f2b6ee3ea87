// The template for a new game; docs/dev/adding-a-game.md goes through it. Only tests register it.
//
// The board is one row of numbers. A move takes a number and scores it. Everything to its left is
// lost, and so is its neighbour on the right. In 3 1 4 1 5, the best line takes 3, 4 and 5.
#include <assert.h>

#include "base/numeric.h"
#include "game/game.h"

// ---- The setup: what never changes during a game

static const hp_key_info KEYS[] = {
    GOAL_KEY("best-score, score N"),
    MOVES_KEY,
    {"reach", "N", "how many numbers a move may choose from, counted from the left"},
};

typedef struct {
    Setup base;
    int64_t reach;
    const int32_t *numbers; // The number in each column.
} TemplateSetup;

// All that a move can change. It has no padding, since positions are hashed as bytes.
typedef struct {
    int64_t points;
    int32_t moves;
    int32_t first_left; // The column of the first number that is still there.
} TemplatePosition;

static bool read_numbers(const Grid *grid, int32_t *numbers, hp_error *error) {
    for (int32_t x = 0; x < grid->width; x++) {
        const Span name = span_of(symbols_name(&grid->symbols, *grid_at(grid, x, 0)));
        int64_t number = 0;
        if (!span_to_number(name, 0, INT32_MAX, &number))
            return fail_input(error, grid_line(grid, 0), "found %s; expected a whole number",
                              quote(name).text);
        numbers[x] = (int32_t)number;
    }
    return true;
}

static bool read_setup(Setup *base, const Keys *keys, Grid *grid, hp_error *error) {
    TemplateSetup *setup = (TemplateSetup *)base;
    if (grid->height != 1)
        return fail_input(error, grid_line(grid, 0), "the board has %d rows; expected one",
                          grid->height);
    base->position_size = sizeof(TemplatePosition);
    base->arrays = memory_alloc(grid->memory, (size_t)grid->width, sizeof(int32_t));
    if (!base->arrays)
        return fail_memory(error, grid->memory);
    setup->numbers = base->arrays;
    setup->reach = grid->width;
    return read_numbers(grid, base->arrays, error) &&
           keys_read_number(keys, "reach", 1, INT32_MAX, &setup->reach, error);
}

// ---- The rules

static bool read_move(Span word, MoveList *list, hp_error *error) {
    return moves_read_cells(list, word, 1, 1, "a cell, such as 3,0", error);
}

static void start(const Setup *setup, void *position, void *scratch) {
    (void)setup, (void)scratch;
    *(TemplatePosition *)position = (TemplatePosition){0};
}

static bool can_take(const Setup *setup, const TemplatePosition *position, Cell cell) {
    return cell_is_inside(cell, setup->grid->width, 1) && cell.x >= position->first_left &&
           cell.x - position->first_left < ((const TemplateSetup *)setup)->reach;
}

static bool visit_moves(const Setup *setup, const void *bytes, void *scratch,
                        MoveVisitor *visitor) {
    (void)scratch;
    const TemplatePosition *position = bytes;
    for (Cell cell = {position->first_left, 0}; can_take(setup, position, cell); cell.x++)
        if (!visitor->visit(visitor, (Move){.cells = &cell, .count = 1}))
            return false;
    return true;
}

static bool apply(const Setup *setup, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    (void)scratch;
    assert(move.count == 1);
    TemplatePosition *position = bytes;
    const Cell taken = move.cells[0];
    if (!can_take(setup, position, taken))
        return reject(reason, "there is no number within reach at %d,%d", taken.x, taken.y);
    const int32_t end = min_i32(taken.x + 2, setup->grid->width);
    for (Cell cell = {position->first_left, 0}; cell.x < end; cell.x++)
        emit_event(sink, (Event){.kind = HP_EVENT_REMOVED,
                                 .symbol = *grid_at(setup->grid, cell.x, 0),
                                 .at = cell});
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    position->points += ((const TemplateSetup *)setup)->numbers[taken.x];
    position->moves++;
    position->first_left = end;
    return true;
}

static Tile tile_at(const Setup *setup, const void *position, Cell cell) {
    const bool is_gone = cell.x < ((const TemplatePosition *)position)->first_left;
    return (Tile){.symbol = is_gone ? SYMBOL_EMPTY : *grid_at(setup->grid, cell.x, cell.y)};
}

static Facts facts(const Setup *setup, const void *bytes) {
    (void)setup;
    const TemplatePosition *position = bytes;
    return (Facts){.moves = position->moves, .points = position->points};
}

static const Rules RULES = {
    .setup_size = sizeof(TemplateSetup),
    .read = read_setup,
    .read_move = read_move,
    .write_move = move_write_cells,
    .start = start,
    .visit_moves = visit_moves,
    .apply = apply,
    .tile_at = tile_at,
    .facts = facts,
};

// ---- The generator, the view and the game

static bool generate(PuzzleSpec *spec, const GenerateParams *params, Random *random, MoveList *win,
                     hp_error *error) {
    (void)win;
    for (size_t i = 0; i < grid_area(&spec->grid); i++)
        spec->grid.cells[i] = random_between(random, 1, params->colours);
    return grid_number_colours(&spec->grid, params->colours, error);
}

static const View VIEW = {
    .how_to_play = "Pick a number to score it. All to its left is lost, and the next one too.",
    .editor_tiles = "1 2 3 4 5",
};

const Game TEMPLATE_GAME = {
    .name = "template",
    .title = "Template",
    .summary = "the template for a new game: take numbers that are not side by side",
    .move_example = "3,0",
    .rules = &RULES,
    .view = &VIEW,
    .generator = {.generate = generate, .defaults = {.size = {12, 1}, .colours = 9}},
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
};
