// Match-three's entry in the registry.
#include "game/referee_engine.h"
#include "games/match3/bitboard.h"
#include "games/match3/engine.h"
#include "games/match3/evaluate.h"
#include "games/match3/rules.h"
#include "search/portfolio.h"

static const hp_key_info KEYS[] = {
    GOAL_KEY("clear, fewest-moves, best-score, pop X,Y, score N, pops N, turns N"),
    MOVES_KEY,
    REFILL_KEY,
    REFILL_SEED_KEY,
};

static void evaluate(const Setup *base, const void *position, Node *node) {
    const Match3Setup *setup = match3_setup(base);
    const Match3Counters *counters = &((const Match3Position *)position)->counters;
    node->bound = match3_bound(setup, counters);
    if (setup->base.goal.kind == GOAL_TURNS)
        node->estimate = -counters->score;
}

static void solve(const Setup *base, Run *run) {
    // A node of the beams costs about three of the proof's, so this halves the time.
    enum { FEW_MOVES = 6, PROOF_PERCENT = 75 };
    const Match3Setup *setup = match3_setup(base);
    const unsigned proof_percent =
        setup->base.refill.endless && setup->base.move_limit > FEW_MOVES ? 0 : PROOF_PERCENT;
    if (gem_board_fits(setup))
        portfolio_solve_with_beam_engine(
            run, gem_engine(&(GemEngineOptions){setup, run->isa, true}),
            gem_engine(&(GemEngineOptions){setup, run->isa, false}), proof_percent);
    else
        portfolio_solve_with_beams(run, referee_engine(&(RefereeEngineOptions){.setup = base}),
                                   proof_percent);
}

static const NamedDefaults ALIASES[] = {
    {"bejeweled", NULL}, {"match-three", NULL}, {"match-3", NULL}, {0}};

const Game MATCH3 = {
    .name = "match3",
    .aliases = ALIASES,
    .summary = "Match-three (Bejeweled): swap two gems to make a run of three",
    .move_example = "3,4-3,5",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .rules = &MATCH3_RULES,
    .solver = {.evaluate = evaluate, .solve = solve},
    .generator = {.generate = match3_generate, .defaults = {.size = {8, 8}, .colours = 6}},
    .view = &MATCH3_VIEW,
    .env = &MATCH3_ENV,
};
