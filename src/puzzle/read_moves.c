#include "puzzle/read_moves.h"

bool puzzle_read_moves(const Puzzle *puzzle, Lines lines, MoveList *moves, hp_error *error) {
    const Rules *rules = puzzle->setup->rules;
    const AnswerGrid *answer_grid = puzzle->setup->game->answer_grid;
    bool is_grid = false;
    if (answer_grid && !answer_grid->read(puzzle->setup, lines, moves, &is_grid, error))
        return false;
    for (Span line; !is_grid && lines_next(&lines, &line);) {
        Span rest = span_take_until(&line, '#');
        for (Span word; (word = span_take_word(&rest)).length > 0;) {
            if (rules->read_move(word, moves, error))
                continue;
            if (error && error->code == HP_BAD_INPUT)
                error->line = lines.number;
            return false;
        }
    }
    return true;
}
