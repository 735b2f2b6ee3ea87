#include "render/terminal.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"

// The escape codes that style a cell. Colours are numbers from the terminal's table of 256.
#define STYLE_CLUE "\x1b[1;38;5;16;48;5;252m" // It is bold, and black on light grey.
#define STYLE_DIM "\x1b[2m"
#define STYLE_POINTER "\x1b[1;7m" // It is bold, with the two colours swapped.
#define STYLE_RESET "\x1b[0m"
enum { TERMINAL_BLACK = 16, TERMINAL_WHITE = 231 };

// The characters that the y axis takes beside its numbers, and the rows that the x axis takes.
enum { Y_AXIS_COLUMNS = 4, X_AXIS_ROWS = 2 };

typedef struct {
    const Picture *picture;
    const TileStyle *tile_styles; // It is NULL if the text has no colour.
    const Axis *rows;             // It is NULL unless the rows are folded.
    Cell pointer;                 // It is NO_CELL if there is no pointer.
    int name_width;               // The characters that the name of each cell is padded to.
    int row_number_width;
    Text *text;
} TerminalContext;

// Returns the width of a cell, which has a bracket or a blank on each side of its name.
static int cell_width(const TerminalContext *context) {
    return context->name_width + 2;
}

// Adds the escape codes that start a cell. Returns true if there were any.
static bool start_style(const TerminalContext *context, PictureCell cell, bool is_pointed_at) {
    if (!context->tile_styles)
        return false;
    if (cell.fixed) {
        text_add(context->text, cell.number > 0 ? STYLE_CLUE : STYLE_DIM);
    } else if (cell.symbol != SYMBOL_EMPTY) {
        const NamedColour *colour = context->tile_styles[cell.symbol].colour;
        text_printf(context->text, "\x1b[%s38;5;%d;48;5;%dm", cell.marked ? "1;" : "",
                    colour->is_dark ? TERMINAL_WHITE : TERMINAL_BLACK, colour->terminal_code);
    }
    if (is_pointed_at)
        text_add(context->text, STYLE_POINTER);
    return cell.fixed || cell.symbol != SYMBOL_EMPTY || is_pointed_at;
}

typedef struct {
    char text[100];
} CellName;

// Returns the cell as a file writes it. The string may lie in the buffer.
static const char *name_of_cell(const Picture *picture, PictureCell cell, CellName *buffer) {
    const char *colour = symbols_name(picture->symbols, cell.symbol);
    if (cell.number == 0 && !has_features(cell.features))
        return colour;
    Text text = text_in_buffer(buffer->text, sizeof buffer->text);
    if (cell.number > 0)
        text_printf(&text, "%d", cell.number);
    else
        features_write_cell(colour, cell.features, &text);
    return buffer->text;
}

static void draw_cell(const TerminalContext *context, Cell at) {
    const PictureCell cell = *picture_at(context->picture, at.x, at.y);
    const bool is_pointed_at = cell_equal(at, context->pointer);
    const char *brackets = cell.marked ? "[]" : "  ";
    if (is_pointed_at)
        brackets = "><";
    CellName buffer;
    const char *name = name_of_cell(context->picture, cell, &buffer);
    assert(strlen(name) <= (size_t)context->name_width);

    const bool is_styled = start_style(context, cell, is_pointed_at);
    text_repeat(context->text, brackets[0], 1);
    text_repeat(context->text, ' ', (size_t)context->name_width - strlen(name));
    text_add(context->text, name);
    text_repeat(context->text, brackets[1], 1);
    if (is_styled)
        text_add(context->text, STYLE_RESET);
}

// Ends a row of text, without the blanks at its end.
static void end_row(Text *text) {
    while (text->length > 0 && text->bytes[text->length - 1] == ' ')
        text->length--;
    text_add(text, "\n");
}

