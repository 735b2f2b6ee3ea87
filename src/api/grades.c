// The grade of a puzzle that is solved by deduction.
#include "api/options.h"
#include "api/solve.h"
#include "games/registry.h"
#include "solve/grade.h"

bool hp_game_has_grades(const char *game) {
    const Game *found = game_named(span_of(game), 0, NULL);
    return found && found->grader;
}

hp_grading *hp_grade(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                     size_t option_count, hp_error *error) {
    Keys keys;
    hp_grading *grading = read_call_options(options, option_count, "", &keys, error)
                              ? new_result(sizeof *grading, error)
                              : NULL;
    keys_free(&keys);
    PublicCall call = {NULL, budget};
    Budget inner = inner_budget(&call);
    inner.start = NULL;
    if (grading && grade_with_clues(puzzle->puzzle.setup, &inner, grading, error))
        return grading;
    hp_grading_free(grading);
    return NULL;
}

void hp_grading_free(hp_grading *grading) {
    if (grading)
        grading_close(grading);
    memory_free(grading);
}
