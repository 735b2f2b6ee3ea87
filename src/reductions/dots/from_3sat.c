// 3-SAT to TwoDots with a goal of two dots, from Misra, "TwoDots is NP-Complete".
//
//     first column      variable x         a slot of clause c, holding the literal L
//          *            -x  -x                 .  c
//          cm            x   x                 c  L
//          :            -x  -x                 c  c
//          c1            x   x
//          *
//
// The stars meet only when a square has wiped each clause's colour. A slot makes that square only
// once its literal is wiped. A variable makes the square of one literal by giving up the inner pair
// of the other, whose square is then lost. No step of that needs the move limit, 2n + m + 1.
//
// A short clause leaves its other slots blank.
#include <inttypes.h>
#include <stdlib.h>

#include "reductions/dots/moves.h"

enum { LIMITED, UNLIMITED };
enum { PITCH = 3, SLOTS = 3, VARIABLE_RISE = 3, SLOT_RISE = 8, TOP_RISE = 11 };

static int64_t clauses_of(const Instance *formula) {
    return (int64_t)formula->rows.count;
}

static Cell variable_corner(const Instance *formula, int64_t variable) {
    return (Cell){(int32_t)(PITCH * variable - 1), (int32_t)(clauses_of(formula) + VARIABLE_RISE)};
}

static Cell slot_corner(const Instance *formula, size_t clause, size_t slot) {
    return (Cell){
        (int32_t)(PITCH * (formula->element_count + (int64_t)(SLOTS * clause + slot)) + 2),
        (int32_t)(clauses_of(formula) + SLOT_RISE)};
}

static bool size(const BuildInput *source, Extent *extent, hp_error *error) {
    (void)error;
    const Instance *formula = source->instance;
    *extent = (Extent){PITCH * (formula->element_count + SLOTS * clauses_of(formula)) + 1,
                       clauses_of(formula) + TOP_RISE};
    return true;
}

static Symbol literal_colour(Canvas *canvas, int64_t literal) {
    return canvas_colour(canvas, "%sx%lld", literal < 0 ? "not_" : "", llabs(literal));
}

static void build_clause(const Instance *formula, size_t index, Canvas *canvas) {
    const Row clause = rows_get(&formula->rows, index);
    const Symbol colour = canvas_colour(canvas, "c%zu", index + 1);
    canvas_put(canvas, 0, (int64_t)index + 1, colour);
    for (size_t slot = 0; slot < clause.count; slot++) {
        const Cell at = slot_corner(formula, index, slot);
        canvas_fill(canvas, at.x, at.y, (Extent){1, 2}, colour);
        canvas_put(canvas, at.x + 1, at.y, colour);
        canvas_put(canvas, at.x + 1, at.y + 1, literal_colour(canvas, clause.items[slot]));
        canvas_put(canvas, at.x + 1, at.y + 2, colour);
    }
    const Cell first = slot_corner(formula, index, 0);
    canvas_gadget(canvas, first.x, first.y, (Extent){PITCH * SLOTS - 1, 3}, "clause %zu",
                  index + 1);
}

static void build(const BuildInput *source, Canvas *canvas) {
    const Instance *formula = source->instance;
    const int64_t clauses = clauses_of(formula);
    canvas_put(canvas, 0, 0, canvas_colour(canvas, "star"));
    canvas_put(canvas, 0, clauses + 1, canvas_colour(canvas, "star"));
    canvas_gadget(canvas, 0, 0, (Extent){1, clauses + 2}, "goal");
    for (int64_t variable = 1; variable <= formula->element_count; variable++) {
        const Cell at = variable_corner(formula, variable);
        for (int32_t row = 0; row < 4; row++)
            canvas_fill(canvas, at.x, at.y + row, (Extent){2, 1},
                        literal_colour(canvas, row % 2 ? -variable : variable));
        canvas_gadget(canvas, at.x, at.y, (Extent){2, 4}, "x%" PRId64, variable);
    }
    for (size_t clause = 0; clause < formula->rows.count; clause++)
        build_clause(formula, clause, canvas);
    canvas_key(canvas, "goal", "collect star 2");
    if (source->construction->variant_id == LIMITED)
        canvas_key(canvas, "moves", "%" PRId64, 2 * formula->element_count + clauses + 1);
}

static bool embed(const BuildInput *source, const Witness *witness, MoveList *moves) {
    const Instance *formula = source->instance;
    bool *values = witness_to_flags(witness, formula->element_count);
    bool added = values != NULL;
    for (int64_t variable = 1; added && variable <= formula->element_count; variable++) {
        const Cell at = variable_corner(formula, variable);
        const int32_t y = at.y + !values[variable];
        added = add_path_across(moves, at.x, y + 1, 2) && add_square(moves, at.x, y);
    }
    for (size_t clause = 0; added && clause < formula->rows.count; clause++) {
        const Cell at = slot_corner(formula, clause,
                                    first_true_literal(values, rows_get(&formula->rows, clause)));
        added = add_square(moves, at.x, at.y);
    }
    memory_free(values);
    return added && add_pair_upward(moves, 0, 0);
}

// A variable is true if a square wiped its positive colour.
static void lift(const BuildInput *source, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    const Instance *formula = source->instance;
    const Grid *grid = referee->setup->grid;
    bool *wiped = memory_alloc(source->memory, (size_t)grid->symbols.count, sizeof *wiped);
    witness->failed = !wiped;
    if (!wiped)
        return;
    for (size_t i = 0; i < moves->count; i++) {
        const Move move = moves_get(moves, i);
        wiped[colour_of_move(referee, move)] |= dots_is_loop(move);
        referee_apply(referee, move, NULL, NULL);
    }
    for (int64_t variable = 1; variable <= formula->element_count; variable++) {
        const Cell at = variable_corner(formula, variable);
        rows_add(witness, wiped[*grid_at(grid, at.x, at.y)] ? variable : -variable);
    }
    memory_free(wiped);
}

#define SHARED                                                                                     \
    .from = &THREE_SAT, .to = &DOTS, .size = size, .build = build, .embed = embed, .lift = lift

const Construction THREE_SAT_TO_DOTS[] = {
    {SHARED, .summary = "one goal of two dots", .variant_id = LIMITED},
    {SHARED, .variant = "unlimited", .summary = "the same with no move limit",
     .variant_id = UNLIMITED},
    {0},
};
