#include "print/raster.h"

#include <math.h>
#include <string.h>

#include "base/numeric.h"
#include "print/font.h"

// The pixels that lie within some bounds.
typedef struct {
    int32_t left, top, right, bottom;
} Patch;

static float least(float a, float b) {
    return a < b ? a : b;
}

static float most(float a, float b) {
    return a > b ? a : b;
}

static Patch patch_of(const Raster *raster, Vector low, Vector high, float margin) {
    return (Patch){max_i32(0, (int32_t)(low.x - margin)), max_i32(0, (int32_t)(low.y - margin)),
                   min_i32((int32_t)raster->bitmap.width, (int32_t)(high.x + margin) + 1),
                   min_i32((int32_t)raster->bitmap.height, (int32_t)(high.y + margin) + 1)};
}

// `outside` is how far the pixel's centre lies outside the shape.
static void shade(Raster *raster, int32_t x, int32_t y, float outside, Colour colour) {
    if (outside >= 0.5F)
        return;
    const int32_t cover = (int32_t)(256 * least(1, 0.5F - outside));
    uint8_t *pixel = raster->bitmap.pixels + 3 * ((size_t)y * raster->bitmap.width + (size_t)x);
    for (int i = 0; i < 3; i++) {
        const int32_t wanted = (int32_t)(colour >> (16 - 8 * i) & 0xFF);
        pixel[i] = (uint8_t)((wanted * cover + pixel[i] * (256 - cover)) >> 8);
    }
}

// `offset` is from the centre, and not negative.
static float distance_to_shape(Vector offset, Vector half, float radius) {
    if (radius < 0) {
        const float rise = half.y / 2;
        const float slope =
            (offset.x * rise + (offset.y - half.y) * half.x) / sqrtf(rise * rise + half.x * half.x);
        return most(offset.x - half.x, slope);
    }
    const float x = offset.x - half.x + radius;
    const float y = offset.y - half.y + radius;
    return (x > 0 && y > 0 ? sqrtf(x * x + y * y) : most(x, y)) - radius;
}

static Vector scaled(const Raster *raster, int32_t x, int32_t y) {
    return (Vector){(float)x * raster->scale, (float)y * raster->scale};
}

static void shape(Painter *painter, Box box, Style style) {
    Raster *raster = (Raster *)painter;
    const Vector low = scaled(raster, box.x, box.y);
    const Vector high = scaled(raster, box.x + box.width, box.y + box.height);
    const Vector half = {(high.x - low.x) / 2, (high.y - low.y) / 2};
    const float edge = (float)style.edge_width * raster->scale / 2;
    const float radius = (float)style.radius * raster->scale;
    const Patch patch = patch_of(raster, low, high, edge);
    for (int32_t y = patch.top; y < patch.bottom; y++) {
        for (int32_t x = patch.left; x < patch.right; x++) {
            const Vector offset = {fabsf((float)x + 0.5F - low.x - half.x),
                                   fabsf((float)y + 0.5F - low.y - half.y)};
            const float distance = distance_to_shape(offset, half, radius);
            if (style.fill != NO_COLOUR)
                shade(raster, x, y, distance, style.fill);
            if (edge > 0)
                shade(raster, x, y, fabsf(distance) - edge, style.edge);
        }
    }
}

static float square_distance(Vector point, Stroke stroke) {
    const Vector along = {stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    const Vector offset = {point.x - stroke.from.x, point.y - stroke.from.y};
    const float length = along.x * along.x + along.y * along.y;
    const float share =
        length > 0 ? most(0, least(1, (offset.x * along.x + offset.y * along.y) / length)) : 0;
    const Vector gap = {offset.x - share * along.x, offset.y - share * along.y};
    return gap.x * gap.x + gap.y * gap.y;
}

// All at once, so that the joints are no darker than the rest.
static void draw_strokes(Raster *raster, const Stroke *strokes, size_t count, float width,
                         Colour colour) {
    Vector low = {INFINITY, INFINITY};
    Vector high = {0, 0};
    for (const Stroke *s = strokes; s < strokes + count; s++) {
        low = (Vector){least(low.x, least(s->from.x, s->to.x)),
                       least(low.y, least(s->from.y, s->to.y))};
        high = (Vector){most(high.x, most(s->from.x, s->to.x)),
                        most(high.y, most(s->from.y, s->to.y))};
    }
    const Patch patch = count > 0 ? patch_of(raster, low, high, width / 2 + 1) : (Patch){0};
    for (int32_t y = patch.top; y < patch.bottom; y++) {
        for (int32_t x = patch.left; x < patch.right; x++) {
            float nearest = INFINITY;
            for (size_t i = 0; i < count; i++)
                nearest = least(nearest, square_distance((Vector){(float)x + 0.5F, (float)y + 0.5F},
                                                         strokes[i]));
            shade(raster, x, y, sqrtf(nearest) - width / 2, colour);
        }
    }
}

static void line(Painter *painter, Point from, Point to, int32_t width, Colour colour) {
    Raster *raster = (Raster *)painter;
    const Stroke stroke = {scaled(raster, from.x, from.y), scaled(raster, to.x, to.y)};
    draw_strokes(raster, &stroke, 1, (float)width * raster->scale, colour);
}

static void words(Painter *painter, Point at, Font font, Span said) {
    Raster *raster = (Raster *)painter;
    const float size = (float)font.size * raster->scale;
    Vector pen = scaled(raster, at.x, at.y);
    pen.x -= font_width(said, size) * (float)font.align / 2;
    while (said.length > 0) {
        Stroke strokes[MOST_STROKES];
        const size_t count = font_take_glyph(&said, &pen, size, strokes);
        draw_strokes(raster, strokes, count, size * (font.bold ? 0.125F : 0.085F), font.colour);
    }
}

bool raster_open(Raster *raster, Point size, hp_error *error) {
    enum { SMALL_PAGE = 4000000, MOST_PIXELS = 500000000 };
    const int64_t area = (int64_t)size.x * size.y;
    if (area > MOST_PIXELS)
        return fail_input(error, 0, "the image would be %dx%d; the limit is %d pixels", size.x,
                          size.y, MOST_PIXELS);
    const uint32_t scale = area <= SMALL_PAGE ? 2 : 1;
    const size_t bytes = 3 * (size_t)area * scale * scale;
    *raster =
        (Raster){{shape, line, words},
                 {(uint32_t)size.x * scale, (uint32_t)size.y * scale, memory_alloc(NULL, bytes, 1)},
                 (float)scale};
    if (raster->bitmap.pixels)
        memset(raster->bitmap.pixels, 0xFF, bytes);
    return raster->bitmap.pixels || fail_memory(error, NULL);
}
