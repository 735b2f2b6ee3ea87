// A fumen is digits of base 64, lowest first. A page is its field, as runs of differences from the
// page before; then its piece and flags; then perhaps a comment.
#include "games/tetris/fumen.h"

#include <string.h>

#include "base/numeric.h"
#include "games/tetris/tetris.h"

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
static const char BLOCKS[] = ".ILOZTJS#"; // by their numbers in a fumen

enum {
    WIDTH = 10,
    HEIGHT = 23,
    FIELD_CELLS =
        WIDTH * (HEIGHT + 1), // from the top; the last row is garbage waiting below the floor
    GREY = 8,
    UNCHANGED = GREY * FIELD_CELLS + FIELD_CELLS - 1,
    COMMENT_BASE = 96,
    LONGEST_COMMENT = 4096,
};
enum { FLAG_RISE = 1, FLAG_MIRROR = 2, FLAG_COLOUR = 4, FLAG_COMMENT = 8, FLAG_NO_LOCK = 16 };

// A fumen counts turns from upside down, and puts some pieces' centres one cell away from ours.
static int turn_of_code(int code) {
    return (6 - code) % ROTATIONS;
}

static Cell centre_shift(Piece piece, int rotation) {
    static const Cell SHIFTS[PIECES][ROTATIONS] = {
        [PIECE_I] = {[2] = {1, 0}, [3] = {0, -1}},
        [PIECE_O] = {[0] = {0, -1}, [2] = {1, 0}, [3] = {1, -1}},
        [PIECE_S] = {[0] = {0, -1}, [1] = {-1, 0}},
        [PIECE_Z] = {[0] = {0, -1}, [3] = {1, 0}},
    };
    return SHIFTS[piece][rotation];
}

static int place_of(Cell cell) {
    return (HEIGHT - 1 - cell.y) * WIDTH + cell.x;
}

// The digits after "115@", or none.
static Span data_of(Span word) {
    for (; word.length >= 5; word = span_after(word, 1))
        if (span_starts_with(span_after(word, 1), "115@") ||
            span_starts_with(span_after(word, 1), "115%40"))
            return span_after(word, word.start[4] == '@' ? 5 : 7);
    return (Span){0};
}

bool fumen_matches(Span word) {
    return span_count_words(word) == 1 && (data_of(word).start || span_starts_with(word, "v110@"));
}

// ---- Parser

typedef struct {
    Span rest;
    bool broken;
    int repeats; // of the field
    int8_t field[FIELD_CELLS];
    bool has_piece;
    Pose pose;
    char comment[LONGEST_COMMENT + 4];
} Reader;

static int hex_value(char c) {
    return is_digit(c)                                ? c - '0'
           : to_lower(c) >= 'a' && to_lower(c) <= 'f' ? to_lower(c) - 'a' + 10
                                                      : -1;
}

// One character, which may be written as %XX.
static char take_escaped(Span *rest) {
    const char *at = rest->start;
    const bool escaped =
        at[0] == '%' && rest->length >= 3 && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0;
    *rest = span_after(*rest, escaped ? 3 : 1);
    return (char)(escaped ? hex_value(at[1]) * 16 + hex_value(at[2]) : at[0]);
}

static void skip_breaks(Span *rest) {
    while (span_starts_with(*rest, "?") || span_starts_with(*rest, "%3f"))
        take_escaped(rest);
}

static int32_t take_number(Reader *reader, int digits) {
    int32_t number = 0;
    for (int i = 0; i < digits && !reader->broken; i++) {
        const char *digit = reader->rest.length > 0
                                ? memchr(DIGITS, take_escaped(&reader->rest), sizeof DIGITS - 1)
                                : NULL;
        reader->broken = !digit;
        number |= digit ? (int32_t)(digit - DIGITS) << 6 * i : 0;
        skip_breaks(&reader->rest);
    }
    return number;
}

