// For a program in which a person plays: gestures, undo, animation and a review of the game.
#ifndef HARDPLAY_SESSION_H
#define HARDPLAY_SESSION_H

#include "../hardplay.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- Playing by hand

// A session turns gestures into moves, and has undo and redo. The puzzle must outlive it.
typedef struct hp_session hp_session;

enum {
    HP_BUTTONS = 2,     // The most buttons that a game may add.
    HP_LABEL_SIZE = 24, // The bytes of a tile's label, with the zero byte.
};

// What the player did. Each gesture comes with two numbers, x and y.
typedef enum {
    HP_POINT,   // The pointer is over x,y. The marks show what a click there would do.
    HP_CLICK,   // The player clicked on x,y. A click on a marked cell plays the marked move.
    HP_GRAB,    // A drag starts at x,y. It goes on with the pending move only if that ends there.
    HP_DRAG,    // A drag reached x,y. It counts as a click if that goes on with the pending move.
    HP_CONFIRM, // The cells that are joined so far are played, or a lone one is dropped.
    HP_CANCEL, // The pending move and any suggestion are dropped, and the pointer leaves the board.
    HP_PRESS,  // The player pressed the game's button x.
    HP_NUMBER, // The player typed the number x.
    HP_ERASE,  // The number that the player wrote at x,y is erased, and the later ones stay.
    HP_UNDO,   // The latest move or erasure is taken back.
    HP_REDO,   // What was undone is done again, or the next move of a suggested line is played.
    HP_RESTART,
} hp_gesture;

typedef enum {
    HP_PLAYING,
    HP_WON,   // The goal is met. In a game for the best score, the board is clear.
    HP_ENDED, // A game for the best score is over, and the board is not clear.
    HP_LOST,
} hp_phase;

// The shape in which a game's tiles are drawn.
typedef enum { HP_SHAPE_BOX, HP_SHAPE_DOT, HP_SHAPE_GEM, HP_SHAPE_HEXAGON } hp_shape;

// A place on the board. Both numbers are -1 where there is none.
typedef struct {
    int32_t x, y;
} hp_cell;

// A text here may name a cell as "x,y", and holds no other comma between two digits.
typedef struct {
    // ---- These never change
    int32_t width, height;
    hp_shape shape;
    bool is_ruled; // True if the cells are boxes to write in. A cell with a symbol is then a hole.
    bool merges_tiles; // True if neighbours of one colour are to be drawn as one shape.
    const char *how_to_play;
    const char *buttons[HP_BUTTONS]; // The names of the game's buttons. The unused ones are NULL.
    bool joins_cells;                // True if a move takes several clicks, or a drag.
    bool takes_numbers;              // True if HP_NUMBER and HP_ERASE have an effect.
    bool has_refill; // True if tiles fall in that the player cannot see. hp_advise is then fair.
    bool has_reasoned_hints; // True if a hint is a deduction, and not just the next move of a line.
    char aim[HP_MESSAGE_SIZE];     // What the player is to achieve, in one sentence.
    char heading[HP_MESSAGE_SIZE]; // The puzzle's game, size and keys.
    // On a reduction's board, this may be a sentence on what the names of the colours stand for.
    char colours[HP_MESSAGE_SIZE];

    // ---- These change during play
    hp_phase phase;
    size_t moves, moves_to_redo;
    bool can_undo;
    size_t pending_cells; // How many cells of the next move were entered.
    bool suggests;        // True if the marks show the move that HP_REDO would play.
    uint64_t changes;     // It rises whenever the board changes.
    hp_cell pointer; // Where a click would be aimed. A piece has an aim even without a pointer.
    hp_cell entry;   // The number of the player's own that was written or clicked on last.
    int32_t number;  // The number that a click would write, or 0.
    char status[HP_MESSAGE_SIZE];  // The moves, the score, the queue and so on, as one line.
    const char *headline;          // Two or three words on how the game ended, or else "".
    char message[HP_MESSAGE_SIZE]; // Why a move was refused, or how the game ended, or nothing.
    char report[HP_MESSAGE_SIZE];  // What the move of the latest input scored, or nothing.
    // On a reduction's board, these say what the latest move means, and what all the moves have
    // decided, as in "rain = true". Otherwise they are empty.
    char meaning[2 * HP_MESSAGE_SIZE], decided[HP_MESSAGE_SIZE];
} hp_session_state;

