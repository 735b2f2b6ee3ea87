// After "v115@", a fumen is a series of numbers in base 64, each with its lowest digit first. A
// page consists of:
// - Its field, as the difference from what the page before has left. Each number of two digits
//   stands for some consecutive cells that have the same difference. If nothing differs, one more
//   digit says how many further pages are unchanged too, and those have no field.
// - A number of three digits that holds its piece and its flags.
// - If a flag says so, its comment: two digits for the length, and five for each four characters.
//
// Version 110 differs only in that its field has 21 rows.
#include "games/tetris/formats/fumen_codec.h"

#include <string.h>

#include "base/numeric.h"
#include "format/pasted_code.h"

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum {
    DIGIT_BITS = 6,
    BASE = 1 << DIGIT_BITS,
    VERSION_BYTES = sizeof "v115@" - 1,
    VERSION_110_HEIGHT = 21,
    GREY_BLOCK = 8,    // This is the highest block, so a difference lies between -8 and 8.
    PIECE_BLOCKS = 8,  // A page's piece is one of the blocks below grey, with 0 for no piece.
    COMMENT_BASE = 96, // Characters are counted from the blank.
    COMMENT_GROUP = 4, // So many characters make one number.
};

enum {
    FLAG_RISE = 1,
    FLAG_MIRROR = 2,
    FLAG_COLOUR = 4,
    FLAG_COMMENT = 8,
    FLAG_NO_LOCK = 16, // It also turns off the clearing of lines, and the first two flags.
    ALL_FLAGS = 31,
};

// The *places* of a field go row by row from the top, and end with the garbage row.
static int count_places(int height) {
    return FUMEN_WIDTH * (height + 1);
}

static int8_t *block_at_place(FumenField *field, int height, int place) {
    const int y = height - 1 - place / FUMEN_WIDTH;
    return &(y < 0 ? field->garbage : field->rows[y])[place % FUMEN_WIDTH];
}

// Turns a fumen's code for a rotation into our rotation, or the other way round. A fumen counts
// anticlockwise, and starts upside down.
static int convert_rotation(int rotation) {
    return (ROTATIONS + 2 - rotation) % ROTATIONS;
}

// Returns the step from the cell that a fumen takes for the piece's centre to the one that we do.
static Cell centre_shift(Piece piece, int rotation) {
    static const Cell SHIFTS[PIECES][ROTATIONS] = {
        [PIECE_I] = {[2] = {1, 0}, [3] = {0, -1}},
        [PIECE_O] = {[0] = {0, -1}, [2] = {1, 0}, [3] = {1, -1}},
        [PIECE_S] = {[0] = {0, -1}, [1] = {-1, 0}},
        [PIECE_Z] = {[0] = {0, -1}, [3] = {1, 0}},
    };
    return SHIFTS[piece][rotation];
}

// ---- Fields

int8_t fumen_block(char letter) {
    if (letter == '.')
        return 0;
    const Piece piece = piece_of_letter(letter);
    static const char BLOCKS[] = FUMEN_BLOCKS;
    return (int8_t)(piece == NO_PIECE ? GREY_BLOCK : strchr(BLOCKS, PIECE_LETTERS[piece]) - BLOCKS);
}

static bool is_within_field(Pose pose, int height) {
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    for (int i = 0; i < PIECE_CELLS; i++)
        if (!cell_is_inside(cells[i], FUMEN_WIDTH, height))
            return false;
    return true;
}

void fumen_field_add(FumenField *field, Pose pose) {
    assert(is_within_field(pose, FUMEN_HEIGHT));
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    for (int i = 0; i < PIECE_CELLS; i++)
        field->rows[cells[i].y][cells[i].x] = fumen_block(PIECE_LETTERS[pose.piece]);
}

bool fumen_row_is_full(const FumenField *field, int y) {
    return memchr(field->rows[y], 0, FUMEN_WIDTH) == NULL;
}

void fumen_field_clear_lines(FumenField *field) {
    int kept = 0;
    for (int y = 0; y < FUMEN_HEIGHT; y++)
        if (!fumen_row_is_full(field, y))
            memmove(field->rows[kept++], field->rows[y], FUMEN_WIDTH);
    while (kept < FUMEN_HEIGHT)
        memset(field->rows[kept++], 0, FUMEN_WIDTH);
}

