#include "reductions/match3/wires.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/numeric.h"
#include "reductions/match3/choices.h"
#include "reductions/match3/gems.h"

enum {
    AUTOMATIC_STRANDS = 18, // Each of the nine automatic wires has two.
    STRAND_PITCH = 8,       // The rows from one of those strands to the next.
    // An odd column falls by the first of these for each variable, and by the second more if its
    // choice wire is activated. An even column falls twice as far.
    FALL_PER_VARIABLE = 42,
    FALL_PER_CHOICE = 6,
    CLAUSE_FALL = 2, // A true variable lowers the columns of its clauses by this much more.
};

// ---- The layout

bool wires_layout(const Instance *formula, WiresLayout *layout) {
    // A formula without variables gets a padding variable, since the sequencer needs an activator.
    const int64_t n = max_i64(formula->element_count, 1);
    const int64_t m = (int64_t)formula->rows.count;
    bool *is_used = witness_to_flags(&formula->rows, n);
    if (!is_used)
        return false;
    int64_t unused = 0;
    for (int64_t variable = 1; variable <= n; variable++)
        unused += !is_used[variable];
    memory_free(is_used);
    // These two bound the number of true variables in a solution.
    const int64_t least_true = m > 0;
    const int64_t most_true = min_i64(n, m + unused);
    const int64_t variables = n + max_i64(0, most_true - 1 - least_true);
    *layout = (WiresLayout){
        .clauses = m, .variables = variables, .most_true = most_true, .under = 8 * m + 176};
    layout->pitch = layout->under + 56 * variables + 8;
    layout->stack = wires_activator_row(layout, 0) + 6;
    layout->length = 3 * layout->stack / 2 + 57 * variables - 2;
    layout->check_row = 2 * variables * layout->pitch;
    return true;
}

static Extent needed_extent(const WiresLayout *layout) {
    return (Extent){1 + WIRES_SEGMENT_WIDTH * wires_segment_count(layout),
                    layout->check_row + layout->length + 1};
}

bool wires_size(const BuildInput *input, Extent *extent, hp_error *error) {
    WiresLayout layout;
    if (!wires_layout(input->instance, &layout))
        return fail_memory(error, input->memory);
    return match3_board_extent(input, needed_extent(&layout), extent, error);
}

// ---- Drawing words and labels

typedef struct {
    Canvas *canvas;
    const BuildInput *input;
    const Instance *formula;
    WiresLayout layout;
    Symbol kinds[4];   // The symbols of A, B, C and D.
    int64_t tape_end;  // The next free row of the sequencer.
    int64_t stack_top; // The height of the stack once the tape that is drawn so far has popped.
    // The corners of the rectangle that holds the words which have no label yet. If there are none,
    // `high.x` is 0.
    Cell low, high;
} WiresDrawer;

// Writes the word upward from x,y.
static void put_word(WiresDrawer *drawer, int64_t x, int64_t y, const char *word) {
    const int32_t length = (int32_t)strlen(word);
    for (int32_t i = 0; i < length; i++)
        canvas_put(drawer->canvas, x, y + i, drawer->kinds[word[i] - 'A']);
    if (x == WIRES_SEQUENCER_COLUMN)
        return;
    const Cell at = {(int32_t)x, (int32_t)y};
    if (drawer->high.x == 0)
        drawer->low = drawer->high = at;
    drawer->low = (Cell){min_i32(drawer->low.x, at.x), min_i32(drawer->low.y, at.y)};
    drawer->high =
        (Cell){max_i32(drawer->high.x, at.x + 1), max_i32(drawer->high.y, at.y + length)};
}

// Writes the word in column x and in the column on its right.
static void put_pair(WiresDrawer *drawer, int64_t x, int64_t y, const char *word) {
    put_word(drawer, x, y, word);
    put_word(drawer, x + 1, y, word);
}

// Returns the size of the rectangle whose corner is `drawer->low`, and starts a new one.
static Extent end_gadget(WiresDrawer *drawer) {
    assert(drawer->high.x > 0);
    const Extent size = {drawer->high.x - drawer->low.x, drawer->high.y - drawer->low.y};
    drawer->high.x = 0;
    return size;
}

