#include "print/font.h"

#include <assert.h>

// A glyph is a path through the points of a grid. A point is two digits, x and then y. The baseline
// is at y = 2, and the top of a capital is at y = 9. So the L, "090252", goes down from 0,9 to 0,2
// and then right to 5,2. A blank lifts the pen.
//
// A point after ~ is the control point of a quadratic curve, which ends at the next point. If that
// is a control point too, the curve ends half way between the two.
static const char *const GLYPHS[128] = {[' '] = "",
                                        ['!'] = "0904 0202",
                                        ['"'] = "0907 2927",
                                        ['#'] = "2912 4932 0757 0454",
                                        ['$'] = "57~48~08~06~55~53~1304 3931",
                                        ['%'] = "6902 19~09~07~27~2919 54~44~42~62~6454",
                                        ['&'] = "6217~0929~4936~14~0222~4265",
                                        ['\''] = "0907",
                                        ['('] = "29~0705~0220",
                                        [')'] = "09~2725~2200",
                                        ['*'] = "2925 0846 0648",
                                        ['+'] = "0565 3832",
                                        [','] = "1200",
                                        ['-'] = "0535",
                                        ['.'] = "0202",
                                        ['/'] = "0139",
                                        ['0'] = "39~19~07~04~12~42~54~57~4939",
                                        ['1'] = "0729 2922",
                                        ['2'] = "07~09~59~56~340252",
                                        ['3'] = "08~19~59~5626 26~56~52~1203",
                                        ['4'] = "42490464",
                                        ['5'] = "591906~17~57~52~1203",
                                        ['6'] = "58~49~09~02~52~56~1604",
                                        ['7'] = "095922",
                                        ['8'] = "36~06~09~59~5636~06~02~52~5636",
                                        ['9'] = "03~12~52~59~09~05~4557",
                                        [':'] = "0202 0606",
                                        [';'] = "1200 1616",
                                        ['<'] = "580552",
                                        ['='] = "0656 0454",
                                        ['>'] = "085502",
                                        ['?'] = "07~09~49~46~2624 2222",
                                        ['@'] = "46~47~17~14~4446 47~43~6366~69~09~0232 3252",
                                        ['A'] = "023962 1454",
                                        ['B'] = "020939~59~5636 0636~66~623202",
                                        ['C'] = "67~59~09~02~5264",
                                        ['D'] = "020929~69~622202",
                                        ['E'] = "59090252 0646",
                                        ['F'] = "590902 0646",
                                        ['G'] = "67~59~09~02~626535",
                                        ['H'] = "0209 6269 0666",
                                        ['I'] = "0209",
                                        ['J'] = "4944~42~0204",
                                        ['K'] = "0209 5905 2652",
                                        ['L'] = "090252",
                                        ['M'] = "0209336962",
                                        ['N'] = "02096269",
                                        ['O'] = "39~09~02~62~6939",
                                        ['P'] = "020939~69~653505",
                                        ['Q'] = "39~09~02~62~6939 4461",
                                        ['R'] = "020939~69~653505 3562",
                                        ['S'] = "58~49~09~06~56~52~1203",
                                        ['T'] = "0969 3932",
                                        ['U'] = "0905~02~626569",
                                        ['V'] = "093269",
                                        ['W'] = "0922486289",
                                        ['X'] = "0269 0962",
                                        ['Y'] = "093569 3532",
                                        ['Z'] = "09690262",
                                        ['['] = "29090020",
                                        ['\\'] = "0931",
                                        [']'] = "09292000",
                                        ['^'] = "062946",
                                        ['_'] = "0060",
                                        ['`'] = "0918",
                                        ['a'] = "16~17~4745 4542 4525~05~02~3243",
                                        ['b'] = "0902 05~17~57~52~1204",
                                        ['c'] = "46~37~07~02~3243",
                                        ['d'] = "5952 55~47~07~02~4254",
                                        ['e'] = "0555~57~07~02~4253",
                                        ['f'] = "39~191712 0737",
                                        ['g'] = "5752~50~1001 55~47~07~02~4254",
                                        ['h'] = "0902 05~17~474542",
                                        ['i'] = "0207 0909",
                                        ['j'] = "1711~1000 1919",
                                        ['k'] = "0902 4704 1542",
                                        ['l'] = "0902",
                                        ['m'] = "0702 05~07~373532 35~37~676562",
                                        ['n'] = "0702 05~17~474542",
                                        ['o'] = "37~07~02~52~5737",
                                        ['p'] = "0700 05~17~57~52~1204",
                                        ['q'] = "5750 55~47~07~02~4254",
                                        ['r'] = "0702 05~0737",
                                        ['s'] = "46~37~07~05~44~42~1203",
                                        ['t'] = "1914~1232 0737",
                                        ['u'] = "0704~02~3244 4742",
                                        ['v'] = "072247",
                                        ['w'] = "0712375267",
                                        ['x'] = "0247 0742",
                                        ['y'] = "0722 4722~1000",
                                        ['z'] = "07470242",
                                        ['{'] = "39~19~1505~15~1030",
                                        ['|'] = "0900",
                                        ['}'] = "09~29~2535~25~2000",
                                        ['~'] = "05~17~4355"};
