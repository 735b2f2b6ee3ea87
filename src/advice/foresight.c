#include "advice/foresight.h"

#include "advice/bots/belief.h"
#include "base/numeric.h"
#include "game/referee.h"

enum { SEEDS_TRIED = 100, MOST_BYTES_PLAYED = 100000 };

bool line_depends_on_refill(const Setup *setup, const MoveList *line) {
    if (!setup->refill.endless || line->count == 0)
        return false;
    if (setup->position_size > MOST_BYTES_PLAYED / line->count)
        return true;
    Setup *other = setup_copy_unlimited(setup, NULL);
    Referee referee = {0};
    bool is_same = other && referee_open(&referee, other, NULL);
    Value own_value = NO_VALUE;
    // The first replay is that with the puzzle's own seed.
    for (int tried = 0; is_same && tried <= SEEDS_TRIED; tried++) {
        is_same = referee_play_line(&referee, line, NULL, NULL).end == APPLY_DONE;
        const Value value =
            min_i64(referee_outcome(&referee, NULL).value, setup->thresholds.stop_at);
        own_value = tried == 0 ? value : own_value;
        is_same &= value >= own_value;
        other->refill.seed = random_mix(other->refill.seed + 1);
        referee_restart(&referee);
    }
    referee_close(&referee);
    memory_free(other);
    return !is_same;
}
