#include "advice/bots/bot.h"

#include "search/budget.h"

bool bot_open(Bot *bot, BotOptions options, const Belief *belief, hp_isa isa, Memory *memory) {
    assert(options.kind != BOT_SEARCH || options.seconds > 0 || options.nodes > 0);
    *bot = (Bot){.options = options, .moves.memory = memory};
    return sampler_open(&bot->sampler, belief, isa, memory);
}

void bot_close(Bot *bot) {
    sampler_close(&bot->sampler);
    moves_free(&bot->moves);
    memory_free(bot->runners);
    *bot = (Bot){0};
}

// ---- The greedy bot

// What the greedy bot sees in a move. The second number decides only between equal first ones.
typedef struct {
    int64_t towards_goal, score;
} Gain;

// Unlike an Assessment, this counts all that the goal lacks alike, as a person would.
static Gain gain_of(const Setup *setup, const void *position) {
    const Facts facts = position_facts(setup, position);
    const Assessment assessment = assess_position(setup, position);
    Gain gain = {.towards_goal = assessment.is_won, .score = assessment.score};
    for (int32_t i = 0; i < setup->goal.quota_count; i++)
        gain.towards_goal -= facts_lack(&facts, (size_t)i);
    if (setup->game->chance.steps_to_goal)
        gain.towards_goal -= setup->game->chance.steps_to_goal(setup, position);
    return gain;
}

// Each of the best moves is equally likely.
static size_t choose_greedily(Bot *bot, const void *position, Random *random, Meter *meter) {
    Sampler *sampler = &bot->sampler;
    size_t chosen = 0;
    uint32_t ties = 0;
    Gain best = {INT64_MIN, INT64_MIN};
    for (size_t i = 0; i < bot->moves.count && meter_spend(meter, 1); i++) {
        if (!belief_play(sampler->belief, position, sampler->finder.scratch,
                         moves_get(&bot->moves, i), NULL, sampler->position, meter))
            break;
        const Gain gain = gain_of(sampler->belief->blind, sampler->position);
        if (gain.towards_goal > best.towards_goal ||
            (gain.towards_goal == best.towards_goal && gain.score > best.score)) {
            best = gain;
            ties = 0;
        }
        if (gain.towards_goal == best.towards_goal && gain.score == best.score &&
            random_below(random, ++ties) == 0)
            chosen = i;
    }
    return chosen;
}

// ---- The searching bot

static size_t choose_by_search(Bot *bot, Situation situation, Random *random, Meter *meter) {
    Run run = run_inside(meter);
    run.seconds = bot->options.seconds;
    run.node_limit = bot->options.nodes;
    run.threads = 1;
    run.seed = random_next(random);
    run_begin(&run, (Thresholds){0});
    Race race = {.situation = situation,
                 .moves = &bot->moves,
                 .runners = bot->runners,
                 .samplers = &bot->sampler};
    Meter own = {.run = &run};
    race_line_up(&race, &own);
    meter_flush(&own);
    race_run(&race, &run);
    meter_spend(meter, atomic_load(&run.nodes));
    return race.runners[0].move;
}

Decision bot_choose(Bot *bot, Situation situation, Random *random, Meter *meter, Move *move) {
    MoveFinder *finder = &bot->sampler.finder;
    move_finder_list(finder, situation.position, &bot->moves);
    if (finder->has_failed ||
        !memory_reserve(bot->moves.memory, &bot->runners, &bot->runner_capacity, bot->moves.count,
                        sizeof(Runner)))
        return UNDECIDED;
    if (bot->moves.count == 0)
        return DECIDED_NO;
    size_t chosen = 0;
    if (bot->options.kind == BOT_RANDOM)
        chosen = random_below(random, (uint32_t)bot->moves.count);
    else if (bot->options.kind == BOT_GREEDY)
        chosen = choose_greedily(bot, situation.position, random, meter);
    else
        chosen = choose_by_search(bot, situation, random, meter);
    *move = moves_get(&bot->moves, chosen);
    return meter_spend(meter, 1) ? DECIDED_YES : UNDECIDED;
}
