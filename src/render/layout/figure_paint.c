// Paints a figure that has been laid out.
#include <stdio.h>

#include "base/numeric.h"
#include "render/layout/figure.h"

enum { BOARD = 0xECEEF1, RULED = 0x8B929B, GIVEN = 0xDFE3E8, WRITTEN = 0x005A9E, PATH = 0xF5C98A };

// Dark enough to read as text, and unlike the tiles.
static const Colour HUES[] = {0x1F2328, 0x7B1FA2, 0x00606B, 0xA3123A};

typedef struct {
    const Figure *figure;
    const Strip *strip;
    Painter *painter;
    Point corner; // of the strip's cells
} Easel;

static Box inset(Box box, int32_t by) {
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static Point centre_of(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static Box on_page(const Easel *easel, Box box) {
    return (Box){box.x + easel->corner.x, box.y + easel->corner.y, box.width, box.height};
}

// `track` counts columns and rows as they are drawn.
static Box box_of(const Easel *easel, Cell track) {
    const Figure *figure = easel->figure;
    Box box = strip_part(figure, easel->strip, track, (Cell){track.x + 1, track.y + 1});
    if (picture_row_is_shifted(figure->picture, figure->rows.tracks[track.y].index))
        box.x += figure->cell / 2;
    box.height += figure->tip;
    return on_page(easel, box);
}

static void write_within(Painter *painter, Box box, const char *label, Font font) {
    const Span words = span_of(label);
    const int32_t widest = words_width(words, 100);
    font.size = min_i32(box.width / 2, box.width * 84 / max_i32(widest, 1));
    font.align = ALIGN_CENTRE;
    if (words.length > 0)
        painter->words(painter, centre_of(box), font, words);
}

static int32_t radius_of(hp_shape shape, int32_t width) {
    if (shape == HP_SHAPE_HEXAGON)
        return AS_HEXAGON;
    return shape == HP_SHAPE_DOT ? width / 2 : shape == HP_SHAPE_GEM ? width * 3 / 10 : width / 8;
}

void tile_paint(Painter *painter, Box box, hp_shape shape, const TileStyle *skin) {
    const Colour colour = skin->paint->colour;
    box = inset(box, shape == HP_SHAPE_DOT ? box.width / 12 : 1);
    painter->shape(painter, box,
                   (Style){radius_of(shape, box.width), colour, RULED, colour == PAPER});
    write_within(painter, box, skin->label,
                 (Font){.colour = tile_style_ink(skin), .bold = !skin->is_filler});
}

// A band's cells are those of the first row or column that it hides.
static PictureCell cell_of(const Figure *figure, Cell track) {
    return *picture_at(figure->picture, figure->columns.tracks[track.x].index,
                       figure->rows.tracks[track.y].index);
}

static void paint_ground(const Easel *easel, Box box, PictureCell cell) {
    const hp_shape shape = easel->figure->picture->shape;
    Painter *painter = easel->painter;
    const int32_t radius = shape == HP_SHAPE_HEXAGON ? AS_HEXAGON : 0;
    if (easel->figure->picture->is_ruled && cell.symbol == SYMBOL_EMPTY)
        painter->shape(painter, box, (Style){radius, cell.fixed ? GIVEN : PAPER, RULED, 1});
    else if (shape == HP_SHAPE_DOT && cell.symbol == SYMBOL_EMPTY)
        painter->shape(painter, inset(box, box.width / 2 - 2),
                       (Style){.radius = 2, .fill = 0xC3C8CF});
    else if (!easel->figure->picture->is_ruled && cell.symbol != SYMBOL_EMPTY)
        tile_paint(painter, box, cell.fixed ? HP_SHAPE_BOX : shape,
                   &easel->figure->skins[cell.symbol]);
}

static void paint_front(const Easel *easel, Box box, PictureCell cell) {
    char digits[16];
    if (cell.number > 0) {
        snprintf(digits, sizeof digits, "%d", cell.number);
        write_within(easel->painter, inset(box, 2), digits,
                     (Font){.colour = cell.fixed ? INK : WRITTEN, .bold = cell.fixed});
    }
    if (!cell.marked)
        return;
    const int32_t radius = radius_of(easel->figure->picture->shape, box.width - 2);
    easel->painter->shape(easel->painter, inset(box, 3),
                          (Style){radius > 2 ? radius - 2 : radius, NO_COLOUR, PAPER, 2});
    easel->painter->shape(easel->painter, inset(box, 1), (Style){radius, NO_COLOUR, INK, 2});
}

static void paint_cells(const Easel *easel, void (*paint)(const Easel *, Box, PictureCell)) {
    const Figure *figure = easel->figure;
    for (Cell track = easel->strip->first; track.y < easel->strip->end.y; track.y++)
        for (track.x = easel->strip->first.x; track.x < easel->strip->end.x; track.x++)
            if (!figure->rows.tracks[track.y].hidden && !figure->columns.tracks[track.x].hidden)
                paint(easel, box_of(easel, track), cell_of(figure, track));
}

// Cells too small for labels: each run of one colour is a single box.
static void paint_runs(const Easel *easel) {
    const Figure *figure = easel->figure;
    const Strip *strip = easel->strip;
    for (int32_t y = strip->first.y; y < strip->end.y; y++) {
        for (int32_t x = strip->first.x, end = x; x < strip->end.x; x = end) {
            const PictureCell cell = cell_of(figure, (Cell){x, y});
            while (end < strip->end.x && cell_of(figure, (Cell){end, y}).symbol == cell.symbol &&
                   !cell_of(figure, (Cell){end, y}).number == !cell.number)
                end++;
            const Box box = strip_part(figure, strip, (Cell){x, y}, (Cell){end, y + 1});
            if (cell.symbol != SYMBOL_EMPTY || cell.number > 0)
                easel->painter->shape(easel->painter, on_page(easel, box),
                                      (Style){.fill = figure->skins[cell.symbol].paint->colour});
        }
    }
}

// From near one centre to near the other, so that both labels stay clear.
static void join(const Easel *easel, Cell a, Cell b, Colour colour) {
    const Figure *figure = easel->figure;
    const Strip *strip = easel->strip;
    Point ends[2];
    for (int i = 0; i < 2; i++) {
        const Cell cell = i == 0 ? a : b;
        const Cell track = {axis_find(&figure->columns, cell.x), axis_find(&figure->rows, cell.y)};
        if (track.x < strip->first.x || track.x >= strip->end.x || track.y < strip->first.y ||
            track.y >= strip->end.y)
            return;
        ends[i] = centre_of(box_of(easel, track));
    }
    const int32_t trim = colour == INK ? 40 : 0;
    const Point cut = {(ends[1].x - ends[0].x) * trim / 100, (ends[1].y - ends[0].y) * trim / 100};
    easel->painter->line(easel->painter, (Point){ends[0].x + cut.x, ends[0].y + cut.y},
                         (Point){ends[1].x - cut.x, ends[1].y - cut.y}, figure->cell / 7 + 1,
                         colour);
}

static void paint_path(const Easel *easel) {
    const Picture *picture = easel->figure->picture;
    for (Cell cell = {0, 0}; cell.y < picture->height; cell.y++) {
        for (cell.x = 0; cell.x < picture->width; cell.x++) {
            const int32_t number = picture_at(picture, cell.x, cell.y)->number;
            for (int i = 0; number > 0 && i < 9; i++) {
                const Cell next = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
                if (cell_is_inside(next, picture->width, picture->height) &&
                    picture_at(picture, next.x, next.y)->number == number + 1)
                    join(easel, cell, next, PATH);
            }
        }
    }
}

static void paint_band(const Easel *easel, Box box, bool lies_flat) {
    const Point centre = centre_of(box);
    easel->painter->shape(easel->painter, box, (Style){.fill = PAPER});
    const int32_t length = lies_flat ? box.width : box.height;
    for (int32_t at = 4; at + 8 <= length; at += 8) {
        const int32_t swing = at / 8 % 2 ? 3 : -3;
        easel->painter->line(easel->painter,
                             lies_flat ? (Point){box.x + at, centre.y + swing}
                                       : (Point){centre.x + swing, box.y + at},
                             lies_flat ? (Point){box.x + at + 8, centre.y - swing}
                                       : (Point){centre.x - swing, box.y + at + 8},
                             1, FAINT_INK);
    }
}

// Numbers are left out where they would touch.
static void paint_axis(const Easel *easel, Direction direction) {
    const Figure *figure = easel->figure;
    const Strip *strip = easel->strip;
    const bool upward = direction == ALONG_Y;
    const Track *tracks = upward ? figure->rows.tracks : figure->columns.tracks;
    const int32_t end = upward ? strip->end.y : strip->end.x;
    int32_t free_from = INT32_MIN;
    for (int32_t i = upward ? strip->first.y : strip->first.x; i < end; i++) {
        const Box box = on_page(easel, upward ? strip_part(figure, strip, (Cell){strip->first.x, i},
                                                           (Cell){strip->end.x, i + 1})
                                              : strip_part(figure, strip, (Cell){i, strip->first.y},
                                                           (Cell){i + 1, strip->end.y}));
        const bool is_band = tracks[i].hidden > 0;
        char label[24];
        snprintf(label, sizeof label,
                 !is_band ? "%d"
                 : upward ? "%d rows"
                          : "+%d",
                 is_band ? tracks[i].hidden : tracks[i].index);
        const int32_t extent = upward ? AXIS_SIZE + 2 : words_width(span_of(label), AXIS_SIZE) + 2;
        const int32_t middle = (tracks[i].offset + tracks[i + 1].offset) / 2;
        if (is_band)
            paint_band(easel, box, upward);
        if (figure->style.for_print || (!is_band && middle - extent / 2 < free_from))
            continue;
        free_from = middle + extent / 2 + (figure->cell < LEAST_LABELLED_CELL ? 30 : 0);
        easel->painter->words(
            easel->painter,
            upward ? (Point){box.x - 6, centre_of(box).y + figure->tip / 2}
                   : (Point){centre_of(box).x, box.y + box.height + figure->tip + 11},
            (Font){AXIS_SIZE, is_band ? INK : FAINT_INK, upward ? ALIGN_RIGHT : ALIGN_CENTRE,
                   is_band},
            span_of(label));
    }
}

// A word to a line.
static void paint_inside(const Easel *easel, Box box, Span label, Colour hue) {
    const int32_t size = box.width / 4;
    int32_t y = centre_of(box).y - ((int32_t)span_count_words(label) - 1) * (size + 1) / 2;
    for (Span word; (word = span_take_word(&label)).length > 0; y += size + 1)
        easel->painter->words(easel->painter, (Point){centre_of(box).x, y},
                              (Font){size, hue, ALIGN_CENTRE, false}, word);
}

static void paint_tag(const Easel *easel, const Tag *tag) {
    Painter *painter = easel->painter;
    const Box box = on_page(easel, tag->box);
    const Colour hue = HUES[(size_t)tag->hue % COUNT_OF(HUES)];
    const Span label = span_of(tag->label);
    Font font = {TAG_SIZE, hue, ALIGN_CENTRE, true};
    painter->shape(painter, box, (Style){3, NO_COLOUR, PAPER, 4});
    painter->shape(painter, box, (Style){3, NO_COLOUR, hue, 2});
    if (tag->place == TAG_INSIDE) {
        paint_inside(easel, box, label, hue);
    } else if (tag->place == TAG_ABOVE) {
        painter->shape(
            painter,
            (Box){box.x, box.y - easel->figure->cell + 2, box.width, easel->figure->cell - 4},
            (Style){.fill = BOARD});
        painter->words(painter, (Point){centre_of(box).x, box.y - 10}, font, label);
    } else if (tag->place == TAG_TOP_MARGIN) {
        const int32_t y = easel->corner.y - 6 - tag->lane * TOP_LANE;
        painter->line(painter, (Point){box.x + 3, y}, (Point){box.x + box.width - 3, y}, 2, hue);
        painter->words(painter, (Point){centre_of(box).x, y - 10}, font, label);
    } else {
        const int32_t x =
            easel->corner.x + easel->strip->box.width + 7 + tag->lane * easel->figure->lane_width;
        font.align = ALIGN_LEFT;
        painter->line(painter, (Point){x, box.y + 3}, (Point){x, box.y + box.height - 3}, 2, hue);
        painter->words(painter, (Point){x + 6, centre_of(box).y}, font, label);
    }
}

static void paint_strip(const Easel *easel) {
    const Figure *figure = easel->figure;
    const Move trail = figure->picture->trail;
    const Box whole =
        on_page(easel, (Box){0, 0, easel->strip->box.width, easel->strip->box.height});
    if (!figure->picture->is_ruled)
        easel->painter->shape(easel->painter, whole, (Style){.radius = 3, .fill = BOARD});
    if (figure->cell < LEAST_LABELLED_CELL) {
        paint_runs(easel);
    } else {
        paint_cells(easel, paint_ground);
        if (figure->style.has_path)
            paint_path(easel);
        paint_cells(easel, paint_front);
        for (size_t i = 1; i < trail.count; i++)
            join(easel, trail.cells[i - 1], trail.cells[i], INK);
    }
    paint_axis(easel, ALONG_X);
    paint_axis(easel, ALONG_Y);
    for (size_t i = easel->strip->first_tag; i < easel->strip->end_tag; i++)
        paint_tag(easel, &figure->tags[i]);
}

void figure_paint(const Figure *figure, Painter *painter, Point corner) {
    for (const Strip *strip = figure->strips; strip < figure->strips + figure->strip_count; strip++)
        paint_strip(
            &(Easel){figure, strip, painter, {corner.x + strip->box.x, corner.y + strip->box.y}});
}
