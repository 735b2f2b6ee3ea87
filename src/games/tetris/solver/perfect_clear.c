#include "games/tetris/solver/perfect_clear.h"

#include "base/numeric.h"
#include "games/tetris/solver/dfs.h"
#include "games/tetris/solver/tilings.h"

bool perfect_clear_open(PerfectClearSearch *search, const TetrisSetup *setup, Meter *meter) {
    *search = (PerfectClearSearch){.setup = setup, .meter = meter};
    return referee_open(&search->referee, &setup->base, meter->run->memory);
}

void perfect_clear_close(PerfectClearSearch *search) {
    perfect_clear_end(search);
    referee_close(&search->referee);
}

// Returns the filled cells of a row at the start.
static RowBits start_row(const PerfectClearSearch *search, int32_t y) {
    assert(search->setup->width <= STACK_MOST_COLUMNS);
    const Symbol *cells = tetris_row(search->setup, perfect_clear_start(search), y);
    RowBits row = 0;
    for (int32_t x = 0; x < search->setup->width; x++)
        row |= (RowBits)(cells[x] != SYMBOL_EMPTY) << x;
    return row;
}

bool perfect_clear_applies(const PerfectClearSearch *search) {
    if (search->setup->width > STACK_MOST_COLUMNS)
        return false;
    if (search->setup->lines != TETRIS_ANY_LINES)
        return true;
    // With `lines: any`, an empty row under the stack need not be filled and cleared. But the
    // searches here fill every row.
    for (int32_t y = 0; y < perfect_clear_start(search)->top; y++)
        if (start_row(search, y) == 0)
            return false;
    return true;
}

bool perfect_clear_next_lines(PerfectClearSearch *search) {
    const TetrisSetup *setup = search->setup;
    const TetrisPosition *start = perfect_clear_start(search);
    int64_t fewest = max_i32(start->top, 1);
    int64_t most = INT32_MAX;
    if (setup->lines != TETRIS_ANY_LINES)
        fewest = most = setup->lines - start->cleared;
    for (int64_t lines = max_i64(fewest, search->stack.lines + 1); lines <= most; lines++) {
        const int64_t empty = lines * setup->width - start->filled;
        if (empty / PIECE_CELLS > (int64_t)setup->queue_length)
            break;
        if (empty % PIECE_CELLS == 0) {
            search->stack.lines = (int32_t)lines;
            search->pieces = (size_t)(empty / PIECE_CELLS);
            return true;
        }
    }
    return false;
}

bool perfect_clear_begin(PerfectClearSearch *search) {
    Memory *memory = search->meter->run->memory;
    TetrisStack *stack = &search->stack;
    const int32_t top = perfect_clear_start(search)->top;
    assert(search->pieces > 0 && stack->lines >= top && !stack->rows);
    stack->rows = memory_alloc(memory, (size_t)stack->lines, sizeof(RowBits));
    if (!stack->rows)
        return false;
    for (int32_t y = 0; y < top; y++)
        stack->rows[y] = start_row(search, y);
    return stack_rules_open(&search->rules, search->setup, stack->lines, memory) &&
           queues_open(&search->queues, search->setup, search->pieces, search->meter);
}

void perfect_clear_end(PerfectClearSearch *search) {
    queues_close(&search->queues);
    stack_rules_close(&search->rules);
    memory_free(search->stack.rows);
    search->queues = (Queues){0};
    search->rules = (StackRules){0};
    search->stack.rows = NULL;
}

// Tilings do best on low stacks, and the depth-first search on high ones. So the two take turns,
// and the first to finish decides.
bool perfect_clear_decide(PerfectClearSearch *search) {
    // These are the nodes of one turn. The depth-first search gets fewest where tilings do best.
    enum {
        TILINGS_NODES = 1 << 14,
        DFS_NODES = TILINGS_NODES / 4,
        LOW_STACK_DFS_NODES = TILINGS_NODES / 32,
        LOW_STACK_LINES = 4,
    };
    const uint64_t dfs_nodes =
        search->stack.lines <= LOW_STACK_LINES ? LOW_STACK_DFS_NODES : DFS_NODES;
    Queues *queues = &search->queues;
    Tilings *tilings = tilings_new(queues, &search->rules, search->stack);
    TetrisDfs *dfs = tetris_dfs_new(queues, &search->rules, search->stack, 0);
    bool complete = false;
    while (!complete && (tilings || dfs) && queues_need_work(queues)) {
        if (tilings)
            complete = tilings_continue(tilings, TILINGS_NODES);
        if (dfs && !complete)
            complete = tetris_dfs_continue(dfs, dfs_nodes);
    }
    tilings_free(tilings);
    tetris_dfs_free(dfs);
    // A search that ran out of memory or time may have skipped a part, and then proves nothing.
    return queues->unsolved_count == 0 || (complete && queues_need_work(queues));
}
