// The bounds that a certificate of SameGame may use. docs/certificates.md proves them.
#include "base/numeric.h"
#include "games/samegame/samegame.h"

int64_t samegame_bound_moves(const PlainPosition *plain) {
    const SameGameSetup *setup = samegame_setup(plain->setup);
    int64_t colours = 0;
    for (Symbol colour = 1; colour <= setup->colours; colour++) {
        const int32_t count = plain->counts[colour];
        if (count > 0 && count < setup->options.min_group)
            return UNBOUNDED;
        colours += count > 0;
    }
    return colours;
}

int64_t samegame_bound_points(const PlainPosition *plain) {
    const SameGameSetup *setup = samegame_setup(plain->setup);
    const Scoring *scoring = &setup->options.scoring;
    const int64_t single = setup->options.min_group == 1 ? scoring_points(scoring, 1) : 0;
    int64_t points = samegame_bound_moves(plain) == UNBOUNDED ? 0 : scoring->bonus;
    for (Symbol colour = 1; colour <= setup->colours; colour++) {
        const int32_t count = plain->counts[colour];
        if (count >= setup->options.min_group)
            points += max_i64(scoring_points(scoring, count), count * single);
    }
    return points;
}
