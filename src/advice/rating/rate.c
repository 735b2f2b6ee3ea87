#include "advice/rating/rate.h"

#include "advice/bots/horizon.h"
#include "advice/hopeless_goal.h"
#include "advice/rating/summary.h"
#include "base/numeric.h"

enum { QUICK_BOT_GAMES = 1000, SEARCH_BOT_GAMES = 100, MAX_GAMES = 10000000 };
static const double SECONDS_PER_MOVE = 0.02;

bool rate_options_read(const Keys *keys, RateOptions *options, hp_error *error) {
    int bot = BOT_GREEDY;
    int plays = 0;
    if (!keys_read_choice(keys, "bot", BOT_NAMES, &bot, error) ||
        !keys_read_choice(keys, "plays", "no, yes", &plays, error))
        return false;
    int64_t games = bot == BOT_SEARCH ? SEARCH_BOT_GAMES : QUICK_BOT_GAMES;
    const bool is_read = keys_read_number(keys, "games", 1, MAX_GAMES, &games, error);
    *options = (RateOptions){.bot = (BotKind)bot, .games = (size_t)games, .keeps_moves = plays};
    return is_read;
}

// A game that is not won by the limit goes on, so that a higher limit can be suggested.
static int32_t moves_to_play(const Setup *setup, RateOptions options) {
    enum { TIMES_THE_LIMIT = 4, AT_LEAST = 100 };
    const int32_t limit = horizon_of(setup, setup->move_limit);
    if (setup->goal.kind == GOAL_BEST_SCORE || limit != setup->move_limit || options.stops_at_limit)
        return limit;
    return (int32_t)min_i64(max_i64((int64_t)TIMES_THE_LIMIT * limit, AT_LEAST), NO_MOVE_LIMIT);
}

static bool tell_of_games(void *context) {
    const RatingGames *played = context;
    return played->options.on_games(played->options.context, atomic_load(&played->games.finished),
                                    played->games.count, run_elapsed(&played->run));
}

bool rate_level(const Setup *setup, const Budget *budget, RateOptions options, RatingGames *played,
                hp_rating *rating, hp_error *error) {
    *played = (RatingGames){.options = options};
    if (!check_game_has_chance(setup->game, setup->line, error) ||
        !setup_check_playable(setup, error) || !budget_check(budget, error))
        return false;
    Run *run = &played->run;
    *run = run_within(budget, &played->memory);
    run->seconds = 0;
    run->node_limit = 0;
    run->should_stop = options.on_games ? tell_of_games : NULL;
    run->context = played;
    const bool has_limit = budget->seconds > 0 || budget->nodes > 0;
    played->games = (BotGames){
        .setup = setup,
        .belief = &played->belief,
        .bot = {options.bot, has_limit ? budget->seconds : SECONDS_PER_MOVE, budget->nodes},
        .limit = horizon_of(setup, setup->move_limit),
        .most_moves = moves_to_play(setup, options),
        .keeps_moves = options.keeps_moves,
        .count = options.games};
    run_begin(run, (Thresholds){0});
    if (!belief_open(&played->belief, setup, run->memory) || !bot_games_play(&played->games, run))
        return fail_memory(error, run->memory);
    rating->seconds = run_elapsed(run);
    rating->nodes = atomic_load(&run->nodes);
    note_horizon(setup, rating->note);
    if (!rating_sum_up(&played->games, rating))
        return fail_memory(error, NULL);
    if (rating->wins == 0)
        note_hopeless_goal(setup, run->memory, rating->note);
    return true;
}

void rating_games_close(RatingGames *played) {
    bot_games_free(&played->games);
    belief_close(&played->belief);
}
