#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/reduction.h"

extern const ProblemReduction SAT_TO_THREE_SAT, THREE_SAT_TO_CLIQUE, THREE_SAT_TO_ONE_IN_THREE,
    CLIQUE_TO_INDEPENDENT_SET, THREE_PARTITION_TO_SUM_ORDERING;
extern const Construction THREE_SAT_TO_DOTS[], CLIQUE_TO_DOTS[], EXACT_COVER_TO_DOTS[],
    SUM_ORDERING_TO_SAMEGAME[], INDEPENDENT_SET_TO_SAMEGAME[], GRID_CYCLE_TO_HIDATO[],
    THREE_PARTITION_TO_TETRIS[], ONE_IN_THREE_TO_MATCH3[];

static const ProblemReduction *const LINKS[] = {
    &SAT_TO_THREE_SAT,
    &THREE_SAT_TO_CLIQUE,
    &THREE_SAT_TO_ONE_IN_THREE,
    &CLIQUE_TO_INDEPENDENT_SET,
    &THREE_PARTITION_TO_SUM_ORDERING,
};

// Each is a list of variants, with the default first and a zeroed entry last.
static const Construction *const FAMILIES[] = {
    THREE_SAT_TO_DOTS,           CLIQUE_TO_DOTS,
    EXACT_COVER_TO_DOTS,         SUM_ORDERING_TO_SAMEGAME,
    INDEPENDENT_SET_TO_SAMEGAME, GRID_CYCLE_TO_HIDATO,
    THREE_PARTITION_TO_TETRIS,   ONE_IN_THREE_TO_MATCH3,
};

const ProblemReduction *link_at(size_t index) {
    return index < COUNT_OF(LINKS) ? LINKS[index] : NULL;
}

const Construction *construction_at(size_t index) {
    for (size_t family = 0; family < COUNT_OF(FAMILIES); family++)
        for (const Construction *variant = FAMILIES[family]; variant->from; variant++)
            if (index-- == 0)
                return variant;
    return NULL;
}

bool check_target_size(int64_t element_count, int64_t numbers, hp_error *error) {
    return (element_count <= MOST_ELEMENTS && numbers <= MOST_NUMBERS) ||
           fail_input(error, 0,
                      "the reduced instance would have %" PRId64
                      " variables or vertices, and %" PRId64 " numbers; the limits are %d and %d",
                      element_count, numbers, MOST_ELEMENTS, MOST_NUMBERS);
}
