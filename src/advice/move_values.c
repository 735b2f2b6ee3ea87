// A small or short game goes to expectimax. Otherwise a race compares the moves. Near the end of
// the game its samples are whole games, and give the values directly. Earlier, it finds only how
// far each move is behind the best. The searching bot then plays whole games after the best move,
// which gives that move's value, and the others are reckoned from it.
#include "advice/move_values.h"

#include "advice/bots/bot_games.h"
#include "advice/bots/horizon.h"
#include "advice/expectimax.h"
#include "base/numeric.h"
#include "search/budget.h"

static bool counts_score(const Valuation *valuation) {
    return valuation->belief->sampled->goal.kind == GOAL_BEST_SCORE;
}

static int compare_values(const void *a, const void *b) {
    const MoveValue *first = a;
    const MoveValue *second = b;
    if (first->value.value != second->value.value)
        return first->value.value > second->value.value ? -1 : 1;
    return (first->rank > second->rank) - (first->rank < second->rank);
}

// Moves of equal value keep their order.
static void sort_values(const Valuation *valuation) {
    for (size_t i = 0; i < valuation->moves->count; i++)
        valuation->values[i].rank = i;
    qsort(valuation->values, valuation->moves->count, sizeof(MoveValue), compare_values);
}

// This is for values that were each found on their own.
static void compare_with_best(const Valuation *valuation) {
    sort_values(valuation);
    const double best = valuation->values[0].value.error;
    for (size_t i = 0; i < valuation->moves->count; i++) {
        const double own = valuation->values[i].value.error;
        valuation->values[i].behind_error = i == 0 ? 0 : sqrt(best * best + own * own);
    }
}

// ---- Expectimax

static bool suits_expectimax(const Valuation *valuation) {
    enum { FEW_MOVES = 3, FEW_CELLS = 16 };
    return valuation->situation.moves_left <= FEW_MOVES || !valuation->situation.has_chance ||
           grid_area(valuation->belief->sampled->grid) <= FEW_CELLS;
}

// Moves of equal value stay in the order of the runners.
static void take_values(Valuation *valuation, const Runner *runners, const Estimate *by_move) {
    valuation->is_exact = true;
    for (size_t i = 0; i < valuation->moves->count; i++) {
        valuation->values[i] =
            (MoveValue){.move = runners[i].move, .value = by_move[runners[i].move]};
        valuation->is_exact &= by_move[i].error == 0;
    }
    compare_with_best(valuation);
}

// Enumerates more and more draws. Until that gives values which are good enough to keep, it spends
// only small shares of the budget. Returns true if it has such values.
static bool try_expectimax(Valuation *valuation, Race *race, Estimate *by_move, Meter *meter) {
    enum { SEQUENCES_TO_KEEP = 100 };
    const size_t choices = max_size(valuation->belief->sampled->refill.count, 2);
    const double first_share = valuation->situation.has_chance ? 0.05 : 0.25;
    bool is_kept = false;
    bool is_done = true;
    int32_t draws = 1;
    for (size_t sequences = choices;
         is_done && !valuation->is_exact && sequences <= MAX_DRAW_SEQUENCES;
         sequences *= choices, draws++) {
        Run part = run_part_of(meter, is_kept ? 1 : draws == 1 ? first_share : 0.2);
        run_begin(&part, (Thresholds){0});
        Meter own = {.run = &part};
        is_done = expectimax_values(valuation->samplers, valuation->situation, valuation->moves,
                                    draws, &own, by_move);
        meter_spend(meter, own.nodes);
        if (is_done) {
            take_values(valuation, race->runners, by_move);
            is_kept = valuation->is_exact || sequences >= SEQUENCES_TO_KEEP;
        }
    }
    return is_kept;
}

// ---- Values from the race alone

static void take_results(Valuation *valuation, const Race *race) {
    double worst = INFINITY;
    for (size_t i = 0; i < valuation->moves->count; i++) {
        const Tally *result = &race->runners[i].result;
        Estimate value = {result->count > 0 ? result->mean : worst, 0};
        if (valuation->situation.has_chance || result->count == 0)
            value.error = counts_score(valuation) ? race_worth(race, &race->runners[i]).error
                                                  : error_of_share(value.value, result->count);
        worst = fmin(worst, value.value);
        valuation->values[i] = (MoveValue){.move = race->runners[i].move, .value = value};
    }
    compare_with_best(valuation);
}

// ---- Values from whole games

// What the games after the best move have shown.
typedef struct {
    const BotGames *games;
    Tally scores;
    double progress_per_move;
} Baseline;

static Baseline find_baseline(const Valuation *valuation, const BotGames *games) {
    const double start =
        assess_position(valuation->belief->sampled, valuation->situation.position).progress;
    Baseline baseline = {.games = games};
    double progress = 0;
    double moves = 0;
    for (const GameRecord *record = games->records; record < games->records + games->count;
         record++) {
        if (!record->is_finished)
            continue;
        tally_add(&baseline.scores, (double)record->score);
        progress += record->progress - start;
        moves += record->move_count;
    }
    baseline.progress_per_move = progress > 0 ? progress / moves : 1;
    return baseline;
}

