// The rules of Tetris, by which the referee plays: which piece is next, what a move does to the
// board, and what counts as a win. playfield.h says where a piece can lock.
#include <string.h>

#include "base/numeric.h"
#include "games/tetris/formats/formats.h"
#include "games/tetris/playfield.h"

// It looks outward from column `near`, since a gap is most likely next to the latest piece.
static bool is_full(const TetrisSetup *setup, const Symbol *row, int32_t near) {
    for (int32_t left = near, right = near; left >= 0 || right < setup->width; left--, right++)
        if ((left >= 0 && row[left] == SYMBOL_EMPTY) ||
            (right < setup->width && row[right] == SYMBOL_EMPTY))
            return false;
    return true;
}

#ifndef NDEBUG
// Returns true if the counters agree with each other and with the cells, and no row is full. To
// keep a replay linear in time, it looks at the cells of a large board only once that should be
// empty.
static bool is_consistent(const TetrisSetup *setup, const TetrisPosition *position) {
    enum { SMALL_AREA = 256 };
    if (position->top < 0 || position->top > setup->height || position->filled < 0 ||
        position->filled > (int64_t)position->top * setup->width ||
        (size_t)position->played > setup->queue_length ||
        position->first_unplayed > position->played ||
        (!setup->has_hold && position->first_unplayed != position->played) ||
        (setup->lines != TETRIS_ANY_LINES && position->cleared + position->top > setup->lines))
        return false;
    if (grid_area(setup->base.grid) > SMALL_AREA && position->filled > 0)
        return true;
    const int32_t *heights = tetris_heights(setup, position);
    for (int32_t x = 0; x < setup->width; x++)
        for (int32_t y = max_i32(heights[x] - 1, 0); y < setup->height; y++)
            if ((tetris_row(setup, position, y)[x] != SYMBOL_EMPTY) != (y < heights[x]))
                return false;
    int64_t filled = 0;
    for (int32_t y = 0; y < setup->height; y++) {
        int32_t in_row = 0;
        for (int32_t x = 0; x < setup->width; x++)
            in_row += tetris_row(setup, position, y)[x] != SYMBOL_EMPTY;
        if (in_row == setup->width || (in_row > 0 && y >= position->top))
            return false;
        filled += in_row;
    }
    return filled == position->filled;
}
#endif

// Brings the columns' heights down to their highest cells, after this many rows were cleared.
static void lower_heights(const TetrisSetup *setup, TetrisPosition *position, int32_t cleared) {
    int32_t *heights = tetris_heights(setup, position);
    for (int32_t x = 0; x < setup->width; x++) {
        heights[x] -= cleared;
        while (heights[x] > 0 && tetris_row(setup, position, heights[x] - 1)[x] == SYMBOL_EMPTY)
            heights[x]--;
    }
}

// Clears the full rows, and moves the rows above them down. Only rows from `low` to `high` can be
// full, and they were last filled at about column `near`.
static void clear_full_rows(const TetrisSetup *setup, TetrisPosition *position, int32_t low,
                            int32_t high, int32_t near, EventSink *sink) {
    int32_t cleared = 0;
    for (int32_t y = low; y < position->top && (cleared > 0 || y <= high); y++) {
        Symbol *row = tetris_row(setup, position, y);
        const bool full = y <= high && is_full(setup, row, near);
        if (!full && cleared == 0)
            continue;
        for (int32_t x = 0; x < setup->width; x++) {
            if (row[x] != SYMBOL_EMPTY)
                emit_event(sink, (Event){.kind = full ? HP_EVENT_REMOVED : HP_EVENT_MOVED,
                                         .symbol = row[x],
                                         .at = {x, y},
                                         .to = {x, y - cleared}});
            if (!full)
                tetris_row(setup, position, y - cleared)[x] = row[x];
            row[x] = SYMBOL_EMPTY;
        }
        cleared += full;
    }
    if (cleared > 0)
        lower_heights(setup, position, cleared);
    position->top -= cleared;
    position->cleared += cleared;
    position->filled -= (int64_t)cleared * setup->width;
}