// Variables count from 0 here, and the padding variables come last.
static Phrase name_of_variable(const BuildInput *input, int64_t variable) {
    const int64_t n = input->instance->element_count;
    return variable < n ? variable_name(input->names, variable + 1)
                        : phrase_of("pad%" PRId64, variable - n + 1);
}

// Labels the words since the last label as a gadget of the variable, such as "choice wire x1".
static void label_variable(WiresDrawer *drawer, const char *kind, int64_t variable,
                           const char *role) {
    canvas_gadget(drawer->canvas, kind, drawer->low.x, drawer->low.y, end_gadget(drawer), "%s %s",
                  kind, name_of_variable(drawer->input, variable).text);
    canvas_role(drawer->canvas, "%s", role);
}

// ---- The sequencer
//
// Its lower part, the *stack*, is CC and DD by turns. Its upper part, the *tape*, falls on that. A
// C or a D of the tape pops with the pair on top of the stack, which thus sinks by two rows. The
// other words of the tape pop with the gadget that they then land beside.

static const char *stack_gem(int64_t y) {
    return y % 4 < 2 ? "C" : "D";
}

static void extend_tape(WiresDrawer *drawer, const char *word) {
    put_word(drawer, WIRES_SEQUENCER_COLUMN, drawer->tape_end, word);
    drawer->tape_end += (int64_t)strlen(word);
}

// Extends the tape so that the word comes to lie in this row. The rows must be given from the top.
static void deliver_word(WiresDrawer *drawer, int64_t row, const char *word) {
    assert(row % 2 == 0 && row <= drawer->stack_top);
    for (; drawer->stack_top > row; drawer->stack_top -= 2)
        extend_tape(drawer, stack_gem(drawer->stack_top - 1));
    extend_tape(drawer, word);
}

// ---- The gadgets of a variable

// Draws a *strand*, which the sequencer sets off with the word. Each pair of columns holds the word
// a little higher than the last. When a pair pops, the spare word above it falls beside the next.
static void draw_strand(WiresDrawer *drawer, int64_t row, const char *word) {
    const int64_t length = (int64_t)strlen(word);
    const int64_t last = 3 * drawer->layout.clauses + 4;
    deliver_word(drawer, row, word);
    for (int64_t k = 0; k <= last; k++) {
        put_pair(drawer, 2 * k + 1, row + length * k, word);
        if (k < last)
            put_word(drawer, 2 * k + 2, row + length * (k + 2), word);
    }
}

// The first activator is drawn as the others stand once the sequencer has reached them, which pops
// one AB from each of the three columns.
static void draw_activator(WiresDrawer *drawer, int64_t row, bool is_first) {
    static const int64_t SPARE_ROWS[] = {17, 25, 35};
    deliver_word(drawer, row + 6, is_first ? "BBCACCAAB" : "BBCAABCCAAB");
    deliver_word(drawer, row + 2, "AB");
    deliver_word(drawer, row, "AB");
    put_pair(drawer, 1, row, "ABAB");
    put_word(drawer, 2, row + 5, is_first ? "AABBAB" : "AABBAABB");
    if (!is_first)
        put_word(drawer, 1, row + 10, "AB");
    for (size_t i = 0; i < COUNT_OF(SPARE_ROWS); i++)
        put_word(drawer, 2, row + SPARE_ROWS[i] + (is_first ? 0 : 2), "AB");
}

// A choice wire is three strands that pop together. At each of the variable's clauses it has three
// more words, which line up while the strands pass under them.
static void draw_choice_wire(WiresDrawer *drawer, int64_t row, int64_t variable) {
    static const int64_t PAIR_ROWS[] = {12, 20, 30};
    static const int64_t SPARE_ROWS[] = {16, 26, 38};
    const int64_t last = 3 * drawer->layout.clauses + 3;
    for (int64_t k = 1; k <= last; k++) {
        for (size_t i = 0; i < COUNT_OF(PAIR_ROWS); i++) {
            put_pair(drawer, 2 * k + 1, row + 2 * k + PAIR_ROWS[i], "AB");
            if (k < last)
                put_word(drawer, 2 * k + 2, row + 2 * k + SPARE_ROWS[i], "AB");
        }
    }
    for (int64_t clause = 0; clause < drawer->layout.clauses; clause++) {
        if (!row_contains(rows_get(&drawer->formula->rows, (size_t)clause), variable + 1))
            continue;
        put_pair(drawer, wires_clause_column(clause), row + 6 * clause + 56, "AB");
        put_word(drawer, wires_clause_column(clause) + 2, row + 6 * clause + 50, "AB");
    }
}

