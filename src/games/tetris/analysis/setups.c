// Finds the ways to fill a shape. Tilings that give each cell the same letter have one *picture*,
// and count as one setup, which serves the queues of them all.
#include "base/numeric.h"
#include "games/tetris/analysis/analysis.h"
#include "games/tetris/analysis/export.h"
#include "games/tetris/analysis/next_clear.h"

enum { USUAL_LINES = 4 };

// ---- The shape

// The pieces whose colours stand for the marks of a shape, with one bit for each.
typedef struct {
    unsigned fill, margin;
} ShapeColours;

// Moves the marks of the shape from the board into the outline.
static void take_shape(Grid *grid, ShapeColours colours, Outline *outline) {
    *outline = (Outline){.width = grid->width, .height = grid->height};
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            Symbol *cell = grid_at(grid, x, y);
            if (*cell == SYMBOL_EMPTY)
                continue;
            const char mark = symbols_name(&grid->symbols, *cell)[0];
            const unsigned colour = 1U << piece_of_letter(mark);
            RowBits *rows = outline->filled;
            if (mark == '*' || (colours.fill & colour))
                rows = outline->required;
            else if (mark == '?' || (colours.margin & colour))
                rows = outline->optional;
            rows[y] |= (RowBits)1 << x;
            *cell = rows == outline->filled ? *cell : SYMBOL_EMPTY;
        }
    }
}

// Opens the board and the area of the results.
static bool read_shape(TilingResults *results, const TetrisSetup *setup, const Keys *options,
                       hp_error *error) {
    ShapeColours colours;
    if (!read_piece_option(options, "fill", &colours.fill, error) ||
        !read_piece_option(options, "margin", &colours.margin, error))
        return false;
    if (colours.fill & colours.margin)
        return fail_input(error, 0,
                          "the option 'fill' and the option 'margin' name the same piece");
    const int32_t rows = max_i32(count_used_rows(setup->base.grid), 1);
    if (rows > AREA_MOST_ROWS)
        return fail_input(error, 0, "the shape has %d rows; the limit is %d", rows, AREA_MOST_ROWS);
    if (!board_copy_open(&results->board, setup, rows, NULL))
        return fail_memory(error, NULL);
    Outline outline;
    take_shape(&results->board.grid, colours, &outline);
    if (outline_count_cells(&outline) > AREA_MOST_CELLS)
        return fail_input(error, 0, "the shape has %d cells; the limit is %d",
                          outline_count_cells(&outline), AREA_MOST_CELLS);
    area_open(&results->area, &outline);
    return results->area.required ||
           fail_input(error, 0,
                      "this board has no cell to fill; mark those with *, or name their colour by "
                      "its piece in the option 'fill'");
}

// ---- The pictures

typedef struct {
    TilingResults *results;
    int32_t lines; // The lines of the clear that follows, or 0.
    Lock lock;     // It guards `fault`.
    hp_error fault;
} Pictures;

static Hash128 hash_picture(const Tiling *tiling) {
    AreaBits cells[PIECES] = {0};
    for (size_t i = 0; i < tiling->count; i++)
        cells[tiling->placements[i]->piece] |= tiling->placements[i]->cells;
    return hash_bytes(cells, sizeof cells);
}

// Gives the picture's entry the figures of all its tilings.
static bool rate_picture(void *context, TilingTester *tester, size_t picture) {
    Pictures *pictures = context;
    const TilingResults *results = pictures->results;
    if (list_length(&results->pictures, picture) == 1 && pictures->lines == 0)
        return true;
    tester_load_group(tester, &results->alike, &results->pictures, picture, &results->multisets);
    const int64_t queues = served_count(&tester->served);
    if (!tester_is_sound(tester))
        return false;
    const Tiling tiling = tiling_list_get(&results->tilings, picture);
    ListedTiling *entry = tiling_list_at(&results->tilings, picture);
    entry->queues = queues;
    hp_error fault = {0};
    if (pictures->lines == 0 ||
        next_clear_count(&results->board.setup, &tiling, &tester->served, pictures->lines,
                         &tester->meter, &entry->clears, &fault))
        return true;
    lock_take(&pictures->lock);
    if (fault.code != HP_OK)
        pictures->fault = fault;
    lock_release(&pictures->lock);
    return false;
}

