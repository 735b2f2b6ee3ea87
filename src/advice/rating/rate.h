// Rates a level by the games of a bot.
#ifndef HP_ADVICE_RATING_RATE_H
#define HP_ADVICE_RATING_RATE_H

#include "advice/bots/bot_games.h"
#include "hardplay.h"
#include "search/budget.h"

typedef struct {
    BotKind bot;
    size_t games;
    bool keeps_moves;
    bool stops_at_limit;   // True if a lost game need not go on, since no limit is to be suggested.
    hp_on_games *on_games; // It may be NULL.
    void *context;
} RateOptions;

// Reads the options "bot", "games" and "plays".
bool rate_options_read(const Keys *keys, RateOptions *options, hp_error *error);

// The games of a rating, and all that they need. It must not move.
typedef struct {
    RateOptions options;
    Memory memory;
    Run run;
    Belief belief;
    BotGames games;
} RatingGames;

// Plays the games, and sums them up in the rating, which comes zeroed. Its plays are left to the
// caller. The budget is as in hp_rate. Close both even after an error.
bool rate_level(const Setup *setup, const Budget *budget, RateOptions options, RatingGames *played,
                hp_rating *rating, hp_error *error);
void rating_games_close(RatingGames *played);

#endif
