// Advice, ratings, and the counts of a goal.
#include "advice/advise.h"
#include "advice/foresight.h"
#include "advice/rating/goal_counts.h"
#include "advice/rating/rate.h"
#include "advice/rating/summary.h"
#include "api/options.h"
#include "api/solve.h"
#include "game/referee.h"

// ---- Goals

hp_goal_count *hp_goal_counts(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error) {
    const Setup *setup = puzzle->puzzle.setup;
    const size_t parts = goal_count_parts(&setup->goal);
    hp_goal_count *counts = check_moves_belong(puzzle, moves, error)
                                ? new_result((parts + 1) * sizeof *counts, error)
                                : NULL;
    if (!counts || parts == 0)
        return counts;
    Referee referee;
    if (referee_open(&referee, setup, NULL)) {
        referee_play_line(&referee, moves ? &moves->list : &(MoveList){0}, NULL, NULL);
        Facts facts = position_facts(setup, referee.position);
        facts.points = referee_outcome(&referee, NULL).score;
        for (size_t part = 0; part < parts; part++)
            counts[part] = goal_count_part(setup, &facts, part);
    } else {
        fail_memory(error, NULL);
        memory_free(counts);
        counts = NULL;
    }
    referee_close(&referee);
    return counts;
}

bool hp_line_depends_on_refill(const hp_puzzle *puzzle, const hp_moves *moves) {
    return moves && check_moves_belong(puzzle, moves, NULL) &&
           line_depends_on_refill(puzzle->puzzle.setup, &moves->list);
}

// ---- Advice

hp_advice *hp_advise(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                     size_t option_count, hp_error *error) {
    Keys keys;
    hp_advice *advice = read_call_options(options, option_count, "", &keys, error) &&
                                check_moves_belong(puzzle, budget ? budget->start : NULL, error)
                            ? new_result(sizeof *advice, error)
                            : NULL;
    keys_free(&keys);
    PublicCall call = {puzzle, budget};
    const Budget inner = inner_budget(&call);
    if (advice && advise(puzzle->puzzle.setup, &inner, advice, error))
        return advice;
    hp_advice_free(advice);
    return NULL;
}

void hp_advice_free(hp_advice *advice) {
    if (advice)
        advice_close(advice);
    memory_free(advice);
}

// ---- Rating

static bool publish_plays(const BotGames *games, hp_rating *rating, hp_error *error) {
    // The plays lie in the same block, after the pointers to them.
    rating->plays = new_result(rating->games * (sizeof(hp_play *) + sizeof(hp_play)), error);
    size_t count = 0;
    for (size_t i = 0; rating->plays && i < games->count; i++) {
        const GameRecord *record = &games->records[i];
        if (!record->is_finished)
            continue;
        hp_play *play = rating->plays[count] = (hp_play *)(rating->plays + rating->games) + count;
        count++;
        *play = (hp_play){record->refill_seed, moves_handle_new(games->setup->game, error),
                          record->score,
                          rating->is_for_score || game_is_won_within(record, games->limit)};
        if (!play->moves || !moves_copy(&play->moves->list, &record->moves))
            return fail_memory(error, NULL);
    }
    return rating->plays != NULL;
}

hp_rating *hp_rate(const hp_puzzle *puzzle, const hp_budget *budget, hp_on_games *on_games,
                   void *context, const hp_setting *options, size_t option_count, hp_error *error) {
    Keys keys;
    RateOptions chosen;
    hp_rating *rating =
        read_call_options(options, option_count, "bot, games, plays", &keys, error) &&
                rate_options_read(&keys, &chosen, error)
            ? new_result(sizeof *rating, error)
            : NULL;
    keys_free(&keys);
    if (!rating)
        return NULL;
    chosen.on_games = on_games;
    chosen.context = context;
    PublicCall call = {puzzle, budget};
    const Budget inner = inner_budget(&call);
    RatingGames played;
    const bool is_rated =
        rate_level(puzzle->puzzle.setup, &inner, chosen, &played, rating, error) &&
        (!chosen.keeps_moves || publish_plays(&played.games, rating, error));
    rating_games_close(&played);
    if (is_rated)
        return rating;
    hp_rating_free(rating);
    return NULL;
}

void hp_rating_free(hp_rating *rating) {
    if (!rating)
        return;
    for (size_t i = 0; rating->plays && i < rating->games && rating->plays[i]; i++)
        hp_moves_free(rating->plays[i]->moves);
    memory_free(rating->plays);
    rating_close(rating);
    memory_free(rating);
}

int64_t hp_rating_quantile(const hp_rating *rating, double share) {
    assert(rating->games > 0 && share >= 0 && share <= 1);
    return rating->scores[(size_t)fmax(ceil(share * (double)rating->games) - 1, 0)];
}
