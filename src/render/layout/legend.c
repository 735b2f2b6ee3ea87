#include "render/layout/legend.h"

#include "render/layout/figure_paint.h"

enum { MAX_ENTRIES = 40 };
// These lengths are in pixels.
enum { TILE_SIZE = 22, NAME_GAP = 4, ENTRY_GAP = 12, ROW_HEIGHT = 26, BOTTOM_GAP = 4 };

static const Font NAME_FONT = {.size = 12, .colour = RGB_INK, .alignment = ALIGN_LEFT};

// Places the entries and returns their height. It also paints them, unless `painter` is NULL.
static int32_t place_entries(const Figure *figure, Painter *painter, PixelPoint corner,
                             int32_t width) {
    const Picture *picture = figure->picture;
    if (picture->is_ruled || figure->is_schematic)
        return 0;
    PixelPoint next = {0, 0};
    int32_t entries = 0;
    for (Symbol symbol = 1; symbol < picture->symbols->count && entries < MAX_ENTRIES; symbol++) {
        const Phrase full_name =
            palette_full_name(picture->symbols, symbol, figure->style.proof_gadgets);
        const Span name = span_of(full_name.text);
        const TileStyle *style = &figure->tile_styles[symbol];
        if (style->label[0] == '\0' || style->is_label_whole)
            continue;
        const int32_t entry_width =
            TILE_SIZE + NAME_GAP + estimate_text_width(name, NAME_FONT.size);
        if (next.x > 0 && next.x + entry_width > width)
            next = (PixelPoint){0, next.y + ROW_HEIGHT};
        if (painter) {
            const Box tile = {corner.x + next.x, corner.y + next.y, TILE_SIZE, TILE_SIZE};
            const PixelPoint name_at = {tile.x + TILE_SIZE + NAME_GAP, tile.y + TILE_SIZE / 2};
            figure_paint_tile(painter, tile, picture->shape, style);
            painter->draw_text(painter, name_at, NAME_FONT, name);
        }
        next.x += entry_width + ENTRY_GAP;
        entries++;
    }
    return entries > 0 ? next.y + ROW_HEIGHT + BOTTOM_GAP : 0;
}

int32_t legend_height(const Figure *figure, int32_t width) {
    return place_entries(figure, NULL, (PixelPoint){0, 0}, width);
}

int32_t legend_paint(const Figure *figure, Painter *painter, PixelPoint corner, int32_t width) {
    assert(painter);
    return place_entries(figure, painter, corner, width);
}
