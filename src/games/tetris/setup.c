// Reads Tetris' keys and checks its board.
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"
#include "format/layout/guess_layout.h"
#include "games/tetris/tetris.h"

static Span spell(CellRenamer *renamer, Span name) {
    static const char EMPTY[] = "- _ 0 black white";
    static const char FILLED[] = "1 * red blue yellow green purple orange brown";
    (void)renamer;
    if (span_is(name, MARK_BLANK) || span_is_among(name, EMPTY))
        return span_of(".");
    return span_is_among(name, FILLED) ? span_of("#") : name;
}

// Black or white squares are the background. If there are both, one is the stack.
bool tetris_normalise_cells(PuzzleSpec *spec, hp_error *error) {
    const Symbols *symbols = &spec->grid.symbols;
    return (symbols_find(symbols, span_of("black")) == SYMBOL_NONE ||
            symbols_find(symbols, span_of("white")) == SYMBOL_NONE ||
            fail_input(error, spec->line,
                       "either black or white may mean empty; expected # for a filled cell")) &&
           grid_rename_cells(&spec->grid, &(CellRenamer){spell}, error);
}

// Other programs mark a filled cell by its piece, or by X or G.
static bool check_cells(const Grid *grid, hp_error *error) {
    for (Symbol symbol = 1; symbol < grid->symbols.count; symbol++) {
        const Span name = span_of(symbols_name(&grid->symbols, symbol));
        if (name.length > 1 ||
            (piece_of_letter(name.start[0]) == NO_PIECE && !strchr("#xg", to_lower(name.start[0]))))
            return fail_input(
                error, grid_first_line_with(grid, symbol),
                "found %s; expected . for an empty cell, or # or a piece's letter for a filled one",
                quote(name).text);
    }
    return true;
}

// A board may be given with fewer rows than are to be cleared, but not with filled cells above
// them.
static bool fit_to_lines(Grid *grid, int32_t lines, hp_error *error) {
    for (size_t i = grid_area(grid);
         lines != NO_LINES && i-- > (size_t)lines * (size_t)grid->width;) {
        const int32_t y = (int32_t)(i / (size_t)grid->width);
        if (grid->cells[i] != SYMBOL_EMPTY)
            return fail_input(error, grid_line(grid, y),
                              "the stack is %d rows high, and lines is %d; expected the key "
                              "'lines' to be %d or more",
                              y + 1, lines, y + 1);
    }
    return lines <= grid->height || grid_add_top_rows(grid, lines, error);
}

static bool read_rules(const Keys *keys, Grid *grid, TetrisSetup *setup, hp_error *error) {
    const Key *lines_key = keys_find(keys, "lines");
    int64_t lines = NO_LINES;
    int soft = false;
    int hold = false;
    if (!keys_read_choice(keys, "drop", "hard, soft", &soft, error) ||
        !keys_read_choice(keys, "hold", "no, yes", &hold, error) ||
        (lines_key && !span_is(span_of(lines_key->value), "any") &&
         !keys_read_number(keys, "lines", 1, MOST_CELLS, &lines, error)) ||
        !check_cells(grid, error) || !fit_to_lines(grid, (int32_t)lines, error))
        return false;
    setup->width = grid->width;
    setup->height = grid->height;
    setup->lines = (int32_t)lines;
    setup->soft = soft;
    setup->hold = hold;
    snprintf(setup->lines_text, sizeof setup->lines_text, "%d", setup->lines);
    for (Piece piece = 0; piece < PIECES; piece++)
        if ((setup->piece_symbols[piece] =
                 symbols_intern(&grid->symbols, (Span){&PIECE_LETTERS[piece], 1})) == SYMBOL_NONE)
            return fail_memory(error, grid->memory);
    return true;
}

bool tetris_read(Setup *base, const Keys *keys, Grid *grid, hp_error *error) {
    static const Key NO_QUEUE = {"queue", "", 0};
    TetrisSetup *setup = (TetrisSetup *)base;
    const Key *given = keys_find(keys, "queue");
    const Key *key = given ? given : &NO_QUEUE;
    // One block holds the queue as symbols, the draws of the pattern, and the queue as pieces.
    const size_t capacity = pattern_room(key);
    base->arrays = memory_alloc(grid->memory, capacity, sizeof(Symbol) + sizeof(Draw) + 1);
    if (!base->arrays)
        return fail_memory(error, grid->memory);
    Symbol *symbols = base->arrays;
    Draw *draws = (Draw *)(symbols + capacity);
    uint8_t *queue = (uint8_t *)(draws + capacity);
    if (!read_rules(keys, grid, setup, error) || !pattern_read(key, draws, &setup->pattern, error))
        return false;
    setup->length = setup->pattern.length;
    pattern_queue(setup->pattern, setup->length, 0, queue);
    for (size_t i = 0; i < setup->length; i++)
        symbols[i] = setup->piece_symbols[queue[i]];
    setup->queue = queue;
    setup->queue_symbols = symbols;
    tetris_set_sizes(setup);
    return true;
}

const char *tetris_why_unplayable(const Setup *base) {
    const TetrisSetup *setup = tetris_setup(base);
    if (!keys_find(base->keys, "queue"))
        return "this puzzle has no queue; add a line like 'queue: JTTL', or pass the key 'queue'";
    if (pattern_count(setup->pattern, setup->length) > 1)
        return "the queue is a pattern of several; only 'hardplay odds' takes that";
    return NULL;
}

hp_setting tetris_reported_key(const Setup *base, size_t index) {
    const TetrisSetup *setup = tetris_setup(base);
    const hp_setting reported[] = {{"drop", setup->soft ? "soft" : "hard"},
                                   {"hold", setup->hold ? "yes" : "no"},
                                   {"lines", setup->lines == NO_LINES ? "any" : setup->lines_text}};
    return index < COUNT_OF(reported) ? reported[index] : (hp_setting){0};
}

// The held piece goes to the front of the new queue, where it can be played just the same.
bool tetris_resume(const Setup *base, const void *bytes, Keys *keys, hp_error *error) {
    const TetrisSetup *setup = tetris_setup(base);
    const TetrisPosition *position = bytes;
    const Facts facts = position_facts(base, position);
    Text queue = {.memory = keys->memory};
    if (facts.held != SYMBOL_EMPTY)
        text_add(&queue, symbols_name(&base->grid->symbols, facts.held));
    for (size_t i = 0; i < facts.queue_length; i++)
        text_add(&queue, symbols_name(&base->grid->symbols, facts.queue[i]));
    return keys_set_text(keys, "queue", &queue, error) &&
           (setup->lines == NO_LINES ||
            keys_printf(keys, error, "lines", "%d", setup->lines - position->cleared));
}
