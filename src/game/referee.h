// A game in progress under its rules table.
#ifndef HP_GAME_REFEREE_H
#define HP_GAME_REFEREE_H

#include "puzzle/puzzle.h"

typedef struct {
    const Rules *rules;
    const Setup *setup;
    void *position, *scratch;
} Referee;

// Sets up the starting position. Close it even if that fails for lack of memory.
bool referee_open(Referee *referee, const Rules *rules, const Setup *setup, Memory *memory);
void referee_close(Referee *referee);
void referee_restart(Referee *referee);

static inline bool referee_apply(Referee *referee, Move move, EventSink *sink, char *reason) {
    return referee->rules->apply(referee->setup, referee->position, referee->scratch, move, sink,
                                 reason);
}

static inline Outcome referee_outcome(const Referee *referee, char *reason) {
    return referee->rules->outcome(referee->setup, referee->position, reason);
}

// Plays the moves from the current position, up to the first illegal one.
hp_verdict referee_replay(Referee *referee, const MoveList *moves, EventSink *sink);

// How many of the moves that were judged come before the first illegal one.
static inline size_t verdict_legal_moves(const hp_verdict *verdict, const MoveList *moves) {
    return verdict->valid ? moves->count : verdict->move - 1;
}

bool puzzle_verify(const Puzzle *puzzle, const MoveList *moves, Memory *memory, hp_verdict *verdict,
                   hp_error *error);

#endif
