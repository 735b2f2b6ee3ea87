#include "render/ruled/ruled_board.h"

#include <stdio.h>

#include "base/numeric.h"

// The greys are light or dark enough to stay apart on a plain printer.
enum { RGB_PRINTED_HOLE = 0x8C8C8C, RGB_PRINTED_PATH = 0x606060, RGB_ANSWER_LINE = 0xB0B0B0 };

static bool is_hole(const RuledBoard *board, Cell cell) {
    const Picture *picture = board->picture;
    return !cell_is_inside(cell, picture->width, picture->height) ||
           picture_at(picture, cell.x, cell.y)->symbol != SYMBOL_EMPTY;
}

static size_t index_of_cell(const RuledBoard *board, Cell cell) {
    return (size_t)cell.y * (size_t)board->picture->width + (size_t)cell.x;
}

// ---- Sides. Side i of a cell runs clockwise from its corner i, and corner 0 is at the top.

static int side_count(const RuledBoard *board) {
    return board->picture->shape == HP_SHAPE_HEXAGON ? 6 : 4;
}

static Cell cell_beyond(const RuledBoard *board, Cell cell, int side) {
    static const Cell OF_SQUARE[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    static const Cell OF_HEXAGON[] = {{0, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    const Cell step = side_count(board) == 6 ? OF_HEXAGON[side] : OF_SQUARE[side];
    const int32_t shift = step.y != 0 && picture_row_is_shifted(board->picture, cell.y);
    return (Cell){cell.x + step.x + shift, cell.y + step.y};
}

static PixelPoint corner_of(const RuledBoard *board, Box box, int corner) {
    // These count half widths across, and quarter heights down.
    static const PixelPoint OF_SQUARE[] = {{0, 0}, {2, 0}, {2, 4}, {0, 4}};
    static const PixelPoint OF_HEXAGON[] = {{1, 0}, {2, 1}, {2, 3}, {1, 4}, {0, 3}, {0, 1}};
    const PixelPoint at = side_count(board) == 6 ? OF_HEXAGON[corner % 6] : OF_SQUARE[corner % 4];
    return (PixelPoint){box.x + at.x * box.width / 2, box.y + at.y * box.height / 4};
}

// ---- The shape

// Marks the holes from which other holes lead off the board. `queue` has room for every cell.
static void find_outside(RuledBoard *board, Cell *queue) {
    const Picture *picture = board->picture;
    size_t count = 0;
    for (Cell cell = {0, 0}; cell.y < picture->height; cell.y++) {
        for (cell.x = 0; cell.x < picture->width; cell.x++) {
            const bool is_at_edge = cell.x == 0 || cell.y == 0 || cell.x == picture->width - 1 ||
                                    cell.y == picture->height - 1;
            board->last += !is_hole(board, cell);
            if (is_at_edge && is_hole(board, cell)) {
                board->is_outside[index_of_cell(board, cell)] = true;
                queue[count++] = cell;
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        for (int side = 0; side < side_count(board); side++) {
            const Cell next = cell_beyond(board, queue[i], side);
            if (cell_is_inside(next, picture->width, picture->height) && is_hole(board, next) &&
                !board->is_outside[index_of_cell(board, next)]) {
                board->is_outside[index_of_cell(board, next)] = true;
                queue[count++] = next;
            }
        }
    }
}

bool ruled_board_open(RuledBoard *board, const Picture *picture, int32_t cell_size) {
    assert(picture->is_ruled && cell_size % 2 == 0);
    const size_t area = (size_t)picture->width * (size_t)picture->height;
    *board = (RuledBoard){.picture = picture,
                          .cell_size = cell_size,
                          .tip = picture->shape == HP_SHAPE_HEXAGON ? hexagon_tip_of(cell_size) : 0,
                          .is_outside = memory_alloc(NULL, area, sizeof(bool))};
    Cell *queue = memory_alloc(NULL, area, sizeof *queue);
    const bool has_memory = board->is_outside && queue;
    if (has_memory)
        find_outside(board, queue);
    memory_free(queue);
    return has_memory;
}

void ruled_board_close(RuledBoard *board) {
    memory_free(board->is_outside);
}

static int32_t row_height(const RuledBoard *board) {
    return board->tip > 0 ? 3 * board->tip : board->cell_size;
}

// Returns where a cell lies, from the top left of the picture.
static Box box_of(const RuledBoard *board, Cell cell) {
    const int32_t shift = picture_row_is_shifted(board->picture, cell.y) ? board->cell_size / 2 : 0;
    return (Box){cell.x * board->cell_size + shift,
                 (board->picture->height - 1 - cell.y) * row_height(board), board->cell_size,
                 row_height(board) + board->tip};
}

// Returns the smallest box that holds all cells but the holes.
static Box bounds_of(const RuledBoard *board) {
    PixelPoint low = {INT32_MAX, INT32_MAX};
    PixelPoint high = {0, 0};
    for (Cell cell = {0, 0}; cell.y < board->picture->height; cell.y++) {
        for (cell.x = 0; cell.x < board->picture->width; cell.x++) {
            if (is_hole(board, cell))
                continue;
            const Box box = box_of(board, cell);
            low = (PixelPoint){min_i32(low.x, box.x), min_i32(low.y, box.y)};
            high = (PixelPoint){max_i32(high.x, box.x + box.width),
                                max_i32(high.y, box.y + box.height)};
        }
    }
    assert(low.x < high.x && "a board has a cell");
    return (Box){low.x, low.y, high.x - low.x, high.y - low.y};
}

PixelSize ruled_board_size(const RuledBoard *board) {
    const Box bounds = bounds_of(board);
    return (PixelSize){bounds.width, bounds.height};
}

int32_t ruled_board_outline_width(const RuledBoard *board) {
    return board->cell_size / 14 + 1;
}

// ---- Painting. Each function paints one layer of one cell.

typedef void RuledLayer(const RuledBoard *board, Painter *painter, Cell cell, Box box);

static int32_t thin_line(const RuledBoard *board) {
    return board->cell_size / 60 + 1;
}

static void paint_box_with(const RuledBoard *board, Painter *painter, Cell cell, Box box,
                           Rgb line) {
    const bool is_shaded = is_hole(board, cell);
    painter->draw_shape(painter, box,
                        (ShapeStyle){.radius = board->tip > 0 ? RADIUS_HEXAGON : 0,
                                     .fill = is_shaded ? RGB_PRINTED_HOLE : RGB_PAPER,
                                     .outline = is_shaded ? RGB_PRINTED_HOLE : line,
                                     .outline_width = thin_line(board)});
}

static void paint_box(const RuledBoard *board, Painter *painter, Cell cell, Box box) {
    paint_box_with(board, painter, cell, box, RGB_BLACK);
}

// Under a path, black lines would compete with it.
static void paint_pale_box(const RuledBoard *board, Painter *painter, Cell cell, Box box) {
    paint_box_with(board, painter, cell, box, RGB_ANSWER_LINE);
}

// Joins two neighbours, and stops short of both their numbers.
static void paint_link(const RuledBoard *board, Painter *painter, PixelPoint from,
                       PixelPoint step) {
    const bool is_diagonal = board->tip == 0 && step.x != 0 && step.y != 0;
    const int32_t percent = is_diagonal ? 26 : step.y == 0 ? 38 : 31;
    const PixelPoint gap = {step.x * percent / 100, step.y * percent / 100};
    painter->draw_segment(painter, (PixelPoint){from.x + gap.x, from.y + gap.y},
                          (PixelPoint){from.x + step.x - gap.x, from.y + step.y - gap.y},
                          board->cell_size / 12, RGB_PRINTED_PATH);
}

static void paint_path_onward(const RuledBoard *board, Painter *painter, Cell cell, Box box) {
    const int32_t number = picture_at(board->picture, cell.x, cell.y)->number;
    const Box own = box_of(board, cell);
    for (Cell next = {0, cell.y - 1}; number > 0 && next.y <= cell.y + 1; next.y++) {
        for (next.x = cell.x - 1; next.x <= cell.x + 1; next.x++) {
            const Box other = box_of(board, next);
            if (!is_hole(board, next) &&
                picture_at(board->picture, next.x, next.y)->number == number + 1)
                paint_link(board, painter, box_centre(box),
                           (PixelPoint){other.x - own.x, other.y - own.y});
        }
    }
}

static void paint_outline(const RuledBoard *board, Painter *painter, Cell cell, Box box) {
    for (int side = 0; side < side_count(board) && !is_hole(board, cell); side++)
        if (is_hole(board, cell_beyond(board, cell, side)))
            painter->draw_segment(painter, corner_of(board, box, side),
                                  corner_of(board, box, side + 1), ruled_board_outline_width(board),
                                  RGB_BLACK);
}

static void paint_number(const RuledBoard *board, Painter *painter, Cell cell, Box box) {
    const PictureCell contents = *picture_at(board->picture, cell.x, cell.y);
    if (contents.number <= 0)
        return;
    const PixelPoint centre = box_centre(box);
    if (contents.number == 1 || contents.number == board->last) {
        const int32_t radius = board->cell_size * 41 / 100;
        painter->draw_shape(painter,
                            (Box){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius},
                            (ShapeStyle){.radius = radius,
                                         .fill = RGB_PAPER,
                                         .outline = RGB_BLACK,
                                         .outline_width = thin_line(board) + 1});
    }
    char digits[16];
    const int length = snprintf(digits, sizeof digits, "%d", contents.number);
    // The size is a share of the cell in percent, at which the digits fit inside a ring.
    const int32_t percent = min_i32(46, 117 / length);
    painter->draw_text(painter, centre,
                       (Font){.size = board->cell_size * percent / 100,
                              .colour = RGB_BLACK,
                              .alignment = ALIGN_CENTRE,
                              .is_bold = contents.fixed},
                       span_of(digits));
}

void ruled_board_paint(const RuledBoard *board, Painter *painter, PixelPoint corner,
                       bool draws_path) {
    RuledLayer *const layers[] = {draws_path ? paint_pale_box : paint_box,
                                  draws_path ? paint_path_onward : NULL, paint_outline,
                                  paint_number};
    const Box bounds = bounds_of(board);
    for (size_t layer = 0; layer < COUNT_OF(layers); layer++) {
        for (Cell cell = {0, board->picture->height - 1}; layers[layer] && cell.y >= 0; cell.y--) {
            for (cell.x = 0; cell.x < board->picture->width; cell.x++) {
                Box box = box_of(board, cell);
                box.x += corner.x - bounds.x;
                box.y += corner.y - bounds.y;
                if (!board->is_outside[index_of_cell(board, cell)])
                    layers[layer](board, painter, cell, box);
            }
        }
    }
}
