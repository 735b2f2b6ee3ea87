#include "render/layout/figure.h"

#include <math.h>

#include "base/numeric.h"

enum { BAND_HEIGHT = 16, BAND_WIDTH = 40, AXIS_HEIGHT = 22, STRIP_GAP = 14, TOP_PADDING = 4 };

static int32_t choose_cell_size(const Figure *figure) {
    enum { MOST_LARGE = 40000, MOST_LABELLED = 250000 };
    const Picture *picture = figure->picture;
    const int32_t side = max_i32(figure->columns.count, figure->rows.count);
    if (figure_cells(figure) > MOST_LABELLED)
        return 2;
    int32_t size = side <= 14 ? 40 : side <= 40 ? 32 : figure_cells(figure) <= MOST_LARGE ? 24 : 16;
    size = figure->style.is_small ? min_i32(size, side <= 10 ? 26 : 20) : size;
    int32_t highest = 0;
    for (size_t i = 0; i < (size_t)picture->width * (size_t)picture->height; i++)
        highest = max_i32(highest, picture->cells[i].number);
    if (highest > 0 && figure->style.gadgets.count > 0)
        size = max_i32(size, 40);
    return max_i32(size, 6 * digits_of(highest) + 6);
}

static void measure_tracks(Axis *axis, int32_t pitch, int32_t band) {
    for (int32_t i = 0; i < axis->count; i++)
        axis->tracks[i + 1].offset =
            axis->tracks[i].offset + (axis->tracks[i].hidden > 0 ? band : pitch);
}

static int32_t left_margin(const Figure *figure) {
    const int32_t digits = digits_of(figure->picture->height - 1);
    if (figure->style.for_print)
        return TOP_PADDING;
    return (figure->rows.has_bands ? digits + 5 : digits) * AXIS_SIZE * 5 / 8 + 10;
}

// A long thin board is cut so that the strips together have about the shape of a page.
static Cell count_strips(const Figure *figure) {
    enum { LONGEST_WHOLE = 1300, LANES_GUESS = 90 };
    const double width = figure->columns.tracks[figure->columns.count].offset;
    const double height = figure->rows.tracks[figure->rows.count].offset;
    const double lanes = figure->style.gadgets.count > 0 ? LANES_GUESS : 0;
    const double side_by_side = sqrt(1.4 * height / (width + left_margin(figure) + lanes));
    const double stacked = sqrt(width / 1.4 / (height + AXIS_HEIGHT + lanes / 2));
    return (Cell){width > LONGEST_WHOLE ? max_i32(1, (int32_t)(stacked + 0.5)) : 1,
                  height > LONGEST_WHOLE ? max_i32(1, (int32_t)(side_by_side + 0.5)) : 1};
}

static int32_t cut_at(int32_t tracks, int32_t part, int32_t parts) {
    return (int32_t)(((int64_t)tracks * part + parts - 1) / parts);
}

static bool place_strips(Figure *figure, Cell parts) {
    const bool side_by_side = parts.y > 1;
    Point next = {0, 0};
    int32_t floor = 0;
    for (int32_t i = 0; i < parts.x * parts.y; i++) {
        const Cell part = {i % parts.x, i / parts.x};
        Strip *strip = &figure->strips[figure->strip_count++];
        strip->first = (Cell){cut_at(figure->columns.count, part.x, parts.x),
                              cut_at(figure->rows.count, part.y, parts.y)};
        strip->end = (Cell){cut_at(figure->columns.count, part.x + 1, parts.x),
                            cut_at(figure->rows.count, part.y + 1, parts.y)};
        Point margins;
        if (!strip_add_tags(figure, strip, &margins))
            return false;
        Box *box = &strip->box;
        *box = strip_part(figure, strip, strip->first, strip->end);
        *box =
            (Box){next.x + left_margin(figure), next.y + margins.y + TOP_PADDING,
                  box->width + (figure->tip > 0 ? figure->cell / 2 : 0), box->height + figure->tip};
        floor = max_i32(floor, box->y + box->height);
        figure->size.x = max_i32(figure->size.x, box->x + box->width + margins.x + TOP_PADDING);
        figure->size.y = floor + (figure->style.for_print ? TOP_PADDING : AXIS_HEIGHT);
        next = side_by_side ? (Point){figure->size.x + STRIP_GAP, 0}
                            : (Point){0, figure->size.y + STRIP_GAP};
    }
    for (size_t i = 0; side_by_side && i < figure->strip_count; i++)
        figure->strips[i].box.y = floor - figure->strips[i].box.height;
    return true;
}

bool figure_lay_out(Figure *figure, const Picture *picture, const TileStyle *skins,
                    FigureStyle style, hp_error *error) {
    enum { MOST_DRAWN_CELLS = 1 << 24 };
    *figure = (Figure){.picture = picture, .skins = skins, .style = style};
    if (!axis_lay_out(&figure->columns, picture, skins, ALONG_X, style.gadgets, !style.unfolded) ||
        !axis_lay_out(&figure->rows, picture, skins, ALONG_Y, style.gadgets, !style.unfolded))
        return fail_memory(error, NULL);
    if (figure_cells(figure) > MOST_DRAWN_CELLS)
        return fail_input(error, 0, "the picture would have %zu cells; the limit is %d",
                          figure_cells(figure), MOST_DRAWN_CELLS);
    figure->cell = choose_cell_size(figure);
    figure->tip = picture->shape == HP_SHAPE_HEXAGON ? figure->cell * 2 / 7 : 0;
    measure_tracks(&figure->columns, figure->cell, BAND_WIDTH);
    measure_tracks(&figure->rows, figure->tip > 0 ? 3 * figure->tip : figure->cell, BAND_HEIGHT);
    for (size_t i = 0; i < style.gadgets.count; i++)
        figure->lane_width = max_i32(figure->lane_width,
                                     words_width(span_of(style.gadgets.items[i].label), TAG_SIZE));
    figure->lane_width += LANE_GAP;
    const Cell parts = count_strips(figure);
    figure->strips = memory_alloc(NULL, (size_t)parts.x * (size_t)parts.y, sizeof(Strip));
    return (figure->strips && place_strips(figure, parts)) || fail_memory(error, NULL);
}

void figure_free(Figure *figure) {
    memory_free(figure->columns.tracks);
    memory_free(figure->rows.tracks);
    memory_free(figure->strips);
    memory_free(figure->tags);
    *figure = (Figure){0};
}