// The top row is lost.
static void raise_garbage(FumenField *field, int height) {
    for (int y = height - 1; y >= 0; y--)
        memcpy(field->rows[y], y > 0 ? field->rows[y - 1] : field->garbage, FUMEN_WIDTH);
    memset(field->garbage, 0, FUMEN_WIDTH);
}

static void mirror(FumenField *field) {
    const FumenField before = *field;
    for (int y = 0; y < FUMEN_HEIGHT; y++)
        for (int x = 0; x < FUMEN_WIDTH; x++)
            field->rows[y][x] = before.rows[y][FUMEN_WIDTH - 1 - x];
}

// Changes the page's field into the one that it leaves to the next.
static void finish_page(FumenPage *page) {
    if (page->flags & FLAG_NO_LOCK)
        return;
    if (page->has_piece)
        fumen_field_add(&page->field, page->pose);
    fumen_field_clear_lines(&page->field);
    if (page->rises)
        raise_garbage(&page->field, page->height);
    if (page->flags & FLAG_MIRROR)
        mirror(&page->field);
}

// ---- Reading

// Editors break a long fumen up with question marks, which mean nothing.
static void skip_question_marks(Span *rest) {
    while (span_starts_with(*rest, "?"))
        *rest = span_after(*rest, 1);
}

static int32_t take_number(FumenPage *page, int digits) {
    int32_t number = 0;
    for (int i = 0; i < digits; i++) {
        const char *digit =
            page->rest.length > 0 ? memchr(DIGITS, page->rest.start[0], BASE) : NULL;
        if (!digit) {
            page->is_damaged = true;
            return 0;
        }
        number |= (int32_t)(digit - DIGITS) << DIGIT_BITS * i;
        page->rest = span_after(page->rest, 1);
        skip_question_marks(&page->rest);
    }
    return number;
}

// A number of the field is (difference + 8) * places + cells - 1.
static void take_field(FumenPage *page) {
    if (page->unchanged_pages > 0) {
        page->unchanged_pages--;
        return;
    }
    const int places = count_places(page->height);
    for (int place = 0; place < places && !page->is_damaged;) {
        const int32_t number = take_number(page, 2);
        const int difference = number / places - GREY_BLOCK;
        const int cells = number % places + 1;
        page->is_damaged |= place + cells > places;
        for (int i = 0; i < cells && !page->is_damaged; i++) {
            int8_t *block = block_at_place(&page->field, page->height, place++);
            *block = (int8_t)(*block + difference);
            page->is_damaged = *block < 0 || *block > GREY_BLOCK;
        }
        if (cells == places && difference == 0)
            page->unchanged_pages = take_number(page, 1);
    }
}

// From its lowest end, the number holds the block, the rotation, the place and the flags.
static void take_piece_and_flags(FumenPage *page) {
    const int32_t number = take_number(page, 3);
    const Piece piece = piece_of_letter(FUMEN_BLOCKS[number % PIECE_BLOCKS]);
    const int rotation = convert_rotation(number / PIECE_BLOCKS % ROTATIONS);
    const int place = number / PIECE_BLOCKS / ROTATIONS % count_places(page->height);
    page->flags = number / PIECE_BLOCKS / ROTATIONS / count_places(page->height);
    page->is_damaged |= page->flags > ALL_FLAGS;
    page->has_new_comment = page->flags & FLAG_COMMENT;
    page->rises = (page->flags & (FLAG_RISE | FLAG_NO_LOCK)) == FLAG_RISE;
    page->has_piece = piece != NO_PIECE && !(page->flags & FLAG_NO_LOCK);
    if (!page->has_piece)
        return;
    const Cell shift = centre_shift(piece, rotation);
    page->pose =
        (Pose){piece,
               rotation,
               {place % FUMEN_WIDTH + shift.x, page->height - 1 - place / FUMEN_WIDTH + shift.y}};
    page->is_damaged |= !is_within_field(page->pose, FUMEN_HEIGHT);
}

