// Hidato's rules, by which the referee plays. A move writes one number into one cell. The move's
// tag is that number, or 0 for the number after the one that the latest move wrote.
#include <assert.h>
#include <string.h>

#include "games/hidato/hidato.h"

bool hidato_touch(const HidatoSetup *setup, Cell a, Cell b) {
    const int32_t dx = b.x - a.x;
    const int32_t dy = b.y - a.y;
    if (abs(dx) > 1 || abs(dy) > 1 || cell_equal(a, b))
        return false;
    if (dx == 0 || dy == 0 || setup->neighbours == NEIGHBOURS_KING)
        return true;
    // A hexagon touches the two diagonal cells on the side to which its row is shifted.
    const bool a_sits_right = (setup->height - 1 - a.y) % 2 == 1;
    return setup->neighbours == NEIGHBOURS_HEX && dx == (a_sits_right ? 1 : -1);
}

static int32_t *writable_places(const HidatoSetup *setup, HidatoPosition *position) {
    return position->cells + grid_area(setup->base.grid);
}

#ifndef NDEBUG
// Returns true if the clues still stand, and the cells, the places and the count agree. To keep a
// replay linear in time, it looks at a large board only once that is full.
static bool is_consistent(const HidatoSetup *setup, const HidatoPosition *position) {
    enum { SMALL_AREA = 256 };
    const int32_t area = setup->width * setup->height;
    const int32_t *places = hidato_places(setup, position);
    if (area > SMALL_AREA && position->filled < setup->last)
        return true;
    int32_t filled = 0;
    for (int32_t index = 0; index < area; index++) {
        const int32_t content = position->cells[index];
        if (setup->clues[index] != HIDATO_EMPTY && setup->clues[index] != content)
            return false;
        if (content > HIDATO_EMPTY && places[content] != index)
            return false;
        filled += content > HIDATO_EMPTY;
    }
    int32_t placed = 0;
    for (int32_t number = 0; number <= setup->last + 1; number++)
        placed += places[number] != HIDATO_NOWHERE;
    return filled == position->filled && placed == filled;
}
#endif

static void start(const Setup *base, void *bytes, void *scratch) {
    (void)scratch;
    const HidatoSetup *setup = hidato_setup(base);
    HidatoPosition *position = memset(bytes, 0, sizeof *position);
    int32_t *places = writable_places(setup, position);
    for (int32_t number = 0; number <= setup->last + 1; number++)
        places[number] = HIDATO_NOWHERE;
    for (int32_t index = 0; index < setup->width * setup->height; index++) {
        const int32_t clue = setup->clues[index];
        position->cells[index] = clue;
        if (clue > HIDATO_EMPTY) {
            places[clue] = index;
            position->filled++;
        }
    }
    assert(is_consistent(setup, position));
}

// Returns true if the cell touches the numbers before and after `number`, as far as they are on the
// board.
static bool check_neighbours(const HidatoSetup *setup, const HidatoPosition *position,
                             int32_t number, Cell cell, char *reason) {
    assert(number >= 1 && number <= setup->last);
    for (int32_t other = number - 1; other <= number + 1; other += 2) {
        const int32_t place = hidato_places(setup, position)[other];
        if (place == HIDATO_NOWHERE)
            continue;
        const Cell other_cell = hidato_cell(setup, place);
        if (!hidato_touch(setup, cell, other_cell))
            return reject(reason, "%d at %d,%d does not touch %d at %d,%d", number, cell.x, cell.y,
                          other, other_cell.x, other_cell.y);
    }
    return true;
}

// Returns true if the move is legal. It is legal to write a number where it already stands, so that
// an answer may list the clues too.
static bool check_move(const HidatoSetup *setup, const HidatoPosition *position, int32_t number,
                       Cell cell, char *reason) {
    if (!cell_is_inside(cell, setup->width, setup->height))
        return reject(reason, "%d,%d is outside the %dx%d board", cell.x, cell.y, setup->width,
                      setup->height);
    if (number > setup->last)
        return reject(reason, "%d is above %d, the number of cells", number, setup->last);
    const int32_t content = position->cells[hidato_index(setup, cell)];
    const int32_t place = hidato_places(setup, position)[number];
    if (content == HIDATO_HOLE)
        return reject(reason, "%d,%d is a hole", cell.x, cell.y);
    if (content != HIDATO_EMPTY && content != number)
        return reject(reason, "%d,%d holds %d, so %d cannot go there", cell.x, cell.y, content,
                      number);
    if (content == HIDATO_EMPTY && place != HIDATO_NOWHERE)
        return reject(reason, "%d already stands at %d,%d", number, hidato_cell(setup, place).x,
                      hidato_cell(setup, place).y);
    return check_neighbours(setup, position, number, cell, reason);
}

