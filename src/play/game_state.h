// A game in progress: the referee, the moves so far, and a picture of where they lead.
#ifndef HP_PLAY_GAME_STATE_H
#define HP_PLAY_GAME_STATE_H

#include "board/picture.h"
#include "game/referee.h"
#include "puzzle/puzzle.h"

// Keeps what it hears.
typedef struct {
    EventSink sink;
    Event *items;
    size_t count, capacity;
    bool failed; // memory ran out
} EventList;

EventList event_list_new(void);
void event_list_free(EventList *events);

typedef struct {
    const Puzzle *puzzle;
    Referee referee;
    MoveList moves;
    // Allocated when first needed.
    Picture picture;
    void *spare; // a position
} GameState;

// Close it even if this fails.
bool game_state_open(GameState *play, const Puzzle *puzzle, Memory *memory, hp_error *error);
void game_state_close(GameState *play);
// Both are of one puzzle. False if memory ran out.
bool game_state_copy(GameState *to, const GameState *from);

// DECIDED_NO, with a reason, if the move is illegal; UNDECIDED if memory ran out. Neither changes
// anything. `listener` and `reason` may be NULL.
Decision game_state_apply(GameState *play, Move move, EventSink *sink, char *reason);
// Goes back to where the first `count` moves lead. The listener hears those again.
void game_state_rewind(GameState *play, size_t count, EventSink *sink);
// Adds up to `most` legal moves. False if memory ran out.
bool game_state_list_moves(GameState *play, size_t most, MoveList *moves);
hp_verdict game_state_verdict(GameState *play);

// What the move would do to the board as it stands, before anything falls: nothing if it is
// illegal. False if memory ran out.
bool game_state_preview(GameState *play, Move move, EventList *marks);
// Valid until the next call. NULL if memory ran out.
Picture *game_state_draw(GameState *play);
void picture_mark(Picture *picture, const EventList *marks);

#endif
