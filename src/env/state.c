#include "env/state.h"

#include <inttypes.h>

#include "format/grid_text.h"

#define STATE_FORMAT "hardplay-state 1"

bool episode_save(Episode *episode, const BoardSource *source, Text *state, hp_error *error) {
    const Text *puzzle = dealt_board_text(&episode->board, source, error);
    if (!puzzle)
        return false;
    const DealOrder order = episode->order;
    text_printf(state, STATE_FORMAT " %dx%d %" PRIu64 " %" PRIu64 " %" PRIu64 " %d\n",
                episode->turn.size.width, episode->turn.size.height, order.seed, order.next,
                order.stride, episode->masked_in_a_row);
    for (size_t i = 0; i < episode->history_length; i++)
        text_printf(state, "%" PRId64 " ", episode->history[i]);
    text_add(state, "\n");
    text_add_span(state, text_span(puzzle));
    return true;
}

static bool fail_state(hp_error *error) {
    return fail_input(error, 0, "this is not a state that an environment has saved");
}

static bool play_entry(Episode *episode, HistoryEntry entry, hp_error *error) {
    if (entry >= 0 && !episode_allows(episode, entry))
        return fail_input(error, 0,
                          "the state's action %" PRId64 " is not legal in this environment", entry);
    return (entry < 0 ? episode_reseed(episode, (uint64_t)~entry)
                      : episode_act(episode, (int32_t)entry)) ||
           fail_memory(error, NULL);
}

static bool read_first_line(Episode *episode, Span line, int64_t *masked, hp_error *error) {
    const Size own = episode->turn.size;
    DealOrder *order = &episode->order;
    Size size;
    if (!span_starts_with(line, STATE_FORMAT " "))
        return fail_state(error);
    line = span_after(line, sizeof STATE_FORMAT);
    if (!size_parse(span_take_word(&line), &size) ||
        !span_to_unsigned(span_take_word(&line), &order->seed) ||
        !span_to_unsigned(span_take_word(&line), &order->next) ||
        !span_to_unsigned(span_take_word(&line), &order->stride) ||
        !span_to_number(span_take_word(&line), 0, MOST_MASKED_IN_A_ROW, masked))
        return fail_state(error);
    return (size.width == own.width && size.height == own.height) ||
           fail_input(error, 0,
                      "the state is that of a board of %dx%d, and the environment's is %dx%d",
                      size.width, size.height, own.width, own.height);
}

bool episode_restore(Episode *episode, Span state, hp_error *error) {
    int64_t masked = 0;
    if (!read_first_line(episode, span_take_until(&state, '\n'), &masked, error))
        return false;
    Span history = span_take_until(&state, '\n');
    if (!dealt_board_read(&episode->board, episode->rules->form, state, false, error) ||
        !episode_start(episode, error))
        return false;
    for (Span word; (word = span_take_word(&history)).length > 0;) {
        HistoryEntry entry = 0;
        if (!span_to_number(word, -INT64_MAX, INT64_MAX, &entry))
            return fail_state(error);
        if (!play_entry(episode, entry, error))
            return false;
    }
    episode->reward = 0;
    episode_count_masked(episode, (int32_t)masked);
    return true;
}

Episode *episode_replay(Episode *episode, const BoardSource *source, MoveList *moves,
                        hp_error *error) {
    Episode *copy = episode_new(episode->rules);
    if (!copy) {
        fail_memory(error, NULL);
        return NULL;
    }
    copy->moves = moves;
    const Text *puzzle = dealt_board_text(&episode->board, source, error);
    bool is_played =
        puzzle &&
        dealt_board_read(&copy->board, episode->rules->form, text_span(puzzle), true, error) &&
        episode_start(copy, error);
    for (size_t i = 0; is_played && i < episode->history_length; i++)
        is_played = play_entry(copy, episode->history[i], error);
    if (is_played) {
        episode_count_masked(copy, episode->masked_in_a_row);
        assert(copy->points == episode->points &&
               episode_has_ended(copy) == episode_has_ended(episode));
        return copy;
    }
    episode_free(copy);
    return NULL;
}
