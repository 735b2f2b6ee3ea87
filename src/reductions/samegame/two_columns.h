// sum-ordering to SameGame with two columns and two colours. This board is the *core*, to which the
// variants in from_sum_ordering.c add. It is from Adler, Demaine, Hesterberg, Liu and Rudoy,
// "Clickomania is Hard, Even with Two Colors and Columns", with one repair. The layout is rebuilt
// from the paper's prose, and "as published" means our reading of that without the repair. Both
// have the antenna on the right and verifiers of about 7L rows, where the text says left and 6L.
//
// The numbers a_1..a_n sum to s, the targets are t_1 < ... < t_m = s, t_{m+1} = 0, and L = 8s + 2.
// From the bottom, where R is a red tile, W is a white one, and X^k is k copies of X:
//
//                     left                       right
//     base            (WR)^m                     (RW)^m
//     balancer        (WR)^4s                    W^8s
//     stacks          W^(4s+n+1)                 W, then R^4a_i W for each i
//     antenna                                    W^4t_1
//     for each j:
//       lower gate    R                          R
//       interior      W^L (RW)^L W^4L            W^(4L+1) (RW)^(L-1) W^L
//       upper gate    R                          R
//       separator     W^(4t_j-1+L)               W^(L+4t_{j+1})
//
// Each number is a red *stack*, and each target has a *verifier*, which is an interior between two
// gates. A gate is closed if its two red tiles are level or touch at a corner, so that the white
// below it is cut off from the white above. The single reds of an interior are its *cushions*.
//
// Clicking a stack lowers the right column by four times its number. The two gates of verifier j
// are both closed exactly when the clicked stacks sum to t_j. Clicking the interior then leaves a
// red block, which parts the white into one more piece. The base needs m + 1 white pieces to land
// on it, one after another, so every verifier must be used.
//
// As published, the right interior is W^4L (RW)^L W^L and the left separator W^(4t_j+L). The upper
// gate is then still closed when the interior lands on the base. That splits off one more white
// piece, which pays for a verifier that was skipped.
#ifndef HP_REDUCTIONS_SAMEGAME_TWO_COLUMNS_H
#define HP_REDUCTIONS_SAMEGAME_TWO_COLUMNS_H

#include "reductions/samegame/column.h"

typedef struct {
    Rows rows;            // The instance, with its targets in normal form.
    Row numbers, targets; // These point into `rows`.
    const Names *names;
    int64_t sum;       // The sum s of the numbers.
    int64_t height;    // The height of each column, or INT64_MAX if that would overflow.
    bool is_published; // True for the layout without the repair.
} TwoColumnCore;

// Works out the core of an instance. Returns false if memory ran out. Close the core even then.
bool two_columns_open(TwoColumnCore *core, const BuildInput *input, bool is_published);
void two_columns_close(TwoColumnCore *core);

// Draws the core on top of two neighbouring columns, which must be equally high.
void two_columns_draw(const TwoColumnCore *core, ColumnBuilder *left, ColumnBuilder *right);
// Adds the clicks that remove the core, given an order of the numbers. If that misses a target,
// they stop there, and `is_removed` is false. `corner` is the core's
// bottom left tile. Returns false if memory ran out.
bool two_columns_embed(const TwoColumnCore *core, Cell corner, const Witness *order,
                       MoveList *moves, bool *is_removed);
// Replays winning moves, and adds the numbers in the order in which their stacks were clicked.
void two_columns_lift(const TwoColumnCore *core, int32_t right_column, Referee *referee,
                      const MoveList *moves, Witness *order);
// Narrates a click that takes a stack, an interior or tiles of the base, after
// narrator_follow_move. Returns false for any other.
bool two_columns_narrate(const TwoColumnCore *core, Narrator *narrator, RemovedTiles removed);

#endif
