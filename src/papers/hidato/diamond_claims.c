#include "papers/hidato/diamond_claims.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "games/hidato/hidato.h"
#include "problems/graphs/grid_graph.h"

static const Route DIAMOND = {.from = "grid-cycle", .to = "hidato", .variant = "diamond"};

// The graphs are those that `check` tries: all in a square box of up to 4 x 4 points, and samples
// in each larger one. Their cycles are counted in boxes up to this side.
enum { LARGEST_SIDE = 6, MAX_VERTICES = LARGEST_SIDE * LARGEST_SIDE };

static const Instance *graph_of(const ReducedBoard *board) {
    return &board->applied.instances[0];
}

// The smallest box that holds a graph.
typedef struct {
    Cell low, high; // Its bottom left and top right corners.
} GraphBox;

static GraphBox box_of(const Instance *graph) {
    GraphBox box = {{INT32_MAX, INT32_MAX}, {0, 0}};
    for (size_t i = 0; i < graph->rows.count; i++) {
        const Cell vertex = grid_vertex_at(&graph->rows, i);
        box.low = (Cell){min_i32(box.low.x, vertex.x), min_i32(box.low.y, vertex.y)};
        box.high = (Cell){max_i32(box.high.x, vertex.x), max_i32(box.high.y, vertex.y)};
    }
    return box;
}

// Counts the Hamiltonian cycles of a small graph by trying every path from its first vertex. It
// shares nothing with the solvers. That vertex has no neighbour below it or to its left, so a cycle
// has just one direction in which it leaves to the right and comes back from above.
static uint64_t count_cycles(const Instance *graph) {
    assert(graph->rows.count <= MAX_VERTICES);
    if (graph->rows.count < 4)
        return 0;
    int64_t path[MAX_VERTICES] = {0};
    int sides_tried[MAX_VERTICES] = {0};
    bool is_on_path[MAX_VERTICES] = {true};
    const Cell start = grid_vertex_at(&graph->rows, 0);
    const int64_t last = grid_vertex_index(graph, start.x, start.y + 1);
    uint64_t cycles = 0;
    for (size_t length = last < 0 ? 0 : 1; length > 0;) {
        const int64_t end = path[length - 1];
        if (end == last || sides_tried[end] == SIDES) {
            cycles += end == last && length == graph->rows.count;
            is_on_path[end] = false;
            sides_tried[end] = 0;
            length--;
            continue;
        }
        const Cell point =
            cell_beside(grid_vertex_at(&graph->rows, (size_t)end), sides_tried[end]++);
        const int64_t next = grid_vertex_index(graph, point.x, point.y);
        if (next >= 0 && !is_on_path[next]) {
            is_on_path[next] = true;
            path[length++] = next;
        }
    }
    return cycles;
}

// ---- Solutions and cycles

typedef struct {
    BoardVisitor visitor;
    uint64_t graphs, with_one_cycle, with_more_cycles, cycles, mismatches;
} CycleSurvey;

static void compare_counts(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board) {
    CycleSurvey *survey = (CycleSurvey *)visitor;
    uint64_t solutions = 0;
    if (!experiment_count(run, &board->puzzle, &solutions))
        return;
    const uint64_t cycles = count_cycles(graph_of(board));
    survey->graphs++;
    survey->with_one_cycle += cycles == 1;
    survey->with_more_cycles += cycles > 1;
    survey->cycles += cycles;
    survey->mismatches += solutions != cycles;
}

static void test_cycles(ExperimentRun *run) {
    CycleSurvey survey = {.visitor = {compare_counts}};
    for (int side = 1; side <= LARGEST_SIDE && survey.mismatches == 0; side++)
        experiment_visit_boards(run, &DIAMOND, side, side, &survey.visitor);
    experiment_expect(run, survey.with_one_cycle > 0 && survey.with_more_cycles > 0,
                      "Of %" PRIu64 " graphs, %" PRIu64 " have one Hamiltonian cycle and %" PRIu64
                      " have more. They have %" PRIu64 " cycles in all.",
                      survey.graphs, survey.with_one_cycle, survey.with_more_cycles, survey.cycles);
    experiment_expect(run, survey.mismatches == 0,
                      "The board's solutions and the graph's cycles differ in number for %" PRIu64
                      " of them.",
                      survey.mismatches);
}

const Experiment DIAMOND_CYCLES_EXPERIMENT = {
    .name = "diamond-cycles",
    .summary =
        "Counts the cycles of small graphs by brute force, and the solutions of their boards.",
    .perform = test_cycles,
};

// ---- Sizes

typedef struct {
    BoardVisitor visitor;
    uint64_t boards, fixed_boards, wrong_sides, wrong_clues;
} DiamondSizes;

