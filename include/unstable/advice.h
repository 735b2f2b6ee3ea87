// Play without knowing the refill: advice on a position, and the rating of a level by a bot. Both
// calls have the form that analyse.h describes, and need a game with a refill.
#ifndef HARDPLAY_UNSTABLE_ADVICE_H
#define HARDPLAY_UNSTABLE_ADVICE_H

#include "hardplay.h"

// ---- Goals

// One thing that the goal asks for: a colour or a feature of `collect`, or the score of `score N`.
typedef struct {
    const char *name; // It lasts as long as the puzzle.
    int64_t needed;
    int64_t collected; // It is at most `needed`.
} hp_goal_count;

// Replays the moves, which may be NULL, up to the first illegal one. It returns an array that ends
// in a zeroed entry, which the caller frees with hp_free. Other goals have no entries.
hp_goal_count *hp_goal_counts(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error);

// Returns true if the refill is random, and the moves do not work in the same way for every refill
// that is tried. On a large board none is tried.
bool hp_line_depends_on_refill(const hp_puzzle *puzzle, const hp_moves *moves);

// ---- Advice

typedef struct {
    char *move;
    // The final score that is to be expected, or the chance to win from 0 to 1, if this move is
    // followed by good play. Every error here is one standard error.
    double value, error;
    // How far the value lies below that of the best move. Much of the error of the two values is
    // the same, so this is known more exactly than they are.
    double behind, behind_error;
} hp_advised_move;

typedef struct {
    bool is_chance;          // True if the values are chances to win, and false if they are scores.
    size_t count;            // It is 0 if the game is over.
    hp_advised_move **moves; // One for each different effect, best first.
    bool is_exact;           // True if every refill and every line were taken into account.
    int32_t moves_left;      // The moves that the values reckon with, or 0 for all that there are.
    double seconds;
    uint64_t nodes;
    // What to tell a player of the best move, or why there is none.
    char message[HP_MESSAGE_SIZE];
    char note[HP_MESSAGE_SIZE]; // Something that the user should know, or the empty string.
} hp_advice;

// Ranks the legal moves after the budget's `start`. It has no options yet.
hp_advice *hp_advise(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                     size_t option_count, hp_error *error);
void hp_advice_free(hp_advice *advice);

// ---- Rating

// What would give the bot a win rate of `percent`: a move limit, or under the goal `best-score` a
// score to ask for.
typedef struct {
    int32_t percent;
    bool exists; // False if the bot won fewer games than that, however long it played.
    int64_t value;
} hp_suggestion;

// How one count of the goal fared.
typedef struct {
    const char *name; // It lasts as long as the puzzle.
    int64_t needed;
    size_t missed;    // The games that lacked some of it at the end.
    double mean_lack; // How much they lacked, on average.
} hp_goal_rating;

// One game. The puzzle with this `refill-seed` replays it.
typedef struct {
    uint64_t refill_seed;
    hp_moves *moves;
    int64_t score;
    bool is_won;
} hp_play;

enum { HP_SUGGESTIONS = 3 };

typedef struct {
    const char *bot;
    size_t games;
    bool complete; // False if it was stopped before it had played all the games.
    // True under the goal `best-score`, which every game meets. A game is then won when it ends.
    bool is_for_score;
    int32_t move_limit; // The moves that a game had, or 0 if it went on until none was left.

    size_t wins;
    double win_rate_low, win_rate_high; // Wilson's interval of 95%, from 0 to 1.
    size_t out_of_moves, stuck;         // The games that were lost at the limit, and before it.
    // Entry i is the number of games that were won within i + 1 moves. The entries past the first
    // `moves_counted` are for the games that went on past the limit.
    size_t *wins_by_move;
    size_t moves_counted, moves_played;
    hp_suggestion suggestions[HP_SUGGESTIONS];
    hp_goal_rating **goals;
    size_t goal_count;
    const hp_goal_rating *hardest_goal; // That which most games missed, or NULL if none did.

    double mean, error, deviation; // Those of the scores. The error is that of the mean.
    int64_t *scores;               // The score of each game, from the lowest up.
    hp_play **plays;               // One for each game, or NULL unless the option "plays" is "yes".

    double seconds;
    uint64_t nodes;
    char note[HP_MESSAGE_SIZE]; // Something that the user should know, or the empty string.
} hp_rating;

// It is called about every 20 ms, one call at a time. Return true to stop. The rating then has the
// games that are finished.
typedef bool hp_on_games(void *context, size_t finished, size_t games, double seconds);

// Has a bot play the puzzle many times, each with another refill. The options are "bot" ("greedy",
// "random" or "search"), "games" and "plays". The budget's time and nodes are for one move of the
// searching bot, and the default is 20 ms. `on_games` takes the place of its should_stop, and may
// be NULL.
hp_rating *hp_rate(const hp_puzzle *puzzle, const hp_budget *budget, hp_on_games *on_games,
                   void *context, const hp_setting *options, size_t option_count, hp_error *error);
void hp_rating_free(hp_rating *rating);

// Returns the score that this share of the games, from 0 to 1, did not exceed. There must be games.
int64_t hp_rating_quantile(const hp_rating *rating, double share);

#endif
