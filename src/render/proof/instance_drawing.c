#include "render/proof/instance_drawing.h"

#include <math.h>

#include "base/numeric.h"
#include "problems/graphs/grid_graph.h"
#include "problems/wording/wording.h"
#include "render/layout/paragraph.h"
#include "render/svg.h"

enum { RGB_EDGE = 0x8B929B, RGB_LANDMARK = 0x7B1FA2, RGB_SOLUTION = 0xF08A00, NAME_FONT_SIZE = 13 };

static void paint_vertex(Painter *painter, PixelPoint at, int32_t radius, Rgb colour) {
    painter->draw_shape(painter, (Box){at.x - radius, at.y - radius, 2 * radius, 2 * radius},
                        (ShapeStyle){.radius = radius, .fill = colour});
}

// ---- Graphs

enum { MAX_DRAWN_VERTICES = 30 };

// The vertices stand in two arcs that face each other, one to a row, so that each name has a row of
// its own beside it. They go clockwise from the top right.
static PixelPoint place_on_ring(int64_t vertex, int64_t count, PixelSize ring) {
    const int64_t on_right = (count + 1) / 2;
    const bool is_right = vertex <= on_right;
    const double rows = (double)(is_right ? on_right : count - on_right);
    const double height = ((double)(is_right ? vertex - 1 : count - vertex) + 0.5) / rows;
    const double bulge = sqrt(1 - (2 * height - 1) * (2 * height - 1));
    return (PixelPoint){(int32_t)(ring.width / 2.0 * (1 + (is_right ? bulge : -bulge))),
                        (int32_t)(ring.height * height)};
}

static PixelSize draw_graph(const Instance *graph, const Names *names, const Witness *solution,
                            Painter *painter, PixelPoint corner) {
    enum { RADIUS = 5, NAME_GAP = 10, ROW_HEIGHT = 24, LEAST_SIDE = 120 };
    const int64_t count = graph->element_count;
    if (count == 0 || count > MAX_DRAWN_VERTICES)
        return (PixelSize){0};
    int32_t name_width = 0;
    for (int64_t vertex = 1; vertex <= count; vertex++)
        name_width =
            max_i32(name_width, estimate_text_width(span_of(vertex_short_name(names, vertex).text),
                                                    NAME_FONT_SIZE));
    const int32_t side = max_i32(LEAST_SIDE, ROW_HEIGHT * (int32_t)(count + 1) / 2);
    const PixelSize ring = {side, side};
    PixelPoint places[MAX_DRAWN_VERTICES + 1];
    for (int64_t vertex = 1; vertex <= count; vertex++) {
        const PixelPoint place = place_on_ring(vertex, count, ring);
        places[vertex] =
            (PixelPoint){corner.x + name_width + NAME_GAP + place.x, corner.y + place.y};
    }
    for (size_t edge = 0; painter && edge < graph->rows.count; edge++) {
        const int64_t *ends = rows_get(&graph->rows, edge).items;
        painter->draw_segment(painter, places[ends[0]], places[ends[1]], 2, RGB_EDGE);
    }
    for (int64_t vertex = 1; painter && vertex <= count; vertex++) {
        const bool is_right = vertex <= (count + 1) / 2;
        const Font font = {.size = NAME_FONT_SIZE,
                           .colour = RGB_INK,
                           .alignment = is_right ? ALIGN_LEFT : ALIGN_RIGHT};
        if (solution && row_contains(rows_all(solution), vertex))
            paint_vertex(painter, places[vertex], 2 * RADIUS - 1, RGB_SOLUTION);
        paint_vertex(painter, places[vertex], RADIUS, RGB_INK);
        painter->draw_text(
            painter,
            (PixelPoint){places[vertex].x + (is_right ? NAME_GAP : -NAME_GAP), places[vertex].y},
            font, span_of(vertex_short_name(names, vertex).text));
    }
    return (PixelSize){side + 2 * (name_width + NAME_GAP), side};
}

// ---- Grids

enum { GRID_PITCH = 16, MAX_DRAWN_SIDE = 60 };

