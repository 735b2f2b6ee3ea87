// An episode is one game of an environment, from its deal to its end.
#ifndef HP_ENV_EPISODE_H
#define HP_ENV_EPISODE_H

#include "env/deal.h"

// These make every episode end. The second is for a game with no move limit and a random refill.
enum { MOST_MASKED_IN_A_ROW = 100, MOST_ENDLESS_MOVES = 1000 };

typedef struct {
    const EnvForm *form;
    bool ends_at_goal; // True if the goal and the move limit terminate an episode.
} EpisodeRules;

// Which boards a game plays next: `next` of the seed, and then every `stride`th.
typedef struct {
    uint64_t seed, next, stride;
} DealOrder;

// An entry of a history is an action, or else a new seed for the refill, with all its bits flipped.
typedef int64_t HistoryEntry;

typedef struct {
    EnvTurn turn;
    bool *mask; // It is all false once the episode has ended.
    const EpisodeRules *rules;
    int64_t points; // Those of the moves so far, and at the end also the bonus or the penalty.
    int64_t reward; // That of the latest action.
    int32_t masked_in_a_row;
    bool was_masked; // True if the latest action was.
    bool is_terminated, is_truncated, is_success;

    // All that has changed the game since its start. To play it again is to restore the episode.
    HistoryEntry *history;
    size_t history_length, history_capacity;
    MoveList *moves; // Unless it is NULL, each move that is played is added to it.
    size_t position_capacity, scratch_capacity;

    DealtBoard board;
    DealOrder order;
} Episode;

// Returns an episode that has ended and has no board, or NULL if memory ran out.
Episode *episode_new(const EpisodeRules *rules);
void episode_free(Episode *episode);

static inline bool episode_has_ended(const Episode *episode) {
    return episode->is_terminated || episode->is_truncated;
}

// Starts the episode's board from its beginning. It may end at once.
bool episode_start(Episode *episode, hp_error *error);
// Starts the next board of its order on which there is something to play. After an error, the
// episode has no board.
bool episode_deal(Episode *episode, const BoardSource *source, hp_error *error);

static inline bool episode_has_board(const Episode *episode) {
    return episode->turn.setup != NULL;
}

static inline bool episode_allows(const Episode *episode, int64_t action) {
    return action >= 0 && action < episode->rules->form->action_count && episode->mask[action];
}

// These return false if memory ran out. The episode must not have ended, and the action must be in
// range. A masked action changes nothing.
bool episode_act(Episode *episode, int32_t action);
// The move must be legal, and is not added to the history.
bool episode_play(Episode *episode, Move move);
// The seed must be below 2^63.
bool episode_reseed(Episode *episode, uint64_t seed);

// Sets how many masked actions have come in a row, and truncates the episode if that is too many.
void episode_count_masked(Episode *episode, int32_t count);

// A batch of episodes is larger than the processor's cache. So while one is played, these start to
// load the next ones: first the episode itself, and later what it points to.
void episode_prefetch(const Episode *episode);
void episode_prefetch_mask(const Episode *episode);
void episode_prefetch_position(const Episode *episode);

// Returns the legal action that lies `fraction` of the way through the mask, or 0 if there is none.
int32_t episode_choose(const Episode *episode, double fraction);

#endif
