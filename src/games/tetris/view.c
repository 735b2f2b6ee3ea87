// How Tetris looks, and where a click puts the piece. The hand's choice is the piece's turn, plus
// ROTATIONS if it is the second of the queue.
#include <string.h>

#include "games/tetris/tetris.h"

enum { BUTTON_TURN, BUTTON_HOLD };

static const hp_setting COLOURS[] = {
    {"I", "cyan"},   {"O", "yellow"}, {"T", "purple"}, {"S", "green"}, {"Z", "red"}, {"J", "blue"},
    {"L", "orange"}, {"#", "grey"},   {"X", "grey"},   {"G", "grey"},  {0}};

typedef struct {
    MoveVisitor visitor;
    Pose wanted;
    int64_t distance; // of the landing in the hand
    PendingMove *pending;
} Aiming;

// The column counts most; the row chooses among the landings of a soft drop.
static bool consider(MoveVisitor *visitor, Move move) {
    Aiming *aiming = (Aiming *)visitor;
    const Pose wanted = aiming->wanted;
    Pose pose;
    if (move.tag != (int32_t)wanted.piece ||
        !pose_covering(wanted.piece, wanted.rotation, move.cells, &pose))
        return true;
    const int64_t distance = (int64_t)abs(pose.centre.x - wanted.centre.x) * MOST_CELLS +
                             abs(pose.centre.y - wanted.centre.y);
    if (distance < aiming->distance) {
        aiming->distance = distance;
        memcpy(aiming->pending->cells, move.cells, PIECE_CELLS * sizeof(Cell));
        aiming->pending->count = PIECE_CELLS;
        aiming->pending->tag = move.tag;
    }
    return true;
}

static Piece piece_in_hand(const Setup *setup, const void *position, const PendingMove *pending) {
    return tetris_playable_piece(tetris_setup(setup), position, pending->choice / ROTATIONS);
}

static bool click(const Setup *setup, const void *position, void *scratch, PendingMove *pending,
                  Cell cell) {
    const Pose wanted = {piece_in_hand(setup, position, pending), pending->choice % ROTATIONS,
                         cell};
    Aiming aiming = {{consider}, wanted, INT64_MAX, pending};
    pending->count = 0;
    position_visit_moves(setup, position, scratch, &aiming.visitor);
    return pending->count > 0;
}

static void press(const Setup *setup, const void *position, PendingMove *pending, int button) {
    const int32_t which = pending->choice / ROTATIONS;
    if (button == BUTTON_TURN)
        pending->choice = which * ROTATIONS + (pending->choice + 1) % ROTATIONS;
    else if (tetris_playable_piece(tetris_setup(setup), position, 1) != NO_PIECE)
        pending->choice = (1 - which) * ROTATIONS;
}

static void describe(const Setup *base, const void *bytes, const PendingMove *pending, Text *text) {
    enum { MOST_SHOWN = 14 };
    const TetrisSetup *setup = tetris_setup(base);
    const TetrisPosition *position = bytes;
    if (piece_in_hand(base, position, pending) == NO_PIECE) {
        text_add(text, "the queue has run out");
        return;
    }
    const bool holds = pending->choice >= ROTATIONS;
    text_printf(text, "playing %c", PIECE_LETTERS[piece_in_hand(base, position, pending)]);
    if (holds)
        text_printf(text, ", holding %c", PIECE_LETTERS[setup->queue[position->first_unplayed]]);
    const size_t first = (size_t)position->played + 1 + holds;
    for (size_t i = first; i < setup->length && i < first + MOST_SHOWN; i++)
        text_printf(text, "%s%c", i == first ? ", then " : "", PIECE_LETTERS[setup->queue[i]]);
    if (first + MOST_SHOWN < setup->length)
        text_printf(text, " and %zu more", setup->length - first - MOST_SHOWN);
}

const View TETRIS_VIEW = {
    .editor_tiles = "#",
    .colours = COLOURS,
    .how_to_play = "Turn the piece, and pick where it lands. Full rows vanish; empty the board.",
    .click = click,
    .buttons = {[BUTTON_TURN] = "turn", [BUTTON_HOLD] = "hold"},
    .press = press,
    .describe = describe,
};
