#include "render/terminal.h"

#include <stdio.h>
#include <string.h>

#include "base/numeric.h"
#include "render/palette.h"

typedef struct {
    const Picture *picture;
    const Paint *paints; // NULL without colour
    int name_width, label_width;
    Text *text;
} Canvas;

static int digits_of(int32_t number) {
    return snprintf(NULL, 0, "%d", number);
}

static int cell_width(const Canvas *canvas) {
    return canvas->name_width + 2;
}

static void draw_cell(const Canvas *canvas, PictureCell cell) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", cell.number);
    const char *name =
        cell.number > 0 ? digits : symbols_name(canvas->picture->symbols, cell.symbol);
    const bool painted = canvas->paints && cell.symbol != SYMBOL_DOT && !cell.fixed;
    const bool emphasised = canvas->paints && cell.fixed;
    if (emphasised)
        text_add(canvas->text, cell.number > 0 ? "\x1b[1;38;5;16;48;5;252m" : "\x1b[2m");
    if (painted)
        text_printf(canvas->text, "\x1b[%s38;5;%d;48;5;%dm", cell.marked ? "1;" : "",
                    canvas->paints[cell.symbol].dark ? 231 : 16,
                    canvas->paints[cell.symbol].terminal);
    text_add(canvas->text, cell.marked ? "[" : " ");
    text_repeat(canvas->text, ' ', (size_t)canvas->name_width - strlen(name));
    text_add(canvas->text, name);
    text_add(canvas->text, cell.marked ? "]" : " ");
    if (painted || emphasised)
        text_add(canvas->text, "\x1b[0m");
}

static void end_line(Text *text) {
    while (text->length > 0 && text->bytes[text->length - 1] == ' ')
        text->length--;
    text_add(text, "\n");
}

static void draw_panel(const Canvas *canvas, int32_t left, int32_t end) {
    const Picture *picture = canvas->picture;
    Text *text = canvas->text;
    for (int32_t y = picture->height - 1; y >= 0; y--) {
        text_printf(text, "%s %*d |", y == picture->height - 1 ? "y" : " ", canvas->label_width, y);
        if (picture->staggered && (picture->height - y) % 2 == 0)
            text_repeat(text, ' ', (size_t)cell_width(canvas) / 2);
        for (int32_t x = left; x < end; x++)
            draw_cell(canvas, *picture_at(picture, x, y));
        end_line(text);
    }
    text_printf(text, "  %*s +", canvas->label_width, "");
    text_repeat(text, '-', (size_t)(end - left) * (size_t)cell_width(canvas));
    text_printf(text, "\n  %*s x", canvas->label_width, "");
    for (int32_t x = left; x < end; x++)
        text_printf(text, "%*d ", cell_width(canvas) - 1, x);
    end_line(text);
}

void terminal_draw(const Picture *picture, TerminalStyle style, Text *text) {
    const Symbols *symbols = picture->symbols;
    Paint *paints = memory_alloc(text->memory, (size_t)symbols->count, sizeof *paints);
    if (!paints) {
        text->failed = true;
        return;
    }
    palette_assign(symbols, paints);
    Canvas canvas = {.picture = picture,
                     .paints = style.colour ? paints : NULL,
                     .name_width = max_i32(1, digits_of(picture->width - 1) - 1),
                     .label_width = digits_of(picture->height - 1),
                     .text = text};
    for (Symbol symbol = 0; symbol < symbols->count; symbol++)
        canvas.name_width = max_i32(canvas.name_width, (int)strlen(symbols_name(symbols, symbol)));
    int32_t highest = 0;
    for (size_t i = 0; i < (size_t)picture->width * (size_t)picture->height; i++)
        highest = max_i32(highest, picture->cells[i].number);
    canvas.name_width = max_i32(canvas.name_width, digits_of(highest));
    canvas.name_width += picture->staggered && canvas.name_width % 2 == 1;
    const int32_t room = (int32_t)min_size(style.columns, INT32_MAX) - canvas.label_width - 4;
    const int32_t per_panel = style.columns > 0
                                  ? clamp_i32(room / cell_width(&canvas), 1, picture->width)
                                  : picture->width;
    for (int32_t left = 0; left < picture->width; left += per_panel) {
        text_add(text, left > 0 ? "\n" : "");
        draw_panel(&canvas, left, min_i32(left + per_panel, picture->width));
    }
    memory_free(paints);
}
