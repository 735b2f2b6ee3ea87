#include "render/book/pages.h"

#include "base/numeric.h"
#include "render/book/puzzle_pages.h"
#include "render/layout/paragraph.h"

// ---- The rules

// Paints the example and its answer side by side, and returns the y below them.
static int32_t paint_example(PageSetter *setter, const BookRules *rules, Box room) {
    enum { GAP = 10 * MILLIMETRE, WIDEST_CELL = 12 * MILLIMETRE, CAPTION = 7 * MILLIMETRE };
    const PixelSize half = {(room.width - GAP) / 2, room.height - CAPTION};
    const double cell = drawing_fit_cell(setter->book, rules->example, half, WIDEST_CELL);
    const PixelSize size = drawing_size(setter->book, rules->example, cell);
    for (int32_t i = 0; i < 2; i++) {
        const int32_t left = room.x + i * (size.width + GAP);
        page_write(setter, (PixelPoint){left, room.y + BODY_TYPE / 2},
                   book_font(BODY_TYPE, ALIGN_LEFT, true), i == 0 ? "An example" : "Its answer");
        page_place_drawing(setter, i == 0 ? rules->example : rules->solved_example,
                           (PixelPoint){left, room.y + CAPTION}, cell);
    }
    return room.y + CAPTION + size.height;
}

// The rules flow from page to page. This holds how far down the current page they have got.
typedef struct {
    PageSetter *setter;
    int32_t used;
} RulesFlow;

// Returns the rest of the page, after turning to a new one if less than this height is left.
static Box make_room(RulesFlow *flow, int32_t height) {
    if (flow->used > 0 && flow->used + height > page_text_area(flow->setter).height) {
        page_end(flow->setter, true);
        flow->used = 0;
    }
    const Box area = page_text_area(flow->setter);
    return (Box){area.x, area.y + flow->used, area.width, area.height - flow->used};
}

static void flow_paragraph(RulesFlow *flow, Span text, Font font, int32_t room_after) {
    const Box endless = {0, 0, page_text_area(flow->setter).width, INT32_MAX / 2};
    const Box room = make_room(flow, paragraph_paint(NULL, text, font, endless) + room_after);
    flow->used += paragraph_paint(&flow->setter->pages->painter, text, font, room) - room.y +
                  BODY_TYPE * 2 / 3;
}

static void set_rules(PageSetter *setter) {
    enum { AFTER_HEADING = 25 * MILLIMETRE, EXAMPLE = 40 * MILLIMETRE, GAP = 8 * MILLIMETRE };
    RulesFlow flow = {setter, 0};
    for (size_t i = 0; i < setter->book->rules_count; i++) {
        const BookRules *rules = &setter->book->rules[i];
        Span rest = text_span(&rules->text);
        flow_paragraph(&flow, span_take_until(&rest, '\n'),
                       book_font(HEADING_TYPE, ALIGN_LEFT, true), AFTER_HEADING);
        while (rest.length > 0)
            flow_paragraph(&flow, span_take_until(&rest, '\n'),
                           book_font(BODY_TYPE, ALIGN_LEFT, false), 0);
        if (rules->has_example) {
            flow.used += GAP / 2;
            const Box room = make_room(&flow, EXAMPLE);
            flow.used += paint_example(setter, rules, room) - room.y;
        }
        flow.used += GAP;
    }
    page_end(setter, true);
}

// ---- The title page

// Where the parts of the book begin.
typedef struct {
    PageGrid puzzles;
    size_t first_puzzle_page, first_answer_page; // They are counted from 1.
} BookContents;

static bool has_one_game(const Book *book) {
    for (size_t i = 1; i < book->count; i++)
        if (book->entries[i].game != book->entries[0].game)
            return false;
    return true;
}

// Returns what a part of the book that starts with this entry is called.
static Phrase part_title(const Book *book, const BookEntry *entry) {
    if (!entry->difficulty)
        return phrase_of("%s", entry->game->title);
    return has_one_game(book)
               ? difficulty_title(entry->difficulty)
               : phrase_of("%s %s", difficulty_title(entry->difficulty).text, entry->game->title);
}

// Returns the first entry after `first` that belongs to another part.
static size_t end_of_part(const Book *book, size_t first) {
    size_t end = first + 1;
    while (end < book->count && book->entries[end].game == book->entries[first].game &&
           book->entries[end].level == book->entries[first].level)
        end++;
    return end;
}

enum { CONTENTS_ROW = 8 * MILLIMETRE };

static void paint_contents_row(PageSetter *setter, Box *room, const char *title, size_t page) {
    const int32_t y = room->y + CONTENTS_ROW / 2;
    page_write(setter, (PixelPoint){room->x, y}, book_font(BODY_TYPE, ALIGN_LEFT, false), title);
    page_write(setter, (PixelPoint){room->x + room->width, y},
               book_font(BODY_TYPE, ALIGN_RIGHT, false), phrase_of("page %zu", page).text);
    room->y += CONTENTS_ROW;
}

