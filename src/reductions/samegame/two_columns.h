// Sum-Ordering to SameGame with two columns and two colours: the core that the variants wrap. From
// Adler, Demaine, Hesterberg, Liu and Rudoy, "Clickomania is Hard, Even with Two Colors and
// Columns", with one repair.
//
// The numbers a_1..a_n sum to s, the targets are t_1 < ... < t_m = s, t_{m+1} = 0, and L = 8s + 2.
// From the bottom, where X^k is k copies of X:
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
// Clicking a stack lowers the right column by four times its number. The two gates of verifier j
// cut its white interior off from the rest exactly when the clicked stacks sum to t_j. Clicking the
// interior then leaves a red block, which parts the white into one more piece. The base needs m + 1
// white pieces to land on it, one after another, so every verifier must be used.
//
// As published, the right interior is W^4L (RW)^L W^L and the left separator W^(4t_j+L). The upper
// gate is then still closed when the interior lands on the base, which gains a piece by cheating.
#ifndef HP_REDUCTIONS_SAMEGAME_TWO_COLUMNS_H
#define HP_REDUCTIONS_SAMEGAME_TWO_COLUMNS_H

#include "reductions/samegame/column.h"

typedef struct {
    Rows rows; // as in an instance, normalised
    Row numbers, targets;
    int64_t sum;
    int64_t height; // of both columns; it saturates
    bool published;
} Core;

// False if memory ran out. Free it even then.
bool core_open(Core *core, const Instance *instance, bool published, Memory *memory);
void core_close(Core *core);

// The stacks are of one height.
void core_draw(const Core *core, Stack *left, Stack *right);
// `corner` is its bottom left tile. False if memory ran out.
bool core_clear(const Core *core, Cell corner, const Witness *order, MoveList *moves);
// The stacks in the order that they were clicked. `x` is its right column.
void core_read_order(const Core *core, int32_t x, Referee *referee, const MoveList *moves,
                     Witness *order);

#endif
