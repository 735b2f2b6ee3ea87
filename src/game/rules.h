// The table of a game's rules. The referee plays by it, on a board of any size.
//
// A game keeps three things apart:
// - The setup holds the rules in force and the starting board, and never changes.
// - A position holds all that a move can change. It is a flat block of Setup.position_size bytes,
//   which shared code copies with memcpy and hashes as bytes. So it holds no pointer, and `start`
//   sets every byte of it.
// - Scratch is working space of Setup.scratch_size bytes. It is zeroed once, serves one call at a
//   time, and keeps whatever the call before left in it.
//
// Shared code enforces the move limit and judges the goal, so the functions here do neither. Call
// them through game/position.h.
#ifndef HP_GAME_RULES_H
#define HP_GAME_RULES_H

#include "board/moves.h"
#include "board/tile.h"
#include "game/events.h"
#include "game/setup.h"

// Receives the legal moves of a position. `visit` returns false to end the listing. The move's
// cells are valid during the call only.
typedef struct MoveVisitor MoveVisitor;
struct MoveVisitor {
    bool (*visit)(MoveVisitor *visitor, Move move);
};

struct Rules {
    // ---- Required

    size_t setup_size; // The size of the game's own setup, which starts with a Setup.
    // Reads the game's own keys, checks the board, and fills in the rest of the setup, which comes
    // zeroed. It may add symbols or rows to the grid.
    bool (*read)(Setup *setup, const Keys *keys, Grid *grid, hp_error *error);

    // Adds the move that one word of a MOVES file stands for. It checks the spelling only. Neither
    // function sees a setup, since a list of moves may outlive its puzzle.
    bool (*read_move)(Span word, MoveList *list, hp_error *error);
    void (*write_move)(Move move, Text *text);

    void (*start)(const Setup *setup, void *position, void *scratch);
    // Visits at least one legal move for each different effect, always in the same order. Returns
    // false if the visitor ended the listing.
    bool (*visit_moves)(const Setup *setup, const void *position, void *scratch,
                        MoveVisitor *visitor);
    // Plays any move that `read_move` can give. If the move is illegal, it changes nothing and
    // returns reject(reason, ...). `sink` and `reason` may be NULL.
    bool (*apply)(const Setup *setup, void *position, void *scratch, Move move, EventSink *sink,
                  char *reason);
    // The cell is on the board.
    Tile (*tile_at)(const Setup *setup, const void *position, Cell cell);

    // ---- Required by some keys

    // A game with the key `goal` or `moves` needs this. Searches call it for every position.
    Facts (*facts)(const Setup *setup, const void *position);
    // A game without the key `goal` needs this. It returns true, or else reject(reason, ...). In a
    // game with that key, it decides `clear` and `fewest-moves` in place of Facts.tiles_left.
    bool (*is_won)(const Setup *setup, const void *position, char *reason);
    // A game with the key `refill` needs this. It points into the position.
    RefillStream *(*refill_stream)(void *position);

    // ---- Optional

    const char *tile_name; // What messages call a tile, if not "tile". An s makes it plural.
    // For a game in which one move can take far longer than a pass over the board. Its `apply` only
    // begins the move, and this plays the next step of it, or returns false if there is none.
    // Shared code may give up a move between two steps. It then drops the position, but not the
    // scratch.
    bool (*play_next_step)(const Setup *setup, void *position, void *scratch, EventSink *sink);
    // The bonus, or as a negative number the penalty, that the score gets if the game stops here.
    int64_t (*end_points)(const Setup *setup, const void *position);

    // Lets a hint use the game's own solver, by making a new puzzle of a position where the game is
    // not over. Shared code gives that puzzle the position's tiles, and what is left of the move
    // limit, the goal and the refill. This function rewrites any other key that the position has
    // changed. If there is none, use resume_from_tiles.
    //
    // The new puzzle must allow exactly the same play, since "no solution is left" is concluded
    // from it. Without this function, a hint searches from the position itself, on the referee.
    bool (*resume)(const Setup *setup, const void *position, Keys *keys, hp_error *error);

    // For a game whose file may stand for many games, or for none yet. It returns NULL if the setup
    // is exactly one game, and otherwise the reason why it cannot be played.
    const char *(*why_unplayable)(const Setup *setup);
    // Returns true if that is because it stands for many, and so has odds.
    bool (*stands_for_many)(const Setup *setup);
    // For a game whose defaults differ between commands. Results repeat these keys, so that the
    // user sees which rules were used. Past the last key, it returns a zeroed setting.
    hp_setting (*reported_key)(const Setup *setup, size_t index);
};

// Returns what messages call a tile of the game.
static inline const char *rules_tile_name(const Rules *rules) {
    return rules->tile_name ? rules->tile_name : "tile";
}

// Adds the moves to the text, with a blank between each two.
static inline void rules_write_line(const Rules *rules, const MoveList *line, Text *text) {
    for (size_t i = 0; i < line->count; i++) {
        text_add(text, i > 0 ? " " : "");
        rules->write_move(moves_get(line, i), text);
    }
}

// The Rules.resume of a game whose tiles and facts are its whole position. It changes no key.
bool resume_from_tiles(const Setup *setup, const void *position, Keys *keys, hp_error *error);

#endif