// Adds the comment as it is stored, with its escapes.
static void take_comment(FumenPage *page, Text *text) {
    const int32_t length = take_number(page, 2);
    int32_t group = 0;
    for (int32_t i = 0; i < length && !page->is_damaged; i++, group /= COMMENT_BASE) {
        if (i % COMMENT_GROUP == 0)
            group = take_number(page, 5);
        text_repeat(text, (char)(' ' + group % COMMENT_BASE), 1);
    }
}

static void take_page(FumenPage *page) {
    page->number++;
    take_field(page);
    take_piece_and_flags(page);
    if (!page->has_new_comment)
        return;
    page->coded_comment = page->rest;
    Text ignored = text_in_buffer(NULL, 0);
    take_comment(page, &ignored);
}

bool fumen_next_page(FumenPage *page) {
    if (page->is_damaged || (page->rest.length == 0 && page->unchanged_pages == 0))
        return false;
    finish_page(page);
    take_page(page);
    return true;
}

// The letter says only how an editor is to show the fumen.
bool fumen_starts(Span text) {
    return text.length >= VERSION_BYTES && span_is_among((Span){text.start, 2}, "v1 m1 d1") &&
           is_digit(text.start[2]) && is_digit(text.start[3]) && text.start[4] == '@';
}

bool fumen_open(Span code, size_t line, FumenPage *page, hp_error *error) {
    assert(fumen_starts(code));
    const Span version = {code.start + 1, 3};
    if (!span_is_among(version, "115 110"))
        return fail_input(
            error, line,
            "this fumen is of version %.3s; expected v115, which any fumen editor saves",
            version.start);
    *page = (FumenPage){.rest = span_after(code, VERSION_BYTES),
                        .height = span_is(version, "115") ? FUMEN_HEIGHT : VERSION_110_HEIGHT};
    skip_question_marks(&page->rest);
    take_page(page);
    FumenPage last = *page;
    while (fumen_next_page(&last))
        continue;
    return !last.is_damaged ||
           fail_input(error, line,
                      "this fumen of version %.3s is cut short or damaged on page %zu; if a "
                      "remark follows it, put # before that",
                      version.start, last.number);
}

// Takes one character of a comment, which is escaped as JavaScript does it, with %XX or %uXXXX. The
// wide forms of ASCII characters, which a Japanese keyboard types, become the usual ones.
static char take_comment_character(Span *rest) {
    enum { WIDE_SPACE = 0x3000, NO_BREAK_SPACE = 0xA0, WIDE_FORMS = 0xFEE0 };
    const size_t prefix = span_starts_with(*rest, "%u") ? 2 : span_starts_with(*rest, "%");
    int32_t code = (unsigned char)rest->start[0];
    Span after = span_after(*rest, prefix);
    if (prefix == 0 || !take_hexadecimal(&after, 2 * prefix, &code))
        after = span_after(*rest, 1);
    *rest = after;
    if (code == WIDE_SPACE || code == NO_BREAK_SPACE || (code < ' ' && is_blank((char)code)))
        return ' ';
    code -= code > WIDE_FORMS + ' ' ? WIDE_FORMS : 0;
    return (char)(code >= ' ' && code <= '~' ? code : '?');
}

FumenComment fumen_comment(const FumenPage *page) {
    FumenComment comment;
    Text escaped = text_in_buffer(comment.text, sizeof comment.text);
    take_comment(&(FumenPage){.rest = page->coded_comment}, &escaped);
    // The text is unescaped in place, since it only gets shorter.
    size_t length = 0;
    for (Span rest = text_span(&escaped); rest.length > 0;)
        comment.text[length++] = take_comment_character(&rest);
    comment.text[length] = '\0';
    return comment;
}

// ---- Writing

static void add_number(Text *text, int32_t number, int digits) {
    for (int i = 0; i < digits; i++, number /= BASE)
        text_repeat(text, DIGITS[number % BASE], 1);
    assert(number == 0 && "it fits in its digits");
}