// Later fields hold differences from a state that is not kept, since only the first is needed.
static void take_field(Reader *reader) {
    if (reader->repeats > 0) {
        reader->repeats--;
        return;
    }
    for (int filled = 0; filled < FIELD_CELLS && !reader->broken;) {
        const int32_t run = take_number(reader, 2);
        const int end = filled + run % FIELD_CELLS + 1;
        reader->broken |= end > FIELD_CELLS || run / FIELD_CELLS > 2 * GREY;
        while (!reader->broken && filled < end)
            reader->field[filled++] = (int8_t)(run / FIELD_CELLS - GREY);
        if (run == UNCHANGED)
            reader->repeats = take_number(reader, 1);
    }
}

static void take_comment(Reader *reader) {
    const int32_t length = take_number(reader, 2);
    for (int32_t i = 0; i < length; i += 4)
        for (int32_t four = take_number(reader, 5), j = 0; j < 4; j++, four /= COMMENT_BASE)
            reader->comment[i + j] = (char)(' ' + four % COMMENT_BASE);
    reader->comment[length] = '\0';
}

static void take_page(Reader *reader) {
    take_field(reader);
    const int32_t action = take_number(reader, 3);
    const int place = action / 32 % FIELD_CELLS;
    const int flags = action / 32 / FIELD_CELLS;
    Pose *pose = &reader->pose;
    *pose =
        (Pose){piece_of_letter(BLOCKS[action % 8]), turn_of_code(action / 8 % ROTATIONS), {0, 0}};
    reader->has_piece = pose->piece != NO_PIECE && !(flags & FLAG_NO_LOCK);
    if (reader->has_piece) {
        const Cell shift = centre_shift(pose->piece, pose->rotation);
        pose->centre = (Cell){place % WIDTH + shift.x, HEIGHT - 1 - place / WIDTH + shift.y};
    }
    if (flags & FLAG_COMMENT)
        take_comment(reader);
}

static bool begin(Reader *reader, Span word, size_t line, hp_error *error) {
    Span data = data_of(word);
    if (!data.start)
        return fail_input(
            error, line,
            "this fumen is of version 110; expected v115, which any fumen editor saves");
    reader->rest = span_take_until(&data, '&');
    skip_breaks(&reader->rest);
    return true;
}

static bool fail_broken(size_t line, hp_error *error) {
    return fail_input(error, line, "this fumen is cut short or damaged");
}

bool fumen_read_moves(Span word, MoveList *moves, hp_error *error) {
    Reader reader = {0};
    if (!begin(&reader, word, 0, error))
        return false;
    do {
        take_page(&reader);
        if (reader.broken)
            return fail_broken(0, error);
        if (reader.has_piece && !moves_add_pose(moves, reader.pose))
            return fail_memory(error, moves->memory);
    } while (reader.rest.length > 0);
    return true;
}

static bool fill_grid(const Reader *reader, size_t line, Grid *grid, hp_error *error) {
    int32_t height = 1;
    for (int place = WIDTH * HEIGHT - 1; place >= 0; place--) {
        if (reader->field[place] < 0)
            return fail_broken(line, error);
        height = reader->field[place] > 0 ? HEIGHT - place / WIDTH : height;
    }
    if (!grid_resize(grid, WIDTH, height, error))
        return false;
    for (Cell cell = {0, 0}; cell.y < height; cell.y++) {
        for (cell.x = 0; cell.x < WIDTH; cell.x++) {
            Symbol *symbol = grid_at(grid, cell.x, cell.y);
            *symbol =
                symbols_intern(&grid->symbols, (Span){&BLOCKS[reader->field[place_of(cell)]], 1});
            if (*symbol == SYMBOL_NONE)
                return fail_memory(error, grid->memory);
        }
    }
    return true;
}

// A quiz is #Q=[HELD](CURRENT)NEXT. With hold, the held piece is simply the first.
static void add_quiz(const char *comment, Text *queue) {
    static const char QUIZ[] = "#Q=";
    size_t seen = 0;
    for (Span rest = span_of(comment); rest.length > 0; seen++) {
        const char c = take_escaped(&rest);
        if (seen < strlen(QUIZ) ? c != QUIZ[seen] : c == ';')
            break;
        if (piece_of_letter(c) != NO_PIECE)
            text_repeat(queue, c, 1);
    }
}

