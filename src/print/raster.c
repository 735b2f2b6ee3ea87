#include "print/raster.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/numeric.h"
#include "print/font.h"

// A rectangle of whole pixels. `right` and `bottom` are just outside it.
typedef struct {
    int32_t left, top, right, bottom;
} PixelRange;

// Unlike fminf and fmaxf, these two need not handle NaN, and so compile to one instruction.
static float min_float(float a, float b) {
    return a < b ? a : b;
}

static float max_float(float a, float b) {
    return a > b ? a : b;
}

static RasterPoint to_raster(const Raster *raster, int32_t x, int32_t y) {
    return (RasterPoint){(float)x * raster->scale, (float)y * raster->scale};
}

// Returns the pixels of the raster that are within `margin` of the rectangle from `low` to `high`.
static PixelRange pixels_near(const Raster *raster, RasterPoint low, RasterPoint high,
                              float margin) {
    return (PixelRange){.left = max_i32(0, (int32_t)(low.x - margin)),
                        .top = max_i32(0, (int32_t)(low.y - margin)),
                        .right = min_i32(raster->width, (int32_t)(high.x + margin) + 1),
                        .bottom = min_i32(raster->height, (int32_t)(high.y + margin) + 1)};
}

// Blends a colour into a pixel whose centre lies `distance` outside a shape. The distance is
// negative inside. The shape covers all of the pixel at -0.5, and none of it at 0.5.
static void blend_pixel(Raster *raster, int32_t x, int32_t y, float distance, Rgb colour) {
    assert(0 <= x && x < raster->width && 0 <= y && y < raster->height);
    if (distance >= 0.5F)
        return;
    const int32_t coverage = (int32_t)(256 * min_float(1, 0.5F - distance)); // It is out of 256.
    uint8_t *pixel =
        raster->pixels + RASTER_PIXEL_BYTES * ((size_t)y * (size_t)raster->width + (size_t)x);
    for (int i = 0; i < RASTER_PIXEL_BYTES; i++) {
        const int32_t channel = (int32_t)(colour >> (16 - 8 * i) & 0xFF);
        pixel[i] = (uint8_t)((channel * coverage + pixel[i] * (256 - coverage)) >> 8);
    }
}

// ---- Shapes
//
// Both shapes are symmetric about both axes, so `offset` is the distance of a point from the centre
// along each axis, and is never negative. `half` is half the size of the shape.

// Returns how far a point lies outside the hexagon's upright side or its sloping side.
static float distance_to_hexagon(RasterPoint offset, RasterPoint half) {
    const float tip = half.y / 2;
    const float past_slope =
        (offset.x * tip + (offset.y - half.y) * half.x) / sqrtf(tip * tip + half.x * half.x);
    return max_float(offset.x - half.x, past_slope);
}

static float distance_to_rounded_box(RasterPoint offset, RasterPoint half, float radius) {
    // These are measured from the centre of the corner's arc.
    const float x = offset.x - half.x + radius;
    const float y = offset.y - half.y + radius;
    return (x > 0 && y > 0 ? sqrtf(x * x + y * y) : max_float(x, y)) - radius;
}

static void draw_shape(Painter *painter, Box box, ShapeStyle style) {
    Raster *raster = (Raster *)painter;
    const RasterPoint low = to_raster(raster, box.x, box.y);
    const RasterPoint high = to_raster(raster, box.x + box.width, box.y + box.height);
    const RasterPoint half = {(high.x - low.x) / 2, (high.y - low.y) / 2};
    const float half_outline = (float)style.outline_width * raster->scale / 2;
    const float radius = (float)style.radius * raster->scale;
    const PixelRange range = pixels_near(raster, low, high, half_outline);
    for (int32_t y = range.top; y < range.bottom; y++) {
        for (int32_t x = range.left; x < range.right; x++) {
            const RasterPoint offset = {fabsf((float)x + 0.5F - low.x - half.x),
                                        fabsf((float)y + 0.5F - low.y - half.y)};
            const float distance = style.radius == RADIUS_HEXAGON
                                       ? distance_to_hexagon(offset, half)
                                       : distance_to_rounded_box(offset, half, radius);
            if (style.fill != NO_FILL)
                blend_pixel(raster, x, y, distance, style.fill);
            if (half_outline > 0)
                blend_pixel(raster, x, y, fabsf(distance) - half_outline, style.outline);
        }
    }
}

// ---- Segments and text

