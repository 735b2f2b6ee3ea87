// How Hidato looks, and which number a click writes.
#include "base/numeric.h"
#include "games/hidato/hidato.h"

static bool is_missing(const HidatoSetup *setup, const HidatoPosition *position, int32_t number) {
    return number >= 1 && number <= setup->last &&
           hidato_places(setup, position)[number] == NOWHERE;
}

// The numbers wrap round. 0 if the board is full.
static int32_t next_missing(const HidatoSetup *setup, const HidatoPosition *position, int32_t from,
                            int32_t step) {
    for (int32_t tried = 0; tried < setup->last; tried++) {
        from = (from - 1 + step + setup->last) % setup->last + 1;
        if (is_missing(setup, position, from))
            return from;
    }
    return 0;
}

// The hand's choice if that is missing. Otherwise the path goes on from there, or from the latest
// number: up if it can, or else down.
static int32_t number_in_hand(const HidatoSetup *setup, const HidatoPosition *position,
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
                  Cell cell) {
    (void)scratch;
    const HidatoSetup *setup = hidato_setup(base);
    const HidatoPosition *position = bytes;
    const int32_t held = position->data[hidato_index(setup, cell)];
    if (held > EMPTY) {
        const bool turns_round = pending->choice == held && is_missing(setup, position, held - 1);
        pending->choice = held - turns_round;
        return false;
    }
    pending->cells[0] = cell;
    pending->count = 1;
    pending->tag = number_in_hand(setup, position, pending);
    return true;
}

static void press(const Setup *base, const void *position, PendingMove *pending, int button) {
    const HidatoSetup *setup = hidato_setup(base);
    pending->choice = next_missing(setup, position, number_in_hand(setup, position, pending),
                                   button == 0 ? -1 : 1);
}

static void describe(const Setup *base, const void *position, const PendingMove *pending,
                     Text *text) {
    const int32_t number = number_in_hand(hidato_setup(base), position, pending);
    if (number > 0)
        text_printf(text, "writing %d", number);
}

const View HIDATO_VIEW = {
    .is_ruled = true,
    .editor_tiles = "#",
    .how_to_play = "Pick an empty cell to write the next number, or a number to go on from there. "
                   "Each number must touch the next.",
    .click = click,
    .takes_numbers = true,
    .buttons = {"lower", "higher"},
    .press = press,
    .describe = describe,
};