static bool read_puzzle(Span line, size_t number, PuzzleSpec *spec, hp_error *error) {
    Reader reader = {0};
    if (!begin(&reader, line, number, error))
        return false;
    take_page(&reader);
    if (!reader.broken && !fill_grid(&reader, number, &spec->grid, error))
        return false;
    Text queue = {.memory = spec->grid.memory};
    add_quiz(reader.comment, &queue);
    for (const bool is_quiz = queue.length > 0; !reader.broken; take_page(&reader)) {
        if (reader.has_piece && !is_quiz)
            text_repeat(&queue, PIECE_LETTERS[reader.pose.piece], 1);
        if (reader.rest.length == 0)
            break;
    }
    const bool read = reader.broken ? fail_broken(number, error)
                                    : (queue.length == 0 && !queue.failed) ||
                                          keys_set_text(&spec->keys, "queue", &queue, error);
    text_free(&queue);
    return read && keys_set_defaults(&spec->keys, TETRIS_PLAYERS_RULES, error);
}

// ---- Writing

static void add_number(Text *text, int32_t number, int digits) {
    for (int i = 0; i < digits; i++, number /= 64)
        text_repeat(text, DIGITS[number % 64], 1);
}

static int block_of(const char *name) {
    const Piece piece = piece_of_letter(name[0]);
    return name[0] == '.'      ? 0
           : piece == NO_PIECE ? GREY
                               : (int)(strchr(BLOCKS, PIECE_LETTERS[piece]) - BLOCKS);
}

// An unchanged field is followed by how many more pages leave it so.
static void add_field(Text *text, const int8_t *field, size_t later_pages) {
    for (int start = 0, end = 0; start < FIELD_CELLS; start = end) {
        while (end < FIELD_CELLS && field[end] == field[start])
            end++;
        const int32_t run = (field[start] + GREY) * FIELD_CELLS + end - start - 1;
        add_number(text, run, 2);
        if (run == UNCHANGED)
            add_number(text, (int32_t)later_pages, 1);
    }
}

static bool add_action(Text *text, Move move, int flags, hp_error *error) {
    Pose pose;
    for (int i = 0; i < PIECE_CELLS; i++)
        if (move.cells[i].y >= HEIGHT)
            return fail_input(error, 0, "a fumen holds %d rows, and this solution goes higher",
                              HEIGHT);
    for (int rotation = 0;
         rotation < ROTATIONS && !pose_covering((Piece)move.tag, rotation, move.cells, &pose);
         rotation++)
        continue;
    const Cell shift = centre_shift(pose.piece, pose.rotation);
    const int place = place_of((Cell){pose.centre.x - shift.x, pose.centre.y - shift.y});
    add_number(text,
               block_of(&PIECE_LETTERS[pose.piece]) +
                   8 * (turn_of_code(pose.rotation) + ROTATIONS * (place + FIELD_CELLS * flags)),
               3);
    return true;
}

// The first page shows the board once its full rows have gone.
static bool write_answer(const Setup *base, const void *start, const MoveList *moves, Text *text,
                         hp_error *error) {
    enum { MOST_REPEATS = 63 };
    const TetrisPosition *position = start;
    if (base->grid->width != WIDTH || position->top > HEIGHT)
        return fail_input(error, 0, "a fumen holds %d columns and %d rows, and this stack is %dx%d",
                          WIDTH, HEIGHT, base->grid->width, position->top);
    int8_t field[FIELD_CELLS] = {0};
    for (int32_t i = 0; i < WIDTH * position->top; i++)
        field[place_of((Cell){i % WIDTH, i / WIDTH})] =
            (int8_t)block_of(symbols_name(&base->grid->symbols, position->cells[i]));
    text_add(text, "v115@");
    add_field(text, field, 0);
    if (moves->count == 0)
        add_number(text, 32 * FIELD_CELLS * FLAG_COLOUR, 3);
    for (size_t page = 0; page < moves->count; page++) {
        if (page % (MOST_REPEATS + 1) == 1)
            add_field(text, (int8_t[FIELD_CELLS]){0},
                      min_size(moves->count - page - 1, MOST_REPEATS));
        if (!add_action(text, moves_get(moves, page), page == 0 ? FLAG_COLOUR : 0, error))
            return false;
    }
    return true;
}

const ForeignFormat FUMEN = {
    .matches = fumen_matches, .read = read_puzzle, .name = "fumen", .write_answer = write_answer};
