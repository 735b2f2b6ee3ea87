// 3sat to TwoDots with a goal of two dots, from Misra, "TwoDots is NP-Complete".
//
// The formula has n variables and m clauses. Each literal has a colour, and so has each clause.
// From left to right, the board has the goal column, a gadget for each variable, and three slots
// for each clause. A column of blanks stands between any two of them, and all other cells are blank
// too.
//
//     variable x
//     -x  -x
//      x   x
//     -x  -x
//      x   x
//
// stars.h draws the goal column and the slots. The two stars meet only when a square has wiped the
// colour of each clause. Each slot of a clause holds one of its literals, and a square of that
// literal can form only in the variable's gadget.
//
// There the player makes x true by removing the inner pair of -x, so that the two pairs of x fall
// together. That leaves too few dots of -x for a square. Removing the inner pair of x makes x false
// in the same way. So the stars meet exactly if every clause has a true literal.
//
// The move limit is 2n + m + 1: two moves for each variable, one for each clause, and one for the
// stars. No step of the argument needs it, and the variant `unlimited` leaves it out.
//
// A clause of fewer than three literals leaves its other slots blank.
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "reductions/dots/stars.h"

enum { LIMITED, UNLIMITED };

enum {
    SLOTS_PER_CLAUSE = 3,
    VARIABLE_HEIGHT = 4,
    // These rows count from row m, the last clause of the goal column. As in the paper, the three
    // kinds of gadget stand at different heights. A blank row lies between one kind and the next.
    VARIABLE_ROW = 3,
    SLOT_ROW = VARIABLE_ROW + VARIABLE_HEIGHT + 1,
};

static int64_t clause_count(const Instance *formula) {
    return (int64_t)formula->rows.count;
}

// Returns the bottom left cell of a variable's gadget. Variables count from 1.
static Cell variable_corner(const Instance *formula, int64_t variable) {
    assert(variable >= 1 && variable <= formula->element_count);
    return (Cell){(int32_t)(GADGET_PITCH * variable - 1),
                  (int32_t)(clause_count(formula) + VARIABLE_ROW)};
}

// Returns the bottom left cell of a slot. Clauses and slots count from 0.
static Cell slot_corner(const Instance *formula, size_t clause, size_t slot) {
    assert(clause < formula->rows.count && slot < SLOTS_PER_CLAUSE);
    const int64_t gadgets_before =
        formula->element_count + (int64_t)(SLOTS_PER_CLAUSE * clause + slot);
    return (Cell){(int32_t)(GADGET_PITCH * gadgets_before + 2),
                  (int32_t)(clause_count(formula) + SLOT_ROW)};
}

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    (void)error;
    const Instance *formula = input->instance;
    const int64_t gadgets = formula->element_count + SLOTS_PER_CLAUSE * clause_count(formula);
    *extent = (Extent){1 + GADGET_PITCH * gadgets, clause_count(formula) + SLOT_ROW + SLOT_HEIGHT};
    return true;
}

static Symbol literal_colour(const BuildInput *input, int64_t literal, Canvas *canvas) {
    const Symbol colour =
        canvas_colour(canvas, "%sx%lld", literal < 0 ? "not_" : "", llabs(literal));
    return canvas_meaning(canvas, colour, literal_name(input->names, literal).text);
}

static void draw_variable(const BuildInput *input, int64_t variable, Canvas *canvas) {
    const Cell at = variable_corner(input->instance, variable);
    const Phrase name = variable_name(input->names, variable);
    for (int32_t row = 0; row < VARIABLE_HEIGHT; row++)
        canvas_fill(canvas, at.x, at.y + row, (Extent){2, 1},
                    literal_colour(input, row % 2 == 0 ? variable : -variable, canvas));
    canvas_gadget(canvas, "variable", at.x, at.y, (Extent){2, VARIABLE_HEIGHT}, "%s", name.text);
    canvas_role(canvas,
                "This sets %s. Take one of its two middle rows, and the other colour falls into a "
                "square, which makes that literal true. The colour that you took is then too short "
                "of dots for a square, so you cannot have both.",
                name.text);
    canvas_role(canvas, "%s", parts_note(&input->names->elements, variable));
}

