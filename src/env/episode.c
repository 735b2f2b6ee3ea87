#include "env/episode.h"

#include <string.h>

#include "base/numeric.h"

Episode *episode_new(const EpisodeRules *rules) {
    const EnvForm *form = rules->form;
    const size_t cells =
        SHORT_MOVE_CELLS + (form->game->env->has_paths ? (size_t)count_cells(form->size) : 0);
    // The move that is being entered and the mask follow the episode in the same block.
    Episode *episode = memory_alloc(
        NULL, 1, sizeof *episode + cells * sizeof(Cell) + (size_t)form->action_count + MASK_SLACK);
    if (!episode)
        return NULL;
    episode->turn = (EnvTurn){.size = form->size, .cells = (Cell *)(episode + 1)};
    episode->mask = (bool *)(episode->turn.cells + cells);
    episode->rules = rules;
    episode->is_truncated = true;
    return episode;
}

void episode_free(Episode *episode) {
    if (!episode)
        return;
    memory_free(episode->turn.position);
    memory_free(episode->turn.scratch);
    memory_free(episode->history);
    dealt_board_close(&episode->board);
    memory_free(episode);
}

// ---- The mask and the end

static size_t mask_size(const Episode *episode) {
    return (size_t)episode->rules->form->action_count;
}

static void write_mask(Episode *episode) {
    if (episode->board.engine)
        episode->board.engine->write_mask(&episode->turn, episode->mask);
    else
        episode->rules->form->game->env->write_mask(&episode->turn,
                                                    memset(episode->mask, 0, mask_size(episode)));
}

// A game without the key `goal` is over once it is won.
static bool ends_at_goal(const Episode *episode) {
    return episode->rules->ends_at_goal || episode->turn.setup->goal.kind == GOAL_WIN;
}

// Where points would reward an agent for putting off the win, it gets 1 for the win instead.
static bool rewards_points(const Episode *episode) {
    return !ends_at_goal(episode) || goal_counts_score(episode->turn.setup->goal.kind);
}

static bool meets_goal(const Setup *setup, Outcome outcome) {
    return outcome.value >= setup->thresholds.win_at;
}

// Works out the mask, the points and whether the episode has ended, after a move or at the start.
static void judge_position(Episode *episode) {
    const Setup *setup = episode->turn.setup;
    const void *position = episode->turn.position;
    const Facts facts = position_facts(setup, position);
    write_mask(episode);
    const bool has_action = memchr(episode->mask, true, mask_size(episode)) != NULL;
    const bool is_at_limit = facts.moves == setup->move_limit;
    const bool is_won = ends_at_goal(episode) && setup->goal.kind != GOAL_BEST_SCORE &&
                        meets_goal(setup, position_outcome(setup, position, NULL));
    const bool is_endless = setup->move_limit == NO_MOVE_LIMIT && setup->refill.endless;
    episode->is_terminated = !has_action || is_won || (is_at_limit && ends_at_goal(episode));
    episode->is_truncated = !episode->is_terminated &&
                            (is_at_limit || (is_endless && facts.moves >= MOST_ENDLESS_MOVES));
    episode->is_success = false;
    episode->points = facts.points;
    if (!episode_has_ended(episode))
        return;
    const Outcome outcome = position_outcome(setup, position, NULL);
    episode->points = outcome.score;
    episode->is_success = meets_goal(setup, outcome);
    memset(episode->mask, 0, mask_size(episode));
}

// ---- Starting

bool episode_start(Episode *episode, hp_error *error) {
    const Setup *setup = episode->board.setup;
    EnvTurn *turn = &episode->turn;
    if (!memory_reserve(NULL, &turn->position, &episode->position_capacity, setup->position_size,
                        1) ||
        !memory_reserve(NULL, &turn->scratch, &episode->scratch_capacity, setup->scratch_size, 1))
        return fail_memory(error, NULL);
    if (setup->scratch_size > 0)
        memset(turn->scratch, 0, setup->scratch_size);
    setup->rules->start(setup, turn->position, turn->scratch);
    turn->setup = setup;
    turn->cell_count = episode->history_length = 0;
    turn->tag = episode->masked_in_a_row = 0;
    episode->reward = 0;
    episode->was_masked = false;
    judge_position(episode);
    return true;
}

bool episode_deal(Episode *episode, const BoardSource *source, hp_error *error) {
    enum { MOST_DEALS = 1000 };
    DealOrder *order = &episode->order;
    bool is_dealt = true;
    for (int deals = 0; is_dealt && deals < MOST_DEALS; deals++) {
        is_dealt = dealt_board_deal(&episode->board, source, order->seed, order->next, error) &&
                   episode_start(episode, error);
        order->next += order->stride;
        if (is_dealt && !episode_has_ended(episode))
            return true;
    }
    episode->turn.setup = NULL;
    episode->is_truncated = true;
    return is_dealt &&
           fail_input(error, 0, "none of %d boards has a legal move and a goal that is not met yet",
                      MOST_DEALS);
}

