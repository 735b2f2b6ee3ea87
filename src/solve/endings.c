#include "solve/endings.h"

#include "base/hash_index.h"
#include "solve/survey.h"
#include "solve/walk.h"

typedef struct {
    EventSink sink;
    const EndingsRequest *request;
    Endings *endings;
    bool is_move_inside; // True if the latest move has acted in the rectangle.
    Walk walk;           // The note of a position is true once a move from it has counted.
    PositionSurvey survey;
    HashIndex entered, listed;
} EndingsSearch;

static void note_event(EventSink *sink, Event event) {
    EndingsSearch *search = (EndingsSearch *)sink;
    const EndingsRequest *request = search->request;
    const Cell at = {event.at.x - request->corner.x, event.at.y - request->corner.y};
    if (event.kind != HP_EVENT_MOVED && event.kind != HP_EVENT_STEP_ENDED)
        search->is_move_inside |= cell_is_inside(at, request->size.width, request->size.height);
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
        *(bool *)walk_note(walk, walk->depth - 1) = true;
    survey_take(&search->survey, walk_position(walk, walk->depth));
    const Hash128 key = survey_future_key(&search->survey);
    if (hash_index_find(&search->entered, key, &(size_t){0}))
        return true;
    *(bool *)walk_note(walk, walk->depth) = false;
    return hash_index_add(&search->entered, key, 0) &&
           (!search->request->lists_all || list_position(search)) && walk_enter(walk);
}

static bool advance(EndingsSearch *search) {
    Walk *walk = &search->walk;
    search->is_move_inside = false;
    const WalkStep step = walk_step(walk);
    if (step == WALK_LEFT)
        return *(bool *)walk_note(walk, walk->depth) || list_position(search);
    return step == WALK_REACHED && (!search->is_move_inside || reach(search));
}

void endings_find(const Setup *setup, const EndingsRequest *request, Meter *meter,
                  Endings *endings) {
    Memory *memory = meter->run->memory;
    EndingsSearch search = {
        .sink = {note_event},
        .request = request,
        .endings = endings,
        .walk = {.setup = setup, .meter = meter, .note_size = sizeof(bool), .sink = &search.sink},
        .entered.memory = memory,
        .listed.memory = memory};
    bool going =
        survey_open(&search.survey, setup, memory) && walk_open(&search.walk) && reach(&search);
    while (going && search.walk.depth > 0)
        going = advance(&search);
    endings->complete = going;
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
