// A game in progress: the referee, the moves so far, and a picture of where they lead.
#ifndef HP_PLAY_GAME_STATE_H
#define HP_PLAY_GAME_STATE_H

#include "game/referee.h"

// Keeps what it hears.
typedef struct {
    Listener listener;
    Event *items;
    size_t count, capacity;
    bool failed; // memory ran out
} Events;

Events events_new(void);
void events_free(Events *events);

typedef struct {
    const Puzzle *puzzle;
    Referee referee;
    MoveList moves;
    // Allocated when first needed.
    Picture picture;
    void *spare; // a position
} Play;

// Close it even if this fails.
bool play_open(Play *play, const Puzzle *puzzle, Memory *memory, hp_error *error);
void play_close(Play *play);
// Both are of one puzzle. False if memory ran out.
bool play_copy(Play *to, const Play *from);

// DECIDED_NO, with a reason, if the move is illegal; UNDECIDED if memory ran out. Neither changes
// anything. `listener` and `reason` may be NULL.
Decision play_move(Play *play, Move move, Listener *listener, char *reason);
// Goes back to where the first `count` moves lead. The listener hears those again.
void play_rewind(Play *play, size_t count, Listener *listener);
// Adds up to `most` legal moves. False if memory ran out.
bool play_list_moves(Play *play, size_t most, MoveList *moves);
hp_verdict play_verdict(Play *play);
// Is the goal met so well that no move can add to it, or is no move left?
bool play_is_over(const Play *play, const hp_verdict *verdict);

// What the move would do to the board as it stands, before anything falls: nothing if it is
// illegal. False if memory ran out.
bool play_foresee(Play *play, Move move, Events *marks);
// Valid until the next call. NULL if memory ran out.
Picture *play_draw(Play *play);
void picture_mark(Picture *picture, const Events *marks);

// Opens a new puzzle that starts from the position, where the game is not over. A line of that
// puzzle is as good a way to go on with this one.
bool play_resume(Play *play, Puzzle *rest, hp_error *error);

#endif
