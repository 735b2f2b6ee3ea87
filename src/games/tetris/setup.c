// Reads the keys and the board of a Tetris puzzle into a setup.
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"
#include "format/layout/guess_layout.h"
#include "games/tetris/playfield.h"

const hp_setting TETRIS_PLAYERS_RULES[] = {{"drop", "soft"}, {"hold", "yes"}, {"lines", "4"}, {0}};
const hp_setting TETRIS_BUILDERS_RULES[] = {
    {"drop", "soft"}, {"hold", "yes"}, {"lines", "any"}, {0}};

// ---- The cells

typedef struct {
    CellRenamer renamer;
    const char *shape_marks; // These keep their meaning. It is empty for an ordinary board.
} MarkRenamer;

// Returns . or # for the other marks that people use. The colours are those of emoji squares.
static Span standard_name(CellRenamer *renamer, Span name) {
    static const char EMPTY_MARKS[] = "- _ 0 black white";
    static const char FILLED_MARKS[] = "1 * red blue yellow green purple orange brown";
    if (span_is(name, MARK_BLANK) || span_is_among(name, EMPTY_MARKS))
        return span_of(".");
    const bool is_shape = span_is_among(name, ((MarkRenamer *)renamer)->shape_marks);
    return !is_shape && span_is_among(name, FILLED_MARKS) ? span_of("#") : name;
}

// A filled cell is #. Other programs mark it by the letter of its piece, or by X or G.
static bool is_filled_mark(Span name) {
    const char letter = name.start[0];
    return name.length <= 1 &&
           (piece_of_letter(letter) != NO_PIECE || strchr("#xg", to_lower(letter)));
}

static bool check_cells(const Grid *grid, const char *shape_marks, hp_error *error) {
    for (Symbol symbol = 1; symbol < grid->symbols.count; symbol++) {
        const Span name = span_of(symbols_name(&grid->symbols, symbol));
        if (!is_filled_mark(name) && !span_is_among(name, shape_marks))
            return fail_input(
                error, grid_first_line_with(grid, symbol),
                "found %s; expected %s. for an empty cell, or # or a piece's letter for a filled "
                "one",
                quote(name).text,
                shape_marks[0] ? "* for a cell to fill, ? for one that may be filled, " : "");
    }
    return true;
}

static bool normalise_marks(PuzzleSpec *spec, const char *shape_marks, hp_error *error) {
    const Symbols *symbols = &spec->grid.symbols;
    // Black or white squares are the background. With both, nothing says which is the stack.
    if (symbols_find(symbols, span_of("black")) != SYMBOL_NONE &&
        symbols_find(symbols, span_of("white")) != SYMBOL_NONE)
        return fail_input(error, spec->line,
                          "either black or white may mean empty; expected # for a filled cell");
    MarkRenamer marks = {{standard_name}, shape_marks};
    return grid_rename_cells(&spec->grid, &marks.renamer, error) &&
           check_cells(&spec->grid, shape_marks, error);
}

// A * alone is a usual mark for a filled cell, but with a ? it can only be that of a shape.
bool tetris_normalise_cells(PuzzleSpec *spec, hp_error *error) {
    const Symbols *symbols = &spec->grid.symbols;
    const bool is_shape = symbols_find(symbols, span_of("*")) != SYMBOL_NONE &&
                          symbols_find(symbols, span_of("?")) != SYMBOL_NONE;
    return is_shape ? tetris_normalise_shape(spec, error) : normalise_marks(spec, "", error);
}

bool tetris_normalise_shape(PuzzleSpec *spec, hp_error *error) {
    const Grid *grid = &spec->grid;
    if (symbols_find(&grid->symbols, span_of("_")) != SYMBOL_NONE &&
        grid_count_filled_cells(grid) < grid_area(grid))
        return fail_input(
            error, spec->line,
            "this shape has both _ and ., and a . may be filled in solution-finder's "
            "shapes; write ? for a cell that may be filled, and _ for one that stays empty");
    return normalise_marks(spec, "* ?", error);
}

// ---- The setup

