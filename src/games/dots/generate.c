// Random levels. With a bare `collect` as the goal, it plays the level well and asks for most of
// what that line collected, so the level can be won.
#include "base/numeric.h"
#include "game/referee.h"
#include "games/dots/rules.h"
#include "solve/solve.h"

enum { USUAL_MOVES = 20, MOST_GOALS = 3, PLAYING_NODES = 20000, GOAL_PERCENT = 85 };

typedef struct {
    EventSink sink;
    int64_t hits[MOST_GOALS + 1];
} Collector;

static void collect(EventSink *sink, Event event) {
    if (event.kind == HP_EVENT_REMOVED && event.symbol <= MOST_GOALS)
        ((Collector *)sink)->hits[event.symbol]++;
}

static bool play_well(const Setup *setup, Collector *collector, MoveList *witness,
                      hp_error *error) {
    SolveResult result = {0};
    Referee referee = {0};
    bool played =
        solve_puzzle(setup, &(Budget){.nodes = PLAYING_NODES, .threads = 1}, &result, error);
    if (played && referee_open(&referee, setup, witness->memory) &&
        moves_copy(witness, &result.moves))
        referee_replay(&referee, witness, &collector->sink);
    else
        played = played && fail_memory(error, witness->memory);
    referee_close(&referee);
    moves_free(&result.moves);
    return played;
}

static bool choose_goals(PuzzleSpec *spec, int32_t colours, MoveList *witness, hp_error *error) {
    Collector collector = {.sink = {collect}};
    if (!keys_printf(&spec->keys, error, "goal", "best-score"))
        return false;
    Setup *setup = setup_read(&DOTS, spec, error);
    const bool played = setup && play_well(setup, &collector, witness, error);
    setup_free(setup);
    if (!played)
        return false;
    Text goal = {.memory = witness->memory};
    for (int32_t colour = 1; colour <= min_i32(colours, MOST_GOALS); colour++)
        text_printf(&goal, "%s %d %d", colour == 1 ? "collect" : ",", colour,
                    (int)min_i64(collector.hits[colour] * GOAL_PERCENT / 100, INT32_MAX));
    return keys_set_text(&spec->keys, "goal", &goal, error);
}

bool dots_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                   MoveList *witness, hp_error *error) {
    const int32_t colours = params->colours;
    Keys *keys = &spec->keys;
    for (size_t i = 0; i < grid_area(&spec->grid); i++)
        spec->grid.cells[i] = random_between(random, 1, colours);
    if (!grid_number_colours(&spec->grid, colours, error) ||
        (!keys_find(keys, "moves") && !keys_printf(keys, error, "moves", "%d", USUAL_MOVES)) ||
        !refill_generate(keys, colours, random, error))
        return false;
    const Key *goal = keys_find(keys, "goal");
    return !goal || !span_is(span_of(goal->value), "collect") ||
           choose_goals(spec, colours, witness, error);
}