// Rows that are full at the start are cleared before the first move, and count as lines.
static void start(const Setup *base, void *bytes, void *scratch) {
    (void)scratch;
    const TetrisSetup *setup = tetris_setup(base);
    TetrisPosition *position = memset(bytes, 0, sizeof *position);
    int32_t *heights = tetris_heights(setup, position);
    memset(heights, 0, (size_t)setup->width * sizeof *heights);
    for (size_t i = 0; i < grid_area(base->grid); i++) {
        position->cells[i] = base->grid->cells[i];
        if (position->cells[i] != SYMBOL_EMPTY) {
            position->filled++;
            position->top = (int32_t)(i / (size_t)setup->width) + 1;
            heights[i % (size_t)setup->width] = position->top;
        }
    }
    clear_full_rows(setup, position, 0, position->top, 0, NULL);
    assert(is_consistent(setup, position));
}

Piece tetris_playable_piece(const TetrisSetup *setup, const TetrisPosition *position, int which) {
    assert(which == 0 || which == 1);
    if (which == 1 && !setup->has_hold)
        return NO_PIECE;
    const int32_t place = which == 0 ? position->first_unplayed : position->played + 1;
    return (size_t)place < setup->queue_length ? setup->queue[place] : NO_PIECE;
}

static bool visit_moves(const Setup *base, const void *bytes, void *scratch, MoveVisitor *visitor) {
    const TetrisSetup *setup = tetris_setup(base);
    const Playfield field = playfield_of(setup, bytes, scratch);
    const Piece first = tetris_playable_piece(setup, bytes, 0);
    const Piece second = tetris_playable_piece(setup, bytes, 1);
    if (first != NO_PIECE && !playfield_visit_drops(&field, first, visitor))
        return false;
    return second == NO_PIECE || second == first || playfield_visit_drops(&field, second, visitor);
}

// Returns true if the queue and the hold allow this piece now.
static bool check_piece(const TetrisSetup *setup, const TetrisPosition *position, Piece piece,
                        char *reason) {
    const Piece first = tetris_playable_piece(setup, position, 0);
    const Piece second = tetris_playable_piece(setup, position, 1);
    if (piece == first || piece == second)
        return true;
    if (first == NO_PIECE)
        return reject(reason, "the queue has run out");
    if (second == NO_PIECE)
        return reject(reason, "the next piece is %c", PIECE_LETTERS[first]);
    return reject(reason, "the next pieces are %c and %c", PIECE_LETTERS[first],
                  PIECE_LETTERS[second]);
}

static void lock_piece(const TetrisSetup *setup, TetrisPosition *position, Piece piece,
                       const Cell *cells, EventSink *sink) {
    const Symbol symbol = setup->piece_symbols[piece];
    int32_t *heights = tetris_heights(setup, position);
    for (int i = 0; i < PIECE_CELLS; i++) {
        Symbol *cell = &tetris_row(setup, position, cells[i].y)[cells[i].x];
        assert(*cell == SYMBOL_EMPTY);
        *cell = symbol;
        position->top = max_i32(position->top, cells[i].y + 1);
        heights[cells[i].x] = max_i32(heights[cells[i].x], cells[i].y + 1);
        emit_event(sink, (Event){.kind = HP_EVENT_APPEARED, .symbol = symbol, .at = cells[i]});
    }
    position->filled += PIECE_CELLS;
}

static bool apply(const Setup *base, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    const TetrisSetup *setup = tetris_setup(base);
    TetrisPosition *position = bytes;
    const Playfield field = playfield_of(setup, position, scratch);
    const Piece piece = (Piece)move.tag;
    assert(piece < PIECES && move.count == PIECE_CELLS);
    if (!check_piece(setup, position, piece, reason) ||
        !playfield_check_drop(&field, piece, move.cells, reason))
        return false;
    // If the second piece is played, the first stays unplayed, in the hold.
    if (piece == tetris_playable_piece(setup, position, 0))
        position->first_unplayed = position->played + 1;
    position->played++;
    lock_piece(setup, position, piece, move.cells, sink);
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    int32_t low = move.cells[0].y;
    int32_t high = low;
    for (int i = 1; i < PIECE_CELLS; i++) {
        low = min_i32(low, move.cells[i].y);
        high = max_i32(high, move.cells[i].y);
    }
    clear_full_rows(setup, position, low, high, move.cells[0].x, sink);
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    assert(is_consistent(setup, position));
    return true;
}

