// Prints the answer to a number puzzle as the grid with all its numbers written in.
#ifndef HP_CLI_OUTPUT_SOLVED_GRID_H
#define HP_CLI_OUTPUT_SOLVED_GRID_H

#include "cli/output/output.h"
#include "hardplay.h"

typedef struct {
    int32_t *numbers; // The cells as hp_answer_grid returns them. Free them with hp_free.
    int32_t width, height;
} SolvedGrid;

// If memory runs out, the output fails, and the grid has no cells.
SolvedGrid solved_grid_of(const hp_puzzle *puzzle, const hp_moves *moves, Output *output);
// Prints rows of text. If `other` is not NULL, the cells that differ from it stand in [ ].
void solved_grid_print_text(const SolvedGrid *grid, const SolvedGrid *other, FILE *file);
// Writes a list of rows, with null for a hole.
void solved_grid_write_json(const SolvedGrid *grid, JsonWriter *json, const char *key);

#endif
