#include "play/game_state.h"

#include <string.h>

static void keep_event(EventSink *sink, Event event) {
    EventList *events = (EventList *)sink;
    events->failed = events->failed || !memory_reserve(NULL, &events->items, &events->capacity,
                                                       events->count + 1, sizeof event);
    if (!events->failed)
        events->items[events->count++] = event;
}

EventList event_list_new(void) {
    return (EventList){.sink = {keep_event}};
}

void event_list_free(EventList *events) {
    memory_free(events->items);
    *events = event_list_new();
}

bool game_state_open(GameState *play, const Puzzle *puzzle, Memory *memory, hp_error *error) {
    *play = (GameState){.puzzle = puzzle, .moves.memory = memory};
    return referee_open(&play->referee, puzzle->setup, memory) || fail_memory(error, memory);
}

void game_state_close(GameState *play) {
    referee_close(&play->referee);
    moves_free(&play->moves);
    memory_free(play->picture.cells);
    memory_free(play->spare);
    *play = (GameState){0};
}

bool game_state_copy(GameState *to, const GameState *from) {
    if (!moves_copy(&to->moves, &from->moves))
        return false;
    memcpy(to->referee.position, from->referee.position, from->puzzle->setup->position_size);
    return true;
}

Decision game_state_apply(GameState *play, Move move, EventSink *sink, char *reason) {
    if (!moves_add(&play->moves, move))
        return UNDECIDED;
    const bool legal = referee_apply(&play->referee, move, sink, reason);
    if (!legal)
        moves_truncate(&play->moves, play->moves.count - 1);
    return decision_of(legal);
}

void game_state_rewind(GameState *play, size_t count, EventSink *sink) {
    moves_truncate(&play->moves, count);
    referee_restart(&play->referee);
    for (size_t i = 0; i < count; i++)
        referee_apply(&play->referee, moves_get(&play->moves, i), sink, NULL);
}

typedef struct {
    MoveVisitor visitor;
    MoveList *moves;
    size_t room;
} Listing;

static bool list_move(MoveVisitor *visitor, Move move) {
    Listing *listing = (Listing *)visitor;
    return moves_add(listing->moves, move) && --listing->room > 0;
}

bool game_state_list_moves(GameState *play, size_t most, MoveList *moves) {
    const Referee *referee = &play->referee;
    Listing listing = {{list_move}, moves, most};
    return most == 0 || referee_visit_moves(referee, &listing.visitor) || listing.room == 0;
}

hp_verdict game_state_verdict(GameState *play) {
    return referee_replay(&play->referee, &(MoveList){0}, NULL);
}

typedef struct {
    EventSink sink;
    EventList *marks;
    bool has_moved_on;
} Foresight;

// The first step is all of one kind; a refill may follow it with no fall between.
static void keep_first_step(EventSink *sink, Event event) {
    Foresight *foresight = (Foresight *)sink;
    EventList *marks = foresight->marks;
    foresight->has_moved_on |= event.kind == HP_EVENT_STEP_ENDED ||
                               (marks->count > 0 && event.kind != marks->items[0].kind);
    if (foresight->has_moved_on)
        return;
    emit_event(&marks->sink, event);
    if (event.kind == HP_EVENT_SWAPPED)
        emit_event(&marks->sink, (Event){.kind = event.kind, .at = event.to});
}

bool game_state_preview(GameState *play, Move move, EventList *marks) {
    const size_t size = play->puzzle->setup->position_size;
    marks->count = 0;
    if (!play->spare && !(play->spare = memory_alloc(play->moves.memory, 1, size)))
        return false;
    Referee trial = play->referee;
    trial.position = memcpy(play->spare, play->referee.position, size);
    referee_apply(&trial, move, &(Foresight){{keep_first_step}, marks, false}.sink, NULL);
    return !marks->failed;
}

Picture *game_state_draw(GameState *play) {
    const Setup *setup = play->puzzle->setup;
    const Grid *grid = setup->grid;
    const View *view = setup->game->view;
    PictureCell *cells = play->picture.cells;
    if (!cells && !(cells = memory_alloc(play->moves.memory, grid_area(grid), sizeof *cells)))
        return NULL;
    play->picture = (Picture){.width = grid->width,
                              .height = grid->height,
                              .cells = cells,
                              .symbols = &grid->symbols,
                              .shape = setup->is_hexagonal ? HP_SHAPE_HEXAGON : view->shape,
                              .is_ruled = view->is_ruled,
                              .colours = view->colours};
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const Tile tile = setup->rules->tile_at(setup, play->referee.position, (Cell){x, y});
            *cells++ =
                (PictureCell){.symbol = tile.symbol, .number = tile.number, .fixed = tile.fixed};
        }
    }
    return &play->picture;
}

void picture_mark(Picture *picture, const EventList *marks) {
    for (size_t i = 0; i < marks->count; i++) {
        const Event mark = marks->items[i];
        PictureCell *cell = picture_at(picture, mark.at.x, mark.at.y);
        if (mark.kind == HP_EVENT_APPEARED)
            *cell = (PictureCell){.symbol = mark.symbol, .number = mark.number};
        cell->marked = true;
    }
}
