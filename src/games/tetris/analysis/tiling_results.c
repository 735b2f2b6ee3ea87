#include "games/tetris/analysis/tiling_results.h"

#include "base/numeric.h"
#include "games/tetris/formats/formats.h"

Multiset tiling_pieces(const Tiling *tiling) {
    Multiset pieces = 0;
    for (size_t i = 0; i < tiling->count; i++)
        pieces += multiset_of(tiling->placements[i]->piece);
    return pieces;
}

// ---- The functions of the list

static bool read_solution(SolutionList *list, size_t index, Solution *solution) {
    TilingResults *results = (TilingResults *)list;
    const QueueGraph *queues = &results->queues;
    const ListedTiling *entry = tiling_list_at(&results->tilings, index);
    const Tiling tiling = tiling_list_get(&results->tilings, index);
    solution->queues = (uint64_t)entry->queues;
    solution->clears = (uint64_t)entry->clears;
    solution->together = results->together ? (uint64_t)results->together[index] : 0;
    solution->example.length = solution->code.length = 0;
    moves_truncate(&solution->moves, 0);
    if (!tiling_add_moves(&tiling, &results->reader.orders.rules, &solution->moves))
        return false;
    queue_graph_write(queues, entry->example, &solution->example);
    // The fumen is that of the puzzle whose queue is the example.
    queue_graph_read(queues, queues->root, entry->example, queues->rules.length, results->example);
    if (!fumen_write_answer(&results->board.setup.base, &solution->moves, &solution->code, NULL))
        solution->code.length = 0;
    return !solution->example.failed && !solution->code.failed;
}

static void draw_solution(const SolutionList *list, size_t index, Tile *tiles) {
    const TilingResults *results = (const TilingResults *)list;
    for (size_t i = 0; i < grid_area(&results->board.grid); i++)
        tiles[i] = (Tile){.symbol = results->board.grid.cells[i]};
    const Tiling tiling = tiling_list_get(&results->tilings, index);
    for (size_t i = 0; i < tiling.count; i++) {
        const Placement *placement = tiling.placements[i];
        for (AreaBits cells = placement->cells; cells; cells &= cells - 1) {
            const Cell cell = results->area.cells[area_lowest_cell(cells)];
            tiles[cell.y * list->size.width + cell.x] =
                (Tile){.symbol = results->board.setup.piece_symbols[placement->piece],
                       .number = (int32_t)i + 1};
        }
    }
}

static void free_results(SolutionList *list) {
    TilingResults *results = (TilingResults *)list;
    tester_close(&results->reader);
    tiling_list_free(&results->tilings);
    tiling_list_free(&results->alike);
    index_lists_close(&results->pictures);
    area_close(&results->area);
    multiset_table_close(&results->multisets);
    queue_graph_close(&results->queues);
    board_copy_close(&results->board);
    memory_free(results->together);
    memory_free(results->example);
    memory_free(results);
}

TilingResults *tiling_results_new(Memory *memory, hp_error *error) {
    TilingResults *results = memory_alloc(NULL, 1, sizeof *results);
    if (!results) {
        fail_memory(error, NULL);
        return NULL;
    }
    results->list = (SolutionList){.summary.has_queues = true,
                                   .read = read_solution,
                                   .free = free_results,
                                   .draw = draw_solution};
    results->memory = memory;
    return results;
}

SolutionList *tiling_results_finish(TilingResults *results, size_t limit, bool is_sound,
                                    hp_error *error) {
    hp_solutions_result *summary = &results->list.summary;
    summary->count = results->tilings.count;
    summary->listed = limit > 0 ? min_size(limit, summary->count) : summary->count;
    summary->total = (uint64_t)results->queues.count;
    results->list.size = (Size){results->board.grid.width, results->board.grid.height};
    if (is_sound && summary->count > 0) {
        // What was found must be readable even if the search has used up its memory.
        results->example = memory_alloc(NULL, results->queues.rules.length, 1);
        is_sound = (results->example && tester_open(&results->reader, &results->board.setup,
                                                    &results->queues, NULL, NULL)) ||
                   fail_memory(error, NULL);
        results->board.setup.queue = results->example;
        results->board.setup.queue_length = results->queues.rules.length;
    }
    if (is_sound)
        return &results->list;
    free_results(&results->list);
    return NULL;
}

// ---- Searching