static void draw_variable(WiresDrawer *drawer, int64_t variable) {
    const int64_t row = wires_activator_row(&drawer->layout, variable);
    const int64_t bottom = row - drawer->layout.under;
    const int64_t lowest_automatic = bottom + 4 * drawer->layout.clauses + 16;
    draw_activator(drawer, row, variable == 0);
    label_variable(drawer, "choice activator", variable,
                   "The sequencer waits here for you. One swap sets off the choice wire and makes "
                   "the variable true, and you may skip it. Another lets the sequencer go on.");
    canvas_role(drawer->canvas, "%s",
                variable < drawer->formula->element_count
                    ? parts_note(&drawer->input->names->elements, variable + 1)
                    : "This variable is in no clause. It only makes up the number of true ones "
                      "that the goal wire is drawn for.");
    draw_choice_wire(drawer, row, variable);
    label_variable(drawer, "choice wire", variable,
                   "If it is set off, this cascade lowers the variable's clauses by 2 rows more "
                   "than a multiple of 6, and all other columns by multiples of 6.");
    draw_strand(drawer, lowest_automatic + (int64_t)STRAND_PITCH * AUTOMATIC_STRANDS, "BAA");
    label_variable(drawer, "first displacer", variable,
                   "This shifts neighbouring columns against each other, so that a skipped choice "
                   "wire cannot go off while it is pulled apart.");
    for (int64_t strand = AUTOMATIC_STRANDS - 1; strand >= 0; strand--)
        draw_strand(drawer, lowest_automatic + STRAND_PITCH * strand, "AB");
    label_variable(drawer, "automatic wires", variable,
                   "These cascades pull a skipped choice wire apart, so that you cannot make the "
                   "variable true later.");
    draw_strand(drawer, bottom, "BAA");
    label_variable(drawer, "second displacer", variable,
                   "This completes the fall of every column to a multiple of 6, so that only the "
                   "choices count.");
}

// ---- The goal wire

// The distances by which a column may have fallen when the goal wire is entered, apart from what a
// clause adds. They are `count` numbers that rise from `least` by `step`.
typedef struct {
    int64_t least, step, count;
} ColumnFalls;

static ColumnFalls column_falls(const WiresLayout *layout, int64_t x) {
    const int64_t n = layout->variables;
    const int64_t fewest_true = layout->most_true - 1;
    const int64_t last_of_choice_wire = 6 * layout->clauses + 8;
    // The first two columns also lose the activators, of which the first lacks one AB. Column 2
    // falls further for each skipped activator whose swap is played later.
    if (x == 1)
        return (ColumnFalls){48 * n - 2, 0, 1};
    if (x == WIRES_CHOICE_COLUMN)
        return (ColumnFalls){90 * n - 2 + 12 * fewest_true, 6, n - fewest_true + 2};
    // The last column of a wire has no spare words, and so falls like an odd one.
    if (x > last_of_choice_wire)
        return (ColumnFalls){x <= last_of_choice_wire + 2 ? FALL_PER_VARIABLE * n : 0, 0, 1};
    const int64_t factor = x % 2 == 0 ? 2 : 1;
    const int64_t step = x == last_of_choice_wire ? FALL_PER_CHOICE : factor * FALL_PER_CHOICE;
    return (ColumnFalls){factor * FALL_PER_VARIABLE * n + step * fewest_true, step, 2};
}

static bool is_clause_segment(const WiresLayout *layout, int64_t segment) {
    return segment % 2 == 0 && segment > 0 && segment <= 2 * layout->clauses;
}

