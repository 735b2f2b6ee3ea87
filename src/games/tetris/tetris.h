// Offline Tetris: a board, a known queue, and the question whether the board can be cleared.
// docs/games/tetris.md gives the rules. A move's tag is its piece.
#ifndef HP_TETRIS_H
#define HP_TETRIS_H

#include "game/game.h"
#include "games/tetris/pattern.h"

enum { NO_LINES = 0 };

typedef struct {
    Setup base;
    int32_t width, height;
    int32_t lines;
    bool soft, hold;
    Pattern pattern;
    const uint8_t *queue; // the pattern's first
    size_t length;
    Symbol piece_symbols[PIECES];
    const Symbol *queue_symbols; // The queue again, as Facts.queue gives it.
    char lines_text[16];         // The value of the key `lines`, as results repeat it.
} TetrisSetup;

typedef struct {
    int64_t filled;
    int32_t played, cleared;
    int32_t first_unplayed; // in the queue; the others start after `played`
    int32_t top;            // no cell is filled from this row up
    Symbol cells[];         // row by row, from the bottom
} TetrisPosition;

static inline const TetrisSetup *tetris_setup(const Setup *setup) {
    return (const TetrisSetup *)setup;
}

extern const Game TETRIS;
extern const View TETRIS_VIEW;
extern const Rules TETRIS_RULES;
// The rules that players know, which are the defaults of `odds` and of a fumen.
extern const hp_setting TETRIS_PLAYERS_RULES[];

bool tetris_normalise_cells(PuzzleSpec *spec, hp_error *error);
bool tetris_read(Setup *base, const Keys *keys, Grid *grid, hp_error *error);
// Fills in the sizes of a position and of scratch.
void tetris_set_sizes(TetrisSetup *setup);
const char *tetris_why_unplayable(const Setup *base);
hp_setting tetris_reported_key(const Setup *base, size_t index);
bool tetris_resume(const Setup *base, const void *bytes, Keys *keys, hp_error *error);
// NO_PIECE if there is none. `which` is 0 for the first unplayed piece, and 1 for the second.
Piece tetris_playable_piece(const TetrisSetup *setup, const TetrisPosition *position, int which);
void tetris_evaluate(const Setup *setup, const void *position, Node *node);
void tetris_solve(const Setup *base, Run *run);
bool tetris_count(const Setup *base, Meter *meter, uint64_t limit, uint64_t *count, bool *complete);
bool tetris_odds(const Setup *base, Meter *meter, Odds *odds, hp_error *error);
bool tetris_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                     MoveList *witness, hp_error *error);

#endif
