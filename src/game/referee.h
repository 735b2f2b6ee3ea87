// The referee: one position of a game, played by the game's plain rules. Every answer is replayed
// here before a user sees it.
#ifndef HP_GAME_REFEREE_H
#define HP_GAME_REFEREE_H

#include "game/position.h"

typedef struct {
    const Setup *setup;
    void *position, *scratch;
} Referee;

// Sets up the starting position, and returns false if memory ran out. Close the referee even then.
bool referee_open(Referee *referee, const Setup *setup, Memory *memory);
void referee_close(Referee *referee);
void referee_restart(Referee *referee);

// These three are the functions of game/position.h, on the referee's position.

static inline bool referee_visit_moves(const Referee *referee, MoveVisitor *visitor) {
    return position_visit_moves(referee->setup, referee->position, referee->scratch, visitor);
}

static inline bool referee_apply(Referee *referee, Move move, EventSink *sink, char *reason) {
    return position_apply(referee->setup, referee->position, referee->scratch, move, sink, reason);
}

static inline Outcome referee_outcome(const Referee *referee, char *reason) {
    return position_outcome(referee->setup, referee->position, reason);
}

// Plays the moves from the current position, and stops before the first illegal one.
hp_verdict referee_replay(Referee *referee, const MoveList *moves, EventSink *sink);

// Returns true if no move is left, or if the goal is met so well that no move can add to it.
// `verdict` is that of the current position.
static inline bool referee_is_over(const Referee *referee, const hp_verdict *verdict) {
    return verdict->finished ||
           referee_outcome(referee, NULL).value >= referee->setup->thresholds.stop_at;
}

// How many of the replayed moves were played.
static inline size_t verdict_legal_moves(const hp_verdict *verdict, const MoveList *moves) {
    return verdict->valid ? moves->count : verdict->move - 1;
}

#endif
