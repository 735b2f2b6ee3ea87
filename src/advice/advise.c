#include "advice/advise.h"

#include "advice/bots/horizon.h"
#include "advice/hopeless_goal.h"
#include "advice/move_values.h"
#include "game/referee.h"

typedef struct {
    const Setup *setup;
    BudgetedRun budgeted;
    Referee referee; // It stands after the moves that were played.
    Belief belief;
    Sampler *samplers;
    unsigned sampler_count;
    MoveList moves;
    MoveValue *values;
} Adviser;

static bool replay_start(Adviser *adviser, hp_error *error) {
    const MoveList *start = adviser->budgeted.budget->start;
    Meter meter = {.run = &adviser->budgeted.run, .is_replaying = true};
    const LinePlay play =
        referee_play_line(&adviser->referee, start ? start : &(MoveList){0}, NULL, &meter);
    if (play.end == APPLY_ILLEGAL)
        return fail_input(error, 0, "move %zu of the starting line is illegal: %s", play.played + 1,
                          play.reason);
    return !line_was_stopped(&play) ||
           fail(error, HP_OVER_BUDGET, "the budget ended while the starting line was replayed");
}

// If memory is too short for a sampler on each thread, fewer threads are used.
static bool open_samplers(Adviser *adviser) {
    Run *run = &adviser->budgeted.run;
    adviser->samplers = memory_alloc(run->memory, run->threads, sizeof(Sampler));
    while (adviser->samplers && adviser->sampler_count < run->threads) {
        Sampler *sampler = &adviser->samplers[adviser->sampler_count];
        if (!sampler_open(sampler, &adviser->belief, run->isa, run->memory)) {
            sampler_close(sampler);
            break;
        }
        adviser->sampler_count++;
        if (memory_available(run->memory) < run->memory->limit / 2)
            break;
    }
    run->threads = adviser->sampler_count;
    return adviser->sampler_count > 0;
}

// ---- The result

static bool publish_moves(const Adviser *adviser, hp_advice *advice) {
    const size_t count = adviser->moves.count;
    // The moves lie in the same block, after the pointers to them.
    advice->moves = memory_alloc(NULL, count, sizeof(hp_advised_move *) + sizeof(hp_advised_move));
    for (; advice->moves && advice->count < count; advice->count++) {
        const MoveValue *found = &adviser->values[advice->count];
        Text text = {0};
        adviser->setup->rules->write_move(moves_get(&adviser->moves, found->move), &text);
        hp_advised_move *move = (hp_advised_move *)(advice->moves + count) + advice->count;
        *move = (hp_advised_move){.move = text_take(&text),
                                  .value = found->value.value,
                                  .error = found->value.error,
                                  .behind = adviser->values[0].value.value - found->value.value,
                                  .behind_error = found->behind_error};
        advice->moves[advice->count] = move;
        if (!move->move)
            return false;
    }
    return advice->moves != NULL;
}

// A chance that was only sampled is never called certain.
static void describe_best(hp_advice *advice) {
    const double value = advice->moves[0]->value;
    const double percent = floor(100 * value + 0.5);
    const char *about = advice->is_exact ? "" : "about ";
    if (!advice->is_chance)
        set_message(advice->message, "with good play, you can expect a score of about %.0f", value);
    else if (advice->is_exact && value == 0)
        set_message(advice->message, "no move can win any more");
    else if (percent == 0 || (percent == 100 && !(advice->is_exact && value == 1)))
        set_message(advice->message, "with good play, your chance to win is %s",
                    percent == 0 ? "below 1%" : "above 99%");
    else
        set_message(advice->message, "with good play, your chance to win is %s%.0f%%", about,
                    percent);
}

// ---- Advising

