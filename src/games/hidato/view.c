// How Hidato looks, and which number a click writes. PendingMove.choice is the number that the
// player has typed or clicked on since the latest move, or 0.
#include <assert.h>
#include <stdio.h>

#include "base/numeric.h"
#include "games/hidato/hidato.h"

enum { BUTTON_LOWER, BUTTON_HIGHER };

// Returns true if the number is one of 1 to N, and is not on the board.
static bool is_missing(const HidatoSetup *setup, const HidatoPosition *position, int32_t number) {
    return number >= 1 && number <= setup->last &&
           hidato_places(setup, position)[number] == HIDATO_NOWHERE;
}

// Returns the next missing number above or below `number`, going round from N to 1. It returns 0 if
// the board is full.
static int32_t next_missing(const HidatoSetup *setup, const HidatoPosition *position,
                            int32_t number, int32_t direction) {
    assert(direction == 1 || direction == -1);
    for (int32_t tried = 0; tried < setup->last; tried++) {
        number = (number - 1 + direction + setup->last) % setup->last + 1;
        if (is_missing(setup, position, number))
            return number;
    }
    return 0;
}

// Returns the number that a click on an empty cell would write, or 0 if the board is full. It is
// the player's choice if that is missing. Otherwise the path goes on from the choice, or else from
// the latest number: upward if it can, and downward if only that is possible.
static int32_t number_to_write(const HidatoSetup *setup, const HidatoPosition *position,
                               const PendingMove *pending) {
    const int32_t from =
        pending->choice > 0 ? min_i32(pending->choice, setup->last) : position->latest;
    if (is_missing(setup, position, from))
        return from;
    if (!is_missing(setup, position, from + 1) && is_missing(setup, position, from - 1))
        return from - 1;
    return next_missing(setup, position, from, 1);
}

static bool click(const Setup *base, const void *bytes, void *scratch, PendingMove *pending,
                  Cell cell, char *reason) {
    (void)scratch, (void)reason;
    const HidatoSetup *setup = hidato_setup(base);
    const HidatoPosition *position = bytes;
    assert(cell_is_inside(cell, setup->width, setup->height));
    const int32_t number = position->cells[hidato_index(setup, cell)];
    if (number > HIDATO_EMPTY) {
        // A click on a number chooses it. A second click chooses the missing number below it.
        const bool goes_down = pending->choice == number && is_missing(setup, position, number - 1);
        pending->choice = goes_down ? number - 1 : number;
        return false;
    }
    pending->cells[0] = cell;
    pending->count = 1;
    pending->tag = number_to_write(setup, position, pending);
    return true;
}

static void press(const Setup *base, const void *position, PendingMove *pending, int button) {
    const HidatoSetup *setup = hidato_setup(base);
    pending->choice = next_missing(setup, position, number_to_write(setup, position, pending),
                                   button == BUTTON_LOWER ? -1 : 1);
}

static void describe(const Setup *base, const void *position, const PendingMove *pending,
                     Text *text) {
    const int32_t number = number_to_write(hidato_setup(base), position, pending);
    if (number > 0)
        text_printf(text, "writing %d", number);
}

static int32_t next_number(const Setup *base, const void *position, const PendingMove *pending) {
    return number_to_write(hidato_setup(base), position, pending);
}

static void choose_as(const Setup *base, const void *position, Move move, PendingMove *pending) {
    (void)base;
    pending->choice = move.tag > 0 ? move.tag : ((const HidatoPosition *)position)->latest + 1;
}

static void count(const Setup *base, const void *position, hp_counter *counter) {
    *counter = (hp_counter){.label = "Cells left"};
    snprintf(counter->value, sizeof counter->value, "%d",
             hidato_setup(base)->last - ((const HidatoPosition *)position)->filled);
}

static void write_aim(const Setup *base, Text *text) {
    const HidatoSetup *setup = hidato_setup(base);
    text_printf(text, "Fill in 1 to %d so that each number %s", setup->last,
                setup->neighbours == NEIGHBOURS_KING ? "touches the next, at a side or a corner"
                                                     : "shares a side with the next");
    if (setup->neighbours == NEIGHBOURS_ORTHOGONAL)
        text_add(text, ", with no diagonal steps");
}

static void write_rules(const Setup *base, Text *text) {
    (void)base;
    text_add(text,
             "Each number stands in one cell, and together they form a path through the whole "
             "board. The numbers in shaded cells are given.\n"
             "You may write the numbers in any order. Pick a number on the board to go on "
             "upward from it, and pick it again to go downward.\n"
             "To erase a number of your own, pick it and press Erase.\n");
}

static void write_printed_rules(const Setup *base, Text *text) {
    static const char *const TOUCHING[] = {
        [NEIGHBOURS_KING] = "touch the next: across, up, down or diagonally",
        [NEIGHBOURS_ORTHOGONAL] = "touch the next: across, up or down, but not diagonally",
        [NEIGHBOURS_HEX] = "touch the next, at any of the six sides of its cell"};
    static const char *const KINDS[] = {[NEIGHBOURS_KING] = "",
                                        [NEIGHBOURS_ORTHOGONAL] = " without diagonals",
                                        [NEIGHBOURS_HEX] = " on hexagons"};
    const Neighbours neighbours = hidato_setup(base)->neighbours;
    text_printf(
        text,
        "How to play Hidato%s\n"
        "Write a number in each empty cell, so that the numbers form one unbroken path from 1 to "
        "the highest. Each number must %s.\n"
        "Every number is used once. Where the first and the last are given, they have rings round "
        "them. Any shaded cells stay empty.\n"
        "You need not start at 1. Look for two given numbers that are nearly the same, since the "
        "numbers between them have few places to go. Watch the corners too: the path needs a way "
        "into each cell, and a way out.\n",
        KINDS[neighbours], TOUCHING[neighbours]);
}

const View HIDATO_VIEW = {
    .how_to_play = "Pick an empty cell to write the next number, or a number to go on from there.",
    .editor_tiles = "#",
    .write_aim = write_aim,
    .write_rules = write_rules,
    .write_printed_rules = write_printed_rules,
    .is_ruled = true,
    .describe = describe,
    .count = count,
    .click = click,
    .choose_as = choose_as,
    .next_number = next_number,
    .buttons = {[BUTTON_LOWER] = "lower", [BUTTON_HIGHER] = "higher"},
    .press = press,
};
