// Solves a Tetris puzzle, and counts its wins. Both use the fast search for a perfect clear where
// that applies, and otherwise the shared searches on the referee.
#include "base/numeric.h"
#include "game/referee_engine.h"
#include "games/tetris/solver/dfs.h"
#include "games/tetris/solver/perfect_clear.h"

// The searches on the referee try the positions with the fewest filled cells first.
void tetris_evaluate(const Setup *base, const void *bytes, Node *node) {
    (void)base;
    const TetrisPosition *position = bytes;
    node->estimate = -position->filled;
}

// Returns true if the queue's pieces can fill exactly the rest of some number of lines, which is at
// least `rows`. Full rows are counted neither in `rows` nor in `filled`.
static bool may_clear_any_lines(const TetrisSetup *setup, int64_t rows, int64_t filled,
                                char *reason) {
    rows = max_i64(rows, 1);
    // The remainder of the empty cells repeats after four more lines.
    for (int64_t lines = rows; lines < rows + PIECE_CELLS; lines++) {
        const int64_t empty = lines * setup->width - filled;
        if (empty % PIECE_CELLS == 0)
            return empty / PIECE_CELLS <= (int64_t)setup->queue_length ||
                   reject(reason, "a clear takes at least %lld piece%s, and the queue has %zu",
                          (long long)empty / PIECE_CELLS, empty == PIECE_CELLS ? "" : "s",
                          setup->queue_length);
    }
    return reject(reason,
                  "with %lld cell%s filled in %d columns, pieces of four cells can never leave "
                  "only full lines",
                  (long long)filled, filled == 1 ? "" : "s", setup->width);
}

// Each piece fills four cells, and each line takes away a whole row of them.
bool tetris_may_be_won(const Setup *base, Memory *memory, char *reason) {
    (void)memory;
    const TetrisSetup *setup = tetris_setup(base);
    int64_t full_rows = 0;
    int64_t other_rows = 0; // These count the rows that are partly filled, and their cells.
    int64_t filled = 0;
    for (int32_t y = 0; y < setup->height; y++) {
        int32_t in_row = 0;
        for (int32_t x = 0; x < setup->width; x++)
            in_row += *grid_at(base->grid, x, y) != SYMBOL_EMPTY;
        if (in_row == setup->width) {
            full_rows++;
        } else if (in_row > 0) {
            other_rows++;
            filled += in_row;
        }
    }
    if (setup->lines == TETRIS_ANY_LINES)
        return may_clear_any_lines(setup, other_rows, filled, reason);
    const long long empty = (setup->lines - full_rows) * setup->width - filled;
    const char *lines = setup->lines == 1 ? "line" : "lines";
    if (empty % PIECE_CELLS != 0)
        return reject(reason,
                      "%lld cell%s empty in %d %s, which no pieces can fill; is the key 'lines' "
                      "right?",
                      empty, empty == 1 ? " is" : "s are", setup->lines, lines);
    return empty / PIECE_CELLS <= (long long)setup->queue_length ||
           reject(reason, "a clear takes %lld piece%s for %d %s, and the queue has %zu",
                  empty / PIECE_CELLS, empty == PIECE_CELLS ? "" : "s", setup->lines, lines,
                  setup->queue_length);
}

// Tries each number of lines, from the fewest, and stops at the first win.
static void find_perfect_clear(PerfectClearSearch *search, Run *run) {
    bool all_decided = true;
    while (!run_stopped(run) && perfect_clear_next_lines(search)) {
        const bool begun = perfect_clear_begin(search);
        all_decided &= begun && perfect_clear_decide(search);
        // After a fault, the moves are offered too. The run replays them, and so reports it.
        if (begun && (search->unsolved.count == 0 || search->fault.code != HP_OK)) {
            run_offer(run, &search->win, 0);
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
    const QueueRange range = {.setup = search->setup,
                              .graph = &search->queues,
                              .count = 1,
                              .pieces_in_win = search->pieces,
                              .most_bytes = search->meter->run->memory->limit};
    Queues queues;
    TetrisDfs *dfs = queues_open(&queues, range, search->meter)
                         ? tetris_dfs_new(&queues, &search->rules, search->stack, limit - *count)
                         : NULL;
    const bool complete = dfs && tetris_dfs_continue(dfs, UINT64_MAX) && !queues.out_of_memory;
    *count += dfs ? tetris_dfs_count(dfs) : 0;
    assert(*count <= limit);
    tetris_dfs_free(dfs);
    queues_close(&queues);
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
