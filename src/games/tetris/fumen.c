// After "v115@", a fumen is a series of numbers in base 64, each with its lowest digit first. A
// page consists of:
// - Its field, as the difference from what the page before has left. Each number of two digits
//   stands for some consecutive cells that have the same difference. If nothing differs, one more
//   digit says how many further pages are unchanged too, and those have no field.
// - A number of three digits that holds its piece and its flags.
// - If a flag says so, its comment: two digits for the length, and five for each four characters.
#include "games/tetris/fumen.h"

#include <string.h>

#include "base/numeric.h"
#include "games/tetris/tetris.h"

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
// What a cell holds is a *block*, which is a place in this string.
static const char BLOCK_LETTERS[] = ".ILOZTJS#";

enum {
    DIGIT_BITS = 6,
    BASE = 1 << DIGIT_BITS,
    WIDTH = 10,
    HEIGHT = 23,
    // The field goes row by row from the top. Its last row is garbage that waits below the floor.
    FIELD_CELLS = WIDTH * (HEIGHT + 1),
    GREY_BLOCK = 8, // This is the highest block, so a difference lies between -8 and 8.
    // A number of the field is (difference + 8) * FIELD_CELLS + cells - 1. This one covers it all.
    UNCHANGED_FIELD = GREY_BLOCK * FIELD_CELLS + FIELD_CELLS - 1,
    PIECE_BLOCKS = 8,  // A page's piece is one of the blocks below grey, with 0 for no piece.
    COMMENT_BASE = 96, // Characters are counted from the blank.
    LONGEST_COMMENT = 4096,
};

// The flags 1 and 2, which raise the garbage row and mirror the field, are not used here.
enum { FLAG_COLOUR = 4, FLAG_COMMENT = 8, FLAG_NO_LOCK = 16 };

// The parts of the number that holds a page's piece, from its lowest end.
typedef struct {
    int block, rotation_code;
    int place; // The place of the piece's centre in the field.
    int flags;
} FumenPiece;

static FumenPiece unpack_piece(int32_t number) {
    return (FumenPiece){.block = number % PIECE_BLOCKS,
                        .rotation_code = number / PIECE_BLOCKS % ROTATIONS,
                        .place = number / PIECE_BLOCKS / ROTATIONS % FIELD_CELLS,
                        .flags = number / PIECE_BLOCKS / ROTATIONS / FIELD_CELLS};
}

