// A bot chooses moves for one thread, and sees only a belief and the board.
#ifndef HP_ADVICE_BOTS_BOT_H
#define HP_ADVICE_BOTS_BOT_H

#include "advice/bots/race.h"

// The list of names is in the order of the constants.
typedef enum { BOT_RANDOM, BOT_GREEDY, BOT_SEARCH } BotKind;
#define BOT_NAMES "random, greedy, search"

typedef struct {
    BotKind kind;
    double seconds; // These two are the searching bot's budget for one move. One of them may be 0.
    uint64_t nodes;
} BotOptions;

typedef struct {
    BotOptions options;
    Sampler sampler;
    MoveList moves;
    Runner *runners;
    size_t runner_capacity;
} Bot;

// Returns false if memory ran out. Close the bot even then.
bool bot_open(Bot *bot, BotOptions options, const Belief *belief, hp_isa isa, Memory *memory);
void bot_close(Bot *bot);

// Chooses a legal move, whose cells are valid until the next call. It is DECIDED_NO if there is
// none, and UNDECIDED if memory ran out or the meter's run has stopped. The meter is told of the
// nodes.
Decision bot_choose(Bot *bot, Situation situation, Random *random, Meter *meter, Move *move);

#endif
