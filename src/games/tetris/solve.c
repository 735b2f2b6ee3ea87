// Solves, counts and gives odds. A win clears some number of lines, which fixes the number of
// pieces, so each such number is a job of its own.
#include "base/numeric.h"
#include "game/referee_engine.h"
#include "games/tetris/solver/dfs.h"
#include "games/tetris/solver/tilings.h"

typedef struct {
    const TetrisSetup *setup;
    Meter *meter;
    Referee referee; // at the start
    RowBits *rows;
    Stack stack;
    size_t pieces;
    Dropper dropper;
    Queues queues;
} Job;

static const TetrisPosition *start_of(const Job *job) {
    return job->referee.position;
}

// Without `lines`, an empty row under the stack need not be cleared, which only the referee allows
// for.
static bool has_fast_path(const Job *job) {
    const TetrisSetup *setup = job->setup;
    bool has_empty_row = false;
    for (int32_t y = 0; setup->lines == NO_LINES && y < start_of(job)->top; y++) {
        int32_t x = 0;
        while (x < setup->width && start_of(job)->cells[y * setup->width + x] == SYMBOL_EMPTY)
            x++;
        has_empty_row |= x == setup->width;
    }
    return setup->width <= WIDEST_STACK && !has_empty_row;
}

static void end_job(Job *job) {
    queues_close(&job->queues);
    dropper_close(&job->dropper);
    memory_free(job->rows);
    job->queues = (Queues){0};
    job->dropper.fitting = job->rows = NULL;
}

// Moves on to the next number of lines that the queue could fill. False if there is none.
static bool next_lines(Job *job) {
    const TetrisSetup *setup = job->setup;
    const TetrisPosition *start = start_of(job);
    const int64_t last = setup->lines != NO_LINES ? setup->lines - start->cleared : INT32_MAX;
    const int64_t first = setup->lines != NO_LINES ? last : max_i32(start->top, 1);
    for (int64_t lines = max_i64(first, job->stack.lines + 1); lines <= last; lines++) {
        const int64_t empty = lines * setup->width - start->filled;
        if (empty / PIECE_CELLS > (int64_t)setup->length)
            break;
        if (empty % PIECE_CELLS == 0) {
            job->stack.lines = (int32_t)lines;
            job->pieces = (size_t)(empty / PIECE_CELLS);
            return true;
        }
    }
    return false;
}

static bool begin_job(Job *job) {
    const TetrisSetup *setup = job->setup;
    Memory *memory = job->meter->run->memory;
    job->stack.rows = job->rows = memory_alloc(memory, (size_t)job->stack.lines, sizeof(RowBits));
    for (int32_t i = 0; job->rows && i < start_of(job)->top * setup->width; i++)
        job->rows[i / setup->width] |= (RowBits)(start_of(job)->cells[i] != SYMBOL_EMPTY)
                                       << i % setup->width;
    return job->rows && dropper_open(&job->dropper, setup, job->stack.lines, memory) &&
           queues_open(&job->queues, setup, job->pieces, job->meter);
}

// Tilings do best on low stacks, and plain play on high ones, so the two take turns. Returns
// whether every queue is decided.
static bool decide_queues(Job *job) {
    enum { TURN_NODES = 1 << 14, LOW_LINES = 4, FAVOUR = 32 };
    Queues *queues = &job->queues;
    Tilings *tilings = tilings_new(queues, &job->dropper, job->stack);
    Descent *descent = descent_new(queues, &job->dropper, job->stack, 0);
    const uint64_t for_descent =
        job->stack.lines <= LOW_LINES ? TURN_NODES / FAVOUR : TURN_NODES / 4;
    bool complete = false;
    while (!complete && (tilings || descent) && queues_need_work(queues))
        complete = (tilings && tilings_continue(tilings, TURN_NODES)) ||
                   (descent && descent_continue(descent, for_descent));
    tilings_free(tilings);
    descent_free(descent);
    return queues->unsolved_count == 0 || (complete && queues_need_work(queues));
}

static void solve_by_jobs(Job *job) {
    Run *run = job->meter->run;
    bool complete = true;
    while (!run_stopped(run) && next_lines(job)) {
        const bool begun = begin_job(job);
        complete &= begun && decide_queues(job);
        // The run replays a play that the referee has refused too, and so reports it.
        if (begun && (job->queues.unsolved_count == 0 || job->queues.fault.code != HP_OK)) {
            run_offer(run, &job->queues.play, 0);
            run_stop(run);
            complete = false;
        }
        end_job(job);
    }
    if (complete && !run_stopped(run))
        run_prove(run, NO_VALUE);
}

