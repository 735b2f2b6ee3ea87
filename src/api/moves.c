// Reading, printing and verifying moves.
#include "api/handles.h"
#include "game/referee.h"
#include "puzzle/read_moves.h"
#include "solve/solve.h"

hp_moves *moves_handle_new(const Game *game, hp_error *error) {
    hp_moves *moves = memory_alloc(NULL, 1, sizeof *moves);
    if (moves)
        moves->rules = game->rules;
    else
        fail_memory(error, NULL);
    return moves;
}

void hp_moves_free(hp_moves *moves) {
    if (moves)
        moves_free(&moves->list);
    memory_free(moves);
}

bool check_moves_belong(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error) {
    return !moves || moves->rules == puzzle->puzzle.setup->rules ||
           fail_input(error, 0, "these are not moves of %s", hp_puzzle_game(puzzle));
}

hp_moves *hp_cursor_read_moves(const hp_puzzle *puzzle, hp_cursor moves, size_t memory_bytes,
                               hp_error *error) {
    hp_moves *handle = moves_handle_new(puzzle->puzzle.setup->game, error);
    if (!handle)
        return NULL;
    Memory memory = {.limit = memory_bytes};
    MoveList *list = &handle->list;
    list->memory = &memory;
    if (!puzzle_read_moves(&puzzle->puzzle, lines_at(moves), list, error)) {
        hp_moves_free(handle);
        return NULL;
    }
    // The moves outlive the count.
    memory_disown(list->entries);
    memory_disown(list->cells);
    list->memory = NULL;
    return handle;
}

size_t hp_moves_bytes(const hp_moves *moves) {
    if (!moves)
        return 0;
    return moves->list.capacity * sizeof(MoveEntry) + moves->list.cell_capacity * sizeof(Cell);
}

hp_moves *hp_moves_read(const hp_puzzle *puzzle, const char *text, size_t length, hp_error *error) {
    hp_cursor moves;
    return hp_cursor_open(&moves, text, length, error)
               ? hp_cursor_read_moves(puzzle, moves, 0, error)
               : NULL;
}

size_t hp_moves_count(const hp_moves *moves) {
    return moves ? moves->list.count : 0;
}

size_t hp_moves_print(const hp_moves *moves, size_t index, char *buffer, size_t size) {
    Text text = text_in_buffer(buffer, size);
    if (index < hp_moves_count(moves))
        moves->rules->write_move(moves_get(&moves->list, index), &text);
    return text.length;
}

char *hp_moves_write(const hp_moves *moves, hp_error *error) {
    Text text = {0};
    if (moves)
        rules_write_line(moves->rules, &moves->list, &text);
    return take_text(&text, error);
}

char *hp_answer_write(const hp_puzzle *puzzle, const hp_moves *moves, const char *format,
                      hp_error *error) {
    const Puzzle *inner = &puzzle->puzzle;
    const ForeignFormat *writer = inner->setup->game->foreign_format;
    if (!writer || !writer->name || !span_is(span_of(format), writer->name)) {
        fail_input(error, 0, "%s has no %s", inner->setup->game->name, format);
        return NULL;
    }
    Text text = {0};
    const bool written =
        writer->write_answer(inner->setup, moves ? &moves->list : &(MoveList){0}, &text, error);
    if (!written)
        text_free(&text);
    return written ? take_text(&text, error) : NULL;
}

int32_t *hp_answer_grid(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error) {
    const Setup *setup = puzzle->puzzle.setup;
    if (!check_moves_belong(puzzle, moves, error) || !setup_check_playable(setup, error))
        return NULL;
    Referee referee;
    const bool opened = referee_open(&referee, setup, NULL);
    const size_t count = (size_t)setup->grid->width * (size_t)setup->grid->height;
    int32_t *cells = opened ? memory_alloc(NULL, count, sizeof *cells) : NULL;
    hp_verdict verdict = {0};
    if (cells) {
        verdict = referee_replay(&referee, moves ? &moves->list : &(MoveList){0}, NULL);
        position_read_cells(setup, referee.position, cells);
    }
    referee_close(&referee);
    if (verdict.valid)
        return cells;
    if (cells)
        fail_input(error, 0, "move %zu is illegal: %s", verdict.move, verdict.reason);
    else
        fail_memory(error, NULL);
    memory_free(cells);
    return NULL;
}

bool hp_verify(const hp_puzzle *puzzle, const hp_moves *moves, hp_verdict *verdict,
               hp_error *error) {
    return check_moves_belong(puzzle, moves, error) &&
           verify_moves(puzzle->puzzle.setup, moves ? &moves->list : &(MoveList){0}, NULL, verdict,
                        error);
}

bool hp_line_value(const hp_puzzle *puzzle, const hp_moves *moves, int64_t *value,
                   hp_error *error) {
    const Puzzle *inner = &puzzle->puzzle;
    *value = NO_VALUE;
    if (!check_moves_belong(puzzle, moves, error) || !setup_check_playable(inner->setup, error))
        return false;
    Referee referee;
    const bool opened = referee_open(&referee, inner->setup, NULL);
    if (opened && moves && referee_replay(&referee, &moves->list, NULL).goal_met)
        *value = referee_outcome(&referee, NULL).value;
    referee_close(&referee);
    return opened || fail_memory(error, NULL);
}
