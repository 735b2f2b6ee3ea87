// grid-cycle to Hidato. rotated_graph.h explains the idea, and the two variants differ only in
// their route: that of strips.h, or that of diamond.h. This file writes the route as clues, and
// converts between cycles and solutions.
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/numeric.h"
#include "games/hidato/hidato.h"
#include "problems/graphs/grid_graph.h"
#include "reductions/hidato/diamond.h"
#include "reductions/hidato/strips.h"
#include "reductions/narrator.h"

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

static Cell cell_of_vertex(const RotatedGraph *rotated, int64_t x, int64_t y) {
    return cell_of_point(rotated, (GraphPoint){x, -y});
}

static void label_vertices(const BuildInput *input, const RotatedGraph *rotated, Canvas *canvas) {
    const Rows *vertices = &input->instance->rows;
    for (size_t i = 0; i < vertices->count; i++) {
        const Cell vertex = grid_vertex_at(vertices, i);
        const Cell cell = cell_of_vertex(rotated, vertex.x, vertex.y);
        canvas_gadget(canvas, "vertex", cell.x, cell.y, (Extent){1, 1}, "%s",
                      point_name(input->names, vertex).text);
        canvas_make_place(canvas);
        canvas_role(canvas, "This cell is a point of the graph. Its corners touch the cells of "
                            "that point's neighbours, and every other cell round it holds a clue, "
                            "so the path can only follow the graph.");
    }
}

