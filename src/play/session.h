// A person at play: turns clicks into moves by the game's view, and keeps undo and redo.
#ifndef HP_PLAY_SESSION_H
#define HP_PLAY_SESSION_H

#include "play/game_state.h"

// It must not move once it is open.
typedef struct {
    EventSink tracker; // first, so that a EventSink is its Session
    GameState play;
    PendingMove pending;
    Cell pointer;    // off the board if there is none
    MoveList future; // the moves to redo, the next one last
    bool suggests;
    EventList latest, marks;
    int32_t *origins; // for each cell, the index of the cell where its tile started, or -1
    hp_verdict verdict;
    uint64_t changes;
    char refusal[HP_MESSAGE_SIZE];
} Session;

// Close it even if this fails.
bool session_open(Session *session, const Puzzle *puzzle, hp_error *error);
void session_close(Session *session);

// These return false if memory ran out.
bool session_input(Session *session, hp_gesture gesture, Cell cell);
bool session_play_moves(Session *session, const MoveList *moves);
bool session_suggest(Session *session, const MoveList *moves);

// Fills in what depends on the position.
void session_describe(const Session *session, hp_session_state *state);

#endif
