// A game that a person plays.
#ifndef HARDPLAY_UNSTABLE_SESSION_H
#define HARDPLAY_UNSTABLE_SESSION_H

#include "unstable/pictures.h"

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
    HP_CLICK,   // The player clicked on x,y.
    HP_DRAG,    // A drag reached x,y. It counts as a click if that goes on with the pending move.
    HP_CONFIRM, // The cells that are joined so far are played.
    HP_CANCEL,  // The pending move is dropped, and the pointer leaves the board.
    HP_PRESS,   // The player pressed the game's button x.
    HP_NUMBER,  // The player typed the number x.
    HP_UNDO,
    HP_REDO, // The move that was undone is played, or the next move of a suggested line.
    HP_RESTART,
} hp_gesture;

typedef enum {
    HP_PLAYING,
    HP_WON,
    HP_ENDED, // The game is over, and it was played for the best score.
    HP_LOST,
} hp_phase;

typedef struct {
    // ---- These never change
    int32_t width, height;
    hp_shape shape;
    bool is_ruled; // True if the cells are boxes to write in. A cell with a symbol is then a hole.
    const char *how_to_play;
    const char *buttons[HP_BUTTONS]; // The names of the game's buttons. The unused ones are NULL.
    bool joins_cells;                // True if a move takes several clicks, or a drag.
    bool takes_numbers;              // True if HP_NUMBER has an effect.
    char heading[HP_MESSAGE_SIZE];   // The puzzle's game, size and keys.
    // On a reduction's board, this may be a sentence on what the names of the colours stand for.
    char colours[HP_MESSAGE_SIZE];

    // ---- These change during play
    hp_phase phase;
    size_t moves, moves_to_redo;
    size_t pending_cells;          // How many cells of the next move were entered.
    bool suggests;                 // True if the marks show the move that HP_REDO would play.
    uint64_t changes;              // It rises whenever the board changes.
    char status[HP_MESSAGE_SIZE];  // The moves, the score, the queue and so on.
    char message[HP_MESSAGE_SIZE]; // Why a move was refused, or how the game ended, or nothing.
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
// Makes these the moves to redo, and marks the first.
bool hp_session_suggest(hp_session *session, const hp_moves *moves, hp_error *error);
void hp_session_get_state(hp_session *session, hp_session_state *shown);
// Returns the moves so far. They belong to the session, and are valid until the next input.
const hp_moves *hp_session_moves(hp_session *session);
// Returns the part of the board round the pointer, as terminal text. Free it with hp_free.
char *hp_session_show(hp_session *session, const hp_show_options *options, hp_error *error);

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

// It has only 32-bit fields, so that the page can read an array of tiles as an array of numbers.
typedef struct {
    int32_t symbol; // The index of its style, or 0 for an empty cell.
    int32_t number; // If it is above 0, it is shown in place of the symbol.
    int32_t fixed;  // It is 1 for a wall, a hole or a clue.
    int32_t origin; // The index of the cell in which the tile started the game, or -1.
} hp_tile;

typedef enum {
    HP_EVENT_REMOVED,    // The tile at x,y goes.
    HP_EVENT_MOVED,      // It moves to to_x,to_y, which is empty by then.
    HP_EVENT_SWAPPED,    // It changes places with the tile at to_x,to_y.
    HP_EVENT_APPEARED,   // A new symbol or number is put at x,y.
    HP_EVENT_STEP_ENDED, // The events since the last such one are shown at the same time.
} hp_event_kind;

// One thing that a move does to the board.
typedef struct {
    int32_t kind, symbol, x, y, to_x, to_y, number;
} hp_event;

// How the tiles of one symbol look.
typedef struct {
    const char *name;
    char label[HP_LABEL_SIZE]; // The name, made short enough to stand on a tile.
    uint32_t colour, ink;      // The colours of the tile and of its label, as 0xRRGGBB.
} hp_tile_style;

typedef enum {
    HP_LATEST_MOVE,   // What the latest input did, to be animated.
    HP_MARKS,         // What the suggested move, or a click at the pointer, would do.
    HP_PENDING_CELLS, // The cells of the pending move. These events have only x and y.
} hp_event_list;

// Fills in a tile for each cell, row by row from the bottom.
bool hp_session_tiles(hp_session *session, hp_tile *tiles, hp_error *error);

// Each of these four returns false past the last entry.
bool hp_session_event_at(const hp_session *session, hp_event_list list, size_t index,
                         hp_event *event);
bool hp_session_style_at(const hp_session *session, size_t symbol, hp_tile_style *style);
// Gives a gadget with the rectangle that now holds its tiles. Its width is 0 if they are all gone.
bool hp_session_gadget_at(hp_session *session, size_t index, hp_gadget *gadget);
// Gives a tile to offer when a board of the game is drawn by hand. Its label is its whole name.
bool hp_editor_tile_at(const char *game, size_t index, hp_tile_style *style);

#endif