// Each segment is to read BAA, one row above the last. A swap brings the A on its left in, and the
// three As pop. That drops a spare A to the left of the next segment.
static void draw_goal_wire(WiresDrawer *drawer) {
    const WiresLayout *layout = &drawer->layout;
    const Extent board = needed_extent(layout);
    const int64_t last = board.width - 1;
    for (int64_t x = 1; x <= last; x++) {
        const int64_t segment = (x - 1) / WIRES_SEGMENT_WIDTH;
        const int64_t place = (x - 1) % WIRES_SEGMENT_WIDTH;
        const bool is_clause = is_clause_segment(layout, segment);
        const ColumnFalls falls = column_falls(layout, x);
        for (int64_t copy = 0; copy < falls.count; copy++) {
            const int64_t y = layout->check_row + segment + (is_clause ? CLAUSE_FALL : 0) +
                              falls.least + copy * falls.step;
            put_word(drawer, x, y, place == 0 ? "B" : "A");
            if (place == WIRES_SEGMENT_WIDTH - 1 && x < last)
                put_word(drawer, x, y + 2, "A");
        }
    }
    put_word(drawer, WIRES_SEQUENCER_COLUMN, layout->check_row + layout->length, "A");

    Canvas *canvas = drawer->canvas;
    const int64_t goal_row = layout->check_row + wires_segment_count(layout) - 1;
    canvas_key(canvas, "goal", "pop %" PRId64 ",%" PRId64, last, goal_row);
    canvas_gadget(canvas, "goal wire", drawer->low.x, drawer->low.y, end_gadget(drawer),
                  "goal wire");
    canvas_role(canvas, "At the end you walk along this staircase of gems, one swap for each three "
                        "columns. A step that has fallen by the wrong amount stops you.");
    canvas_gadget(canvas, "check point", WIRES_SEQUENCER_COLUMN, layout->check_row, (Extent){1, 1},
                  "check point");
    canvas_make_place(canvas);
    canvas_role(canvas, "The gem that starts the goal wire falls to this cell only when every "
                        "variable has had its turn.");
    canvas_gadget(canvas, "goal", last, goal_row, (Extent){1, 1}, "goal gem");
    canvas_role(canvas, "To win, pop this gem. Only the last swap of the goal wire can do that.");
    for (int64_t clause = 0; clause < layout->clauses; clause++)
        match3_label_clause(
            drawer->input, (size_t)clause, wires_clause_column(clause), board.height,
            "Their step of the goal wire is in line only if they have fallen for exactly one.",
            canvas);
    // The sequencer comes first, then five gadgets for each variable, and then the three above.
    enum { FIRST_CHOICE_WIRE = 2, GADGETS_PER_VARIABLE = 5, OTHER_GADGETS = 4 };
    match3_wire_clauses(drawer->formula, FIRST_CHOICE_WIRE, GADGETS_PER_VARIABLE,
                        GADGETS_PER_VARIABLE * layout->variables + OTHER_GADGETS, canvas);
}

void wires_build(const BuildInput *input, Canvas *canvas) {
    WiresDrawer drawer = {.canvas = canvas, .input = input, .formula = input->instance};
    const WiresLayout *layout = &drawer.layout;
    if (!wires_layout(input->instance, &drawer.layout)) {
        fail_memory(&canvas->error, input->memory);
        return;
    }
    for (int i = 0; i < (int)COUNT_OF(drawer.kinds); i++)
        drawer.kinds[i] = canvas_colour(canvas, "%c", 'A' + i);
    for (; drawer.stack_top < layout->stack; drawer.stack_top++)
        extend_tape(&drawer, stack_gem(drawer.stack_top));
    canvas_gadget(canvas, "sequencer", WIRES_SEQUENCER_COLUMN, 0, (Extent){1, layout->length},
                  "sequencer");
    canvas_role(canvas,
                "This column pops by itself from the top down, and sets off each gadget that it "
                "passes. So the variables come one at a time, and in a fixed order.");
    for (int64_t variable = 0; variable < layout->variables; variable++)
        draw_variable(&drawer, variable);
    assert(drawer.stack_top == 0 && drawer.tape_end == layout->length);
    draw_goal_wire(&drawer);
    match3_draw_filler(canvas, FILLER_SKIPPING_GEMS);
}

// ---- Embedding and lifting

