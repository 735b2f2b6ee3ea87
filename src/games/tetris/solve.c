// Solves a Tetris puzzle, and counts its wins. Both use the fast search for a perfect clear where
// that applies, and otherwise the shared searches on the referee.
#include "game/referee_engine.h"
#include "games/tetris/solver/dfs.h"
#include "games/tetris/solver/perfect_clear.h"

// The searches on the referee try the positions with the fewest filled cells first.
void tetris_evaluate(const Setup *base, const void *bytes, Node *node) {
    (void)base;
    const TetrisPosition *position = bytes;
    node->estimate = -position->filled;
}

// Tries each number of lines, from the fewest, and stops at the first win.
static void find_perfect_clear(PerfectClearSearch *search, Run *run) {
    const Queues *queues = &search->queues;
    bool all_decided = true;
    while (!run_stopped(run) && perfect_clear_next_lines(search)) {
        const bool begun = perfect_clear_begin(search);
        all_decided &= begun && perfect_clear_decide(search);
        // Moves that the referee has refused are offered too. The run replays them, and so reports
        // the fault.
        if (begun && (queues->unsolved_count == 0 || queues->fault.code != HP_OK)) {
            run_offer(run, &queues->latest_win, 0);
            run_stop(run);
        }
        perfect_clear_end(search);
    }
    if (all_decided && !run_stopped(run))
        run_prove(run, NO_VALUE);
}

void tetris_solve(const Setup *base, Run *run) {
    Meter meter = {.run = run};
    PerfectClearSearch search;
    if (perfect_clear_open(&search, tetris_setup(base), &meter)) {
        if (perfect_clear_applies(&search))
            find_perfect_clear(&search, run);
        else
            solve_on_referee(base, NULL, run);
    }
    meter_flush(&meter);
    perfect_clear_close(&search);
}

// Adds the wins that clear the search's current number of lines to `count`, until that reaches
// `limit`. Returns true if it counted all of them.
static bool count_for_lines(PerfectClearSearch *search, uint64_t limit, uint64_t *count) {
    if (!perfect_clear_begin(search))
        return false;
    TetrisDfs *dfs = tetris_dfs_new(&search->queues, &search->rules, search->stack, limit - *count);
    if (!dfs)
        return false;
    const bool complete = tetris_dfs_continue(dfs, UINT64_MAX) && !search->queues.out_of_memory;
    *count += tetris_dfs_count(dfs);
    assert(*count <= limit);
    tetris_dfs_free(dfs);
    return complete;
}

bool tetris_count(const Setup *base, Meter *meter, uint64_t limit, uint64_t *count,
                  bool *complete) {
    PerfectClearSearch search;
    // A puzzle that is won before the first move is left to the referee too.
    const bool applies = perfect_clear_open(&search, tetris_setup(base), meter) &&
                         perfect_clear_applies(&search) &&
                         referee_outcome(&search.referee, NULL).value == NO_VALUE;
    *complete = applies;
    while (*complete && perfect_clear_next_lines(&search)) {
        *complete = count_for_lines(&search, limit, count);
        perfect_clear_end(&search);
    }
    perfect_clear_close(&search);
    return applies;
}
