#include "play/game_state.h"

#include <assert.h>
#include <string.h>

static void add_event(EventSink *sink, Event event) {
    EventList *events = (EventList *)sink;
    events->failed = events->failed || !memory_reserve(NULL, &events->items, &events->capacity,
                                                       events->count + 1, sizeof event);
    if (!events->failed)
        events->items[events->count++] = event;
}

EventList event_list_new(void) {
    return (EventList){.sink = {add_event}};
}

void event_list_free(EventList *events) {
    memory_free(events->items);
    *events = event_list_new();
}

bool game_state_open(GameState *state, const Puzzle *puzzle, Memory *memory, hp_error *error) {
    *state = (GameState){.puzzle = puzzle, .moves.memory = memory};
    return referee_open(&state->referee, puzzle->setup, memory) || fail_memory(error, memory);
}

void game_state_close(GameState *state) {
    referee_close(&state->referee);
    moves_free(&state->moves);
    memory_free(state->picture.cells);
    memory_free(state->preview_position);
    *state = (GameState){0};
}

bool game_state_copy(GameState *to, const GameState *from) {
    assert(to->puzzle == from->puzzle);
    if (!moves_copy(&to->moves, &from->moves))
        return false;
    memcpy(to->referee.position, from->referee.position, from->puzzle->setup->position_size);
    return true;
}

MoveResult game_state_apply(GameState *state, Move move, EventSink *sink, char *reason) {
    if (!moves_add(&state->moves, move))
        return MOVE_OUT_OF_MEMORY;
    const bool legal = referee_apply(&state->referee, move, sink, reason);
    if (!legal)
        moves_truncate(&state->moves, state->moves.count - 1);
    return legal ? MOVE_PLAYED : MOVE_ILLEGAL;
}

void game_state_rewind(GameState *state, size_t count, EventSink *sink) {
    assert(count <= state->moves.count);
    moves_truncate(&state->moves, count);
    referee_restart(&state->referee);
    for (size_t i = 0; i < count; i++) {
        const bool is_legal =
            referee_apply(&state->referee, moves_get(&state->moves, i), sink, NULL);
        assert(is_legal && "a move that was legal once is legal again");
        (void)is_legal;
    }
}

hp_verdict game_state_verdict(GameState *state) {
    return referee_replay(&state->referee, &(MoveList){0}, NULL);
}

typedef struct {
    EventSink sink;
    EventList *marks;
    bool step_has_ended;
} FirstStepFilter;

// Keeps the events of a move's first step. An event of another kind ends that step too, since a
// refill may follow a removal with no fall in between.
static void keep_first_step(EventSink *sink, Event event) {
    FirstStepFilter *filter = (FirstStepFilter *)sink;
    EventList *marks = filter->marks;
    filter->step_has_ended |= event.kind == HP_EVENT_STEP_ENDED ||
                              (marks->count > 0 && event.kind != marks->items[0].kind);
    if (filter->step_has_ended)
        return;
    emit_event(&marks->sink, event);
    // A swap marks both of its cells.
    if (event.kind == HP_EVENT_SWAPPED)
        emit_event(&marks->sink, (Event){.kind = event.kind, .at = event.to});
}

bool game_state_preview(GameState *state, Move move, EventList *marks) {
    const size_t size = state->puzzle->setup->position_size;
    marks->count = 0;
    if (!state->preview_position &&
        !(state->preview_position = memory_alloc(state->moves.memory, 1, size)))
        return false;
    Referee trial = state->referee;
    trial.position = memcpy(state->preview_position, state->referee.position, size);
    referee_apply(&trial, move, &(FirstStepFilter){{keep_first_step}, marks, false}.sink, NULL);
    return !marks->failed;
}

static bool play_on_copy(const Referee *referee, Move move, void *copy) {
    Referee trial = *referee;
    trial.position = memcpy(copy, referee->position, referee->setup->position_size);
    return referee_apply(&trial, move, NULL, NULL);
}

bool game_state_compare(const GameState *state, Move first, Move second, bool *is_same) {
    const size_t size = state->puzzle->setup->position_size;
    void *after_first = memory_alloc(state->moves.memory, 1, size);
    void *after_second = memory_alloc(state->moves.memory, 1, size);
    const bool has_memory = after_first && after_second;
    *is_same = has_memory && play_on_copy(&state->referee, first, after_first) &&
               play_on_copy(&state->referee, second, after_second) &&
               memcmp(after_first, after_second, size) == 0;
    memory_free(after_first);
    memory_free(after_second);
    return has_memory;
}

Picture *game_state_draw(GameState *state) {
    const Setup *setup = state->puzzle->setup;
    const Grid *grid = setup->grid;
    const View *view = setup->game->view;
    PictureCell *cells = state->picture.cells;
    if (!cells && !(cells = memory_alloc(state->moves.memory, grid_area(grid), sizeof *cells)))
        return NULL;
    state->picture = (Picture){.width = grid->width,
                               .height = grid->height,
                               .cells = cells,
                               .symbols = &grid->symbols,
                               .shape = setup->is_hexagonal ? HP_SHAPE_HEXAGON : view->shape,
                               .is_ruled = view->is_ruled,
                               .colours = view->colours,
                               .features = grid->feature_set | setup->made_features};
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const Tile tile = setup->rules->tile_at(setup, state->referee.position, (Cell){x, y});
            assert(tile.symbol >= 0 && tile.symbol < grid->symbols.count && tile.number >= 0);
            *cells++ = (PictureCell){.symbol = tile.symbol,
                                     .number = tile.number,
                                     .fixed = tile.fixed,
                                     .features = tile.features};
        }
    }
    return &state->picture;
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
