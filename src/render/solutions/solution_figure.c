#include "render/solutions/solution_figure.h"

#include "base/numeric.h"
#include "render/layout/paragraph.h"
#include "render/svg.h"
#include "solve/listing/solution_words.h"

enum { CELL_SIZE = 22, GAP = 1 }; // Each shape leaves the gap on all its sides.
enum { RGB_STACK = 0xB4B9C0 };

bool solution_figures_open(SolutionFigures *figures, SolutionList *list, const Puzzle *puzzle) {
    const Setup *setup = puzzle->setup;
    const Key *queue = keys_find(&puzzle->spec.keys, "queue");
    assert(list->summary.has_queues && queue);
    const Picture picture = {.symbols = &setup->grid->symbols,
                             .colours = setup->game->view->colours};
    *figures = (SolutionFigures){
        .list = list,
        .setup = setup,
        .pattern = queue->value,
        .size = {list->size.width * CELL_SIZE + 2 * GAP, list->size.height * CELL_SIZE + 2 * GAP},
        .styles = palette_assign_styles(&picture, "", NULL),
        .tiles =
            memory_alloc(NULL, (size_t)list->size.width * (size_t)list->size.height, sizeof(Tile))};
    return figures->styles && figures->tiles;
}

void solution_figures_close(SolutionFigures *figures) {
    memory_free(figures->styles);
    memory_free(figures->tiles);
}

// ---- One figure

// Returns the number of the cell's move, or 0 if no piece covers it.
static int32_t shape_at(const SolutionFigures *figures, int32_t x, int32_t y) {
    const Size size = figures->list->size;
    if (!cell_is_inside((Cell){x, y}, size.width, size.height))
        return 0;
    return figures->tiles[y * size.width + x].number;
}

// Returns the box of some cells, whose top left is `cell`.
static Box box_of_cells(const SolutionFigures *figures, PixelPoint corner, Cell cell, Size cells) {
    return (Box){corner.x + cell.x * CELL_SIZE + 2 * GAP,
                 corner.y + (figures->list->size.height - 1 - cell.y) * CELL_SIZE + 2 * GAP,
                 cells.width * CELL_SIZE - 2 * GAP, cells.height * CELL_SIZE - 2 * GAP};
}

static const TileStyle *style_at(const SolutionFigures *figures, Cell cell) {
    return &figures->styles[figures->tiles[cell.y * figures->list->size.width + cell.x].symbol];
}

// Paints the cell together with its like neighbours to the right and below. The boxes overlap, so a
// shape shows no seams at any scale.
static void paint_cell(const SolutionFigures *figures, Cell cell, Painter *painter,
                       PixelPoint corner) {
    const int32_t shape = shape_at(figures, cell.x, cell.y);
    const ShapeStyle style = {.radius = 2, .fill = style_at(figures, cell)->colour->rgb};
    const bool joins_right = shape_at(figures, cell.x + 1, cell.y) == shape;
    const bool joins_below = shape_at(figures, cell.x, cell.y - 1) == shape;
    const bool is_square =
        joins_right && joins_below && shape_at(figures, cell.x + 1, cell.y - 1) == shape;
    const bool is_alone = !joins_below && shape_at(figures, cell.x - 1, cell.y) != shape &&
                          shape_at(figures, cell.x, cell.y + 1) != shape;
    if (joins_right || is_alone)
        painter->draw_shape(
            painter, box_of_cells(figures, corner, cell, (Size){1 + joins_right, 1 + is_square}),
            style);
    if (joins_below && !is_square)
        painter->draw_shape(painter, box_of_cells(figures, corner, cell, (Size){1, 2}), style);
}

// Each part of a piece has its letter and its number once, in the leftmost cell of its top row.
static bool has_number(const SolutionFigures *figures, Cell cell) {
    const int32_t shape = shape_at(figures, cell.x, cell.y);
    if (shape == 0 || shape_at(figures, cell.x - 1, cell.y) == shape)
        return false;
    for (int32_t x = cell.x; shape_at(figures, x, cell.y) == shape; x++)
        if (shape_at(figures, x, cell.y + 1) == shape)
            return false;
    return true;
}

static void paint_number(const SolutionFigures *figures, Cell cell, Painter *painter,
                         PixelPoint corner) {
    char label[HP_LABEL_SIZE + 12];
    Text text = text_in_buffer(label, sizeof label);
    text_printf(&text, "%s%d", style_at(figures, cell)->label, shape_at(figures, cell.x, cell.y));
    const Box box = box_of_cells(figures, corner, cell, (Size){1, 1});
    const Font font = {text.length > 2 ? 10 : 13, tile_style_ink(style_at(figures, cell)),
                       ALIGN_CENTRE, true};
    painter->draw_text(painter, (PixelPoint){box.x + box.width / 2, box.y + box.height / 2}, font,
                       text_span(&text));
}

