#include "render/layout/step_image.h"

#include "base/numeric.h"

enum { LEAST_HEADING = 340, STEPS_HEADING = 720, LEAST_CAPTION = 170 };

static const Font TITLE = {17, INK, ALIGN_LEFT, true};
static const Font NOTE = {12, FAINT_INK, ALIGN_LEFT, false};
static const Font CAPTION = {12, INK, ALIGN_LEFT, true};

// Takes as much as fits, up to a blank or a dash if there is one.
static Span take_line(Span *words, int32_t size, int32_t width) {
    const int32_t most = max_i32(1, width * 16 / (9 * size));
    size_t length = 0;
    size_t last_break = 0;
    for (int32_t count = 0; length < words->length && count < most; count++) {
        length += max_size(1, span_printable_character(span_after(*words, length)));
        last_break = span_contains(span_of(" -"), words->start[length - 1]) ? length : last_break;
    }
    const Span line = {words->start,
                       length < words->length && last_break > 0 ? last_break : length};
    *words = span_trim(span_after(*words, line.length));
    return span_trim(line);
}

// Returns the y below it.
static int32_t write_wrapped(Page *page, Span words, Font font, int32_t y, int32_t width) {
    enum { MOST_LINES = 8 };
    const int32_t pitch = font.size * 7 / 5;
    for (int line = 0; words.length > 0 && line < MOST_LINES; line++, y += pitch)
        page->painter.words(&page->painter, (Point){0, y + pitch / 2}, font,
                            take_line(&words, font.size, width));
    return y;
}

static int32_t write_heading(Page *page, const Story *story, Span note, int32_t width) {
    int32_t y = write_wrapped(page, span_of(story->name), TITLE, 0, width);
    y = write_wrapped(page, note, NOTE, y, width) + 8;
    return y + story_paint_legend(story, &page->painter, (Box){0, y, width, 0});
}

static void add_figure(Page *page, const Story *story, int32_t y, int32_t width) {
    // The picture shows a step's move, so its caption is cut to keep the boards in line.
    char buffer[HP_MESSAGE_SIZE];
    Text cut = text_in_buffer(buffer, sizeof buffer);
    Span rest = text_span(&story->caption);
    text_add_span(&cut, take_line(&rest, CAPTION.size, min_i32(width, STEPS_HEADING)));
    text_add(&cut, rest.length > 0 ? "..." : "");
    y = write_wrapped(page,
                      story->next < story->legal ? text_span(&cut) : text_span(&story->caption),
                      CAPTION, y, story->next < story->legal ? 2 * width : width);
    figure_paint(&story->figure, &page->painter, (Point){0, y});
    page_end_block(page, (Point){width, y + story->figure.size.y}, false);
}

bool poster_add(Page *page, Story *story, hp_error *error) {
    Text note = {0};
    story_describe(story, &note);
    const bool is_series = story->has_steps && story->legal > 0;
    if (is_series)
        page_end_block(
            page,
            (Point){STEPS_HEADING, write_heading(page, story, text_span(&note), STEPS_HEADING)},
            true);
    Decision more = DECIDED_YES;
    while ((more = story_next(story, error)) == DECIDED_YES) {
        const int32_t width =
            max_i32(story->figure.size.x, is_series ? LEAST_CAPTION : LEAST_HEADING);
        add_figure(page, story, is_series ? 0 : write_heading(page, story, text_span(&note), width),
                   width);
    }
    page->words.failed |= note.failed;
    text_free(&note);
    return more == DECIDED_NO && (!page->words.failed || fail_memory(error, NULL));
}
