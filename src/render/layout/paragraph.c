#include "render/layout/paragraph.h"

#include <assert.h>

#include "base/numeric.h"

// Takes as much text off the front as fits in a row of this width, up to a line end. If some text
// is left, the row ends at its last blank, if it has one.
static Span take_text_row(Span *text, int32_t font_size, int32_t width) {
    size_t length = 0;
    size_t last_break = 0;
    int64_t hundredths = 0; // The width so far, in hundredths of the font size.
    while (length < text->length) {
        Span rest = span_after(*text, length);
        const Span character = span_take_character(&rest);
        if (character.start[0] == '\n') {
            last_break = length;
            break;
        }
        last_break = character.start[0] == ' ' ? length : last_break;
        hundredths += estimate_text_width(character, 100);
        if (length > 0 && hundredths * font_size > 100 * (int64_t)width)
            break;
        length += character.length;
    }
    if (length < text->length && last_break > 0)
        length = last_break;
    const Span row = {text->start, length};
    *text = span_trim(span_after(*text, length));
    return row;
}

int32_t paragraph_paint(Painter *painter, Span text, Font font, Box box) {
    assert(font.alignment != ALIGN_RIGHT);
    const int32_t row_height = paragraph_row_height(font);
    int32_t y = box.y;
    for (; text.length > 0 && y + row_height <= box.y + box.height; y += row_height) {
        const PixelPoint at = {font.alignment == ALIGN_LEFT ? box.x : box_centre(box).x,
                               y + row_height / 2};
        Span rest = text;
        Span row = take_text_row(&rest, font.size, box.width);
        const bool is_cut = rest.length > 0 && y + 2 * row_height > box.y + box.height;
        if (is_cut)
            row = take_text_row(&text, font.size, box.width - font.size);
        text = rest;
        char buffer[2000];
        Text shown = text_in_buffer(buffer, sizeof buffer);
        text_printf(&shown, "%.*s%s", (int)row.length, row.start, is_cut ? "..." : "");
        text_mark_cut(&shown);
        if (painter)
            painter->draw_text(painter, at, font, text_span(&shown));
    }
    return y;
}

Font paragraph_fit_font(Span text, Font font, Box box) {
    const int32_t smallest = font.size * 2 / 3;
    const Box endless = {0, 0, box.width, INT32_MAX / 2};
    while (font.size > smallest && paragraph_paint(NULL, text, font, endless) > box.height)
        font.size--;
    return font;
}
