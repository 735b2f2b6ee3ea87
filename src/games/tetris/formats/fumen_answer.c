// Reads a fumen as moves, and writes a puzzle with its moves as a fumen.
#include "base/numeric.h"
#include "games/tetris/formats/formats.h"
#include "games/tetris/formats/fumen_comment.h"
#include "games/tetris/formats/fumen_play.h"

// Returns false if the board's stack does not fit in a field.
static bool field_of_board(const Grid *grid, FumenField *field) {
    *field = (FumenField){0};
    if (grid->width != FUMEN_WIDTH)
        return false;
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < FUMEN_WIDTH; x++) {
            const Symbol symbol = *grid_at(grid, x, y);
            if (symbol == SYMBOL_EMPTY)
                continue;
            if (y >= FUMEN_HEIGHT)
                return false;
            field->rows[y][x] = fumen_block(symbols_name(&grid->symbols, symbol)[0]);
        }
    }
    return true;
}

// Turns to the page where the moves start. That is the first page that has a piece on the puzzle's
// board, or else the first that shows that board, or else the first that has a piece. `setup` may
// be NULL.
static void turn_to_start(const Setup *setup, FumenPage *start) {
    enum { HAS_PIECE = 1, SHOWS_BOARD = 2 };
    FumenField board;
    const bool has_board = setup && field_of_board(setup->grid, &board);
    FumenPage page = *start;
    int best = 0;
    do {
        const int rank = (page.has_piece ? HAS_PIECE : 0) +
                         (has_board && fumen_same_stack(&page.field, &board) ? SHOWS_BOARD : 0);
        if (rank > best)
            *start = page;
        best = max_i32(best, rank);
    } while (fumen_next_page(&page));
}

// Pieces that were drawn into the field have no order, so they cannot be moves. This refuses a
// fumen that locks no piece from `page` on, unless it shows nothing but the puzzle's board.
static bool check_nothing_drawn(const Setup *setup, FumenPage page, hp_error *error) {
    FumenField board = page.field;
    const bool has_board = !setup || field_of_board(setup->grid, &board);
    do {
        if (!has_board || !fumen_same_stack(&page.field, &board))
            return fail_input(error, 0,
                              "page %zu of this fumen shows another board, but no page locks a "
                              "piece; expected a page with a piece for each move",
                              page.number);
    } while (fumen_next_page(&page));
    return true;
}

bool fumen_read_answer(const Setup *setup, Span code, MoveList *moves, hp_error *error) {
    FumenPage start;
    if (!fumen_open(code, 0, &start, error))
        return false;
    turn_to_start(setup, &start);
    FumenPlay play = fumen_play_from(&start);
    do {
        Pose pose;
        if (fumen_play_piece(&play, &pose) && !moves_add_pose(moves, pose))
            return fail_memory(error, moves->memory);
    } while (fumen_play_next_page(&play));
    if (play.changed_page > 0)
        return fail_changed_page(&play, "expected the moves of one game", 0, error);
    return play.pieces > 0 || check_nothing_drawn(setup, start, error);
}

static const CodeSyntax SYNTAX = {fumen_starts, FUMEN_MARKS};

bool fumen_is_word(Span word) {
    return code_skip(&SYNTAX, &(Lines){.rest = word});
}

bool fumen_read_word(Span word, MoveList *moves, hp_error *error) {
    PastedCode code;
    const bool read = code_take(&SYNTAX, &(Lines){.rest = word}, moves->memory, &code, error) &&
                      fumen_read_answer(NULL, text_span(&code.text), moves, error);
    text_free(&code.text);
    return read;
}

static bool write_move(const MoveList *moves, size_t index, Text *text, hp_error *error) {
    const Move move = moves_get(moves, index);
    for (int i = 0; i < PIECE_CELLS; i++)
        if (move.cells[i].y >= FUMEN_HEIGHT)
            return fail_input(error, 0, "a fumen holds %d rows, and this solution goes higher",
                              FUMEN_HEIGHT);
    Pose pose;
    const bool has_shape = pose_of_cells((Piece)move.tag, move.cells, &pose);
    assert(has_shape);
    (void)has_shape;
    fumen_write_piece_page(pose, index, moves->count, text);
    return true;
}

// The first page has no piece, since solution-finder would take that for a part of the board.
bool fumen_write_answer(const Setup *setup, const MoveList *moves, Text *text, hp_error *error) {
    FumenField field;
    if (setup->grid->width != FUMEN_WIDTH)
        return fail_input(error, 0, "a fumen holds %d columns, and this board has %d", FUMEN_WIDTH,
                          setup->grid->width);
    if (!field_of_board(setup->grid, &field))
        return fail_input(error, 0, "a fumen holds %d rows, and this stack is higher",
                          FUMEN_HEIGHT);
    const int64_t cells = fumen_field_filled(&field) + PIECE_CELLS * (int64_t)moves->count;
    // One byte more than a comment holds is enough to tell that it is too long.
    char buffer[FUMEN_LONGEST_COMMENT + 2];
    Text comment = text_in_buffer(buffer, sizeof buffer);
    fumen_options_write(tetris_setup(setup), max_i64(cells / FUMEN_WIDTH, fumen_field_top(&field)),
                        &comment);
    bool written = fumen_write_page(NULL, &field, span_of(buffer), text, error);
    for (size_t i = 0; written && i < moves->count; i++)
        written = write_move(moves, i, text, error);
    return written;
}
