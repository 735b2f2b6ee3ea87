#include "games/tetris/formats/fumen_play.h"

bool fumen_same_stack(const FumenField *a, const FumenField *b) {
    FumenField first = *a;
    FumenField second = *b;
    fumen_field_clear_lines(&first);
    fumen_field_clear_lines(&second);
    for (int y = 0; y < FUMEN_HEIGHT; y++)
        for (int x = 0; x < FUMEN_WIDTH; x++)
            if ((first.rows[y][x] == 0) != (second.rows[y][x] == 0))
                return false;
    return true;
}

int fumen_field_top(const FumenField *field) {
    for (int y = FUMEN_HEIGHT - 1; y >= 0; y--)
        for (int x = 0; x < FUMEN_WIDTH; x++)
            if (field->rows[y][x] != 0)
                return y + 1;
    return 0;
}

int fumen_field_filled(const FumenField *field) {
    int filled = 0;
    for (int y = 0; y < FUMEN_HEIGHT; y++)
        for (int x = 0; x < FUMEN_WIDTH; x++)
            filled += field->rows[y][x] != 0;
    return filled;
}

FumenPlay fumen_play_from(const FumenPage *page) {
    return (FumenPlay){.page = *page, .field = page->field};
}

bool fumen_play_piece(FumenPlay *play, Pose *pose) {
    const FumenPage *page = &play->page;
    if (!page->has_piece)
        return false;
    if (page->rises || !fumen_same_stack(&page->field, &play->field)) {
        play->changed_page = page->number;
        return false;
    }
    // A fumen keeps a row that was drawn full until the page's piece has locked.
    *pose = page->pose;
    for (int y = 0; y < page->pose.centre.y; y++)
        pose->centre.y -= fumen_row_is_full(&page->field, y);
    play->field = page->field;
    fumen_field_add(&play->field, page->pose);
    fumen_field_clear_lines(&play->field);
    play->pieces++;
    return true;
}

bool fumen_play_next_page(FumenPlay *play) {
    return play->changed_page == 0 && fumen_next_page(&play->page);
}

bool fail_changed_page(const FumenPlay *play, const char *advice, size_t line, hp_error *error) {
    assert(play->changed_page == play->page.number);
    const char *cause = fumen_same_stack(&play->page.field, &play->field)
                            ? "raises a row of garbage"
                            : "has its piece on a field that was edited, mirrored or raised";
    return fail_input(error, line, "page %zu of this fumen %s, which no move does; %s",
                      play->changed_page, cause, advice);
}
