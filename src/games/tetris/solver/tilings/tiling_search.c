#include "games/tetris/solver/tilings/tiling_search.h"

#include "base/numeric.h"

enum {
    CURSORS = 64,
    // The nodes of one job. The first rounds are short, since an easy puzzle needs no more.
    FIRST_JOB_NODES = 32,
    MOST_JOB_NODES = 8192,
    NODES_PER_CLOCK_CHECK = 256,
    FEW_QUEUES = 4096, // For so few, it costs nothing to narrow the multisets after each round.
};

typedef struct {
    _Alignas(MEMORY_ALIGNMENT) TilingTester tester; // No two threads write to one cache line.
    QueueSet unsolved;
    TilingList found;
    bool is_open;
    // The first of its jobs in this round to solve a queue, or SIZE_MAX, and how that did.
    size_t winning_job;
    Tiling win;
} TilingWorker;

struct TilingSearch {
    TilingTask task;
    size_t unsolved_when_narrowed;
    TilingGraph graph;
    bool has_cursors, failed;
    TilingCursor cursors[CURSORS];
    size_t cursor_count;
    uint64_t job_nodes;
    TilingWorker workers[]; // There is one for each thread.
};

TilingSearch *tiling_search_new(const TilingTask *task) {
    assert(task->unsolved || task->found);
    TilingSearch *search =
        memory_alloc(task->run->memory, 1, sizeof *search + task->threads * sizeof(TilingWorker));
    if (!search)
        return NULL;
    search->task = *task;
    search->unsolved_when_narrowed = (size_t)task->multisets->queues->count;
    search->job_nodes = FIRST_JOB_NODES;
    tiling_graph_open(&search->graph, task->area, search->task.multisets, task->run->memory);
    return search;
}

void tiling_search_free(TilingSearch *search) {
    if (!search)
        return;
    for (TilingWorker *worker = search->workers; worker < search->workers + search->task.threads;
         worker++) {
        tester_close(&worker->tester);
        queue_set_close(&worker->unsolved);
        tiling_list_free(&worker->found);
    }
    tiling_graph_close(&search->graph);
    memory_free(search);
}

bool tiling_search_is_building(const TilingSearch *search) {
    return !search->has_cursors;
}

bool tiling_search_is_complete(const TilingSearch *search) {
    return search->has_cursors && search->cursor_count == 0 && !search->failed;
}

uint64_t tiling_search_round_nodes(const TilingSearch *search) {
    return CURSORS * search->job_nodes;
}

// ---- The jobs

// Opens the worker if this is its first job, and tells it which queues others have solved.
static bool prepare_worker(const TilingTask *task, TilingWorker *worker) {
    Memory *memory = task->run->memory;
    if (!worker->is_open) {
        worker->is_open = true;
        worker->winning_job = SIZE_MAX;
        worker->found = tiling_list_new(task->area, task->multisets->most_pieces, memory);
        if (tester_open(&worker->tester, task->setup, task->multisets->queues, memory, task->run) &&
            task->unsolved &&
            !queue_set_open(&worker->unsolved, (size_t)task->multisets->queues->count, memory))
            worker->tester.orders.failed = true;
        worker->tester.must_clear = task->unsolved != NULL;
    }
    if (!tester_is_sound(&worker->tester))
        return false;
    if (task->unsolved && worker->unsolved.count > task->unsolved->count)
        queue_set_intersect(&worker->unsolved, 0, task->unsolved->words,
                            task->unsolved->word_count);
    return true;
}

// Lists the loaded tiling. Returns NULL if it serves no queue.
static ListedTiling *list_tiling(TilingWorker *worker) {
    TilingTester *tester = &worker->tester;
    const int64_t queues = served_count(&tester->served);
    const int64_t example = queues > 0 ? tester_confirm_first(tester) : -1;
    if (example < 0)
        return NULL;
    ListedTiling *entry = tiling_list_add(&worker->found, &tester->in_order);
    tester->orders.failed |= !entry;
    if (entry) {
        entry->queues = queues;
        entry->example = example;
    }
    return entry;
}

static void test_tiling(const TilingSearch *search, TilingWorker *worker, size_t job) {
    const TilingTask *task = &search->task;
    if (!tester_load(&worker->tester, &search->cursors[job].tiling, search->task.multisets))
        return;
    ListedTiling *entry = task->found ? list_tiling(worker) : NULL;
    if (!task->unsolved || (task->found && !entry))
        return;
    const size_t unsolved_before = worker->unsolved.count;
    tester_solve_queues(&worker->tester, &worker->unsolved);
    if (worker->unsolved.count == unsolved_before)
        return;
    if (entry)
        entry->solved_new_queue = true;
    if (worker->winning_job == SIZE_MAX) {
        worker->winning_job = job;
        worker->win = worker->tester.in_order;
    }
}