hp_session *hp_session_new(const hp_puzzle *puzzle, hp_error *error);
void hp_session_free(hp_session *session);
// An illegal move is not an error. It leaves a message in the state.
bool hp_session_input(hp_session *session, hp_gesture gesture, int32_t x, int32_t y,
                      hp_error *error);
// Plays the moves, and stops before the first illegal one.
bool hp_session_play_moves(hp_session *session, const hp_moves *moves, hp_error *error);
bool hp_session_set_moves_to_redo(hp_session *session, const hp_moves *moves, hp_error *error);
// Makes these the moves to redo, and marks the first. If the player turns to something else without
// making a move, the earlier moves to redo come back.
bool hp_session_suggest(hp_session *session, const hp_moves *moves, hp_error *error);
// The state belongs to the session, and is overwritten by the next call of this function.
const hp_session_state *hp_session_get_state(hp_session *session);
// Returns the moves so far. They belong to the session, and are valid until the next input.
const hp_moves *hp_session_moves(hp_session *session);
// Returns the moves that HP_REDO would play, up to the first erasure. Free them with hp_moves_free.
hp_moves *hp_session_moves_to_redo(const hp_session *session, hp_error *error);
// Returns the rules of this puzzle in a player's words, with a line for each paragraph. Free the
// text with hp_free.
char *hp_session_rules(const hp_session *session, hp_error *error);
// Returns the part of the board round the pointer, as terminal text. Free it with hp_free. The
// options are "colour" and "columns", as in hp_show, and "rows", the most that the board may take.
char *hp_session_show(hp_session *session, const hp_setting *options, size_t option_count,
                      hp_error *error);

typedef struct {
    int32_t width, height; // The size of the image, in pixels. Both must be above 0.
    const char *gadget;    // The label of a gadget to light up, or NULL.
    const int64_t *rings; // The x and y at which some tiles started. Those that are left get rings.
    size_t ring_numbers;  // How many numbers that list has.
} hp_scene_options;

// Returns the position as an SVG file, with the suggested move marked. A long board is folded, and
// a huge one becomes a schematic. Free it with hp_free.
char *hp_session_draw(hp_session *session, const hp_scene_options *options, hp_error *error);

// ---- Drawing the board yourself

// What a cell of a level may carry beside a colour. The last two are covers, which stay on their
// cell while tiles fall through it. The others are pieces.
typedef enum {
    HP_FEATURE_NONE,
    HP_FEATURE_HOLE,
    HP_FEATURE_DEALT, // Only a file has this. In a game, the cell holds the tile that it was dealt.
    HP_FEATURE_ROW,
    HP_FEATURE_COLUMN,
    HP_FEATURE_BOMB,
    HP_FEATURE_RAINBOW,
    HP_FEATURE_ANCHOR,
    HP_FEATURE_BLOCKER,
    HP_FEATURE_JELLY,
    HP_FEATURE_ICE,
} hp_feature;

enum { HP_STROKE_UNITS = 20 }; // The width of a tile, in the units of a stroke.

// A line of a drawing. Its ends are measured from the centre of a tile, and y grows downwards.
typedef struct {
    int8_t x, y, to_x, to_y;
    uint32_t colour;
} hp_stroke;

// How a feature looks. Its colours are written as 0xRRGGBB.
typedef struct {
    const char *name; // As a file writes it, without the plus sign.
    bool is_cover;
    bool has_colour; // True for a piece that is drawn over a tile.
    bool stays;      // True for a piece that never moves. Its shape is a box, and not a disc.
    bool has_fill;   // True if it has a shape of its own, in the next two colours.
    uint32_t fill, outline;
    const hp_stroke *strokes;
    size_t stroke_count;
} hp_feature_style;

// Returns false past the last hp_feature.
bool hp_feature_style_at(size_t feature, hp_feature_style *style);

// It has only 32-bit fields, so that the page can read an array of tiles as an array of numbers.
typedef struct {
    int32_t symbol;        // The index of its style, or 0 for an empty cell.
    int32_t number;        // If it is above 0, it is shown in place of the symbol.
    int32_t fixed;         // It is 1 for a wall, a hole or a clue.
    int32_t origin;        // The index of the cell in which the tile started the game, or -1.
    int32_t piece, hits;   // An hp_feature, and the hits that it can still take if it is a blocker.
    int32_t cover, layers; // An hp_feature, and its layers.
} hp_tile;