// Visits the moves that write a missing number. Returns false if the visitor ended the listing.
static bool visit_cells_for(const HidatoSetup *setup, const HidatoPosition *position,
                            int32_t number, MoveVisitor *visitor) {
    const int32_t *places = hidato_places(setup, position);
    const int32_t adjacent =
        places[number - 1] != HIDATO_NOWHERE ? places[number - 1] : places[number + 1];
    Cell low = {0, 0};
    Cell high = {setup->width - 1, setup->height - 1};
    // If the number before or after is on the board, only the cells around it need to be tried.
    if (adjacent != HIDATO_NOWHERE) {
        const Cell centre = hidato_cell(setup, adjacent);
        low = (Cell){centre.x - 1, centre.y - 1};
        high = (Cell){centre.x + 1, centre.y + 1};
    }
    for (Cell cell = low; cell.y <= high.y; cell.y++)
        for (cell.x = low.x; cell.x <= high.x; cell.x++)
            if (check_move(setup, position, number, cell, NULL) &&
                !visitor->visit(visitor, (Move){&cell, 1, number}))
                return false;
    return true;
}

// Lists only the moves that fill a cell, and not those that repeat a number.
static bool visit_moves(const Setup *base, const void *bytes, void *scratch, MoveVisitor *visitor) {
    (void)scratch;
    const HidatoSetup *setup = hidato_setup(base);
    const int32_t *places = hidato_places(setup, bytes);
    for (int32_t number = 1; number <= setup->last; number++)
        if (places[number] == HIDATO_NOWHERE && !visit_cells_for(setup, bytes, number, visitor))
            return false;
    return true;
}

static bool apply(const Setup *base, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    (void)scratch;
    const HidatoSetup *setup = hidato_setup(base);
    HidatoPosition *position = bytes;
    const int32_t number = move.tag > 0 ? move.tag : position->latest + 1;
    const Cell cell = move.cells[0];
    if (!check_move(setup, position, number, cell, reason))
        return false;
    const int32_t index = hidato_index(setup, cell);
    if (position->cells[index] == HIDATO_EMPTY) {
        emit_event(sink, (Event){.kind = HP_EVENT_APPEARED, .at = cell, .number = number});
        position->cells[index] = number;
        writable_places(setup, position)[number] = index;
        position->filled++;
        assert(is_consistent(setup, position));
    }
    assert(hidato_places(setup, position)[number] == index && position->filled <= setup->last);
    position->latest = number;
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    return true;
}

static Tile tile_at(const Setup *base, const void *bytes, Cell cell) {
    const HidatoSetup *setup = hidato_setup(base);
    const HidatoPosition *position = bytes;
    const int32_t index = hidato_index(setup, cell);
    if (setup->clues[index] == HIDATO_HOLE)
        return (Tile){.symbol = base->grid->cells[index], .fixed = true};
    return (Tile){.number = position->cells[index], .fixed = setup->clues[index] != HIDATO_EMPTY};
}

static bool is_won(const Setup *base, const void *bytes, char *reason) {
    const HidatoSetup *setup = hidato_setup(base);
    const HidatoPosition *position = bytes;
    const int32_t empty = setup->last - position->filled;
    if (empty > 0)
        return reject(reason, "%d %s empty", empty, empty == 1 ? "cell is" : "cells are");
    // A full board can still be wrong, since two consecutive clues may be apart from the start.
    // Every such pair has an even number in it.
    const int32_t *places = hidato_places(setup, position);
    for (int32_t number = 2; number <= setup->last; number += 2)
        if (!check_neighbours(setup, position, number, hidato_cell(setup, places[number]), reason))
            return false;
    return true;
}

static bool read_move(Span word, MoveList *list, hp_error *error) {
    static const char EXPECTED[] = "a cell such as 3,4, or a number and its cell such as 17=3,4";
    Span cell = word;
    int64_t number = 0;
    if (span_contains(word, '=')) {
        const Span digits = span_take_until(&cell, '=');
        if (!span_to_number(digits, 1, INT32_MAX, &number) || cell.length == 0)
            return fail_input(error, 0, "%s is not a move; expected %s", quote(word).text,
                              EXPECTED);
    }
    if (!moves_read_cells(list, cell, 1, 1, EXPECTED, error))
        return false;
    list->entries[list->count - 1].tag = (int32_t)number;
    return true;
}

static void write_move(Move move, Text *text) {
    if (move.tag > 0)
        text_printf(text, "%d=", move.tag);
    move_write_cells(move, text);
}

const Rules HIDATO_RULES = {
    .setup_size = sizeof(HidatoSetup),
    .read = hidato_read_setup,
    .read_move = read_move,
    .write_move = write_move,
    .start = start,
    .visit_moves = visit_moves,
    .apply = apply,
    .tile_at = tile_at,
    .is_won = is_won,
    .resume = resume_from_tiles,
};