// ---- Playing

bool episode_play(Episode *episode, Move move) {
    EnvTurn *turn = &episode->turn;
    if (episode->moves && !moves_add(episode->moves, move))
        return false;
    const int64_t points_before = episode->points;
    const bool is_legal =
        position_apply(turn->setup, turn->position, turn->scratch, move, NULL, NULL);
    assert(is_legal && "the mask allows only legal moves");
    (void)is_legal;
    turn->cell_count = 0;
    turn->tag = 0;
    judge_position(episode);
    episode->reward =
        rewards_points(episode) ? episode->points - points_before : episode->is_success;
    return true;
}

static bool add_to_history(Episode *episode, HistoryEntry entry) {
    if (!memory_reserve(NULL, &episode->history, &episode->history_capacity,
                        episode->history_length + 1, sizeof entry))
        return false;
    episode->history[episode->history_length++] = entry;
    return true;
}

void episode_count_masked(Episode *episode, int32_t count) {
    episode->masked_in_a_row = count;
    if (count < MOST_MASKED_IN_A_ROW || episode_has_ended(episode))
        return;
    episode->is_truncated = true;
    memset(episode->mask, 0, mask_size(episode));
}

bool episode_act(Episode *episode, int32_t action) {
    assert(!episode_has_ended(episode) && action >= 0 && (size_t)action < mask_size(episode));
    EnvTurn *turn = &episode->turn;
    episode->reward = 0;
    episode->was_masked = !episode->mask[action];
    episode_count_masked(episode, episode->was_masked ? episode->masked_in_a_row + 1 : 0);
    if (episode->was_masked)
        return true;
    if (!add_to_history(episode, action))
        return false;
    if (episode->rules->form->game->env->enter_action(turn, action))
        return episode_play(episode, (Move){turn->cells, turn->cell_count, turn->tag});
    write_mask(episode);
    assert(memchr(episode->mask, true, mask_size(episode)) && "a move that is begun can be ended");
    return true;
}

bool episode_reseed(Episode *episode, uint64_t seed) {
    assert(seed <= INT64_MAX);
    if (!episode->turn.setup->refill.endless)
        return true;
    // A seed from which nothing was drawn is forgotten.
    if (episode->history_length > 0 && episode->history[episode->history_length - 1] < 0)
        episode->history_length--;
    if (!add_to_history(episode, ~(HistoryEntry)seed))
        return false;
    position_reseed(episode->turn.setup, episode->turn.position, seed);
    return true;
}

// ---- Prefetching

// The start of a large block is enough, since the processor then follows by itself.
static void prefetch_block(const void *block, size_t bytes) {
    enum { MOST_BYTES = 8 * MEMORY_ALIGNMENT };
    for (size_t offset = 0; offset < min_size(bytes, MOST_BYTES); offset += MEMORY_ALIGNMENT)
        __builtin_prefetch((const char *)block + offset);
}

void episode_prefetch(const Episode *episode) {
    prefetch_block(episode, offsetof(Episode, board.basis));
}

void episode_prefetch_mask(const Episode *episode) {
    prefetch_block(episode->turn.cells, (size_t)(episode->mask - (bool *)episode->turn.cells) +
                                            mask_size(episode) + MASK_SLACK);
}

void episode_prefetch_position(const Episode *episode) {
    if (!episode_has_board(episode))
        return;
    prefetch_block(episode->turn.position, episode->position_capacity);
    prefetch_block(episode->turn.setup, sizeof(Setup));
    __builtin_prefetch(&episode->board.grid);
    if (episode->history)
        __builtin_prefetch(episode->history + episode->history_length);
}

// ---- Choosing an action

// Returns up to eight entries of the mask, from `first` on, as the bytes of one word.
static uint64_t flags_at(const bool *mask, int32_t first, int32_t count) {
    uint64_t flags = 0;
    if (first + 8 <= count)
        memcpy(&flags, mask + first, 8);
    else
        memcpy(&flags, mask + first, (size_t)(count - first));
    return flags;
}

// Each byte is 0 or 1, so the multiplication sums them all into the top byte.
static int32_t count_flags(uint64_t flags) {
    return (int32_t)(flags * 0x0101010101010101U >> 56);
}

int32_t episode_choose(const Episode *episode, double fraction) {
    const bool *mask = episode->mask;
    const int32_t count = episode->rules->form->action_count;
    int32_t legal = 0;
    for (int32_t first = 0; first < count; first += 8)
        legal += count_flags(flags_at(mask, first, count));
    int32_t skipped = (int32_t)(fraction * legal);
    for (int32_t first = 0; first < count; first += 8) {
        uint64_t flags = flags_at(mask, first, count);
        if (skipped < count_flags(flags)) {
            for (; skipped > 0; skipped--)
                flags &= flags - 1;
            return first + __builtin_ctzll(flags) / 8;
        }
        skipped -= count_flags(flags);
    }
    return 0;
}
