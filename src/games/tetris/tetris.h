// Offline Tetris: a board, a known queue of pieces, and the question whether the board can be
// cleared. docs/games/tetris.md gives the rules. This header holds the setup and the position, and
// declares the parts from which game.c puts the game together.
//
// A move is the four cells in which a piece locks, and its tag is the Piece. In this game, *lines*
// are the rows that are cleared, as players call them. The *stack* is the filled cells.
#ifndef HP_GAMES_TETRIS_TETRIS_H
#define HP_GAMES_TETRIS_TETRIS_H

#include "game/game.h"
#include "games/tetris/kicks.h"
#include "games/tetris/pattern.h"

enum { TETRIS_ANY_LINES = 0 }; // This stands for `lines: any`.

enum { TETRIS_MOST_BUILT = 32 };
#define TETRIS_DROPS "hard, soft, soft-180"

typedef struct {
    Setup base;
    int32_t width, height;
    int32_t lines;        // How many lines a win must clear, or TETRIS_ANY_LINES.
    bool soft_drop;       // True if a piece may slide and turn on its way down.
    bool has_half_turns;  // True if a soft drop may also turn it by a half.
    bool has_hold;        // True if either of the first two unplayed pieces may be played.
    bool has_queue;       // True if the puzzle has the key `queue`, even an empty one.
    QueuePattern pattern; // The key `queue`. It can be played only if it is a single queue.
    const uint8_t *queue; // The first queue of the pattern, with one Piece in each byte.
    size_t queue_length;
    const Symbol *queue_symbols;  // The queue again, as Facts.queue gives it.
    Symbol piece_symbols[PIECES]; // What each piece leaves in its cells.
    char lines_text[16];          // The value of the key `lines`, as results repeat it.
    KickTable kicks;
    Pose build[TETRIS_MOST_BUILT]; // The key `build`, which only `cover` reads.
    size_t build_count;
    bool has_shape; // True if the board has the marks * and ?, which only `setups` takes.
} TetrisSetup;

// All pieces up to and with place `played` in the queue have been played, apart from one, which is
// at the place `first_unplayed`. If that is less than `played`, the piece is in the hold.
typedef struct {
    int64_t filled;  // How many cells are filled.
    int32_t played;  // How many pieces have been played.
    int32_t cleared; // How many lines have been cleared.
    int32_t first_unplayed;
    int32_t top;    // No cell is filled from this row up.
    Symbol cells[]; // The board, row by row from the bottom, and then the columns' heights.
} TetrisPosition;

static inline const TetrisSetup *tetris_setup(const Setup *setup) {
    return (const TetrisSetup *)setup;
}

// Returns the cells of row `y`. Whoever may change the position may write to them.
static inline Symbol *tetris_row(const TetrisSetup *setup, const TetrisPosition *position,
                                 int32_t y) {
    assert(y >= 0 && y < setup->height);
    return (Symbol *)position->cells + (size_t)y * (size_t)setup->width;
}

// Returns the height of each column, which is the row above its highest filled cell.
static inline int32_t *tetris_heights(const TetrisSetup *setup, const TetrisPosition *position) {
    return (int32_t *)position->cells + grid_area(setup->base.grid);
}

// Returns the lowest row in which no piece may lock.
static inline int32_t tetris_rows_in_play(const TetrisSetup *setup,
                                          const TetrisPosition *position) {
    return setup->lines == TETRIS_ANY_LINES ? setup->height : setup->lines - position->cleared;
}

// Returns the first unplayed piece if `which` is 0, and the second if it is 1. It returns NO_PIECE
// if there is no such piece, or if the rules do not let it be played now.
Piece tetris_playable_piece(const TetrisSetup *setup, const TetrisPosition *position, int which);

// ---- The parts of the game's table. game/game.h and game/rules.h give their contracts.

extern const Game TETRIS;        // game.c
extern const Rules TETRIS_RULES; // rules.c
extern const View TETRIS_VIEW;   // view.c
extern const Menu TETRIS_MENU;   // menu.c
extern const EnvOps TETRIS_ENV;  // env.c

// setup.c
// These are the rules that players know. They are the defaults for `odds` and for the formats of
// other programs.
extern const hp_setting TETRIS_PLAYERS_RULES[];
// These are the same, without a number of lines.
extern const hp_setting TETRIS_BUILDERS_RULES[];
bool tetris_normalise_cells(PuzzleSpec *spec, hp_error *error);
// This does the same for a board that has the marks of a shape.
bool tetris_normalise_shape(PuzzleSpec *spec, hp_error *error);
// Works out the sizes of a position and of the scratch.
void tetris_set_sizes(TetrisSetup *setup);
bool tetris_read_setup(Setup *base, const Keys *keys, Grid *grid, hp_error *error);
Fit tetris_rate_fit(const Setup *base);
const char *tetris_why_unplayable(const Setup *base);
bool tetris_stands_for_many(const Setup *base);
hp_setting tetris_reported_key(const Setup *base, size_t index);

// solve.c
void tetris_evaluate(const Setup *base, const void *bytes, Node *node);
void tetris_solve(const Setup *base, Run *run);
bool tetris_may_be_won(const Setup *base, Memory *memory, char *reason);
bool tetris_count(const Setup *base, Meter *meter, uint64_t limit, uint64_t *count, bool *complete);

// generate.c
bool tetris_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random, MoveList *win,
                     hp_error *error);

// certifier.c
int64_t tetris_bound_moves(const PlainPosition *plain);

#endif
