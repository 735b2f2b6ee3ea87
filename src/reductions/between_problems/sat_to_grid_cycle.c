// sat to grid-cycle. docs/papers/hidato.md has the proof, and says which of its ideas are borrowed.
//
// With m clauses, m + 1 tall loops stand side by side, and each clause is the gap between two of
// them. Each variable is a *band* of six rows across all the loops. There they must all step one
// column to the right, which means true, or all to the left. This is the graph of the clause (x):
//
//     o o o . o o o
//     o . o . o . o
//     o o o o o o o      A full row is a *rail*.
//     o o . o . o o      An odd column between two rails is a *rung*.
//     o o . o P o o      The *pair* of points P stands for the literal x. The pair of the literal
//     o o . o P o o      -x would lie on the other side of the middle rung.
//     o o . o . o o
//     o o o o o o o
//     o . o . o . o
//     o o o . o o o
//
// The pair of a true literal lies in the gap of its clause, where it can join two loops. That of a
// false literal lies inside a loop. So one cycle exists exactly if each clause has a true literal.
#include <assert.h>

#include "problems/graphs/grid_graph.h"
#include "reductions/reduction.h"

enum {
    CLAUSE_WIDTH = 4,
    BAND_HEIGHT = 7,   // This includes the row between a band and the next.
    RAIL_DISTANCE = 5, // The rows from a band's lower rail to its upper rail.
    PAIR_OFFSET = 2,   // The rows from a band's lower rail to the lower point of a pair.
};

// ---- The formula

// The formula without the clauses that hold a variable with both signs, and without the repeats of
// a literal in a clause. Only the variables that are left get bands, in order from the top.
typedef struct {
    Rows clauses;
    Rows places;      // For each of those clauses, its index in the source.
    int32_t *band_of; // For each variable, the number of its band from 1, or 0 if it has none.
    int32_t bands;
} BandedFormula;

// `signs` has an entry for each variable. All are 0, before the call and after it.
static void add_clause_once(Row clause, int8_t *signs, Rows *clauses) {
    bool has_both_signs = false;
    for (size_t i = 0; i < clause.count; i++) {
        const int64_t literal = clause.items[i];
        const int8_t sign = literal > 0 ? 1 : -1;
        has_both_signs |= signs[llabs(literal)] == -sign;
        if (signs[llabs(literal)] == 0)
            rows_add(clauses, literal);
        signs[llabs(literal)] = sign;
    }
    for (size_t i = 0; i < clause.count; i++)
        signs[llabs(clause.items[i])] = 0;
    if (has_both_signs)
        rows_truncate_open_row(clauses, 0);
    else
        rows_end(clauses);
}

// Returns false if memory ran out. Free the formula even then.
static bool formula_open(BandedFormula *formula, const Instance *source, Memory *memory) {
    const size_t entries = (size_t)source->element_count + 1;
    *formula = (BandedFormula){.clauses.memory = memory,
                               .places.memory = memory,
                               .band_of = memory_alloc(memory, entries, sizeof(int32_t))};
    int8_t *signs = memory_alloc(memory, entries, sizeof *signs);
    const bool has_memory = signs && formula->band_of;
    for (size_t c = 0; has_memory && c < source->rows.count; c++) {
        add_clause_once(rows_get(&source->rows, c), signs, &formula->clauses);
        if (formula->places.number_count < formula->clauses.count)
            rows_add(&formula->places, (int64_t)c);
    }
    memory_free(signs);
    if (!has_memory || formula->clauses.failed || formula->places.failed)
        return false;
    for (size_t i = 0; i < formula->clauses.number_count; i++)
        formula->band_of[llabs(formula->clauses.numbers[i])] = 1;
    for (size_t variable = 1; variable < entries; variable++)
        if (formula->band_of[variable] != 0)
            formula->band_of[variable] = ++formula->bands;
    return true;
}

static void formula_free(BandedFormula *formula) {
    rows_free(&formula->clauses);
    rows_free(&formula->places);
    memory_free(formula->band_of);
}

static int64_t count_points(const BandedFormula *formula) {
    const int64_t clauses = (int64_t)formula->clauses.count;
    return formula->bands * (18 * clauses + 20) + 8 * (clauses + 1) +
           2 * (int64_t)formula->clauses.number_count;
}

// Returns the y of the lower rail of a variable that has a band.
static int32_t lower_rail(const BandedFormula *formula, int64_t variable) {
    assert(formula->band_of[variable] != 0);
    return BAND_HEIGHT * (formula->bands - formula->band_of[variable]) + 2;
}