// Returns the share of the games that would still be won after a loss of this much progress. That
// costs them moves, and a part of a move counts as that chance of a whole one.
static double share_still_won(const Baseline *baseline, double loss) {
    const BotGames *games = baseline->games;
    const double moves = games->limit - fmax(loss, 0) / baseline->progress_per_move;
    double wins = 0;
    for (const GameRecord *record = games->records; record < games->records + games->count;
         record++)
        if (record->is_finished && record->won_after != NEVER_WON)
            wins += fmin(fmax(moves + 1 - record->won_after, 0), 1);
    return wins / (double)baseline->scores.count;
}

static MoveValue value_from_baseline(const Valuation *valuation, const Baseline *baseline,
                                     Estimate loss) {
    const Tally *scores = &baseline->scores;
    MoveValue found = {.value = {scores->mean - loss.value, tally_error(scores)},
                       .behind_error = loss.error};
    if (!counts_score(valuation)) {
        found.value.value = share_still_won(baseline, loss.value);
        found.value.error = error_of_share(found.value.value, scores->count);
        found.behind_error = (share_still_won(baseline, loss.value - loss.error) -
                              share_still_won(baseline, loss.value + loss.error)) /
                             2;
    }
    found.value.error =
        sqrt(found.value.error * found.value.error + found.behind_error * found.behind_error);
    return found;
}

// Without games, a score is taken to rise as it does under the bots' rule of thumb.
static MoveValue guess_value(const Valuation *valuation, Estimate loss) {
    const Situation situation = valuation->situation;
    const double score =
        (double)assess_position(valuation->belief->sampled, situation.position).score;
    const double to_come = WORTH_OF_MOVE * (double)min_i32(situation.moves_left, MOVES_FOR_WIN);
    return counts_score(valuation)
               ? (MoveValue){.value = {score + fmax(to_come - loss.value, 0), to_come},
                             .behind_error = loss.error}
               : (MoveValue){.value = {0.5, 0.5}, .behind_error = 0.5};
}

static void take_differences(Valuation *valuation, const Race *race, const BotGames *games) {
    const Baseline baseline = find_baseline(valuation, games);
    const Estimate best = race_worth(race, race->runners);
    valuation->is_guess = baseline.scores.count < 2;
    for (size_t i = 0; i < valuation->moves->count; i++) {
        const Estimate own = race_worth(race, &race->runners[i]);
        const Estimate loss = {best.value - own.value,
                               i == 0 ? 0 : sqrt(best.error * best.error + own.error * own.error)};
        valuation->values[i] = valuation->is_guess
                                   ? guess_value(valuation, loss)
                                   : value_from_baseline(valuation, &baseline, loss);
        valuation->values[i].move = race->runners[i].move;
    }
    sort_values(valuation);
}

// The bot gets as many nodes for a move as let it finish a few hundred games. `nodes` is about what
// the rest of the budget holds.
static bool play_whole_games(Valuation *valuation, const Race *race, uint64_t nodes, Meter *meter) {
    enum { GAMES_WANTED = 300, MOST_GAMES = 4000, USUAL_MOVES = 40 };
    const Situation situation = valuation->situation;
    const Move best = moves_get(valuation->moves, race->runners[0].move);
    const uint64_t moves = GAMES_WANTED * (uint64_t)min_i32(situation.moves_left, USUAL_MOVES);
    BotGames games = {.setup = situation.has_chance ? valuation->belief->sampled
                                                    : valuation->belief->blind,
                      .belief = valuation->belief,
                      .bot = {BOT_SEARCH, .nodes = nodes / moves + 2 * valuation->moves->count},
                      .position = situation.position,
                      .first_move = &best,
                      .limit = situation.moves_left,
                      .most_moves = situation.moves_left,
                      .count = MOST_GAMES};
    Run part = run_part_of(meter, 1);
    run_begin(&part, (Thresholds){0});
    const bool has_memory = bot_games_play(&games, &part);
    meter_spend(meter, atomic_load(&part.nodes));
    if (has_memory)
        take_differences(valuation, race, &games);
    bot_games_free(&games);
    return has_memory;
}

static bool value_by_race(Valuation *valuation, Race *race, Meter *meter) {
    const bool reaches_end =
        lookahead_reaches_end(valuation->belief->sampled, valuation->situation);
    Run part = run_part_of(meter, reaches_end ? 1 : 0.5);
    run_begin(&part, (Thresholds){0});
    race_run(race, &part);
    meter_spend(meter, atomic_load(&part.nodes));
    if (!reaches_end || race->runners[0].result.count == 0)
        return play_whole_games(valuation, race, atomic_load(&part.nodes), meter);
    take_results(valuation, race);
    return true;
}

bool value_moves(Valuation *valuation, Meter *meter) {
    Memory *memory = meter->run->memory;
    const size_t count = valuation->moves->count;
    Race race = {.situation = valuation->situation,
                 .moves = valuation->moves,
                 .runners = memory_alloc(memory, count, sizeof(Runner)),
                 .samplers = valuation->samplers,
                 .values_all = true};
    Estimate *by_move = memory_alloc(memory, count, sizeof *by_move);
    bool has_memory = race.runners && by_move;
    if (has_memory) {
        race_line_up(&race, meter);
        if (!suits_expectimax(valuation) || !try_expectimax(valuation, &race, by_move, meter))
            has_memory = value_by_race(valuation, &race, meter);
    }
    memory_free(race.runners);
    memory_free(by_move);
    return has_memory;
}
