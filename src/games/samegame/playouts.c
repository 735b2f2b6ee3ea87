#include "games/samegame/playouts.h"

#include "base/numeric.h"
#include "game/referee.h"
#include "games/samegame/population/sweep.h"
#include "search/portfolio.h"

enum { STEPS_PER_CLOCK_CHECK = 64 };

typedef struct {
    Referee referee;
    MoveList line;
    Sweeper *sweeper;
} Player;

typedef struct {
    const SameGameSetup *setup;
    Run *run;
    ProxyScoring proxy;
    bool can_sweep;
    Player *players[MOST_THREADS];

    // Under the lock
    Lock lock;
    uint64_t jobs;
    MoveList best;
    int64_t best_merit;
} Playouts;

typedef struct {
    Playouts *shared;
    Player *player;
    Meter *meter;
    Random random;
    uint64_t number;
    double began;      // seconds into the run
    double setting_up; // the seconds that laying out the board took
    uint64_t steps, unreported;
    bool over;
} Playout;

static const SameGamePosition *position_of(const Playout *playout) {
    return playout->player->referee.position;
}

// The referee must replay the line within the budget, which takes about as long as playing it did.
static void take_step(Playout *playout, uint64_t weight) {
    playout->steps += weight;
    if (playout->steps < STEPS_PER_CLOCK_CHECK)
        return;
    const Run *run = playout->shared->run;
    const bool going = meter_spend(playout->meter, playout->unreported);
    const bool late = run->seconds > 0 && 2 * run_elapsed(run) - playout->began > run->seconds;
    playout->over |= !going || late;
    playout->steps = playout->unreported = 0;
}

static void play(Playout *playout, Cell cell) {
    Player *player = playout->player;
    if (position_of(playout)->moves == playout->shared->setup->options.move_limit ||
        !moves_add_click(&player->line, cell)) {
        playout->over = true;
        return;
    }
    referee_apply(&player->referee, (Move){&cell, 1, 0}, NULL, NULL);
    playout->unreported++;
    take_step(playout, STEPS_PER_CLOCK_CHECK / 8);
}

static Symbol commonest_colour(const SameGameSetup *setup, const SameGamePosition *position) {
    const int32_t *counts = samegame_counts(setup, position);
    int32_t commonest = 0;
    for (int32_t c = 1; c < setup->colours; c++)
        commonest = counts[c] > counts[commonest] ? c : commonest;
    return commonest + 1;
}

static bool sweep_the_rest(Playout *playout) {
    const Playouts *shared = playout->shared;
    const SameGameSetup *setup = shared->setup;
    BitPuzzle rest;
    if (!playout->player->sweeper || playout->over ||
        !bit_puzzle_init(&rest, setup, position_of(playout), shared->run->isa))
        return false;
    const Opening opening = opening_empty(&rest);
    const Symbol main = commonest_colour(setup, position_of(playout));
    const uint32_t most_width = sweep_max_width(portfolio_worker_bytes(shared->run) / 2, BIT_CELLS);
    const SweepPlan plan = {
        .width = (uint32_t)min_size(1 + (size_t)portable_pow((double)playout->number + 1, 0.5),
                                    most_width),
        .window = random_between(&playout->random, 35, 74),
        .from_right = random_below(&playout->random, 2) == 1,
        .forced_removal_cost = random_between(&playout->random, 60, 200),
        .saved_colour =
            shared->proxy.saves_main_colour &&
                    rest.tiles > 3 * samegame_counts(setup, position_of(playout))[main - 1]
                ? main
                : 0,
        .big_group_size = samegame_counts(setup, position_of(playout))[main - 1] / 2 + 1};
    BitLine line;
    if (plan.width == 0 || !sweep_search(playout->player->sweeper, playout->meter, &rest,
                                         &shared->proxy, &opening, &plan, &line))
        return false;
    for (int i = 0; i < line.count; i++)
        play(playout, (Cell){bit_cell_x(line.cells[i]), bit_cell_y(line.cells[i])});
    return true;
}

// Goes from the top right, where a move shifts the fewest tiles. Returns whether it saw a move.
static bool pass_over_board(Playout *playout, Symbol spared) {
    const SameGameSetup *setup = playout->shared->setup;
    const SameGamePosition *position = position_of(playout);
    bool seen = false;
    for (Cell cell = {position->width - 1, 0}; cell.x >= 0 && !playout->over; cell.x--) {
        cell.y = cell.x < position->width ? samegame_height(setup, position, cell.x) - 1 : -1;
        for (; cell.y >= 0 && !playout->over; cell.y--) {
            take_step(playout, 1);
            if (samegame_tile(setup, position, cell) == spared ||
                !samegame_is_playable(setup, position, cell))
                continue;
            seen = true;
            if (random_below(&playout->random, 4) == 0)
                play(playout, cell);
        }
    }
    return seen;
}

