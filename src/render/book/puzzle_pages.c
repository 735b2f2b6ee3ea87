#include "render/book/puzzle_pages.h"

#include <math.h>

#include "base/numeric.h"
#include "render/layout/paragraph.h"

enum {
    SLOT_GAP = 10 * MILLIMETRE,
    HEADING_HEIGHT = 7 * MILLIMETRE,       // That of one puzzle.
    PAGE_HEADING_HEIGHT = 11 * MILLIMETRE, // That of a page of answers.
    NAME_HEIGHT = 8 * MILLIMETRE,
    AIM_HEIGHT = 10 * MILLIMETRE,
    LEAST_HEADING_WIDTH = 48 * MILLIMETRE,
    NARROWEST_SLOT = 38 * MILLIMETRE, // A number and a difficulty need this much.
    // The widths of a cell.
    PENCIL_CELL = 9 * MILLIMETRE,
    READABLE_CELL = 9 * MILLIMETRE / 2,
    WIDEST_CELL = 18 * MILLIMETRE,
    WIDEST_ANSWER_CELL = 9 * MILLIMETRE,
};

// ---- The grid

static Drawing drawing_of(PageGrid grid, const BookEntry *entry) {
    return grid.is_for_answers ? entry->answer : entry->puzzle;
}

static Box slot_of(const PageSetter *setter, PageGrid grid, int32_t place) {
    Box area = page_text_area(setter);
    if (grid.is_for_answers) {
        area.y += PAGE_HEADING_HEIGHT;
        area.height -= PAGE_HEADING_HEIGHT;
    }
    const int32_t rows = (grid.per_page + grid.columns - 1) / grid.columns;
    const PixelSize pitch = {(area.width + SLOT_GAP) / grid.columns,
                             (area.height + SLOT_GAP) / rows};
    return (Box){area.x + place % grid.columns * pitch.width,
                 area.y + place / grid.columns * pitch.height, pitch.width - SLOT_GAP,
                 pitch.height - SLOT_GAP};
}

static int32_t heading_height(PageGrid grid) {
    return HEADING_HEIGHT + (grid.shows_names ? NAME_HEIGHT : 0);
}

// Returns the height of the words above and below a drawing.
static int32_t words_height(PageGrid grid, const BookEntry *entry) {
    return heading_height(grid) + (grid.shows_aims && entry->aim[0] ? AIM_HEIGHT : 0);
}

static double cell_in_slot(const PageSetter *setter, PageGrid grid, const BookEntry *entry) {
    const Box slot = slot_of(setter, grid, 0);
    const PixelSize room = {slot.width, max_i32(slot.height - words_height(grid, entry), 1)};
    return drawing_fit_cell(setter->book, drawing_of(grid, entry), room,
                            grid.is_for_answers ? WIDEST_ANSWER_CELL : WIDEST_CELL);
}

// Fills in the narrowest cell, and returns the least share that a cell has of the width it needs.
static double measure_grid(const PageSetter *setter, PageGrid *grid) {
    double least_share = INFINITY;
    for (size_t i = 0; i < setter->book->count; i++) {
        const BookEntry *entry = &setter->book->entries[i];
        const double cell = cell_in_slot(setter, *grid, entry);
        const bool is_written_in = entry->game->view->is_ruled && !grid->is_for_answers;
        least_share = fmin(least_share, cell / (is_written_in ? PENCIL_CELL : READABLE_CELL));
        if (is_written_in && (grid->narrowest_cell == 0 || cell < grid->narrowest_cell))
            grid->narrowest_cell = cell;
    }
    return least_share;
}

// Gives the grid the best number of columns, and returns what measure_grid does.
static double choose_columns(const PageSetter *setter, PageGrid *grid) {
    enum { MOST_COLUMNS = 3 };
    const PageGrid plain = *grid;
    double best_share = -1;
    for (int32_t columns = 1; columns <= min_i32(plain.per_page, MOST_COLUMNS); columns++) {
        PageGrid tried = plain;
        tried.columns = columns;
        const double share = measure_grid(setter, &tried);
        const bool fits_headings =
            columns == 1 || slot_of(setter, tried, 0).width >= NARROWEST_SLOT;
        if (fits_headings && share > best_share) {
            best_share = share;
            *grid = tried;
        }
    }
    return best_share;
}

PageGrid page_grid_choose(const PageSetter *setter, bool is_for_answers, bool shows_aims) {
    static const int32_t COUNTS[] = {6, 4, 2, 1};
    const Book *book = setter->book;
    const int32_t asked = is_for_answers ? 0 : book->per_page;
    bool has_names = false;
    for (size_t i = 0; i < book->count; i++)
        has_names |= book->entries[i].name[0] != '\0';
    PageGrid grid;
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        grid = (PageGrid){
            .is_for_answers = is_for_answers,
            .shows_aims = shows_aims,
            .shows_names = has_names && !is_for_answers,
            .per_page = asked > 0 ? asked : (int32_t)min_size(book->count, (size_t)COUNTS[i])};
        if (choose_columns(setter, &grid) >= 1 || asked > 0)
            break;
    }
    return grid;
}

