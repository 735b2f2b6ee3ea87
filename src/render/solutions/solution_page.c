#include "render/solutions/solution_page.h"

#include "render/html/replay.h"
#include "render/svg.h"
#include "solve/listing/solution_words.h"

// The build makes this string from solution_page.js.
extern const unsigned char *const solution_page_script;

// Beyond this many queues in all, the page leaves them out, and so cannot look one up.
enum { MOST_LISTED_QUEUES = 500000 };

static const char LOOK_UP_FORM[] =
    "<form hidden><label>Queue <input autocapitalize='characters' autocomplete='off' "
    "spellcheck='false'></label>\n<button type='button' data-deal>Test me</button>"
    "<button type='button' data-reveal hidden>Show</button>\n<output></output></form>\n";

static bool add_to_page(void *html, const char *bytes, size_t length) {
    text_add_span(html, (Span){bytes, length});
    return !((Text *)html)->failed;
}

static void write_served_queues(SolutionList *list, size_t index, Text *html) {
    TextStream stream = {.write = add_to_page, .context = html};
    text_add(html, " data-queues='");
    html->failed |= !list->write_queues(list, index, &stream) || !text_stream_flush(&stream, 0);
    text_add(html, "'");
    text_free(&stream.text);
}

static void write_card(const SolutionFigures *figures, size_t index, const Solution *solution,
                       bool lists_queues, Text *html) {
    const hp_solutions_result *summary = &figures->list->summary;
    text_add(html, "<li");
    if (lists_queues)
        write_served_queues(figures->list, index, html);
    text_printf(html, "><b>No. %zu: ", index + 1);
    solution_write_share(summary, solution, html);
    text_add(html, "</b>\n");
    solution_figure_write_svg(figures, index, html);
    text_add(html, summary->clear_lines > 0 ? "<p class='rank'>" : "<p>");
    solution_write_gain(summary, solution, html);
    text_add(html, "</p><p>Example: ");
    markup_add_escaped(html, text_span(&solution->example));
    const ForeignFormat *format = figures->setup->game->foreign_format;
    if (solution->code.length > 0) {
        text_printf(html, " <a href='%s", format->viewer);
        markup_add_escaped(html, text_span(&solution->code));
        text_printf(html, "' rel='noreferrer'>%s</a>", format->name);
    }
    text_add(html, "</p></li>\n");
}

static bool has_few_queues(SolutionList *list, Solution *solution) {
    uint64_t total = 0;
    for (size_t i = 0; i < list->summary.listed && total <= MOST_LISTED_QUEUES; i++)
        total += list->read(list, i, solution) ? solution->queues : MOST_LISTED_QUEUES + 1;
    return total > 0 && total <= MOST_LISTED_QUEUES;
}

void solution_page_add(const SolutionFigures *figures, const char *name, Text *html) {
    SolutionList *list = figures->list;
    Solution solution = {0};
    Text description = {0};
    const bool lists_queues = has_few_queues(list, &solution);
    solution_figures_describe(figures, &description);
    html->failed |= description.failed;
    replay_begin(html, name);
    text_add(html, "<section class='solutions'>\n<h1>");
    markup_add_escaped(html, span_of(name));
    text_add(html, "</h1>\n<p>");
    markup_add_escaped(html, text_span(&description));
    text_printf(
        html, "</p>\n<p>%s</p>\n%s<ol>\n", list->summary.listed > 0 ? SOLUTION_NUMBERS_LEGEND : "",
        lists_queues               ? LOOK_UP_FORM
        : list->summary.listed > 0 ? "<p>These serve too many queues to look one up here.</p>\n"
                                   : "");
    for (size_t i = 0; i < list->summary.listed && !html->failed; i++) {
        html->failed = !list->read(list, i, &solution);
        if (!html->failed)
            write_card(figures, i, &solution, lists_queues, html);
    }
    text_add(html, "</ol>\n</section>\n");
    if (lists_queues)
        text_printf(html, "<script type='module'>\n%s</script>\n",
                    (const char *)solution_page_script);
    solution_free(&solution);
    text_free(&description);
}
