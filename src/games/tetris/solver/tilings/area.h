// The *area* is the empty cells that pieces are to cover, and the ways to lay a piece on them.
//
// Here a cleared row stays where it is, as a full row. So the cells of a piece that comes later may
// lie on both sides of it. A *placement* is the set of cells that a piece covers in this picture.
// If it skips rows, those must be cleared before the piece can lock.
//
// A set of cells has a bit for each cell of the area, and none for the rest of the board. The bits
// go up each column in turn, so the lowest empty bit is the leftmost empty cell:
//
//     0  2  5  #
//     #  1  4  #
//     #  #  3  6
#ifndef HP_GAMES_TETRIS_SOLVER_TILINGS_AREA_H
#define HP_GAMES_TETRIS_SOLVER_TILINGS_AREA_H

#include "games/tetris/solver/stack.h"

typedef unsigned __int128 AreaBits;
typedef uint64_t RowSet; // It has one bit for each row.
enum {
    AREA_MOST_CELLS = 128,
    AREA_MOST_ROWS = 64,
    AREA_MOST_PIECES = AREA_MOST_CELLS / PIECE_CELLS,
};

// The set must not be empty.
static inline int area_lowest_cell(AreaBits cells) {
    assert(cells);
    return (uint64_t)cells ? __builtin_ctzll((uint64_t)cells)
                           : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

// The rows of a board. A cell that is in none of the three sets must stay empty.
typedef struct {
    int32_t width, height;
    RowBits filled[AREA_MOST_ROWS];   // The cells that are filled at the start.
    RowBits required[AREA_MOST_ROWS]; // The cells that must be covered.
    RowBits optional[AREA_MOST_ROWS]; // The cells that may be covered.
} Outline;

// Returns the number of cells that must or may be covered.
int32_t outline_count_cells(const Outline *outline);

typedef struct {
    AreaBits cells;
    AreaBits above; // The cells of the area that would stop a straight fall.
    AreaBits under; // Those on which the piece can rest, within its own rows.
    AreaBits below; // Those in the columns of its lowest row, and lower than that.
    RowSet rows, skipped_rows;
    RowSet roof_rows, base_rows; // The rows with a cell of the starting stack above or below.
    bool rests_on_stack;         // True if such a cell is under it, within its own rows.
    uint8_t piece, rotation;
    int8_t centre_x;
    uint8_t first_required; // The lowest of its cells that must be covered.
} Placement;

// The area with some pieces on it.
typedef struct {
    AreaBits filled;
    AreaBits uncleared; // The filled cells that are not in full rows.
    RowSet full_rows;
} AreaFill;

typedef struct {
    Outline outline;
    AreaBits required;
    AreaBits row_cells[AREA_MOST_ROWS], column_cells[STACK_MOST_COLUMNS];
    RowSet fillable_rows; // The rows that have no cell which must stay empty.
    AreaFill start;
    Cell cells[AREA_MOST_CELLS]; // The place of each bit on the board.
    // The placements that cover a required cell, by the lowest such cell and then by piece.
    Placement *placements;
    size_t placement_count, placement_capacity;
    size_t first_placement[AREA_MOST_CELLS + 1]; // Where each cell's placements start.
} Area;

// The outline has at most AREA_MOST_CELLS cells. The area starts without placements.
void area_open(Area *area, const Outline *outline);
void area_close(Area *area);

// Lists every placement. Returns false if the memory or the budget ran out.
bool area_list_placements(Area *area, const StackRules *rules, Meter *meter);

// Returns the placement that has the pose's piece, rotation and column, and lies in these rows. Its
// cells must be in the area.
Placement area_placement(const Area *area, const StackRules *rules, Pose pose, RowSet rows);

static inline AreaFill area_add(const Area *area, AreaFill fill, const Placement *placement) {
    assert(!(placement->cells & fill.filled));
    fill.filled |= placement->cells;
    fill.uncleared |= placement->cells;
    for (RowSet rows = placement->rows & area->fillable_rows; rows; rows &= rows - 1) {
        const AreaBits row = area->row_cells[__builtin_ctzll(rows)];
        if (!(row & ~fill.filled)) {
            fill.full_rows |= rows & -rows;
            fill.uncleared &= ~row;
        }
    }
    return fill;
}

// Returns true if the placement's cells hang together now, and the piece would not fall from there.
static inline bool placement_rests(const Area *area, const AreaFill *fill,
                                   const Placement *placement) {
    if (placement->skipped_rows & ~fill->full_rows)
        return false;
    const RowSet lower_rows = ((placement->rows & -placement->rows) - 1) & ~fill->full_rows;
    if (!lower_rows || placement->rests_on_stack || (placement->under & fill->filled))
        return true;
    const int y = 63 - __builtin_clzll(lower_rows);
    return (placement->base_rows >> y & 1) ||
           (placement->below & area->row_cells[y] & fill->filled);
}

// Returns true if nothing is above the placement.
static inline bool placement_is_open(const AreaFill *fill, const Placement *placement) {
    return !(placement->above & fill->uncleared) && !(placement->roof_rows & ~fill->full_rows);
}

// Returns the pose in which the piece locks in the real game, where the full rows are gone.
Pose placement_pose(const StackRules *rules, RowSet full_rows, const Placement *placement);

// Returns true if a soft drop can bring the piece to a placement in which it rests. It is slow.
bool placement_can_be_tucked(const Area *area, const StackRules *rules, const AreaFill *fill,
                             const Placement *placement);

#endif
