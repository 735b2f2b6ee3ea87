// How Tetris looks, and where a click puts the piece. PendingMove.choice is the rotation that the
// player has chosen, plus ROTATIONS if they have pressed "hold" for this move.
//
// The rules let either of the first two unplayed pieces be played. A player sees that as a hold:
// once the hold is in use, the first piece is in it and the second is the current one.
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"
#include "games/tetris/tetris.h"

enum { BUTTON_TURN, BUTTON_HOLD };

static const hp_setting COLOURS[] = {
    {"I", "cyan"},   {"O", "yellow"}, {"T", "purple"}, {"S", "green"}, {"Z", "red"}, {"J", "blue"},
    {"L", "orange"}, {"#", "grey"},   {"X", "grey"},   {"G", "grey"},  {0}};

// ---- The pieces

// Returns true if the current piece is the second unplayed one, and not the first.
static bool plays_second(const TetrisSetup *setup, const void *position,
                         const PendingMove *pending) {
    return pending->has_used_hold != (pending->choice >= ROTATIONS) &&
           tetris_playable_piece(setup, position, 1) != NO_PIECE;
}

// The pieces as a player sees them. Any that is missing is NO_PIECE.
typedef struct {
    Piece current, held;
    const uint8_t *next;
    size_t next_count;
} Lineup;

static Lineup lineup_of(const TetrisSetup *setup, const TetrisPosition *position,
                        const PendingMove *pending) {
    const int index = plays_second(setup, position, pending);
    const bool shows_hold = index == 1 || pending->has_used_hold;
    const size_t first_next =
        min_size((size_t)position->played + 1 + shows_hold, setup->queue_length);
    return (Lineup){.current = tetris_playable_piece(setup, position, index),
                    .held =
                        shows_hold ? tetris_playable_piece(setup, position, 1 - index) : NO_PIECE,
                    .next = setup->queue + first_next,
                    .next_count = setup->queue_length - first_next};
}

static hp_piece shape_of(const TetrisSetup *setup, Piece piece, int rotation) {
    _Static_assert((int)PIECE_CELLS == (int)HP_PIECE_CELLS, "a piece fits its public form");
    if (piece == NO_PIECE)
        return (hp_piece){0};
    Cell cells[PIECE_CELLS];
    pose_cells((Pose){piece, rotation, {0, 0}}, cells);
    int32_t left = 0;
    for (int i = 0; i < PIECE_CELLS; i++)
        left = min_i32(left, cells[i].x);
    hp_piece shape = {.symbol = setup->piece_symbols[piece]};
    for (int i = 0; i < PIECE_CELLS; i++)
        shape.cells[i] = (hp_cell){cells[i].x - left, cells[i].y - cells[0].y};
    return shape;
}

static void show_pieces(const Setup *base, const void *position, const PendingMove *pending,
                        hp_pieces *pieces) {
    const TetrisSetup *setup = tetris_setup(base);
    const Lineup lineup = lineup_of(setup, position, pending);
    pieces->current = shape_of(setup, lineup.current, pending->choice % ROTATIONS);
    pieces->has_hold = setup->has_hold;
    pieces->held = shape_of(setup, lineup.held, 0);
    pieces->next_count = lineup.next_count;
    for (size_t i = 0; i < min_size(lineup.next_count, HP_MAX_NEXT_PIECES); i++)
        pieces->next[i] = shape_of(setup, lineup.next[i], 0);
    pieces->rows_in_play = tetris_rows_in_play(setup, position);
}

// ---- The input

// Looks among the legal moves for the one that is nearest to a click.
typedef struct {
    MoveVisitor visitor;
    Pose clicked;          // The chosen piece and rotation, centred on the cell of the click.
    int32_t lowest_row;    // The cells below the click are free down to this row.
    PendingMove *nearest;  // The nearest move so far.
    int64_t best_distance; // How far that is from the click.
    bool fits_somewhere;   // True if the piece has a legal move in this rotation.
} NearestDropFinder;

// A move counts only if the piece rests on the clicked cell or falls through it. One that rests
// there comes first, and then the one whose centre is nearest.
static bool keep_if_nearer(MoveVisitor *visitor, Move move) {
    NearestDropFinder *finder = (NearestDropFinder *)visitor;
    const Cell clicked = finder->clicked.centre;
    Pose pose;
    if (move.tag != (int32_t)finder->clicked.piece ||
        !pose_covering(finder->clicked.piece, finder->clicked.rotation, move.cells, &pose))
        return true;
    finder->fits_somewhere = true;
    int32_t reached = -1;
    for (int i = 0; i < PIECE_CELLS; i++)
        if (move.cells[i].x == clicked.x && move.cells[i].y <= clicked.y)
            reached = max_i32(reached, move.cells[i].y);
    const int64_t columns =
        abs(pose.centre.x - clicked.x) + (reached < clicked.y ? PIECE_CELLS : 0);
    const int64_t distance = columns * MAX_CELLS + abs(pose.centre.y - clicked.y);
    if (reached >= finder->lowest_row && distance < finder->best_distance) {
        finder->best_distance = distance;
        memcpy(finder->nearest->cells, move.cells, PIECE_CELLS * sizeof(Cell));
        finder->nearest->count = PIECE_CELLS;
        finder->nearest->tag = move.tag;
    }
    return true;
}

