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

static Phrase element_name(const BuildInput *input, int64_t element) {
    return parts_name(&input->names->elements, element, "element");
}

static void draw_set(const BuildInput *input, size_t set, Symbol star, Canvas *canvas) {
    const Row elements = rows_get(&input->instance->rows, set);
    assert(elements.count == ELEMENTS_PER_SET);
    const int64_t x = set_column((int64_t)set);
    canvas_put(canvas, x, 0, star);
    for (int64_t i = 0; i < ELEMENTS_PER_SET; i++) {
        const Symbol colour = canvas_colour(canvas, "e%" PRId64, elements.items[i]);
        canvas_meaning(canvas, colour, element_name(input, elements.items[i]).text);
        canvas_fill(canvas, x + 1 + i, 0, (Extent){1, 2}, colour);
    }
    canvas_fill(canvas, x + 1, 2, (Extent){ELEMENTS_PER_SET, 1}, star);
    canvas_put(canvas, x + 1 + ELEMENTS_PER_SET, 0, star);
    canvas_gadget(canvas, "set", x, 0, (Extent){STARS_PER_SET, BOARD_HEIGHT}, "%s",
                  parts_name(&input->names->rows, (int64_t)set + 1, "set").text);
    canvas_role(
        canvas,
        "This set holds %s, %s and %s. Take all three pairs, and its five stars fall into line. "
        "The moves allow one pair for each element, so two sets that overlap cannot both be used.",
        element_name(input, elements.items[0]).text, element_name(input, elements.items[1]).text,
        element_name(input, elements.items[2]).text);
    canvas_role(canvas, "%s", parts_note(&input->names->rows, (int64_t)set + 1));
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
        draw_set(input, set, star, canvas);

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

static void narrate(Narrator *narrator, Move move) {
    const BuildInput *input = &narrator->input;
    const Symbol colour = dots_replay_move(&narrator->referee, move);
    const int64_t set = move.cells[0].x / SET_WIDTH;
    const Phrase name = parts_name(&input->names->rows, set + 1, "set");
    if (!dots_colour_is(&narrator->referee, colour, "star")) {
        const Row elements = rows_get(&input->instance->rows, (size_t)set);
        const int64_t element = elements.items[move.cells[0].x - set_column(set) - 1];
        narrator_say(narrator, "This collects the two dots of %s, which is thus covered by %s.",
                     element_name(input, element).text, name.text);
    } else if (move.count == STARS_PER_SET) {
        narrator_say(narrator,
                     "All three pairs of %s are gone, so its five stars have lined up. That set is "
                     "in the cover.",
                     name.text);
        narrator_choose(narrator, (WitnessChoice){.part = set + 1}, name.text);
    } else {
        narrator_say(
            narrator,
            "This takes only %zu of the five stars of %s, and the goal needs five at a time.",
            move.count, name.text);
    }
}

static const Teaching TEACHING = {
    .idea = "The goal asks for two dots of each element, and for many stars, with no move to "
            "spare. Each element takes one move, and every other move must take five stars. Those "
            "line up only in a set that has given up all three of its elements, so the sets that "
            "you use must cover each element once.",
    .obstacle = "An element that is covered twice wastes a move, and one that is not covered is "
                "never collected.",
    .credit = "The board is the paper's, rebuilt from its text.",
    .narrate = narrate,
};

const Construction EXACT_COVER_TO_DOTS[] = {
    {.from = &EXACT_COVER,
     .to = &DOTS,
     .summary = "three rows, and no squares",
     .size = size,
     .build = build,
     .embed = embed,
     .lift = lift,
     .teaching = &TEACHING},
    {0},
};
