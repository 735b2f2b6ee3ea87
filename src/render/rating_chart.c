#include "render/rating_chart.h"

#include <inttypes.h>
#include <math.h>

#include "base/numeric.h"
#include "problems/wording/names.h"
#include "render/layout/paragraph.h"

enum { WIDTH = 620, HEIGHT = 400, MARGIN = 16 };
enum { RGB_GRID = 0xE1E4E8, RGB_CURVE = 0x094C94, RGB_LIMIT = 0xB84A00 };

static const Box PLOT = {.x = 58, .y = 84, .width = WIDTH - 58 - 28, .height = HEIGHT - 84 - 52};
static const Font TITLE_FONT = {.size = 17, .colour = RGB_INK, .is_bold = true};
static const Font TEXT_FONT = {.size = 13, .colour = RGB_INK};

typedef struct {
    Painter *painter;
    const hp_rating *rating;
    int64_t low, high, step; // The ends of the x axis, and the distance between its ticks.
} Chart;

PRINTF_LIKE(4)
static void label(const Chart *chart, PixelPoint at, Font font, const char *format, ...) {
    char buffer[HP_MESSAGE_SIZE];
    Text text = text_in_buffer(buffer, sizeof buffer);
    TEXT_ADD_ARGUMENTS(&text, format);
    chart->painter->draw_text(chart->painter, at, font, span_of(buffer));
}

static Font small_font(Rgb colour, TextAlignment alignment) {
    return (Font){.size = 12, .colour = colour, .alignment = alignment};
}

// ---- The numbers

// Returns the share of the games that would be won with this limit, or this score to reach.
static double share_won(const hp_rating *rating, int64_t x) {
    size_t wins = 0;
    if (rating->is_for_score)
        while (wins < rating->games && rating->scores[rating->games - 1 - wins] >= x)
            wins++;
    else if (x > 0 && rating->moves_played > 0)
        wins = rating->wins_by_move[min_i64(x, (int64_t)rating->moves_played) - 1];
    return (double)wins / (double)rating->games;
}

// The axis leaves out the last percent of the games, which may lie far out. Its ticks are 1, 2 or 5
// times a power of ten.
static void choose_axis(Chart *chart) {
    enum { MOST_TICKS = 10 };
    const hp_rating *rating = chart->rating;
    int64_t low = 0;
    int64_t high = (int64_t)rating->moves_played;
    if (rating->is_for_score) {
        low = rating->scores[0];
        high = rating->scores[rating->games - 1 - rating->games / 100];
    } else {
        const double last = share_won(rating, high);
        while (high > (int64_t)rating->moves_counted && share_won(rating, high - 1) >= 0.99 * last)
            high--;
    }
    high++;
    chart->step = 1;
    for (int i = 0; (high - low) / chart->step >= MOST_TICKS; i++)
        chart->step = i % 3 == 1 ? chart->step / 2 * 5 : chart->step * 2;
    chart->low = low / chart->step * chart->step;
    chart->high = (high + chart->step - 1) / chart->step * chart->step;
}

static PixelPoint place(const Chart *chart, int64_t x, double share) {
    const double across = (double)(x - chart->low) / (double)(chart->high - chart->low);
    return (PixelPoint){PLOT.x + (int32_t)lround(across * PLOT.width),
                        PLOT.y + (int32_t)lround((1 - share) * PLOT.height)};
}

// ---- The parts

static void paint_heading(const Chart *chart, const char *name) {
    const hp_rating *rating = chart->rating;
    paragraph_paint(
        chart->painter, span_of(name), TITLE_FONT,
        (Box){MARGIN, MARGIN - 4, WIDTH - 2 * MARGIN, paragraph_row_height(TITLE_FONT)});
    const PixelPoint at = {MARGIN, MARGIN + 32};
    if (rating->is_for_score)
        label(chart, at, TEXT_FONT, "The %s bot scores %.1f ± %.1f on average, over %zu games.",
              rating->bot, rating->mean, rating->error, rating->games);
    else
        label(chart, at, TEXT_FONT,
              "The %s bot wins %.1f%% of %zu games (95%% interval: %.1f%% to %.1f%%).", rating->bot,
              100 * (double)rating->wins / (double)rating->games, rating->games,
              100 * rating->win_rate_low, 100 * rating->win_rate_high);
}

