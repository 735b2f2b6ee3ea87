// Writes generated boards of every game in random spellings, and reads them back. Each must come
// back as the same board, or be refused with a message that says how to choose between readings.
#include "base/random.h"
#include "support/support.h"

enum { MAX_SIDE = 12, SPELLINGS_PER_GAME = 4000 };

// A board as the names of its cells, from the top row down.
typedef struct {
    const char *game;
    int width, height;
    char cells[MAX_SIDE][MAX_SIDE][24];
    bool is_hex;
} TestBoard;

static int pick(Random *random, int count) {
    return (int)random_below(random, (uint32_t)count);
}

static bool is_game(const TestBoard *board, const char *game) {
    return strcmp(board->game, game) == 0;
}

static void copy_grid(const hp_puzzle *puzzle, TestBoard *board) {
    const Grid *grid = &puzzle->puzzle.spec.grid;
    board->width = grid->width;
    board->height = grid->height;
    for (int y = 0; y < min_i32(grid->height, MAX_SIDE); y++)
        for (int x = 0; x < min_i32(grid->width, MAX_SIDE); x++) {
            const Cell cell = {x, grid->height - 1 - y};
            Text name = text_in_buffer(board->cells[y][x], sizeof board->cells[y][x]);
            features_write_cell(symbols_name(&grid->symbols, *grid_at(grid, cell.x, cell.y)),
                                grid_features_at(grid, cell), &name);
        }
}

// Empties the tops of the columns, as play does. One column keeps its full height.
static void lower_columns(TestBoard *board, Random *random, int least_height) {
    const int tallest = pick(random, board->width);
    for (int x = 0; x < board->width; x++)
        for (int y = x == tallest ? 0 : pick(random, board->height + 1 - least_height); y-- > 0;)
            strcpy(board->cells[y][x], ".");
}

static void rename_colours(TestBoard *board, Random *random) {
    static const char *const NAMES[][4] = {{"1", "2", "3", "4"},
                                           {"0", "1", "2", "3"},
                                           {"R", "G", "B", "Y"},
                                           {"red", "green", "blue", "yellow"}};
    const char *const *names = NAMES[pick(random, COUNT_OF(NAMES))];
    for (int y = 0; y < board->height; y++)
        for (char(*cell)[24] = board->cells[y]; cell < board->cells[y] + board->width; cell++)
            if (is_digit((*cell)[0]))
                snprintf(*cell, sizeof *cell, "%s", names[(*cell)[0] - '1']);
}

// The bottom row gets no piece, since an anchor may not start there.
static void add_features(TestBoard *board, Random *random) {
    static const char *const ADDED[][3] = {{"+ice", "+ice3", "+anchor"},
                                           {"+jelly2", "+row", "+blocker"}};
    const int rarity = 2 + pick(random, 12);
    for (int i = 0; i < board->width * board->height; i++) {
        char *cell = board->cells[i / board->width][i % board->width];
        if (cell[0] == '.' || pick(random, rarity) > 0)
            continue;
        const int choice = pick(random, i / board->width + 1 < board->height ? 4 : 2);
        const size_t kept = choice < 2 ? strlen(cell) : 0;
        snprintf(cell + kept, sizeof board->cells[0][0] - kept, "%s",
                 choice == 3 ? "~" : ADDED[is_game(board, "match3")][choice]);
    }
}

static TestBoard make_board(const char *game, Random *random, uint64_t index) {
    TestBoard board = {.game = game};
    const bool is_tetris = is_game(&board, "tetris");
    const bool is_hidato = is_game(&board, "hidato");
    board.is_hex = is_hidato && pick(random, 4) == 0;
    char keys[80];
    snprintf(keys, sizeof keys, "size=%dx%d%s", is_tetris ? 10 : 3 + pick(random, 4),
             is_tetris ? 4 : 3 + pick(random, 3), board.is_hex ? ";neighbours=hex" : "");
    hp_puzzle *puzzle = generate_puzzle(game, keys, is_tetris || is_hidato ? 0 : 4, index);
    copy_grid(puzzle, &board);
    hp_puzzle_free(puzzle);
    for (int i = 0; is_tetris && i < board.width * board.height; i++)
        strcpy(board.cells[i / board.width][i % board.width], "#");
    if (!is_hidato && (is_tetris || pick(random, 2)))
        lower_columns(&board, random, is_tetris ? 0 : 1);
    if (!is_tetris && !is_hidato)
        rename_colours(&board, random);
    if ((is_game(&board, "dots") || is_game(&board, "match3")) && index % 3 == 0)
        add_features(&board, random);
    return board;
}

