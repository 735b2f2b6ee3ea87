// Turns moves into actions, and actions into moves. Both calls play the line on an episode of
// episode_replay, and stop where that ends.
#ifndef HP_ENV_LINES_H
#define HP_ENV_LINES_H

#include "env/episode.h"

// Returns an array that the caller frees with memory_free, or NULL after an error.
int64_t *replay_list_actions(Episode *replay, const MoveList *moves, size_t *count,
                             hp_error *error);

// The moves are added to those of the replay.
bool replay_take_actions(Episode *replay, const int64_t *actions, size_t count, hp_error *error);

#endif
