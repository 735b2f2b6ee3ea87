// Hidato's referee. A move's tag is its number, or 0 for the one after the latest.
#include <string.h>

#include "games/hidato/hidato.h"

bool hidato_touch(const HidatoSetup *setup, Cell a, Cell b) {
    const int32_t dx = b.x - a.x;
    const int32_t dy = b.y - a.y;
    if (abs(dx) > 1 || abs(dy) > 1 || cell_equal(a, b))
        return false;
    if (dx == 0 || dy == 0 || setup->neighbours == NEIGHBOURS_KING)
        return true;
    const bool a_sits_right = (setup->height - 1 - a.y) % 2 == 1;
    return setup->neighbours == NEIGHBOURS_HEX && dx == (a_sits_right ? 1 : -1);
}

static int32_t *places_in(const HidatoSetup *setup, HidatoPosition *position) {
    return position->data + grid_area(setup->base.grid);
}

static void start(const Setup *base, void *bytes, void *scratch) {
    (void)scratch;
    const HidatoSetup *setup = hidato_setup(base);
    HidatoPosition *position = memset(bytes, 0, sizeof *position);
    int32_t *places = places_in(setup, position);
    for (int32_t number = 0; number <= setup->last + 1; number++)
        places[number] = NOWHERE;
    for (int32_t index = 0; index < setup->width * setup->height; index++) {
        const int32_t clue = position->data[index] = setup->clues[index];
        if (clue > EMPTY) {
            places[clue] = index;
            position->filled++;
        }
    }
}

static bool check_neighbours(const HidatoSetup *setup, const HidatoPosition *position,
                             int32_t number, Cell cell, char *reason) {
    for (int32_t other = number - 1; other <= number + 1; other += 2) {
        const int32_t place = hidato_places(setup, position)[other];
        if (place != NOWHERE && !hidato_touch(setup, cell, hidato_cell(setup, place)))
            return reject(reason, "%d at %d,%d does not touch %d at %d,%d", number, cell.x, cell.y,
                          other, hidato_cell(setup, place).x, hidato_cell(setup, place).y);
    }
    return true;
}

// Writing a number where it already stands is legal.
static bool check_move(const HidatoSetup *setup, const HidatoPosition *position, int32_t number,
                       Cell cell, char *reason) {
    if (!cell_is_inside(cell, setup->width, setup->height))
        return reject(reason, "%d,%d is outside the %dx%d board", cell.x, cell.y, setup->width,
                      setup->height);
    if (number > setup->last)
        return reject(reason, "%d is above %d, the number of cells", number, setup->last);
    const int32_t held = position->data[hidato_index(setup, cell)];
    const int32_t place = hidato_places(setup, position)[number];
    if (held == HOLE)
        return reject(reason, "%d,%d is a hole", cell.x, cell.y);
    if (held != EMPTY && held != number)
        return reject(reason, "%d,%d holds %d, so %d cannot go there", cell.x, cell.y, held,
                      number);
    if (held == EMPTY && place != NOWHERE)
        return reject(reason, "%d already stands at %d,%d", number, hidato_cell(setup, place).x,
                      hidato_cell(setup, place).y);
    return check_neighbours(setup, position, number, cell, reason);
}

// Only moves that fill a cell are listed.
static bool visit_moves(const Setup *base, const void *bytes, void *scratch, MoveVisitor *visitor) {
    (void)scratch;
    const HidatoSetup *setup = hidato_setup(base);
    const int32_t *places = hidato_places(setup, bytes);
    for (int32_t number = 1; number <= setup->last; number++) {
        const int32_t anchor =
            places[number - 1] != NOWHERE ? places[number - 1] : places[number + 1];
        const Cell near = hidato_cell(setup, anchor);
        const Cell low = anchor == NOWHERE ? (Cell){0, 0} : (Cell){near.x - 1, near.y - 1};
        const Cell high = anchor == NOWHERE ? (Cell){setup->width, setup->height}
                                            : (Cell){near.x + 1, near.y + 1};
        for (Cell cell = low; places[number] == NOWHERE && cell.y <= high.y; cell.y++)
            for (cell.x = low.x; cell.x <= high.x; cell.x++)
                if (check_move(setup, bytes, number, cell, NULL) &&
                    !visitor->visit(visitor, (Move){&cell, 1, number}))
                    return false;
    }
    return true;
}

static bool apply(const Setup *base, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    (void)scratch;
    const HidatoSetup *setup = hidato_setup(base);
    HidatoPosition *position = bytes;
    const int32_t number = move.tag > 0 ? move.tag : position->latest + 1;
    if (!check_move(setup, position, number, move.cells[0], reason))
        return false;
    const int32_t index = hidato_index(setup, move.cells[0]);
    if (position->data[index] == EMPTY) {
        emit_event(sink, (Event){.kind = HP_EVENT_APPEARED, .at = move.cells[0], .number = number});
        position->data[index] = number;
        places_in(setup, position)[number] = index;
        position->filled++;
    }
    position->latest = number;
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    return true;
}

static Tile tile_at(const Setup *base, const void *position, Cell cell) {
    const HidatoSetup *setup = hidato_setup(base);
    const int32_t index = hidato_index(setup, cell);
    if (setup->clues[index] == HOLE)
        return (Tile){.symbol = base->grid->cells[index], .fixed = true};
    return (Tile){.number = ((const HidatoPosition *)position)->data[index],
                  .fixed = setup->clues[index] != EMPTY};
}

// A full board can still be wrong, since two consecutive clues may be apart from the start.
static bool is_won(const Setup *base, const void *bytes, char *reason) {
    const HidatoSetup *setup = hidato_setup(base);
    const HidatoPosition *position = bytes;
    const int32_t empty = setup->last - position->filled;
    bool won =
        empty == 0 || reject(reason, "%d %s empty", empty, empty == 1 ? "cell is" : "cells are");
    for (int32_t number = 1; won && number < setup->last; number += 2)
        won = check_neighbours(setup, position, number + 1,
                               hidato_cell(setup, hidato_places(setup, position)[number + 1]),
                               reason);
    return won;
}

static bool read_move(Span word, MoveList *list, hp_error *error) {
    static const char EXPECTED[] = "a cell such as 3,4, or a number and its cell such as 17=3,4";
    Span cell = word;
    int64_t number = 0;
    if (span_contains(word, '=') &&
        (!span_to_number(span_take_until(&cell, '='), 1, INT32_MAX, &number) || cell.length == 0))
        return fail_input(error, 0, "%s is not a move; expected %s", quote(word).text, EXPECTED);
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
    .read = hidato_read,
    .read_move = read_move,
    .write_move = write_move,
    .start = start,
    .visit_moves = visit_moves,
    .apply = apply,
    .tile_at = tile_at,
    .is_won = is_won,
    .resume = resume_from_tiles,
};
