// Generates random TwoDots levels.
//
// The goal `collect` with no colours after it asks the generator to choose the quotas. It then
// solves the level for a high score, and asks for most of what that line collected. So the level
// can always be won.
#include "base/numeric.h"
#include "game/referee.h"
#include "games/dots/dots.h"
#include "solve/solve.h"

enum {
    DEFAULT_MOVE_LIMIT = 20,
    MAX_QUOTAS = 3,       // The colours from 1 up to this get a quota.
    SOLVER_NODES = 20000, // The budget is in nodes, so that a seed always gives the same level.
    QUOTA_PERCENT = 85,   // A quota asks for this share of what the solver's line collected.
};

typedef struct {
    EventSink sink;
    int64_t removed[MAX_QUOTAS + 1]; // The number of dots that were removed, by colour.
} RemovedDotCounter;

static void count_removed_dot(EventSink *sink, Event event) {
    if (event.kind == HP_EVENT_REMOVED && event.symbol <= MAX_QUOTAS)
        ((RemovedDotCounter *)sink)->removed[event.symbol]++;
}

// Puts a line with a high score into `win`, and replays it for the sink. Returns false after an
// error.
static bool solve_and_replay(const Setup *setup, EventSink *sink, MoveList *win, hp_error *error) {
    SolveResult result = {0};
    Referee referee = {0};
    bool ok = solve_puzzle(setup, &(Budget){.nodes = SOLVER_NODES, .threads = 1}, &result, error);
    if (ok && referee_open(&referee, setup, win->memory) && moves_copy(win, &result.moves))
        referee_replay(&referee, win, sink);
    else if (ok)
        ok = fail_memory(error, win->memory);
    referee_close(&referee);
    moves_free(&result.moves);
    return ok;
}

// Sets the goal to quotas that the line in `win` meets. Returns false after an error.
static bool choose_quotas(PuzzleSpec *spec, int32_t colours, MoveList *win, hp_error *error) {
    RemovedDotCounter counter = {.sink.take = count_removed_dot};
    if (!keys_printf(&spec->keys, error, "goal", "best-score"))
        return false;
    Setup *setup = setup_read(&DOTS, spec, error);
    const bool solved = setup && solve_and_replay(setup, &counter.sink, win, error);
    setup_free(setup);
    if (!solved)
        return false;
    Text goal = {.memory = win->memory};
    for (int32_t colour = 1; colour <= min_i32(colours, MAX_QUOTAS); colour++) {
        const int64_t count = min_i64(counter.removed[colour] * QUOTA_PERCENT / 100, INT32_MAX);
        text_printf(&goal, "%s %d %d", colour == 1 ? "collect" : ",", colour, (int)count);
    }
    return keys_set_text(&spec->keys, "goal", &goal, error);
}

bool dots_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random, MoveList *win,
                   hp_error *error) {
    const int32_t colours = params->colours;
    Keys *keys = &spec->keys;
    deal_random_colours(&spec->grid, colours, random);
    if (!grid_number_colours(&spec->grid, colours, error))
        return false;
    if (!keys_find(keys, "moves") && !keys_printf(keys, error, "moves", "%d", DEFAULT_MOVE_LIMIT))
        return false;
    if (!refill_generate(keys, colours, random, error))
        return false;
    const Key *goal = keys_find(keys, "goal");
    const bool lacks_quotas = goal && span_is(span_of(goal->value), "collect");
    return !lacks_quotas || choose_quotas(spec, colours, win, error);
}
