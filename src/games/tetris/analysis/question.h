// What the questions about a pattern of queues have in common.
#ifndef HP_GAMES_TETRIS_ANALYSIS_QUESTION_H
#define HP_GAMES_TETRIS_ANALYSIS_QUESTION_H

#include "games/tetris/solver/perfect_clear.h"

// The order in which players name the pieces.
#define PLAYERS_PIECE_LETTERS "TILJSZO"

// Adds the letters of the pieces in that order.
void write_multiset(Multiset pieces, Text *text);

// Reads an option that names some pieces. It sets the bit 1 << Piece for each.
bool read_piece_option(const Keys *options, const char *name, unsigned *pieces, hp_error *error);

// Writes the letters of such a set as a string.
void write_saved_pieces(unsigned pieces, char letters[HP_MOST_SAVES]);

// Refuses a puzzle that has no queue, or a board that is too wide for the fast searches.
bool check_question(const TetrisSetup *setup, hp_error *error);

// Opens the graph of the whole queues, for sets of up to `most_pieces`. If the budget runs out,
// this is no error, and the graph has no queues. Close it in any case.
bool open_whole_queues(QueueGraph *queues, const TetrisSetup *setup, size_t most_pieces,
                       Meter *meter, hp_error *error);

// How a question about perfect clears stands before any search.
typedef enum {
    CLEAR_REFUSED, // There is an error.
    CLEAR_OVER_BUDGET,
    CLEAR_IMPOSSIBLE, // The note says why no queue can clear the board.
    CLEAR_OPEN,       // The search has begun. It has no pieces if the board is clear already.
} ClearQuestion;

// Opens the search, with the option "save". Unless the question is refused or over the budget, its
// queues are then known. Close the search in any case.
ClearQuestion open_clear_question(PerfectClearSearch *search, const TetrisSetup *setup,
                                  const Keys *options, Meter *meter, char *note, hp_error *error);

// Refuses a board that is a shape to fill.
bool check_is_no_shape(const TetrisSetup *setup, hp_error *error);

// Returns true if a clear leaves a piece of each queue over. Otherwise it writes why not.
bool has_spare_piece(const PerfectClearSearch *search, char *note);

// A puzzle with another board. It must not move once it is open.
typedef struct {
    TetrisSetup setup;
    Grid grid; // It borrows the symbols of the puzzle.
} BoardCopy;

// Copies the puzzle with `lines: any`, and with rows added or cut off at the top. Returns false if
// memory ran out. Close the copy even then.
bool board_copy_open(BoardCopy *copy, const TetrisSetup *setup, int32_t height, Memory *memory);
void board_copy_close(BoardCopy *copy);

// Returns the number of rows up to the highest cell that is not empty.
int32_t count_used_rows(const Grid *grid);

#endif
