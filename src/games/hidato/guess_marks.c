// Guesses which of a board's marks mean an empty cell and which mean a hole, and rewrites them as .
// and #. A mark is whatever stands in a cell that has no clue.
//
// Some marks always mean the same, and the keys `empty` and `hole` settle others. But each of . 0 _
// and a blank is an empty cell in some collections and a hole in others. So every *reading*, which
// is one choice for each mark, gets a score for how well it fits the clues. The best one is taken,
// and a tie is an error.
#include <assert.h>

#include "base/numeric.h"
#include "format/layout/guess_layout.h"
#include "format/layout/layout.h"
#include "games/hidato/guess_marks.h"
#include "games/hidato/hidato.h"
#include "text/missing_value.h"

typedef enum { MEANS_EITHER, MEANS_EMPTY, MEANS_HOLE } MarkMeaning;

enum { MAX_MARKS = 8 }; // Further marks are left as they are, for the game to refuse.

typedef struct {
    Span name;
    MarkMeaning meaning;
    int64_t cells; // How many cells have this mark.
} CellMark;

typedef struct {
    CellRenamer renamer;
    const Key *empty_key, *hole_key; // Each is NULL if it is not given.
    CellMark marks[MAX_MARKS];
    int count;
    int64_t clue_count, highest_clue;
    size_t short_row; // The line of the file with the first row that is too short, or 0.
} BoardMarks;

// A reading has bit i set if it takes mark i for a hole.
typedef unsigned MarkReading;

static bool reads_as_hole(MarkReading reading, int mark) {
    return reading >> mark & 1;
}

static bool is_blank_mark(Span name) {
    return span_is(name, MARK_BLANK) || is_missing_value(name);
}

// Returns true if the key is given, and names this mark.
static bool key_names_mark(const Key *key, Span name) {
    if (!key)
        return false;
    const Span value = span_of(key->value);
    return span_equal(mark_without_repeats(value), name) ||
           (is_blank_mark(name) && span_is_among(value, NAMES_OF_BLANK));
}

// Sets what the mark is known to mean. Returns false if the name is no mark at all.
static bool find_meaning(const BoardMarks *board, Span name, MarkMeaning *meaning) {
    const bool is_usual_hole =
        span_is_among(name, HIDATO_HOLE_MARKS) || span_is(name, MARK_MISSING);
    const bool is_usual_empty = span_is_among(name, HIDATO_EMPTY_MARKS);
    if (key_names_mark(board->empty_key, name))
        *meaning = MEANS_EMPTY;
    else if (key_names_mark(board->hole_key, name) || is_usual_hole)
        *meaning = MEANS_HOLE;
    else
        *meaning = is_usual_empty ? MEANS_EMPTY : MEANS_EITHER;
    return *meaning != MEANS_EITHER || span_is_among(name, HIDATO_DOUBTFUL_MARKS) ||
           is_blank_mark(name);
}

static CellMark *find_mark(BoardMarks *board, Span name) {
    for (int i = 0; i < board->count; i++)
        if (span_equal(board->marks[i].name, name))
            return &board->marks[i];
    return NULL;
}

// Counts a symbol of the grid, which stands in `cells` cells, as a clue or as a mark.
static void count_symbol(BoardMarks *board, Span symbol_name, int64_t cells) {
    const Span name = mark_without_repeats(symbol_name);
    CellMark *known = find_mark(board, name);
    int64_t number = 0;
    MarkMeaning meaning = MEANS_EITHER;
    if (span_to_number(symbol_name, 1, INT64_MAX, &number)) {
        board->clue_count += cells;
        board->highest_clue = max_i64(board->highest_clue, number);
    } else if (known) {
        known->cells += cells;
    } else if (cells > 0 && board->count < MAX_MARKS && find_meaning(board, name, &meaning)) {
        board->marks[board->count++] = (CellMark){.name = name, .meaning = meaning, .cells = cells};
    }
}

static bool count_marks(const Grid *grid, BoardMarks *board, hp_error *error) {
    int32_t *cells_with = memory_alloc(grid->memory, (size_t)grid->symbols.count, sizeof(int32_t));
    if (!cells_with)
        return fail_memory(error, grid->memory);
    for (size_t i = 0; i < grid_area(grid); i++)
        cells_with[grid->cells[i]]++;
    for (Symbol symbol = 0; symbol < grid->symbols.count; symbol++)
        count_symbol(board, span_of(symbols_name(&grid->symbols, symbol)), cells_with[symbol]);
    memory_free(cells_with);
    const Symbol missing = symbols_find(&grid->symbols, span_of(MARK_MISSING));
    board->short_row = missing == SYMBOL_NONE ? 0 : grid_first_line_with(grid, missing);
    return true;
}

// The score of a reading is a sum of these. Each outweighs all those after it together.
enum {
    SCORE_ALLOWED = 16,       // No mark is read against what it is known to mean.
    SCORE_ENOUGH_CELLS = 8,   // The board has at least as many cells as the highest clue needs.
    SCORE_HAS_EMPTY_CELL = 4, // There is something to fill.
    SCORE_EXACT_CELLS = 2,    // The highest clue is N, which puzzles nearly always give.
    SCORE_ONE_MARK_EACH = 1,  // A file seldom writes the same thing in two ways.
};

