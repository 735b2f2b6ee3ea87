#include "games/samegame/scoring.h"

#include <assert.h>

#include "base/numeric.h"
#include "text/names.h"

bool scoring_parse(Span name, Scoring *scoring) {
    static const struct {
        const char *name;
        Scoring scoring;
    } NAMED[] = {
        {"standard", {.offset = 2, .exponent = 2, .bonus = 1000, .penalty = PENALTY_ALL_TILES}},
        {"per-colour", {.offset = 2, .exponent = 2, .bonus = 1000, .penalty = PENALTY_PER_COLOUR}},
        {"no-penalty", {.offset = 2, .exponent = 2, .bonus = 1000, .penalty = PENALTY_NONE}},
        {"n", {.offset = 0, .exponent = 1}},
        {"(n-1)^2", {.offset = 1, .exponent = 2}},
        {"(n-2)^2", {.offset = 2, .exponent = 2}},
    };
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (names_match(name, span_of(NAMED[i].name))) {
            *scoring = NAMED[i].scoring;
            return true;
        }
    }
    // A group of two tiles would overflow under any higher power.
    enum { MAX_EXPONENT = 62 };
    int64_t exponent = 0;
    if (!span_starts_with(name, "n^") ||
        !span_to_number(span_after(name, 2), 1, MAX_EXPONENT, &exponent))
        return false;
    *scoring = (Scoring){.exponent = (int32_t)exponent};
    return true;
}

// It adds up the bonus and each colour as one group, without the offset.
bool scoring_fits(const Scoring *scoring, const int32_t *counts, int32_t colours) {
    int64_t total = scoring->bonus + 1; // A search asks for one point more than the best so far.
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
    assert(tiles >= 0);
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
    // One tile costs more than two, which cost nothing. So each count is raised to at least 2.
    for (int32_t c = 0; c < colours; c++) {
        tiles += counts[c];
        per_colour += penalty_for(max_i32(counts[c], 2));
    }
    if (scoring->penalty == PENALTY_NONE)
        return 0;
    return scoring->penalty == PENALTY_PER_COLOUR ? per_colour : penalty_for(max_i64(tiles, 2));
}
