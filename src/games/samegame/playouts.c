#include "games/samegame/playouts.h"

#include "base/numeric.h"
#include "game/referee.h"
#include "games/samegame/sweep/sweep.h"
#include "search/portfolio.h"

// Work is counted in units of looking at one cell, so that the budget is checked at even intervals.
enum { WORK_OF_CELL = 1, WORK_OF_MOVE = 8, WORK_BETWEEN_CHECKS = 64 };

// What one thread keeps from one playout to the next.
typedef struct {
    Referee referee;
    MoveList line;    // The moves that led to the referee's position.
    Sweeper *sweeper; // It is NULL if the rules allow no sweep, or if memory ran out.
} PlayoutWorker;

// What all threads share.
typedef struct {
    const SameGameSetup *setup;
    Run *run;
    ProxyScoring proxy;
    bool can_sweep;
    PlayoutWorker *workers[MAX_THREADS]; // Each thread makes its own when it first needs it.

    Lock lock; // It guards the fields below.
    uint64_t playouts_begun;
    MoveList best;
    int64_t best_rank; // The result of rank_line for `best`.
} PlayoutSearch;

typedef struct {
    PlayoutSearch *search;
    PlayoutWorker *worker;
    Meter *meter;
    Random random;
    uint64_t number;           // The number of playouts that began before this one.
    double began_at;           // The seconds of the run that had passed when it began.
    double seconds_to_restart; // The time that it took to set up the starting position.
    uint64_t work;             // The work since the last check of the budget.
    uint64_t nodes;            // The nodes that the meter has not yet counted.
    bool must_end; // True once the budget, memory or the move limit allows no more moves.
} Playout;

static const SameGamePosition *position_of(const Playout *playout) {
    return playout->worker->referee.position;
}

// Counts some work, and now and then checks the budget. The line will be verified on the referee,
// which takes about as long as playing it did. So the playout ends while that much time is still
// left.
static void count_work(Playout *playout, uint64_t work) {
    playout->work += work;
    if (playout->work < WORK_BETWEEN_CHECKS)
        return;
    const Run *run = playout->search->run;
    const bool has_budget = meter_spend(playout->meter, playout->nodes);
    const bool is_late =
        run->seconds > 0 && 2 * run_elapsed(run) - playout->began_at > run->seconds;
    playout->must_end |= !has_budget || is_late;
    playout->work = playout->nodes = 0;
}

// Plays a move that is known to be legal.
static void apply_legal_move(Playout *playout, Move move) {
    const bool is_legal = referee_apply(&playout->worker->referee, move, NULL, NULL);
    assert(is_legal);
    (void)is_legal;
}

// Removes the group at a cell, and adds that move to the line. Each such move is one node.
static void play(Playout *playout, Cell cell) {
    if (position_of(playout)->moves == playout->search->setup->base.move_limit ||
        !moves_add_click(&playout->worker->line, cell)) {
        playout->must_end = true;
        return;
    }
    apply_legal_move(playout, (Move){.cells = &cell, .count = 1});
    playout->nodes++;
    count_work(playout, WORK_OF_MOVE);
}

static Symbol commonest_colour(const SameGameSetup *setup, const SameGamePosition *position) {
    const int32_t *counts = samegame_counts(setup, position);
    int32_t commonest = 0;
    for (int32_t c = 1; c < setup->colours; c++)
        commonest = counts[c] > counts[commonest] ? c : commonest;
    return commonest + 1;
}

// ---- Finishing with a sweep

// Returns random parameters for a sweep of the `tiles` tiles that are left. Its width grows with
// the square root of the number of playouts, so a longer run searches each ending harder.
static SweepPlan choose_sweep_plan(Playout *playout, int tiles) {
    // No one setting suits every board, so these two are drawn from ranges.
    enum { MIN_WINDOW = 35, MAX_WINDOW = 74, MIN_REMOVAL_COST = 60, MAX_REMOVAL_COST = 200 };
    const PlayoutSearch *search = playout->search;
    const Symbol main_colour = commonest_colour(search->setup, position_of(playout));
    const int32_t main_tiles =
        samegame_counts(search->setup, position_of(playout))[main_colour - 1];
    const uint32_t most_width = sweep_max_width(portfolio_worker_bytes(search->run) / 2, BIT_CELLS);
    const size_t width = 1 + (size_t)portable_pow((double)playout->number + 1, 0.5);
    SweepPlan plan = {.width = (uint32_t)min_size(width, most_width),
                      .big_group_size = main_tiles / 2 + 1};
    plan.window =
        sweep_window(&search->proxy, random_between(&playout->random, MIN_WINDOW, MAX_WINDOW));
    plan.from_right = random_below(&playout->random, 2) == 1;
    plan.forced_removal_cost = random_between(&playout->random, MIN_REMOVAL_COST, MAX_REMOVAL_COST);
    // The main colour is held back only while it has less than a third of the tiles.
    if (search->proxy.saves_main_colour && tiles > 3 * main_tiles)
        plan.saved_colour = main_colour;
    return plan;
}

