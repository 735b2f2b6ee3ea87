#include "reductions/match3/five_kinds.h"

#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/match3/choices.h"
#include "reductions/match3/gems.h"
#include "reductions/match3/slots.h"

enum {
    COPIES = 3,             // Each slot is drawn this many times.
    ROWS_PER_UNIT = COPIES, // A slot that pops takes a gem of each copy out of each of its columns.
    STEP_COLUMN = 0,
    CHOICE_COLUMN = 2,
    STARTER_GAP_ROW = 2, // The filler gem of a starter lies this far above the starter's bottom.

    // One whole stage lowers each of the first three columns by this many units. It pops two slots
    // at site 1, which has the columns 0 to 2, and two at site 2, which has the columns 2 to 4.
    // Columns 0 and 2 also lose a starter each.
    STEP_COLUMN_FALL = 3,
    MIDDLE_COLUMN_FALL = 2,
    CHOICE_COLUMN_FALL = 5,
};

// Returns the distance in rows from one copy of a slot to the next. The formula's elements are its
// n variables. A counter is at most about 2n, so a slot's gems lie up to 2n units above its bottom,
// and the choice starters raise some by n more. The other 40 units keep the gems of two copies
// apart, even beside a clause, whose counter is higher for each of its true variables.
static int64_t copy_pitch(const Instance *formula) {
    return ROWS_PER_UNIT * (3 * formula->element_count + 40);
}

static int64_t level_height(const Instance *formula) {
    return COPIES * copy_pitch(formula);
}

static int64_t stage_height(const Instance *formula) {
    return LEVELS_PER_STAGE * level_height(formula);
}

// Returns the middle column of a site. Site 0 is not drawn on this board.
static int64_t middle_column(int64_t site) {
    assert(site >= 1);
    return 2 * site - 1;
}

bool five_kinds_size(const BuildInput *input, Extent *extent, hp_error *error) {
    const Instance *formula = input->instance;
    const Extent needed = {middle_column(slots_last_site(formula)) + 2,
                           saturating_multiply(level_height(formula), slots_level_count(formula))};
    return match3_board_extent(input, needed, extent, error);
}

typedef struct {
    SlotVisitor visitor;
    Canvas *canvas;
    const Instance *formula;
    Symbol kind_a; // The symbol of the gem A.
} FiveKindsDrawer;

// Draws the left or right column of a slot. For each value in the set, it puts an A that many units
// above the row `bottom`.
static void draw_side(const FiveKindsDrawer *drawer, int64_t x, int64_t bottom, CounterSet set) {
    for (int i = 0; i < set.count; i++)
        canvas_put(drawer->canvas, x, bottom + ROWS_PER_UNIT * set.items[i], drawer->kind_a);
}

static void draw_slot(SlotVisitor *visitor, Slot slot) {
    const FiveKindsDrawer *drawer = (FiveKindsDrawer *)visitor;
    const Instance *formula = drawer->formula;
    if (slot.role == SLOT_NEXT)
        return;
    const int64_t x = middle_column(slot.site);
    // The gems in the choice column wait for the choice starters of this stage and the earlier
    // ones.
    const int64_t choice_starters = min_i64(slot.stage + 1, formula->element_count);
    const int64_t left_raise = x - 1 == CHOICE_COLUMN ? ROWS_PER_UNIT * choice_starters : 0;
    const int64_t right_raise = x + 1 == CHOICE_COLUMN ? ROWS_PER_UNIT * choice_starters : 0;
    const int64_t bottom = slot.level * level_height(formula);
    for (int64_t copy = 0; copy < COPIES; copy++) {
        const int64_t y = bottom + copy * copy_pitch(formula);
        canvas_put(drawer->canvas, x, y, drawer->kind_a);
        draw_side(drawer, x - 1, y + left_raise, slot.left);
        draw_side(drawer, x + 1, y + right_raise, slot.right);
    }
    if (slot.role == SLOT_GOAL) {
        canvas_key(drawer->canvas, "goal", "pop %" PRId64 ",%" PRId64, x, bottom);
        canvas_gadget(drawer->canvas, "goal", x - 1, bottom, (Extent){3, copy_pitch(formula)},
                      "goal");
        canvas_role(drawer->canvas, "%s", SLOTS_GOAL_ROLE);
    }
}