// Stops the run if the rest of its time is needed to sort and print what has been found.
static void leave_time_to_print(Run *run, size_t found, size_t limit) {
    const double seconds_to_sort = 1e-6;
    const double seconds_to_print = 16e-6;
    const size_t printed = limit > 0 ? min_size(found, limit) : found;
    const double needed = seconds_to_sort * (double)found + seconds_to_print * (double)printed;
    if (run->seconds > 0 && run_elapsed(run) + needed >= run->seconds)
        run_stop(run);
}

bool tiling_results_search(TilingResults *results, QueueSet *unsolved, size_t limit, Run *run,
                           hp_error *error) {
    hp_error fault = {0};
    results->tilings =
        tiling_list_new(&results->area, results->multisets.most_pieces, results->memory);
    const TilingTask task = {.setup = &results->board.setup,
                             .area = &results->area,
                             .multisets = &results->multisets,
                             .run = run,
                             .threads = run->threads,
                             .unsolved = unsolved,
                             .found = &results->tilings,
                             .fault = &fault};
    TilingSearch *search = tiling_search_new(&task);
    for (size_t jobs; search && (jobs = tiling_search_begin_round(search)) > 0;) {
        threads_share(task.threads, jobs, tiling_search_do_job, search);
        tiling_search_end_round(search);
        leave_time_to_print(task.run, results->tilings.count, limit);
    }
    results->list.summary.complete = search && tiling_search_is_complete(search);
    tiling_search_free(search);
    tiling_list_sort(&results->tilings);
    return fault.code == HP_OK || fail(error, fault.code, "%s", fault.message);
}

// ---- Work on each tiling

typedef struct {
    const TilingResults *results;
    Run *run;
    TesterJob *do_job;
    void *context;
    TilingTester *testers[MAX_THREADS];
    atomic_bool has_failed;
} TesterPool;

static void do_job_with_tester(void *context, unsigned worker, size_t job) {
    TesterPool *pool = context;
    const TilingResults *results = pool->results;
    TilingTester **tester = &pool->testers[worker];
    if (atomic_load(&pool->has_failed))
        return;
    if (!*tester && (*tester = memory_alloc(results->memory, 1, sizeof **tester)))
        tester_open(*tester, &results->board.setup, &results->queues, results->memory, pool->run);
    if (!*tester || !tester_is_sound(*tester) || !pool->do_job(pool->context, *tester, job) ||
        !tester_is_sound(*tester))
        atomic_store(&pool->has_failed, true);
}

bool tiling_results_share(const TilingResults *results, size_t job_count, TesterJob *do_job,
                          void *context, Run *run) {
    TesterPool pool = {.results = results, .run = run, .do_job = do_job, .context = context};
    threads_share(run ? run->threads : 1, job_count, do_job_with_tester, &pool);
    for (size_t worker = 0; worker < COUNT_OF(pool.testers); worker++) {
        if (pool.testers[worker])
            tester_close(pool.testers[worker]);
        memory_free(pool.testers[worker]);
    }
    return !atomic_load(&pool.has_failed);
}

typedef struct {
    const TilingResults *results;
    IndexLists *lists;
} QueueLister;

typedef struct {
    ServedVisitor visitor;
    uint32_t *next;
} NumberWriter;

static bool write_numbers(ServedVisitor *visitor, const ServedStart *start) {
    NumberWriter *writer = (NumberWriter *)visitor;
    for (int64_t i = 0; i < start->count; i++)
        *writer->next++ = (uint32_t)(start->first + i);
    return true;
}

static bool list_queues_of(void *context, TilingTester *tester, size_t index) {
    const QueueLister *lister = context;
    const Tiling tiling = tiling_list_get(&lister->results->tilings, index);
    NumberWriter writer = {{write_numbers}, lister->lists->items + lister->lists->starts[index]};
    if (tester_load(tester, &tiling, &lister->results->multisets))
        served_visit(&tester->served, NULL, &writer.visitor);
    assert(!tester_is_sound(tester) || writer.next == list_end(lister->lists, index));
    return true;
}

bool tiling_results_list_queues(const TilingResults *results, size_t count, IndexLists *lists,
                                Run *run) {
    assert(results->queues.count <= MAX_QUEUES && !results->list.summary.are_setups);
    *lists = (IndexLists){0};
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += (uint64_t)tiling_list_at(&results->tilings, i)->queues;
    if (total > SIZE_MAX / sizeof(uint32_t) ||
        !index_lists_open(lists, count, (size_t)total, results->memory))
        return false;
    for (size_t i = 0; i < count; i++)
        lists->starts[i + 1] =
            lists->starts[i] + (size_t)tiling_list_at(&results->tilings, i)->queues;
    return tiling_results_share(results, count, list_queues_of, &(QueueLister){results, lists},
                                run);
}
