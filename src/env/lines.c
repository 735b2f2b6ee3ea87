#include "env/lines.h"

#include <inttypes.h>
#include <string.h>

// `trial` has room for a position. The actions go after the `count` that are there.
static bool add_actions(Episode *replay, Move move, size_t number, void *trial, int64_t *actions,
                        size_t *count, hp_error *error) {
    const EnvTurn *turn = &replay->turn;
    char reason[HP_MESSAGE_SIZE];
    size_t added = 0;
    memcpy(trial, turn->position, turn->setup->position_size);
    if (!position_apply(turn->setup, trial, turn->scratch, move, NULL, reason))
        return fail_input(error, 0, "move %zu is illegal: %s", number, reason);
    if (!turn->setup->game->env->list_actions(turn, move, actions + *count, &added, reason))
        return fail_input(error, 0, "move %zu has no action: %s", number, reason);
    assert(added <= move.count + 1);
    *count += added;
    return episode_play(replay, move) || fail_memory(error, NULL);
}

int64_t *replay_list_actions(Episode *replay, const MoveList *moves, size_t *count,
                             hp_error *error) {
    assert(!replay->board.engine);
    if (replay->turn.cell_count > 0) {
        fail_input(error, 0,
                   "a move is being entered; expected a game that stands between two moves");
        return NULL;
    }
    int64_t *actions = memory_alloc(NULL, moves->cell_count + moves->count, sizeof *actions);
    void *trial = memory_alloc(NULL, 1, replay->turn.setup->position_size);
    bool succeeded = (actions && trial) || fail_memory(error, NULL);
    *count = 0;
    for (size_t i = 0; succeeded && i < moves->count && !episode_has_ended(replay); i++)
        succeeded = add_actions(replay, moves_get(moves, i), i + 1, trial, actions, count, error);
    memory_free(trial);
    if (succeeded)
        return actions;
    memory_free(actions);
    return NULL;
}

bool replay_take_actions(Episode *replay, const int64_t *actions, size_t count, hp_error *error) {
    for (size_t i = 0; i < count && !episode_has_ended(replay); i++) {
        if (!episode_allows(replay, actions[i]))
            return fail_input(error, 0, "the action %" PRId64 ", at index %zu, is not legal there",
                              actions[i], i);
        if (!episode_act(replay, (int32_t)actions[i]))
            return fail_memory(error, NULL);
    }
    return true;
}
