#include "solve/explain.h"

#include <assert.h>

#include "game/referee.h"

typedef struct {
    const Setup *setup;
    const Keys *keys;
    MoveList played; // It borrows the budget's starting line.
    BudgetedRun budgeted;
    Referee referee;      // It stands at the position that was last solved.
    SolveResult solution; // The result for that position.
    hp_error *error;
} Explainer;

// What is left of the budget, for one search. The moves that were played are not its starting line.
static Budget next_search_budget(const Explainer *explainer) {
    Budget budget = budgeted_run_left(&explainer->budgeted);
    budget.start = NULL;
    return budget;
}

// Makes a new puzzle of the referee's position, so that the game's own solver can take it.
static bool solve_as_new_puzzle(Explainer *explainer) {
    PuzzleSpec spec = spec_new(&explainer->budgeted.memory);
    Setup *rest = NULL;
    if (position_write_spec(explainer->setup, explainer->referee.position, explainer->keys, &spec,
                            explainer->error))
        rest = setup_read(explainer->setup->game, &spec, explainer->error);
    // The new puzzle has taken some of the time and the memory.
    const Budget budget = next_search_budget(explainer);
    const bool ended_well =
        rest && solve_puzzle(rest, &budget, &explainer->solution, explainer->error);
    setup_free(rest);
    spec_free(&spec);
    return ended_well;
}

// Solves the position after the first `count` moves, which are legal.
static bool solve_after(Explainer *explainer, size_t count) {
    const Setup *setup = explainer->setup;
    Referee *referee = &explainer->referee;
    SolveResult *solution = &explainer->solution;
    MoveList first_moves = explainer->played;
    first_moves.count = count;
    referee_restart(referee);
    const hp_verdict verdict = referee_replay(referee, &first_moves, NULL);
    assert(verdict.valid);
    moves_free(&solution->moves);
    *solution = (SolveResult){.status = verdict.goal_met ? HP_SOLVED : HP_UNSOLVABLE};
    if (count > 0 && referee_is_over(referee, &verdict))
        return true;
    bool ended_well = false;
    if (count > 0 && setup->rules->resume) {
        ended_well = solve_as_new_puzzle(explainer);
    } else {
        const Budget budget = next_search_budget(explainer);
        ended_well = count == 0 ? solve_puzzle(setup, &budget, solution, explainer->error)
                                : solve_from_position(setup, referee->position, &budget, solution,
                                                      explainer->error);
    }
    atomic_fetch_add(&explainer->budgeted.run.nodes, solution->nodes);
    return ended_well;
}

// No win is left after `lost` moves. A move never brings a win back, so a binary search finds the
// first move after which none is left. If the budget ends first, the status stays `unknown`.
static bool find_wrong_move(Explainer *explainer, size_t lost, Explanation *explanation) {
    for (size_t low = 0; low < lost;) {
        const size_t middle = low + (lost - low) / 2;
        if (!solve_after(explainer, middle))
            return false;
        if (explainer->solution.status == HP_UNKNOWN)
            return true;
        if (explainer->solution.status == HP_UNSOLVABLE)
            lost = middle;
        else
            low = middle + 1;
    }
    explanation->result.status = HP_UNSOLVABLE;
    explanation->wrong_move = lost;
    set_message(explanation->reason,
                lost > 0 ? "no solution is left after it" : "the puzzle has no solution");
    return true;
}

static void give_reasoned_steps(Explainer *explainer, StepSink *steps, SolveResult *result) {
    const Setup *setup = explainer->setup;
    const MoveList *win = &explainer->solution.moves;
    Meter meter = {.run = &explainer->budgeted.run};
    if (win->count == 0 ||
        setup->game->solver.explain(setup, explainer->referee.position, win, steps, &meter))
        result->status = explainer->solution.status;
}

// A line that wins the new puzzle is believed only once it wins the real one.
static bool give_moves_as_steps(Explainer *explainer, StepSink *steps, SolveResult *result) {
    const MoveList *win = &explainer->solution.moves;
    const hp_verdict verdict = referee_replay(&explainer->referee, win, NULL);
    if (!verdict.goal_met)
        return fail(explainer->error, HP_INTERNAL, "the line of the hint does not win: %s",
                    verdict.reason);
    result->status = explainer->solution.status;
    result->score = verdict.score;
    for (size_t i = 0; i < win->count; i++)
        if (!steps->take(steps, moves_get(win, i), "search",
                         "this is the next move of the best line found"))
            break;
    return true;
}

static bool explain(Explainer *explainer, StepSink *steps, Explanation *explanation) {
    const hp_verdict verdict = referee_replay(&explainer->referee, &explainer->played, NULL);
    const size_t legal = verdict_legal_moves(&verdict, &explainer->played);
    if (!solve_after(explainer, legal))
        return false;
    if (explainer->solution.status == HP_UNSOLVABLE)
        return find_wrong_move(explainer, legal, explanation);
    if (!verdict.valid) {
        explanation->result.status = HP_UNSOLVABLE;
        explanation->wrong_move = verdict.move;
        set_message(explanation->reason, "%s", verdict.reason);
    } else if (explainer->solution.status != HP_UNKNOWN) {
        if (explainer->setup->game->solver.explain)
            give_reasoned_steps(explainer, steps, &explanation->result);
        else if (!give_moves_as_steps(explainer, steps, &explanation->result))
            return false;
    }
    return !atomic_load(&explainer->budgeted.memory.system_failed) ||
           fail_memory(explainer->error, NULL);
}

// Every front end shows these words, so that a hint reads the same everywhere.
static void write_message(const Explainer *explainer, Explanation *explanation) {
    Text message = text_in_buffer(explanation->message, sizeof explanation->message);
    if (explanation->wrong_move > 0) {
        // A move may be very long, and must not crowd out the reason.
        char move[80];
        Text move_text = text_in_buffer(move, sizeof move);
        explainer->setup->rules->write_move(
            moves_get(&explainer->played, explanation->wrong_move - 1), &move_text);
        text_printf(&message, "move %zu (%s) is the first wrong entry: %s", explanation->wrong_move,
                    move, explanation->reason);
    } else if (explanation->result.status == HP_UNSOLVABLE) {
        text_printf(&message, "%s, as a complete search proves", explanation->reason);
    } else if (explanation->result.status == HP_UNKNOWN) {
        text_add(&message, "no win was found before the budget ended");
    } else if (explainer->solution.moves.count == 0) {
        text_add(&message, "no move does better than stopping here");
    }
}

bool explain_puzzle(const Setup *setup, const Keys *keys, const Budget *budget, StepSink *steps,
                    Explanation *explanation, hp_error *error) {
    *explanation = (Explanation){0};
    if (!setup_check_playable(setup, error))
        return false;
    Explainer explainer = {.setup = setup,
                           .keys = keys,
                           .played = budget->start ? *budget->start : (MoveList){0},
                           .error = error};
    budgeted_run_begin(&explainer.budgeted, budget);
    Memory *memory = &explainer.budgeted.memory;
    const bool ended_well = referee_open(&explainer.referee, setup, memory)
                                ? explain(&explainer, steps, explanation)
                                : fail_memory(error, memory);
    const SolveResult spent = budgeted_run_spent(&explainer.budgeted);
    explanation->result.seconds = spent.seconds;
    explanation->result.nodes = spent.nodes;
    write_message(&explainer, explanation);
    referee_close(&explainer.referee);
    moves_free(&explainer.solution.moves);
    assert(explanation->wrong_move <= explainer.played.count);
    return ended_well;
}
