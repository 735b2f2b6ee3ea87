// How Tetris looks, and where a click puts the piece. PendingMove.choice is the rotation that the
// player has chosen, plus ROTATIONS if they have chosen to hold the first piece and play the
// second.
#include <string.h>

#include "base/numeric.h"
#include "games/tetris/tetris.h"

enum { BUTTON_TURN, BUTTON_HOLD };

static const hp_setting COLOURS[] = {
    {"I", "cyan"},   {"O", "yellow"}, {"T", "purple"}, {"S", "green"}, {"Z", "red"}, {"J", "blue"},
    {"L", "orange"}, {"#", "grey"},   {"X", "grey"},   {"G", "grey"},  {0}};

// Returns 0 if the player is about to play the first unplayed piece, and 1 for the second.
static int chosen_index(const PendingMove *pending) {
    return pending->choice / ROTATIONS;
}

// Looks among the legal moves for the one that is nearest to a click.
typedef struct {
    MoveVisitor visitor;
    Pose clicked;          // The chosen piece and rotation, centred on the cell of the click.
    PendingMove *nearest;  // The nearest move so far.
    int64_t best_distance; // How far that is from the click.
} NearestDropFinder;

static bool keep_if_nearer(MoveVisitor *visitor, Move move) {
    NearestDropFinder *finder = (NearestDropFinder *)visitor;
    const Pose clicked = finder->clicked;
    Pose pose;
    if (move.tag != (int32_t)clicked.piece ||
        !pose_covering(clicked.piece, clicked.rotation, move.cells, &pose))
        return true;
    // The column counts most. The row only chooses among the soft drops in one column.
    const int64_t distance = (int64_t)abs(pose.centre.x - clicked.centre.x) * MAX_CELLS +
                             abs(pose.centre.y - clicked.centre.y);
    if (distance < finder->best_distance) {
        finder->best_distance = distance;
        memcpy(finder->nearest->cells, move.cells, PIECE_CELLS * sizeof(Cell));
        finder->nearest->count = PIECE_CELLS;
        finder->nearest->tag = move.tag;
    }
    return true;
}

static bool click(const Setup *base, const void *position, void *scratch, PendingMove *pending,
                  Cell cell) {
    const Piece piece = tetris_playable_piece(tetris_setup(base), position, chosen_index(pending));
    NearestDropFinder finder = {.visitor = {keep_if_nearer},
                                .clicked = {piece, pending->choice % ROTATIONS, cell},
                                .nearest = pending,
                                .best_distance = INT64_MAX};
    pending->count = 0;
    position_visit_moves(base, position, scratch, &finder.visitor);
    return pending->count > 0;
}

static void press(const Setup *base, const void *position, PendingMove *pending, int button) {
    const int index = chosen_index(pending);
    if (button == BUTTON_TURN)
        pending->choice = index * ROTATIONS + (pending->choice + 1) % ROTATIONS;
    else if (tetris_playable_piece(tetris_setup(base), position, 1) != NO_PIECE)
        pending->choice = (1 - index) * ROTATIONS;
}

// The unplayed pieces are the one in the hold, if there is one, and then those of the queue.
static size_t count_unplayed(const Facts *facts) {
    return (facts->held != SYMBOL_EMPTY) + facts->queue_length;
}

static char unplayed_letter(const Setup *base, const Facts *facts, size_t index) {
    assert(index < count_unplayed(facts));
    const size_t in_hold = facts->held != SYMBOL_EMPTY;
    const Symbol symbol = index < in_hold ? facts->held : facts->queue[index - in_hold];
    // The symbol's name is in lower case if the board has it so.
    return PIECE_LETTERS[piece_of_letter(symbols_name(&base->grid->symbols, symbol)[0])];
}

static void describe(const Setup *base, const void *position, const PendingMove *pending,
                     Text *text) {
    enum { MAX_SHOWN = 14 }; // This is two bags of seven pieces.
    const Facts facts = position_facts(base, position);
    const size_t count = count_unplayed(&facts);
    const size_t chosen = (size_t)chosen_index(pending);
    if (chosen >= count) {
        text_add(text, "the queue has run out");
        return;
    }
    text_printf(text, "playing %c", unplayed_letter(base, &facts, chosen));
    if (chosen > 0)
        text_printf(text, ", holding %c", unplayed_letter(base, &facts, 0));
    const size_t first = chosen + 1;
    const size_t end = min_size(first + MAX_SHOWN, count);
    for (size_t i = first; i < end; i++)
        text_printf(text, "%s%c", i == first ? ", then " : "", unplayed_letter(base, &facts, i));
    if (end < count)
        text_printf(text, " and %zu more", count - end);
}

const View TETRIS_VIEW = {
    .how_to_play = "Turn the piece, and pick where it lands. Full rows vanish; empty the board.",
    .editor_tiles = "#",
    .colours = COLOURS,
    .describe = describe,
    .click = click,
    .buttons = {[BUTTON_TURN] = "turn", [BUTTON_HOLD] = "hold"},
    .press = press,
};