// Adds rows to a board that has fewer than are to be cleared, and refuses a stack that has more.
static bool fit_board_to_lines(Grid *grid, int32_t lines, hp_error *error) {
    if (lines == TETRIS_ANY_LINES)
        return true;
    for (int32_t y = grid->height - 1; y >= lines; y--)
        for (int32_t x = 0; x < grid->width; x++)
            if (*grid_at(grid, x, y) != SYMBOL_EMPTY)
                return fail_input(error, grid_line(grid, y),
                                  "the stack is %d rows high, and lines is %d; expected the key "
                                  "'lines' to be %d or more",
                                  y + 1, lines, y + 1);
    return lines <= grid->height || grid_add_top_rows(grid, lines, error);
}

// Reads the keys `drop`, `kicks`, `hold` and `lines`.
static bool read_rule_keys(TetrisSetup *setup, const Keys *keys, hp_error *error) {
    enum { HARD, SOFT, SOFT_180 };
    int drop = HARD;
    int has_hold = false;
    if (!keys_read_choice(keys, "drop", TETRIS_DROPS, &drop, error) ||
        !kicks_read(keys_find(keys, "kicks"), drop == SOFT_180, &setup->kicks, error) ||
        !keys_read_choice(keys, "hold", "no, yes", &has_hold, error))
        return false;
    const Key *lines_key = keys_find(keys, "lines");
    const bool has_number = lines_key && !span_is(span_of(lines_key->value), "any");
    int64_t lines = TETRIS_ANY_LINES;
    if (has_number && !keys_read_number(keys, "lines", 1, MAX_CELLS, &lines, error))
        return false;
    setup->soft_drop = drop != HARD;
    setup->has_half_turns = drop == SOFT_180;
    setup->has_hold = has_hold;
    setup->lines = (int32_t)lines;
    snprintf(setup->lines_text, sizeof setup->lines_text, "%d", setup->lines);
    return true;
}

static bool read_board(TetrisSetup *setup, Grid *grid, hp_error *error) {
    if (!fit_board_to_lines(grid, setup->lines, error))
        return false;
    setup->has_shape = symbols_find(&grid->symbols, span_of("*")) != SYMBOL_NONE ||
                       symbols_find(&grid->symbols, span_of("?")) != SYMBOL_NONE;
    setup->width = grid->width;
    setup->height = grid->height;
    for (Piece piece = 0; piece < PIECES; piece++) {
        const Symbol symbol = symbols_intern(&grid->symbols, (Span){&PIECE_LETTERS[piece], 1});
        if (symbol == SYMBOL_NONE)
            return fail_memory(error, grid->memory);
        setup->piece_symbols[piece] = symbol;
    }
    return true;
}

// A missing queue is read as an empty one, so that such a board can still be shown.
static bool read_queue(TetrisSetup *setup, const Keys *keys, Memory *memory, hp_error *error) {
    static const Key EMPTY_QUEUE = {.name = "queue", .value = ""};
    const Key *given = keys_find(keys, "queue");
    const Key *key = given ? given : &EMPTY_QUEUE;
    // One block holds the queue as symbols, the draws of the pattern, and the queue as pieces.
    const size_t capacity = pattern_most_draws(key);
    setup->base.arrays = memory_alloc(memory, capacity, sizeof(Symbol) + sizeof(PatternDraw) + 1);
    if (!setup->base.arrays)
        return fail_memory(error, memory);
    Symbol *symbols = setup->base.arrays;
    PatternDraw *draws = (PatternDraw *)(symbols + capacity);
    uint8_t *queue = (uint8_t *)(draws + capacity);
    if (!pattern_read(key, draws, &setup->pattern, error))
        return false;
    setup->queue_length = setup->pattern.length;
    assert(setup->queue_length * setup->pattern.alternatives <= capacity);
    pattern_first_queue(setup->pattern, queue);
    for (size_t i = 0; i < setup->queue_length; i++)
        symbols[i] = setup->piece_symbols[queue[i]];
    setup->queue = queue;
    setup->queue_symbols = symbols;
    return true;
}

static bool take_built_moves(TetrisSetup *setup, const MoveList *moves, size_t line,
                             hp_error *error) {
    if (moves->count > TETRIS_MOST_BUILT)
        return fail_input(error, line, "there are %zu pieces to build; the limit is %d",
                          moves->count, TETRIS_MOST_BUILT);
    for (; setup->build_count < moves->count; setup->build_count++) {
        const Move move = moves_get(moves, setup->build_count);
        if (!pose_of_cells((Piece)move.tag, move.cells, &setup->build[setup->build_count]))
            return fail_input(error, line,
                              "the cells of move %zu of the key 'build' are not the shape of %c",
                              setup->build_count + 1, PIECE_LETTERS[move.tag]);
    }
    return true;
}

