#include "cli/input/moves_or_puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "cli/errors.h"
#include "text/lines.h"
#include "text/names.h"

// The start of the file, read in both ways. A reading that failed is NULL.
typedef struct {
    const char *label;
    hp_cursor text;
    hp_moves *moves;
    hp_puzzle *puzzle;
    hp_error puzzle_error;
} Readings;

static hp_puzzle *read_first_puzzle(const Input *file, const Arguments *arguments,
                                    hp_error *error) {
    const hp_read_options options = {.settings = arguments->settings,
                                     .setting_count = arguments->setting_count};
    hp_cursor rest = file->text;
    hp_cursor text;
    char name[HP_NAME_SIZE] = "";
    return hp_cursor_next_puzzle(&rest, &options, &text)
               ? hp_cursor_read_puzzle(text, &options, name, error)
               : NULL;
}

static Span span_of_cursor(hp_cursor cursor) {
    return (Span){cursor.text, cursor.length};
}

// A board may be a list in braces too, but it holds no colon.
static bool is_json_object(hp_cursor file) {
    Span rest = span_of_cursor(file);
    const Span start = span_trim(span_take_until(&rest, ':'));
    return rest.length > 0 && span_starts_with(start, "{");
}

static bool has_keys_of_puzzle(hp_cursor text) {
    Lines lines = {.rest = span_of_cursor(text)};
    for (Span line; lines_next(&lines, &line);) {
        const Span key = span_trim(span_take_until(&line, ':'));
        if (names_match(key, span_of("game")) || names_match(key, span_of("board")))
            return true;
    }
    return false;
}

// Returns true if the text is a code of another program, such as a fumen.
static bool is_foreign(hp_cursor text) {
    char *copy = strndup(text.text, text.length);
    const bool is_code = copy && hp_is_one_line_puzzle(copy);
    free(copy);
    return is_code;
}

// Other spellings of a move, such as "1 2", say little, since a row of a board looks the same.
static bool is_move_in_own_spelling(const hp_puzzle *puzzle, Span word) {
    hp_moves *moves = hp_moves_read(puzzle, word.start, word.length, NULL);
    char *spelling = moves ? hp_moves_write(moves, NULL) : NULL;
    const bool is_same = spelling && names_match(word, span_of(spelling));
    hp_free(spelling);
    hp_moves_free(moves);
    return is_same;
}

// Returns true if at least half of the words are moves as hardplay writes them.
static bool is_mostly_moves(const hp_puzzle *puzzle, hp_cursor text) {
    enum { ENOUGH_WORDS = 100 };
    size_t words = 0;
    size_t moves = 0;
    Lines lines = {.rest = span_of_cursor(text)};
    for (Span line; words < ENOUGH_WORDS && lines_next(&lines, &line);) {
        Span rest = span_take_until(&line, '#');
        for (Span word; words < ENOUGH_WORDS && (word = span_take_word(&rest)).length > 0; words++)
            moves += is_move_in_own_spelling(puzzle, word);
    }
    return moves > 0 && 2 * moves >= words;
}

static bool is_legal(const hp_puzzle *puzzle, const hp_moves *moves) {
    hp_verdict verdict;
    return hp_verify(puzzle, moves, &verdict, NULL) && verdict.valid;
}

// Where an answer is a grid, any puzzle of the same size reads as one. An answer adds numbers to
// the clues. If it is wrong, it still keeps all the clues, or it fills the board.
static bool is_answer_grid(const hp_puzzle *puzzle, const Readings *file) {
    const int32_t width = hp_puzzle_width(puzzle);
    const int32_t height = hp_puzzle_height(puzzle);
    if (hp_puzzle_width(file->puzzle) != width || hp_puzzle_height(file->puzzle) != height)
        return is_legal(puzzle, file->moves);
    int32_t *clues = hp_answer_grid(puzzle, NULL, NULL);
    int32_t *cells = hp_answer_grid(file->puzzle, NULL, NULL);
    bool adds_number = false;
    bool keeps_clues = true;
    bool is_full = true;
    for (int32_t i = 0; clues && cells && i < width * height; i++) {
        adds_number |= clues[i] == HP_EMPTY && cells[i] != HP_EMPTY;
        keeps_clues &= clues[i] == HP_EMPTY || cells[i] == clues[i];
        is_full &= cells[i] != HP_EMPTY;
    }
    hp_free(clues);
    hp_free(cells);
    return adds_number && (keeps_clues || is_full || is_legal(puzzle, file->moves));
}

// A board of numbers can also read as a list of cells, which is then seldom a legal one.
static bool is_list_of_moves(const hp_puzzle *puzzle, const Readings *file) {
    if (hp_moves_count(file->moves) == 0)
        return false;
    if (is_foreign(file->text) || is_legal(puzzle, file->moves))
        return true;
    if (!is_mostly_moves(puzzle, file->text))
        return false;
    report_message("%s is read as moves; if it is a board, put a line 'board:' above it",
                   file->label);
    return true;
}

static bool names_game(const Arguments *arguments) {
    for (size_t i = 0; i < arguments->setting_count; i++)
        if (strcmp(arguments->settings[i].key, "game") == 0)
            return true;
    return false;
}

// `puzzle` is the one that the moves would be for, or NULL if that could not be read.
static bool resembles_moves(const hp_puzzle *puzzle, const Readings *file,
                            const Arguments *arguments) {
    if (file->moves && file->puzzle)
        return hp_answers_with_grid(puzzle) ? is_answer_grid(puzzle, file)
                                            : is_list_of_moves(puzzle, file);
    if (has_keys_of_puzzle(file->text))
        return file->moves && hp_moves_count(file->moves) > 0 && is_legal(puzzle, file->moves);
    if (file->moves || (puzzle && is_mostly_moves(puzzle, file->text)))
        return true;
    if (file->puzzle || names_game(arguments) || is_foreign(file->text))
        return false;
    // Nothing shows which was meant, so the user hears from both readers.
    if (puzzle && file->puzzle_error.code == HP_BAD_INPUT)
        report_message("%s is read as moves, since it is no puzzle: %s", file->label,
                       with_flag_names(file->puzzle_error.message).text);
    return true;
}

bool is_meant_as_moves(const Input *last, const Input *first, const Arguments *arguments) {
    if (last->error.code != HP_OK)
        return arguments->operand_count == 2;
    if (is_json_object(last->text))
        return true;
    hp_puzzle *puzzle = read_first_puzzle(first, arguments, NULL);
    Readings file = {.label = last->label};
    hp_cursor rest = last->text;
    hp_cursor_take_section(&rest, &file.text);
    file.moves = puzzle ? hp_cursor_read_moves(puzzle, file.text, 0, NULL) : NULL;
    file.puzzle = read_first_puzzle(last, arguments, &file.puzzle_error);
    const bool is_moves = resembles_moves(puzzle, &file, arguments);
    hp_moves_free(file.moves);
    hp_puzzle_free(file.puzzle);
    hp_puzzle_free(puzzle);
    return is_moves;
}
