// Lines of play on a bitboard, and what the tuned search takes them to be worth.
#ifndef HP_GAMES_SAMEGAME_POPULATION_LINE_H
#define HP_GAMES_SAMEGAME_POPULATION_LINE_H

#include "games/samegame/bitboard/bit_puzzle.h"

// The net knows one game: quadratic points, with a wish to clear the board. A payoff bends each
// puzzle that the tuned search takes towards that game, in 32-bit points.
typedef struct {
    int32_t points[BIT_CELLS + 1]; // by the size of a group
    Scoring ending;
    bool saves_main;     // is it worth keeping the main colour for one huge group?
    int32_t clear_stake; // percent; how much clearing matters, against the standard rules
} Payoff;

enum { MOST_LINE_MOVES = BIT_CELLS / 2 };

typedef struct {
    Spot spots[MOST_LINE_MOVES];
    int count;
    int32_t worth; // under the payoff
    bool cleared;
} Line;

// A line that has not ended, with the board that it leaves.
typedef struct {
    Bitboard board;
    int tiles;
    Line line;
} Opening;

// A line's largest group, and the tiles of its colour that it misses.
typedef struct {
    int colour;
    int lost;
    uint8_t lost_in[BIT_COLUMNS]; // by column of the starting board
} Harvest;

// Can the tuned search play by these options?
bool payoff_suits(const SameGameOptions *options, int colours);
void payoff_for(Payoff *payoff, const SameGameOptions *options);

Opening opening_of(const BitPuzzle *puzzle);

// An opening to search on from: `percent` of the line's moves before its largest group. Moves in
// different columns commute, so it takes those farthest from the column `pivot` first, and leaves
// the board around that column open to change.
Opening opening_from_line(const BitPuzzle *puzzle, const Payoff *payoff, const Line *line,
                          int pivot, int percent);

// The line of legal moves, which must start from the puzzle's board.
Line line_from_moves(const BitPuzzle *puzzle, const Payoff *payoff, const MoveList *moves);
// False if memory ran out.
bool line_add_to(const Line *line, MoveList *moves);
// By the puzzle's own rules, not the payoff.
Value line_value(const BitPuzzle *puzzle, const Line *line);
Harvest line_harvest(const BitPuzzle *puzzle, const Line *line);

// Columns keep their names from the starting board when others close. Of those `standing` on
// `board`, these are left once the group has gone.
ColumnSet standing_after(const Bitboard *board, const Group *group, ColumnSet standing);

#endif
