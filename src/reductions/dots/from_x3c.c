// x3c, the exact cover by sets of three, to TwoDots without squares, from Misra, "TwoDots is
// NP-Complete".
//
// Each of the n elements has a colour, and each set has a gadget. The other cells are blank.
//
//       set {p, q, r}
//     .  .  *  *  *  .
//     .  .  p  q  r  .
//     .  *  p  q  r  *
//
// The goal is to collect two dots of each element and 5n/3 stars, in n + n/3 moves. Each element
// takes a move, so each of the other n/3 moves must take five stars. The five stars of a set line
// up only once all three of its pairs are gone. So the n pairs must come from just n/3 sets, and
// those sets cover every element once.
//
// If 3 does not divide n there is no cover, but rounding n/3 would let some such boards be won. So
// the board is then a fixed one that cannot be won.
#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/dots/moves.h"

enum { SET_WIDTH = 6, BOARD_HEIGHT = 3, ELEMENTS_PER_SET = 3, STARS_PER_SET = 5 };

static bool is_multiple_of_three(const Instance *sets) {
    return sets->element_count % ELEMENTS_PER_SET == 0;
}

// Returns the column of a set's leftmost star. Sets count from 0.
static int64_t set_column(int64_t set) {
    return SET_WIDTH * set + 1;
}

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    (void)error;
    const Instance *sets = input->instance;
    if (is_multiple_of_three(sets))
        *extent = (Extent){max_i64(1, SET_WIDTH * (int64_t)sets->rows.count), BOARD_HEIGHT};
    else
        *extent = (Extent){1, 1};
    return true;
}

static void draw_set(const Instance *sets, size_t set, Symbol star, Canvas *canvas) {
    const Row elements = rows_get(&sets->rows, set);
    assert(elements.count == ELEMENTS_PER_SET);
    const int64_t x = set_column((int64_t)set);
    canvas_put(canvas, x, 0, star);
    for (int64_t i = 0; i < ELEMENTS_PER_SET; i++)
        canvas_fill(canvas, x + 1 + i, 0, (Extent){1, 2},
                    canvas_colour(canvas, "e%" PRId64, elements.items[i]));
    canvas_fill(canvas, x + 1, 2, (Extent){ELEMENTS_PER_SET, 1}, star);
    canvas_put(canvas, x + 1 + ELEMENTS_PER_SET, 0, star);
    canvas_gadget(canvas, x, 0, (Extent){STARS_PER_SET, BOARD_HEIGHT}, "set %zu", set + 1);
}

static void build(const BuildInput *input, Canvas *canvas) {
    const Instance *sets = input->instance;
    if (!is_multiple_of_three(sets)) {
        canvas_key(canvas, "goal", "collect star 2");
        canvas_key(canvas, "source-note",
                   "3 does not divide the number of elements, so this is a fixed lost board");
        return;
    }
    const Symbol star = canvas_colour(canvas, "star");
    for (size_t set = 0; set < sets->rows.count; set++)
        draw_set(sets, set, star, canvas);

    const int64_t sets_in_cover = sets->element_count / ELEMENTS_PER_SET;
    Text goal = {.memory = input->memory};
    text_add(&goal, "collect ");
    for (int64_t element = 1; element <= sets->element_count; element++)
        text_printf(&goal, "e%" PRId64 " 2, ", element);
    text_printf(&goal, "star %" PRId64, sets_in_cover * STARS_PER_SET);
    canvas_long_key(canvas, "goal", &goal);
    canvas_key(canvas, "moves", "%" PRId64, sets->element_count + sets_in_cover);
    canvas_key(canvas, "squares", "no");
}

static bool embed(const BuildInput *input, const Witness *witness, MoveList *moves) {
    (void)input;
    assert((int64_t)witness->number_count * ELEMENTS_PER_SET == input->instance->element_count);
    for (size_t chosen = 0; chosen < witness->number_count; chosen++) {
        const int64_t x = set_column(witness->numbers[chosen] - 1);
        for (int64_t i = 0; i < ELEMENTS_PER_SET; i++)
            if (!dots_add_pair_upward(moves, x + 1 + i, 0))
                return false;
        if (!dots_add_path_rightward(moves, x, 0, STARS_PER_SET))
            return false;
    }
    return true;
}

// The cover is the sets whose stars were taken.
static void lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    dots_lift_played_gadgets(referee, moves, "star", SET_WIDTH,
                             (int64_t)input->instance->rows.count, witness);
}

const Construction EXACT_COVER_TO_DOTS[] = {
    {.from = &EXACT_COVER,
     .to = &DOTS,
     .summary = "three rows, and no squares",
     .size = size,
     .build = build,
     .embed = embed,
     .lift = lift},
    {0},
};
