// A game that a person plays. It turns clicks into moves by the game's View, and keeps what undo
// and redo need. The terminal and the page both play through it.
#ifndef HP_PLAY_SESSION_H
#define HP_PLAY_SESSION_H

#include "play/game_state.h"
#include "play/tile_origins.h"

// A session must not move once it is open.
typedef struct {
    EventSink tracker; // It comes first, so that a pointer to it is a pointer to the session.
    GameState state;
    hp_verdict verdict; // How the game stands now.
    uint64_t changes;   // It rises whenever the board changes.

    PendingMove pending;
    Cell pointer;                  // The cell that the player points at, or NO_CELL.
    char refusal[HP_MESSAGE_SIZE]; // Why the latest move was illegal, or the empty string.

    MoveList redo_moves; // A stack: the move to redo next comes last.
    bool suggests;       // True if those moves are a hint, whose first move is marked.

    EventList latest_events;  // What the latest input did to the board.
    EventList marks;          // What the suggested move, or a click at the pointer, would do.
    TileOrigins tile_origins; // Read it through session_tile_origins.
    bool knows_origins; // False if moves were played or taken back without following the tiles.
} Session;

// Close the session even if this fails.
bool session_open(Session *session, const Puzzle *puzzle, hp_error *error);
void session_close(Session *session);

// These three do what their namesakes in unstable/session.h say. They return false if memory ran
// out.
bool session_input(Session *session, hp_gesture gesture, Cell cell);
bool session_play_moves(Session *session, const MoveList *moves);
bool session_suggest(Session *session, const MoveList *moves);

// Returns where the tiles started. This may replay the whole game.
const TileOrigins *session_tile_origins(Session *session);
// Fills in the fields that change during play.
void session_describe(const Session *session, hp_session_state *shown);

#endif
