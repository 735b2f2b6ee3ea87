// Judging a person's play.
#include "play/review.h"
#include "api/solve.h"
#include "play/entries.h"

hp_cell *hp_wrong_entries(const hp_puzzle *puzzle, const hp_budget *budget, size_t *count,
                          hp_error *error) {
    PublicCall call = {puzzle, budget};
    const Budget inner = inner_budget(&call);
    MoveList wrong = {0};
    const bool is_checked = check_moves_belong(puzzle, budget->start, error) &&
                            (!puzzle->puzzle.setup->game->view->next_number ||
                             entries_find_wrong(&puzzle->puzzle, &inner, &wrong, error));
    hp_cell *cells = is_checked ? new_result((wrong.count + 1) * sizeof *cells, error) : NULL;
    for (*count = 0; cells && *count < wrong.count; ++*count) {
        const Cell cell = moves_get(&wrong, *count).cells[0];
        cells[*count] = (hp_cell){cell.x, cell.y};
    }
    moves_free(&wrong);
    return cells;
}

bool hp_review(const hp_puzzle *puzzle, const hp_budget *budget, const hp_moves *best,
               bool is_proved, hp_game_review *review, hp_error *error) {
    PublicCall call = {puzzle, budget};
    const Budget inner = inner_budget(&call);
    return check_moves_belong(puzzle, budget->start, error) &&
           check_moves_belong(puzzle, best, error) &&
           setup_check_playable(puzzle->puzzle.setup, error) &&
           review_game(&puzzle->puzzle, &inner, best ? &best->list : NULL, is_proved, review,
                       error);
}