// ---- Spelling

typedef enum { AS_FIELDS, AS_LISTS, AS_COLUMNS, AS_CHARACTERS, AS_BOXES, FORM_COUNT } TextForm;

typedef struct {
    TextForm form;
    const char *empty, *separator, *line_end, *title;
    int cell_width, indentation;
    int blank_columns, blank_rows; // These follow the board, as a spreadsheet's padding does.
    const char *label_prefix;      // If it is not NULL, the columns have labels.
    int first_label;
    bool has_row_labels, is_staggered;
} Spelling;

static int longest_cell(const TestBoard *board) {
    size_t longest = 0;
    for (int i = 0; i < board->width * board->height; i++)
        longest = max_size(longest, strlen(board->cells[i / board->width][i % board->width]));
    return (int)longest;
}

static Spelling choose_spelling(const TestBoard *board, Random *random) {
    static const char *const EMPTY_MARKS[] = {".", "-", "", "", "None", "NA", "null", "NaN"};
    static const char *const SEPARATORS[] = {",", ";", ", ", "\t"};
    static const char *const TITLES[] = {NULL, NULL, "Puzzle of the day", "My level 12"};
    Spelling spelling = {.form = (TextForm)pick(random, FORM_COUNT),
                         .line_end = pick(random, 2) ? "\n" : "\r\n",
                         .title = TITLES[pick(random, COUNT_OF(TITLES))]};
    if (spelling.form == AS_CHARACTERS && longest_cell(board) > 1)
        spelling.form = AS_COLUMNS;
    spelling.empty =
        EMPTY_MARKS[pick(random, spelling.form == AS_CHARACTERS ? 4 : COUNT_OF(EMPTY_MARKS))];
    // Digits with spaces between them could be written in two ways.
    if (spelling.form == AS_CHARACTERS && is_game(board, "hidato") && !spelling.empty[0])
        spelling.form = AS_COLUMNS;
    spelling.cell_width = max_i32(longest_cell(board), (int)strlen(spelling.empty));
    if (spelling.form == AS_FIELDS) {
        spelling.separator = SEPARATORS[pick(random, COUNT_OF(SEPARATORS))];
        spelling.blank_columns = pick(random, 2) * pick(random, 3);
        spelling.blank_rows = pick(random, 2) * pick(random, 3);
    }
    if (spelling.form == AS_COLUMNS || spelling.form == AS_CHARACTERS)
        spelling.indentation = 4 * pick(random, 2);
    spelling.is_staggered = board->is_hex && spelling.form == AS_COLUMNS && spelling.empty[0];
    // A header 1,2,3 over a narrow board of those colours is the same text as a row, and is one.
    if (spelling.form == AS_FIELDS && pick(random, 2)) {
        spelling.first_label = board->width > 3 && pick(random, 2);
        spelling.label_prefix = pick(random, 3) ? "" : "V";
        spelling.has_row_labels = pick(random, 2);
    }
    return spelling;
}

static void write_cell(const Spelling *spelling, const char *name, int x, Text *text) {
    name = strcmp(name, ".") == 0 ? spelling->empty : name;
    if (spelling->form == AS_FIELDS)
        text_printf(text, "%s%s", x > 0 ? spelling->separator : "", name);
    else if (spelling->form == AS_LISTS)
        text_printf(text, name[0] && name[0] != '#' ? "%s%s" : "%s'%s'", x > 0 ? ", " : "", name);
    else if (spelling->form == AS_BOXES)
        text_printf(text, " %*s |", spelling->cell_width, name);
    else
        text_printf(text, "%*s", spelling->cell_width + (spelling->form == AS_COLUMNS && x > 0),
                    name);
}

static void write_blank_fields(const Spelling *spelling, int count, Text *text) {
    for (int i = 0; i < count; i++)
        text_add(text, spelling->separator);
    text_add(text, spelling->line_end);
}