// Returns the x of the rung in the middle of a clause. The clauses count from 0.
static int32_t middle_rung(size_t clause) {
    return CLAUSE_WIDTH * (int32_t)clause + 3;
}

// Returns the lower point of a literal's pair.
static Cell pair_of(const BandedFormula *formula, size_t clause, int64_t literal) {
    return (Cell){middle_rung(clause) + (literal > 0 ? 1 : -1),
                  lower_rail(formula, llabs(literal)) + PAIR_OFFSET};
}

// The box that holds the graph, with a byte for each point.
typedef struct {
    int32_t width, height;
    uint8_t *points; // It is NULL if memory ran out.
} PointBox;

static int32_t box_width(const BandedFormula *formula) {
    return CLAUSE_WIDTH * (int32_t)formula->clauses.count + 3;
}

static int32_t box_height(const BandedFormula *formula) {
    return BAND_HEIGHT * formula->bands + 3;
}

// The size of the graph must have been checked.
static PointBox box_new(const BandedFormula *formula, Memory *memory) {
    const int32_t width = box_width(formula);
    const int32_t height = box_height(formula);
    return (PointBox){width, height, memory_alloc(memory, (size_t)width, (size_t)height)};
}

static uint8_t *box_at(const PointBox *box, int32_t x, int32_t y) {
    assert(cell_is_inside((Cell){x, y}, box->width, box->height));
    return &box->points[(size_t)y * (size_t)box->width + (size_t)x];
}

// ---- The graph

// Returns true if every graph with a box of this size has the point.
static bool is_fixed_point(const PointBox *box, int32_t x, int32_t y) {
    if (y == 0 || y == box->height - 1)
        return x % CLAUSE_WIDTH != 3;
    if (y % BAND_HEIGHT == 1)
        return x % 2 == 0;
    const bool is_rail = (y - 2) % BAND_HEIGHT % RAIL_DISTANCE == 0;
    return is_rail || x % 2 == 1 || x == 0 || x == box->width - 1;
}

static void add_points(const BandedFormula *formula, Rows *points) {
    const PointBox has_pair = box_new(formula, points->memory);
    if (!has_pair.points) {
        points->failed = true;
        return;
    }
    for (size_t c = 0; c < formula->clauses.count; c++) {
        const Row clause = rows_get(&formula->clauses, c);
        for (size_t i = 0; i < clause.count; i++) {
            const Cell pair = pair_of(formula, c, clause.items[i]);
            *box_at(&has_pair, pair.x, pair.y) = *box_at(&has_pair, pair.x, pair.y + 1) = true;
        }
    }
    for (int32_t y = 0; y < has_pair.height; y++)
        for (int32_t x = 0; x < has_pair.width; x++)
            if (is_fixed_point(&has_pair, x, y) || *box_at(&has_pair, x, y))
                rows_add_row(points, ROW(x, y));
    assert(points->failed || (int64_t)points->count == count_points(formula));
    memory_free(has_pair.points);
}

static bool map(const Instance *source, Instance *target, hp_error *error) {
    BandedFormula formula;
    bool fits = true;
    if (formula_open(&formula, source, target->rows.memory)) {
        fits = check_target_size(count_points(&formula), 2 * count_points(&formula), error);
        if (fits)
            add_points(&formula, &target->rows);
    } else {
        target->rows.failed = true;
    }
    formula_free(&formula);
    return fits;
}

// ---- From an assignment to a cycle
//
// Here a point's byte has a bit for each side on which the cycle leaves it. Every step of the
// drawing flips the edges round a rectangle: those that were used become unused, and the reverse.

static void flip_edge(const PointBox *edges, Cell point, int side) {
    const Cell beside = cell_beside(point, side);
    *box_at(edges, point.x, point.y) ^= 1U << side;
    *box_at(edges, beside.x, beside.y) ^= 1U << (side ^ 1);
}

// The rectangle reaches from `corner` to `across` columns to its right and `up` rows above it. A
// negative `across` goes to the left.
static void flip_rectangle(const PointBox *edges, Cell corner, int32_t across, int32_t up) {
    enum { RIGHT, LEFT, UP };
    for (int32_t x = 0; x != across; x += across > 0 ? 1 : -1) {
        flip_edge(edges, (Cell){corner.x + x, corner.y}, across > 0 ? RIGHT : LEFT);
        flip_edge(edges, (Cell){corner.x + x, corner.y + up}, across > 0 ? RIGHT : LEFT);
    }
    for (int32_t y = corner.y; y < corner.y + up; y++) {
        flip_edge(edges, (Cell){corner.x, y}, UP);
        flip_edge(edges, (Cell){corner.x + across, y}, UP);
    }
}