typedef enum {
    HP_EVENT_REMOVED,    // The tile at x,y goes.
    HP_EVENT_MOVED,      // It moves to to_x,to_y, which is empty by then.
    HP_EVENT_SWAPPED,    // It changes places with the tile at to_x,to_y.
    HP_EVENT_APPEARED,   // A new symbol or number is put at x,y.
    HP_EVENT_STEP_ENDED, // The events since the last such one are shown at the same time.
    HP_EVENT_CHANGED,    // The cell x,y now holds this symbol and piece, which do not fall in.
    HP_EVENT_SHUFFLED,   // The same, because the board is shuffled.
} hp_event_kind;

// One thing that a move does to the board.
typedef struct {
    int32_t kind, symbol, x, y, to_x, to_y, number, piece, hits;
} hp_event;

// How the tiles of one symbol look.
typedef struct {
    const char *name;
    char label[HP_LABEL_SIZE]; // The name, made short enough to stand on a tile.
    uint32_t colour, ink;      // The colours of the tile and of its label, as 0xRRGGBB.
    const char *colour_name;   // A word for that colour, such as "red".
} hp_tile_style;

typedef enum {
    HP_LATEST_MOVE, // What the latest input did, to be animated.
    // What the suggested move, or a click at the pointer, would do. A suggested move that joins
    // cells is given as those cells, in order.
    HP_MARKS,
    HP_PENDING_CELLS, // The cells of the pending move. These events have only x and y.
} hp_event_list;

// Fills in a tile for each cell, row by row from the bottom.
bool hp_session_tiles(hp_session *session, hp_tile *tiles, hp_error *error);

enum { HP_MAX_COUNTERS = 8, HP_COUNTER_SIZE = 48, HP_PIECE_CELLS = 4, HP_MAX_NEXT_PIECES = 14 };

// One figure of the scoreboard, such as "Moves" with the value "3 of 20".
typedef struct {
    char label[HP_COUNTER_SIZE], value[HP_COUNTER_SIZE];
    int32_t symbol; // The colour that it counts, or 0.
} hp_counter;

// Fills in the scoreboard, and returns its number of counters.
size_t hp_session_counters(const hp_session *session, hp_counter counters[HP_MAX_COUNTERS]);

typedef struct {
    int32_t symbol;                // It is 0 where there is no piece.
    hp_cell cells[HP_PIECE_CELLS]; // The lowest x and the lowest y among them are 0.
} hp_piece;

typedef struct {
    hp_piece current; // It is turned as the player has chosen.
    bool has_hold;
    hp_piece held;
    hp_piece next[HP_MAX_NEXT_PIECES];
    size_t next_count;    // How many pieces come after the current one, which may be more.
    int32_t rows_in_play; // No piece may come to rest above this many rows.
} hp_pieces;

// Returns false if the game is not played with pieces.
bool hp_session_pieces(const hp_session *session, hp_pieces *pieces);

// These two return false past the last entry.
bool hp_session_event_at(const hp_session *session, hp_event_list list, size_t index,
                         hp_event *event);
bool hp_session_style_at(const hp_session *session, size_t symbol, hp_tile_style *style);
// Returns a gadget with the rectangle that now holds its tiles, or NULL past the last. Its width is
// 0 if they are all gone. It is overwritten by the next call.
const hp_gadget *hp_session_gadget_at(hp_session *session, size_t index);

// ---- Judging the play. In both calls, the budget's `start` holds the moves that were played.

// Returns the cells of the wrong entries, in a game that is played by writing numbers. An entry is
// wrong if no solution has both it and the earlier entries that are right. If the budget ends, the
// later ones are left unchecked. Free the array with hp_free.
hp_cell *hp_wrong_entries(const hp_puzzle *puzzle, const hp_budget *budget, size_t *count,
                          hp_error *error);

typedef struct {
    char message[HP_MESSAGE_SIZE]; // How the game compares with the solver's, in whole sentences.
    int percent;       // How far the player came, from 0 to 100, or -1 if that has no measure.
    size_t wrong_move; // In a lost game, the first move that left no win, from 1, or 0 if unknown.
} hp_game_review;

// Compares a finished game with `best`, which is the best line that the solver found from the
// start, or NULL if it found no win. `is_proved` is true if that search was complete.
bool hp_review(const hp_puzzle *puzzle, const hp_budget *budget, const hp_moves *best,
               bool is_proved, hp_game_review *review, hp_error *error);

#ifdef __cplusplus
}
#endif

#endif
