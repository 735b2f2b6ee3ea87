#include "games/samegame/scoring.h"

#include "base/numeric.h"
#include "text/names.h"

bool scoring_parse(Span name, Scoring *scoring) {
    static const struct {
        const char *name;
        Scoring scoring;
    } NAMED[] = {
        {"standard", {2, 2, 1000, PENALTY_ALL_TILES}},
        {"per-colour", {2, 2, 1000, PENALTY_PER_COLOUR}},
        {"no-penalty", {2, 2, 1000, PENALTY_NONE}},
        {"n", {0, 1, 0, PENALTY_NONE}},
        {"(n-1)^2", {1, 2, 0, PENALTY_NONE}},
        {"(n-2)^2", {2, 2, 0, PENALTY_NONE}},
    };
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (names_match(name, span_of(NAMED[i].name))) {
            *scoring = NAMED[i].scoring;
            return true;
        }
    }
    int64_t exponent = 0;
    if (!span_starts_with(name, "n^") || !span_to_number(span_after(name, 2), 1, 62, &exponent))
        return false;
    *scoring = (Scoring){.exponent = (int32_t)exponent};
    return true;
}

bool scoring_fits(const Scoring *scoring, const int32_t *counts, int32_t colours) {
    int64_t total = scoring->bonus + 1; // a search asks for one more than the best
    for (int32_t c = 0; c < colours; c++) {
        int64_t points = 1;
        for (int32_t i = 0; i < scoring->exponent; i++)
            if (__builtin_mul_overflow(points, counts[c], &points))
                return false;
        if (__builtin_add_overflow(total, points, &total))
            return false;
    }
    return total < INT64_MAX;
}

static int64_t penalty_for(int64_t tiles) {
    return tiles > 0 ? (tiles - 2) * (tiles - 2) : 0;
}

int64_t scoring_end(const Scoring *scoring, const int32_t *counts, int32_t colours) {
    int64_t tiles = 0;
    int64_t per_colour = 0;
    for (int32_t c = 0; c < colours; c++) {
        tiles += counts[c];
        per_colour += penalty_for(counts[c]);
    }
    if (tiles == 0)
        return scoring->bonus;
    if (scoring->penalty == PENALTY_NONE)
        return 0;
    return scoring->penalty == PENALTY_PER_COLOUR ? -per_colour : -penalty_for(tiles);
}

int64_t scoring_least_penalty(const Scoring *scoring, const int32_t *counts, int32_t colours) {
    int64_t tiles = 0;
    int64_t per_colour = 0;
    // One tile costs more than two.
    for (int32_t c = 0; c < colours; c++) {
        tiles += counts[c];
        per_colour += penalty_for(max_i32(counts[c], 2));
    }
    if (scoring->penalty == PENALTY_NONE)
        return 0;
    return scoring->penalty == PENALTY_PER_COLOUR ? per_colour : penalty_for(max_i64(tiles, 2));
}
