// 1in3sat to match-three with six kinds of gem, where the goal is to pop one gem. The theorem is by
// Guala, Leucci and Natale, "Bejeweled, Candy Crush and other Match-Three Games are (NP-)Hard", but
// this construction is not theirs.
//
// slots.h explains the circuit, and this file draws its slots. They are made of *dominoes*, each an
// A under a B, so a unit of fall is two rows. Site p has the columns 2p, 2p + 1 and 2p + 2. A slot
// has one domino in its middle column. For each counter that it accepts, it has a domino in the
// column on that side, that many units higher. This one accepts 2 on the left and 1 on the right:
//
//     B . .
//     A . .      The six pop once the left column         SLOT_NEXT and SLOT_TRUE have one domino
//     . . B      has fallen 2 units more than the         upside down. When they are level, they
//     . . A      middle, and the right 1 more:            wait for the player to swap its gems:
//     . B .                   B B B                           A B B            B B A
//     . A .                   A A A                           B A A            A A B
//
// Those swaps are the only legal moves, so the wins match the formula's solutions one to one.
//
// Four variants ask other questions: how many gems can be popped, what score can be reached with or
// without a move limit, and how many turns the game can last. Each adds a *tail* of slots at the
// last site, which only SLOT_GOAL sets off. The tail is so long that every win outweighs every
// loss.
#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "games/match3/match3.h"
#include "reductions/match3/choices.h"
#include "reductions/match3/five_kinds.h"
#include "reductions/match3/gems.h"
#include "reductions/match3/slots.h"
#include "reductions/match3/wires.h"

enum { ASK_POP, ASK_POPS, ASK_SCORE, ASK_SCORE_IN_MOVES, ASK_TURNS };

enum {
    ROWS_PER_UNIT = 2,
    GEMS_PER_SLOT = 6, // This many gems go when a slot pops.
    NEXT_COLUMN = 0,   // The player swaps in the left column of site 0 to pop a SLOT_NEXT.
    TRUE_COLUMN = 4,   // The player swaps in the right column of site 1 to pop a SLOT_TRUE.
};

static int64_t left_column(int64_t site) {
    return 2 * site;
}

// Returns the distance in rows from one level to the next. With n variables, the dominoes of a slot
// stay within a span of 2n + 25 units however its columns fall, so those of two levels never meet.
static int64_t level_height(const Instance *formula) {
    return ROWS_PER_UNIT * (2 * formula->element_count + 32);
}

// Returns the number of slots in the tail.
static int64_t tail_length(const BuildInput *input) {
    switch (input->construction->variant_id) {
    case ASK_POP:
        return 0;
    case ASK_TURNS:
        // Each slot of this tail takes a turn. A loss lasts at most 2n + 1 turns, and a win lasts
        // at least n + 1 before the tail.
        return input->instance->element_count + 1;
    default:
        // In a loss a clause may have three true variables, which pop six more slots than one does.
        return 6 * (int64_t)input->instance->rows.count;
    }
}

// ---- The board

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    const Instance *formula = input->instance;
    const int64_t levels = slots_level_count(formula) + tail_length(input);
    const Extent needed = {left_column(slots_last_site(formula)) + 3,
                           saturating_multiply(level_height(formula), levels)};
    return match3_board_extent(input, needed, extent, error);
}

typedef struct {
    SlotVisitor visitor;
    Canvas *canvas;
    int64_t level_height;
    Symbol a, b;
} DominoDrawer;

// Draws a domino for each counter of the set, that many units above the level.
static void draw_dominoes(const DominoDrawer *drawer, int64_t x, int64_t level, CounterSet set,
                          bool is_upside_down) {
    for (int i = 0; i < set.count; i++) {
        assert(set.items[i] >= 0 && ROWS_PER_UNIT * set.items[i] < drawer->level_height);
        const int64_t y = level * drawer->level_height + ROWS_PER_UNIT * set.items[i];
        canvas_put(drawer->canvas, x, y, is_upside_down ? drawer->b : drawer->a);
        canvas_put(drawer->canvas, x, y + 1, is_upside_down ? drawer->a : drawer->b);
    }
}

static void draw_slot(SlotVisitor *visitor, Slot slot) {
    const DominoDrawer *drawer = (DominoDrawer *)visitor;
    const int64_t x = left_column(slot.site);
    draw_dominoes(drawer, x, slot.level, slot.left, slot.role == SLOT_NEXT);
    draw_dominoes(drawer, x + 1, slot.level, counter_is(0), false);
    draw_dominoes(drawer, x + 2, slot.level, slot.right, slot.role == SLOT_TRUE);
}

