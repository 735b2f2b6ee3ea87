// A line of moves on a bitboard, and what can be learned by replaying it.
//
// Every line starts from the board of a BitPuzzle. A column's index changes when a column to its
// left closes, so the code that compares moves uses "original columns": the indices that the
// columns have on the puzzle's board. The original columns that still hold a tile are the
// "surviving" ones, and column x of a later board is the surviving column of rank x.
#ifndef HP_GAMES_SAMEGAME_SWEEP_BIT_LINE_H
#define HP_GAMES_SAMEGAME_SWEEP_BIT_LINE_H

#include "games/samegame/bitboard/bit_puzzle.h"
#include "games/samegame/sweep/proxy_scoring.h"
#include "search/run.h"

enum { BIT_LINE_MAX_MOVES = BIT_CELLS / 2 }; // A move removes at least two tiles.

// The proxy score of a line that a sweep could not play to its end.
#define BIT_LINE_UNFINISHED INT32_MIN

typedef struct {
    BitCell cells[BIT_LINE_MAX_MOVES]; // One cell of each move's group.
    int count;
    int32_t proxy_score; // Once the line has ended, this includes the bonus or the penalty.
    int tiles_left;      // The tiles that are on the board after its last move.
} BitLine;

static inline bool bit_line_clears(const BitLine *line) {
    return line->tiles_left == 0;
}

// Converts the referee's moves, which must be legal, and scores the line as one that has ended.
BitLine bit_line_from_moves(const BitPuzzle *puzzle, const ProxyScoring *proxy,
                            const MoveList *moves);
// Appends the line to the referee's moves. Returns false if memory ran out.
bool bit_line_to_moves(const BitLine *line, MoveList *moves);

// Returns the bonus or the penalty of a game that ends with this board.
int64_t bit_line_end_score(const BitPuzzle *puzzle, const Scoring *scoring, const Bitboard *board);
// Returns the value of the line by the puzzle's own rules.
Value bit_line_value(const BitPuzzle *puzzle, const BitLine *line);

// Returns the original columns that survive the removal of `group`. `surviving` holds those that
// make up `board`.
BitColumnSet bit_line_surviving_after(const Bitboard *board, const BitGroup *group,
                                      BitColumnSet surviving);
// Returns the original columns that are the `columns` of a board made up of the `surviving` ones.
BitColumnSet bit_line_original_columns(BitColumnSet columns, BitColumnSet surviving);

#endif