// A graph that stands for a formula has too many points to label, and its landmarks say more.
static void label_landmarks(const Names *names, const RotatedGraph *rotated, Canvas *canvas) {
    static const char *const KINDS[] = {[LANDMARK_VARIABLE] = "variable",
                                        [LANDMARK_CLAUSE] = "clause",
                                        [LANDMARK_LITERAL] = "literal"};
    for (size_t i = 0; i < names->areas.count; i++) {
        const int64_t *area = rows_get(&names->areas, i).items;
        // A landmark is one row or one column of the graph, and so a diagonal of its rectangle.
        assert(area[0] == area[2] || area[1] == area[3]);
        const Cell a = cell_of_vertex(rotated, area[0], area[1]);
        const Cell b = cell_of_vertex(rotated, area[2], area[3]);
        canvas_gadget(canvas, KINDS[area[4]], min_i32(a.x, b.x), min_i32(a.y, b.y),
                      (Extent){abs(a.x - b.x) + 1, abs(a.y - b.y) + 1}, "%s",
                      parts_name(&names->landmarks, (int64_t)i + 1, "landmark").text);
        canvas_make_place(canvas);
        canvas_role(canvas, "%s", parts_note(&names->landmarks, (int64_t)i + 1));
    }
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
    const int64_t cells = rotated.board.width * rotated.board.height;
    ClueWriter writer = {.visitor = {write_next_clue}, .canvas = canvas};
    visit_route(input, &rotated, &writer.visitor);
    assert(writer.clue_count + (int64_t)input->instance->rows.count + 2 * rotated.ladder_height ==
               cells &&
           "the route takes every cell that is not a vertex");
    put_clue(canvas, cell_of_point(&rotated, rotated.last), cells);
    if (input->names->areas.count > 0)
        label_landmarks(input->names, &rotated, canvas);
    else
        label_vertices(input, &rotated, canvas);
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

static bool is_step_before(const Witness *cycle, size_t index) {
    return cells_touch(grid_vertex_at(cycle, index - 1), grid_vertex_at(cycle, index));
}

// Adds the vertices of the cycle, from `first_in_graph` the long way round to `last_in_graph`. Of a
// wrong witness it takes the unbroken stretch that holds `first_in_graph`, if there is one.
static void add_cycle(SolutionWriter *writer, const Witness *cycle) {
    const RotatedGraph *rotated = writer->rotated;
    const size_t points = cycle->number_count / 2;
    size_t start = 0;
    while (start < points && !is_point_at(cycle, start, rotated->first_in_graph))
        start++;
    if (start == points)
        return;
    size_t low = start;
    size_t high = start + 1;
    while (low > 0 && is_step_before(cycle, low))
        low--;
    while (high < points && is_step_before(cycle, high))
        high++;
    const size_t count = high - low;
    start -= low;
    const bool goes_backward =
        is_point_at(cycle, low + (start + 1) % count, rotated->last_in_graph);
    for (size_t i = 0; i < count; i++) {
        const size_t index = goes_backward ? start + count - i : start + i;
        add_point(writer, graph_point_at(cycle, low + index % count));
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

// Finds the vertex of the instance whose cell holds this number. Returns false if there is none.
static bool find_vertex(const RotatedGraph *rotated, const Referee *referee, int32_t number,
                        Cell *vertex) {
    const HidatoSetup *setup = hidato_setup(referee->setup);
    const int32_t index = hidato_places(setup, referee->position)[number];
    if (index == HIDATO_NOWHERE)
        return false;
    const Cell cell = hidato_cell(setup, index);
    const RowColumn place = {.row = setup->height - 1 - cell.y, .column = cell.x};
    GraphPoint point;
    if (!rotated_point_at(rotated, place, &point) || !graph_point_is_vertex(rotated->graph, point))
        return false;
    *vertex = (Cell){(int32_t)point.x, (int32_t)-point.y}; // In an instance y grows upward.
    return true;
}

// The cycle is the graph's vertices in the order of the numbers that they got.
static void lift(const BuildInput *input, Referee *referee, const MoveList *moves, Witness *cycle) {
    const RotatedGraph rotated = place_graph(input);
    assert(!rotated.has_no_cycle && "the fixed board has no solution");
    referee_replay(referee, moves, NULL);
    Cell vertex;
    for (int32_t number = 1; number <= hidato_setup(referee->setup)->last; number++)
        if (find_vertex(&rotated, referee, number, &vertex))
            rows_add_row(cycle, ROW(vertex.x, vertex.y));
}

// ---- Explaining

static void narrate(Narrator *narrator, Move move) {
    Referee *referee = &narrator->referee;
    const HidatoSetup *setup = hidato_setup(referee->setup);
    const HidatoPosition *position = referee->position;
    const Names *names = narrator->input.names;
    const int32_t index = hidato_index(setup, move.cells[0]);
    construction_replay_move(referee, move, NULL);
    const int32_t number = position->cells[index];
    if (setup->clues[index] != HIDATO_EMPTY) {
        narrator_say(narrator, number == setup->last
                                   ? "The last number is a clue, next to where the open part of "
                                     "the path began. That closes the round trip."
                                   : "These numbers are clues. They wind through every cell that "
                                     "is not a point of the graph, and leave no choice.");
        return;
    }
    // Placing the graph reads all of it, so that is done once, and kept as the narrator's state.
    RotatedGraph *rotated = narrator_state(narrator, 1, sizeof *rotated);
    if (!rotated)
        return;
    if (!rotated->graph)
        *rotated = place_graph(&narrator->input);
    Cell vertex;
    if (!find_vertex(rotated, referee, number, &vertex)) {
        narrator_say(narrator, "The path runs along a ladder that was added at the graph's corner, "
                               "where it has no choice.");
        return;
    }
    narrator_say(narrator, "The path runs through %s.", point_name(names, vertex).text);
    narrator_choose(narrator, (WitnessChoice){0},
                    phrase_of("%d at %d,%d", number, vertex.x, vertex.y).text);
    Cell other;
    Cell beyond;
    if (number > 2 && find_vertex(rotated, referee, number - 1, &other) &&
        find_vertex(rotated, referee, number - 2, &beyond) && beyond.y == vertex.y)
        narrator_say(narrator, "%s", parts_note(&names->elements, point_key(other)));
    for (int32_t step = -1; step <= 1; step += 2)
        if (find_vertex(rotated, referee, number + step, &other))
            narrator_choose(narrator, (WitnessChoice){point_key(vertex), point_key(other)}, NULL);
}

static const Teaching TEACHING = {
    .idea = "In Hidato you number the cells so that each touches the next, at a side or a corner. "
            "The graph is turned by 45 degrees, so that the cells of two points touch exactly if "
            "the points are neighbours. All other cells hold clues, which are given numbers. So "
            "the missing numbers must visit each point once. One point holds the last number, "
            "which makes them end next to where they began.",
    .obstacle = "The path reaches the cell of the last number, or breaks off, while other points "
                "are still empty.",
    .credit = "The idea is the paper's. The variant diamond has its route for the clues, and the "
              "default has a route of ours.",
    .narrate = narrate,
};

#define COMMON_FIELDS                                                                              \
    .from = &GRID_CYCLE, .to = &HIDATO, .size = size, .build = build, .embed = embed,              \
    .lift = lift, .teaching = &TEACHING

const Construction GRID_CYCLE_TO_HIDATO[] = {
    {COMMON_FIELDS, .summary = "a full rectangle, with a solution for each cycle",
     .variant_id = STRIPS},
    {COMMON_FIELDS, .variant = "diamond", .summary = "the paper's own route, on a square",
     .variant_id = DIAMOND},
    {0},
};
