#include "game/referee.h"

#include <assert.h>

bool referee_open(Referee *referee, const Setup *setup, Memory *memory) {
    *referee = (Referee){setup, memory_alloc(memory, 1, setup->position_size),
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
    assert(referee->position && referee->scratch);
    referee->setup->rules->start(referee->setup, referee->position, referee->scratch);
    assert(position_facts(referee->setup, referee->position).moves == 0);
}

static bool stop_at_first_move(MoveVisitor *visitor, Move move) {
    (void)visitor, (void)move;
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
    // The listing runs to its end only if it has no first move.
    verdict.finished = referee_visit_moves(referee, &(MoveVisitor){stop_at_first_move});
    assert((verdict.goal_met || verdict.reason[0]) && "a verdict that is no win has a reason");
    return verdict;
}
