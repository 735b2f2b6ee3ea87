#include "advice/bots/bot_games.h"

#include <string.h>

#include "game/referee.h"

typedef struct {
    BotGames *games;
    Run *run;
    atomic_size_t next_game;
    atomic_bool lacks_memory;
} GamePool;

// What one thread plays with.
typedef struct {
    const BotGames *games;
    Setup *world; // The real rules, with the seed of the current game.
    Referee referee;
    Bot bot;
    Meter meter;
} GameTable;

static void begin_game(GameTable *table, uint64_t refill_seed) {
    const BotGames *games = table->games;
    table->world->refill.seed = refill_seed;
    if (games->position)
        memcpy(table->referee.position, games->position, table->world->position_size);
    else
        referee_restart(&table->referee);
}

static void record_position(const GameTable *table, size_t index, int32_t played,
                            Assessment assessment) {
    const BotGames *games = table->games;
    const size_t quotas = (size_t)games->setup->goal.quota_count;
    const Facts facts = position_facts(table->world, table->referee.position);
    games->records[index].move_count = played;
    games->records[index].score = assessment.score;
    games->records[index].progress = assessment.progress;
    for (size_t i = 0; i < quotas; i++)
        games->lacks[index * quotas + i] = facts_lack(&facts, i);
}

static Decision choose(GameTable *table, int32_t played, Random *random, Move *move) {
    const BotGames *games = table->games;
    if (played == 0 && games->first_move) {
        *move = *games->first_move;
        return DECIDED_YES;
    }
    const void *position = table->referee.position;
    const Situation situation = {
        .position = position,
        .moves_left = (played < games->limit ? games->limit : games->most_moves) - played,
        .has_chance = position_has_chance(table->world, position)};
    return bot_choose(&table->bot, situation, random, &table->meter, move);
}

// Returns false if the run has stopped or memory ran out.
static bool play_game(GameTable *table, size_t index) {
    const BotGames *games = table->games;
    Referee *referee = &table->referee;
    GameRecord *record = &games->records[index];
    Random random = random_stream(table->meter.run->seed, index);
    *record = (GameRecord){.refill_seed = refill_draw_seed(&random),
                           .won_after = NEVER_WON,
                           .moves.memory = table->meter.run->memory};
    begin_game(table, record->refill_seed);
    for (int32_t played = 0;; played++) {
        const Assessment assessment = assess_position(table->world, referee->position);
        if (played <= games->limit)
            record_position(table, index, played, assessment);
        if (assessment.is_won)
            record->won_after = played;
        if (record->won_after != NEVER_WON || played == games->most_moves)
            return true;
        Move move;
        const Decision has_move = choose(table, played, &random, &move);
        if (has_move != DECIDED_YES) {
            record->is_stuck = played < games->limit;
            return has_move == DECIDED_NO;
        }
        if (games->keeps_moves && played < games->limit && !moves_add(&record->moves, move))
            return false;
        const ApplyResult result = position_apply_within(
            table->world, referee->position, referee->scratch, move, NULL, NULL, &table->meter);
        assert(result != APPLY_ILLEGAL && "a bot chooses among the legal moves");
        if (result != APPLY_DONE)
            return false;
    }
}

static void play_games(void *context, unsigned worker) {
    (void)worker;
    GamePool *pool = context;
    BotGames *games = pool->games;
    Run *run = pool->run;
    GameTable table = {
        .games = games, .world = setup_copy_unlimited(games->setup, run->memory), .meter.run = run};
    bool goes_on = table.world && referee_open(&table.referee, table.world, run->memory) &&
                   bot_open(&table.bot, games->bot, games->belief, run->isa, run->memory);
    for (size_t index; goes_on && (index = atomic_fetch_add(&pool->next_game, 1)) < games->count;) {
        goes_on = play_game(&table, index);
        games->records[index].is_finished = goes_on;
        atomic_fetch_add(&games->finished, goes_on);
    }
    if (!goes_on && !run_stopped(run)) {
        atomic_store(&pool->lacks_memory, true);
        run_stop(run);
    }
    meter_flush(&table.meter);
    bot_close(&table.bot);
    referee_close(&table.referee);
    memory_free(table.world);
}

bool bot_games_play(BotGames *games, Run *run) {
    assert(0 <= games->limit && games->limit <= games->most_moves);
    const size_t quotas = (size_t)games->setup->goal.quota_count;
    games->records = memory_alloc(run->memory, games->count, sizeof *games->records);
    games->lacks = memory_alloc(run->memory, games->count, quotas * sizeof *games->lacks);
    if (!games->records || !games->lacks)
        return false;
    GamePool pool = {.games = games, .run = run};
    threads_run(games->count < run->threads ? (unsigned)games->count : run->threads, play_games,
                &pool);
    return !atomic_load(&pool.lacks_memory) && !atomic_load(&run->memory->system_failed);
}

void bot_games_free(BotGames *games) {
    for (size_t i = 0; games->records && i < games->count; i++)
        moves_free(&games->records[i].moves);
    memory_free(games->records);
    memory_free(games->lacks);
    games->records = NULL;
    games->lacks = NULL;
}
