#include "game/referee.h"

bool referee_open(Referee *referee, const Rules *rules, const Setup *setup, Memory *memory) {
    *referee = (Referee){rules, setup, memory_alloc(memory, 1, setup->position_size),
                         memory_alloc(memory, 1, setup->scratch_size)};
    if (!referee->position || !referee->scratch)
        return false;
    referee_restart(referee);
    return true;
}

void referee_close(Referee *referee) {
    memory_free(referee->position);
    memory_free(referee->scratch);
    *referee = (Referee){0};
}

void referee_restart(Referee *referee) {
    referee->rules->start(referee->setup, referee->position);
}

static bool stop_at_first(MoveVisitor *visitor, Move move) {
    (void)visitor;
    (void)move;
    return false;
}

hp_verdict referee_replay(Referee *referee, const MoveList *moves, EventSink *sink) {
    hp_verdict verdict = {.valid = true, .has_score = referee->setup->has_score};
    for (size_t i = 0; verdict.valid && i < moves->count; i++) {
        verdict.valid = referee_apply(referee, moves_get(moves, i), sink, verdict.reason);
        verdict.move = verdict.valid ? 0 : i + 1;
    }
    const Outcome outcome = referee_outcome(referee, verdict.valid ? verdict.reason : NULL);
    verdict.goal_met = verdict.valid && outcome.value >= referee->setup->thresholds.win_at;
    verdict.score = outcome.score;
    verdict.finished = referee->rules->visit_moves(referee->setup, referee->position,
                                                   referee->scratch, &(MoveVisitor){stop_at_first});
    return verdict;
}

bool puzzle_verify(const Puzzle *puzzle, const MoveList *moves, Memory *memory, hp_verdict *verdict,
                   hp_error *error) {
    if (!puzzle_check_playable(puzzle, error))
        return false;
    Referee referee;
    const bool opened = referee_open(&referee, puzzle->game->rules, puzzle->setup, memory);
    if (opened)
        *verdict = referee_replay(&referee, moves, NULL);
    referee_close(&referee);
    return opened || fail_memory(error, memory);
}