static const char NOT_SIGN_GLYPH[] = "064644";
static const char BOX_GLYPH[] = "0208484202";

// One step of the grid in each direction, as a share of the font size.
static const float GRID_STEP_X = 0.088F, GRID_STEP_Y = 0.094F;
// The space between two glyphs, and the y that is half way up a capital, in steps of the grid.
static const float GLYPH_GAP = 1.8F, MIDDLE_Y = 5.5F;

// Takes a character off the front of the text, and returns its glyph.
static const char *take_glyph_path(Span *text) {
    const size_t length = span_printable_character(*text);
    const char *path = BOX_GLYPH;
    if (length == 1)
        path = GLYPHS[(int)text->start[0]];
    else if (span_starts_with(*text, "\xC2\xAC"))
        path = NOT_SIGN_GLYPH;
    assert(path);
    *text = span_after(*text, length > 0 ? length : 1);
    return path;
}

// Returns how far a glyph moves the pen, which is its largest x and a gap. A blank is 2 steps wide.
static float glyph_width(const char *path, float font_size) {
    char largest_x = path[0] == '\0' ? '2' : '0';
    for (; *path; path += is_digit(*path) ? 2 : 1)
        if (is_digit(*path) && *path > largest_x)
            largest_x = *path;
    return ((float)(largest_x - '0') + GLYPH_GAP) * GRID_STEP_X * font_size;
}

float font_text_width(Span text, float font_size) {
    float width = 0;
    while (text.length > 0)
        width += glyph_width(take_glyph_path(&text), font_size);
    return width;
}

// Returns the place in the raster of the point that two digits give.
static RasterPoint read_point(const char *digits, RasterPoint pen, float font_size) {
    assert(is_digit(digits[0]) && is_digit(digits[1]));
    return (RasterPoint){pen.x +
                             ((float)(digits[0] - '0') + GLYPH_GAP / 2) * GRID_STEP_X * font_size,
                         pen.y - ((float)(digits[1] - '0') - MIDDLE_Y) * GRID_STEP_Y * font_size};
}

// Returns the point that lies this share of the way from `a` to `b`.
static RasterPoint interpolate(RasterPoint a, RasterPoint b, float share) {
    return (RasterPoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

// The strokes of a glyph so far, and where the last of them ends.
typedef struct {
    PenStroke *strokes;
    size_t count;
    RasterPoint at;
} GlyphStrokes;

static void add_stroke(GlyphStrokes *glyph, RasterPoint to) {
    assert(glyph->count < MAX_GLYPH_STROKES);
    glyph->strokes[glyph->count++] = (PenStroke){glyph->at, to};
    glyph->at = to;
}

// Adds a quadratic curve as a few straight strokes, which is smooth enough at the size of a label.
static void add_curve(GlyphStrokes *glyph, RasterPoint control, RasterPoint to) {
    enum { STROKES_PER_CURVE = 5 };
    const RasterPoint from = glyph->at;
    for (int i = 1; i <= STROKES_PER_CURVE; i++) {
        const float share = (float)i / STROKES_PER_CURVE;
        add_stroke(glyph, interpolate(interpolate(from, control, share),
                                      interpolate(control, to, share), share));
    }
}

size_t font_take_glyph(Span *text, RasterPoint *pen, float font_size,
                       PenStroke strokes[MAX_GLYPH_STROKES]) {
    const char *const path = take_glyph_path(text);
    GlyphStrokes glyph = {.strokes = strokes, .at = *pen};
    const char *next = path;
    while (*next) {
        if (next == path || *next == ' ') {
            if (*next == ' ')
                next++;
            glyph.at = read_point(next, *pen, font_size);
            next += 2;
        } else if (*next == '~') {
            const RasterPoint control = read_point(next + 1, *pen, font_size);
            next += 3;
            if (*next == '~')
                add_curve(&glyph, control,
                          interpolate(control, read_point(next + 1, *pen, font_size), 0.5F));
            else
                add_curve(&glyph, control, read_point(next, *pen, font_size));
        } else {
            add_stroke(&glyph, read_point(next, *pen, font_size));
            next += 2;
        }
    }
    pen->x += glyph_width(path, font_size);
    return glyph.count;
}