static void draw_starter(const FiveKindsDrawer *drawer, int64_t x, int64_t y) {
    canvas_fill(drawer->canvas, x, y, (Extent){1, STARTER_GAP_ROW}, drawer->kind_a);
    canvas_put(drawer->canvas, x, y + STARTER_GAP_ROW + 1, drawer->kind_a);
}

// These two return the bottom row of a stage's starter, on the board as it is built. The step
// starter is at the stage's first level, and the choice starter one level higher. Their columns
// fall further in each earlier stage than column 1 does, so they are raised by the difference.

static int64_t step_starter_row(const Instance *formula, int64_t stage) {
    const int64_t extra_fall = (int64_t)(STEP_COLUMN_FALL - MIDDLE_COLUMN_FALL) * ROWS_PER_UNIT;
    return stage * (stage_height(formula) + extra_fall);
}

static int64_t choice_starter_row(const Instance *formula, int64_t stage) {
    assert(stage < formula->element_count && "the last stage has no choice");
    const int64_t extra_fall = (int64_t)(CHOICE_COLUMN_FALL - MIDDLE_COLUMN_FALL) * ROWS_PER_UNIT;
    return stage * (stage_height(formula) + extra_fall) + level_height(formula);
}

void five_kinds_build(const BuildInput *input, Canvas *canvas) {
    const Instance *formula = input->instance;
    const int64_t n = formula->element_count;
    FiveKindsDrawer drawer = {.visitor = {draw_slot},
                              .canvas = canvas,
                              .formula = formula,
                              .kind_a = canvas_colour(canvas, "A")};
    slots_visit(formula, &drawer.visitor);
    for (int64_t stage = 0; stage <= n; stage++)
        draw_starter(&drawer, STEP_COLUMN, step_starter_row(formula, stage));
    for (int64_t stage = 0; stage < n; stage++) {
        draw_starter(&drawer, CHOICE_COLUMN, choice_starter_row(formula, stage));
        const Extent both_starters = {3, level_height(formula) + copy_pitch(formula)};
        const Phrase name = variable_name(input->names, stage + 1);
        canvas_gadget(canvas, "variable", 0, stage * stage_height(formula), both_starters, "%s",
                      name.text);
        canvas_role(canvas,
                    "These two swaps set '%s', and both must be made. If the upper comes first, "
                    "the variable is true, and a cascade lowers its clauses. If the lower comes "
                    "first, it is false.",
                    name.text);
        canvas_role(canvas, "%s", parts_note(&input->names->elements, stage + 1));
    }
    for (size_t clause = 0; clause < formula->rows.count; clause++)
        match3_label_clause(input, clause, middle_column(slots_clause_site(clause)) - 1,
                            canvas->spec->grid.height, SLOTS_CLAUSE_MECHANISM, canvas);
    match3_wire_clauses(formula, 1, 1, 1 + n, canvas);
    match3_draw_filler(canvas, FILLER_SKIPPING_GEMS);
}

// These two add the swap that pops a starter, in the row to which it has fallen once all earlier
// stages are over. They return false if memory ran out.

static bool add_step_swap(const Instance *formula, int64_t stage, MoveList *moves) {
    const int64_t row = step_starter_row(formula, stage) - STEP_COLUMN_FALL * stage * ROWS_PER_UNIT;
    return match3_add_swap_upward(moves, STEP_COLUMN, row + STARTER_GAP_ROW);
}

static bool add_choice_swap(const Instance *formula, int64_t stage, MoveList *moves) {
    const int64_t row =
        choice_starter_row(formula, stage) - CHOICE_COLUMN_FALL * stage * ROWS_PER_UNIT;
    return match3_add_swap_upward(moves, CHOICE_COLUMN, row + STARTER_GAP_ROW);
}