static void play_on(Playout *playout) {
    const SameGameSetup *setup = playout->shared->setup;
    const bool saves = playout->shared->proxy.saves_main_colour;
    while (!playout->over && !sweep_the_rest(playout)) {
        const Symbol spared = saves ? commonest_colour(setup, position_of(playout)) : SYMBOL_EMPTY;
        if (!pass_over_board(playout, spared) && !pass_over_board(playout, SYMBOL_EMPTY))
            return;
    }
}

// Copies a part of the best line into the player's, and plays it.
static void replay_opening(Playout *playout) {
    Playouts *shared = playout->shared;
    Player *player = playout->player;
    lock_take(&shared->lock);
    playout->number = shared->jobs++;
    if (!moves_copy(&player->line, &shared->best))
        moves_truncate(&player->line, 0);
    lock_release(&shared->lock);
    playout->random = random_stream(shared->run->seed, playout->number);
    // Early on any opening may change, and later only the end.
    const double settled = run_progress(shared->run) * 0.8 * (double)player->line.count;
    const size_t count =
        (size_t)random_between(&playout->random, (int32_t)settled, (int32_t)player->line.count);
    const size_t kept = random_below(&playout->random, 8) == 0 ? 0 : count;
    referee_restart(&player->referee);
    playout->setting_up = run_elapsed(shared->run) - playout->began;
    size_t played = 0;
    for (; played < kept && !playout->over; played++) {
        referee_apply(&player->referee, moves_get(&player->line, played), NULL, NULL);
        take_step(playout, STEPS_PER_CLOCK_CHECK / 8);
    }
    moves_truncate(&player->line, played);
}

static void keep_if_best(Playout *playout) {
    Playouts *shared = playout->shared;
    const Player *player = playout->player;
    const Value value = referee_outcome(&player->referee, NULL).value;
    const int64_t merit =
        value != NO_VALUE ? value : -(int64_t)MOST_CELLS - position_of(playout)->tiles;
    lock_take(&shared->lock);
    if (merit >= shared->best_merit && moves_copy(&shared->best, &player->line))
        shared->best_merit = merit;
    lock_release(&shared->lock);
    run_offer(shared->run, &player->line, value);
}

static void player_free(Player *player) {
    if (!player)
        return;
    referee_close(&player->referee);
    moves_free(&player->line);
    sweeper_free(player->sweeper);
    memory_free(player);
}

static Player *player_new(const Playouts *shared) {
    Memory *memory = shared->run->memory;
    Player *player = memory_alloc(memory, 1, sizeof *player);
    if (!player || !referee_open(&player->referee, &shared->setup->base, memory)) {
        player_free(player);
        return NULL;
    }
    player->line.memory = memory;
    player->sweeper = shared->can_sweep ? sweeper_new(memory) : NULL;
    return player;
}

static bool step(void *context, unsigned worker, Meter *meter) {
    Playouts *shared = context;
    if (!shared->players[worker])
        shared->players[worker] = player_new(shared);
    if (!shared->players[worker])
        return false;
    Playout playout = {.shared = shared,
                       .player = shared->players[worker],
                       .meter = meter,
                       .began = run_elapsed(shared->run),
                       .unreported = 1};
    replay_opening(&playout);
    play_on(&playout);
    meter_spend(meter, playout.unreported);
    keep_if_best(&playout);
    // Any further search lays the board out a few times, which cannot be cut short.
    enum { LAYOUTS = 8 };
    Run *run = shared->run;
    if (run->seconds > 0 && run_elapsed(run) + LAYOUTS * playout.setting_up > run->seconds)
        run_stop(run);
    return true;
}

void playouts_solve(const SameGameSetup *setup, Run *run, EngineMaker maker,
                    unsigned proof_percent) {
    Playouts shared = {.setup = setup,
                       .run = run,
                       .can_sweep = proxy_scoring_supports(&setup->options, setup->colours),
                       .lock = LOCK_INITIALIZER,
                       .best.memory = run->memory,
                       .best_merit = INT64_MIN};
    proxy_scoring_init(&shared.proxy, &setup->options);
    if (run->start)
        moves_copy(&shared.best, run->start);
    portfolio_solve(run, (Heuristic){step, &shared}, maker, proof_percent);
    for (size_t worker = 0; worker < COUNT_OF(shared.players); worker++)
        player_free(shared.players[worker]);
    moves_free(&shared.best);
}