// ---- A slot

// Paints the name of the difficulty and a dot for each level, ending at `right`.
static void paint_difficulty(PageSetter *setter, const BookEntry *entry, PixelPoint right) {
    enum { LEVELS = 4, RADIUS = 9, PITCH = 26, TYPE = 32 };
    Painter *painter = &setter->pages->painter;
    const int32_t dots = max_i32(LEVELS, entry->level);
    for (int32_t i = 0; i < dots; i++)
        painter->draw_shape(painter,
                            (Box){right.x - (dots - 1 - i) * PITCH - 2 * RADIUS - 2,
                                  right.y - RADIUS, 2 * RADIUS, 2 * RADIUS},
                            (ShapeStyle){.radius = RADIUS,
                                         .fill = i < entry->level ? RGB_BLACK : RGB_PAPER,
                                         .outline = RGB_BLACK,
                                         .outline_width = 2});
    const Phrase title = difficulty_title(entry->difficulty);
    const int32_t dots_width = dots * PITCH + RADIUS;
    page_write(setter, (PixelPoint){right.x - dots_width, right.y},
               book_font(TYPE, ALIGN_RIGHT, false), title.text);
}

// Paints the number and the difficulty in one line, and the name below them.
static void paint_heading(PageSetter *setter, PageGrid grid, size_t index, Box box) {
    const BookEntry *entry = &setter->book->entries[index];
    const int32_t y = box.y + NUMBER_TYPE / 2;
    if (setter->book->count > 1)
        page_write(setter, (PixelPoint){box.x, y}, book_font(NUMBER_TYPE, ALIGN_LEFT, true),
                   phrase_of("%zu", index + 1).text);
    if (entry->difficulty && !grid.is_for_answers)
        paint_difficulty(setter, entry, (PixelPoint){box.x + box.width, y});
    const Box room = {box.x, box.y + NUMBER_TYPE + MILLIMETRE, box.width, NAME_HEIGHT};
    const Span name = span_of(grid.shows_names ? entry->name : "");
    paragraph_paint(&setter->pages->painter, name,
                    paragraph_fit_font(name, book_font(BODY_TYPE, ALIGN_LEFT, false), room), room);
}

// A drawing stands in the middle of its slot from left to right. It stands at the top, so that the
// headings of a row are level, unless it has the page to itself.
static void paint_slot(PageSetter *setter, PageGrid grid, size_t index) {
    const BookEntry *entry = &setter->book->entries[index];
    const Box slot = slot_of(setter, grid, (int32_t)(index % (size_t)grid.per_page));
    const double cell = cell_in_slot(setter, grid, entry);
    const PixelSize size = drawing_size(setter->book, drawing_of(grid, entry), cell);
    const int32_t spare = slot.height - words_height(grid, entry) - size.height;
    const int32_t top = slot.y + (grid.per_page == 1 && !grid.is_for_answers ? spare / 3 : 0);
    const int32_t width = min_i32(slot.width, max_i32(size.width, LEAST_HEADING_WIDTH));
    const int32_t left = slot.x + (slot.width - width) / 2;
    paint_heading(setter, grid, index, (Box){left, top, width, HEADING_HEIGHT});
    page_place_drawing(
        setter, drawing_of(grid, entry),
        (PixelPoint){slot.x + (slot.width - size.width) / 2, top + heading_height(grid)}, cell);
    if (!grid.shows_aims)
        return;
    enum { AIM_GAP = 2 * MILLIMETRE };
    const Box below = {slot.x, top + heading_height(grid) + size.height + AIM_GAP, slot.width,
                       AIM_HEIGHT - AIM_GAP};
    const Font font = book_font(SMALL_TYPE, ALIGN_CENTRE, false);
    paragraph_paint(&setter->pages->painter, span_of(entry->aim),
                    paragraph_fit_font(span_of(entry->aim), font, below), below);
}

void puzzle_pages_set(PageSetter *setter, PageGrid grid, bool has_feet) {
    const size_t count = setter->book->count;
    for (size_t first = 0; first < count; first += (size_t)grid.per_page) {
        const Box area = page_text_area(setter);
        if (grid.is_for_answers)
            page_write(setter, (PixelPoint){area.x, area.y + HEADING_TYPE / 2},
                       book_font(first == 0 ? HEADING_TYPE : BODY_TYPE, ALIGN_LEFT, true),
                       count == 1 ? "Answer" : "Answers");
        for (size_t i = first; i < min_size(count, first + (size_t)grid.per_page); i++)
            paint_slot(setter, grid, i);
        page_end(setter, has_feet);
    }
}
