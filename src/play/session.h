// A game that a person plays. It turns clicks into moves by the game's View, and keeps what undo
// and redo need. The terminal and the page both play through it.
#ifndef HP_PLAY_SESSION_H
#define HP_PLAY_SESSION_H

#include "play/entries.h"
#include "play/tile_origins.h"

enum { ERASURE_TAG = -1 };

// A session must not move once it is open.
typedef struct {
    EventSink tracker; // It comes first, so that a pointer to it is a pointer to the session.
    GameState state;
    hp_verdict verdict;     // How the game stands now.
    uint64_t changes;       // It rises whenever the board changes.
    int64_t tiles_at_start; // Facts.tiles_left before the first move.
    size_t first_hold; // After how many moves Facts.held first named a piece, or 0 if it has not.

    PendingMove pending;
    Cell pointer;                  // The cell that the player points at, or NO_CELL.
    int32_t aimed_column;          // Where the pointer last was on the board.
    Cell entry;                    // The entry that was written or clicked on last, or NO_CELL.
    char refusal[HP_MESSAGE_SIZE]; // Why the latest move was illegal, or the empty string.

    Erasure *erasures; // A stack of those that can be undone.
    size_t erasure_count, erasure_capacity;
    // A stack: the move to redo next comes last. An erasure is a move with the tag ERASURE_TAG.
    MoveList redo_moves;
    bool suggests; // True if those moves are a hint, whose first move is marked.
    // The player's own moves to redo wait here until a hint is either played or dropped.
    MoveList set_aside;
    bool has_set_aside;

    EventList latest_events;  // What the latest input did to the board.
    int64_t latest_points;    // What that scored, if it was a move.
    PendingMove marked_click; // The move that a click at the pointer would make, if it has marks.
    EventList marks;          // What the suggested move, or else that one, would do.
    TileOrigins tile_origins; // Read it through session_tile_origins.
    bool knows_origins; // False if moves were played or taken back without following the tiles.
} Session;

// Close the session even if this fails.
bool session_open(Session *session, const Puzzle *puzzle, hp_error *error);
void session_close(Session *session);

// These three do what their namesakes in hardplay/session.h say. They return false if memory ran
// out.
bool session_input(Session *session, hp_gesture gesture, Cell cell);
bool session_play_moves(Session *session, const MoveList *moves);
bool session_suggest(Session *session, const MoveList *moves);
bool session_set_redo_moves(Session *session, const MoveList *moves);

// Returns where the tiles started. This may replay the whole game.
const TileOrigins *session_tile_origins(Session *session);
// Returns the cell at which a click is aimed, or NO_CELL. A piece that the pointer has left stays
// above the board, near its latest column.
Cell session_aim(const Session *session);
// Adds the moves to redo, in their order, up to the first erasure. Returns false if memory ran out.
bool session_list_redo_moves(const Session *session, MoveList *moves);
// Returns the name of one of the game's buttons, or NULL if this puzzle has no such button.
const char *session_button(const Session *session, int32_t button);

static inline bool session_is_over(const Session *session) {
    return referee_is_over(&session->state.referee, &session->verdict);
}

// Returns true if clicks have no effect. A game of entries is open until it is won, since an
// erasure lets it go on.
static inline bool session_is_closed(const Session *session) {
    return session_is_over(session) &&
           (session->verdict.goal_met || !session->state.puzzle->setup->game->view->next_number);
}

#endif
