// A game in progress: the referee, the moves so far, and a picture of where they lead.
#ifndef HP_PLAY_GAME_STATE_H
#define HP_PLAY_GAME_STATE_H

#include "board/picture.h"
#include "game/referee.h"
#include "puzzle/puzzle.h"

// An EventSink that stores the events. Pass `&list.sink` to whatever emits them.
typedef struct {
    EventSink sink;
    Event *items;
    size_t count, capacity;
    bool failed; // True if memory ran out. No event is stored while it is set.
} EventList;

EventList event_list_new(void);
void event_list_free(EventList *events);

typedef struct {
    const Puzzle *puzzle;
    Referee referee;
    MoveList moves;
    // These two are allocated when they are first needed.
    Picture picture;
    void *preview_position;
} GameState;

// Starts a game of the puzzle. Close the state even if this fails.
bool game_state_open(GameState *state, const Puzzle *puzzle, Memory *memory, hp_error *error);
void game_state_close(GameState *state);
// Both states must be open, and of the same puzzle. Returns false if memory ran out.
bool game_state_copy(GameState *to, const GameState *from);

typedef enum { MOVE_PLAYED, MOVE_ILLEGAL, MOVE_OUT_OF_MEMORY } MoveResult;

// Plays the move and adds it to the moves so far, or else changes nothing. An illegal move gets a
// reason. `sink` and `reason` may be NULL.
MoveResult game_state_apply(GameState *state, Move move, EventSink *sink, char *reason);
// Keeps only the first `count` moves, by playing them again. The sink gets their events.
void game_state_rewind(GameState *state, size_t count, EventSink *sink);
// Returns how the game stands if it stops here.
hp_verdict game_state_verdict(GameState *state);

// Replaces the marks by what the move would do to the board before anything falls. An illegal move
// has no marks. Returns false if memory ran out.
bool game_state_preview(GameState *state, Move move, EventList *marks);
// Finds out whether both moves are legal and lead to the same position. Returns false if memory ran
// out.
bool game_state_compare(const GameState *state, Move first, Move second, bool *is_same);
// Returns a picture of the position, which is valid until the next call, or NULL if memory ran out.
Picture *game_state_draw(GameState *state);
// Marks the cells of a preview, and puts in the tiles that would appear.
void picture_mark(Picture *picture, const EventList *marks);

#endif