void solution_figure_paint(const SolutionFigures *figures, size_t index, Painter *painter,
                           PixelPoint corner) {
    const Size size = figures->list->size;
    figures->list->draw(figures->list, index, figures->tiles);
    painter->draw_shape(painter,
                        (Box){corner.x, corner.y, figures->size.width, figures->size.height},
                        (ShapeStyle){.radius = 3, .fill = RGB_BOARD});
    for (int32_t i = 0; i < size.width * size.height; i++) {
        const Cell cell = {i % size.width, i / size.width};
        const Rgb fill = figures->tiles[i].symbol == SYMBOL_EMPTY ? RGB_PAPER : RGB_STACK;
        if (figures->tiles[i].number > 0)
            paint_cell(figures, cell, painter, corner);
        else
            painter->draw_shape(painter, box_of_cells(figures, corner, cell, (Size){1, 1}),
                                (ShapeStyle){.radius = 2, .fill = fill});
    }
    for (int32_t i = 0; i < size.width * size.height; i++)
        if (has_number(figures, (Cell){i % size.width, i / size.width}))
            paint_number(figures, (Cell){i % size.width, i / size.width}, painter, corner);
}

void solution_figure_write_svg(const SolutionFigures *figures, size_t index, Text *svg) {
    char buffer[40];
    Text title = text_in_buffer(buffer, sizeof buffer);
    text_printf(&title, "%s %zu", figures->list->summary.are_setups ? "Setup" : "Solution",
                index + 1);
    SvgPainter writer = svg_begin(svg, figures->size, SVG_IN_PIXELS, text_span(&title));
    solution_figure_paint(figures, index, &writer.painter, (PixelPoint){0, 0});
    svg_end(&writer);
}

// ---- An image of them all

void solution_figures_describe(const SolutionFigures *figures, Text *text) {
    const char *headline = figures->list->summary.headline;
    text_printf(text, "%c%s.", is_letter(headline[0]) ? headline[0] - 'a' + 'A' : headline[0],
                headline + 1);
    text_printf(text, " The queue is %s", quote(span_of(figures->pattern)).text);
    const Rules *rules = figures->setup->rules;
    for (size_t i = 0; rules->reported_key && rules->reported_key(figures->setup, i).key; i++) {
        const hp_setting rule = rules->reported_key(figures->setup, i);
        text_printf(text, "%s%s: %s", i == 0 ? ", and the rules are " : ", ", rule.key, rule.value);
    }
    text_add(text, ".");
}

static void add_heading(const SolutionFigures *figures, const char *name, DisplayList *image) {
    enum { WIDTH = 650, HEIGHT = 200, SPACE_BELOW = 14 };
    Painter *painter = &image->painter;
    Text description = {0};
    solution_figures_describe(figures, &description);
    image->failed |= description.failed;
    int32_t y = paragraph_paint(painter, span_of(name),
                                (Font){.size = 17, .colour = RGB_INK, .is_bold = true},
                                (Box){0, 0, WIDTH, HEIGHT});
    y = paragraph_paint(painter, text_span(&description), (Font){.size = 13, .colour = RGB_INK},
                        (Box){0, y, WIDTH, HEIGHT});
    if (figures->list->summary.listed > 0)
        y = paragraph_paint(painter, span_of(SOLUTION_NUMBERS_LEGEND),
                            (Font){.size = 12, .colour = RGB_FAINT_INK},
                            (Box){0, y, WIDTH, HEIGHT});
    display_list_end_block(image, (PixelSize){WIDTH, y + SPACE_BELOW}, BLOCK_HEADING);
    text_free(&description);
}

// Paints one row of a caption, unless it is empty, and empties the text. Returns the y below it.
static int32_t paint_caption_row(Text *row, Font font, int32_t y, int32_t width,
                                 DisplayList *image) {
    image->failed |= row->failed;
    if (row->length > 0 && !row->failed)
        y = paragraph_paint(&image->painter, text_span(row), font,
                            (Box){0, y, width, paragraph_row_height(font)});
    row->length = 0;
    return y;
}

void solution_figures_add(const SolutionFigures *figures, const char *name, DisplayList *image) {
    enum { LEAST_WIDTH = 226, SPACE = 3 };
    static const Font BOLD = {.size = 12, .colour = RGB_INK, .is_bold = true};
    static const Font FAINT = {.size = 12, .colour = RGB_FAINT_INK};
    const hp_solutions_result *summary = &figures->list->summary;
    const int32_t width = max_i32(figures->size.width, LEAST_WIDTH);
    add_heading(figures, name, image);
    Solution solution = {0};
    Text row = {0};
    for (size_t i = 0; i < summary->listed && !image->failed; i++) {
        image->failed = !figures->list->read(figures->list, i, &solution);
        if (image->failed)
            break;
        text_printf(&row, "No. %zu: ", i + 1);
        solution_write_share(summary, &solution, &row);
        int32_t y = paint_caption_row(&row, BOLD, 0, width, image) + SPACE;
        solution_figure_paint(figures, i, &image->painter, (PixelPoint){0, y});
        solution_write_gain(summary, &solution, &row);
        y = paint_caption_row(&row, summary->clear_lines > 0 ? BOLD : FAINT,
                              y + figures->size.height + SPACE, width, image);
        if (solution.example.length > 0)
            text_printf(&row, "Example: %s", solution.example.bytes);
        y = paint_caption_row(&row, FAINT, y, width, image);
        display_list_end_block(image, (PixelSize){width, y}, BLOCK_IN_ROW);
    }
    solution_free(&solution);
    text_free(&row);
}
