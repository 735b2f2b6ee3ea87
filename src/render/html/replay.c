#include "render/html/replay.h"

#include "base/numeric.h"
#include "render/layout/display_list.h"
#include "render/svg.h"

extern const unsigned char replay_style[], replay_script[];

static const char CONTROLS[] =
    "<nav><button data-step='-1'>Back</button><button data-play>Play</button>"
    "<button data-step='1'>Next</button><input type='range' value='0' aria-label='Step'></nav>\n";

static void write_head(Text *html, const Story *story) {
    text_add(html, "<!DOCTYPE html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
                   "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                   "<link rel='icon' href='data:,'>\n<title>");
    text_add_escaped(html, span_of(story->name));
    text_printf(html, "</title>\n<style>\n%s</style>\n", (const char *)replay_style);
}

static void write_legend(Text *html, const Story *story) {
    enum { WIDTH = 640 };
    Page page = page_new();
    const int32_t height = story_paint_legend(story, &page.painter, (Box){0, 0, WIDTH, 0});
    html->failed |= page.words.failed;
    page_free(&page);
    if (height == 0)
        return;
    Svg svg = svg_begin(html, (Point){WIDTH, height}, false, span_of("Colours"));
    story_paint_legend(story, &svg.painter, (Box){0, 0, WIDTH, 0});
    svg_end(&svg);
}

static void write_heading(Text *html, const Story *story) {
    Text note = {0};
    story_describe(story, &note);
    text_add(html, story->style.for_print ? "<section class='sheet'>\n<h1>" : "<section>\n<h1>");
    text_add_escaped(html, span_of(story->name));
    text_add(html, "</h1>\n<p>");
    text_add_escaped(html, text_span(&note));
    text_add(html, "</p>\n");
    html->failed |= note.failed;
    text_free(&note);
    write_legend(html, story);
}

static void write_figure(Text *text, const Story *story) {
    text_add(text, "<figcaption>");
    text_add_escaped(text, text_span(&story->caption));
    text_add(text, "</figcaption>\n");
    Svg svg = svg_begin(text, story->figure.size, false, span_of("The board"));
    figure_paint(&story->figure, &svg.painter, (Point){0, 0});
    svg_end(&svg);
}

// As pairs: the first of some lines that follow each other, and how many.
static void write_line_numbers(Text *frames, Span figure, Symbols *lines) {
    Symbol first = 0;
    Symbol count = 0;
    text_add(frames, frames->length > 0 ? ",\n[" : "[");
    while (figure.length > 0) {
        const Symbol line = symbols_intern(lines, span_take_until(&figure, '\n'));
        frames->failed |= line == SYMBOL_NONE;
        if (count > 0 && line != first + count) {
            text_printf(frames, "%d,%d,", first - 1, count);
            count = 0;
        }
        first = count++ == 0 ? line : first;
    }
    text_printf(frames, "%d,%d]", first - 1, count);
}

static void write_data(Text *html, const Symbols *lines, const Text *frames) {
    text_add(html, "<script type='application/json'>{\"lines\": [\n");
    for (Symbol line = 1; line < lines->count; line++)
        text_printf(html, "%s\"%s\"", line > 1 ? ",\n" : "", symbols_name(lines, line));
    text_add(html, "],\n\"frames\": [\n");
    text_add_span(html, text_span(frames));
    text_add(html, "]}</script>\n");
}

bool replay_add(Text *html, Story *story, hp_error *error) {
    if (html->length == 0)
        write_head(html, story);
    write_heading(html, story);
    Symbols lines = symbols_new(NULL);
    Text figure = {0};
    Text frames = {0};
    Decision more = DECIDED_YES;
    while (!figure.failed && !frames.failed && (more = story_next(story, error)) == DECIDED_YES) {
        figure.length = 0;
        write_figure(&figure, story);
        if (frames.length == 0 && !figure.failed)
            text_printf(html, "%s<figure>\n%s</figure>\n", story->legal > 0 ? CONTROLS : "",
                        figure.bytes);
        write_line_numbers(&frames, text_span(&figure), &lines);
    }
    if (story->legal > 0)
        write_data(html, &lines, &frames);
    text_add(html, "</section>\n");
    html->failed |= figure.failed || frames.failed;
    symbols_free(&lines);
    text_free(&figure);
    text_free(&frames);
    return more != UNDECIDED && (!html->failed || fail_memory(error, NULL));
}

void replay_end(Text *html) {
    text_printf(html, "<script type='module'>\n%s</script>\n</html>\n",
                (const char *)replay_script);
}
