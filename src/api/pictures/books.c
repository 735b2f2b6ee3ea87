// The calls that set puzzles for print.
#include "api/options.h"
#include "api/solve.h"
#include "print/print.h"
#include "render/book/pages.h"
#include "render/svg.h"

struct hp_book {
    Book book;
    DisplayList pages; // It is empty until they are set.
};

hp_book *hp_book_new(const hp_setting *options, size_t option_count, hp_error *error) {
    Keys keys;
    hp_book *handle =
        read_call_options(options, option_count, "title, paper, per-page, answers", &keys, error)
            ? new_result(sizeof *handle, error)
            : NULL;
    if (handle)
        handle->pages = display_list_new();
    const bool is_open = handle && book_open(&handle->book, &keys, error);
    keys_free(&keys);
    if (is_open)
        return handle;
    hp_book_free(handle);
    return NULL;
}

void hp_book_free(hp_book *book) {
    if (!book)
        return;
    book_close(&book->book);
    display_list_free(&book->pages);
    memory_free(book);
}

bool hp_book_add(hp_book *book, const hp_puzzle *puzzle, const hp_moves *answer,
                 const hp_budget *budget, hp_error *error) {
    if (book->pages.block_count > 0)
        return fail_input(error, 0, "no puzzle can be added once the pages are set");
    PublicCall call = {puzzle, budget};
    Budget inner = inner_budget(&call);
    inner.start = NULL;
    return check_moves_belong(puzzle, answer, error) && budget_check(&inner, error) &&
           book_add(&book->book, &puzzle->puzzle, answer ? &answer->list : NULL, &inner, error);
}

size_t hp_book_set_pages(hp_book *book, hp_error *error) {
    const bool is_set =
        book->pages.block_count > 0 ||
        (book->book.count > 0 ? book_set_pages(&book->book, &book->pages, error)
                              : fail_input(error, 0, "a book needs at least one puzzle"));
    return is_set ? book->pages.block_count : 0;
}

const char *hp_book_note(const hp_book *book) {
    return book->book.note;
}

static bool check_page(const hp_book *book, size_t page, hp_error *error) {
    return (!book->pages.failed && page < book->pages.block_count) ||
           fail_input(error, 0, "page %zu of the book has not been set", page + 1);
}

char *hp_book_pdf(hp_book *book, size_t *length, hp_error *error) {
    const ImageWriter writer = check_page(book, 0, error) ? print_find_writer("pdf", error) : NULL;
    Text file = {0};
    if (!writer || !writer(&book->pages, book->book.title.bytes, &file, error)) {
        text_free(&file);
        return NULL;
    }
    *length = file.length;
    return take_text(&file, error);
}

static char *write_block(const DisplayList *list, size_t block, Phrase title, hp_error *error) {
    Text file = {0};
    SvgPainter svg =
        svg_begin(&file, display_list_page_size(list, block), SVG_FOR_PRINT, span_of(title.text));
    display_list_paint_page(list, block, &svg.painter);
    svg_end(&svg);
    return take_text(&file, error);
}

char *hp_book_page_svg(hp_book *book, size_t page, hp_error *error) {
    return check_page(book, page, error)
               ? write_block(&book->pages, page, phrase_of("Page %zu", page + 1), error)
               : NULL;
}

char *hp_book_bare_svg(hp_book *book, size_t index, bool is_answer, hp_error *error) {
    const char *kind = is_answer ? "Answer" : "Puzzle";
    if (index >= book->book.count || (is_answer && !book->book.has_answers)) {
        fail_input(error, 0, "%s %zu is not in the book", kind, index + 1);
        return NULL;
    }
    const BookEntry *entry = &book->book.entries[index];
    return write_block(&book->book.drawings, (is_answer ? entry->answer : entry->puzzle).block,
                       phrase_of("%s %zu", kind, index + 1), error);
}
