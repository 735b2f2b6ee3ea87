#include "advice/rating/summary.h"

#include "advice/rating/goal_counts.h"
#include "base/numeric.h"

static const int32_t SUGGESTED_PERCENTS[HP_SUGGESTIONS] = {30, 60, 90};
static const char *const BOTS[] = {
    [BOT_RANDOM] = "random", [BOT_GREEDY] = "greedy", [BOT_SEARCH] = "search"};

// Returns the moves after which the game met its goal, or NEVER_WON.
static int32_t moves_to_win(const hp_rating *rating, const GameRecord *record) {
    return rating->is_for_score ? record->move_count : record->won_after;
}

// ---- Scores

static int compare_scores(const void *a, const void *b) {
    const int64_t first = *(const int64_t *)a;
    const int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static void sum_up_scores(const BotGames *games, hp_rating *rating) {
    Tally tally = {0};
    for (size_t i = 0; i < games->count; i++) {
        if (!games->records[i].is_finished)
            continue;
        rating->scores[tally.count] = games->records[i].score;
        tally_add(&tally, (double)games->records[i].score);
    }
    assert(tally.count == rating->games);
    qsort(rating->scores, rating->games, sizeof *rating->scores, compare_scores);
    rating->mean = tally.mean;
    rating->error = tally_error(&tally);
    rating->deviation = tally_deviation(&tally);
}

// ---- Wins

// A very high limit is counted only as far as a game went.
static bool count_wins_by_move(const BotGames *games, hp_rating *rating) {
    enum { MOST_IDLE_MOVES = 10000 };
    int32_t last_win = 0;
    for (size_t i = 0; i < games->count; i++)
        if (games->records[i].is_finished)
            last_win = max_i32(last_win, moves_to_win(rating, &games->records[i]));
    rating->moves_counted =
        (size_t)(games->limit <= MOST_IDLE_MOVES ? games->limit
                                                 : min_i32(max_i32(last_win, 1), games->limit));
    rating->moves_played = max_size(rating->moves_counted, (size_t)last_win);
    size_t *wins = rating->wins_by_move =
        memory_alloc(NULL, rating->moves_played + 1, sizeof *wins);
    for (size_t i = 0; wins && i < games->count; i++) {
        const int32_t moves = moves_to_win(rating, &games->records[i]);
        if (games->records[i].is_finished && moves != NEVER_WON)
            wins[max_i32(moves - 1, 0)]++;
    }
    for (size_t i = 1; wins && i < rating->moves_played; i++)
        wins[i] += wins[i - 1];
    return wins != NULL;
}

static void count_wins(const BotGames *games, hp_rating *rating) {
    for (const GameRecord *record = games->records; record < games->records + games->count;
         record++) {
        if (!record->is_finished)
            continue;
        const bool is_won = rating->is_for_score || game_is_won_within(record, games->limit);
        (*(is_won ? &rating->wins : record->is_stuck ? &rating->stuck : &rating->out_of_moves))++;
    }
    // This is Wilson's score interval.
    const double z = 1.96;
    const double wins = (double)rating->wins;
    const double count = (double)rating->games;
    const double variance = count > 0 ? wins * (count - wins) / count : 0;
    const double reach = z * sqrt(variance + z * z / 4);
    rating->win_rate_low = fmax((wins + z * z / 2 - reach) / (count + z * z), 0);
    rating->win_rate_high = fmin((wins + z * z / 2 + reach) / (count + z * z), 1);
}

hp_suggestion rating_suggest(const hp_rating *rating, int32_t percent) {
    assert(percent > 0 && percent <= 100);
    const size_t wins = (rating->games * (size_t)percent + 99) / 100;
    hp_suggestion suggestion = {.percent = percent};
    if (wins > 0 && rating->is_for_score)
        return (hp_suggestion){percent, true, rating->scores[rating->games - wins]};
    for (size_t i = 0; wins > 0 && !suggestion.exists && i < rating->moves_played; i++)
        if (rating->wins_by_move[i] >= wins)
            suggestion = (hp_suggestion){percent, true, (int64_t)i + 1};
    return suggestion;
}

// ---- Goals

static bool rate_goals(const BotGames *games, hp_rating *rating) {
    const Setup *setup = games->setup;
    const size_t count = rating->goal_count = goal_count_parts(&setup->goal);
    // The goals lie in the same block, after the pointers to them.
    rating->goals = memory_alloc(NULL, count, sizeof(hp_goal_rating *) + sizeof(hp_goal_rating));
    for (size_t part = 0; rating->goals && part < count; part++) {
        Tally lacks = {0};
        hp_goal_count counted = {0};
        for (size_t i = 0; i < games->count; i++) {
            const Facts facts = {.points = games->records[i].score,
                                 .to_collect = &games->lacks[i * (size_t)setup->goal.quota_count]};
            counted = goal_count_part(setup, &facts, part);
            if (games->records[i].is_finished && counted.collected < counted.needed)
                tally_add(&lacks, (double)(counted.needed - counted.collected));
        }
        hp_goal_rating *goal = rating->goals[part] =
            (hp_goal_rating *)(rating->goals + count) + part;
        *goal = (hp_goal_rating){counted.name, counted.needed, (size_t)lacks.count, lacks.mean};
        const hp_goal_rating *hardest = rating->hardest_goal;
        if (goal->missed > (hardest ? hardest->missed : 0) ||
            (hardest && goal->missed == hardest->missed && goal->mean_lack > hardest->mean_lack))
            rating->hardest_goal = goal;
    }
    return rating->goals != NULL;
}

bool rating_sum_up(const BotGames *games, hp_rating *rating) {
    rating->bot = BOTS[games->bot.kind];
    rating->games = atomic_load(&games->finished);
    rating->complete = rating->games == games->count;
    rating->is_for_score = games->setup->goal.kind == GOAL_BEST_SCORE;
    rating->move_limit = games->limit == NO_MOVE_LIMIT ? 0 : games->limit;
    rating->scores = memory_alloc(NULL, rating->games, sizeof *rating->scores);
    if (!rating->scores || !count_wins_by_move(games, rating) || !rate_goals(games, rating))
        return false;
    sum_up_scores(games, rating);
    count_wins(games, rating);
    for (size_t i = 0; i < HP_SUGGESTIONS; i++)
        rating->suggestions[i] = rating_suggest(rating, SUGGESTED_PERCENTS[i]);
    return true;
}

void rating_close(hp_rating *rating) {
    memory_free(rating->scores);
    memory_free(rating->wins_by_move);
    memory_free(rating->goals);
}
