// The call that draws a puzzle and its moves as terminal text.
#include "api/handles.h"
#include "render/terminal_steps.h"

char *hp_show(const hp_puzzle *puzzle, const hp_moves *moves, const hp_show_options *options,
              hp_verdict *verdict, hp_error *error) {
    if (!check_moves_belong(puzzle, moves, error))
        return NULL;
    return terminal_draw_steps(&puzzle->puzzle, hp_puzzle_name(puzzle), moves ? &moves->list : NULL,
                               options, verdict, error);
}
