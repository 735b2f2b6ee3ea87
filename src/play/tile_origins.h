// Follows the tiles of a board through the events of its moves, so that it is known where each
// tile started and where each has got to. Cells go by their index in the grid.
#ifndef HP_PLAY_TILE_ORIGINS_H
#define HP_PLAY_TILE_ORIGINS_H

#include "board/grid.h"
#include "game/events.h"

enum { NO_TILE = -1 };

typedef struct {
    EventSink sink; // Pass it to whatever emits the events.
    const Grid *start;
    int32_t *origins; // For each cell, the cell in which its tile started, or NO_TILE.
    int32_t *places;  // For each cell, where the tile that started there is now, or NO_TILE.
} TileOrigins;

// Starts with every tile in its first cell. Returns false if memory ran out. Close it even then.
bool tile_origins_open(TileOrigins *tiles, const Grid *start, Memory *memory);
void tile_origins_close(TileOrigins *tiles);
void tile_origins_restart(TileOrigins *tiles);

static inline int32_t tile_origins_index(const TileOrigins *tiles, Cell cell) {
    assert(cell_is_inside(cell, tiles->start->width, tiles->start->height));
    return cell.y * tiles->start->width + cell.x;
}

static inline Cell tile_origins_cell(const TileOrigins *tiles, int32_t index) {
    return (Cell){index % tiles->start->width, index / tiles->start->width};
}

#endif
