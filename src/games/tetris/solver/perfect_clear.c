#include "games/tetris/solver/perfect_clear.h"

#include "base/numeric.h"
#include "games/tetris/solver/dfs.h"
#include "games/tetris/solver/tilings/tiling_search.h"

bool perfect_clear_open(PerfectClearSearch *search, const TetrisSetup *setup, Meter *meter) {
    *search = (PerfectClearSearch){.setup = setup,
                                   .meter = meter,
                                   .stack.lines = -1,
                                   .threads = meter->run->threads,
                                   .win.memory = meter->run->memory};
    return referee_open(&search->referee, &setup->base, meter->run->memory);
}

void perfect_clear_close(PerfectClearSearch *search) {
    perfect_clear_end(search);
    referee_close(&search->referee);
    moves_free(&search->win);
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

QueueRules perfect_clear_queue_rules(const PerfectClearSearch *search, size_t pieces) {
    const TetrisSetup *setup = search->setup;
    const size_t length = min_size(pieces + setup->has_hold, setup->queue_length);
    return (QueueRules){.length = length,
                        .dealt_depth = pieces <= AREA_MOST_PIECES ? length : 0,
                        .has_hold = setup->has_hold,
                        .saves = search->saves};
}

bool perfect_clear_begin(PerfectClearSearch *search) {
    Memory *memory = search->meter->run->memory;
    TetrisStack *stack = &search->stack;
    const int32_t top = perfect_clear_start(search)->top;
    assert(stack->lines >= top && !stack->rows);
    stack->rows = memory_alloc(memory, (size_t)stack->lines, sizeof(RowBits));
    if (!stack->rows)
        return false;
    for (int32_t y = 0; y < top; y++)
        stack->rows[y] = start_row(search, y);
    return stack_rules_open(&search->rules, search->setup, stack->lines, memory) &&
           queue_graph_open(&search->queues, search->setup->pattern,
                            perfect_clear_queue_rules(search, search->pieces), memory,
                            search->meter) &&
           search->queues.count <= MAX_QUEUES &&
           queue_set_open(&search->unsolved, (size_t)search->queues.count, memory);
}

void perfect_clear_end(PerfectClearSearch *search) {
    queue_set_close(&search->unsolved);
    queue_graph_close(&search->queues);
    stack_rules_close(&search->rules);
    memory_free(search->stack.rows);
    search->rules = (StackRules){0};
    search->stack.rows = NULL;
}

static int32_t count_rows(const PerfectClearSearch *search) {
    return perfect_clear_start(search)->cleared + search->stack.lines;
}

bool perfect_clear_open_area(const PerfectClearSearch *search, Area *area) {
    Outline outline = {.width = search->setup->width, .height = count_rows(search)};
    assert(outline.height <= AREA_MOST_ROWS && outline.height <= search->setup->height);
    for (int32_t y = 0; y < outline.height; y++) {
        for (int32_t x = 0; x < outline.width; x++) {
            const bool is_empty = *grid_at(search->setup->base.grid, x, y) == SYMBOL_EMPTY;
            (is_empty ? outline.required : outline.filled)[y] |= (RowBits)1 << x;
        }
    }
    area_open(area, &outline);
    return area_list_placements(area, &search->rules, search->meter);
}

// ---- Deciding the queues
//
// Tilings do best on low stacks, and the depth-first search on high ones. So both have jobs in each
// round, and the first to finish decides.

enum {
    MOST_TILED_LINES = 8,
    MOST_TILED_PIECES = 16,
    // Within these limits, tilings always finish soon.
    LOW_STACK_LINES = 4,
    LOW_STACK_PIECES = 10,
    // For each of its nodes in a round, the depth-first search lets tilings have this many.
    DFS_NODE_COST = 8,
    WORDS_PER_NODE_COST = 4,  // It lets them have one more for so many words in a set of queues.
    LONE_DFS_NODES = 1 << 18, // It has this many in a round without tilings.
};

// The depth-first search for a range of the queues.
typedef struct {
    _Alignas(MEMORY_ALIGNMENT) Meter meter;
    StackRules rules;
    Queues queues;
    TetrisDfs *dfs;
    bool is_decided;
} DfsPart;

typedef struct {
    PerfectClearSearch *search;
    Area *area;
    MultisetTable multisets;
    TilingSearch *tilings; // It is NULL if it does not apply, or has given up.
    DfsPart *parts;
    size_t part_count;  // It is 0 in the same cases.
    uint64_t dfs_nodes; // Each part searches this many in the current round.
} Decider;

static void close_tilings(Decider *decider) {
    tiling_search_free(decider->tilings);
    if (decider->area)
        area_close(decider->area);
    memory_free(decider->area);
    multiset_table_close(&decider->multisets);
    decider->tilings = NULL;
    decider->area = NULL;
}

static void open_tilings(Decider *decider) {
    PerfectClearSearch *search = decider->search;
    // Placements know of no ceiling, so the board must have a row for each line.
    if (search->stack.lines > MOST_TILED_LINES || search->pieces > MOST_TILED_PIECES ||
        count_rows(search) > min_i32(search->setup->height, AREA_MOST_ROWS))
        return;
    decider->area = memory_alloc(search->meter->run->memory, 1, sizeof(Area));
    if (decider->area && perfect_clear_open_area(search, decider->area) &&
        multiset_table_open(&decider->multisets, &search->queues, search->pieces, search->pieces,
                            search->meter))
        decider->tilings = tiling_search_new(&(TilingTask){.setup = search->setup,
                                                           .area = decider->area,
                                                           .multisets = &decider->multisets,
                                                           .run = search->meter->run,
                                                           .threads = search->threads,
                                                           .unsolved = &search->unsolved,
                                                           .win = &search->win,
                                                           .fault = &search->fault});
}

static void close_parts(Decider *decider) {
    for (DfsPart *part = decider->parts; decider->part_count > 0; part++, decider->part_count--) {
        meter_flush(&part->meter);
        tetris_dfs_free(part->dfs);
        queues_close(&part->queues);
        stack_rules_close(&part->rules);
    }
    memory_free(decider->parts);
    decider->parts = NULL;
}

static bool open_part(const PerfectClearSearch *search, size_t index, size_t count, DfsPart *part) {
    Run *run = search->meter->run;
    const size_t words = search->unsolved.word_count;
    const size_t first = (size_t)((uint64_t)words * index / count) * QUEUES_PER_WORD;
    const size_t end = (size_t)((uint64_t)words * (index + 1) / count) * QUEUES_PER_WORD;
    const QueueRange range = {.setup = search->setup,
                              .graph = &search->queues,
                              .first = first,
                              .count = min_size(end, (size_t)search->queues.count) - first,
                              .pieces_in_win = search->pieces,
                              .most_bytes =
                                  run->memory->limit / run->threads * search->threads / count};
    part->meter.run = run;
    if (stack_rules_open(&part->rules, search->setup, search->stack.lines, run->memory) &&
        queues_open(&part->queues, range, &part->meter))
        part->dfs = tetris_dfs_new(&part->queues, &part->rules, search->stack, 0);
    return part->dfs != NULL;
}

static void open_parts(Decider *decider) {
    const PerfectClearSearch *search = decider->search;
    const size_t count = min_size(search->threads, search->unsolved.word_count);
    decider->parts = memory_alloc(search->meter->run->memory, count, sizeof(DfsPart));
    bool is_open = decider->parts != NULL;
    while (is_open && decider->part_count < count) {
        const size_t index = decider->part_count++;
        is_open = open_part(search, index, count, &decider->parts[index]);
    }
    if (!is_open)
        close_parts(decider);
}

static void do_job(void *context, unsigned worker, size_t job) {
    const Decider *decider = context;
    if (job >= decider->part_count) {
        tiling_search_do_job(decider->tilings, worker, job - decider->part_count);
        return;
    }
    DfsPart *part = &decider->parts[job];
    Queues *queues = &part->queues;
    queue_set_intersect(&queues->unsolved, 0,
                        decider->search->unsolved.words + queues->range.first / QUEUES_PER_WORD,
                        queues->unsolved.word_count);
    const bool is_at_end = tetris_dfs_continue(part->dfs, decider->dfs_nodes);
    // A search that ran out of memory or time may have skipped a part, and then proves nothing.
    part->is_decided |= queues->unsolved.count == 0 || (is_at_end && queues_need_work(queues));
    meter_flush(&part->meter);
}

// Returns true if the depth-first search has decided every queue.
static bool collect_parts(Decider *decider) {
    PerfectClearSearch *search = decider->search;
    bool is_decided = decider->part_count > 0;
    bool has_failed = false;
    for (size_t i = 0; i < decider->part_count; i++) {
        Queues *queues = &decider->parts[i].queues;
        if (queues->replayer.fault.code != HP_OK)
            search->fault = queues->replayer.fault;
        if (queues->replayer.moves.count > 0) {
            const MoveList earlier = search->win;
            search->win = queues->replayer.moves;
            queues->replayer.moves = earlier;
            moves_truncate(&queues->replayer.moves, 0);
        }
        queue_set_intersect(&search->unsolved, queues->range.first / QUEUES_PER_WORD,
                            queues->unsolved.words, queues->unsolved.word_count);
        is_decided &= decider->parts[i].is_decided;
        has_failed |= queues->out_of_memory;
    }
    if (has_failed)
        close_parts(decider);
    return is_decided;
}

// Returns true if every queue is decided.
static bool play_round(Decider *decider) {
    const PerfectClearSearch *search = decider->search;
    const Memory *memory = search->meter->run->memory;
    size_t jobs = decider->tilings ? tiling_search_begin_round(decider->tilings) : 0;
    // A graph of tilings that outgrows the memory must not starve the other search.
    if (jobs == 0 || (decider->part_count > 0 && tiling_search_is_building(decider->tilings) &&
                      memory_available(memory) < memory->limit / 2)) {
        close_tilings(decider);
        jobs = 0;
    }
    decider->dfs_nodes = LONE_DFS_NODES;
    if (decider->tilings && decider->part_count > 0) {
        const size_t cost = DFS_NODE_COST + search->unsolved.word_count / WORDS_PER_NODE_COST;
        decider->dfs_nodes =
            1 + tiling_search_round_nodes(decider->tilings) / cost / decider->part_count;
    }
    threads_share(search->threads, decider->part_count + jobs, do_job, decider);
    const bool is_decided = collect_parts(decider);
    if (decider->tilings)
        tiling_search_end_round(decider->tilings);
    return is_decided || search->unsolved.count == 0 ||
           (decider->tilings && tiling_search_is_complete(decider->tilings));
}

// Every queue has won already. It leaves its first piece over, if it has any.
static bool decide_clear_board(PerfectClearSearch *search) {
    const QueueGraph *queues = &search->queues;
    for (int64_t number = 0; number < queues->count; number++) {
        uint8_t left_over = NO_PIECE;
        queue_graph_read(queues, queues->root, number, queues->rules.length, &left_over);
        if (queue_rules_accept(&queues->rules, left_over))
            queue_set_remove(&search->unsolved, (size_t)number, 1);
    }
    return true;
}

bool perfect_clear_decide(PerfectClearSearch *search) {
    if (search->pieces == 0)
        return decide_clear_board(search);
    Decider decider = {.search = search};
    open_tilings(&decider);
    if (!decider.tilings || search->stack.lines > LOW_STACK_LINES ||
        search->pieces > LOW_STACK_PIECES)
        open_parts(&decider);
    bool is_decided = false;
    while (!is_decided && (decider.tilings || decider.part_count > 0) &&
           search->fault.code == HP_OK && !run_stopped(search->meter->run))
        is_decided = play_round(&decider);
    close_tilings(&decider);
    close_parts(&decider);
    return is_decided && search->fault.code == HP_OK;
}