static int32_t pack_piece(FumenPiece piece) {
    assert(piece.block < PIECE_BLOCKS && piece.place >= 0 && piece.place < FIELD_CELLS);
    return piece.block + PIECE_BLOCKS * (piece.rotation_code +
                                         ROTATIONS * (piece.place + FIELD_CELLS * piece.flags));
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

static int place_in_field(Cell cell) {
    assert(cell_is_inside(cell, WIDTH, HEIGHT));
    return (HEIGHT - 1 - cell.y) * WIDTH + cell.x;
}

// Returns what follows "115@" and the letter before it. The span is zeroed if there is no such
// mark. A URL may write the @ as %40.
static Span text_after_version(Span word) {
    for (; word.length >= strlen("v115@"); word = span_after(word, 1)) {
        if (span_starts_with(span_after(word, 1), "115@"))
            return span_after(word, strlen("v115@"));
        if (span_starts_with(span_after(word, 1), "115%40"))
            return span_after(word, strlen("v115%40"));
    }
    return (Span){0};
}

// The old version 110 matches too, so that it gets an error of its own.
bool fumen_matches(Span word) {
    return span_count_words(word) == 1 &&
           (text_after_version(word).start || span_starts_with(word, "v110@"));
}

// ---- Reading

typedef struct {
    Span rest;
    bool is_damaged;     // Once this is true, what is read means nothing.
    int unchanged_pages; // How many of the next pages have no field.

    // ---- The latest page
    // The difference of each cell. On the first page that is its block, and only that is needed.
    int8_t field[FIELD_CELLS];
    bool has_piece; // True if the page locks a piece.
    Pose pose;
    char comment[LONGEST_COMMENT + 4]; // Characters are written four at a time.
} FumenReader;

// Returns -1 if the character is not a hexadecimal digit.
static int hex_value(char c) {
    if (is_digit(c))
        return c - '0';
    return to_lower(c) >= 'a' && to_lower(c) <= 'f' ? to_lower(c) - 'a' + 10 : -1;
}

// Takes one character, which may be written as %XX, off the front.
static char take_character(Span *rest) {
    assert(rest->length > 0);
    const char *at = rest->start;
    const bool escaped =
        at[0] == '%' && rest->length >= 3 && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0;
    *rest = span_after(*rest, escaped ? 3 : 1);
    return (char)(escaped ? hex_value(at[1]) * 16 + hex_value(at[2]) : at[0]);
}

// Editors break a long fumen up with question marks, which mean nothing.
static void skip_question_marks(Span *rest) {
    while (span_starts_with(*rest, "?") || span_starts_with(*rest, "%3f"))
        take_character(rest);
}

static int32_t take_number(FumenReader *reader, int digits) {
    int32_t number = 0;
    for (int i = 0; i < digits && !reader->is_damaged; i++) {
        const char *digit =
            reader->rest.length > 0 ? memchr(DIGITS, take_character(&reader->rest), BASE) : NULL;
        if (digit)
            number |= (int32_t)(digit - DIGITS) << DIGIT_BITS * i;
        else
            reader->is_damaged = true;
        skip_question_marks(&reader->rest);
    }
    return number;
}

static void take_field(FumenReader *reader) {
    if (reader->unchanged_pages > 0) {
        reader->unchanged_pages--;
        return;
    }
    for (int place = 0; place < FIELD_CELLS && !reader->is_damaged;) {
        const int32_t number = take_number(reader, 2);
        const int difference = number / FIELD_CELLS - GREY_BLOCK;
        const int end = place + number % FIELD_CELLS + 1;
        reader->is_damaged |= end > FIELD_CELLS || difference > GREY_BLOCK;
        while (!reader->is_damaged && place < end)
            reader->field[place++] = (int8_t)difference;
        if (number == UNCHANGED_FIELD)
            reader->unchanged_pages = take_number(reader, 1);
    }
}

static void take_comment(FumenReader *reader) {
    const int32_t length = take_number(reader, 2);
    assert(length < LONGEST_COMMENT);
    for (int32_t i = 0; i < length; i += 4) {
        int32_t characters = take_number(reader, 5);
        for (int j = 0; j < 4; j++, characters /= COMMENT_BASE)
            reader->comment[i + j] = (char)(' ' + characters % COMMENT_BASE);
    }
    reader->comment[length] = '\0';
}

static void take_page(FumenReader *reader) {
    take_field(reader);
    const FumenPiece coded = unpack_piece(take_number(reader, 3));
    const Piece piece = piece_of_letter(BLOCK_LETTERS[coded.block]);
    reader->has_piece = piece != NO_PIECE && !(coded.flags & FLAG_NO_LOCK);
    if (reader->has_piece) {
        const int rotation = convert_rotation(coded.rotation_code);
        const Cell shift = centre_shift(piece, rotation);
        const Cell centre = {coded.place % WIDTH + shift.x,
                             HEIGHT - 1 - coded.place / WIDTH + shift.y};
        reader->pose = (Pose){piece, rotation, centre};
    }
    if (coded.flags & FLAG_COMMENT)
        take_comment(reader);
}

// Sets a zeroed reader to the first page. In a URL, the fumen ends at the next &.
static bool start_reading(FumenReader *reader, Span word, size_t line, hp_error *error) {
    Span pages = text_after_version(word);
    if (!pages.start)
        return fail_input(
            error, line,
            "this fumen is of version 110; expected v115, which any fumen editor saves");
    reader->rest = span_take_until(&pages, '&');
    skip_question_marks(&reader->rest);
    return true;
}

static bool fail_damaged(size_t line, hp_error *error) {
    return fail_input(error, line, "this fumen is cut short or damaged");
}

bool fumen_read_moves(Span word, MoveList *moves, hp_error *error) {
    FumenReader reader = {0};
    if (!start_reading(&reader, word, 0, error))
        return false;
    do {
        take_page(&reader);
        if (reader.is_damaged)
            return fail_damaged(0, error);
        if (reader.has_piece && !moves_add_pose(moves, reader.pose))
            return fail_memory(error, moves->memory);
    } while (reader.rest.length > 0);
    return true;
}

// Makes a grid of the first page's field, up to its highest filled row.
static bool fill_grid(const FumenReader *reader, size_t line, Grid *grid, hp_error *error) {
    int32_t height = 1;
    for (int place = WIDTH * HEIGHT - 1; place >= 0; place--) {
        if (reader->field[place] < 0)
            return fail_damaged(line, error);
        if (reader->field[place] > 0)
            height = HEIGHT - place / WIDTH;
    }
    if (!grid_resize(grid, WIDTH, height, error))
        return false;
    for (Cell cell = {0, 0}; cell.y < height; cell.y++) {
        for (cell.x = 0; cell.x < WIDTH; cell.x++) {
            const Span name = {&BLOCK_LETTERS[reader->field[place_in_field(cell)]], 1};
            const Symbol symbol = symbols_intern(&grid->symbols, name);
            if (symbol == SYMBOL_NONE)
                return fail_memory(error, grid->memory);
            *grid_at(grid, cell.x, cell.y) = symbol;
        }
    }
    return true;
}

// If the comment is a quiz, which is written #Q=[HELD](CURRENT)NEXT, this adds its pieces. The held
// piece is simply the first of the queue, since either of the first two may be played.
static void add_quiz_pieces(const char *comment, Text *queue) {
    Span rest = span_of(comment);
    for (const char *expected = "#Q="; *expected; expected++)
        if (rest.length == 0 || take_character(&rest) != *expected)
            return;
    while (rest.length > 0) {
        const char c = take_character(&rest);
        if (c == ';')
            return;
        if (piece_of_letter(c) != NO_PIECE)
            text_repeat(queue, c, 1);
    }
}

// Reads all the pages after the first, which has been read, and sets the key `queue` if the fumen
// has any pieces.
static bool read_queue(FumenReader *reader, size_t line, PuzzleSpec *spec, hp_error *error) {
    Text queue = {.memory = spec->grid.memory};
    add_quiz_pieces(reader->comment, &queue);
    const bool is_quiz = queue.length > 0;
    while (!reader->is_damaged) {
        if (reader->has_piece && !is_quiz)
            text_repeat(&queue, PIECE_LETTERS[reader->pose.piece], 1);
        if (reader->rest.length == 0)
            break;
        take_page(reader);
    }
    bool read = true;
    if (reader->is_damaged)
        read = fail_damaged(line, error);
    else if (queue.length > 0 || queue.failed)
        read = keys_set_text(&spec->keys, "queue", &queue, error);
    text_free(&queue);
    return read;
}

static bool read_puzzle(Span word, size_t line, PuzzleSpec *spec, hp_error *error) {
    FumenReader reader = {0};
    if (!start_reading(&reader, word, line, error))
        return false;
    take_page(&reader);
    if (reader.is_damaged)
        return fail_damaged(line, error);
    return fill_grid(&reader, line, &spec->grid, error) && read_queue(&reader, line, spec, error) &&
           keys_set_defaults(&spec->keys, TETRIS_PLAYERS_RULES, error);
}

// ---- Writing

static void add_number(Text *text, int32_t number, int digits) {
    for (int i = 0; i < digits; i++, number /= BASE)
        text_repeat(text, DIGITS[number % BASE], 1);
    assert(number == 0 && "it fits in its digits");
}

// Returns the block for a cell of a board, or for the letter of a piece.
static int block_of(char letter) {
    if (letter == '.')
        return 0;
    const Piece piece = piece_of_letter(letter);
    if (piece == NO_PIECE)
        return GREY_BLOCK;
    return (int)(strchr(BLOCK_LETTERS, PIECE_LETTERS[piece]) - BLOCK_LETTERS);
}

// Adds a field of differences. If they are all zero, it also says that `unchanged_pages` more pages
// have no field.
static void add_field(Text *text, const int8_t *field, size_t unchanged_pages) {
    for (int start = 0, end = 0; start < FIELD_CELLS; start = end) {
        while (end < FIELD_CELLS && field[end] == field[start])
            end++;
        const int32_t number = (field[start] + GREY_BLOCK) * FIELD_CELLS + end - start - 1;
        add_number(text, number, 2);
        if (number == UNCHANGED_FIELD)
            add_number(text, (int32_t)unchanged_pages, 1);
    }
}

// Adds the piece of a legal move.
static bool add_piece(Text *text, Move move, int flags, hp_error *error) {
    for (int i = 0; i < PIECE_CELLS; i++)
        if (move.cells[i].y >= HEIGHT)
            return fail_input(error, 0, "a fumen holds %d rows, and this solution goes higher",
                              HEIGHT);
    Pose pose;
    const bool has_shape = pose_of_cells((Piece)move.tag, move.cells, &pose);
    assert(has_shape);
    (void)has_shape;
    const Cell shift = centre_shift(pose.piece, pose.rotation);
    const FumenPiece coded = {
        .block = block_of(PIECE_LETTERS[pose.piece]),
        .rotation_code = convert_rotation(pose.rotation),
        .place = place_in_field((Cell){pose.centre.x - shift.x, pose.centre.y - shift.y}),
        .flags = flags};
    add_number(text, pack_piece(coded), 3);
    return true;
}

// Writes a page for each move. The first shows the board once its full rows have gone. No later
// page has a difference, since a viewer locks each piece and clears the lines itself.
static bool write_answer(const Setup *base, const void *start, const MoveList *moves, Text *text,
                         hp_error *error) {
    static const int8_t NO_DIFFERENCES[FIELD_CELLS] = {0};
    const TetrisPosition *position = start;
    if (base->grid->width != WIDTH || position->top > HEIGHT)
        return fail_input(error, 0, "a fumen holds %d columns and %d rows, and this stack is %dx%d",
                          WIDTH, HEIGHT, base->grid->width, position->top);
    int8_t field[FIELD_CELLS] = {0};
    for (int32_t i = 0; i < WIDTH * position->top; i++)
        field[place_in_field((Cell){i % WIDTH, i / WIDTH})] =
            (int8_t)block_of(symbols_name(&base->grid->symbols, position->cells[i])[0]);
    text_add(text, "v115@");
    add_field(text, field, 0);
    if (moves->count == 0)
        add_number(text, pack_piece((FumenPiece){.flags = FLAG_COLOUR}), 3);
    for (size_t page = 0; page < moves->count; page++) {
        // One digit counts the unchanged pages, so one field serves for up to BASE of them.
        if (page % BASE == 1)
            add_field(text, NO_DIFFERENCES, min_size(moves->count - page - 1, BASE - 1));
        if (!add_piece(text, moves_get(moves, page), page == 0 ? FLAG_COLOUR : 0, error))
            return false;
    }
    return true;
}

const ForeignFormat FUMEN_FORMAT = {
    .matches = fumen_matches, .read = read_puzzle, .name = "fumen", .write_answer = write_answer};
