#include "play/tile_origins.h"

static void put_tile(TileOrigins *tiles, int32_t cell, int32_t origin) {
    tiles->origins[cell] = origin;
    if (origin != NO_TILE)
        tiles->places[origin] = cell;
}

static void follow_event(EventSink *sink, Event event) {
    TileOrigins *tiles = (TileOrigins *)sink;
    if (event_puts_tile(event) || event.kind == HP_EVENT_STEP_ENDED)
        return;
    const int32_t from = tile_origins_index(tiles, event.at);
    const int32_t origin = tiles->origins[from];
    tiles->origins[from] = NO_TILE;
    if (event.kind == HP_EVENT_REMOVED) {
        if (origin != NO_TILE)
            tiles->places[origin] = NO_TILE;
        return;
    }
    const int32_t to = tile_origins_index(tiles, event.to);
    if (event.kind == HP_EVENT_SWAPPED)
        put_tile(tiles, from, tiles->origins[to]);
    put_tile(tiles, to, origin);
}

bool tile_origins_open(TileOrigins *tiles, const Grid *start, Memory *memory) {
    *tiles = (TileOrigins){.sink = {follow_event},
                           .start = start,
                           .origins = memory_alloc(memory, grid_area(start), sizeof(int32_t)),
                           .places = memory_alloc(memory, grid_area(start), sizeof(int32_t))};
    if (!tiles->origins || !tiles->places)
        return false;
    tile_origins_restart(tiles);
    return true;
}

void tile_origins_close(TileOrigins *tiles) {
    memory_free(tiles->origins);
    memory_free(tiles->places);
    *tiles = (TileOrigins){0};
}

void tile_origins_restart(TileOrigins *tiles) {
    for (int32_t cell = 0; cell < (int32_t)grid_area(tiles->start); cell++)
        put_tile(tiles, cell, cell);
}