// Draws the cells from `first`, at the bottom left, up to but not including `end`, and their axes.
static void draw_panel(const TerminalContext *context, Cell first, Cell end) {
    assert(0 <= first.x && first.x < end.x && end.x <= context->picture->width);
    assert(0 <= first.y && first.y < end.y && end.y <= context->picture->height);
    Text *text = context->text;
    const Cell corner = context->picture->corner;
    for (int32_t y = end.y - 1; y >= first.y; y--) {
        const AxisSlot slot =
            context->rows ? context->rows->slots[axis_find_slot(context->rows, y)] : (AxisSlot){0};
        if (slot.hidden > 0) {
            text_printf(text, "  %*s : %d rows\n", context->row_number_width, "", slot.hidden);
            y = slot.slice;
            continue;
        }
        text_printf(text, "%s %*d |", y == end.y - 1 ? "y" : " ", context->row_number_width,
                    corner.y + y);
        if (picture_row_is_shifted(context->picture, y))
            text_repeat(text, ' ', (size_t)cell_width(context) / 2);
        for (int32_t x = first.x; x < end.x; x++)
            draw_cell(context, (Cell){x, y});
        end_row(text);
    }
    text_printf(text, "  %*s +", context->row_number_width, "");
    text_repeat(text, '-', (size_t)(end.x - first.x) * (size_t)cell_width(context));
    text_printf(text, "\n  %*s x", context->row_number_width, "");
    for (int32_t x = first.x; x < end.x; x++)
        text_printf(text, "%*d ", cell_width(context) - 1, corner.x + x);
    end_row(text);
}

// Returns a width that holds every name and every number of the picture.
static int choose_name_width(const Picture *picture) {
    // The number of a column may also use the place of the left bracket.
    int width = max_i32(1, digits_of(picture->corner.x + picture->width - 1) - 1);
    for (Symbol symbol = 0; symbol < picture->symbols->count; symbol++)
        width = max_i32(width, (int)strlen(symbols_name(picture->symbols, symbol)));
    width = max_i32(width, digits_of(picture_highest_number(picture)));
    for (size_t i = 0;
         picture->features != 0 && i < (size_t)picture->width * (size_t)picture->height; i++)
        width =
            max_i32(width, (int)strlen(name_of_cell(picture, picture->cells[i], &(CellName){0})));
    // Rows of hexagons are shifted by half a cell, so their cells need an even width.
    if (picture->shape == HP_SHAPE_HEXAGON && width % 2 == 1)
        width++;
    return width;
}

// Returns how many of `count` cells fit in `available` characters, of which the axis takes
// `axis_size`. At least one always does, and all do if `available` is 0.
static int32_t cells_that_fit(int32_t count, int cell_size, size_t available, int axis_size) {
    if (available == 0)
        return count;
    return clamp_i32(((int32_t)min_size(available, INT32_MAX) - axis_size) / cell_size, 1, count);
}

// Draws `width` by `height` cells, with the pointer as near to their centre as the edges allow.
static void draw_round_pointer(const TerminalContext *context, int32_t width, int32_t height) {
    const Picture *picture = context->picture;
    const Cell first = {clamp_i32(context->pointer.x - width / 2, 0, picture->width - width),
                        clamp_i32(context->pointer.y - height / 2, 0, picture->height - height)};
    draw_panel(context, first, (Cell){first.x + width, first.y + height});
}

// Draws the whole board, in panels of `width` columns.
static void draw_all_panels(const TerminalContext *context, int32_t width) {
    const Picture *picture = context->picture;
    for (int32_t left = 0; left < picture->width; left += width) {
        if (left > 0)
            text_add(context->text, "\n");
        draw_panel(context, (Cell){left, 0},
                   (Cell){min_i32(left + width, picture->width), picture->height});
    }
}

static void draw(const Picture *picture, const Axis *rows, const ShowOptions *options,
                 const Cell *pointer, Text *text) {
    TileStyle *tile_styles = options->colour ? palette_assign_styles(picture, "", NULL) : NULL;
    text->failed |= options->colour && !tile_styles;
    const TerminalContext context = {.picture = picture,
                                     .tile_styles = tile_styles,
                                     .rows = rows,
                                     .pointer = pointer ? *pointer : NO_CELL,
                                     .name_width = choose_name_width(picture),
                                     .row_number_width =
                                         digits_of(picture->corner.y + picture->height - 1),
                                     .text = text};
    const int row_shift = picture->shape == HP_SHAPE_HEXAGON ? cell_width(&context) / 2 : 0;
    const int32_t width = cells_that_fit(picture->width, cell_width(&context), options->columns,
                                         context.row_number_width + Y_AXIS_COLUMNS + row_shift);
    if (pointer)
        draw_round_pointer(&context, width,
                           cells_that_fit(picture->height, 1, options->rows, X_AXIS_ROWS));
    else
        draw_all_panels(&context, width);
    memory_free(tile_styles);
}

void terminal_draw(const Picture *picture, const ShowOptions *options, const Cell *pointer,
                   Text *text) {
    draw(picture, NULL, options, pointer, text);
}

void terminal_draw_folded(const Picture *picture, const Axis *rows, const ShowOptions *options,
                          Text *text) {
    draw(picture, rows, options, NULL, text);
}
