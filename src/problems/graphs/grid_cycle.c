// grid-cycle asks whether a grid graph (see grid_graph.h) has a Hamiltonian cycle, which is one
// that passes through every vertex once. Its file is a picture, with an o for each vertex and a dot
// for each other point. A witness holds x and y of each vertex, in the order of the cycle.
#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "format/layout/guess_layout.h"
#include "problems/enumerate.h"
#include "problems/graphs/cycle_search.h"
#include "problems/graphs/grid_graph.h"
#include "problems/wording/wording.h"

// ---- Files

// Skips the comments above the picture, which are lines that start with a # and a blank.
static void skip_comments(Lines *lines) {
    Lines ahead = *lines;
    for (Span line; lines_next(&ahead, &line) && span_starts_with(line, "# ");)
        *lines = ahead;
}

static Span rename_blank_to_dot(CellRenamer *renamer, Span name) {
    (void)renamer;
    return span_is(name, MARK_BLANK) ? span_of(".") : name;
}

// Returns true if every cell of the picture is empty or an o.
static bool check_symbols(const Grid *grid, hp_error *error) {
    for (Symbol symbol = SYMBOL_EMPTY + 1; symbol < grid->symbols.count; symbol++) {
        const Span name = span_of(symbols_name(&grid->symbols, symbol));
        if (!span_is(name, "o"))
            return fail_input(error, grid_first_line_with(grid, symbol),
                              "found %s; expected o for a vertex, or . for none", quote(name).text);
    }
    return true;
}

// This stops once the limit on numbers is passed, and problem_read then refuses the graph.
static void add_vertices(const Grid *grid, Instance *graph) {
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width && graph->rows.number_count <= MAX_NUMBERS; x++)
            if (*grid_at(grid, x, y) != SYMBOL_EMPTY)
                rows_add_row(&graph->rows, ROW(x, y));
}

// The picture takes the rest of the file, and may have any layout that a puzzle's board may have.
static bool read_picture(InstanceParser *parser, Instance *graph, hp_error *error) {
    Lines picture = parser->lines;
    skip_comments(&picture);
    parser->lines.rest.length = 0;
    PuzzleSpec spec = spec_new(graph->rows.memory);
    const bool is_read =
        spec_read_board(&spec, picture, &(BoardSyntax){0}, error) &&
        grid_rename_cells(&spec.grid, &(CellRenamer){rename_blank_to_dot}, error) &&
        check_symbols(&spec.grid, error);
    if (is_read)
        add_vertices(&spec.grid, graph);
    spec_free(&spec);
    return is_read;
}

static void write_picture(const Instance *graph, Text *text) {
    Cell top_right = {0, 0};
    for (size_t i = 0; i < graph->rows.count; i++) {
        const Cell vertex = grid_vertex_at(&graph->rows, i);
        assert(vertex.x >= 0 && vertex.y >= top_right.y);
        top_right = (Cell){.x = max_i32(top_right.x, vertex.x), .y = vertex.y};
    }
    for (int32_t y = top_right.y; y >= 0; y--) {
        for (int32_t x = 0; x <= top_right.x; x++)
            text_add(text, grid_vertex_index(graph, x, y) >= 0 ? "o" : ".");
        text_add(text, "\n");
    }
}

// ---- Checking

// Returns true if point `step` of the witness is a vertex that is not visited yet, and is next to
// the point before it. The last point comes before the first.
static bool check_step(const Instance *graph, const Witness *cycle, size_t step, bool *visited,
                       char *reason) {
    const int64_t x = cycle->numbers[2 * step];
    const int64_t y = cycle->numbers[2 * step + 1];
    const int64_t vertex = grid_vertex_index(graph, x, y);
    if (vertex < 0)
        return reject(reason, "%" PRId64 ",%" PRId64 " is not a vertex", x, y);
    if (visited[vertex])
        return reject(reason, "%" PRId64 ",%" PRId64 " is given twice", x, y);
    visited[vertex] = true;
    const Cell before = grid_vertex_at(cycle, (step > 0 ? step : graph->rows.count) - 1);
    if (!cells_touch(before, grid_vertex_at(cycle, step)))
        return reject(reason, "%" PRId64 ",%" PRId64 " is not next to %d,%d", x, y, before.x,
                      before.y);
    return true;
}

static Decision check_form(const Instance *graph, const Witness *cycle, char *reason) {
    for (size_t i = 0; i < cycle->number_count; i += 2)
        if (i + 1 == cycle->number_count ||
            grid_vertex_index(graph, cycle->numbers[i], cycle->numbers[i + 1]) < 0)
            return decision_of(reject(reason, "point %zu is not a vertex", i / 2 + 1));
    return DECIDED_YES;
}

