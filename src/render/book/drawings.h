// Draws a puzzle or its answer for a book. Each drawing becomes one block of a display list, at a
// size of its own, and is scaled when its page is set.
#ifndef HP_RENDER_BOOK_DRAWINGS_H
#define HP_RENDER_BOOK_DRAWINGS_H

#include "puzzle/puzzle.h"
#include "render/layout/display_list.h"

typedef struct {
    size_t block;
    int32_t cell_size; // The width of a cell in the block, or in a list of moves about two lines.
} Drawing;

// Draws the puzzle, or with moves its answer. A board of boxes is drawn filled in. Any other answer
// is the list of its moves, which name cells by the numbers on the puzzle's axes.
bool drawing_add(DisplayList *list, const Puzzle *puzzle, const MoveList *moves, Drawing *drawing,
                 hp_error *error);

#endif