// Returns true if the rest of the board fitted a bitboard, and a sweep has played it out.
static bool finish_with_sweep(Playout *playout) {
    const PlayoutSearch *search = playout->search;
    Sweeper *sweeper = playout->worker->sweeper;
    BitPuzzle rest;
    if (!sweeper || !bit_puzzle_init(&rest, search->setup, position_of(playout), search->run->isa))
        return false;
    const Opening opening = opening_empty(&rest);
    const SweepPlan plan = choose_sweep_plan(playout, rest.tiles);
    SweepLines lines;
    if (plan.width == 0 ||
        !sweep_search(sweeper, playout->meter, &rest, &search->proxy, &opening, &plan, &lines))
        return false;
    const BitLine *line = &lines.highest_scoring;
    // These moves are few, so they are played even if the budget has run out meanwhile. Each needs
    // the one before it, so they stop if one could not be played.
    const size_t played = playout->worker->line.count;
    for (int i = 0; i < line->count && playout->worker->line.count == played + (size_t)i; i++)
        play(playout, bit_cell_to_cell(line->cells[i]));
    return true;
}

// ---- One playout

// Goes over the board once, and plays each cell that is a legal move with a chance of 1 in 4,
// unless it has the saved colour. It starts at the top right, where a move shifts the fewest tiles.
// Returns true if it saw such a move, whether or not it played any.
static bool play_random_pass(Playout *playout, Symbol saved_colour) {
    enum { ODDS_OF_PLAYING = 4 };
    const SameGameSetup *setup = playout->search->setup;
    const SameGamePosition *position = position_of(playout);
    bool saw_move = false;
    for (Cell cell = {position->width - 1, 0}; cell.x >= 0 && !playout->must_end; cell.x--) {
        // The moves of this pass may have made the board narrower.
        cell.y = cell.x < position->width ? samegame_height(setup, position, cell.x) - 1 : -1;
        for (; cell.y >= 0 && !playout->must_end; cell.y--) {
            count_work(playout, WORK_OF_CELL);
            if (samegame_tile(setup, position, cell) == saved_colour ||
                !samegame_is_playable(setup, position, cell))
                continue;
            saw_move = true;
            if (random_below(&playout->random, ODDS_OF_PLAYING) == 0)
                play(playout, cell);
        }
    }
    return saw_move;
}

// Plays on until the game is over. The commonest colour is played only when no other can be.
static void play_to_the_end(Playout *playout) {
    const PlayoutSearch *search = playout->search;
    while (!playout->must_end && !finish_with_sweep(playout)) {
        const Symbol saved_colour = search->proxy.saves_main_colour
                                        ? commonest_colour(search->setup, position_of(playout))
                                        : SYMBOL_EMPTY;
        if (!play_random_pass(playout, saved_colour) && !play_random_pass(playout, SYMBOL_EMPTY))
            return;
    }
}

// Returns how many of the best line's moves the playout keeps. Early in the run it may change any
// of them, and by the end only the last fifth. One playout in eight starts afresh all the same.
static size_t choose_moves_to_keep(Playout *playout, size_t best_count) {
    enum { ODDS_OF_FRESH_START = 8 };
    const double least = run_progress(playout->search->run) * 0.8 * (double)best_count;
    const int32_t count = random_between(&playout->random, (int32_t)least, (int32_t)best_count);
    return random_below(&playout->random, ODDS_OF_FRESH_START) == 0 ? 0 : (size_t)count;
}

