// Lets a sweep keep the good parts of known lines, by a credit for each column that it shares with
// them.
//
// A line that has been searched over and over scores far more than the net forecasts, so a fresh
// sweep seldom matches it. But that surplus was earned move by move, and a move touches few
// columns. A move's "residual" is its points plus the estimate after it, less the estimate before
// it. Each residual is divided among the move's columns. A column, recognised by its tiles, is
// credited with the residuals that were still ahead of it when it looked like that in the line.
//
// A sweep that adds these credits to the forecast can change one part of the board and keep what
// the line achieved in the rest. It can also take each side of the board from a different line.
#ifndef HP_GAMES_SAMEGAME_SWEEP_COLUMN_CREDITS_H
#define HP_GAMES_SAMEGAME_SWEEP_COLUMN_CREDITS_H

#include "games/samegame/sweep/sweep_plan.h"

enum { COLUMN_CREDITS_TABLE_BITS = 10 };

// A column as it stood in a line, with the next move of the line that touched it.
typedef struct {
    uint32_t check; // More bits of the column's hash than the index has used.
    ScoreEstimate credit;
    uint16_t group_size;
    uint8_t move_index; // The place of the move in the line.
    uint8_t row;        // The lowest row of the move's group in this column.
} ColumnCreditEntry;

typedef struct {
    // A hash table in which a new entry overwrites the old.
    ColumnCreditEntry entries[1 << COLUMN_CREDITS_TABLE_BITS];

    // The rest is working space for replaying one line. Index i is the state before move i.
    Bitboard boards[BIT_LINE_MAX_MOVES + 1];
    Forecast forecasts[BIT_LINE_MAX_MOVES + 1];
    BitGroup groups[BIT_LINE_MAX_MOVES];
    BitColumnSet surviving[BIT_LINE_MAX_MOVES + 1];
} ColumnCredits;

// Fills the table from the plan's guide, which must have a line. The proxy scoring must be one that
// saves the main colour.
void column_credits_build(ColumnCredits *credits, NetEvaluator *evaluator, const BitPuzzle *puzzle,
                          const ProxyScoring *proxy, const SweepPlan *plan);

// Returns the sum of the credits of the board's columns.
ScoreEstimate column_credits_sum(const ColumnCredits *credits, const Bitboard *board);
// Returns that sum for `after`, which is `before` without the group, given the sum for `before`.
ScoreEstimate column_credits_after(const ColumnCredits *credits, const Bitboard *before,
                                   ScoreEstimate sum, const BitGroup *group, const Bitboard *after);

// Looks for the earliest move of the known lines that can be played in these columns of `board`.
// Returns true if it found one, which is then in `group`.
bool column_credits_next_move(const ColumnCredits *credits, const BitKernel *kernel,
                              const Bitboard *board, BitColumnSet columns, BitGroup *group);

#endif
