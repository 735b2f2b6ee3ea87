#include "reductions/canvas.h"

#include <assert.h>
#include <inttypes.h>

// Formats the variable arguments of the enclosing function into an array.
#define FORMAT_INTO(buffer, format)                                                                \
    do {                                                                                           \
        Text text = text_in_buffer(buffer, sizeof(buffer));                                        \
        TEXT_ADD_ARGUMENTS(&text, format);                                                         \
        text_mark_cut(&text);                                                                      \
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

// ---- Explaining the board

static bool wants_gadgets(const Canvas *canvas) {
    return canvas->gadgets && !has_failed(canvas);
}

static void check_memory(Canvas *canvas, bool has_memory) {
    if (!has_memory)
        fail_memory(&canvas->error, canvas->gadgets->memory);
}

void canvas_gadget(Canvas *canvas, const char *kind, int64_t x, int64_t y, Extent size,
                   const char *format, ...) {
    if (!wants_gadgets(canvas) || !check_inside(canvas, x, y, size))
        return;
    Phrase label;
    FORMAT_INTO(label.text, format);
    const hp_gadget place = {.x = (int32_t)x,
                             .y = (int32_t)y,
                             .width = (int32_t)size.width,
                             .height = (int32_t)size.height,
                             .kind = kind};
    check_memory(canvas, gadgets_add(canvas->gadgets, place, label.text));
}

void canvas_role(Canvas *canvas, const char *format, ...) {
    if (!wants_gadgets(canvas))
        return;
    char sentences[1000];
    FORMAT_INTO(sentences, format);
    check_memory(canvas, gadgets_extend_role(canvas->gadgets, sentences));
}

void canvas_make_place(Canvas *canvas) {
    if (wants_gadgets(canvas))
        canvas->gadgets->items[canvas->gadgets->count - 1].is_place = true;
}

void canvas_wire(Canvas *canvas, int64_t from, int64_t to) {
    if (!wants_gadgets(canvas))
        return;
    rows_add_row(&canvas->gadgets->wires, ROW(from, to));
    check_memory(canvas, !canvas->gadgets->wires.failed);
}

Symbol canvas_meaning(Canvas *canvas, Symbol colour, const char *meaning) {
    if (!wants_gadgets(canvas))
        return colour;
    Gadgets *gadgets = canvas->gadgets;
    const int64_t number =
        name_set_add(&gadgets->colours, span_of(symbols_name(&canvas->spec->grid.symbols, colour)));
    parts_add(&gadgets->colour_meanings, number, "", "%s", meaning);
    check_memory(canvas, number > 0 && !parts_have_failed(&gadgets->colour_meanings));
    return colour;
}