// Outlines each landmark. A variable is named on the right of its band, and a clause by its number
// above its gap. Returns the width of the widest name on the right.
static int32_t paint_landmarks(const Names *names, Cell extent, Painter *painter,
                               PixelPoint origin) {
    const Font font = {.size = NAME_FONT_SIZE, .colour = RGB_LANDMARK, .is_bold = true};
    int32_t widest = 0;
    for (size_t i = 0; i < names->areas.count; i++) {
        const int64_t *area = rows_get(&names->areas, i).items;
        const Box box = {origin.x + GRID_PITCH * (int32_t)area[0] - GRID_PITCH / 2 + 2,
                         origin.y - GRID_PITCH * (int32_t)area[3] - GRID_PITCH / 2 + 2,
                         GRID_PITCH * (int32_t)(area[2] - area[0] + 1) - 4,
                         GRID_PITCH * (int32_t)(area[3] - area[1] + 1) - 4};
        const Phrase name = parts_name(&names->landmarks, (int64_t)i + 1, "landmark");
        if (area[4] == LANDMARK_VARIABLE)
            widest = max_i32(widest, estimate_text_width(span_of(name.text), font.size));
        if (!painter)
            continue;
        painter->draw_shape(
            painter, box,
            (ShapeStyle){
                .radius = 4, .fill = NO_FILL, .outline = RGB_LANDMARK, .outline_width = 2});
        if (area[4] == LANDMARK_VARIABLE)
            painter->draw_text(
                painter, (PixelPoint){origin.x + GRID_PITCH * extent.x, box.y - 2 * GRID_PITCH},
                font, span_of(name.text));
        Font above = font;
        above.alignment = ALIGN_CENTRE;
        above.size =
            min_i32(font.size, 4 * GRID_PITCH * 95 / estimate_text_width(span_of(name.text), 100));
        if (area[4] == LANDMARK_CLAUSE)
            painter->draw_text(painter,
                               (PixelPoint){box.x + box.width / 2, box.y - GRID_PITCH * 2 / 3},
                               above, span_of(name.text));
    }
    return widest;
}

static PixelSize draw_grid(const Instance *graph, const Names *names, const Witness *solution,
                           Painter *painter, PixelPoint corner) {
    Cell extent = {0, 0};
    for (size_t i = 0; i < graph->rows.count; i++) {
        const Cell point = grid_vertex_at(&graph->rows, i);
        extent = (Cell){max_i32(extent.x, point.x + 1), max_i32(extent.y, point.y + 1)};
    }
    if (extent.x == 0 || extent.x > MAX_DRAWN_SIDE || extent.y > MAX_DRAWN_SIDE)
        return (PixelSize){0};
    const int32_t height =
        GRID_PITCH * extent.y + (names->areas.count > 0 ? GRID_PITCH * 3 / 2 : 0);
    const PixelPoint origin = {corner.x + GRID_PITCH / 2,
                               corner.y + height - GRID_PITCH / 2}; // It is the point 0,0.
    const size_t length = painter && solution ? solution->number_count / 2 : 0;
    for (size_t i = 0; i < length; i++) {
        const Cell from = grid_vertex_at(solution, i);
        const Cell to = grid_vertex_at(solution, (i + 1) % length);
        painter->draw_segment(
            painter, (PixelPoint){origin.x + GRID_PITCH * from.x, origin.y - GRID_PITCH * from.y},
            (PixelPoint){origin.x + GRID_PITCH * to.x, origin.y - GRID_PITCH * to.y},
            GRID_PITCH / 2, RGB_SOLUTION);
    }
    for (size_t i = 0; painter && i < graph->rows.count; i++) {
        const Cell point = grid_vertex_at(&graph->rows, i);
        const PixelPoint at = {origin.x + GRID_PITCH * point.x, origin.y - GRID_PITCH * point.y};
        if (grid_vertex_index(graph, point.x + 1, point.y) >= 0)
            painter->draw_segment(painter, at, (PixelPoint){at.x + GRID_PITCH, at.y}, 2, RGB_EDGE);
        if (grid_vertex_index(graph, point.x, point.y + 1) >= 0)
            painter->draw_segment(painter, at, (PixelPoint){at.x, at.y - GRID_PITCH}, 2, RGB_EDGE);
        paint_vertex(painter, at, 3, RGB_INK);
    }
    const int32_t names_width = paint_landmarks(names, extent, painter, origin);
    return (PixelSize){GRID_PITCH * extent.x + GRID_PITCH / 2 + names_width, height};
}

