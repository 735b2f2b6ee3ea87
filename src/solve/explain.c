#include "solve/explain.h"

#include <assert.h>

#include "game/referee.h"
#include "solve/reasons.h"

typedef struct {
    const Setup *setup;
    const Keys *keys;
    MoveList played; // It borrows the budget's starting line.
    BudgetedRun budgeted;
    Referee referee;              // It stands at the position that was last solved.
    SolveResult solution;         // The result for that position.
    char reason[HP_MESSAGE_SIZE]; // Why that result has no moves.
    hp_error *error;
} Explainer;

// What is left of the budget, for one search. The moves that were played are not its starting line.
static Budget next_search_budget(const Explainer *explainer) {
    Budget budget = budgeted_run_left(&explainer->budgeted);
    budget.start = NULL;
    return budget;
}

// Plays the moves from the referee's position, for as long as the budget allows a replay.
static LinePlay replay(Explainer *explainer, const MoveList *moves) {
    Meter meter = {.run = &explainer->budgeted.run, .is_replaying = true};
    const LinePlay play = referee_play_line(&explainer->referee, moves, NULL, &meter);
    if (line_was_stopped(&play))
        set_message(explainer->reason, "only %zu of %zu moves could be replayed", play.played,
                    moves->count);
    return play;
}

// Makes a new puzzle of the referee's position, so that the game's own solver can take it.
static bool solve_as_new_puzzle(Explainer *explainer) {
    PuzzleSpec spec = spec_new(&explainer->budgeted.memory);
    Setup *rest = NULL;
    if (position_write_spec(explainer->setup, explainer->referee.position, explainer->keys, &spec,
                            explainer->error))
        rest = setup_read(explainer->setup->game, &spec, explainer->error);
    // The new puzzle has taken some of the time and the memory.
    Budget budget = next_search_budget(explainer);
    // The search leaves time to replay its line on the new puzzle. On a large board that can be
    // half of its time, and as much is needed again on the real one.
    enum { LARGE_POSITION_BYTES = 10000 };
    if (explainer->setup->position_size > LARGE_POSITION_BYTES &&
        !explainer->setup->game->solver.explain)
        budget.seconds *= 0.6;
    const bool ended_well = rest && solve_with_reason(rest, &budget, &explainer->solution,
                                                      explainer->reason, explainer->error);
    setup_free(rest);
    spec_free(&spec);
    return ended_well;
}

// Solves the referee's position, to which the first moves have led.
static bool solve_position(Explainer *explainer, size_t moves_played) {
    const Setup *setup = explainer->setup;
    const Referee *referee = &explainer->referee;
    SolveResult *solution = &explainer->solution;
    if (moves_played > 0) {
        const hp_verdict verdict = referee_judge(referee, &(LinePlay){.end = APPLY_DONE});
        if (referee_is_over(referee, &verdict)) {
            solution->status = verdict.goal_met ? HP_SOLVED : HP_UNSOLVABLE;
            return true;
        }
    }
    bool ended_well = false;
    const Budget budget = next_search_budget(explainer);
    if (moves_played == 0)
        ended_well =
            solve_with_reason(setup, &budget, solution, explainer->reason, explainer->error);
    else if (setup->rules->resume)
        ended_well = solve_as_new_puzzle(explainer);
    else
        ended_well =
            solve_from_position(setup, referee->position, &budget, solution, explainer->error);
    atomic_fetch_add(&explainer->budgeted.run.nodes, solution->nodes);
    return ended_well;
}

// Solves the position after the first `count` moves, which are legal.
static bool solve_after(Explainer *explainer, size_t count) {
    moves_free(&explainer->solution.moves);
    explainer->solution = (SolveResult){0};
    explainer->reason[0] = '\0';
    MoveList first_moves = explainer->played;
    first_moves.count = count;
    referee_restart(&explainer->referee);
    const LinePlay play = replay(explainer, &first_moves);
    assert(play.end != APPLY_ILLEGAL);
    return line_was_stopped(&play) || solve_position(explainer, count);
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
    if (lost > 0)
        set_message(explanation->reason, "no solution is left after it");
    else // The last search was that of the start.
        set_message(explanation->reason, "the puzzle has no solution%s%s",
                    explainer->reason[0] ? ": " : "", explainer->reason);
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
static bool confirm_on_real_puzzle(Explainer *explainer) {
    const LinePlay play = replay(explainer, &explainer->solution.moves);
    if (line_was_stopped(&play)) {
        explainer->solution.status = HP_UNKNOWN;
        return true;
    }
    const hp_verdict verdict = referee_judge(&explainer->referee, &play);
    explainer->solution.score = verdict.score;
    return verdict.goal_met || fail(explainer->error, HP_INTERNAL,
                                    "the line of the hint does not win: %s", verdict.reason);
}

static bool give_moves_as_steps(Explainer *explainer, StepSink *steps, SolveResult *result) {
    const MoveList *win = &explainer->solution.moves;
    if (explainer->played.count > 0 && !confirm_on_real_puzzle(explainer))
        return false;
    if (explainer->solution.status == HP_UNKNOWN)
        return true;
    result->status = explainer->solution.status;
    result->score = explainer->solution.score;
    const char *reason =
        explainer->setup->refill.endless
            ? "this is the next move of the best line found, knowing the random refill"
            : "this is the next move of the best line found";
    for (size_t i = 0; i < win->count; i++)
        if (!steps->take(steps, moves_get(win, i), "search", reason))
            break;
    return true;
}

static bool explain(Explainer *explainer, StepSink *steps, Explanation *explanation) {
    const LinePlay play = replay(explainer, &explainer->played);
    if (line_was_stopped(&play))
        return true;
    if (!solve_position(explainer, play.played))
        return false;
    if (explainer->solution.status == HP_UNSOLVABLE)
        return find_wrong_move(explainer, play.played, explanation);
    if (play.end == APPLY_ILLEGAL) {
        explanation->result.status = HP_UNSOLVABLE;
        explanation->wrong_move = play.played + 1;
        set_message(explanation->reason, "%s", play.reason);
    } else if (!steps) {
        explanation->result.status = explainer->solution.status;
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
        text_printf(&message, "%s%s", explanation->reason,
                    explainer->reason[0] ? "" : ", as a complete search proves");
    } else if (explanation->result.status == HP_UNKNOWN) {
        text_add(&message, "no win was found before the budget ended");
        if (explainer->reason[0])
            text_printf(&message, ": %s", explainer->reason);
        set_message(explanation->reason, "%s", explanation->message);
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