static void write_board(const TestBoard *board, const Spelling *spelling, Text *text) {
    const int fields = board->width + spelling->blank_columns + spelling->has_row_labels;
    if (spelling->title) {
        text_add(text, spelling->title);
        write_blank_fields(spelling, spelling->form == AS_FIELDS ? fields - 1 : 0, text);
    }
    for (int x = 0; spelling->label_prefix && x < board->width; x++)
        text_printf(text, "%s%s%d", x + spelling->has_row_labels > 0 ? spelling->separator : "",
                    spelling->label_prefix, spelling->first_label + x);
    if (spelling->label_prefix)
        write_blank_fields(spelling, spelling->blank_columns, text);
    for (int y = 0; y < board->height; y++) {
        text_repeat(text, ' ', (size_t)spelling->indentation + (spelling->is_staggered && y % 2));
        if (spelling->has_row_labels)
            text_printf(text, "%d%s", spelling->first_label + y, spelling->separator);
        text_add(text, spelling->form == AS_LISTS   ? (y == 0 ? "[[" : " [")
                       : spelling->form == AS_BOXES ? "|"
                                                    : "");
        for (int x = 0; x < board->width; x++)
            write_cell(spelling, board->cells[y][x], x, text);
        if (spelling->form == AS_LISTS)
            text_add(text, y + 1 == board->height ? "]]" : "],");
        write_blank_fields(spelling, spelling->blank_columns, text);
    }
    for (int y = 0; y < spelling->blank_rows; y++)
        write_blank_fields(spelling, fields - 1, text);
}

// ---- Reading back

static bool is_same_board(const TestBoard *board, const hp_puzzle *puzzle) {
    TestBoard read;
    copy_grid(puzzle, &read);
    bool is_same = read.width == board->width && read.height == board->height;
    for (int i = 0; is_same && i < board->width * board->height; i++)
        is_same = strcmp(board->cells[i / board->width][i % board->width],
                         read.cells[i / board->width][i % board->width]) == 0;
    return is_same;
}

// Returns false, and sets `error`, if the text is refused. `choice` may be NULL.
static bool reads_back(const TestBoard *board, const char *text, const hp_setting *choice,
                       hp_error *error) {
    hp_setting keys[3] = {{"game", board->game}};
    size_t count = 1;
    if (is_game(board, "tetris") || board->is_hex)
        keys[count++] =
            board->is_hex ? (hp_setting){"neighbours", "hex"} : (hp_setting){"queue", "O"};
    if (choice)
        keys[count++] = *choice;
    hp_puzzle *puzzle = hp_puzzle_read_with(text, strlen(text), keys, count, error);
    if (puzzle && !is_same_board(board, puzzle))
        fail_test("%s\nwas read as\n%s", text, hp_puzzle_write(puzzle, NULL));
    hp_puzzle_free(puzzle);
    return puzzle != NULL;
}

// Follows the message of a refusal, as its reader would.
static void assert_choice_is_named(const TestBoard *board, const Spelling *spelling,
                                   const char *text, hp_error error) {
    char size[24];
    snprintf(size, sizeof size, "%dx%d", board->width, board->height);
    if (strstr(error.message, "expected . for each empty cell"))
        return;
    const bool is_about_mark = strstr(error.message, "the key 'empty'");
    const hp_setting choice =
        is_about_mark ? (hp_setting){"empty", spelling->empty} : (hp_setting){"size", size};
    if (!strstr(error.message, choice.value) || !reads_back(board, text, &choice, &error))
        fail_test("%s\nis %s, but: %s\n", text, size, error.message);
}

TEST(every_spelling_reads_back_or_is_refused_with_the_choice) {
    static const char *const GAMES[] = {"samegame", "dots", "match3", "hidato", "tetris"};
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        Random random = random_stream(18, game);
        int refused = 0;
        TestBoard board;
        for (int i = 0; i < SPELLINGS_PER_GAME; i++) {
            if (i % 10 == 0)
                board = make_board(GAMES[game], &random, (uint64_t)i);
            const Spelling spelling = choose_spelling(&board, &random);
            Text text = {0};
            write_board(&board, &spelling, &text);
            char *written = text_take(&text);
            hp_error error = {0};
            if (!reads_back(&board, written, NULL, &error)) {
                refused++;
                assert_choice_is_named(&board, &spelling, written, error);
            }
            memory_free(written);
        }
        print_message("%s: %d of %d refused\n", GAMES[game], refused, SPELLINGS_PER_GAME);
        assert_in_range(refused, 0, SPELLINGS_PER_GAME / 20);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(every_spelling_reads_back_or_is_refused_with_the_choice));
}