// The slots of the tail wait for the counter 2n + 1 on their left, which SLOT_GOAL brings about. To
// cost a turn each, they are drawn like a SLOT_TRUE.
static void draw_tail(const BuildInput *input, DominoDrawer *drawer) {
    const Instance *formula = input->instance;
    Slot slot = {.role = input->construction->variant_id == ASK_TURNS ? SLOT_TRUE : SLOT_PLAIN,
                 .stage = formula->element_count,
                 .site = slots_last_site(formula),
                 .left = counter_is(2 * formula->element_count + 1),
                 .right = counter_is(0)};
    for (int64_t i = 0; i < tail_length(input); i++) {
        slot.level = slots_level_count(formula) + i;
        draw_slot(&drawer->visitor, slot);
    }
}

// Returns the bottom left cell of SLOT_GOAL. The gem to pop is the A on its right.
static Cell goal_corner(const Instance *formula) {
    return (Cell){(int32_t)left_column(slots_last_site(formula) - 1),
                  (int32_t)((slots_level_count(formula) - 1) * level_height(formula))};
}

static void label_gadgets(const BuildInput *input, Canvas *canvas) {
    const Instance *formula = input->instance;
    const int64_t height = level_height(formula);
    // A variable's gadget holds the two slots that the player pops.
    const Extent both_slots = {TRUE_COLUMN + 1, (TRUE_SLOT_LEVEL + 1) * height};
    for (int64_t variable = 1; variable <= formula->element_count; variable++) {
        const Phrase name = variable_name(input->names, variable);
        canvas_gadget(canvas, "variable", 0, LEVELS_PER_STAGE * (variable - 1) * height, both_slots,
                      "%s", name.text);
        canvas_role(canvas,
                    "In the turn of '%s', the only legal swaps are here. The upper one makes it "
                    "true, and sends a cascade that lowers its clauses. The lower one ends the "
                    "turn, and after that the upper one is no longer legal.",
                    name.text);
        canvas_role(canvas, "%s", parts_note(&input->names->elements, variable));
    }
    for (size_t clause = 0; clause < formula->rows.count; clause++)
        match3_label_clause(input, clause, left_column(slots_clause_site(clause)),
                            slots_level_count(formula) * height, SLOTS_CLAUSE_MECHANISM, canvas);
    match3_wire_clauses(formula, 0, 1, formula->element_count, canvas);
    const Cell goal = goal_corner(formula);
    canvas_gadget(canvas, "goal", goal.x, goal.y, (Extent){3, height}, "goal");
    canvas_role(canvas, "%s", SLOTS_GOAL_ROLE);
    if (tail_length(input) > 0)
        canvas_role(
            canvas,
            "It sets off a tail of so many more gems that the goal cannot be met without them.");
}

// Returns the number of slots that pop in a win, which is the same for every win.
static int64_t slots_in_a_win(const BuildInput *input) {
    const int64_t n = input->instance->element_count;
    const int64_t m = (int64_t)input->instance->rows.count;
    const int64_t inner_sites = slots_last_site(input->instance) - 1;
    const int64_t per_stage = 2 * inner_sites + 2; // An outer site gains 1, and an inner site 2.
    const int64_t at_clauses = 3 * m;              // Each clause has one true variable.
    const int64_t in_last_stage = 1 + inner_sites; // These are SLOT_NEXT and the check wave.
    return n * per_stage + at_clauses + in_last_stage + tail_length(input);
}

static void set_goal(const BuildInput *input, Canvas *canvas) {
    const int64_t n = input->instance->element_count;
    const int question = input->construction->variant_id;
    if (question == ASK_POP) {
        const Cell goal = goal_corner(input->instance);
        canvas_key(canvas, "goal", "pop %d,%d", goal.x + 1, goal.y);
    } else if (question == ASK_TURNS) {
        canvas_key(canvas, "goal", "turns %" PRId64, 2 * n + 2);
    } else {
        // A gem is worth one point, so the score is the number of gems that have popped.
        canvas_key(canvas, "goal", "%s %" PRId64, question == ASK_POPS ? "pops" : "score",
                   GEMS_PER_SLOT * slots_in_a_win(input));
    }
    // No game is longer than this, so the limit changes no answer.
    if (question == ASK_SCORE_IN_MOVES)
        canvas_key(canvas, "moves", "%" PRId64, 2 * n + 1);
}

static void build(const BuildInput *input, Canvas *canvas) {
    const Instance *formula = input->instance;
    DominoDrawer drawer = {
        .visitor = {draw_slot}, .canvas = canvas, .level_height = level_height(formula)};
    drawer.a = canvas_colour(canvas, "A");
    drawer.b = canvas_colour(canvas, "B");
    slots_visit(formula, &drawer.visitor);
    draw_tail(input, &drawer);
    match3_draw_filler(canvas, FILLER_BY_ROW);
    label_gadgets(input, canvas);
    set_goal(input, canvas);
}

// ---- Embedding and lifting