// Moves the sides of the loops onto the rungs of one band. `step` is 1 or -1. One outer side has no
// rung to move to, and stays. The other must cover its own column too, so it zigzags.
static void step_aside(const PointBox *edges, int32_t rail, int32_t step) {
    for (int32_t x = 2; x < edges->width - 1; x += 2)
        flip_rectangle(edges, (Cell){x, rail}, step, RAIL_DISTANCE);
    for (int32_t y = rail; y < rail + RAIL_DISTANCE; y += 2)
        flip_rectangle(edges, (Cell){step > 0 ? 0 : edges->width - 1, y}, step, 1);
}

static void draw_cycle(const BandedFormula *formula, const bool *values, int64_t variables,
                       const PointBox *edges) {
    for (int32_t x = 0; x < edges->width; x += CLAUSE_WIDTH)
        flip_rectangle(edges, (Cell){x, 0}, 2, edges->height - 1);
    for (int64_t variable = 1; variable <= variables; variable++)
        if (formula->band_of[variable] != 0)
            step_aside(edges, lower_rail(formula, variable), values[variable] ? 1 : -1);
    // The middle rung takes in each pair of its clause. The pair of the first true literal is also
    // joined to the rung on its other side, which makes two loops one.
    for (size_t c = 0; c < formula->clauses.count; c++) {
        const Row clause = rows_get(&formula->clauses, c);
        const size_t joining = first_true_literal(values, clause);
        for (size_t i = 0; i < clause.count; i++) {
            const Cell pair = pair_of(formula, c, clause.items[i]);
            const int32_t outward = pair.x - middle_rung(c);
            flip_rectangle(edges, pair, -outward, 1);
            if (i == joining)
                flip_rectangle(edges, pair, outward, 1);
        }
    }
}

// Lists the points of the cycle from this one, and rubs out each edge that it follows.
static void follow_cycle(const PointBox *edges, Cell point, Witness *cycle) {
    while (*box_at(edges, point.x, point.y) != 0) {
        rows_add_row(cycle, ROW(point.x, point.y));
        const int side = __builtin_ctz(*box_at(edges, point.x, point.y));
        flip_edge(edges, point, side);
        point = cell_beside(point, side);
    }
}

static void forward(const Instance *source, const Witness *of_source, Witness *cycle) {
    BandedFormula formula;
    PointBox edges = {0};
    if (formula_open(&formula, source, cycle->memory))
        edges = box_new(&formula, cycle->memory);
    bool *values = witness_to_flags(of_source, source->element_count);
    if (edges.points && values) {
        draw_cycle(&formula, values, source->element_count, &edges);
        // A clause that is false leaves separate cycles, which then follow each other.
        for (int32_t x = 0; x < edges.width; x += CLAUSE_WIDTH)
            follow_cycle(&edges, (Cell){x, 0}, cycle);
    } else {
        cycle->failed = true;
    }
    memory_free(values);
    memory_free(edges.points);
    formula_free(&formula);
}

// ---- From a cycle to an assignment

// A variable is true if the cycle steps between the columns 2 and 3 on the lower rail of its band.
// A variable without a band is false.
static void back(const Instance *source, const Witness *cycle, Witness *of_source) {
    BandedFormula formula;
    bool *steps_right = NULL; // This has an entry for each row.
    if (formula_open(&formula, source, of_source->memory))
        steps_right = memory_alloc(of_source->memory, (size_t)formula.bands + 1, BAND_HEIGHT);
    of_source->failed = !steps_right;
    const size_t count = cycle->number_count / 2;
    for (size_t i = 0; steps_right && i < count; i++) {
        const Cell from = grid_vertex_at(cycle, i);
        if (from.x + grid_vertex_at(cycle, (i + 1) % count).x == 2 + 3)
            steps_right[from.y] = true;
    }
    for (int64_t variable = 1; steps_right && variable <= source->element_count; variable++) {
        const bool is_true =
            formula.band_of[variable] != 0 && steps_right[lower_rail(&formula, variable)];
        rows_add(of_source, is_true ? variable : -variable);
    }
    memory_free(steps_right);
    formula_free(&formula);
}

// ---- Names

typedef struct {
    const BandedFormula *formula;
    const Names *of_source;
    Names *of_target;
    int32_t width, height;
} PointNamer;

