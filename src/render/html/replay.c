#include "render/html/replay.h"

#include <assert.h>

#include "render/layout/figure_paint.h"
#include "render/layout/legend.h"
#include "render/proof/instance_drawing.h"
#include "render/svg.h"
#include "text/json.h"

// The build makes these strings from replay.css and replay.js.
extern const unsigned char *const replay_style, *const replay_script;

static const char CONTROLS[] =
    "<nav><button data-step='-1'>Back</button><button data-play>Play</button>"
    "<button data-step='1'>Next</button><input type='range' value='0' aria-label='Step'></nav>\n";

// The JSON of one section, while its frames are being added. The brackets and the commas are not
// left to a JsonWriter, because here each entry has a line of the file to itself.
typedef struct {
    // The different lines of markup. Symbols count from 1, so a line's index is one less.
    Symbols markup_lines;
    Text frames; // The entries of "frames" so far.
} ReplayData;

void replay_begin(Text *html, const char *title) {
    if (html->length > 0)
        return;
    text_add(html, "<!DOCTYPE html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
                   "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                   "<link rel='icon' href='data:,'>\n<title>");
    markup_add_escaped(html, span_of(title));
    text_printf(html, "</title>\n<style>\n%s</style>\n", (const char *)replay_style);
}

static void write_legend(Text *html, const Figure *figure) {
    enum { LEGEND_WIDTH = 640 };
    const int32_t height = legend_height(figure, LEGEND_WIDTH);
    if (height == 0)
        return;
    SvgPainter svg =
        svg_begin(html, (PixelSize){LEGEND_WIDTH, height}, SVG_IN_PIXELS, span_of("Colours"));
    legend_paint(figure, &svg.painter, (PixelPoint){0, 0}, LEGEND_WIDTH);
    svg_end(&svg);
}

static void write_chain(Text *html, const Proof *proof) {
    enum { CHAIN_WIDTH = 640 };
    const PixelSize size = {CHAIN_WIDTH, chain_paint(proof, NULL, (PixelPoint){0, 0}, CHAIN_WIDTH)};
    SvgPainter svg = svg_begin(html, size, SVG_IN_PIXELS, span_of("The question"));
    chain_paint(proof, &svg.painter, (PixelPoint){0, 0}, CHAIN_WIDTH);
    svg_end(&svg);
}

// Opens the section, and adds the puzzle's name, its description and its legend.
static void begin_section(Text *html, const Frames *frames) {
    Text description = {0};
    frames_describe(frames, &description);
    text_add(html, frames->options.style.is_for_paper ? "<section class='sheet'>\n<h1>"
                                                      : "<section>\n<h1>");
    markup_add_escaped(html, span_of(frames->options.name));
    text_add(html, "</h1>\n");
    if (frames->options.proof->exists)
        write_chain(html, frames->options.proof);
    text_add(html, "<p>");
    markup_add_escaped(html, text_span(&description));
    text_add(html, "</p>\n");
    html->failed |= description.failed;
    text_free(&description);
    write_legend(html, &frames->scene.board);
}

// Adds the caption and the figure of the current frame.
static void write_frame(Text *markup, const Frames *frames) {
    text_add(markup, "<figcaption>");
    markup_add_escaped(markup, text_span(&frames->caption));
    text_add(markup, "</figcaption>\n");
    SvgPainter svg =
        svg_begin(markup, frames->scene.board.size, SVG_IN_PIXELS, span_of("The board"));
    figure_paint(&frames->scene.board, &svg.painter, (PixelPoint){0, 0});
    svg_end(&svg);
    if (!frames->scene.close_up_figure.picture)
        return;
    svg = svg_begin(markup, frames->scene.close_up_figure.size, SVG_IN_PIXELS,
                    span_of("The move, close up"));
    figure_paint(&frames->scene.close_up_figure, &svg.painter, (PixelPoint){0, 0});
    svg_end(&svg);
}

// Adds the markup of a frame to the data, as its list of pairs.
static void store_frame(ReplayData *data, Span markup) {
    Symbol first = 0;
    int32_t count = 0;
    text_add(&data->frames, data->frames.length > 0 ? ",\n[" : "[");
    while (markup.length > 0) {
        const Symbol symbol = symbols_intern(&data->markup_lines, span_take_until(&markup, '\n'));
        data->frames.failed |= symbol == SYMBOL_NONE;
        if (count > 0 && symbol != first + count) {
            text_printf(&data->frames, "%d,%d,", first - 1, count);
            count = 0;
        }
        if (count == 0)
            first = symbol;
        count++;
    }
    text_printf(&data->frames, "%d,%d]", first - 1, count);
}

static void write_data(Text *html, const ReplayData *data) {
    text_add(html, "<script type='application/json'>{\"lines\": [\n");
    for (Symbol symbol = 1; symbol < data->markup_lines.count; symbol++) {
        if (symbol > 1)
            text_add(html, ",\n");
        json_write_string(&(JsonWriter){.text = html}, NULL,
                          symbols_name(&data->markup_lines, symbol));
    }
    text_add(html, "],\n\"frames\": [\n");
    text_add_span(html, text_span(&data->frames));
    text_add(html, "]}</script>\n");
}

bool replay_add(Text *html, Frames *frames, hp_error *error) {
    assert(frames_has_next(frames));
    replay_begin(html, frames->options.name);
    begin_section(html, frames);

    const bool has_moves = frames->steps.legal_moves > 0;
    ReplayData data = {.markup_lines = symbols_new(NULL)};
    Text markup = {0};
    bool good = true;
    for (bool is_first = true; !html->failed && frames_has_next(frames); is_first = false) {
        good = frames_next(frames, error);
        if (!good)
            break;
        markup.length = 0;
        write_frame(&markup, frames);
        // The first frame is also written out, so that it shows without the script.
        if (is_first && !markup.failed)
            text_printf(html, "%s<figure>\n%s</figure>\n", has_moves ? CONTROLS : "", markup.bytes);
        store_frame(&data, text_span(&markup));
        html->failed |= markup.failed || data.frames.failed;
    }
    if (has_moves)
        write_data(html, &data);
    text_add(html, "</section>\n");

    symbols_free(&data.markup_lines);
    text_free(&data.frames);
    text_free(&markup);
    return good && (!html->failed || fail_memory(error, NULL));
}

void replay_end(Text *html) {
    text_printf(html, "<script type='module'>\n%s</script>\n</html>\n",
                (const char *)replay_script);
}
