// grid-cycle to Hidato. rotated_graph.h explains the idea, and the two variants differ only in
// their route: that of strips.h, or that of diamond.h. This file writes the route as clues, and
// converts between cycles and solutions.
#include <assert.h>
#include <inttypes.h>

#include "games/hidato/hidato.h"
#include "problems/graphs/grid_graph.h"
#include "reductions/hidato/diamond.h"
#include "reductions/hidato/strips.h"

enum { STRIPS, DIAMOND };

static RotatedGraph place_graph(const BuildInput *input) {
    return input->construction->variant_id == STRIPS ? strips_place_graph(input->instance)
                                                     : diamond_place_graph(input->instance);
}

static void visit_route(const BuildInput *input, const RotatedGraph *rotated,
                        RouteVisitor *visitor) {
    if (input->construction->variant_id == STRIPS)
        strips_visit_route(rotated, visitor);
    else
        diamond_visit_route(rotated, visitor);
}

static Cell cell_of_point(const RotatedGraph *rotated, GraphPoint point) {
    return rotated_cell_of(rotated, rotated_place_of(rotated, point));
}

// ---- The board

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    (void)error;
    const RotatedGraph rotated = place_graph(input);
    *extent = rotated.has_no_cycle ? (Extent){3, 1} : rotated.board;
    return true;
}

static void put_clue(Canvas *canvas, Cell cell, int64_t number) {
    canvas_put(canvas, cell.x, cell.y, canvas_colour(canvas, "%" PRId64, number));
}

// Numbers the cells of the route from 1.
typedef struct {
    RouteVisitor visitor;
    Canvas *canvas;
    int64_t clue_count;
} ClueWriter;

static void write_next_clue(RouteVisitor *visitor, Cell cell) {
    ClueWriter *writer = (ClueWriter *)visitor;
    writer->clue_count++;
    put_clue(writer->canvas, cell, writer->clue_count);
}

static void build(const BuildInput *input, Canvas *canvas) {
    const RotatedGraph rotated = place_graph(input);
    if (rotated.has_no_cycle) {
        // The board is "1 3 .", on which 2 cannot touch 1.
        put_clue(canvas, (Cell){0, 0}, 1);
        put_clue(canvas, (Cell){1, 0}, 3);
        canvas_key(canvas, "source-note",
                   "a corner of the graph has under two neighbours, so this is a fixed lost board");
        return;
    }
    const Rows *vertices = &input->instance->rows;
    const int64_t cells = rotated.board.width * rotated.board.height;
    ClueWriter writer = {.visitor = {write_next_clue}, .canvas = canvas};
    visit_route(input, &rotated, &writer.visitor);
    assert(writer.clue_count + (int64_t)vertices->count + 2 * rotated.ladder_height == cells &&
           "the route takes every cell that is not a vertex");
    put_clue(canvas, cell_of_point(&rotated, rotated.last), cells);
    for (size_t i = 0; i < vertices->count; i++) {
        const Cell cell = cell_of_point(&rotated, graph_point_at(vertices, i));
        const Cell vertex = grid_vertex_at(vertices, i);
        canvas_gadget(canvas, cell.x, cell.y, (Extent){1, 1}, "vertex %d,%d", vertex.x, vertex.y);
    }
}

// ---- From a cycle to moves

// Adds a move for each cell. A solution names all the cells in order, those of the clues too.
typedef struct {
    RouteVisitor visitor;
    const RotatedGraph *rotated;
    MoveList *moves;
    bool failed; // True if memory ran out.
} SolutionWriter;

static void add_cell(RouteVisitor *visitor, Cell cell) {
    SolutionWriter *writer = (SolutionWriter *)visitor;
    writer->failed |= !moves_add_click(writer->moves, cell);
}

static void add_point(SolutionWriter *writer, GraphPoint point) {
    add_cell(&writer->visitor, cell_of_point(writer->rotated, point));
}

static bool is_point_at(const Witness *cycle, size_t index, GraphPoint point) {
    const GraphPoint found = graph_point_at(cycle, index);
    return found.x == point.x && found.y == point.y;
}

// Adds the vertices of the cycle, from `first_in_graph` the long way round to `last_in_graph`.
static void add_cycle(SolutionWriter *writer, const Witness *cycle) {
    const RotatedGraph *rotated = writer->rotated;
    const size_t count = cycle->number_count / 2;
    size_t start = 0;
    while (!is_point_at(cycle, start, rotated->first_in_graph)) {
        start++;
        assert(start < count && "a valid cycle has every vertex");
    }
    const bool goes_backward = is_point_at(cycle, (start + 1) % count, rotated->last_in_graph);
    assert(goes_backward !=
           is_point_at(cycle, (start + count - 1) % count, rotated->last_in_graph));
    for (size_t i = 0; i < count; i++) {
        const size_t index = goes_backward ? start + count - i : start + i;
        add_point(writer, graph_point_at(cycle, index % count));
    }
}

// The solution follows the route and then the cycle. If there is a ladder, the path goes down its
// left column before the cycle, and up its right column afterwards.
static bool embed(const BuildInput *input, const Witness *cycle, MoveList *moves) {
    const RotatedGraph rotated = place_graph(input);
    assert(!rotated.has_no_cycle);
    SolutionWriter writer = {.visitor = {add_cell}, .rotated = &rotated, .moves = moves};
    visit_route(input, &rotated, &writer.visitor);
    if (rotated.ladder_height == 0) {
        add_cycle(&writer, cycle);
        return !writer.failed;
    }
    const int64_t left = rotated.last.x;
    const int64_t top = rotated.last.y;
    const int64_t bottom = top + rotated.ladder_height - 1;
    for (int64_t y = top + 1; y <= bottom; y++)
        add_point(&writer, (GraphPoint){left, y});
    add_point(&writer, (GraphPoint){left + 1, bottom});
    add_cycle(&writer, cycle);
    for (int64_t y = bottom - 1; y >= top; y--)
        add_point(&writer, (GraphPoint){left + 1, y});
    add_point(&writer, rotated.last);
    return !writer.failed;
}

// ---- From moves to a cycle

// The cycle is the graph's vertices in the order of the numbers that they got.
static void lift(const BuildInput *input, Referee *referee, const MoveList *moves, Witness *cycle) {
    const RotatedGraph rotated = place_graph(input);
    assert(!rotated.has_no_cycle && "the fixed board has no solution");
    const HidatoSetup *setup = hidato_setup(referee->setup);
    referee_replay(referee, moves, NULL);
    for (int32_t number = 1; number <= setup->last; number++) {
        const Cell cell = hidato_cell(setup, hidato_places(setup, referee->position)[number]);
        const RowColumn place = {.row = setup->height - 1 - cell.y, .column = cell.x};
        GraphPoint point;
        // In a witness y grows upward.
        if (rotated_point_at(&rotated, place, &point) &&
            graph_point_is_vertex(rotated.graph, point))
            rows_add_row(cycle, ROW(point.x, -point.y));
    }
}

#define COMMON_FIELDS                                                                              \
    .from = &GRID_CYCLE, .to = &HIDATO, .size = size, .build = build, .embed = embed, .lift = lift

const Construction GRID_CYCLE_TO_HIDATO[] = {
    {COMMON_FIELDS, .summary = "a full rectangle, with a solution for each cycle",
     .variant_id = STRIPS},
    {COMMON_FIELDS, .variant = "diamond", .summary = "the paper's own route, on a square",
     .variant_id = DIAMOND},
    {0},
};
