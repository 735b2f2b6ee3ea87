#include "render/steps.h"

#include <assert.h>

bool steps_open(Steps *steps, const Puzzle *puzzle, const MoveList *moves, hp_error *error) {
    *steps = (Steps){.puzzle = puzzle, .moves = moves, .preview = event_list_new()};
    if (moves && !setup_check_playable(puzzle->setup, error))
        return false;
    if (!game_state_open(&steps->state, puzzle, NULL, error))
        return false;
    steps->picture = game_state_draw(&steps->state);
    if (!steps->picture)
        return fail_memory(error, NULL);
    if (moves) {
        // This leaves the referee at the end, so the line is played only once if no move is shown.
        steps->verdict = referee_replay(&steps->state.referee, moves, NULL);
        steps->legal_moves = verdict_legal_moves(&steps->verdict, moves);
    }
    return true;
}

void steps_close(Steps *steps) {
    game_state_close(&steps->state);
    event_list_free(&steps->preview);
}

static Move current_move(const Steps *steps) {
    assert(steps->played < steps->legal_moves);
    return moves_get(steps->moves, steps->played);
}

// Plays on to the next move that gets a step and previews it, or else plays to the end. Returns
// false if memory ran out.
static bool play_to_next_step(Steps *steps, StepChoice choice) {
    Referee *referee = &steps->state.referee;
    size_t to_pass = steps->has_started ? choice.stride : 0;
    if (!steps->has_started)
        referee_restart(referee);
    for (; !steps_is_at_end(steps); steps->played++) {
        const Move move = current_move(steps);
        const bool is_candidate =
            choice.stride > 0 && (!choice.is_candidate || choice.is_candidate[steps->played]);
        if (is_candidate && to_pass == 0) {
            if (!game_state_preview(&steps->state, move, &steps->preview))
                return false;
            if (steps->preview.count > 0 || !choice.skips_unmarked)
                return true;
        }
        to_pass -= is_candidate && to_pass > 0;
        referee_apply(referee, move, steps->tiles ? &steps->tiles->sink : NULL, NULL);
    }
    return true;
}

bool steps_next(Steps *steps, StepChoice choice, hp_error *error) {
    assert(steps_has_next(steps));
    assert(choice.stride > 0 || !steps->has_started);
    if (choice.stride == 0 && !steps->tiles)
        steps->played = steps->legal_moves;
    else if (!play_to_next_step(steps, choice))
        return fail_memory(error, NULL);
    steps->has_started = true;

    Picture *picture = game_state_draw(&steps->state);
    if (!picture)
        return fail_memory(error, NULL);
    if (!steps_is_at_end(steps)) {
        picture_mark(picture, &steps->preview);
        if (steps->puzzle->setup->game->view->joins_cells)
            picture->joined_cells = current_move(steps);
    }
    steps->picture = picture;
    return true;
}

void steps_write_move(const Steps *steps, Text *text) {
    steps->puzzle->setup->rules->write_move(current_move(steps), text);
}
