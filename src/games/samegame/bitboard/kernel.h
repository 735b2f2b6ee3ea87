// The inner loops on bitboards. kernel.c is compiled once for each instruction set and board width;
// all of them give the same results.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_H

#include "games/samegame/net/net.h"
#include "hardplay.h"

typedef struct {
    CellSet cells;
    BitCell spot; // one of the cells
    uint16_t size;
    uint8_t colour;
} Group;

// Which groups to list.
typedef struct {
    ColumnSet groups;  // those of two or more tiles that touch these columns
    ColumnSet singles; // and single tiles in these
    int colours;       // no tile has a higher colour
    int saved_colour;  // a colour to leave out, or 0
} GroupFilter;

typedef struct {
    uint16_t tiles;
    uint16_t singles; // tiles with no neighbour of their colour
    int16_t pieces;   // groups and singles, less the holes that they enclose
    ColumnSet columns;
} ColourCensus;

typedef struct {
    // `groups` has room for BIT_CELLS.
    size_t (*list_groups)(const Bitboard *board, GroupFilter filter, Group *groups);
    // The cell must hold a tile.
    void (*group_at)(const Bitboard *board, BitCell spot, Group *group);
    // `after` may be `board`.
    void (*remove)(const Bitboard *board, const CellSet *cells, bool collapse, Bitboard *after);
    // census[c - 1] describes colour c.
    void (*take_census)(const Bitboard *board, int colours, ColourCensus *census);
    // Counts the tiles of colour c that can never be removed into stuck[c - 1], and returns their
    // sum. It may miss some. Groups must need two tiles.
    int (*count_stuck)(const Bitboard *board, int colours, bool collapse, int32_t *stuck);

    // Hashes for heuristic tables: of all tiles, of the bottom three rows, of a group and its rim.
    uint64_t (*hash)(const Bitboard *board);
    uint64_t (*hash_floor)(const Bitboard *board);
    uint64_t (*hash_around)(const Bitboard *board, const CellSet *cells);

    // The rest take boards of at most NET_COLOURS colours with no empty inner column.

    // The leftmost columns, as many as hold `tiles` tiles that are not of the main colour.
    ColumnSet (*sweep_columns)(const Bitboard *board, int tiles);
    void (*evaluate)(Evaluator *evaluator, const Bitboard *boards, size_t count,
                     Forecast *forecasts);
    // The net's inputs, for the trainer. count_inputs also fills in the facts of a forecast.
    void (*count_inputs)(const Bitboard *board, Forecast *facts, int16_t counts[NET_COUNTS]);
    int (*tile_features)(const Bitboard *board, int x, int main_colour, TileFeatures *features);
} Kernel;

// The processor must support `isa`.
const Kernel *kernel_for(hp_isa isa, int width);

#endif