static Decision check(const Instance *graph, const Witness *cycle, char *reason) {
    const size_t count = graph->rows.count;
    if (count < 3)
        return decision_of(reject(reason, "a cycle needs three vertices or more"));
    if (cycle->number_count != 2 * count)
        return decision_of(
            reject(reason, "it has %zu numbers; expected x and y of each of the %zu vertices",
                   cycle->number_count, count));
    bool *visited = memory_alloc(cycle->memory, count, sizeof *visited);
    if (!visited)
        return UNDECIDED;
    bool valid = true;
    for (size_t step = 0; valid && step < count; step++)
        valid = check_step(graph, cycle, step, visited, reason);
    memory_free(visited);
    return decision_of(valid);
}

// ---- Small instances

// The size of an instance is the side of a square that holds it. The exhaustive sizes hold every
// set of points of the square.
enum { EXHAUSTIVE_UP_TO = 4 };

static uint64_t instance_count(int size) {
    return size <= EXHAUSTIVE_UP_TO ? (uint64_t)1 << (size * size) : SAMPLES_PER_SIZE;
}

// The index has a bit for each point.
static void build_exhaustive(int side, uint64_t index, Instance *graph) {
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (index >> (y * side + x) & 1)
                rows_add_row(&graph->rows, ROW(x, y));
}

// A cycle needs as many vertices on the black squares of a chessboard as on the white ones, so a
// random set of points would hardly ever have one. A sample is therefore the whole square less some
// dominoes, and less a corner if the side is odd. In one sample of four, only half of the last
// domino is removed, which upsets the balance.
static void build_sample(InstanceId *id, Instance *graph) {
    const int side = id->size;
    bool removed[LARGEST_INSTANCE_SIZE][LARGEST_INSTANCE_SIZE] = {0};
    removed[0][0] = side % 2 == 1;
    const int dominoes = random_between(&id->random, 1, side);
    for (int i = 0; i < dominoes; i++) {
        const int x = random_between(&id->random, 0, side - 2);
        const int y = random_between(&id->random, 0, side - 2);
        const bool is_upright = random_between(&id->random, 0, 1) == 1;
        bool *first_half = &removed[y][x];
        bool *second_half = is_upright ? &removed[y + 1][x] : &removed[y][x + 1];
        if (*first_half || *second_half)
            continue;
        const bool is_halved = i == dominoes - 1 && id->index % 4 == 0;
        *first_half = true;
        *second_half = !is_halved;
    }
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (!removed[y][x])
                rows_add_row(&graph->rows, ROW(x, y));
}

static void instance_at(InstanceId *id, Instance *graph) {
    assert(id->size <= LARGEST_INSTANCE_SIZE && id->index < instance_count(id->size));
    if (id->size <= EXHAUSTIVE_UP_TO)
        build_exhaustive(id->size, id->index, graph);
    else
        build_sample(id, graph);
}

// An even index drops one vertex. An odd index also drops the next one in the order, because a
// graph with a cycle has an even number of vertices, and could not lose just one and keep a cycle.
static bool shrink(const Instance *graph, size_t index, Instance *smaller) {
    const size_t first_dropped = index / 2;
    const size_t last_dropped = first_dropped + index % 2;
    if (first_dropped >= graph->rows.count)
        return false;
    for (size_t i = 0; i < graph->rows.count; i++)
        if (i < first_dropped || i > last_dropped)
            rows_add_row(&smaller->rows, rows_get(&graph->rows, i));
    return true;
}

const Problem GRID_CYCLE = {
    .name = "grid-cycle",
    .summary = "does a cycle pass through every o of a picture, from side to side?",
    .witness_form = "x and y of each vertex along the cycle",
    .title = "Hamiltonian Cycle in a grid",
    .question =
        "Is there a round trip that visits each point once, in steps up, down, left or right?",
    .examples = {"oooo\no..o\noooo\n"},
    .wording = &GRID_WORDING,
    .check_form = check_form,
    .nested_witness = true,
    .read = read_picture,
    .write = write_picture,
    .check = check,
    .solve = cycle_search,
    .size_measure = "the side of a square box",
    .exhaustive_up_to = EXHAUSTIVE_UP_TO,
    .exhaustive_scope = "its subsets",
    .instance_count = instance_count,
    .instance_at = instance_at,
    .shrink = shrink,
};