static Tile tile_at(const Setup *base, const void *position, Cell cell) {
    return (Tile){.symbol = tetris_row(tetris_setup(base), position, cell.y)[cell.x]};
}

static Facts facts(const Setup *base, const void *bytes) {
    const TetrisSetup *setup = tetris_setup(base);
    const TetrisPosition *position = bytes;
    const bool is_holding = position->first_unplayed < position->played;
    const size_t next = (size_t)position->played + is_holding;
    assert(next <= setup->queue_length);
    return (Facts){.moves = position->played,
                   .tiles_left = position->filled,
                   .queue = setup->queue_symbols + next,
                   .queue_length = setup->queue_length - next,
                   .held =
                       is_holding ? setup->queue_symbols[position->first_unplayed] : SYMBOL_EMPTY};
}

static bool is_won(const Setup *base, const void *bytes, char *reason) {
    const TetrisSetup *setup = tetris_setup(base);
    const TetrisPosition *position = bytes;
    if (position->filled > 0)
        return reject(reason, "%lld cells are still filled", (long long)position->filled);
    if (setup->lines == TETRIS_ANY_LINES)
        return position->played > 0 || reject(reason, "no piece has been played");
    return position->cleared == setup->lines ||
           reject(reason, "%d of the %d lines are cleared", position->cleared, setup->lines);
}

// The held piece goes to the front of the new queue, where it can be played just the same.
static bool resume(const Setup *base, const void *bytes, Keys *keys, hp_error *error) {
    const TetrisSetup *setup = tetris_setup(base);
    const TetrisPosition *position = bytes;
    const Facts now = facts(base, position);
    Text queue = {.memory = keys->memory};
    if (now.held != SYMBOL_EMPTY)
        text_add(&queue, symbols_name(&base->grid->symbols, now.held));
    for (size_t i = 0; i < now.queue_length; i++)
        text_add(&queue, symbols_name(&base->grid->symbols, now.queue[i]));
    if (!keys_set_text(keys, "queue", &queue, error))
        return false;
    return setup->lines == TETRIS_ANY_LINES ||
           keys_printf(keys, error, "lines", "%d", setup->lines - position->cleared);
}

// A word may also be a whole fumen, which stands for all the moves on its pages.
static bool read_move(Span word, MoveList *list, hp_error *error) {
    static const char EXPECTED[] = "a piece and its four cells, such as T:3,0-4,0-5,0-4,1";
    if (fumen_is_word(word))
        return fumen_read_word(word, list, error);
    if (word.length < 3 || piece_of_letter(word.start[0]) == NO_PIECE || word.start[1] != ':')
        return fail_input(error, 0, "%s is not a move; expected %s", quote(word).text, EXPECTED);
    if (!moves_read_cells(list, span_after(word, 2), PIECE_CELLS, PIECE_CELLS, EXPECTED, error))
        return false;
    list->entries[list->count - 1].tag = (int32_t)piece_of_letter(word.start[0]);
    return true;
}

static void write_move(Move move, Text *text) {
    text_printf(text, "%c:", PIECE_LETTERS[move.tag]);
    move_write_cells(move, text);
}

const Rules TETRIS_RULES = {
    .setup_size = sizeof(TetrisSetup),
    .read = tetris_read_setup,
    .read_move = read_move,
    .write_move = write_move,
    .start = start,
    .visit_moves = visit_moves,
    .apply = apply,
    .tile_at = tile_at,
    .facts = facts,
    .is_won = is_won,
    .resume = resume,
    .why_unplayable = tetris_why_unplayable,
    .stands_for_many = tetris_stands_for_many,
    .reported_key = tetris_reported_key,
};
