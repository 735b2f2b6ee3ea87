// TwoDots' referee, and a look at its positions.
#ifndef HP_DOTS_RULES_H
#define HP_DOTS_RULES_H

#include "games/dots/dots.h"

typedef struct {
    int64_t score;
    int64_t moves;
    RefillStream stream;
    int32_t data[]; // the dots, column by column; then what each goal still lacks
} DotsPosition;

// The dots of a position, or of a part of a board.
typedef struct {
    int32_t width, height;
    Symbol *dots; // column by column, from the bottom
} DotsBoard;

extern const Rules DOTS_RULES;

// Fills in the sizes of a position and of scratch.
void dots_set_sizes(DotsSetup *setup);

static inline DotsBoard dots_board(const DotsSetup *setup, const DotsPosition *position) {
    return (DotsBoard){setup->base.grid->width, setup->base.grid->height, (Symbol *)position->data};
}

static inline const int32_t *dots_lacking(const DotsSetup *setup, const DotsPosition *position) {
    return position->data + grid_area(setup->base.grid);
}

static inline size_t dots_index(DotsBoard board, Cell cell) {
    return (size_t)cell.x * (size_t)board.height + (size_t)cell.y;
}

// A blank off the board.
static inline Symbol dots_at(DotsBoard board, Cell cell) {
    return cell_is_inside(cell, board.width, board.height) ? board.dots[dots_index(board, cell)]
                                                           : SYMBOL_EMPTY;
}

// Does a legal move return to its first cell?
static inline bool dots_is_loop(Move move) {
    return cell_equal(move.cells[0], move.cells[move.count - 1]);
}

// A loop names its first cell twice.
bool dots_allows_loop(const DotsSetup *setup, size_t cells_named);

// These change a board whose gaps fill with blanks, and return how many dots they removed.
int32_t dots_remove_path(DotsBoard board, Move path);
int32_t dots_remove_colour(DotsBoard board, Symbol colour);

#endif