// Lists the most useful tiling of each picture. Returns false if memory ran out.
static bool list_pictures(TilingResults *results) {
    results->alike = results->tilings;
    results->tilings =
        tiling_list_new(&results->area, results->multisets.most_pieces, results->memory);
    if (!tiling_list_group(&results->alike, results->alike.count, hash_picture, &results->pictures))
        return false;
    for (size_t picture = 0; picture < results->pictures.count; picture++) {
        const size_t first = *list_begin(&results->pictures, picture);
        const Tiling tiling = tiling_list_get(&results->alike, first);
        ListedTiling *entry = tiling_list_add(&results->tilings, &tiling);
        if (!entry)
            return false;
        entry->queues = tiling_list_at(&results->alike, first)->queues;
        entry->example = tiling_list_at(&results->alike, first)->example;
        entry->picture = (uint32_t)picture;
    }
    return true;
}

// Returns false after a fault.
static bool keep_pictures(TilingResults *results, int32_t lines, Run *run, hp_error *error) {
    Pictures pictures = {.results = results, .lines = lines, .lock = LOCK_INITIALIZER};
    const bool is_rated =
        list_pictures(results) &&
        tiling_results_share(results, results->tilings.count, rate_picture, &pictures, run);
    results->list.summary.complete &= is_rated;
    tiling_list_sort(&results->tilings);
    return pictures.fault.code == HP_OK || fail(error, HP_INTERNAL, "%s", pictures.fault.message);
}

// ---- The search

// Returns false after an error, and true if only the budget has run out.
static bool find_setups(TilingResults *results, int32_t lines, size_t limit, Meter *meter,
                        hp_error *error) {
    const TetrisSetup *board = &results->board.setup;
    const size_t most_pieces = min_size(
        (size_t)outline_count_cells(&results->area.outline) / PIECE_CELLS, board->queue_length);
    if (!open_whole_queues(&results->queues, board, most_pieces, meter, error))
        return false;
    StackRules rules;
    const bool is_listed =
        stack_rules_open(&rules, board, board->height, results->memory) &&
        results->queues.count > 0 && area_list_placements(&results->area, &rules, meter) &&
        multiset_table_open(&results->multisets, &results->queues, 1, most_pieces, meter);
    stack_rules_close(&rules);
    return !is_listed || (tiling_results_search(results, NULL, limit, meter->run, error) &&
                          keep_pictures(results, lines, meter->run, error));
}

static void explain_no_setup(const TilingResults *results, char *note) {
    int32_t cells = 0;
    for (AreaBits rest = results->area.required; rest; rest &= rest - 1)
        cells++;
    const size_t pieces = (size_t)(cells + PIECE_CELLS - 1) / PIECE_CELLS;
    if (cells % PIECE_CELLS != 0 && cells == outline_count_cells(&results->area.outline))
        set_message(note,
                    "the shape has %d cells, and pieces have four; mark those that may stay "
                    "empty with ?",
                    cells);
    else if (pieces > results->board.setup.queue_length)
        set_message(note, "the shape takes at least %zu pieces, and the queue has %zu", pieces,
                    results->board.setup.queue_length);
}

SolutionList *tetris_setups(const Setup *base, const Keys *options, size_t limit, Meter *meter,
                            hp_error *error) {
    const TetrisSetup *setup = tetris_setup(base);
    int has_clears = false;
    TilingResults *results =
        check_question(setup, error) &&
                keys_read_choice(options, "odds", "no, yes", &has_clears, error)
            ? tiling_results_new(meter->run->memory, error)
            : NULL;
    if (!results)
        return NULL;
    export_attach(results);
    hp_solutions_result *summary = &results->list.summary;
    summary->are_setups = true;
    const int32_t lines = setup->lines == TETRIS_ANY_LINES ? USUAL_LINES : setup->lines;
    summary->clear_lines = has_clears ? lines : 0;
    const bool is_sound = read_shape(results, setup, options, error) &&
                          (!has_clears || next_clear_check(&results->board.setup, lines, error)) &&
                          find_setups(results, summary->clear_lines, limit, meter, error);
    if (is_sound && results->tilings.count == 0)
        explain_no_setup(results, summary->note);
    return tiling_results_finish(results, limit, is_sound, error);
}