// Draws the clause's dot in the goal column, and its slots.
static void draw_clause(const BuildInput *input, size_t index, Canvas *canvas) {
    const Instance *formula = input->instance;
    const Row clause = rows_get(&formula->rows, index);
    const Phrase name = clause_name(input->names, index);
    const Symbol colour =
        canvas_meaning(canvas, canvas_colour(canvas, "c%zu", index + 1), name.text);
    const int64_t gadget = formula->element_count + 1 + (int64_t)index;
    canvas_put(canvas, 0, (int64_t)index + 1, colour);
    for (size_t slot = 0; slot < clause.count; slot++) {
        stars_draw_slot(canvas, slot_corner(formula, index, slot), colour,
                        literal_colour(input, clause.items[slot], canvas));
        canvas_wire(canvas, llabs(clause.items[slot]), gadget);
    }
    canvas_wire(canvas, gadget, 0);
    const Cell first = slot_corner(formula, index, 0);
    canvas_gadget(canvas, "clause", first.x, first.y,
                  (Extent){GADGET_PITCH * SLOTS_PER_CLAUSE - 1, SLOT_HEIGHT}, "%s", name.text);
    canvas_role(canvas,
                "This tests %s. It has a slot for each literal, which is a square with that "
                "literal's dot in the way. Only a true literal is wiped, and then the square forms "
                "and removes the clause's dot from between the stars.",
                clause_text(input->names, clause, " or ").text);
    canvas_role(canvas, "%s", parts_note(&input->names->rows, (int64_t)index + 1));
}

static void build(const BuildInput *input, Canvas *canvas) {
    const Instance *formula = input->instance;
    const int64_t clauses = clause_count(formula);
    stars_draw(canvas, clauses, "clause");
    for (int64_t variable = 1; variable <= formula->element_count; variable++)
        draw_variable(input, variable, canvas);
    for (size_t clause = 0; clause < formula->rows.count; clause++)
        draw_clause(input, clause, canvas);
    if (input->construction->variant_id == LIMITED)
        canvas_key(canvas, "moves", "%" PRId64, 2 * formula->element_count + clauses + 1);
}

static bool embed(const BuildInput *input, const Witness *witness, MoveList *moves) {
    const Instance *formula = input->instance;
    bool *is_true = witness_to_flags(witness, formula->element_count);
    bool added = is_true != NULL;
    for (int64_t variable = 1; added && variable <= formula->element_count; variable++) {
        // Row y has the lower pair of the true literal, and the pair above it is given up.
        const Cell at = variable_corner(formula, variable);
        const int32_t y = is_true[variable] ? at.y : at.y + 1;
        added = dots_add_path_rightward(moves, at.x, y + 1, 2) && dots_add_square(moves, at.x, y);
    }
    for (size_t clause = 0; added && clause < formula->rows.count; clause++) {
        const size_t slot = first_true_literal(is_true, rows_get(&formula->rows, clause));
        if (slot == rows_get(&formula->rows, clause).count)
            continue;
        const Cell at = slot_corner(formula, clause, slot);
        added = dots_add_square(moves, at.x, at.y);
    }
    memory_free(is_true);
    return added && dots_add_pair_upward(moves, 0, 0);
}

// A variable is true if a square wiped the colour of its positive literal. A win may leave a
// variable's gadget alone, and then the variable is false.
static void lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    const Instance *formula = input->instance;
    const Grid *grid = referee->setup->grid;
    bool *is_wiped = stars_find_wiped_colours(referee, moves, input->memory);
    witness->failed = !is_wiped;
    if (!is_wiped)
        return;
    for (int64_t variable = 1; variable <= formula->element_count; variable++) {
        const Cell at = variable_corner(formula, variable);
        const Symbol positive = *grid_at(grid, at.x, at.y);
        rows_add(witness, is_wiped[positive] ? variable : -variable);
    }
    memory_free(is_wiped);
}

