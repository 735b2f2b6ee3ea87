#include "render/proof/close_up.h"

#include <string.h>

#include "base/numeric.h"
#include "render/layout/figure_layout.h"

static bool is_empty(Window window) {
    return window.low.x >= window.end.x || window.low.y >= window.end.y;
}

Window window_join(Window a, Window b) {
    if (is_empty(a) || is_empty(b))
        return is_empty(a) ? b : a;
    return (Window){{min_i32(a.low.x, b.low.x), min_i32(a.low.y, b.low.y)},
                    {max_i32(a.end.x, b.end.x), max_i32(a.end.y, b.end.y)}};
}

static Window window_meet(Window a, Window b) {
    return (Window){{max_i32(a.low.x, b.low.x), max_i32(a.low.y, b.low.y)},
                    {min_i32(a.end.x, b.end.x), min_i32(a.end.y, b.end.y)}};
}

static void cut_gadgets(CloseUp *close_up, Window window, GadgetList gadgets) {
    for (size_t i = 0; i < gadgets.count; i++) {
        const Window seen = window_meet(window, window_of_gadget(&gadgets.items[i]));
        if (is_empty(seen))
            continue;
        hp_gadget *gadget = &close_up->gadgets[close_up->gadget_count++];
        *gadget = gadgets.items[i];
        gadget->x = seen.low.x - window.low.x;
        gadget->y = seen.low.y - window.low.y;
        gadget->width = seen.end.x - seen.low.x;
        gadget->height = seen.end.y - seen.low.y;
    }
}

// A path that leaves the window is not drawn.
static void cut_joined_cells(CloseUp *close_up, Move path) {
    Picture *picture = &close_up->picture;
    bool is_inside = true;
    for (size_t i = 0; i < path.count; i++) {
        close_up->joined_cells[i] =
            (Cell){path.cells[i].x - picture->corner.x, path.cells[i].y - picture->corner.y};
        is_inside &= cell_is_inside(close_up->joined_cells[i], picture->width, picture->height);
    }
    picture->joined_cells =
        (Move){.cells = close_up->joined_cells, .count = is_inside ? path.count : 0};
}

bool close_up_cut(CloseUp *close_up, const Picture *whole, Window window, GadgetList gadgets) {
    const Text caption = close_up->caption;
    close_up->caption = (Text){0};
    close_up_free(close_up);
    close_up->caption = caption;
    window = window_meet(window, (Window){.end = {whole->width, whole->height}});
    assert(!is_empty(window));
    Picture *picture = &close_up->picture;
    *picture = *whole;
    picture->corner = window.low;
    picture->width = window.end.x - window.low.x;
    picture->height = window.end.y - window.low.y;
    picture->cells =
        memory_alloc(NULL, (size_t)picture->width * (size_t)picture->height, sizeof(PictureCell));
    close_up->gadgets = memory_alloc(NULL, gadgets.count, sizeof(hp_gadget));
    close_up->joined_cells = memory_alloc(NULL, whole->joined_cells.count, sizeof(Cell));
    if (!picture->cells || !close_up->gadgets || !close_up->joined_cells)
        return false;
    for (int32_t y = 0; y < picture->height; y++)
        memcpy(picture_at(picture, 0, y), picture_at(whole, window.low.x, window.low.y + y),
               (size_t)picture->width * sizeof(PictureCell));
    cut_gadgets(close_up, window, gadgets);
    cut_joined_cells(close_up, whole->joined_cells);
    return true;
}

void close_up_free(CloseUp *close_up) {
    memory_free(close_up->picture.cells);
    memory_free(close_up->gadgets);
    memory_free(close_up->joined_cells);
    text_free(&close_up->caption);
    *close_up = (CloseUp){0};
}

bool close_up_lay_out(const CloseUp *close_up, const TileStyle *tile_styles,
                      const Gadgets *proof_gadgets, Figure *figure, hp_error *error) {
    const FigureStyle style = {
        .gadgets = {.items = close_up->gadgets, .count = close_up->gadget_count},
        .proof_gadgets = proof_gadgets,
        .is_close_up = true,
        .draws_path = close_up->picture.is_ruled};
    return figure_lay_out(figure, &close_up->picture, tile_styles, style, error);
}
