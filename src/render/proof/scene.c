#include "render/proof/scene.h"

#include <math.h>

#include "base/numeric.h"
#include "render/layout/figure_layout.h"
#include "render/layout/figure_paint.h"
#include "render/proof/instance_drawing.h"
#include "render/svg.h"

// ---- Laying out

void scene_free(Scene *scene) {
    figure_free(&scene->board);
    figure_free(&scene->close_up_figure);
    memory_free(scene->moved_gadgets);
    memory_free(scene->is_active);
    close_up_free(&scene->close_up);
    *scene = (Scene){0};
}

// Returns the smallest window that holds the marked cells.
static Window find_marks(const Picture *picture) {
    Window window = {0};
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            if (picture_at(picture, x, y)->marked)
                window = window_join(window, window_of_cell((Cell){x, y}));
    return window;
}

// Returns true if the marks lie round the gadget, and do not reach far beyond it.
static bool is_at_marks(const hp_gadget *gadget, Window marks) {
    const Cell size = {marks.end.x - marks.low.x, marks.end.y - marks.low.y};
    return size.x > 0 && size.x <= gadget->width + 1 && size.y <= 2 * gadget->height &&
           gadget_covers(gadget, (Cell){marks.low.x + size.x / 2, marks.low.y + size.y / 2});
}

// Returns false if memory ran out.
static bool place_gadgets(Scene *scene, const SceneInput *input, Window marks) {
    const Gadgets *gadgets = &input->proof->gadgets;
    scene->moved_gadgets = memory_alloc(NULL, gadgets->count, sizeof *scene->moved_gadgets);
    scene->is_active = memory_alloc(NULL, gadgets->count, sizeof *scene->is_active);
    if (!scene->moved_gadgets || !scene->is_active)
        return false;
    for (size_t i = 0; i < gadgets->count; i++) {
        const hp_gadget *gadget = &gadgets->items[i];
        hp_gadget *moved = &scene->moved_gadgets[i];
        *moved = input->tiles ? gadget_follow(gadget, input->tiles, NULL) : *gadget;
        scene->is_active[i] = input->chosen ? gadget == input->chosen : is_at_marks(moved, marks);
    }
    return true;
}

// A move that takes a large group is seen well enough on the board itself.
static bool lay_out_close_up(Scene *scene, const SceneInput *input, Window marks, hp_error *error) {
    enum { LONGEST_SIDE = 6, MARGIN = 3 };
    if (marks.end.x == 0 || marks.end.x - marks.low.x > LONGEST_SIDE ||
        marks.end.y - marks.low.y > LONGEST_SIDE)
        return true;
    return (close_up_cut(&scene->close_up, input->picture, window_widen(marks, MARGIN, MARGIN),
                         (GadgetList){0}) ||
            fail_memory(error, NULL)) &&
           close_up_lay_out(&scene->close_up, input->tile_styles, &input->proof->gadgets,
                            &scene->close_up_figure, error);
}

bool scene_lay_out(Scene *scene, const SceneInput *input, hp_error *error) {
    const Gadgets *gadgets = &input->proof->gadgets;
    scene_free(scene);
    scene->proof = input->proof;
    const Window marks = gadgets->count > 0 ? find_marks(input->picture) : (Window){0};
    if (!place_gadgets(scene, input, marks))
        return fail_memory(error, NULL);
    FigureStyle style = input->style;
    style.proof_gadgets = gadgets;
    style.gadgets = (GadgetList){scene->moved_gadgets, gadgets->count, scene->is_active};
    return figure_lay_out(&scene->board, input->picture, input->tile_styles, style, error) &&
           (!input->wants_close_up || !scene_is_hard_to_read(scene) ||
            lay_out_close_up(scene, input, marks, error));
}

bool scene_is_hard_to_read(const Scene *scene) {
    enum { LEAST_CELL_SIZE = 20, MOST_WIDTH = 1900, MOST_HEIGHT = 1000 };
    const Figure *board = &scene->board;
    return board->style.gadgets.count > 0 &&
           (board->is_schematic || board->cell_size < LEAST_CELL_SIZE ||
            board->size.width > MOST_WIDTH || board->size.height > MOST_HEIGHT);
}

// ---- Painting

void begin_fitting(Painter *painter, PixelSize size, Box box) {
    static const double MOST_SCALE = 1.8;
    const double scale =
        fmin(MOST_SCALE, fmin((double)box.width / size.width, (double)box.height / size.height));
    painter->begin_scale(painter,
                         (PixelPoint){box.x + (int32_t)(box.width - scale * size.width) / 2,
                                      box.y + (int32_t)(box.height - scale * size.height) / 2},
                         scale);
}

bool scene_paint_side(const Scene *scene, Painter *painter, Box box) {
    const Proof *proof = scene->proof;
    const PixelPoint corner = {0, 0};
    const bool has_close_up = scene->close_up_figure.picture != NULL;
    const size_t instances = proof->exists ? proof_instance_count(proof) : 0;
    const size_t last = instances - 1;
    PixelSize size = scene->close_up_figure.size;
    if (!has_close_up && instances > 0)
        size = instance_draw(proof, last, NULL, NULL, corner);
    if (size.width == 0 || !painter)
        return size.width > 0;
    begin_fitting(painter, size, box);
    if (has_close_up)
        figure_paint(&scene->close_up_figure, painter, corner);
    else
        instance_draw(proof, last, NULL, painter, corner);
    painter->end_scale(painter);
    return true;
}

// The side takes the same room in every position, so that the board stays where it is.
bool scene_write_svg(SceneInput input, PixelSize size, Text *svg, hp_error *error) {
    enum { LEAST_WIDTH_WITH_SIDE = 640, SIDE_PERCENT = 28 };
    const int32_t side = size.width >= LEAST_WIDTH_WITH_SIDE ? size.width * SIDE_PERCENT / 100 : 0;
    input.style.room = (PixelSize){size.width - side, size.height};
    input.wants_close_up = side > 0;
    Scene scene = {0};
    const bool is_laid_out = scene_lay_out(&scene, &input, error);
    if (is_laid_out) {
        SvgPainter writer =
            svg_begin(svg, size, SVG_IN_PIXELS, span_of(input.proof->puzzle->setup->game->title));
        begin_fitting(&writer.painter, scene.board.size,
                      (Box){0, 0, size.width - side, size.height});
        figure_paint(&scene.board, &writer.painter, (PixelPoint){0, 0});
        writer.painter.end_scale(&writer.painter);
        if (scene.close_up_figure.picture)
            scene_paint_side(&scene, &writer.painter,
                             (Box){size.width - side, 0, side, size.height});
        svg_end(&writer);
    }
    scene_free(&scene);
    return is_laid_out;
}
