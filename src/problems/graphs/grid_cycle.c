// grid-cycle: is there a cycle through every vertex of a grid graph?
#include "problems/graphs/grid_graph.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "format/layout/guess_layout.h"
#include "problems/enumerate.h"
#include "problems/graphs/cycle_search.h"

enum { LARGEST_WHOLE = 4 };

int64_t grid_vertex_index(const Instance *graph, int64_t x, int64_t y) {
    size_t low = 0;
    for (size_t high = graph->rows.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const Cell at = grid_vertex_at(&graph->rows, middle);
        if (at.x == x && at.y == y)
            return (int64_t)middle;
        if (at.y != y ? at.y < y : at.x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return -1;
}

static Span spell_blank(CellRenamer *renamer, Span name) {
    (void)renamer;
    return span_is(name, MARK_BLANK) ? span_of(".") : name;
}

static bool read_picture(InstanceParser *parser, Instance *graph, hp_error *error) {
    Grid grid = grid_new(graph->rows.memory);
    Lines rows = parser->lines;
    for (Span line; lines_next(&parser->lines, &line) && line.start[0] == '#' && line.length > 1 &&
                    line.start[1] == ' ';)
        rows = parser->lines;
    parser->lines.rest.length = 0;
    bool read = grid_read_any_layout(&grid, rows, (LayoutOptions){0}, error) &&
                grid_rename_cells(&grid, &(CellRenamer){spell_blank}, error);
    for (Symbol symbol = 1; read && symbol < grid.symbols.count; symbol++) {
        const Span name = span_of(symbols_name(&grid.symbols, symbol));
        read = span_is(name, "o") ||
               fail_input(error, grid_first_line_with(&grid, symbol),
                          "found %s; expected o for a vertex, or . for none", quote(name).text);
    }
    for (int32_t y = 0; read && y < grid.height; y++)
        for (int32_t x = 0; x < grid.width && graph->rows.number_count <= MOST_NUMBERS; x++)
            if (*grid_at(&grid, x, y) != SYMBOL_EMPTY)
                rows_add_row(&graph->rows, ROW(x, y));
    grid_free(&grid);
    return read;
}

static void write_picture(const Instance *graph, Text *text) {
    Cell corner = {0, 0};
    for (size_t i = 0; i < graph->rows.count; i++)
        corner = (Cell){max_i32(corner.x, grid_vertex_at(&graph->rows, i).x),
                        grid_vertex_at(&graph->rows, i).y};
    for (int32_t y = corner.y; y >= 0; y--) {
        for (int32_t x = 0; x <= corner.x; x++)
            text_add(text, grid_vertex_index(graph, x, y) >= 0 ? "o" : ".");
        text_add(text, "\n");
    }
}

static bool check_step(const Instance *graph, const Witness *cycle, size_t i, bool *passed,
                       char *reason) {
    const int64_t *at = cycle->numbers + 2 * i;
    const int64_t vertex = grid_vertex_index(graph, at[0], at[1]);
    if (vertex < 0 || passed[vertex])
        return reject(reason, "%" PRId64 ",%" PRId64 " is %s", at[0], at[1],
                      vertex < 0 ? "no vertex" : "given twice");
    passed[vertex] = true;
    const Cell before = grid_vertex_at(cycle, (i + graph->rows.count - 1) % graph->rows.count);
    return cells_touch(before, grid_vertex_at(cycle, i)) ||
           reject(reason, "%" PRId64 ",%" PRId64 " is not next to %d,%d", at[0], at[1], before.x,
                  before.y);
}

static Decision check(const Instance *graph, const Witness *cycle, char *reason) {
    const size_t count = graph->rows.count;
    if (count < 3)
        return decision_of(reject(reason, "a cycle needs three vertices or more"));
    if (cycle->number_count != 2 * count)
        return decision_of(
            reject(reason, "it has %zu numbers; expected x and y of each of the %zu vertices",
                   cycle->number_count, count));
    bool *passed = memory_alloc(cycle->memory, count, sizeof *passed);
    bool good = true;
    for (size_t i = 0; passed && good && i < count; i++)
        good = check_step(graph, cycle, i, passed, reason);
    const Decision decision = passed ? decision_of(good) : UNDECIDED;
    memory_free(passed);
    return decision;
}

static uint64_t count(int size) {
    return size <= LARGEST_WHOLE ? (uint64_t)1 << size * size : SAMPLES_PER_SIZE;
}

// A sample is a box less some dominoes, which keep a cycle likely, and less a single vertex in one
// of four.
static void list(InstanceId *place, Instance *graph) {
    const int size = place->size;
    bool absent[LARGEST_INSTANCE_SIZE][LARGEST_INSTANCE_SIZE] = {0};
    absent[0][0] = size % 2 == 1;
    for (int left = size > LARGEST_WHOLE ? random_between(&place->random, 1, size) : 0; left > 0;
         left--) {
        const int x = random_between(&place->random, 0, size - 2);
        const int y = random_between(&place->random, 0, size - 2);
        const int upright = random_between(&place->random, 0, 1);
        if (!absent[y][x] && !absent[y + upright][x + 1 - upright]) {
            absent[y][x] = true;
            absent[y + upright][x + 1 - upright] = left > 1 || place->index % 4 > 0;
        }
    }
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            if (size <= LARGEST_WHOLE ? place->index >> (y * size + x) & 1 : !absent[y][x])
                rows_add_row(&graph->rows, ROW(x, y));
}

// Drops a vertex or, since a cycle has an even number, two that follow each other.
static bool shrink(const Instance *graph, size_t way, Instance *smaller) {
    const size_t count = graph->rows.count;
    for (size_t i = 0; way < 2 * count && i < count; i++)
        if (i != way / 2 && i != way / 2 + way % 2)
            rows_add_row(&smaller->rows, rows_get(&graph->rows, i));
    return way < 2 * count;
}

const Problem GRID_CYCLE = {
    .name = "grid-cycle",
    .example = "oooo\no..o\noooo\n",
    .summary = "does a cycle pass through every o of a picture, from side to side?",
    .witness_form = "x and y of each vertex along the cycle",
    .nested_witness = true,
    .read = read_picture,
    .write = write_picture,
    .check = check,
    .solve = cycle_search,
    .size_measure = "the side of a square box",
    .exhaustive_up_to = LARGEST_WHOLE,
    .exhaustive_scope = "its subsets",
    .instance_count = count,
    .instance_at = list,
    .shrink = shrink,
};
