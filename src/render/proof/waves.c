#include "render/proof/waves.h"

#include "base/numeric.h"

typedef struct {
    EventSink sink;
    WaveVisitor *visitor;
    bool is_wanted; // False once the visitor wants no more.
    Picture *picture;
    TileOrigins tiles;
    EventList marks; // The events of the wave that has begun. They are not applied yet.
    Wave wave;
} WavePlayer;

// The covers stay on their cells.
static void swap_tiles(PictureCell *a, PictureCell *b) {
    PictureCell tiles[] = {*b, *a};
    PictureCell *const cells[] = {a, b};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        tiles[i].marked = false;
        tiles[i].features.cover = cells[i]->features.cover;
        tiles[i].features.layers = cells[i]->features.layers;
        *cells[i] = tiles[i];
    }
}

static void apply_event(WavePlayer *player, Event event) {
    emit_event(&player->tiles.sink, event);
    PictureCell *cell = picture_at(player->picture, event.at.x, event.at.y);
    cell->marked = false;
    if (event_puts_tile(event)) {
        *cell = (PictureCell){
            .symbol = event.symbol, .number = event.number, .features = event.features};
    } else if (event.kind == HP_EVENT_REMOVED) {
        *cell = (PictureCell){.features = event.features};
    } else {
        // A tile moves only into an empty cell, so a move is a swap too.
        swap_tiles(cell, picture_at(player->picture, event.to.x, event.to.y));
    }
}

// Shows the wave that has begun, if there is one, and then lets it happen.
static void end_wave(WavePlayer *player) {
    EventList *marks = &player->marks;
    const size_t count = marks->count;
    if (count == 0)
        return;
    // A swap marks both of its cells.
    if (marks->items[0].kind == HP_EVENT_SWAPPED)
        emit_event(&marks->sink, (Event){.kind = HP_EVENT_SWAPPED, .at = marks->items[0].to});
    picture_mark(player->picture, marks);
    player->is_wanted = player->is_wanted && player->visitor->visit(player->visitor, &player->wave);
    player->wave.number++;
    player->picture->joined_cells = (Move){0};
    for (size_t i = 0; i < count; i++)
        apply_event(player, marks->items[i]);
    marks->count = 0;
}

// Tiles that fall, and a refill, are the results of a wave and not waves of their own.
static void take_event(EventSink *sink, Event event) {
    WavePlayer *player = (WavePlayer *)sink;
    if (player->marks.count > 0 && event.kind != player->marks.items[0].kind)
        end_wave(player);
    if (event.kind == HP_EVENT_STEP_ENDED)
        return;
    if (event.kind == HP_EVENT_MOVED || (event_puts_tile(event) && player->wave.number > 0))
        apply_event(player, event);
    else
        emit_event(&player->marks.sink, event);
}

bool waves_visit(const Puzzle *puzzle, const MoveList *moves, size_t count, WaveVisitor *visitor,
                 hp_error *error) {
    GameState state;
    WavePlayer player = {
        .sink = {take_event}, .visitor = visitor, .is_wanted = true, .marks = event_list_new()};
    player.picture = game_state_open(&state, puzzle, NULL, NULL) ? game_state_draw(&state) : NULL;
    const bool is_open =
        player.picture && tile_origins_open(&player.tiles, puzzle->setup->grid, NULL);
    for (size_t i = 0; is_open && player.is_wanted && !player.marks.failed && i < count; i++) {
        player.wave = (Wave){
            .move = i, .picture = player.picture, .tiles = &player.tiles, .marks = &player.marks};
        if (puzzle->setup->game->view->joins_cells)
            player.picture->joined_cells = moves_get(moves, i);
        const bool is_legal =
            referee_apply(&state.referee, moves_get(moves, i), &player.sink, NULL);
        assert(is_legal);
        player.is_wanted = is_legal && player.is_wanted && visitor->visit(visitor, &player.wave);
    }
    const bool has_memory = is_open && !player.marks.failed;
    event_list_free(&player.marks);
    tile_origins_close(&player.tiles);
    game_state_close(&state);
    return has_memory || fail_memory(error, NULL);
}