// Returns the vertices of the ladder. It has two in each row, from the top of the graph down to the
// row below the top vertex of the leftmost column.
static int32_t count_ladder_vertices(const Instance *graph, GraphBox box) {
    int32_t y = box.high.y;
    while (grid_vertex_index(graph, box.low.x, y) < 0)
        y--;
    return 2 * (box.high.y - y + 2);
}

// Returns true if the clues are the numbers up to `route_end` and the last one, and no others.
static bool has_only_route_and_last(const HidatoSetup *setup, int32_t route_end) {
    int32_t clues = 0;
    for (int32_t index = 0; index < setup->width * setup->height; index++) {
        const int32_t clue = setup->clues[index];
        if (clue == HIDATO_HOLE || (clue > route_end && clue != setup->last))
            return false;
        clues += clue != HIDATO_EMPTY;
    }
    return clues == route_end + 1;
}

static void measure_board(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board) {
    (void)run;
    DiamondSizes *sizes = (DiamondSizes *)visitor;
    const HidatoSetup *setup = hidato_setup(board->puzzle.setup);
    if (setup->height == 1) {
        sizes->fixed_boards++;
        return;
    }
    const Instance *graph = graph_of(board);
    const GraphBox box = box_of(graph);
    // The ladder adds two columns, and the note asks for a spare column and row, and for an even w.
    const int32_t longer_side = max_i32(box.high.x - box.low.x + 3, box.high.y - box.low.y + 1);
    const int32_t w = longer_side + 1 + (longer_side + 1) % 2;
    const int32_t vertices = (int32_t)graph->rows.count + count_ladder_vertices(graph, box);
    sizes->boards++;
    sizes->wrong_sides += setup->width != 2 * w + 1 || setup->height != 2 * w + 1;
    sizes->wrong_clues += !has_only_route_and_last(setup, (2 * w + 1) * (2 * w + 1) - vertices);
}

static void test_sizes(ExperimentRun *run) {
    DiamondSizes sizes = {.visitor = {measure_board}};
    // The very many graphs of the box of 4 x 4 are left out, for the sake of larger boxes.
    experiment_visit_boards(run, &DIAMOND, 1, 3, &sizes.visitor);
    experiment_visit_boards(run, &DIAMOND, 5, 12, &sizes.visitor);
    experiment_expect(run, sizes.boards > 0 && sizes.wrong_sides == 0,
                      "Of %" PRIu64 " boards, %" PRIu64
                      " are not squares of side 2w + 1, for the least even w that leaves the graph "
                      "and its ladder a spare row and column.",
                      sizes.boards, sizes.wrong_sides);
    experiment_expect(run, sizes.wrong_clues == 0,
                      "%" PRIu64 " do not leave open just the |V| - 1 numbers before the last, "
                      "where V includes the ladder.",
                      sizes.wrong_clues);
    experiment_note(run,
                    "Another %" PRIu64 " graphs plainly have no cycle, and get our fixed board.",
                    sizes.fixed_boards);
}

const Experiment DIAMOND_SIZES_EXPERIMENT = {
    .name = "diamond-sizes",
    .summary = "Compares the side and the clues of diamond boards with those that the note states.",
    .perform = test_sizes,
};

// ---- A graph without a vertex in a corner

// A turn, a mirror image or a shift takes the corners of a graph's box to those of the new box. So
// it is enough to look at the four corners of the graph as it stands.
static int count_corner_vertices(const Instance *graph) {
    const GraphBox box = box_of(graph);
    int count = 0;
    for (int corner = 0; corner < 4; corner++)
        count += grid_vertex_index(graph, corner & 1 ? box.high.x : box.low.x,
                                   corner & 2 ? box.high.y : box.low.y) >= 0;
    return count;
}

static void test_corner(ExperimentRun *run) {
    ReducedBoard board;
    uint64_t solutions = 0;
    if (experiment_build(run, &board, &DIAMOND, ".oo.\noooo\noooo\n.oo.\n") &&
        experiment_count(run, &board.puzzle, &solutions)) {
        const uint64_t cycles = count_cycles(graph_of(&board));
        const int corners = count_corner_vertices(graph_of(&board));
        experiment_expect(run, corners == 0,
                          "However the 4 x 4 square less its corners is turned, mirrored or "
                          "shifted, %d of its vertices lie in a corner of its box.",
                          corners);
        experiment_expect(run, cycles > 0 && solutions == cycles,
                          "Its Hamiltonian cycles number %" PRIu64
                          ", and the solutions of its board with the ladder number %" PRIu64 ".",
                          cycles, solutions);
    }
    reduced_board_free(&board);
}

const Experiment CORNER_VERTEX_EXPERIMENT = {
    .name = "corner-vertex",
    .summary =
        "Shows a graph that cannot be moved to have the corner vertex that the note assumes.",
    .perform = test_corner,
};
