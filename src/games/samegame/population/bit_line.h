// A line of moves on a bitboard, and what can be learned by replaying it.
//
// Every line starts from the board of a BitPuzzle. A column's index changes when a column to its
// left closes, so the code that compares moves uses "original columns": the indices that the
// columns have on the puzzle's board. The original columns that still hold a tile are the
// "surviving" ones, and column x of a later board is the surviving column of rank x.
#ifndef HP_GAMES_SAMEGAME_POPULATION_BIT_LINE_H
#define HP_GAMES_SAMEGAME_POPULATION_BIT_LINE_H

#include "games/samegame/bitboard/bit_puzzle.h"
#include "games/samegame/population/proxy_scoring.h"
#include "search/run.h"

enum { BIT_LINE_MAX_MOVES = BIT_CELLS / 2 }; // A move removes at least two tiles.

// The proxy score of a line that a sweep could not play to its end.
#define BIT_LINE_UNFINISHED INT32_MIN

typedef struct {
    BitCell cells[BIT_LINE_MAX_MOVES]; // One cell of each move's group.
    int count;
    int32_t proxy_score; // Once the line has ended, this includes the bonus or the penalty.
    bool cleared;        // True if the line leaves no tile.
} BitLine;

// Describes the largest group of a line. The tiles of its colour that are not in it are "missed".
typedef struct {
    int colour;
    int missed;
    uint8_t missed_in[BIT_COLUMNS]; // The missed tiles of each original column.
} MainGroupStats;

// Converts the referee's moves, which must be legal, and scores the line as one that has ended.
BitLine bit_line_from_moves(const BitPuzzle *puzzle, const ProxyScoring *proxy,
                            const MoveList *moves);
// Appends the line to the referee's moves. Returns false if memory ran out.
bool bit_line_to_moves(const BitLine *line, MoveList *moves);

// Returns the bonus or the penalty of a game that ends with this board.
int64_t bit_line_end_score(const BitPuzzle *puzzle, const Scoring *scoring, const Bitboard *board);
// Returns the value of the line by the puzzle's own rules.
Value bit_line_value(const BitPuzzle *puzzle, const BitLine *line);
MainGroupStats bit_line_main_group(const BitPuzzle *puzzle, const BitLine *line);

// Returns the original columns that survive the removal of `group`. `surviving` holds those that
// make up `board`.
BitColumnSet bit_line_surviving_after(const Bitboard *board, const BitGroup *group,
                                      BitColumnSet surviving);

#endif
