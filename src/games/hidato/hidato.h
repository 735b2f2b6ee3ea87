// Hidato: fill the cells with the numbers 1 to N, so that each number touches the next.
// docs/games/hidato.md gives the rules. This header holds the setup and the position, and declares
// the parts from which game.c puts the game together.
//
// The *index* of a cell is its place in the grid's array, which goes row by row from the bottom.
#ifndef HP_GAMES_HIDATO_HIDATO_H
#define HP_GAMES_HIDATO_HIDATO_H

#include "game/game.h"

// The values of the key `neighbours`, which says which cells touch. The names are in the same
// order.
typedef enum { NEIGHBOURS_KING, NEIGHBOURS_ORTHOGONAL, NEIGHBOURS_HEX } Neighbours;
#define NEIGHBOURS_NAMES "king, orthogonal, hex"

// A cell holds a number from 1, or one of these.
enum { HIDATO_HOLE = -1, HIDATO_EMPTY = 0 };
// This stands for the index of a number that is not on the board.
enum { HIDATO_NOWHERE = -1 };

typedef struct {
    Setup base;
    Neighbours neighbours;
    int32_t width, height;
    int32_t last;   // The highest number, N. It is the count of the cells that are not holes.
    int32_t *clues; // What each cell holds at the start, by index.
} HidatoSetup;

typedef struct {
    int32_t latest; // The number that the latest move wrote, or 0 before the first move.
    int32_t filled; // How many cells hold a number.
    // This holds two arrays. The first says what each cell holds, by index. The second is the one
    // that hidato_places returns.
    int32_t cells[];
} HidatoPosition;

static inline const HidatoSetup *hidato_setup(const Setup *setup) {
    return (const HidatoSetup *)setup;
}

static inline Cell hidato_cell(const HidatoSetup *setup, int32_t index) {
    return (Cell){index % setup->width, index / setup->width};
}

static inline int32_t hidato_index(const HidatoSetup *setup, Cell cell) {
    return cell.y * setup->width + cell.x;
}

// Returns an array with the index of each number's cell, or HIDATO_NOWHERE. It has entries for 0
// and N + 1 too, so that every number has one before and one after it.
static inline const int32_t *hidato_places(const HidatoSetup *setup,
                                           const HidatoPosition *position) {
    return position->cells + grid_area(setup->base.grid);
}

// Returns true if two cells of the board are neighbours.
bool hidato_touch(const HidatoSetup *setup, Cell a, Cell b);

// ---- The parts of the game's table. game/game.h and game/rules.h give their contracts.

extern const Game HIDATO;                    // game.c
extern const Rules HIDATO_RULES;             // rules.c
extern const View HIDATO_VIEW;               // view.c
extern const Menu HIDATO_MENU;               // menu.c
extern const EnvOps HIDATO_ENV;              // env.c
extern const AnswerGrid HIDATO_ANSWER_GRID;  // answer_grid.c
extern const ForeignFormat HIDATO_ASCENT_ID; // ascent_id.c

// guess_marks.c
bool hidato_guess_marks(PuzzleSpec *spec, hp_error *error);

// setup.c
bool hidato_read_setup(Setup *base, const Keys *keys, Grid *grid, hp_error *error);
Fit hidato_rate_fit(const Setup *base);
// Writes what each cell of the grid holds into `cells`, by index. It refuses a cell that is not a
// number, a dot or #, but does not check that the numbers suit the board.
bool hidato_read_cells(const Grid *grid, int32_t *cells, hp_error *error);

// solve.c
void hidato_solve(const Setup *base, Run *run);

// reasons.c
bool hidato_may_be_won(const Setup *base, Memory *memory, char *reason);

// explain.c
bool hidato_explain(const Setup *base, const void *bytes, const MoveList *win, StepSink *steps,
                    Meter *meter);

// grade/grade.c
void hidato_grade(const Setup *base, const MoveList *win, Meter *meter, hp_grading *grading);

// grade/judge_clues.c
ClueFindings hidato_judge_clues(const Setup *base, hp_uniqueness uniqueness, BudgetedRun *budgeted,
                                MoveList *clues);

// generate/generate.c
bool hidato_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random, MoveList *win,
                     hp_error *error);

// certifier.c
void hidato_write_formula(const Setup *base, const void *excluded, Meter *meter, Cnf *cnf,
                          MoveList *variables);

#endif
