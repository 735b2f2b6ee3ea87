#include "render/features/feature_paint.h"

#include "base/numeric.h"
#include "render/features/feature_style.h"

static Box tile_box(Box cell, CellFeatures features) {
    return features.cover != HP_FEATURE_NONE ? box_inset(cell, cell.width / 9) : cell;
}

Box features_paint_under(Painter *painter, Box cell, CellFeatures features) {
    const hp_feature_style cover = feature_style_of(features.cover);
    if (features.piece == HP_FEATURE_HOLE)
        painter->draw_shape(painter, cell, (ShapeStyle){.fill = RGB_PAPER});
    else if (cover.has_fill)
        painter->draw_shape(painter, box_inset(cell, 1),
                            (ShapeStyle){2, cover.fill, cover.outline, 1});
    return tile_box(cell, features);
}

static void paint_count(Painter *painter, Box box, int count) {
    assert(count >= 1 && count <= MAX_HITS);
    const Font font = {box.width * 3 / 4, RGB_PAPER, ALIGN_CENTRE, .is_bold = true};
    painter->draw_text(painter, box_centre(box), font, (Span){&(char){(char)('0' + count)}, 1});
}

// Each stroke lies on a wider dark one, so that it shows on any tile.
static void paint_strokes(Painter *painter, Box box, const hp_feature_style *style) {
    const PixelPoint centre = box_centre(box);
    const int32_t width = max_i32(box.width / 14, 1);
    for (int is_core = false; is_core <= true; is_core++) {
        for (size_t i = 0; i < style->stroke_count; i++) {
            const hp_stroke *stroke = &style->strokes[i];
            const PixelPoint from = {centre.x + stroke->x * box.width / HP_STROKE_UNITS,
                                     centre.y + stroke->y * box.width / HP_STROKE_UNITS};
            const PixelPoint to = {centre.x + stroke->to_x * box.width / HP_STROKE_UNITS,
                                   centre.y + stroke->to_y * box.width / HP_STROKE_UNITS};
            painter->draw_segment(painter, from, to, is_core ? width : width + 2,
                                  is_core ? stroke->colour : RGB_INK);
        }
    }
}

void features_paint_over(Painter *painter, Box cell, hp_shape shape, CellFeatures features) {
    const Box box = tile_box(cell, features);
    const hp_feature_style piece = feature_style_of(features.piece);
    if (piece.has_fill)
        painter->draw_shape(painter, box_inset(box, shape == HP_SHAPE_DOT ? box.width / 12 : 1),
                            (ShapeStyle){piece.stays ? 2 : box.width / 2 - 1, piece.fill,
                                         piece.outline, piece.stays});
    if (features.hits > 0)
        paint_count(painter, box_inset(box, box.width / 6), features.hits);
    paint_strokes(painter, box, &piece);
    if (features.layers > 1) {
        const int32_t size = cell.width * 2 / 5;
        const Box corner = {cell.x + cell.width - size, cell.y, size, size};
        painter->draw_shape(
            painter, corner,
            (ShapeStyle){2, feature_style_of(features.cover).outline, .outline_width = 0});
        paint_count(painter, box_inset(corner, -1), features.layers);
    }
}