// Each run of puzzles of one game and difficulty has a row, unless there are too many to fit.
static void paint_contents(PageSetter *setter, const BookContents *contents, Box room) {
    const Book *book = setter->book;
    int32_t rows = 2;
    for (size_t first = 0; first < book->count; first = end_of_part(book, first))
        rows++;
    const bool lists_parts = rows * CONTENTS_ROW <= room.height;
    paint_contents_row(setter, &room, "How to play", 2);
    for (size_t first = 0, end = 0; first < book->count; first = end) {
        end = lists_parts ? end_of_part(book, first) : book->count;
        const Phrase numbers = end == first + 1 ? phrase_of("no. %zu", end)
                                                : phrase_of("nos. %zu to %zu", first + 1, end);
        paint_contents_row(
            setter, &room,
            phrase_of("%s, %s",
                      lists_parts ? part_title(book, &book->entries[first]).text : "Puzzles",
                      numbers.text)
                .text,
            contents->first_puzzle_page + page_grid_page_of(contents->puzzles, first));
    }
    if (book->has_answers)
        paint_contents_row(setter, &room, "Answers", contents->first_answer_page);
}

static void set_title_page(PageSetter *setter, const BookContents *contents) {
    enum { GAP = 7 * MILLIMETRE, CONTENTS_WIDTH = 80 * MILLIMETRE, RULE_WIDTH = 6 };
    const Book *book = setter->book;
    Painter *painter = &setter->pages->painter;
    const Box area = page_text_area(setter);
    const Box endless = {0, 0, area.width, INT32_MAX / 2};
    Box box = {area.x, area.y, area.width, area.height * 2 / 5};
    Font font = book_font(area.width / 11, ALIGN_CENTRE, true);
    while (paragraph_paint(NULL, setter->title, font, endless) > box.height)
        font.size--;
    box.y += box.height - paragraph_paint(NULL, setter->title, font, endless);
    int32_t y = paragraph_paint(painter, setter->title, font, box) + GAP / 2;
    const int32_t width = min_i32(area.width, CONTENTS_WIDTH);
    const int32_t left = area.x + (area.width - width) / 2;
    painter->draw_segment(painter, (PixelPoint){left, y}, (PixelPoint){left + width, y}, RULE_WIDTH,
                          RGB_BLACK);
    y += GAP;
    page_write(setter, (PixelPoint){box_centre(area).x, y},
               book_font(min_i32(NUMBER_TYPE, area.width / 18), ALIGN_CENTRE, false),
               phrase_of("%zu puzzle%s%s", book->count, book->count == 1 ? "" : "s",
                         book->has_answers
                             ? (book->count == 1 ? " with its answer" : " with answers")
                             : "")
                   .text);
    y += min_i32(2 * GAP, area.height / 12);
    paint_contents(setter, contents, (Box){left, y, width, area.y + area.height - y});
    page_end(setter, false);
}

// ---- The book

// Returns the number of pages before the puzzles, or 0 if memory ran out.
static size_t count_front_pages(const PageSetter *setter) {
    DisplayList trial = display_list_new();
    PageSetter counter = {setter->book, setter->title, &trial};
    page_end(&counter, false);
    set_rules(&counter);
    const size_t count = trial.failed ? 0 : trial.block_count;
    display_list_free(&trial);
    return count;
}

bool book_set_pages(Book *book, DisplayList *pages, hp_error *error) {
    enum { LEAST_CELL = 7 * MILLIMETRE };
    assert(book->count > 0 && pages->block_count == 0);
    const bool has_front = book->count > 1 || book->title.length > 0;
    if (book->title.length == 0)
        text_add(&book->title, has_one_game(book) ? book->entries[0].game->title : "Puzzles");
    if (book->title.failed)
        return fail_memory(error, NULL);
    pages->has_pages = true;
    pages->pixels_per_millimetre = MILLIMETRE;
    PageSetter setter = {book, text_span(&book->title), pages};
    BookContents contents = {
        .puzzles = page_grid_choose(&setter, false, !has_front || book->rules_count > 1)};
    if (has_front) {
        contents.first_puzzle_page = count_front_pages(&setter) + 1;
        pages->failed |= contents.first_puzzle_page == 1;
        contents.first_answer_page =
            contents.first_puzzle_page + page_grid_page_of(contents.puzzles, book->count - 1) + 1;
        set_title_page(&setter, &contents);
        set_rules(&setter);
    }
    puzzle_pages_set(&setter, contents.puzzles, has_front);
    if (book->has_answers)
        puzzle_pages_set(&setter, page_grid_choose(&setter, true, false), has_front);
    book->note[0] = '\0';
    const double cell = contents.puzzles.narrowest_cell;
    if (cell > 0 && cell < LEAST_CELL)
        set_message(book->note,
                    "some cells are only %d.%d mm wide, which is little room for a pencil",
                    (int)cell / MILLIMETRE, (int)cell % MILLIMETRE);
    return !pages->failed || fail_memory(error, NULL);
}