// ---- Explaining

static void narrate_variable(Narrator *narrator, int64_t variable, Move move, Symbol colour) {
    const Names *names = narrator->input.names;
    const Instance *formula = narrator->input.instance;
    int64_t *moves_made =
        narrator_state(narrator, (size_t)formula->element_count + 1, sizeof(int64_t));
    if (!moves_made)
        return;
    const Cell at = variable_corner(formula, variable);
    const bool is_positive = colour == *grid_at(narrator->referee.setup->grid, at.x, at.y);
    const int64_t literal = is_positive ? variable : -variable;
    const Phrase own = literal_name(names, literal);
    const int32_t row = move.cells[0].y - at.y;
    if (dots_is_loop(move)) {
        narrator_say(narrator,
                     "This square wipes every dot of '%s' from the board, also from the slots of "
                     "its clauses.",
                     own.text);
        narrator_choose(narrator, (WitnessChoice){.part = literal}, NULL);
    } else if (moves_made[variable] == 0 && row > 0 && row < VARIABLE_HEIGHT - 1) {
        narrator_say(
            narrator,
            "This gives up two dots of '%s', so that the four dots of '%s' fall into a square.",
            own.text, literal_name(names, -literal).text);
    } else {
        narrator_say(
            narrator,
            "This takes dots of '%s' without a square, so that literal can no longer be made true.",
            own.text);
    }
    moves_made[variable]++;
}

static void narrate(Narrator *narrator, Move move) {
    const Instance *formula = narrator->input.instance;
    const Names *names = narrator->input.names;
    const Symbol colour = dots_replay_move(&narrator->referee, move);
    const int64_t gadget = (move.cells[0].x + 1) / GADGET_PITCH;
    if (gadget == 0) {
        stars_narrate_goal(narrator);
        return;
    }
    if (gadget <= formula->element_count) {
        narrate_variable(narrator, gadget, move, colour);
        return;
    }
    const size_t slot = (size_t)(gadget - formula->element_count - 1);
    const size_t clause = slot / SLOTS_PER_CLAUSE;
    const int64_t literal = rows_get(&formula->rows, clause).items[slot % SLOTS_PER_CLAUSE];
    if (dots_is_loop(move))
        narrator_say(narrator,
                     "Since '%s' is true, %s is satisfied, and its slot has become a square. That "
                     "removes the clause's dot from between the stars.",
                     literal_name(names, literal).text, clause_name(names, clause).text);
    else
        narrator_say(narrator,
                     "This spoils a slot of %s. Only a square reaches its dot between the stars.",
                     clause_name(names, clause).text);
}

static const Teaching TEACHING = {
    .idea = "In TwoDots you join dots of one colour to remove them, and the dots above fall, "
            "though not into the blank spaces. Closing a square removes every dot of its colour "
            "from the whole board. Each variable lets you make one square, for true or for false. "
            "That unblocks a square in each clause that it satisfies, and the two stars meet only "
            "when every clause has had its square.",
    .obstacle = "A clause with no true literal gets no square, so its dot stays between the stars.",
    .credit = "The board is the paper's, rebuilt from its text.",
    .narrate = narrate,
};

#define COMMON_FIELDS                                                                              \
    .from = &THREE_SAT, .to = &DOTS, .size = size, .build = build, .embed = embed, .lift = lift,   \
    .teaching = &TEACHING

const Construction THREE_SAT_TO_DOTS[] = {
    {COMMON_FIELDS, .summary = "collect two dots, within a move limit", .variant_id = LIMITED},
    {COMMON_FIELDS, .variant = "unlimited", .summary = "collect two dots, with no move limit",
     .variant_id = UNLIMITED},
    {0},
};