// Gives the playout its number and its random stream, and plays a first part of the best line.
static void begin_playout(Playout *playout) {
    PlayoutSearch *search = playout->search;
    MoveList *line = &playout->worker->line;
    lock_take(&search->lock);
    playout->number = search->playouts_begun++;
    if (!moves_copy(line, &search->best))
        moves_truncate(line, 0);
    lock_release(&search->lock);
    playout->random = random_stream(search->run->seed, playout->number);
    const size_t kept = choose_moves_to_keep(playout, line->count);
    referee_restart(&playout->worker->referee);
    playout->seconds_to_restart = run_elapsed(search->run) - playout->began_at;
    size_t played = 0;
    for (; played < kept && !playout->must_end; played++) {
        apply_legal_move(playout, moves_get(line, played));
        count_work(playout, WORK_OF_MOVE);
    }
    moves_truncate(line, played);
}

// Returns a number by which to compare lines. Those that fail to clear the board have no value, so
// they rank below every win, by the tiles that they leave.
static int64_t rank_line(Value value, const SameGamePosition *end) {
    return value != NO_VALUE ? value : -(int64_t)MAX_CELLS - end->tiles;
}

// Offers the playout's line to the run, and makes it the best line unless it is worse.
static void report_line(Playout *playout) {
    PlayoutSearch *search = playout->search;
    const PlayoutWorker *worker = playout->worker;
    assert(worker->line.count == (size_t)position_of(playout)->moves);
    const Value value = referee_outcome(&worker->referee, NULL).value;
    const int64_t rank = rank_line(value, position_of(playout));
    lock_take(&search->lock);
    if (rank >= search->best_rank && moves_copy(&search->best, &worker->line))
        search->best_rank = rank;
    lock_release(&search->lock);
    run_offer(search->run, &worker->line, value);
}

// ---- The search

static void worker_free(PlayoutWorker *worker) {
    if (!worker)
        return;
    referee_close(&worker->referee);
    moves_free(&worker->line);
    sweeper_free(worker->sweeper);
    memory_free(worker);
}

// Returns NULL if memory ran out.
static PlayoutWorker *worker_new(const PlayoutSearch *search) {
    Memory *memory = search->run->memory;
    PlayoutWorker *worker = memory_alloc(memory, 1, sizeof *worker);
    if (!worker || !referee_open(&worker->referee, &search->setup->base, memory)) {
        worker_free(worker);
        return NULL;
    }
    worker->line.memory = memory;
    worker->sweeper = search->can_sweep ? sweeper_new(memory) : NULL;
    return worker;
}

// This is the Heuristic.step, which does one playout. It returns false if memory ran out.
static bool do_playout(void *context, unsigned worker, Meter *meter) {
    PlayoutSearch *search = context;
    Run *run = search->run;
    assert(worker < COUNT_OF(search->workers));
    if (!search->workers[worker])
        search->workers[worker] = worker_new(search);
    if (!search->workers[worker])
        return false;
    // Even a playout with no moves costs a node, so that a limit on nodes always ends the run.
    Playout playout = {.search = search,
                       .worker = search->workers[worker],
                       .meter = meter,
                       .began_at = run_elapsed(run),
                       .nodes = 1};
    begin_playout(&playout);
    play_to_the_end(&playout);
    meter_spend(meter, playout.nodes);
    report_line(&playout);
    // Any further search sets up the board a few times, and that cannot be cut short. So on a huge
    // board the run stops early rather than late.
    enum { RESTARTS_TO_ALLOW_FOR = 8 };
    const double reserve = RESTARTS_TO_ALLOW_FOR * playout.seconds_to_restart;
    if (run->seconds > 0 && run_elapsed(run) + reserve > run->seconds)
        run_stop(run);
    return true;
}

void samegame_solve_by_playouts(const SameGameSetup *setup, Run *run, EngineMaker maker) {
    PlayoutSearch search = {.setup = setup,
                            .run = run,
                            .can_sweep = proxy_scoring_supports(&setup->options, setup->colours),
                            .lock = LOCK_INITIALIZER,
                            .best.memory = run->memory,
                            .best_rank = INT64_MIN};
    proxy_scoring_init(&search.proxy, &setup->options, setup->colours);
    // If the copy fails, the playouts just begin without that line.
    if (run->start)
        moves_copy(&search.best, run->start);
    portfolio_solve(run, (Heuristic){.step = do_playout, .context = &search}, maker, 0);
    for (size_t worker = 0; worker < COUNT_OF(search.workers); worker++)
        worker_free(search.workers[worker]);
    moves_free(&search.best);
}