static bool rank_moves(Adviser *adviser, int32_t moves_left, hp_advice *advice, hp_error *error) {
    Run *run = &adviser->budgeted.run;
    void *position = adviser->referee.position;
    Valuation valuation = {
        .belief = &adviser->belief,
        .situation = {position, moves_left, position_has_chance(adviser->setup, position)},
        .moves = &adviser->moves};
    // From here on, nothing tells where the real refill stands.
    adviser->setup->rules->refill_stream(position)->next = 0;
    if (!belief_open(&adviser->belief, adviser->setup, run->memory) || !open_samplers(adviser))
        return fail_memory(error, run->memory);
    MoveFinder *finder = &adviser->samplers->finder;
    if (!move_finder_list(finder, position, &adviser->moves))
        set_message(advice->note, "the board has too many moves, and only %zu of them are ranked",
                    adviser->moves.count);
    valuation.samplers = adviser->samplers;
    valuation.values = adviser->values =
        memory_alloc(run->memory, adviser->moves.count, sizeof(MoveValue));
    Meter meter = {.run = run};
    if (finder->has_failed || adviser->moves.count == 0 || !adviser->values ||
        !value_moves(&valuation, &meter))
        return fail_memory(error, run->memory);
    if (!publish_moves(adviser, advice))
        return fail_memory(error, NULL);
    meter_flush(&meter);
    advice->is_exact = valuation.is_exact;
    describe_best(advice);
    if (valuation.is_guess) {
        set_message(advice->message, "this is the best move that was found in the time");
        set_message(advice->note, "the budget was too short to play games to their end, so the "
                                  "values are guesses");
    }
    return true;
}

static bool advise_on_position(Adviser *adviser, hp_advice *advice, hp_error *error) {
    const Setup *setup = adviser->setup;
    const Referee *referee = &adviser->referee;
    const int32_t moves_left = horizon_of(setup, position_moves_left(setup, referee->position));
    advice->moves_left = moves_left == NO_MOVE_LIMIT ? 0 : moves_left;
    if (assess_position(setup, referee->position).is_won)
        set_message(advice->message, "the goal is met already");
    else if (!referee_has_move(referee))
        set_message(advice->message, "%s",
                    moves_left == 0 ? "the moves are used up" : "no move is left");
    if (advice->message[0])
        return true;
    note_horizon(setup, advice->note);
    return rank_moves(adviser, moves_left, advice, error);
}

bool advise(const Setup *setup, const Budget *budget, hp_advice *advice, hp_error *error) {
    if (!check_game_has_chance(setup->game, setup->line, error) ||
        !setup_check_playable(setup, error) || !budget_check(budget, error))
        return false;
    advice->is_chance = setup->goal.kind != GOAL_BEST_SCORE;
    Adviser adviser = {.setup = setup};
    budgeted_run_begin(&adviser.budgeted, budget);
    Memory *memory = adviser.moves.memory = &adviser.budgeted.memory;
    const bool ended_well =
        (referee_open(&adviser.referee, setup, memory) || fail_memory(error, memory)) &&
        replay_start(&adviser, error) && advise_on_position(&adviser, advice, error);
    const bool has_dealt_cells = setup->grid->feature_set & FEATURE_BIT(HP_FEATURE_DEALT);
    if (ended_well && !advice->note[0] && has_dealt_cells)
        set_message(advice->note, "this is advice on one deal of the cells marked ?, which the "
                                  "command show draws; the command rate covers all deals");
    if (ended_well && advice->count > 0 && advice->moves[0]->value == 0)
        note_hopeless_goal(setup, memory, advice->note);
    const SolveResult spent = budgeted_run_spent(&adviser.budgeted);
    advice->seconds = spent.seconds;
    advice->nodes = spent.nodes;
    for (unsigned i = 0; i < adviser.sampler_count; i++)
        sampler_close(&adviser.samplers[i]);
    memory_free(adviser.samplers);
    memory_free(adviser.values);
    moves_free(&adviser.moves);
    belief_close(&adviser.belief);
    referee_close(&adviser.referee);
    return ended_well && (!atomic_load(&memory->system_failed) || fail_memory(error, memory));
}

void advice_close(hp_advice *advice) {
    for (size_t i = 0; i < advice->count; i++)
        memory_free(advice->moves[i]->move);
    memory_free(advice->moves);
}
