#include "reductions/canvas.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

// Formats the variable arguments of the enclosing function into an array.
#define FORMAT_INTO(buffer, format)                                                                \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(buffer, sizeof(buffer), format, arguments);                                      \
        va_end(arguments);                                                                         \
    } while (0)

bool spend_on_board(Meter *meter, size_t cells, hp_error *error) {
    return meter_work(meter, cells * sizeof(Symbol)) ||
           fail(error, HP_OVER_BUDGET,
                "the budget ended while the board was built from its source");
}

static bool has_failed(const Canvas *canvas) {
    return canvas->error.code != HP_OK;
}

// Returns true if the rectangle lies on the board. Otherwise it records an error.
static bool check_inside(Canvas *canvas, int64_t x, int64_t y, Extent size) {
    assert(!has_failed(canvas) && "an earlier error is not overwritten");
    const Grid *grid = &canvas->spec->grid;
    const bool fits_across = x >= 0 && size.width >= 0 && x + size.width <= grid->width;
    const bool fits_upward = y >= 0 && size.height >= 0 && y + size.height <= grid->height;
    if (fits_across && fits_upward)
        return true;
    return fail(&canvas->error, HP_INTERNAL,
                "a construction draws off its board, at %" PRId64 ",%" PRId64, x, y);
}

Symbol canvas_colour(Canvas *canvas, const char *format, ...) {
    if (has_failed(canvas))
        return SYMBOL_EMPTY;
    char name[40]; // The longest names are a short word and a 64-bit number.
    FORMAT_INTO(name, format);
    Grid *grid = &canvas->spec->grid;
    const Symbol colour = symbols_intern(&grid->symbols, span_of(name));
    if (colour == SYMBOL_NONE)
        fail_memory(&canvas->error, grid->memory);
    return colour;
}

void canvas_fill(Canvas *canvas, int64_t x, int64_t y, Extent size, Symbol colour) {
    if (has_failed(canvas) || !check_inside(canvas, x, y, size))
        return;
    assert(colour >= 0 && colour < canvas->spec->grid.symbols.count);
    for (int32_t row = (int32_t)y; row < y + size.height; row++) {
        if (!spend_on_board(canvas->meter, (size_t)size.width, &canvas->error))
            return;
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
    if (!has_failed(canvas))
        spec_set(canvas->spec, span_of(name), span_of(value), 0, &canvas->error);
}

void canvas_long_key(Canvas *canvas, const char *name, Text *value) {
    if (!has_failed(canvas) && value->failed)
        fail_memory(&canvas->error, value->memory);
    if (!has_failed(canvas))
        spec_set(canvas->spec, span_of(name), text_span(value), 0, &canvas->error);
    text_free(value);
}

void canvas_gadget(Canvas *canvas, int64_t x, int64_t y, Extent size, const char *format, ...) {
    Gadgets *gadgets = canvas->gadgets;
    if (!gadgets || has_failed(canvas) || !check_inside(canvas, x, y, size))
        return;
    if (!memory_reserve(gadgets->memory, &gadgets->items, &gadgets->capacity, gadgets->count + 1,
                        sizeof(hp_gadget))) {
        fail_memory(&canvas->error, gadgets->memory);
        return;
    }
    hp_gadget *gadget = &gadgets->items[gadgets->count++];
    *gadget = (hp_gadget){.x = (int32_t)x,
                          .y = (int32_t)y,
                          .width = (int32_t)size.width,
                          .height = (int32_t)size.height};
    FORMAT_INTO(gadget->label, format);
}
