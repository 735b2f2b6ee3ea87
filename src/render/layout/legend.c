#include "render/layout/legend.h"

#include "render/features/feature_paint.h"
#include "render/layout/figure_paint.h"

enum { MAX_ENTRIES = 40 };
// These lengths are in pixels.
enum { TILE_SIZE = 22, NAME_GAP = 4, ENTRY_GAP = 12, ROW_HEIGHT = 26, BOTTOM_GAP = 4 };

static const Font NAME_FONT = {.size = 12, .colour = RGB_INK, .alignment = ALIGN_LEFT};

typedef struct {
    Painter *painter; // It is NULL if the entries are only measured.
    PixelPoint corner, next;
    int32_t width, entries;
} LegendCursor;

// Adds an entry, and paints its name. Returns the box for its tile.
static Box add_entry(LegendCursor *cursor, Span name) {
    const int32_t entry_width = TILE_SIZE + NAME_GAP + estimate_text_width(name, NAME_FONT.size);
    if (cursor->next.x > 0 && cursor->next.x + entry_width > cursor->width)
        cursor->next = (PixelPoint){0, cursor->next.y + ROW_HEIGHT};
    const Box tile = {cursor->corner.x + cursor->next.x, cursor->corner.y + cursor->next.y,
                      TILE_SIZE, TILE_SIZE};
    if (cursor->painter)
        cursor->painter->draw_text(
            cursor->painter, (PixelPoint){tile.x + TILE_SIZE + NAME_GAP, tile.y + TILE_SIZE / 2},
            NAME_FONT, name);
    cursor->next.x += entry_width + ENTRY_GAP;
    cursor->entries++;
    return tile;
}

static void add_colours(LegendCursor *cursor, const Figure *figure) {
    const Picture *picture = figure->picture;
    for (Symbol symbol = 1; symbol < picture->symbols->count && cursor->entries < MAX_ENTRIES;
         symbol++) {
        const TileStyle *style = &figure->tile_styles[symbol];
        if (style->label[0] == '\0' || style->is_label_whole)
            continue;
        const Box tile = add_entry(
            cursor,
            span_of(palette_full_name(picture->symbols, symbol, figure->style.proof_gadgets).text));
        if (cursor->painter)
            figure_paint_tile(cursor->painter, tile, picture->shape, style);
    }
}

// A hole explains itself.
static void add_features(LegendCursor *cursor, const Picture *picture) {
    static const NamedColour ANY_COLOUR = {.rgb = 0x9BA1A9};
    for (hp_feature feature = HP_FEATURE_ROW; (int)feature < FEATURE_COUNT; feature++) {
        const FeatureInfo *info = &FEATURES[feature];
        if (!(picture->features & FEATURE_BIT(feature)))
            continue;
        const Box tile = add_entry(cursor, span_of(info->meaning));
        const CellFeatures cell = info->is_cover ? (CellFeatures){.cover = (uint8_t)feature}
                                                 : (CellFeatures){.piece = (uint8_t)feature};
        if (!cursor->painter)
            continue;
        features_paint_under(cursor->painter, tile, cell);
        if (info->has_colour)
            figure_paint_tile(cursor->painter, tile, picture->shape,
                              &(TileStyle){.colour = &ANY_COLOUR});
        features_paint_over(cursor->painter, tile, picture->shape, cell);
    }
}

// Places the entries and returns their height. It also paints them, unless `painter` is NULL.
static int32_t place_entries(const Figure *figure, Painter *painter, PixelPoint corner,
                             int32_t width) {
    if (figure->picture->is_ruled || figure->is_schematic)
        return 0;
    LegendCursor cursor = {.painter = painter, .corner = corner, .width = width};
    add_colours(&cursor, figure);
    add_features(&cursor, figure->picture);
    return cursor.entries > 0 ? cursor.next.y + ROW_HEIGHT + BOTTOM_GAP : 0;
}

int32_t legend_height(const Figure *figure, int32_t width) {
    return place_entries(figure, NULL, (PixelPoint){0, 0}, width);
}

int32_t legend_paint(const Figure *figure, Painter *painter, PixelPoint corner, int32_t width) {
    assert(painter);
    return place_entries(figure, painter, corner, width);
}