static bool read_build(TetrisSetup *setup, const Keys *keys, hp_error *error) {
    const Key *key = keys_find(keys, "build");
    if (!key)
        return true;
    MoveList moves = {.memory = keys->memory};
    bool is_read = true;
    for (Span rest = span_of(key->value), word;
         is_read && (word = span_take_word(&rest)).length > 0;)
        is_read = setup->base.rules->read_move(word, &moves, error);
    is_read = is_read && take_built_moves(setup, &moves, key->line, error);
    moves_free(&moves);
    return is_read;
}

void tetris_set_sizes(TetrisSetup *setup) {
    setup->base.position_size = sizeof(TetrisPosition) +
                                grid_area(setup->base.grid) * sizeof(Symbol) +
                                (size_t)setup->width * sizeof(int32_t);
    setup->base.scratch_size = playfield_scratch_size(setup);
}

bool tetris_read_setup(Setup *base, const Keys *keys, Grid *grid, hp_error *error) {
    TetrisSetup *setup = (TetrisSetup *)base;
    if (!read_rule_keys(setup, keys, error) || !read_board(setup, grid, error) ||
        !read_queue(setup, keys, grid->memory, error) || !read_build(setup, keys, error))
        return false;
    setup->has_queue = keys_find(keys, "queue") != NULL;
    tetris_set_sizes(setup);
    return true;
}

// Returns true if a filled cell has nothing under it or beside it.
static bool has_loose_cell(const Grid *grid) {
    for (int32_t y = 1; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++)
            if (*grid_at(grid, x, y) != SYMBOL_EMPTY && *grid_at(grid, x, y - 1) == SYMBOL_EMPTY &&
                (x == 0 || *grid_at(grid, x - 1, y) == SYMBOL_EMPTY) &&
                (x + 1 == grid->width || *grid_at(grid, x + 1, y) == SYMBOL_EMPTY))
                return true;
    return false;
}

// A stack seldom starts with a full row, while a board of colours mostly does. It seldom has a
// loose cell either, while a board of numbers mostly does.
Fit tetris_rate_fit(const Setup *base) {
    const Grid *grid = base->grid;
    if (tetris_setup(base)->has_queue)
        return FIT_GOOD;
    for (int32_t y = 0; y < grid->height; y++) {
        int32_t x = 0;
        while (x < grid->width && *grid_at(grid, x, y) != SYMBOL_EMPTY)
            x++;
        if (x == grid->width)
            return FIT_POOR;
    }
    if (grid->width == base->game->syntax.usual_width)
        return FIT_GOOD;
    return has_loose_cell(grid) ? FIT_POOR : FIT_FAIR;
}

bool tetris_stands_for_many(const Setup *base) {
    return !pattern_is_one_queue(tetris_setup(base)->pattern);
}

const char *tetris_why_unplayable(const Setup *base) {
    const TetrisSetup *setup = tetris_setup(base);
    if (!setup->has_queue)
        return "this puzzle has no queue; set the key 'queue', or add a line like 'queue: JTTL'";
    if (tetris_stands_for_many(base))
        return "the key 'queue' is a pattern of several queues, which has odds and solutions, but "
               "cannot be played";
    if (setup->has_shape)
        return "this board is a shape to fill, which has setups, but cannot be played";
    return NULL;
}

hp_setting tetris_reported_key(const Setup *base, size_t index) {
    const TetrisSetup *setup = tetris_setup(base);
    const hp_setting reported[] = {
        {"drop", setup->has_half_turns ? "soft-180"
                 : setup->soft_drop    ? "soft"
                                       : "hard"},
        {"hold", setup->has_hold ? "yes" : "no"},
        {"lines", setup->lines == TETRIS_ANY_LINES ? "any" : setup->lines_text},
        {"kicks", kick_system_name(setup->kicks.system)}};
    // SRS goes without saying.
    const size_t count = COUNT_OF(reported) - (setup->kicks.system == KICKS_SRS);
    return index < count ? reported[index] : (hp_setting){0};
}
