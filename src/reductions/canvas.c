#include "reductions/canvas.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#define FORMAT_INTO(buffer, format)                                                                \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(buffer, sizeof(buffer), format, arguments);                                      \
        va_end(arguments);                                                                         \
    } while (0)

static bool is_sound(const Canvas *canvas) {
    return canvas->error.code == HP_OK;
}

static bool check_inside(Canvas *canvas, int64_t x, int64_t y, Extent size) {
    const Grid *grid = &canvas->spec->grid;
    return is_sound(canvas) &&
           ((x >= 0 && y >= 0 && size.width >= 0 && size.height >= 0 &&
             x + size.width <= grid->width && y + size.height <= grid->height) ||
            fail(&canvas->error, HP_INTERNAL,
                 "a construction draws off its board, at %" PRId64 ",%" PRId64, x, y));
}

Symbol canvas_colour(Canvas *canvas, const char *format, ...) {
    char name[40];
    FORMAT_INTO(name, format);
    Grid *grid = &canvas->spec->grid;
    const Symbol colour =
        is_sound(canvas) ? symbols_intern(&grid->symbols, span_of(name)) : SYMBOL_EMPTY;
    if (colour == SYMBOL_NONE)
        fail_memory(&canvas->error, grid->memory);
    return colour;
}

void canvas_fill(Canvas *canvas, int64_t x, int64_t y, Extent size, Symbol colour) {
    if (!check_inside(canvas, x, y, size))
        return;
    for (int32_t row = (int32_t)y; row < y + size.height; row++) {
        for (int32_t column = (int32_t)x; column < x + size.width; column++) {
            Symbol *cell = grid_at(&canvas->spec->grid, column, row);
            if (*cell != SYMBOL_EMPTY)
                fail(&canvas->error, HP_INTERNAL, "a construction draws twice at %d,%d", column,
                     row);
            *cell = colour;
        }
    }
}

void canvas_put(Canvas *canvas, int64_t x, int64_t y, Symbol colour) {
    canvas_fill(canvas, x, y, (Extent){1, 1}, colour);
}

void canvas_key(Canvas *canvas, const char *name, const char *format, ...) {
    char value[HP_MESSAGE_SIZE];
    FORMAT_INTO(value, format);
    if (is_sound(canvas))
        spec_set(canvas->spec, span_of(name), span_of(value), 0, &canvas->error);
}

void canvas_long_key(Canvas *canvas, const char *name, Text *value) {
    if (is_sound(canvas) && value->failed)
        fail_memory(&canvas->error, value->memory);
    if (is_sound(canvas))
        spec_set(canvas->spec, span_of(name), text_span(value), 0, &canvas->error);
    text_free(value);
}

void canvas_gadget(Canvas *canvas, int64_t x, int64_t y, Extent size, const char *format, ...) {
    Gadgets *gadgets = canvas->gadgets;
    if (!gadgets || !check_inside(canvas, x, y, size))
        return;
    if (!memory_reserve(gadgets->memory, &gadgets->items, &gadgets->capacity, gadgets->count + 1,
                        sizeof(hp_gadget))) {
        fail_memory(&canvas->error, gadgets->memory);
        return;
    }
    hp_gadget *gadget = &gadgets->items[gadgets->count++];
    *gadget = (hp_gadget){(int32_t)x, (int32_t)y, (int32_t)size.width, (int32_t)size.height, ""};
    FORMAT_INTO(gadget->label, format);
}