static float squared_distance_to_stroke(RasterPoint point, PenStroke stroke) {
    const RasterPoint along = {stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    const RasterPoint offset = {point.x - stroke.from.x, point.y - stroke.from.y};
    const float squared_length = along.x * along.x + along.y * along.y;
    // The nearest point of the stroke lies this share of the way along it.
    float share = 0;
    if (squared_length > 0)
        share =
            max_float(0, min_float(1, (offset.x * along.x + offset.y * along.y) / squared_length));
    const RasterPoint gap = {offset.x - share * along.x, offset.y - share * along.y};
    return gap.x * gap.x + gap.y * gap.y;
}

// Draws the strokes as one shape, so that their joints are no darker than the rest.
static void draw_strokes(Raster *raster, const PenStroke *strokes, size_t count, float width,
                         Rgb colour) {
    if (count == 0)
        return;
    RasterPoint low = {INFINITY, INFINITY};
    RasterPoint high = {0, 0};
    for (size_t i = 0; i < count; i++) {
        const PenStroke stroke = strokes[i];
        low.x = min_float(low.x, min_float(stroke.from.x, stroke.to.x));
        low.y = min_float(low.y, min_float(stroke.from.y, stroke.to.y));
        high.x = max_float(high.x, max_float(stroke.from.x, stroke.to.x));
        high.y = max_float(high.y, max_float(stroke.from.y, stroke.to.y));
    }
    const PixelRange range = pixels_near(raster, low, high, width / 2 + 1);
    for (int32_t y = range.top; y < range.bottom; y++) {
        for (int32_t x = range.left; x < range.right; x++) {
            const RasterPoint centre = {(float)x + 0.5F, (float)y + 0.5F};
            float nearest = INFINITY;
            for (size_t i = 0; i < count; i++)
                nearest = min_float(nearest, squared_distance_to_stroke(centre, strokes[i]));
            blend_pixel(raster, x, y, sqrtf(nearest) - width / 2, colour);
        }
    }
}

static void draw_segment(Painter *painter, PixelPoint from, PixelPoint to, int32_t width,
                         Rgb colour) {
    Raster *raster = (Raster *)painter;
    const PenStroke stroke = {to_raster(raster, from.x, from.y), to_raster(raster, to.x, to.y)};
    draw_strokes(raster, &stroke, 1, (float)width * raster->scale, colour);
}

static void draw_text(Painter *painter, PixelPoint at, Font font, Span text) {
    // This is the share of the text that lies to the left of `at`.
    static const float SHARE_ON_LEFT[] = {
        [ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5F, [ALIGN_RIGHT] = 1};
    // The width of the pen is given as a share of the font size.
    static const float PLAIN_PEN = 0.085F, BOLD_PEN = 0.125F;
    Raster *raster = (Raster *)painter;
    const float font_size = (float)font.size * raster->scale;
    const float pen_width = font_size * (font.is_bold ? BOLD_PEN : PLAIN_PEN);
    RasterPoint pen = to_raster(raster, at.x, at.y);
    pen.x -= font_text_width(text, font_size) * SHARE_ON_LEFT[font.alignment];
    while (text.length > 0) {
        PenStroke strokes[MAX_GLYPH_STROKES];
        const size_t count = font_take_glyph(&text, &pen, font_size, strokes);
        draw_strokes(raster, strokes, count, pen_width, font.colour);
    }
}

// ---- The raster

bool raster_open(Raster *raster, PixelSize size, hp_error *error) {
    enum {
        MAX_DOUBLED_AREA = 4000000, // Up to this area, an image is doubled in size to be sharper.
        MAX_AREA = 500000000,
    };
    assert(size.width > 0 && size.height > 0);
    const int64_t area = (int64_t)size.width * size.height;
    if (area > MAX_AREA)
        return fail_input(error, 0, "the image would be %dx%d; the limit is %d pixels", size.width,
                          size.height, MAX_AREA);
    const int32_t scale = area <= MAX_DOUBLED_AREA ? 2 : 1;
    const size_t bytes = RASTER_PIXEL_BYTES * (size_t)(area * scale * scale);
    *raster = (Raster){.painter = {draw_shape, draw_segment, draw_text},
                       .width = size.width * scale,
                       .height = size.height * scale,
                       .pixels = memory_alloc(NULL, bytes, 1),
                       .scale = (float)scale};
    if (!raster->pixels)
        return fail_memory(error, NULL);
    memset(raster->pixels, 0xFF, bytes);
    return true;
}

void raster_close(Raster *raster) {
    memory_free(raster->pixels);
    *raster = (Raster){0};
}