static void paint_axes(const Chart *chart) {
    Painter *painter = chart->painter;
    for (int percent = 0; percent <= 100; percent += 10) {
        const PixelPoint left = place(chart, chart->low, percent / 100.0);
        painter->draw_segment(painter, left, (PixelPoint){left.x + PLOT.width, left.y}, 1,
                              percent == 0 ? RGB_FAINT_INK : RGB_GRID);
        label(chart, (PixelPoint){left.x - 8, left.y}, small_font(RGB_FAINT_INK, ALIGN_RIGHT),
              "%d%%", percent);
    }
    for (int64_t x = chart->low; x <= chart->high; x += chart->step) {
        const PixelPoint tick = place(chart, x, 0);
        painter->draw_segment(painter, tick, (PixelPoint){tick.x, tick.y + 4}, 1, RGB_FAINT_INK);
        label(chart, (PixelPoint){tick.x, tick.y + 15}, small_font(RGB_FAINT_INK, ALIGN_CENTRE),
              "%" PRId64, x);
    }
    label(chart, (PixelPoint){MARGIN, PLOT.y - 14}, small_font(RGB_INK, ALIGN_LEFT), "Games won");
    label(chart, (PixelPoint){PLOT.x + PLOT.width / 2, HEIGHT - MARGIN},
          small_font(RGB_INK, ALIGN_CENTRE), "%s",
          chart->rating->is_for_score ? "Score that the goal asks for" : "Moves allowed");
}

static void paint_curve(const Chart *chart) {
    const int64_t stride = max_i64((chart->high - chart->low) / PLOT.width, 1);
    for (int64_t x = chart->low; x + stride <= chart->high; x += stride)
        chart->painter->draw_segment(chart->painter, place(chart, x, share_won(chart->rating, x)),
                                     place(chart, x + stride, share_won(chart->rating, x + stride)),
                                     3, RGB_CURVE);
}

static void paint_limit(const Chart *chart) {
    const int32_t limit = chart->rating->move_limit;
    if (chart->rating->is_for_score || limit == 0 || limit > chart->high)
        return;
    const PixelPoint top = place(chart, limit, 1);
    chart->painter->draw_segment(chart->painter, top, place(chart, limit, 0), 2, RGB_LIMIT);
    label(chart, (PixelPoint){clamp_i32(top.x, PLOT.x + 75, WIDTH - 60), top.y - 12},
          small_font(RGB_LIMIT, ALIGN_CENTRE), "the limit: %d", limit);
}

// A label stands to the right of its dot, where the curve has left room, unless the edge is near.
static void paint_suggestion(const Chart *chart, hp_suggestion suggestion) {
    enum { RADIUS = 5, GAP = 10, ROOM = 120 };
    const hp_rating *rating = chart->rating;
    const PixelPoint dot = place(chart, suggestion.value, share_won(rating, suggestion.value));
    chart->painter->draw_shape(chart->painter,
                               (Box){dot.x - RADIUS, dot.y - RADIUS, 2 * RADIUS, 2 * RADIUS},
                               (ShapeStyle){RADIUS, RGB_PAPER, RGB_CURVE, 2});
    const int32_t side = dot.x + ROOM < WIDTH ? 1 : -1;
    const int32_t drop = (rating->is_for_score ? -GAP : GAP) * side;
    Font font = small_font(RGB_CURVE, side > 0 ? ALIGN_LEFT : ALIGN_RIGHT);
    font.is_bold = true;
    const Phrase words =
        phrase_of("%d%%: %" PRId64 " %s%s", suggestion.percent, suggestion.value,
                  rating->is_for_score ? "point" : "move", suggestion.value == 1 ? "" : "s");
    // The label hides the lines behind it.
    const PixelPoint at = {dot.x + side * GAP, dot.y + drop};
    const int32_t width = estimate_text_width(span_of(words.text), font.size);
    chart->painter->draw_shape(
        chart->painter,
        (Box){side > 0 ? at.x : at.x - width, at.y - font.size / 2, width, font.size + 1},
        (ShapeStyle){.fill = RGB_PAPER});
    label(chart, at, font, "%s", words.text);
}

void rating_chart_add(DisplayList *image, const hp_rating *rating, const char *name) {
    assert(rating->games > 0);
    Chart chart = {.painter = &image->painter, .rating = rating};
    choose_axis(&chart);
    paint_heading(&chart, name);
    paint_axes(&chart);
    paint_limit(&chart);
    paint_curve(&chart);
    // Of suggestions that fall on one place, only the highest is drawn.
    const hp_suggestion *const end = rating->suggestions + HP_SUGGESTIONS;
    for (const hp_suggestion *one = rating->suggestions; one < end; one++)
        if (one->exists && !(one + 1 < end && one[1].exists && one[1].value == one->value))
            paint_suggestion(&chart, *one);
    display_list_end_block(image, (PixelSize){WIDTH, HEIGHT}, BLOCK_IN_ROW);
}