static void move_cursor(TilingSearch *search, TilingWorker *worker, size_t job) {
    TilingCursor *cursor = &search->cursors[job];
    TilingTester *tester = &worker->tester;
    uint64_t *steps = &tester->orders.steps;
    const uint64_t end = *steps + search->job_nodes;
    for (bool goes_on = true; goes_on && cursor->depth > 0 && *steps < end;) {
        const uint64_t before = *steps;
        const uint64_t pause =
            (uint64_t)min_i64((int64_t)end, (int64_t)before + NODES_PER_CLOCK_CHECK);
        while (goes_on && tiling_cursor_next(cursor, &search->graph, steps, pause)) {
            test_tiling(search, worker, job);
            goes_on = tester_is_sound(tester) && (search->task.found || worker->unsolved.count > 0);
        }
        goes_on &= meter_spend(&tester->meter, *steps - before);
    }
}

void tiling_search_do_job(void *context, unsigned worker_number, size_t job) {
    TilingSearch *search = context;
    TilingWorker *worker = &search->workers[worker_number];
    assert(worker_number < search->task.threads);
    if (run_stopped(search->task.run) || !prepare_worker(&search->task, worker))
        return;
    if (!search->has_cursors)
        tiling_graph_build(&search->graph, tiling_search_round_nodes(search),
                           &worker->tester.meter);
    else if (search->task.found || worker->unsolved.count > 0)
        move_cursor(search, worker, job);
    meter_flush(&worker->tester.meter);
}

// ---- Between the rounds

static void split_cursors(TilingSearch *search) {
    for (size_t before = 0; before < search->cursor_count;) {
        before = search->cursor_count;
        for (size_t i = 0; i < before && search->cursor_count < CURSORS; i++)
            search->cursor_count +=
                tiling_cursor_split(&search->cursors[i], &search->cursors[search->cursor_count]);
    }
}

// Narrowing takes time for each unsolved queue, so with many it waits until it is worth that.
static void narrow_multisets(TilingSearch *search) {
    const size_t unsolved = search->task.unsolved->count;
    const size_t before = search->unsolved_when_narrowed;
    if (unsolved == before || (unsolved > FEW_QUEUES && unsolved > before / 2))
        return;
    search->unsolved_when_narrowed = unsolved;
    multiset_table_narrow(search->task.multisets, search->task.unsolved,
                          &(Meter){.run = search->task.run});
}

size_t tiling_search_begin_round(TilingSearch *search) {
    if (search->failed || run_stopped(search->task.run))
        return 0;
    if (!search->has_cursors)
        return 1;
    if (!search->task.found)
        narrow_multisets(search);
    split_cursors(search);
    return search->cursor_count;
}

static void collect_results(TilingSearch *search, TilingWorker *worker) {
    const TilingTask *task = &search->task;
    if (worker->tester.replayer.fault.code != HP_OK)
        *task->fault = worker->tester.replayer.fault;
    const bool is_taken = !task->found || tiling_list_take(task->found, &worker->found);
    search->failed |= !is_taken || !tester_is_sound(&worker->tester);
    if (is_taken && worker->winning_job != SIZE_MAX)
        queue_set_intersect(task->unsolved, 0, worker->unsolved.words, worker->unsolved.word_count);
    worker->winning_job = SIZE_MAX;
}

// Returns false if memory ran out.
static bool write_first_win(TilingSearch *search) {
    const TilingWorker *first = NULL;
    for (TilingWorker *worker = search->workers; worker < search->workers + search->task.threads;
         worker++)
        if (worker->is_open && worker->winning_job < (first ? first->winning_job : SIZE_MAX))
            first = worker;
    if (!first || !search->task.win)
        return true;
    moves_truncate(search->task.win, 0);
    return tiling_add_moves(&first->win, &first->tester.orders.rules, search->task.win);
}

void tiling_search_end_round(TilingSearch *search) {
    search->failed |= search->graph.out_of_memory || !write_first_win(search);
    if (search->failed)
        return;
    for (unsigned i = 0; i < search->task.threads; i++)
        if (search->workers[i].is_open)
            collect_results(search, &search->workers[i]);
    size_t kept = 0;
    for (size_t i = 0; i < search->cursor_count; i++)
        if (search->cursors[i].depth > 0)
            search->cursors[kept++] = search->cursors[i];
    search->cursor_count = kept;
    search->job_nodes = min_size(2 * (size_t)search->job_nodes, MOST_JOB_NODES);
    if (!search->has_cursors && tiling_graph_is_built(&search->graph)) {
        search->has_cursors = true;
        search->cursors[0] = tiling_cursor_start(&search->graph);
        search->cursor_count = search->cursors[0].depth;
        search->job_nodes = FIRST_JOB_NODES;
    }
}
