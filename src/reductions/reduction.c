#include "reductions/reduction.h"

#include <assert.h>
#include <inttypes.h>

bool check_target_size(int64_t element_count, int64_t number_count, hp_error *error) {
    if (element_count <= MAX_ELEMENTS && number_count <= MAX_NUMBERS)
        return true;
    return fail_input(error, 0,
                      "the reduced instance would have %" PRId64
                      " variables, vertices or elements, and %" PRId64
                      " numbers; the limits are %d and %d",
                      element_count, number_count, MAX_ELEMENTS, MAX_NUMBERS);
}

void construction_replay_move(Referee *referee, Move move, EventSink *sink) {
    const bool is_legal = referee_apply(referee, move, sink, NULL);
    assert(is_legal && "only legal moves are lifted or narrated");
    (void)is_legal;
}