static bool click(const Setup *base, const void *position, void *scratch, PendingMove *pending,
                  Cell cell, char *reason) {
    const TetrisSetup *setup = tetris_setup(base);
    const Piece piece = lineup_of(setup, position, pending).current;
    pending->count = 0;
    if (piece == NO_PIECE)
        return reject(reason, "the queue has run out");
    if (tetris_row(setup, position, cell.y)[cell.x] != SYMBOL_EMPTY)
        return reject(reason, "%d,%d is filled", cell.x, cell.y);
    NearestDropFinder finder = {.visitor = {keep_if_nearer},
                                .clicked = {piece, pending->choice % ROTATIONS, cell},
                                .lowest_row = cell.y,
                                .nearest = pending,
                                .best_distance = INT64_MAX};
    while (finder.lowest_row > 0 &&
           tetris_row(setup, position, finder.lowest_row - 1)[cell.x] == SYMBOL_EMPTY)
        finder.lowest_row--;
    position_visit_moves(base, position, scratch, &finder.visitor);
    if (!finder.fits_somewhere)
        return reject(reason, "turned this way, the %c sticks out at the top wherever it lands",
                      PIECE_LETTERS[piece]);
    return pending->count > 0 || reject(reason, "turned this way, the %c does not fit at %d,%d",
                                        PIECE_LETTERS[piece], cell.x, cell.y);
}

static void press(const Setup *base, const void *position, PendingMove *pending, int button) {
    const int holds = pending->choice / ROTATIONS;
    if (button == BUTTON_TURN)
        pending->choice = holds * ROTATIONS + (pending->choice + 1) % ROTATIONS;
    else if (tetris_playable_piece(tetris_setup(base), position, 1) != NO_PIECE)
        pending->choice = (1 - holds) * ROTATIONS;
}

static bool offers_button(const Setup *base, int button) {
    return button != BUTTON_HOLD || tetris_setup(base)->has_hold;
}

static void choose_as(const Setup *base, const void *position, Move move, PendingMove *pending) {
    Pose pose;
    if (!pose_of_cells((Piece)move.tag, move.cells, &pose))
        return;
    pending->choice = pose.rotation;
    if (lineup_of(tetris_setup(base), position, pending).current != pose.piece)
        pending->choice += ROTATIONS;
}

// ---- The words

static void describe(const Setup *base, const void *position, const PendingMove *pending,
                     Text *text) {
    const Lineup lineup = lineup_of(tetris_setup(base), position, pending);
    if (lineup.current == NO_PIECE) {
        text_add(text, "the queue has run out");
        return;
    }
    text_printf(text, "playing %c", PIECE_LETTERS[lineup.current]);
    if (lineup.held != NO_PIECE)
        text_printf(text, ", holding %c", PIECE_LETTERS[lineup.held]);
    const size_t shown = min_size(lineup.next_count, HP_MAX_NEXT_PIECES);
    for (size_t i = 0; i < shown; i++)
        text_printf(text, "%s%c", i == 0 ? ", then " : "", PIECE_LETTERS[lineup.next[i]]);
    if (shown < lineup.next_count)
        text_printf(text, " and %zu more", lineup.next_count - shown);
}

static void count(const Setup *base, const void *position, hp_counter *counter) {
    const int32_t lines = tetris_setup(base)->lines;
    *counter = (hp_counter){.label = "Lines"};
    snprintf(counter->value, sizeof counter->value, lines == TETRIS_ANY_LINES ? "%d" : "%d of %d",
             ((const TetrisPosition *)position)->cleared, lines);
}

static void write_aim(const Setup *base, Text *text) {
    const int32_t lines = tetris_setup(base)->lines;
    if (lines == TETRIS_ANY_LINES)
        text_add(text, "Drop the pieces so that the board ends up empty");
    else
        text_printf(text, "Fill exactly %d line%s, and leave the board empty", lines,
                    lines == 1 ? "" : "s");
}

// `ceiling` is what shows the top of the board.
static void write_rules_with(const Setup *base, const char *ceiling, Text *text) {
    const TetrisSetup *setup = tetris_setup(base);
    text_add(text, "The pieces come in the order that is shown, and there is no clock. Turn the "
                   "piece, and pick the place where it is to land.\n");
    text_add(text, setup->soft_drop ? "It may slide and turn on its way down, so it can go under "
                                      "an overhang. "
                                    : "It falls straight down. ");
    text_printf(text,
                "It must come to rest below %s.\n"
                "A full row is called a line. It vanishes, and the rows above it move down.\n",
                ceiling);
    if (setup->has_hold)
        text_add(text, "Hold sets the piece aside for later, and brings back the one that was "
                       "held before.\n");
}

static void write_rules(const Setup *base, Text *text) {
    write_rules_with(base, "the dashed line", text);
}

static void write_printed_rules(const Setup *base, Text *text) {
    text_add(text, "How to play Tetris\n");
    write_rules_with(base, "the top of the board", text);
}

const View TETRIS_VIEW = {
    .how_to_play = "Turn the piece, and pick where it lands. Full rows vanish.",
    .editor_tiles = "#",
    .write_aim = write_aim,
    .write_rules = write_rules,
    .write_printed_rules = write_printed_rules,
    .colours = COLOURS,
    .describe = describe,
    .count = count,
    .show_pieces = show_pieces,
    .click = click,
    .choose_as = choose_as,
    .buttons = {[BUTTON_TURN] = "turn", [BUTTON_HOLD] = "hold"},
    .press = press,
    .offers_button = offers_button,
};
