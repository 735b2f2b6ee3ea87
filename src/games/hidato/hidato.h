// Hidato. docs/games/hidato.md gives the rules.
#ifndef HP_HIDATO_H
#define HP_HIDATO_H

#include "game/game.h"

typedef enum { NEIGHBOURS_KING, NEIGHBOURS_ORTHOGONAL, NEIGHBOURS_HEX } Neighbours;
#define NEIGHBOUR_RULES "king, orthogonal, hex"

// A cell's index is its place in the grid's array.
enum { HOLE = -1, EMPTY = 0, NOWHERE = -1 };

typedef struct {
    Setup base;
    Neighbours neighbours;
    int32_t width, height;
    int32_t last;   // the highest number: the count of cells that are no holes
    int32_t *clues; // by index: a number, EMPTY or HOLE
} HidatoSetup;

typedef struct {
    int32_t latest; // the number last written, or 0
    int32_t filled;
    int32_t data[]; // what each cell holds, as in `clues`; then the index of each number, from 0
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

// By number. NOWHERE for one that is not on the board.
static inline const int32_t *hidato_places(const HidatoSetup *setup,
                                           const HidatoPosition *position) {
    return position->data + grid_area(setup->base.grid);
}

// Are these two cells of the board neighbours?
bool hidato_touch(const HidatoSetup *setup, Cell a, Cell b);

extern const Game HIDATO;
extern const View HIDATO_VIEW;
extern const Rules HIDATO_RULES;
extern const ForeignFormat ASCENT;

bool hidato_normalise_cells(PuzzleSpec *spec, hp_error *error);
bool hidato_read(Setup *base, const Keys *keys, Grid *grid, hp_error *error);
bool hidato_read_answer_grid(const Setup *base, Lines lines, MoveList *moves, bool *is_grid,
                             hp_error *error);
void hidato_solve(const Setup *base, Run *run);
bool hidato_explain(const Setup *base, const void *bytes, const MoveList *win, StepSink *steps,
                    Meter *meter);
bool hidato_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                     MoveList *witness, hp_error *error);

#endif
