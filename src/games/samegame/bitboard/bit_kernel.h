// The inner loops on bitboards, as a table of functions.
//
// kernel.c is compiled once for each instruction set, and both for small boards and for all boards.
// All builds give the same results, except that those two sizes have different hashes.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_BIT_KERNEL_H
#define HP_GAMES_SAMEGAME_BITBOARD_BIT_KERNEL_H

#include "base/hash.h"
#include "games/samegame/net/net.h"
#include "hardplay.h"

// Connected tiles of one colour, which one move removes.
typedef struct {
    BitCellSet cells;
    BitColumnSet columns; // The columns that hold those cells.
    BitCell cell;         // One of the cells, which names the move.
    uint16_t size;
    uint8_t colour;
} BitGroup;

// Says which groups to list.
typedef struct {
    // A group of two or more tiles is listed if it touches these columns.
    BitColumnSet group_columns;
    BitColumnSet single_columns; // A single tile is listed if it stands in these columns.
    int colours;                 // No tile on the board has a higher colour than this.
    int saved_colour;            // A colour whose groups are left out, or 0.
} BitGroupFilter;

// A window is the fewest leftmost columns that hold so many tiles, not counting the main colour.
typedef struct {
    int tiles;
    bool counts_singles; // If false, only the tiles that can be removed count.
} BitWindow;

// Counts of the tiles of one colour.
typedef struct {
    uint16_t tiles;
    uint16_t singles; // The number of tiles with no neighbour of their colour.
    // The number of groups and singles, less the holes that they enclose. This is the Euler number,
    // which is much cheaper to count than the groups themselves.
    int16_t pieces;
    BitColumnSet columns; // The columns that hold the colour.
} BitColourStats;

typedef struct {
    // Fills `groups`, which needs a capacity of BIT_CELLS, and returns how many there are.
    size_t (*list_groups)(const Bitboard *board, BitGroupFilter filter, BitGroup *groups);
    // Finds the group of the tile in this cell. The cell must not be empty.
    void (*group_at)(const Bitboard *board, BitCell cell, BitGroup *group);
    // Removes the tiles in `cells` and lets those above them fall. If `collapse` is true, it also
    // closes the empty columns. `after` may be `board`.
    void (*remove)(const Bitboard *board, const BitCellSet *cells, bool collapse, Bitboard *after);
    // Describes each colour c, from 1 to `colours`, in stats[c - 1].
    void (*colour_stats)(const Bitboard *board, int colours, BitColourStats *stats);
    // Returns the number of tiles that have no neighbour of their colour.
    int (*count_singles)(const Bitboard *board);
    // Adds to stuck[c - 1] the tiles of colour c that can never be removed, and returns their
    // total. It may miss some. It holds only under rules in which a move needs two tiles.
    int (*count_stuck)(const Bitboard *board, int colours, bool collapse, int32_t *stuck);
    // Returns true only if the board can never be cleared under those rules. It may miss such a
    // board.
    bool (*is_hopeless)(const Bitboard *board, int colours, bool collapse);

    // These write a byte for each cell, with the top row first, and may overwrite BIT_COLUMNS bytes
    // after the last. The byte is the cell's colour, or 1 if a click there is a move.
    void (*write_colours)(const Bitboard *board, int width, int height, uint8_t *cells);
    void (*write_playable)(const Bitboard *board, bool takes_singles, int width, int height,
                           uint8_t *cells);

    // Returns a hash that a proof may rest on.
    Hash128 (*identify)(const Bitboard *board);
    // These hashes are for heuristic tables. No proof may rest on them.
    uint64_t (*hash)(const Bitboard *board);
    // Hashes the tiles in the bottom three rows.
    uint64_t (*hash_bottom_rows)(const Bitboard *board);
    // Hashes the tiles in `cells` and near them: up to two rows above or below, and up to one row
    // above or below in the next column. The same tiles at another place give another hash.
    uint64_t (*hash_neighbourhood)(const Bitboard *board, const BitCellSet *cells);

    // The remaining functions need a board that has no empty inner column. The main colour is the
    // commonest one on that board.

    // Returns the columns of the window.
    BitColumnSet (*window_columns)(const Bitboard *board, int colours, BitWindow window);
    // Makes the net's forecast for each of `count` boards.
    void (*evaluate)(NetEvaluator *evaluator, const Bitboard *boards, size_t count,
                     Forecast *forecasts);
    // Gives the trainer the net's inputs that describe the whole board. It also fills in those
    // fields of a forecast that are known without the net, and returns the main colour.
    int (*board_inputs)(const Bitboard *board, int colours, Forecast *known,
                        int16_t inputs[NET_BOARD_INPUTS]);
    // Gives the trainer the features of the tiles in column x, and returns the column's height.
    int (*tile_features)(const Bitboard *board, int x, int main_colour, NetTileFeatures *features);
} BitKernel;

// Returns the build for boards of up to so many columns and colours. The processor must support
// `isa`.
const BitKernel *bit_kernel_for(hp_isa isa, int width, int colours);

#endif
