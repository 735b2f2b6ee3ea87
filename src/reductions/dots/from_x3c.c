// Exact cover to TwoDots without squares, from Misra, "TwoDots is NP-Complete".
//
//       set {p, q, r}
//     .  .  *  *  *  .
//     .  .  p  q  r  .
//     .  *  p  q  r  *
//
// With n elements, the goals are two dots of each element and 5n/3 stars in n + n/3 moves. Each
// element takes a move, so each move of stars must take five, and those line up only once all three
// pairs of their set are gone.
//
// If 3 does not divide n, rounding would let some boards be won. So that is a fixed lost board.
#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/dots/moves.h"

enum { SET_WIDTH = 6, HEIGHT = 3, STARS = 5 };

static bool divides(const Instance *sets) {
    return sets->element_count % 3 == 0;
}

static bool size(const BuildInput *source, Extent *extent, hp_error *error) {
    (void)error;
    const Instance *sets = source->instance;
    *extent = divides(sets) ? (Extent){max_i64(1, SET_WIDTH * (int64_t)sets->rows.count), HEIGHT}
                            : (Extent){1, 1};
    return true;
}

static void build(const BuildInput *source, Canvas *canvas) {
    const Instance *sets = source->instance;
    if (!divides(sets)) {
        canvas_key(canvas, "goal", "collect star 2");
        canvas_key(canvas, "source-note",
                   "3 does not divide the number of elements, so this is a fixed lost board");
        return;
    }
    const Symbol star = canvas_colour(canvas, "star");
    for (size_t set = 0; set < sets->rows.count; set++) {
        const int64_t x = SET_WIDTH * (int64_t)set + 1;
        canvas_put(canvas, x, 0, star);
        for (int64_t i = 0; i < 3; i++)
            canvas_fill(canvas, x + 1 + i, 0, (Extent){1, 2},
                        canvas_colour(canvas, "e%" PRId64, rows_get(&sets->rows, set).items[i]));
        canvas_fill(canvas, x + 1, 2, (Extent){3, 1}, star);
        canvas_put(canvas, x + 4, 0, star);
        canvas_gadget(canvas, x, 0, (Extent){STARS, HEIGHT}, "set %zu", set + 1);
    }
    Text goal = {.memory = source->memory};
    text_add(&goal, "collect ");
    for (int64_t element = 1; element <= sets->element_count; element++)
        text_printf(&goal, "e%" PRId64 " 2, ", element);
    text_printf(&goal, "star %" PRId64, sets->element_count / 3 * STARS);
    canvas_long_key(canvas, "goal", &goal);
    canvas_key(canvas, "moves", "%" PRId64, sets->element_count + sets->element_count / 3);
    canvas_key(canvas, "squares", "no");
}

static bool embed(const BuildInput *source, const Witness *witness, MoveList *moves) {
    (void)source;
    bool added = true;
    for (size_t chosen = 0; added && chosen < witness->number_count; chosen++) {
        const int64_t x = SET_WIDTH * (witness->numbers[chosen] - 1) + 1;
        added = add_pair_upward(moves, x + 1, 0) && add_pair_upward(moves, x + 2, 0) &&
                add_pair_upward(moves, x + 3, 0) && add_path_across(moves, x, 0, STARS);
    }
    return added;
}

static void lift(const BuildInput *source, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    lift_gadgets_played(referee, moves, "star", SET_WIDTH, (int64_t)source->instance->rows.count,
                        witness);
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