bool wires_embed(const BuildInput *input, const Witness *witness, MoveList *moves) {
    WiresLayout layout;
    if (!wires_layout(input->instance, &layout))
        return false;
    bool *is_true = witness_to_flags(witness, layout.variables);
    bool added = is_true != NULL;
    int64_t true_count = 0;
    for (int64_t variable = 0; added && variable < layout.variables; variable++) {
        const int64_t row = wires_activator_row(&layout, variable);
        const bool is_padding = variable >= input->instance->element_count;
        if (is_padding ? true_count < layout.most_true - 1 : is_true[variable + 1]) {
            added = match3_add_swap_upward(moves, WIRES_CHOICE_COLUMN, row + WIRES_CHOICE_ROW);
            true_count++;
        }
        added =
            added && match3_add_swap_upward(moves, WIRES_SEQUENCER_COLUMN, row + WIRES_NEXT_ROW);
    }
    memory_free(is_true);
    for (int64_t segment = 0; added && segment < wires_segment_count(&layout); segment++)
        added = match3_add_swap_rightward(moves, WIRES_SEGMENT_WIDTH * segment,
                                          layout.check_row + segment);
    return added;
}

// The swap of a skipped activator stays legal, and sinks with its column. So a swap in the choice
// column counts only in the row of the activator at which the sequencer is waiting.
void wires_lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                Witness *witness) {
    (void)referee;
    WiresLayout layout;
    if (!wires_layout(input->instance, &layout)) {
        witness->failed = true;
        return;
    }
    int64_t variable = 0;
    bool is_true = false;
    for (size_t i = 0; i < moves->count && variable < input->instance->element_count; i++) {
        const Cell *cells = moves_get(moves, i).cells;
        const int64_t row =
            min_i32(cells[0].y, cells[1].y) - wires_activator_row(&layout, variable);
        is_true |= cells[0].x == WIRES_CHOICE_COLUMN && row == WIRES_CHOICE_ROW;
        if (cells[0].x == WIRES_SEQUENCER_COLUMN) {
            variable++;
            rows_add(witness, is_true ? variable : -variable);
            is_true = false;
        }
    }
}

// ---- Explaining

static void narrate_walk(Narrator *narrator, const WiresLayout *layout, int64_t segment) {
    if (segment + 1 == wires_segment_count(layout))
        narrator_say(narrator, "This is the last step of the goal wire, and pops the goal gem.");
    else if (is_clause_segment(layout, segment))
        narrator_say(narrator,
                     "The goal wire passes '%s', whose step is in line because exactly one of its "
                     "variables is true.",
                     clause_name(narrator->input.names, (size_t)(segment / 2 - 1)).text);
    else
        narrator_say(narrator, "This takes the next step along the goal wire.");
}

static void narrate(Narrator *narrator, Move move) {
    WiresLayout layout;
    narrator->reason.failed |= !wires_layout(narrator->input.instance, &layout);
    Match3Choices *choices =
        narrator->reason.failed ? NULL : match3_choices_of(narrator, layout.variables);
    if (!choices)
        return;
    const Cell low = {min_i32(move.cells[0].x, move.cells[1].x),
                      min_i32(move.cells[0].y, move.cells[1].y)};
    const int64_t stage = choices->stage;
    const bool is_step = low.x == WIRES_SEQUENCER_COLUMN && stage < layout.variables;
    const bool is_choice = low.x == WIRES_CHOICE_COLUMN && stage < layout.variables &&
                           low.y == wires_activator_row(&layout, stage) + WIRES_CHOICE_ROW;
    choices->stage += is_step;
    if ((is_step || is_choice) && stage >= narrator->input.instance->element_count)
        narrator_say(narrator, "This swap %s the padding variable %s, which is in no clause.",
                     is_step ? "ends the turn of" : "sets",
                     name_of_variable(&narrator->input, stage).text);
    else if (is_step)
        match3_narrate_step(narrator, choices, stage + 1);
    else if (is_choice)
        match3_narrate_true(narrator, choices, stage + 1);
    else if (move.cells[0].y == move.cells[1].y)
        narrate_walk(narrator, &layout, low.x / WIRES_SEGMENT_WIDTH);
    else
        narrator_say(narrator, "This is the swap of a choice that was skipped. Its wire has been "
                               "pulled apart, so it changes nothing.");
}

const Teaching WIRES_TEACHING = {
    .idea = "In match-three, gems that fall into a row of three pop by themselves, which can set "
            "off more. The left column pops from the top down, and stops at each variable. There "
            "you may set off a cascade that lowers the columns of that variable's clauses. At the "
            "end you walk a staircase of gems to the goal, which is unbroken only if every clause "
            "has been lowered exactly once.",
    .obstacle = MATCH3_OBSTACLE,
    .credit =
        "The gadgets are those of the authors' slides, which give no whole board. We completed it.",
    .narrate = narrate,
};
