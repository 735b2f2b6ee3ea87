#include "games/explain.h"

#include "games/errand.h"
#include "games/referee.h"

typedef struct {
    const Puzzle *puzzle;
    MoveList played;
    Errand errand;
    Referee referee;
    Answer solution; // of the position last solved
    hp_error *error;
} Tutor;

// Solves the position after the first `count` moves, which are legal.
static bool solve_after(Tutor *tutor, size_t count) {
    const Solver *solver = &tutor->puzzle->game->solver;
    referee_restart(&tutor->referee);
    for (size_t i = 0; i < count; i++)
        referee_apply(&tutor->referee, moves_get(&tutor->played, i), NULL, NULL);
    Setup *resumed = count > 0 ? solver->resume(tutor->puzzle->setup, tutor->referee.position,
                                                &tutor->errand.memory)
                               : NULL;
    if (count > 0 && !resumed)
        return fail_memory(tutor->error, &tutor->errand.memory);
    Puzzle rest = *tutor->puzzle;
    rest.setup = resumed ? resumed : rest.setup;
    Budget budget = errand_budget_left(&tutor->errand);
    budget.start = NULL;
    moves_free(&tutor->solution.moves);
    const bool ended_well = puzzle_solve(&rest, &budget, &tutor->solution, tutor->error);
    atomic_fetch_add(&tutor->errand.run.nodes, tutor->solution.nodes);
    memory_free(resumed);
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
    refuse(explanation->reason,
           lost > 0 ? "no solution is left after it" : "the puzzle has no solution");
    return true;
}

static bool teach(Tutor *tutor, Teacher *teacher) {
    const Puzzle *puzzle = tutor->puzzle;
    const MoveList *win = &tutor->solution.moves;
    if (puzzle->game->solver.explain)
        return puzzle->game->solver.explain(puzzle->setup, tutor->referee.position, win, teacher,
                                            &(Meter){.run = &tutor->errand.run});
    for (size_t i = 0; i < win->count; i++)
        if (!teacher->tell(teacher, moves_get(win, i), "search",
                           "the best line that a search found goes on so"))
            break;
    return true;
}

static bool explain(Tutor *tutor, Teacher *teacher, Explanation *explanation) {
    const hp_verdict verdict = referee_judge(&tutor->referee, &tutor->played, NULL);
    const size_t legal = verdict.valid ? tutor->played.count : verdict.move - 1;
    if (!solve_after(tutor, legal))
        return false;
    if (tutor->solution.status == HP_UNSOLVABLE)
        return find_wrong_move(tutor, legal, explanation);
    if (!verdict.valid) {
        explanation->answer.status = HP_UNSOLVABLE;
        explanation->wrong_move = verdict.move;
        refuse(explanation->reason, "%s", verdict.reason);
    } else if (tutor->solution.status != HP_UNKNOWN && teach(tutor, teacher)) {
        explanation->answer.status = tutor->solution.status;
        explanation->answer.score = tutor->solution.score;
    }
    return !atomic_load(&tutor->errand.memory.system_failed) || fail_memory(tutor->error, NULL);
}

bool puzzle_explain(const Puzzle *puzzle, const Budget *budget, Teacher *teacher,
                    Explanation *explanation, hp_error *error) {
    *explanation = (Explanation){0};
    Tutor tutor = {
        .puzzle = puzzle, .played = budget->start ? *budget->start : (MoveList){0}, .error = error};
    if (tutor.played.count > 0 && !puzzle->game->solver.resume)
        return fail_input(
            error, 0,
            "%s gives hints only from the start; write the board as it stands now as the puzzle",
            puzzle->game->name);
    errand_begin(&tutor.errand, budget);
    const bool ended_well =
        referee_open(&tutor.referee, puzzle->game->rules, puzzle->setup, &tutor.errand.memory)
            ? explain(&tutor, teacher, explanation)
            : fail_memory(error, &tutor.errand.memory);
    explanation->answer.seconds = errand_spent(&tutor.errand).seconds;
    explanation->answer.nodes = errand_spent(&tutor.errand).nodes;
    referee_close(&tutor.referee);
    moves_free(&tutor.solution.moves);
    return ended_well;
}
