#include "print/font.h"

// A point is two digits, x and y, where the baseline is at 2 and the top of a capital at 9. A blank
// lifts the pen. A point after ~ is the control point of a curve; between two of those, the curve
// passes half way.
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
static const char NOT_SIGN[] = "064644";
static const char UNKNOWN[] = "0208484202";

static const float UNIT = 0.088F, RISE = 0.094F, GAP = 1.8F, MIDDLE = 5.5F;

static const char *take_outline(Span *words) {
    const size_t length = span_printable_character(*words);
    const char *outline = length == 1                            ? GLYPHS[(int)words->start[0]]
                          : span_starts_with(*words, "\xC2\xAC") ? NOT_SIGN
                                                                 : UNKNOWN;
    *words = span_after(*words, length > 0 ? length : 1);
    return outline;
}

static float advance_of(const char *outline, float size) {
    char right = outline[0] ? '0' : '2';
    for (; *outline; outline += is_digit(*outline) ? 2 : 1)
        if (is_digit(*outline) && *outline > right)
            right = *outline;
    return ((float)(right - '0') + GAP) * UNIT * size;
}

float font_width(Span words, float size) {
    float width = 0;
    while (words.length > 0)
        width += advance_of(take_outline(&words), size);
    return width;
}

static Vector place(const char *digits, Vector pen, float size) {
    return (Vector){pen.x + ((float)(digits[0] - '0') + GAP / 2) * UNIT * size,
                    pen.y - ((float)(digits[1] - '0') - MIDDLE) * RISE * size};
}

static Vector between(Vector a, Vector b, float share) {
    return (Vector){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

size_t font_take_glyph(Span *words, Vector *pen, float size, Stroke strokes[MOST_STROKES]) {
    enum { CURVE_STEPS = 5 };
    const char *outline = take_outline(words);
    size_t count = 0;
    Vector at = *pen;
    for (const char *next = outline; *next;) {
        if (next == outline || *next == ' ') {
            next += *next == ' ';
            at = place(next, *pen, size);
            next += 2;
        } else if (*next != '~') {
            strokes[count++] = (Stroke){at, place(next, *pen, size)};
            at = strokes[count - 1].to;
            next += 2;
        } else {
            const Vector from = at;
            const Vector control = place(next + 1, *pen, size);
            next += 3;
            const Vector to = *next == '~' ? between(control, place(next + 1, *pen, size), 0.5F)
                                           : place(next, *pen, size);
            for (int step = 1; step <= CURVE_STEPS; step++) {
                const float t = (float)step / CURVE_STEPS;
                strokes[count++] =
                    (Stroke){at, between(between(from, control, t), between(control, to, t), t)};
                at = strokes[count - 1].to;
            }
        }
    }
    pen->x += advance_of(outline, size);
    return count;
}
