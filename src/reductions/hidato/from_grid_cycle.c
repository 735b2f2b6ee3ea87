// grid-cycle to Hidato, by either route of turned.h. Solutions and cycles correspond one to one.
#include <inttypes.h>

#include "reductions/hidato/rotated_graph.h"

enum { STRIPS, DIAMOND };

static Turned plan_of(const BuildInput *source) {
    return source->construction->variant_id == STRIPS ? strips_plan(source->instance)
                                                      : diamond_plan(source->instance);
}

static void walk(const BuildInput *source, Turned *turned) {
    (source->construction->variant_id == STRIPS ? strips_walk : diamond_walk)(turned);
}

static Square square_of(const Turned *turned, Point point) {
    return (Square){turned->origin.row + turned->down_by_x * point.x + point.y,
                    turned->origin.column + point.x - turned->down_by_x * point.y};
}

// False for a square between the points.
static bool point_of(const Turned *turned, Square square, Point *point) {
    const int64_t down = square.row - turned->origin.row;
    const int64_t right = square.column - turned->origin.column;
    *point =
        (Point){(right + turned->down_by_x * down) / 2, (down - turned->down_by_x * right) / 2};
    return (down + right) % 2 == 0;
}

static Cell cell_of(const Turned *turned, Square square) {
    return (Cell){(int32_t)square.column, (int32_t)(turned->extent.height - 1 - square.row)};
}

bool turned_is_vertex(const Turned *turned, Square square) {
    Point point;
    if (!point_of(turned, square, &point))
        return false;
    const Point on_ladder = {point.x - turned->last.x, point.y - turned->last.y};
    return graph_has(turned->graph, point) || (on_ladder.x >= 0 && on_ladder.x < 2 &&
                                               on_ladder.y >= 0 && on_ladder.y < turned->ladder);
}

void turned_pass(Turned *turned, Square square) {
    if (!turned_is_vertex(turned, square))
        turned->visit(turned, square);
}

static bool size(const BuildInput *source, Extent *extent, hp_error *error) {
    (void)error;
    const Turned turned = plan_of(source);
    *extent = turned.hopeless ? (Extent){3, 1} : turned.extent;
    return true;
}

typedef struct {
    Canvas *canvas;
    int64_t written;
} Pen;

static void write_next(Turned *turned, Square square) {
    Pen *pen = turned->context;
    const Cell cell = cell_of(turned, square);
    canvas_put(pen->canvas, cell.x, cell.y, canvas_colour(pen->canvas, "%" PRId64, ++pen->written));
}

static void build(const BuildInput *source, Canvas *canvas) {
    Turned turned = plan_of(source);
    if (turned.hopeless) {
        canvas_put(canvas, 0, 0, canvas_colour(canvas, "1"));
        canvas_put(canvas, 1, 0, canvas_colour(canvas, "3"));
        canvas_key(canvas, "source-note",
                   "a corner of the graph has under two neighbours, so this is a fixed lost board");
        return;
    }
    Pen pen = {canvas, 0};
    turned.visit = write_next;
    turned.context = &pen;
    walk(source, &turned);
    pen.written = turned.extent.width * turned.extent.height - 1;
    write_next(&turned, square_of(&turned, turned.last));
    const Rows *vertices = &source->instance->rows;
    for (size_t i = 0; i < vertices->count; i++) {
        const Cell cell = cell_of(&turned, square_of(&turned, point_at(vertices, i)));
        canvas_gadget(canvas, cell.x, cell.y, (Extent){1, 1}, "vertex %d,%d",
                      grid_vertex_at(vertices, i).x, grid_vertex_at(vertices, i).y);
    }
}

typedef struct {
    MoveList *moves;
    bool failed;
} Line;

static void add_next(Turned *turned, Square square) {
    Line *line = turned->context;
    line->failed |= !moves_add_click(line->moves, cell_of(turned, square));
}

static void add_point(Turned *turned, int64_t x, int64_t y) {
    add_next(turned, square_of(turned, (Point){x, y}));
}

static bool is_at(const Witness *cycle, size_t index, Point point) {
    return point_at(cycle, index).x == point.x && point_at(cycle, index).y == point.y;
}

// The path goes down the ladder's outer side, round the graph, and up its inner side.
static bool embed(const BuildInput *source, const Witness *cycle, MoveList *moves) {
    Turned turned = plan_of(source);
    Line line = {moves, false};
    turned.visit = add_next;
    turned.context = &line;
    walk(source, &turned);
    const Point top = turned.last;
    for (int64_t rung = 1; rung < turned.ladder; rung++)
        add_point(&turned, top.x, top.y + rung);
    if (turned.ladder > 0)
        add_point(&turned, top.x + 1, top.y + turned.ladder - 1);
    const size_t count = cycle->number_count / 2;
    size_t at = 0;
    while (!is_at(cycle, at, turned.own_first))
        at++;
    const size_t step = is_at(cycle, (at + 1) % count, turned.own_last) ? count - 1 : 1;
    for (size_t i = 0; i < count; i++, at = (at + step) % count)
        add_next(&turned, square_of(&turned, point_at(cycle, at)));
    for (int64_t rung = turned.ladder - 2; rung >= 0; rung--)
        add_point(&turned, top.x + 1, top.y + rung);
    if (turned.ladder > 0)
        add_point(&turned, top.x, top.y);
    return !line.failed;
}

static void lift(const BuildInput *source, Referee *referee, const MoveList *moves,
                 Witness *cycle) {
    const Turned turned = plan_of(source);
    const HidatoSetup *setup = hidato_setup(referee->setup);
    referee_replay(referee, moves, NULL);
    for (int32_t number = 1; number <= setup->last; number++) {
        const Cell cell = hidato_cell(setup, hidato_places(setup, referee->position)[number]);
        Point point;
        if (point_of(&turned, (Square){setup->height - 1 - cell.y, cell.x}, &point) &&
            graph_has(turned.graph, point))
            rows_add_row(cycle, ROW(point.x, -point.y));
    }
}

#define SHARED                                                                                     \
    .from = &GRID_CYCLE, .to = &HIDATO, .size = size, .build = build, .embed = embed, .lift = lift

const Construction GRID_CYCLE_TO_HIDATO[] = {
    {SHARED, .summary = "a full rectangle, with a solution for each cycle", .variant_id = STRIPS},
    {SHARED, .variant = "diamond", .summary = "the paper's own route, on a square",
     .variant_id = DIAMOND},
    {0},
};