// Adds a field of differences. If they are all zero, it also says that `unchanged_pages` more pages
// have no field.
static void add_field(Text *text, FumenField field, size_t unchanged_pages) {
    const int places = count_places(FUMEN_HEIGHT);
    for (int start = 0, end = 0; start < places; start = end) {
        const int8_t difference = *block_at_place(&field, FUMEN_HEIGHT, start);
        while (end < places && *block_at_place(&field, FUMEN_HEIGHT, end) == difference)
            end++;
        add_number(text, (difference + GREY_BLOCK) * places + end - start - 1, 2);
        if (end - start == places && difference == 0)
            add_number(text, (int32_t)unchanged_pages, 1);
    }
}

// `pose` is NULL for a page without a piece.
static void add_piece_and_flags(Text *text, const Pose *pose, int flags) {
    int32_t number = PIECE_BLOCKS * ROTATIONS * count_places(FUMEN_HEIGHT) * flags;
    if (pose) {
        assert(is_within_field(*pose, FUMEN_HEIGHT));
        const Cell shift = centre_shift(pose->piece, pose->rotation);
        const int row_from_top = FUMEN_HEIGHT - 1 - (pose->centre.y - shift.y);
        const int place = row_from_top * FUMEN_WIDTH + pose->centre.x - shift.x;
        number += fumen_block(PIECE_LETTERS[pose->piece]) +
                  PIECE_BLOCKS * (convert_rotation(pose->rotation) + ROTATIONS * place);
    }
    add_number(text, number, 3);
}

static void add_escaped_comment(Text *text, Span comment) {
    add_number(text, (int32_t)comment.length, 2);
    for (size_t start = 0; start < comment.length; start += COMMENT_GROUP) {
        int32_t group = 0;
        for (size_t i = min_size(start + COMMENT_GROUP, comment.length); i-- > start;)
            group = group * COMMENT_BASE + comment.start[i] - ' ';
        add_number(text, group, 5);
    }
}

// Returns what must be added to the field that the page before leaves, to get this one.
static FumenField difference_from(FumenField before, FumenField field) {
    fumen_field_clear_lines(&before);
    for (int y = 0; y < FUMEN_HEIGHT; y++)
        for (int x = 0; x < FUMEN_WIDTH; x++)
            field.rows[y][x] = (int8_t)(field.rows[y][x] - before.rows[y][x]);
    return field;
}

bool fumen_write_page(const FumenField *before, const FumenField *field, Span comment, Text *text,
                      hp_error *error) {
    static const char HEXADECIMAL[] = "0123456789ABCDEF";
    char buffer[FUMEN_LONGEST_COMMENT + 1];
    Text escaped = text_in_buffer(buffer, sizeof buffer);
    for (size_t i = 0; i < comment.length; i++) {
        const unsigned char c = (unsigned char)comment.start[i];
        const char escape[] = {'%', HEXADECIMAL[c / 16], HEXADECIMAL[c % 16]};
        const bool is_plain = is_letter((char)c) || is_digit((char)c) || c == '-';
        text_add_span(&escaped,
                      is_plain ? (Span){comment.start + i, 1} : (Span){escape, sizeof escape});
    }
    if (escaped.length > FUMEN_LONGEST_COMMENT)
        return fail_input(error, 0,
                          "the comment of a fumen holds %d characters, and this queue is longer",
                          FUMEN_LONGEST_COMMENT);
    text_add(text, before ? "" : "v115@");
    add_field(text, before ? difference_from(*before, *field) : *field, 0);
    add_piece_and_flags(text, NULL, before ? FLAG_COMMENT : FLAG_COLOUR | FLAG_COMMENT);
    add_escaped_comment(text, text_span(&escaped));
    return true;
}

// No such page has a difference, since a viewer locks each piece and clears the lines itself. The
// first of them ends the comment, which is true of the first page only.
void fumen_write_piece_page(Pose pose, size_t index, size_t count, Text *text) {
    // One digit counts the unchanged pages, so one field serves for up to BASE of them.
    if (index % BASE == 0)
        add_field(text, (FumenField){0}, min_size(count - index - 1, BASE - 1));
    add_piece_and_flags(text, &pose, index == 0 ? FLAG_COMMENT : 0);
    if (index == 0)
        add_escaped_comment(text, (Span){0});
}