PixelSize instance_draw(const Proof *proof, size_t index, const Witness *solution, Painter *painter,
                        PixelPoint corner) {
    const AppliedChain *applied = &proof->provenance.applied;
    switch (proof_problem_at(proof, index)->wording->drawing) {
    case DRAWN_AS_GRAPH:
        return draw_graph(&applied->instances[index], &applied->names[index], solution, painter,
                          corner);
    case DRAWN_AS_GRID:
        return draw_grid(&applied->instances[index], &applied->names[index], solution, painter,
                         corner);
    default:
        return (PixelSize){0};
    }
}

PixelSize instance_draw_solved(const Proof *proof, size_t index, Painter *painter) {
    enum { CAPTION_WIDTH = 170, CAPTION_HEIGHT = 26 };
    const PixelSize drawing = instance_draw(proof, index, NULL, NULL, (PixelPoint){0, 0});
    if (drawing.width == 0)
        return drawing;
    const PixelSize size = {max_i32(drawing.width, CAPTION_WIDTH), drawing.height + CAPTION_HEIGHT};
    if (!painter)
        return size;
    Witness solution = {0};
    const bool is_solved = index > 0 && proof_find_witness(proof, index, &solution);
    instance_draw(proof, index, is_solved ? &solution : NULL, painter,
                  (PixelPoint){(size.width - drawing.width) / 2, 0});
    if (is_solved)
        painter->draw_text(
            painter, (PixelPoint){size.width / 2, size.height - CAPTION_HEIGHT / 2},
            (Font){.size = NAME_FONT_SIZE, .colour = RGB_FAINT_INK, .alignment = ALIGN_CENTRE},
            span_of("One solution is in orange."));
    rows_free(&solution);
    return size;
}

void instance_write_svg(const Proof *proof, size_t index, Text *svg) {
    const PixelSize size = instance_draw_solved(proof, index, NULL);
    if (size.width == 0)
        return;
    SvgPainter writer =
        svg_begin(svg, size, SVG_IN_PIXELS, span_of(proof_problem_at(proof, index)->title));
    instance_draw_solved(proof, index, &writer.painter);
    svg_end(&writer);
}

// ---- The chain

// Adds the problem's title, and its instance unless a drawing shows that.
static void write_stage(const Proof *proof, size_t index, bool is_drawn, Text *text) {
    const Problem *problem = proof_problem_at(proof, index);
    text_printf(text, "%s%s", index > 0 ? "As " : "", problem->title);
    if (is_drawn && problem->takes_k)
        text_printf(text, ", with k = %lld",
                    (long long)proof->provenance.applied.instances[index].k);
    text_add(text, ": ");
    if (!is_drawn)
        proof_write_instance(proof, index, false, text);
}

int32_t chain_paint(const Proof *proof, Painter *painter, PixelPoint corner, int32_t width) {
    enum { MOST_ROWS = 10, GAP = 8 };
    const Font question_font = {.size = 13, .colour = RGB_FAINT_INK};
    int32_t y = corner.y;
    if (proof->is_declared)
        return GAP + paragraph_paint(painter, span_of(proof_construction(proof)->teaching->idea),
                                     question_font, (Box){corner.x, y, width, INT16_MAX});
    for (size_t i = 0; i < proof_instance_count(proof); i++) {
        if (proof_instance_is_unchanged(proof, i))
            continue;
        const Font font = {.size = i == 0 ? 16 : 13, .colour = RGB_INK, .is_bold = i == 0};
        const PixelSize drawing = instance_draw(proof, i, NULL, NULL, corner);
        const bool is_drawn = drawing.width > 0 && drawing.width <= width;
        char buffer[1500];
        Text text = text_in_buffer(buffer, sizeof buffer);
        write_stage(proof, i, is_drawn, &text);
        y = paragraph_paint(painter, text_span(&text), font,
                            (Box){corner.x, y, width, MOST_ROWS * paragraph_row_height(font)});
        if (is_drawn)
            y += instance_draw(proof, i, NULL, painter, (PixelPoint){corner.x, y}).height;
        if (i == 0)
            y = paragraph_paint(painter, span_of(proof_problem_at(proof, 0)->question),
                                question_font, (Box){corner.x, y, width, INT16_MAX});
        y += GAP;
    }
    return y;
}
