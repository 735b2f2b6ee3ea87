// Works out the figures of a rating from the games of a bot.
#ifndef HP_ADVICE_RATING_SUMMARY_H
#define HP_ADVICE_RATING_SUMMARY_H

#include "advice/bots/bot_games.h"
#include "hardplay.h"

// Fills in all that follows from the finished games, apart from the plays. Returns false if memory
// ran out. Close the rating even then.
bool rating_sum_up(const BotGames *games, hp_rating *rating);
// Frees the arrays that rating_sum_up has made.
void rating_close(hp_rating *rating);

// Returns the least move limit, or under `best-score` the highest score, that gives this win rate.
hp_suggestion rating_suggest(const hp_rating *rating, int32_t percent);

#endif