bool five_kinds_embed(const BuildInput *input, const Witness *witness, MoveList *moves) {
    const Instance *formula = input->instance;
    const int64_t n = formula->element_count;
    bool *is_true = witness_to_flags(witness, n);
    bool added = is_true != NULL;
    for (int64_t stage = 0; added && stage < n; stage++) {
        if (is_true[stage + 1])
            added = add_choice_swap(formula, stage, moves) && add_step_swap(formula, stage, moves);
        else
            added = add_step_swap(formula, stage, moves) && add_choice_swap(formula, stage, moves);
    }
    memory_free(is_true);
    return added && add_step_swap(formula, n, moves);
}

// Returns the stage of the starter that a move pops. A starter falls by far less than half a stage,
// so it belongs to the nearest.
static int64_t stage_of(const Instance *formula, Move move) {
    return (move.cells[0].y + stage_height(formula) / 2) / stage_height(formula);
}

// Returns the index of the move that popped the stage's starter in this column, or SIZE_MAX if none
// did.
static size_t starter_move(const Instance *formula, const MoveList *moves, int32_t column,
                           int64_t stage) {
    for (size_t i = 0; i < moves->count; i++) {
        const Move move = moves_get(moves, i);
        if (move.cells[0].x == column && stage_of(formula, move) == stage)
            return i;
    }
    return SIZE_MAX;
}

void five_kinds_lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                     Witness *witness) {
    (void)referee;
    const Instance *formula = input->instance;
    // A variable is true if its step starter was played after its choice starter and after all the
    // starters of earlier stages. This is the index of the last of those moves.
    size_t latest = 0;
    for (int64_t stage = 0; stage < formula->element_count; stage++) {
        const int64_t variable = stage + 1;
        latest = max_size(latest, starter_move(formula, moves, CHOICE_COLUMN, stage));
        const size_t step = starter_move(formula, moves, STEP_COLUMN, stage);
        rows_add(witness, step > latest ? variable : -variable);
        latest = max_size(latest, step);
    }
}

// ---- Explaining

static void narrate(Narrator *narrator, Move move) {
    const Instance *formula = narrator->input.instance;
    const int64_t n = formula->element_count;
    Match3Choices *choices = match3_choices_of(narrator, n);
    if (!choices)
        return;
    const int64_t variable = stage_of(formula, move) + 1;
    const bool is_step = move.cells[0].x == STEP_COLUMN;
    assert(variable <= n + is_step);
    *(is_step ? &choices->variables[variable].has_step : &choices->variables[variable].has_choice) =
        true;
    if (variable > n)
        narrator_say(
            narrator,
            "This swap starts the last cascade, which waits until all the other swaps are made.");
    else if (is_step)
        match3_narrate_step(narrator, choices, variable);
    else if (variable != choices->stage + 1 || choices->variables[variable].has_step)
        narrator_say(narrator, "This is the swap that can make '%s' true%s.",
                     variable_name(narrator->input.names, variable).text,
                     choices->variables[variable].has_step
                         ? ". It comes too late for that, but must be made"
                         : ". It takes effect once the earlier variables are set");
    // A choice counts as soon as all the starters of earlier stages are gone.
    for (; choices->stage < n; choices->stage++) {
        const int64_t next = choices->stage + 1;
        if (!choices->variables[next].has_choice)
            return;
        if (choices->variables[next].has_step)
            continue;
        if (!choices->variables[next].is_true)
            match3_narrate_true(narrator, choices, next);
        return;
    }
    if (choices->variables[n + 1].has_step)
        match3_narrate_check(narrator, choices);
}

const Teaching FIVE_KINDS_TEACHING = {
    .idea = "In match-three, gems that fall into a row of three pop by themselves, which can set "
            "off more. Four kinds of gem are filler that never matches, and a fifth carries such "
            "cascades from left to right, like wires. Each variable has two swaps, whose order "
            "sets it, and a true one lowers the columns of its clauses. A last cascade reaches the "
            "goal gem only if every clause has been lowered exactly once.",
    .obstacle = MATCH3_OBSTACLE,
    .credit = "The authors prove the game hard with six kinds of gem, and ask about five. This "
              "board and its proof are ours.",
    .narrate = narrate,
};
