// The solutions of one puzzle. There may be millions, so whoever finds them keeps them in a form of
// its own, and shared code reads them one at a time.
#ifndef HP_BOARD_SOLUTION_LIST_H
#define HP_BOARD_SOLUTION_LIST_H

#include "board/moves.h"
#include "board/tile.h"
#include "hardplay.h"
#include "text/text_stream.h"

// Start one as {0}. It can be filled in again and again. Its fields are those of hp_solution, and a
// text that does not apply is left empty.
typedef struct {
    MoveList moves;
    uint64_t queues, together, clears;
    Text example, code;
} Solution;

static inline void solution_free(Solution *solution) {
    moves_free(&solution->moves);
    text_free(&solution->example);
    text_free(&solution->code);
}

// To be such a list, make this the first member of a struct of your own.
typedef struct SolutionList SolutionList;
struct SolutionList {
    hp_solutions_result summary;
    // Returns false if memory ran out.
    bool (*read)(SolutionList *list, size_t index, Solution *solution);
    void (*free)(SolutionList *list);

    // ---- Required if the summary has queues

    Size size; // The part of the board that the solutions use.
    // Writes the tiles of that part, row by row from the bottom, with all the solution's pieces on
    // it and nothing cleared. Their tiles have the number of their move.
    void (*draw)(const SolutionList *list, size_t index, Tile *tiles);
    // Adds the queues that a solution serves, with ; between them.
    bool (*write_queues)(SolutionList *list, size_t index, TextStream *stream);
    // It takes the formats of hp_solutions_write. It may return true if the stream has failed.
    bool (*write)(SolutionList *list, const char *format, TextStream *stream, hp_error *error);
};

#endif