static int score_reading(const BoardMarks *board, MarkReading reading) {
    int64_t cells = board->clue_count;
    int empty_marks = 0;
    int hole_marks = 0;
    for (int i = 0; i < board->count; i++) {
        const CellMark *mark = &board->marks[i];
        const bool is_hole = reads_as_hole(reading, i);
        if (mark->meaning == (is_hole ? MEANS_EMPTY : MEANS_HOLE))
            return 0;
        const bool is_written = !span_is(mark->name, MARK_MISSING);
        if (is_hole) {
            hole_marks += is_written;
        } else {
            empty_marks += is_written;
            cells += mark->cells;
        }
    }
    return SCORE_ALLOWED + SCORE_ENOUGH_CELLS * (cells >= board->highest_clue) +
           SCORE_HAS_EMPTY_CELL * (empty_marks > 0) +
           SCORE_EXACT_CELLS * (cells == board->highest_clue) +
           SCORE_ONE_MARK_EACH * (empty_marks <= 1 && hole_marks <= 1);
}

// Adds words such as "'0' as empty and a blank as a hole".
static void describe_reading(const BoardMarks *board, MarkReading reading, Text *text) {
    for (int i = 0; i < board->count; i++) {
        const Span name = board->marks[i].name;
        if (i > 0)
            text_add(text, i + 1 < board->count ? ", " : " and ");
        if (span_is(name, MARK_BLANK))
            text_add(text, "a blank");
        else if (span_is(name, MARK_MISSING))
            text_add(text, "the end of a short row");
        else
            text_add(text, quote(name).text);
        text_add(text, reads_as_hole(reading, i) ? " as a hole" : " as empty");
    }
}

static bool choose_reading(const BoardMarks *board, size_t line, MarkReading *chosen,
                           hp_error *error) {
    // These are the first and the last of the readings that have the best score.
    MarkReading first = 0;
    MarkReading last = 0;
    int best_score = score_reading(board, 0);
    for (MarkReading reading = 1; reading < 1U << board->count; reading++) {
        const int score = score_reading(board, reading);
        if (score >= best_score)
            last = reading;
        if (score > best_score) {
            first = reading;
            best_score = score;
        }
    }
    assert(best_score & SCORE_ALLOWED);
    *chosen = first;
    // A short row may just as well be a typing mistake, so the count of cells must confirm it.
    if (board->short_row > 0 && !(best_score & SCORE_EXACT_CELLS))
        return fail_input(error, board->short_row,
                          "this row is shorter than others; expected # for each hole at its end");
    if (first == last)
        return true;
    char buffer[HP_MESSAGE_SIZE];
    Text readings = text_in_buffer(buffer, sizeof buffer);
    describe_reading(board, first, &readings);
    text_add(&readings, ", or ");
    describe_reading(board, last, &readings);
    return fail_input(
        error, line,
        "the board can be read with %s; say which with the key 'empty' and the key 'hole'", buffer);
}

// Returns . or # for a mark, once its meaning is settled. Any other name stays as it is.
static Span standard_name(CellRenamer *renamer, Span name) {
    if (name.start[0] >= '1' && name.start[0] <= '9')
        return name;
    const CellMark *mark = find_mark((BoardMarks *)renamer, mark_without_repeats(name));
    if (!mark)
        return name;
    assert(mark->meaning != MEANS_EITHER);
    return span_of(mark->meaning == MEANS_HOLE ? "#" : ".");
}

bool hidato_guess_marks(PuzzleSpec *spec, hp_error *error) {
    BoardMarks board = {.renamer = {standard_name},
                        .empty_key = keys_find(&spec->keys, "empty"),
                        .hole_key = keys_find(&spec->keys, "hole")};
    if (board.hole_key &&
        key_names_mark(board.empty_key, mark_without_repeats(span_of(board.hole_key->value))))
        return fail_key(error, board.hole_key, "another mark than that for an empty cell");
    MarkReading reading = 0;
    if (!count_marks(&spec->grid, &board, error) ||
        !choose_reading(&board, spec->line, &reading, error))
        return false;
    bool has_only_standard_marks = true;
    for (int i = 0; i < board.count; i++) {
        CellMark *mark = &board.marks[i];
        mark->meaning = reads_as_hole(reading, i) ? MEANS_HOLE : MEANS_EMPTY;
        has_only_standard_marks &= span_is(mark->name, mark->meaning == MEANS_HOLE ? "#" : ".");
    }
    if (!has_only_standard_marks) {
        char buffer[HP_MESSAGE_SIZE];
        Text words = text_in_buffer(buffer, sizeof buffer);
        describe_reading(&board, reading, &words);
        spec_add_note(spec, "read %s", buffer);
    }
    const bool renamed = grid_rename_cells(&spec->grid, &board.renamer, error);
    keys_remove(&spec->keys, "hole");
    return renamed;
}
