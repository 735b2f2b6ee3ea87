#include "render/terminal.h"

#include <stdio.h>
#include <string.h>

#include "base/numeric.h"

typedef struct {
    const Picture *picture;
    const TileStyle *skins; // NULL without colour
    Cell pointer;
    int name_width, label_width;
    Text *text;
} Canvas;

static int cell_width(const Canvas *canvas) {
    return canvas->name_width + 2;
}

static void draw_cell(const Canvas *canvas, Cell at) {
    const PictureCell cell = *picture_at(canvas->picture, at.x, at.y);
    const char *brackets = cell_equal(at, canvas->pointer) ? "><" : cell.marked ? "[]" : "  ";
    char digits[16];
    if (cell.number > 0)
        snprintf(digits, sizeof digits, "%d", cell.number);
    const char *name =
        cell.number > 0 ? digits : symbols_name(canvas->picture->symbols, cell.symbol);
    const bool painted = canvas->skins && cell.symbol != SYMBOL_EMPTY && !cell.fixed;
    const bool emphasised = canvas->skins && cell.fixed;
    const bool pointed = canvas->skins && brackets[0] == '>';
    if (emphasised)
        text_add(canvas->text, cell.number > 0 ? "\x1b[1;38;5;16;48;5;252m" : "\x1b[2m");
    if (painted)
        text_printf(canvas->text, "\x1b[%s38;5;%d;48;5;%dm", cell.marked ? "1;" : "",
                    canvas->skins[cell.symbol].paint->dark ? 231 : 16,
                    canvas->skins[cell.symbol].paint->terminal);
    text_add(canvas->text, pointed ? "\x1b[1;7m" : "");
    text_repeat(canvas->text, brackets[0], 1);
    text_repeat(canvas->text, ' ', (size_t)canvas->name_width - strlen(name));
    text_add(canvas->text, name);
    text_repeat(canvas->text, brackets[1], 1);
    if (painted || emphasised || pointed)
        text_add(canvas->text, "\x1b[0m");
}

static void end_line(Text *text) {
    while (text->length > 0 && text->bytes[text->length - 1] == ' ')
        text->length--;
    text_add(text, "\n");
}

// `end` is just past the panel's top right cell.
static void draw_panel(const Canvas *canvas, Cell first, Cell end) {
    Text *text = canvas->text;
    for (int32_t y = end.y - 1; y >= first.y; y--) {
        text_printf(text, "%s %*d |", y == end.y - 1 ? "y" : " ", canvas->label_width, y);
        if (picture_row_is_shifted(canvas->picture, y))
            text_repeat(text, ' ', (size_t)cell_width(canvas) / 2);
        for (int32_t x = first.x; x < end.x; x++)
            draw_cell(canvas, (Cell){x, y});
        end_line(text);
    }
    text_printf(text, "  %*s +", canvas->label_width, "");
    text_repeat(text, '-', (size_t)(end.x - first.x) * (size_t)cell_width(canvas));
    text_printf(text, "\n  %*s x", canvas->label_width, "");
    for (int32_t x = first.x; x < end.x; x++)
        text_printf(text, "%*d ", cell_width(canvas) - 1, x);
    end_line(text);
}

static int widest_name(const Picture *picture) {
    int width = max_i32(1, digits_of(picture->width - 1) - 1);
    for (Symbol symbol = 0; symbol < picture->symbols->count; symbol++)
        width = max_i32(width, (int)strlen(symbols_name(picture->symbols, symbol)));
    int32_t highest = 0;
    for (size_t i = 0; i < (size_t)picture->width * (size_t)picture->height; i++)
        highest = max_i32(highest, picture->cells[i].number);
    width = max_i32(width, digits_of(highest));
    return width + (picture->shape == HP_SHAPE_HEXAGON && width % 2 == 1);
}

// How many of `count` cells fit in `room` less `taken`, where 0 is endless room.
static int32_t fitting(int32_t count, size_t room, int taken, int each) {
    return room > 0 ? clamp_i32(((int32_t)min_size(room, INT32_MAX) - taken) / each, 1, count)
                    : count;
}

void terminal_draw(const Picture *picture, const hp_show_options *options, const Cell *pointer,
                   Text *text) {
    enum { AXIS_COLUMNS = 4, AXIS_ROWS = 2 };
    TileStyle *skins = options->colour ? palette_assign_styles(picture, "") : NULL;
    text->failed |= options->colour && !skins;
    const Canvas canvas = {.picture = picture,
                           .skins = skins,
                           .pointer = pointer ? *pointer : (Cell){-1, -1},
                           .name_width = widest_name(picture),
                           .label_width = digits_of(picture->height - 1),
                           .text = text};
    const int shift = picture->shape == HP_SHAPE_HEXAGON ? cell_width(&canvas) / 2 : 0;
    const int32_t width = fitting(picture->width, options->columns,
                                  canvas.label_width + AXIS_COLUMNS + shift, cell_width(&canvas));
    if (pointer) {
        const int32_t height = fitting(picture->height, options->rows, AXIS_ROWS, 1);
        const Cell first = {clamp_i32(pointer->x - width / 2, 0, picture->width - width),
                            clamp_i32(pointer->y - height / 2, 0, picture->height - height)};
        draw_panel(&canvas, first, (Cell){first.x + width, first.y + height});
    }
    for (int32_t left = 0; !pointer && left < picture->width; left += width) {
        text_add(text, left > 0 ? "\n" : "");
        draw_panel(&canvas, (Cell){left, 0},
                   (Cell){min_i32(left + width, picture->width), picture->height});
    }
    memory_free(skins);
}
