// What known lines teach about single columns.
//
// A line that has been searched over and over scores far more than the net forecasts, so a fresh
// sweep seldom matches it. But that surplus was earned move by move, and a move touches few
// columns. The trail shares each move's surprise among its columns, and credits a column, known by
// its tiles, with the surprises still ahead of it. A sweep that adds these credits to the forecast
// can change one part of the board and keep what the line achieved in the rest, or take each side
// from another line.
#ifndef HP_GAMES_SAMEGAME_POPULATION_COLUMN_CREDITS_H
#define HP_GAMES_SAMEGAME_POPULATION_COLUMN_CREDITS_H

#include "games/samegame/population/sweep_plan.h"

enum { TRAIL_BITS = 10 };

// A column as it stood in a line, with the line's next move there.
typedef struct {
    uint32_t check;
    Outlook credit;
    uint16_t size; // of the move's group
    uint8_t turn, row;
} Mark;

typedef struct {
    Mark marks[1 << TRAIL_BITS]; // a lossy table

    // Working space: a line, played out.
    Bitboard boards[MOST_LINE_MOVES + 1];
    Forecast forecasts[MOST_LINE_MOVES + 1];
    Group groups[MOST_LINE_MOVES];
    ColumnSet standing[MOST_LINE_MOVES + 1];
} Trail;

// The plan must have a guide, and the payoff must save the main colour.
void trail_lay(Trail *trail, Evaluator *evaluator, const BitPuzzle *puzzle,
               const ProxyScoring *proxy, const SweepPlan *plan);

Outlook trail_credit(const Trail *trail, const Bitboard *board);

// Finds the earliest move of the lines that can be played in these columns.
bool trail_next_move(const Trail *trail, const Kernel *kernel, const Bitboard *board,
                     ColumnSet columns, Group *group);

#endif