// Adds the swap that pops a waiting slot. Its dominoes are level with its middle one, which has
// fallen by a unit for each slot that has popped below it at its site. Returns false if memory ran
// out.
static bool add_swap(const Instance *formula, int64_t column, int64_t level, int64_t popped_below,
                     MoveList *moves) {
    const int64_t row = level * level_height(formula) - ROWS_PER_UNIT * popped_below;
    return match3_add_swap_upward(moves, column, row);
}

static bool embed(const BuildInput *input, const Witness *witness, MoveList *moves) {
    const Instance *formula = input->instance;
    const int64_t n = formula->element_count;
    bool *is_true = witness_to_flags(witness, n);
    bool added = is_true != NULL;
    for (int64_t stage = 0; added && stage <= n; stage++) {
        const int64_t level = LEVELS_PER_STAGE * stage;
        if (stage < n && is_true[stage + 1])
            added = add_swap(formula, TRUE_COLUMN, level + TRUE_SLOT_LEVEL, 2 * stage, moves);
        added = added && add_swap(formula, NEXT_COLUMN, level, stage, moves);
    }
    memory_free(is_true);
    if (input->construction->variant_id != ASK_TURNS)
        return added;
    const int64_t last_column = left_column(slots_last_site(formula)) + 2;
    for (int64_t i = 0; added && i < tail_length(input); i++)
        added = add_swap(formula, last_column, slots_level_count(formula) + i, n + i, moves);
    return added;
}

// Each swap in NEXT_COLUMN ends a stage. Its variable is true if the swap before was in
// TRUE_COLUMN.
static void lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    (void)referee;
    int64_t variable = 1;
    bool is_true = false;
    for (size_t i = 0; i < moves->count && variable <= input->instance->element_count; i++) {
        const int32_t x = moves_get(moves, i).cells[0].x;
        if (x == NEXT_COLUMN) {
            rows_add(witness, is_true ? variable : -variable);
            variable++;
        }
        is_true = x == TRUE_COLUMN;
    }
}

// ---- Explaining

static void narrate(Narrator *narrator, Move move) {
    const int64_t variables = narrator->input.instance->element_count;
    Match3Choices *choices = match3_choices_of(narrator, variables);
    if (!choices)
        return;
    if (choices->stage > variables)
        narrator_say(narrator, "The goal gem has set off a tail of further swaps, and each makes "
                               "the game a turn longer.");
    else if (move.cells[0].x != NEXT_COLUMN)
        match3_narrate_true(narrator, choices, choices->stage + 1);
    else if (++choices->stage <= variables)
        match3_narrate_step(narrator, choices, choices->stage);
    else
        match3_narrate_check(narrator, choices);
}

static const Teaching TEACHING = {
    .idea = "In match-three, gems that fall into a row of three pop by themselves, which can set "
            "off more. Nearly all of this board is filler that never matches, and the rest is rows "
            "of gems that carry such a cascade from left to right, like wires. You set the "
            "variables in turn, and a true one lowers the columns of its clauses. A last cascade "
            "reaches the goal gem only if every clause has been lowered exactly once.",
    .obstacle = MATCH3_OBSTACLE,
    .credit = "The theorem is the paper's. This board is ours, and keeps the authors' filler and "
              "their idea of counting by how far gems fall.",
    .narrate = narrate,
};

#define COMMON_FIELDS                                                                              \
    .from = &ONE_IN_THREE_SAT, .to = &MATCH3, .filler = MATCH3_FILLER_COLOURS,                     \
    .options = &MATCH3_SQUARE_OPTION, .option_count = 1
#define SIX_KINDS                                                                                  \
    COMMON_FIELDS, .size = size, .build = build, .embed = embed, .lift = lift, .teaching = &TEACHING

const Construction ONE_IN_THREE_TO_MATCH3[] = {
    {SIX_KINDS, .summary = "pop one gem, among six kinds", .variant_id = ASK_POP},
    {SIX_KINDS, .variant = "pops", .summary = "pop a number of gems", .variant_id = ASK_POPS},
    {SIX_KINDS, .variant = "score", .summary = "reach a score", .variant_id = ASK_SCORE},
    {SIX_KINDS, .variant = "score-moves", .summary = "reach a score within a number of moves",
     .variant_id = ASK_SCORE_IN_MOVES},
    {SIX_KINDS, .variant = "turns", .summary = "last a number of turns", .variant_id = ASK_TURNS},
    {COMMON_FIELDS, .variant = "five-kinds", .summary = "pop one gem, among five kinds",
     .size = five_kinds_size, .build = five_kinds_build, .embed = five_kinds_embed,
     .lift = five_kinds_lift, .teaching = &FIVE_KINDS_TEACHING},
    {COMMON_FIELDS, .variant = "wires",
     .summary = "pop one gem, with the gadgets of the authors' slides", .size = wires_size,
     .build = wires_build, .embed = wires_embed, .lift = wires_lift, .teaching = &WIRES_TEACHING},
    {0},
};