static void add_landmark(const PointNamer *namer, LandmarkKind kind, Cell low, Cell high,
                         Phrase name, Phrase role) {
    Names *names = namer->of_target;
    rows_add_row(&names->areas, ROW(low.x, low.y, high.x, high.y, kind));
    parts_add(&names->landmarks, (int64_t)names->areas.count, role.text, "%s", name.text);
}

static void name_clause(const PointNamer *namer, size_t c) {
    const Row clause = rows_get(&namer->formula->clauses, c);
    const size_t place = (size_t)namer->formula->places.numbers[c];
    const int32_t top = namer->height - 1;
    add_landmark(namer, LANDMARK_CLAUSE, (Cell){middle_rung(c) - 1, top},
                 (Cell){middle_rung(c) + 1, top}, clause_name(namer->of_source, place),
                 phrase_of("This is one end of the gap between loops %zu and %zu. The path must "
                           "cross that gap, and can do so only at the pair of a true literal.",
                           c + 1, c + 2));
    for (size_t i = 0; i < clause.count; i++) {
        const Cell low = pair_of(namer->formula, c, clause.items[i]);
        const Cell high = {low.x, low.y + 1};
        const Phrase name = occurrence_name(namer->of_source, clause.items[i], place);
        add_landmark(namer, LANDMARK_LITERAL, low, high, name,
                     phrase_of("If %s is true, this pair of points lies between two loops, and can "
                               "join them. Otherwise it lies inside a loop, and joins nothing.",
                               literal_name(namer->of_source, clause.items[i]).text));
        const Phrase crossing = phrase_of("It has just crossed the pair of %s. If that literal is "
                                          "true, this joins two loops, and satisfies the clause.",
                                          name.text);
        for (Cell point = low; point.y <= high.y; point.y++)
            parts_add(&namer->of_target->elements, point_key(point), crossing.text,
                      "the pair of %s", name.text);
    }
}

static void name_band(const PointNamer *namer, int64_t variable) {
    const int32_t rail = lower_rail(namer->formula, variable);
    const Phrase name = variable_name(namer->of_source, variable);
    add_landmark(namer, LANDMARK_VARIABLE, (Cell){1, rail}, (Cell){3, rail}, name,
                 phrase_of("Here a loop enters the band of %s, and must step to one side for true "
                           "or to the other for false. All the loops must step the same way, or "
                           "a point would be left out.",
                           name.text));
    for (int32_t y = rail; y <= rail + RAIL_DISTANCE; y += RAIL_DISTANCE)
        for (int32_t x = 2; x < namer->width - 1; x += 2)
            for (int32_t step = -1; step <= 1; step += 2)
                names_pass_choice(
                    namer->of_target,
                    (WitnessChoice){point_key((Cell){x, y}), point_key((Cell){x + step, y})},
                    namer->of_source, step * variable);
}

static void name(const Instance *source, const Names *of_source, Names *of_target) {
    BandedFormula formula;
    if (formula_open(&formula, source, of_target->areas.memory)) {
        const PointNamer namer = {&formula, of_source, of_target, box_width(&formula),
                                  box_height(&formula)};
        for (size_t c = 0; c < formula.clauses.count; c++)
            name_clause(&namer, c);
        for (int64_t variable = 1; variable <= source->element_count; variable++)
            if (formula.band_of[variable] != 0)
                name_band(&namer, variable);
        for (int32_t y = 0; y < namer.height; y++)
            for (int32_t x = 0; x < namer.width; x++)
                parts_add(&of_target->elements, point_key((Cell){x, y}), "", "loop %d",
                          x / CLAUSE_WIDTH + 1);
    } else {
        of_target->areas.failed = true;
    }
    formula_free(&formula);
}

static const char IDEA[] =
    "The points force the trip into tall loops that stand side by side, and each clause is the gap "
    "between two of them. Each variable is a band across the loops, where they must all step "
    "right, for true, or all step left. That moves the pair of points of each true literal into "
    "its clause's gap, where it can join two loops. So there is a single round trip exactly if "
    "each clause has a true literal.";

#define COMMON_FIELDS                                                                              \
    .to = &GRID_CYCLE, .summary = "a band for each variable, and a gap for each clause",           \
    .idea = IDEA, .map = map, .name = name, .forward = forward, .back = back

const ProblemReduction SAT_TO_GRID_CYCLE = {.from = &SAT, COMMON_FIELDS};
const ProblemReduction THREE_SAT_TO_GRID_CYCLE = {.from = &THREE_SAT, COMMON_FIELDS};