// The searches on the referee try the positions with few filled cells first.
void tetris_evaluate(const Setup *setup, const void *position, Node *node) {
    (void)setup;
    node->estimate = -((const TetrisPosition *)position)->filled;
}

void tetris_solve(const Setup *base, Run *run) {
    Job job = {.setup = tetris_setup(base), .meter = &(Meter){.run = run}};
    const bool opened = referee_open(&job.referee, base, run->memory);
    if (opened && has_fast_path(&job))
        solve_by_jobs(&job);
    else if (opened)
        solve_on_referee(base, NULL, run);
    meter_flush(job.meter);
    referee_close(&job.referee);
}

bool tetris_count(const Setup *base, Meter *meter, uint64_t limit, uint64_t *count,
                  bool *complete) {
    Job job = {.setup = tetris_setup(base), .meter = meter};
    const bool able = referee_open(&job.referee, base, meter->run->memory) && has_fast_path(&job) &&
                      referee_outcome(&job.referee, NULL).value == NO_VALUE;
    for (*complete = able; *complete && next_lines(&job); end_job(&job)) {
        Descent *descent = begin_job(&job)
                               ? descent_new(&job.queues, &job.dropper, job.stack, limit - *count)
                               : NULL;
        *complete = descent && descent_continue(descent, UINT64_MAX) && !job.queues.out_of_memory;
        *count += descent ? descent_count(descent) : 0;
        descent_free(descent);
    }
    referee_close(&job.referee);
    return able;
}

// Queues that are too short, or a board that no pieces fill, fail without a search.
static bool work_out_odds(Job *job, Odds *odds, hp_error *error) {
    const TetrisSetup *setup = job->setup;
    const int64_t empty =
        (int64_t)(setup->lines - start_of(job)->cleared) * setup->width - start_of(job)->filled;
    const size_t length = min_size((size_t)(empty / PIECE_CELLS) + setup->hold, setup->length);
    odds->total = (uint64_t)pattern_count(setup->pattern, length);
    if (odds->total >= INT32_MAX)
        return fail_input(error, 0, "the pattern has too many queues; the limit is %d",
                          INT32_MAX - 1);
    const bool searched = empty > 0 && next_lines(job);
    if (empty % PIECE_CELLS != 0)
        reject(odds->note, "%lld cells are empty, which no pieces can fill; is --lines right?",
               (long long)empty);
    else if (empty > 0 && !searched)
        reject(odds->note, "a clear takes %lld pieces, and the queue has %zu",
               (long long)empty / PIECE_CELLS, setup->length);
    const bool begun = searched && begin_job(job);
    odds->complete = searched ? begun && decide_queues(job) : true;
    odds->success = empty == 0 ? odds->total : begun ? odds->total - job->queues.unsolved_count : 0;
    if (job->queues.fault.code != HP_OK)
        return fail(error, HP_INTERNAL, "%s", job->queues.fault.message);
    const bool lists = odds->failures && odds->complete && odds->success < odds->total;
    for (size_t queue = 0; lists && queue < odds->total && !odds->failures->failed; queue++) {
        Text *text = odds->failures;
        if (begun && !queue_is_unsolved(&job->queues, queue))
            continue;
        text_repeat(text, '\n', length + 1);
        char *letters = text->bytes + text->length - length - 1;
        if (!text->failed)
            pattern_queue(setup->pattern, length, (int64_t)queue, (uint8_t *)letters);
        for (size_t i = 0; !text->failed && i < length; i++)
            letters[i] = PIECE_LETTERS[(uint8_t)letters[i]];
    }
    return true;
}

bool tetris_odds(const Setup *base, Meter *meter, Odds *odds, hp_error *error) {
    Job job = {.setup = tetris_setup(base), .meter = meter};
    if (job.setup->length == 0)
        return fail_input(error, 0,
                          "this puzzle has no queue; expected a pattern, such as --queue '*p7'");
    if (job.setup->lines == NO_LINES || job.setup->width > WIDEST_STACK)
        return fail_input(error, 0, "odds need a number of lines, and at most %d columns",
                          WIDEST_STACK);
    const bool done = referee_open(&job.referee, base, meter->run->memory)
                          ? work_out_odds(&job, odds, error)
                          : fail_memory(error, meter->run->memory);
    end_job(&job);
    referee_close(&job.referee);
    return done;
}
