// A game that a person plays.
#ifndef HARDPLAY_UNSTABLE_SESSION_H
#define HARDPLAY_UNSTABLE_SESSION_H

#include "unstable/pictures.h"

// ---- Playing by hand

// A game that a person plays, with undo and redo. The puzzle must outlive it.
typedef struct hp_session hp_session;

enum { HP_ACTIONS = 2, HP_LABEL_SIZE = 12 };

typedef enum {
    HP_POINT,   // at x,y: mark what a click there would do
    HP_CLICK,   // on x,y
    HP_DRAG,    // onto x,y: a click, if that joins the cell to those before
    HP_CONFIRM, // play the cells that are joined so far
    HP_CANCEL,  // drop them, and the pointer
    HP_ACT,     // x is one of the game's actions
    HP_NUMBER,  // x is a number that was typed
    HP_UNDO,
    HP_REDO, // the move that was undone, or the next of a suggested line
    HP_RESTART,
} hp_gesture;

typedef enum {
    HP_PLAYING,
    HP_WON,
    HP_ENDED,
    HP_LOST
} hp_phase; // HP_ENDED: there is no goal to win

typedef struct {
    int32_t width, height;
    hp_shape shape;
    bool is_ruled; // its cells are boxes to write in, and one with a symbol is a hole
    const char *how_to_play;
    const char *actions[HP_ACTIONS]; // NULL if there is none
    bool joins_cells, takes_numbers;

    hp_phase phase;
    size_t moves, moves_to_redo;
    size_t pending_cells;
    bool suggests;                 // the marks show the move that HP_REDO would play
    uint64_t changes;              // rises whenever the board changes
    char heading[HP_MESSAGE_SIZE]; // the puzzle's game and keys
    char status[HP_MESSAGE_SIZE];  // the score, the queue and so on
    char message[HP_MESSAGE_SIZE]; // why a move was refused or how the game ended; or empty
} hp_session_state;

hp_session *hp_session_new(const hp_puzzle *puzzle, hp_error *error);
void hp_session_free(hp_session *session);
// An illegal move is no error, and leaves a message.
bool hp_session_input(hp_session *session, hp_gesture gesture, int32_t x, int32_t y,
                      hp_error *error);
// Plays the moves, up to the first illegal one.
bool hp_session_play_moves(hp_session *session, const hp_moves *moves, hp_error *error);
// They become the moves to redo, and the first is marked.
bool hp_session_suggest(hp_session *session, const hp_moves *moves, hp_error *error);
void hp_session_get_state(hp_session *session, hp_session_state *state);
// Valid until the next input.
const hp_moves *hp_session_moves(hp_session *session);
// The part of the board round the pointer, as terminal text.
char *hp_session_show(hp_session *session, const hp_show_options *options, hp_error *error);

// ---- Drawing a player's board yourself

// Only 32-bit fields, so that an array of them can be read as one of numbers.
typedef struct {
    int32_t symbol; // 0 for none
    int32_t number; // shown in place of the symbol, if above 0
    int32_t fixed;
    int32_t origin; // the index of the cell where the tile started, or -1
} hp_tile;

typedef enum {
    HP_EVENT_REMOVED,
    HP_EVENT_MOVED,
    HP_EVENT_SWAPPED,
    HP_EVENT_APPEARED,
    HP_EVENT_STEP_ENDED
} hp_event_kind;

// A step of a move. Tiles move one at a time, each into a cell that is empty by then.
typedef struct {
    int32_t kind, symbol, x, y, to_x, to_y, number;
} hp_event;

typedef struct {
    const char *name;
    char label[HP_LABEL_SIZE]; // short enough for a tile
    uint32_t colour, ink;      // 0xRRGGBB
} hp_tile_style;

typedef enum { HP_LATEST_MOVE, HP_MARKS, HP_PENDING_CELLS } hp_event_list;

// `tiles` has room for the board, and gets it row by row from the bottom.
bool hp_session_tiles(hp_session *session, hp_tile *tiles, hp_error *error);
// Each is false past the last.
bool hp_session_event_at(const hp_session *session, hp_event_list list, size_t index,
                         hp_event *event);
bool hp_session_style_at(const hp_session *session, size_t symbol, hp_tile_style *skin);
// What to offer when a board of the game is drawn by hand. Each has its name as its label.
bool hp_editor_tile_at(const char *game, size_t index, hp_tile_style *skin);

#endif
