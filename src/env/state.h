// Saves an episode as text, and plays it again from that. Since a state is restored by playing its
// actions, no text can lead to a position that the rules do not allow.
//
//     hardplay-state 1 6x6 7 12 4 0     the format, the board, the DealOrder, the masked actions
//     14 15 36 -58 3                    the history
//     game: dots ...                    the puzzle file
#ifndef HP_ENV_STATE_H
#define HP_ENV_STATE_H

#include "env/episode.h"

// Adds the state to the text.
bool episode_save(Episode *episode, const BoardSource *source, Text *state, hp_error *error);

// After an error, the episode can only be restored again or freed.
bool episode_restore(Episode *episode, Span state, hp_error *error);

// Returns a copy of the episode that the referee plays, or NULL after an error. Its moves, from the
// start on, are added to `moves`.
Episode *episode_replay(Episode *episode, const BoardSource *source, MoveList *moves,
                        hp_error *error);

#endif
