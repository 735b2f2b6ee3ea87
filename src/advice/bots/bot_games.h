// Has a bot play many games of one puzzle, on all threads. Every move is played on the referee.
#ifndef HP_ADVICE_BOTS_BOT_GAMES_H
#define HP_ADVICE_BOTS_BOT_GAMES_H

#include "advice/bots/bot.h"

enum { NEVER_WON = -1 };

// How one game went. Its moves are counted from where the games start.
typedef struct {
    bool is_finished; // If this is false, the run stopped first, and the rest has no meaning.
    uint64_t refill_seed;
    int32_t won_after; // The moves that it took to win, even past the limit, or NEVER_WON.

    // ---- These describe the game up to the limit.
    int32_t move_count;
    int64_t score;
    double progress; // That of its Assessment.
    bool is_stuck;   // True if it ended unwon before the limit, because no move was left.
    MoveList moves;  // It is empty unless BotGames.keeps_moves.
} GameRecord;

typedef struct {
    // ---- The caller sets these.
    const Setup *setup; // The games have its rules and its refill, each with another seed.
    const Belief *belief;
    BotOptions bot;
    const void *position;   // Where the games start, or NULL for the start of the puzzle.
    const Move *first_move; // If this is set, it is played there before the bot takes over.
    int32_t limit;          // The moves that count.
    int32_t most_moves;     // A game that is not won by the limit goes on until this many.
    bool keeps_moves;
    size_t count;

    // ---- The result
    GameRecord *records;
    int32_t *lacks; // For each game and each quota of the goal, what it lacked at the limit.
    atomic_size_t finished;
} BotGames;

// Plays until all games are finished or the run stops. Game i depends only on i and on the run's
// seed, unless the bot's budget is a time. Returns false if memory ran out. Free the games even so.
bool bot_games_play(BotGames *games, Run *run);
void bot_games_free(BotGames *games);

static inline bool game_is_won_within(const GameRecord *record, int32_t moves) {
    return record->won_after != NEVER_WON && record->won_after <= moves;
}

#endif
