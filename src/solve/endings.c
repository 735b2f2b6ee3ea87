#include "solve/endings.h"

#include <string.h>

#include "base/hash_index.h"
#include "solve/survey.h"
#include "solve/walk.h"

// What is kept for each position of the current line.
typedef struct {
    bool has_move;    // True once a move from it has counted.
    bool is_chosen[]; // For each cell, whether it is one that a move must act on.
} EndingsNote;

typedef struct {
    EventSink sink;
    const EndingsRequest *request;
    Endings *endings;
    bool *is_chosen; // As in a note, for the position that is being reached.
    bool counts;     // True if the latest move has acted on a chosen cell.
    Walk walk;
    PositionSurvey survey;
    HashIndex entered, listed;
} EndingsSearch;

static size_t area_of(const EndingsSearch *search) {
    return grid_area(search->walk.setup->grid);
}

static bool *chosen_at(const EndingsSearch *search, Cell cell) {
    const size_t width = (size_t)search->walk.setup->grid->width;
    return &search->is_chosen[(size_t)cell.y * width + (size_t)cell.x];
}

static void note_event(EventSink *sink, Event event) {
    EndingsSearch *search = (EndingsSearch *)sink;
    if (event.kind == HP_EVENT_STEP_ENDED)
        return;
    const bool has_target = event.kind == HP_EVENT_MOVED || event.kind == HP_EVENT_SWAPPED;
    bool *from = chosen_at(search, event.at);
    bool *to = has_target ? chosen_at(search, event.to) : from;
    search->counts |= event.kind != HP_EVENT_MOVED && (*from || *to);
    if (search->request->is_place)
        return;
    const bool moved = *from;
    *from = event.kind == HP_EVENT_SWAPPED && *to;
    *to = has_target && moved;
}

// Lists the position at the walk's depth, unless its state is known. Returns false to end the
// search.
static bool list_position(EndingsSearch *search) {
    Endings *endings = search->endings;
    survey_take(&search->survey, walk_position(&search->walk, search->walk.depth));
    const Hash128 key = survey_state_key(&search->survey);
    if (hash_index_find(&search->listed, key, &(size_t){0}))
        return true;
    MoveList line = {0};
    if (endings->count < search->request->limit && hash_index_add(&search->listed, key, 0) &&
        memory_reserve(NULL, &endings->lines, &endings->capacity, endings->count + 1,
                       sizeof line) &&
        walk_copy_line(&search->walk, &line)) {
        endings->lines[endings->count++] = line;
        return true;
    }
    moves_free(&line);
    return false;
}

// Enters the position that was reached, unless it is known. Returns false to end the search.
static bool reach(EndingsSearch *search) {
    Walk *walk = &search->walk;
    if (walk->depth > 0)
        ((EndingsNote *)walk_note(walk, walk->depth - 1))->has_move = true;
    survey_take(&search->survey, walk_position(walk, walk->depth));
    const Hash128 key =
        hash_extend(survey_future_key(&search->survey), search->is_chosen, area_of(search));
    if (hash_index_find(&search->entered, key, &(size_t){0}))
        return true;
    EndingsNote *note = walk_note(walk, walk->depth);
    note->has_move = false;
    memcpy(note->is_chosen, search->is_chosen, area_of(search));
    return hash_index_add(&search->entered, key, 0) &&
           (!search->request->lists_all || list_position(search)) && walk_enter(walk);
}

static bool advance(EndingsSearch *search) {
    Walk *walk = &search->walk;
    const EndingsNote *top = walk_note(walk, walk->depth - 1);
    memcpy(search->is_chosen, top->is_chosen, area_of(search));
    search->counts = false;
    const WalkStep step = walk_step(walk);
    if (step == WALK_LEFT)
        return top->has_move || list_position(search);
    return step == WALK_REACHED && (!search->counts || reach(search));
}

void endings_find(const Setup *setup, const EndingsRequest *request, Meter *meter,
                  Endings *endings) {
    Memory *memory = meter->run->memory;
    const size_t area = grid_area(setup->grid);
    EndingsSearch search = {.sink = {note_event},
                            .request = request,
                            .endings = endings,
                            .is_chosen = memory_alloc(memory, area, sizeof(bool)),
                            .walk = {.setup = setup,
                                     .meter = meter,
                                     .note_size = sizeof(EndingsNote) + area,
                                     .sink = &search.sink},
                            .entered.memory = memory,
                            .listed.memory = memory};
    for (int32_t y = 0; search.is_chosen && y < request->size.height; y++)
        for (int32_t x = 0; x < request->size.width; x++)
            *chosen_at(&search, (Cell){request->corner.x + x, request->corner.y + y}) = true;
    bool going = search.is_chosen && survey_open(&search.survey, setup, memory) &&
                 walk_open(&search.walk) && reach(&search);
    while (going && search.walk.depth > 0)
        going = advance(&search);
    endings->complete = going;
    memory_free(search.is_chosen);
    survey_close(&search.survey);
    walk_close(&search.walk);
    hash_index_free(&search.entered);
    hash_index_free(&search.listed);
}

void endings_free(Endings *endings) {
    for (size_t i = 0; i < endings->count; i++)
        moves_free(&endings->lines[i]);
    memory_free(endings->lines);
}
