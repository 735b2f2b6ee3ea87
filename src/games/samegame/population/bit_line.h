// Lines of play on a bitboard, and what the tuned search takes them to be worth.
#ifndef HP_GAMES_SAMEGAME_POPULATION_BIT_LINE_H
#define HP_GAMES_SAMEGAME_POPULATION_BIT_LINE_H

#include "games/samegame/bitboard/bit_puzzle.h"

// The net knows one game: quadratic points, with a wish to clear the board. A payoff bends each
// puzzle that the tuned search takes towards that game, in 32-bit points.
typedef struct {
    int32_t points[BIT_CELLS + 1]; // by the size of a group
    Scoring ending;
    bool saves_main_colour; // is it worth keeping the main colour for one huge group?
    int32_t clear_stake;    // percent; how much clearing matters, against the standard rules
} ProxyScoring;

enum { MOST_LINE_MOVES = BIT_CELLS / 2 };

typedef struct {
    BitCell cells[MOST_LINE_MOVES];
    int count;
    int32_t worth; // under the payoff
    bool cleared;
} BitLine;

// A line that has not ended, with the board that it leaves.
typedef struct {
    Bitboard board;
    int tiles;
    BitLine line;
} Opening;

// A line's largest group, and the tiles of its colour that it misses.
typedef struct {
    int colour;
    int lost;
    uint8_t lost_in[BIT_COLUMNS]; // by column of the starting board
} Harvest;

// Can the tuned search play by these options?
bool proxy_scoring_supports(const SameGameOptions *options, int colours);
void proxy_scoring_init(ProxyScoring *proxy, const SameGameOptions *options);

Opening opening_empty(const BitPuzzle *puzzle);

// An opening to search on from: `percent` of the line's moves before its largest group. Moves in
// different columns commute, so it takes those farthest from the column `pivot` first, and leaves
// the board around that column open to change.
Opening opening_from_line(const BitPuzzle *puzzle, const ProxyScoring *proxy, const BitLine *line,
                          int pivot, int percent);

// The line of legal moves, which must start from the puzzle's board.
BitLine line_from_moves(const BitPuzzle *puzzle, const ProxyScoring *proxy, const MoveList *moves);
// False if memory ran out.
bool line_add_to(const BitLine *line, MoveList *moves);
// By the puzzle's own rules, not the payoff.
Value line_value(const BitPuzzle *puzzle, const BitLine *line);
Harvest line_harvest(const BitPuzzle *puzzle, const BitLine *line);

// Columns keep their names from the starting board when others close. Of those `standing` on
// `board`, these are left once the group has gone.
ColumnSet standing_after(const Bitboard *board, const Group *group, ColumnSet standing);

#endif
