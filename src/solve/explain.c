#include "solve/explain.h"

#include "play/game_state.h"
#include "search/budget.h"

typedef struct {
    const Puzzle *puzzle;
    MoveList played;
    BudgetedRun budgeted;
    GameState play;
    SolveResult solution; // of the position last solved
    hp_error *error;
} Tutor;

static bool solve(Tutor *tutor, const Puzzle *puzzle) {
    Budget budget = budgeted_run_left(&tutor->budgeted);
    budget.start = NULL;
    const bool ended_well = puzzle_solve(puzzle, &budget, &tutor->solution, tutor->error);
    atomic_fetch_add(&tutor->budgeted.run.nodes, tutor->solution.nodes);
    return ended_well;
}

// Solves the position after the first `count` moves, which are legal.
static bool solve_after(Tutor *tutor, size_t count) {
    GameState *play = &tutor->play;
    Memory *memory = &tutor->budgeted.memory;
    moves_free(&tutor->solution.moves);
    if (!moves_copy(&play->moves, &tutor->played))
        return fail_memory(tutor->error, memory);
    game_state_rewind(play, count, NULL);
    if (count == 0)
        return solve(tutor, tutor->puzzle);
    const hp_verdict verdict = game_state_verdict(play);
    tutor->solution = (SolveResult){.status = verdict.goal_met ? HP_SOLVED : HP_UNSOLVABLE};
    if (game_state_is_over(play, &verdict))
        return true;
    Puzzle rest = puzzle_new(memory);
    const bool ended_well = game_state_to_puzzle(play, &rest, tutor->error) && solve(tutor, &rest);
    puzzle_free(&rest);
    return ended_well;
}

// No win is left after `lost` moves. A move never brings one back, so halving finds the first.
static bool find_wrong_move(Tutor *tutor, size_t lost, Explanation *explanation) {
    for (size_t low = 0; low < lost;) {
        const size_t middle = low + (lost - low) / 2;
        if (!solve_after(tutor, middle))
            return false;
        if (tutor->solution.status == HP_UNKNOWN)
            return true;
        if (tutor->solution.status == HP_UNSOLVABLE)
            lost = middle;
        else
            low = middle + 1;
    }
    explanation->answer.status = HP_UNSOLVABLE;
    explanation->wrong_move = lost;
    reject(explanation->reason,
           lost > 0 ? "no solution is left after it" : "the puzzle has no solution");
    return true;
}

// A line of the resumed puzzle is believed only once it wins the real one.
static bool teach(Tutor *tutor, StepSink *steps, SolveResult *answer) {
    const Puzzle *puzzle = tutor->puzzle;
    const MoveList *win = &tutor->solution.moves;
    Referee *referee = &tutor->play.referee;
    if (puzzle->game->solver.explain) {
        if (win->count == 0 ||
            puzzle->game->solver.explain(puzzle->setup, referee->position, win, steps,
                                         &(Meter){.run = &tutor->budgeted.run}))
            answer->status = tutor->solution.status;
        return true;
    }
    const hp_verdict verdict = referee_replay(referee, win, NULL);
    if (!verdict.goal_met)
        return fail(tutor->error, HP_INTERNAL, "the way on does not win: %s", verdict.reason);
    answer->status = tutor->solution.status;
    answer->score = verdict.score;
    for (size_t i = 0; i < win->count; i++)
        if (!steps->take(steps, moves_get(win, i), "search",
                         "this is the next move of the best line found"))
            break;
    return true;
}

static bool explain(Tutor *tutor, StepSink *steps, Explanation *explanation) {
    const hp_verdict verdict = referee_replay(&tutor->play.referee, &tutor->played, NULL);
    const size_t legal = verdict_legal_moves(&verdict, &tutor->played);
    if (!solve_after(tutor, legal))
        return false;
    if (tutor->solution.status == HP_UNSOLVABLE)
        return find_wrong_move(tutor, legal, explanation);
    if (!verdict.valid) {
        explanation->answer.status = HP_UNSOLVABLE;
        explanation->wrong_move = verdict.move;
        reject(explanation->reason, "%s", verdict.reason);
    } else if (tutor->solution.status != HP_UNKNOWN && !teach(tutor, steps, &explanation->answer)) {
        return false;
    }
    return !atomic_load(&tutor->budgeted.memory.system_failed) || fail_memory(tutor->error, NULL);
}

bool puzzle_explain(const Puzzle *puzzle, const Budget *budget, StepSink *steps,
                    Explanation *explanation, hp_error *error) {
    *explanation = (Explanation){0};
    Tutor tutor = {
        .puzzle = puzzle, .played = budget->start ? *budget->start : (MoveList){0}, .error = error};
    if (!puzzle_check_playable(puzzle, error))
        return false;
    budgeted_run_begin(&tutor.budgeted, budget);
    const bool ended_well = game_state_open(&tutor.play, puzzle, &tutor.budgeted.memory, error) &&
                            explain(&tutor, steps, explanation);
    explanation->answer.seconds = budgeted_run_spent(&tutor.budgeted).seconds;
    explanation->answer.nodes = budgeted_run_spent(&tutor.budgeted).nodes;
    game_state_close(&tutor.play);
    moves_free(&tutor.solution.moves);
    return ended_well;
}
