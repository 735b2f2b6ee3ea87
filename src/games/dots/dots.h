// TwoDots, in which a move is a path through dots of one colour. docs/games/dots.md gives the
// rules. This header holds the game's setup, and the parts that game.c gathers into its table.
//
// Under the goal `collect`, the value of a line is minus its number of moves, once every quota is
// met. Under `best-score` and `score`, it is the score.
#ifndef HP_GAMES_DOTS_DOTS_H
#define HP_GAMES_DOTS_DOTS_H

#include "game/game.h"

// The values of the key `squares`, which says what closed paths are allowed. Such a path removes
// every dot of its colour. The list of names is in the order of the constants.
typedef enum { DOTS_SQUARES_YES, DOTS_SQUARES_NO, DOTS_SQUARES_LOOPS } DotsSquareRule;
#define DOTS_SQUARE_RULES "yes, no, loops"

// The values of the key `enclosed`, which says what becomes of the dots inside a loop.
typedef enum { DOTS_ENCLOSED_STAY, DOTS_ENCLOSED_BOMBS, DOTS_ENCLOSED_REMOVED } DotsEnclosedRule;
#define DOTS_ENCLOSED_RULES "stay, bombs, removed"

// The values of the key `shuffle`, which says what happens to a board that has no move.
typedef enum { DOTS_SHUFFLE_NO, DOTS_SHUFFLE_YES, DOTS_SHUFFLE_SHRINK } DotsShuffleRule;
#define DOTS_SHUFFLE_RULES "no, yes, shrink"

// Some columns of a board, from left to right.
typedef struct {
    const int32_t *list; // If it is NULL, they are the columns from `first` on.
    int32_t first, count;
} DotsColumns;

typedef struct {
    Setup base;
    DotsSquareRule squares;
    DotsEnclosedRule enclosed;
    DotsShuffleRule shuffle;
    bool withholds_colour; // True if the refill after a loop brings no dot of its colour.
    int32_t anchors;       // New anchors arrive while the board has fewer than this.
    int32_t symbol_count;  // The number of colours, plus one for the blank dot, SYMBOL_EMPTY.
    // The columns that start with a dot of colour c are listed in `columns`, from the index
    // column_starts[c] to just before column_starts[c + 1]. The refill's colours have no list.
    int32_t *column_starts, *columns;
} DotsSetup;

static inline const DotsSetup *dots_setup(const Setup *setup) {
    return (const DotsSetup *)setup;
}

// Returns columns that hold every dot of the colour for the whole game, since dots only fall.
DotsColumns dots_columns_with(const DotsSetup *setup, Symbol colour);

extern const Game DOTS;
extern const View DOTS_VIEW;
extern const Menu DOTS_MENU;
extern const EnvOps DOTS_ENV;

// Reads the game's own keys and checks the board. The sizes of a position are left to rules.c.
bool dots_read_setup(DotsSetup *setup, const Keys *keys, const Grid *grid, hp_error *error);

// These three are the game's Solver.solve, Solver.may_be_won and Generator.generate.
void dots_solve(const Setup *base, Run *run);
bool dots_may_be_won(const Setup *setup, Memory *memory, char *reason);
bool dots_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random, MoveList *win,
                   hp_error *error);

// These two are the bounds of the game's Certifier.
int64_t dots_bound_moves(const PlainPosition *plain);
int64_t dots_bound_points(const PlainPosition *plain);

#endif
