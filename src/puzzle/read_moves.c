// Each move is spelled again in hardplay's own way, and the game's reader judges that word. So this
// file need not know how many cells a move has, or whether a piece or a number goes before them.
#include "puzzle/read_moves.h"

#include <inttypes.h>

#include "error/brackets.h"
#include "puzzle/foreign.h"
#include "text/numerals.h"
#include "text/tokens.h"

enum { NO_NUMBER = -1, MOST_CELLS_WITHOUT_DASHES = 8 };

typedef struct {
    const Rules *rules;
    MoveList *moves;
    hp_error *error;
    Span text; // The whole file.
    Tokens tokens;
    bool takes_paths;       // True if a move may have any number of cells.
    bool takes_numbers;     // True if a move may have a number, as 17=3,4 does.
    bool has_number_column; // True if the heading says that each line starts with a number.
    size_t heading_depth;   // The brackets round the heading, as in {"moves": [...]}.
    // The number that the next numbered move must have. This is NO_NUMBER before the first, and
    // INT64_MAX once a number has been found to mean something else.
    int64_t next_number;

    // These describe the move that is being read.
    Text word;         // Its spelling so far.
    Token first, last; // Its first token, and the last that has been taken.
} MoveReader;

// ---- The game's reader

// Adds the move, or else leaves the list as it was.
static bool add_move(MoveReader *reader, Span word, hp_error *error) {
    const size_t count = reader->moves->count;
    if (reader->rules->read_move(word, reader->moves, error))
        return true;
    moves_truncate(reader->moves, count);
    if (error && error->code == HP_BAD_INPUT)
        error->line = reader->first.line;
    return false;
}

// `*is_move` is false if the word is no move. That is not a failure, but a lack of memory is.
static bool try_move(MoveReader *reader, Span word, bool *is_move) {
    hp_error failure;
    *is_move = add_move(reader, word, &failure);
    return *is_move || failure.code == HP_BAD_INPUT ||
           fail_memory(reader->error, reader->moves->memory);
}

// Asks the game which kinds of move it has.
static bool find_kinds_of_move(MoveReader *reader) {
    const size_t count = reader->moves->count;
    bool takes_one = false;
    const bool tried = try_move(reader, span_of("0,0"), &takes_one) &&
                       try_move(reader, span_of("0,0-0,1"), &reader->takes_paths) &&
                       try_move(reader, span_of("1=0,0"), &reader->takes_numbers);
    reader->takes_paths &= takes_one;
    moves_truncate(reader->moves, count);
    return tried;
}

// Refuses the move as the user typed it, in the game's words if it has any.
static bool fail_move(MoveReader *reader) {
    const char *start = reader->first.text.start;
    start -= start > reader->text.start && start[-1] == '-';
    Span rest = span_after(reader->text, (size_t)(reader->last.text.start - reader->text.start));
    const Span end = span_take_word(&rest);
    const Span typed = {start, (size_t)(end.start + end.length - start)};
    return add_move(reader, typed, reader->error) &&
           fail_input(reader->error, reader->last.line,
                      "expected a cell on each side of the dash beside %s", quote(typed).text);
}

static Token take(MoveReader *reader) {
    reader->last = tokens_take(&reader->tokens);
    return reader->last;
}

// ---- The heading

// Returns true for a name such as "x", "x1" or "from_x", if the axis is 'x'.
static bool names_axis(Span name, char axis) {
    const Span ending = span_after(name, name.length > 2 ? name.length - 2 : 0);
    return (to_lower(name.start[0]) == axis && word_is_short_name(name)) ||
           (ending.length == 2 && ending.start[0] == '_' && to_lower(ending.start[1]) == axis);
}

// Skips a first line such as "x,y" or "step,move", or a key such as "moves =".
static bool read_heading(MoveReader *reader) {
    Tokens ahead = reader->tokens;
    const Token first = ahead.next;
    bool is_numbered = first.gap & (GAP_COMMA | GAP_SEMICOLON);
    size_t columns = 0;
    size_t axes = 0;
    for (; token_is_name(ahead.next) && (columns == 0 || tokens_left_on_line(&ahead)); columns++) {
        const Span name = tokens_take(&ahead).text;
        if (names_axis(name, axes % 2 == 0 ? 'x' : 'y'))
            axes++;
        else if (columns == 0 && token_is_name(ahead.next) && tokens_left_on_line(&ahead) &&
                 span_is_among(name, "move step turn n number index id"))
            is_numbered = true;
        else if (axes > 0 || names_axis(name, 'y') || span_is_among(name, "row col column"))
            return fail_input(reader->error, first.line,
                              "found the column %s; expected x from 0 at the left, and then y from "
                              "0 at the bottom",
                              quote(name).text);
        else if (!span_is_among(name, "move moves solution answer piece from to cell cells path"))
            return true;
        if (ahead.next.gap & GAP_AFTER_KEY)
            break;
    }
    const bool is_ended = ahead.next.gap & (GAP_LINE | GAP_AFTER_KEY);
    const bool has_moves = tokens_left(&ahead) || ahead.next.gap & GAP_AFTER_KEY || axes > 1;
    if (token_is_name(first) && is_ended && has_moves) {
        reader->tokens = ahead;
        reader->heading_depth = first.depth;
        reader->has_number_column = is_numbered && first.depth == 0;
    }
    return true;
}

// ---- Numbers before moves

// Returns true if the word that has just been taken is the number of a move, and no coordinate.
static bool is_move_number(const MoveReader *reader, Token word) {
    const Token *next = &reader->tokens.next;
    if (next->gap & GAP_AFTER_KEY || (reader->has_number_column && word.gap & GAP_LINE))
        return true;
    if (next->gap == GAP_COMMA && !token_is_name(*next))
        return false;
    if (next->gap & (GAP_LINE | GAP_LINK | GAP_CLOSE))
        return false;
    if (next->gap & GAP_OPEN || token_is_name(*next) || (word.depth == 0 && token_is_ordinal(word)))
        return true;
    Tokens ahead = reader->tokens;
    tokens_take(&ahead);
    return ahead.next.gap == GAP_COMMA && (next->gap & GAP_QUOTE || !(next->gap & GAP_COMMA));
}

// Numbers that count up from 0 or 1 are dropped. Any other is a part of its move, as in 17=3,4.
static bool read_move_number(MoveReader *reader) {
    int64_t number = 0;
    if (!numeral_to_whole(reader->last.text, &number))
        return fail_move(reader);
    const bool is_in_turn =
        reader->next_number == NO_NUMBER ? number <= 1 : number == reader->next_number;
    if (!(reader->tokens.next.gap & GAP_EQUALS)) {
        reader->next_number = is_in_turn && number < INT64_MAX ? number + 1 : INT64_MAX;
        if (is_in_turn)
            return true;
        if (!reader->takes_numbers)
            return fail_input(reader->error, reader->last.line,
                              "found %" PRId64
                              " before a move; expected the moves to be numbered in turn, from 1",
                              number);
    }
    text_printf(&reader->word, "%" PRId64 "=", number);
    return true;
}

// ---- Cells

static bool add_coordinate(MoveReader *reader, Span word, const char *separator) {
    int64_t number = 0;
    if (!numeral_to_whole(word, &number))
        return fail_move(reader);
    // Nearly every coordinate is plain digits, which are copied much faster than they are printed.
    if (span_to_unsigned(word, &(uint64_t){0}))
        text_add_span(&reader->word, word);
    else
        text_printf(&reader->word, "%" PRId64, number);
    text_add(&reader->word, separator);
    return true;
}

// Reads a cell whose x has just been taken.
static bool read_cell(MoveReader *reader) {
    const Token x = reader->last;
    const Token *next = &reader->tokens.next;
    const unsigned parting =
        GAP_LINK | GAP_OPEN | GAP_CLOSE | GAP_AFTER_KEY | (x.depth == 0 ? GAP_LINE : 0);
    if (!tokens_left(&reader->tokens) || next->gap & parting || next->empty_cells > 0)
        return fail_move(reader);
    const Token y = take(reader);
    // In "1.0,0" the dot more likely ends the number of the move.
    if (span_contains(x.text, '.') != span_contains(y.text, '.') || next->gap & GAP_AFTER_KEY)
        return fail_move(reader);
    return add_coordinate(reader, x.text, ",") && add_coordinate(reader, y.text, "");
}

// Returns true if the line, the list or the string that holds the last cell ends after it.
static bool ends_group(const MoveReader *reader) {
    const Token *next = &reader->tokens.next;
    return !tokens_left(&reader->tokens) || next->least_depth + 1 < reader->last.depth ||
           (next->gap & GAP_LINE && next->least_depth == 0);
}

// Returns true if the last cell and the next stand side by side, each in brackets of its own, or
// each in quotes within an inner list.
static bool continues_path(const MoveReader *reader, Token x) {
    const Token *next = &reader->tokens.next;
    if (x.gap & next->gap & GAP_QUOTE && x.depth > reader->heading_depth + 1)
        return tokens_left(&reader->tokens) && !(next->gap & GAP_CLOSE);
    return x.gap & GAP_OPEN && next->gap & GAP_CLOSE && next->depth == x.depth &&
           !ends_group(reader) && !(next->gap & GAP_QUOTE) &&
           !(next->gap & GAP_SEMICOLON && next->least_depth == 0);
}

// Refuses a dash after a cell, unless it joins that cell to the next.
static bool check_dash(MoveReader *reader) {
    const Token *next = &reader->tokens.next;
    const bool is_parted = next->gap & (GAP_COMMA | GAP_SEMICOLON | GAP_LINE);
    if (tokens_left(&reader->tokens) && next->text.start[-1] == '-' &&
        (is_parted || next->gap & GAP_OPEN))
        return fail_input(reader->error, next->line,
                          "found a dash that joins no cells before %s; x and y count from 0",
                          quote(next->text).text);
    return !is_parted || fail_move(reader);
}

// Reads cells, of which the first x has just been taken, until they make a move.
static bool read_cells(MoveReader *reader) {
    const Token *next = &reader->tokens.next;
    size_t dashes = 0;
    for (size_t cells = 1;; cells++) {
        const Token x = reader->last;
        if (!read_cell(reader))
            return false;
        if (reader->word.failed)
            return fail_memory(reader->error, reader->word.memory);
        if (next->gap & GAP_LINK) {
            if (!check_dash(reader))
                return false;
            if (++dashes < cells)
                return fail_move(reader);
        } else if (dashes > 0 || !reader->takes_paths || !continues_path(reader, x)) {
            const bool must_end = dashes > 0 || ends_group(reader) || token_is_name(*next) ||
                                  cells >= MOST_CELLS_WITHOUT_DASHES;
            bool is_move = false;
            if (must_end ? !add_move(reader, text_span(&reader->word), reader->error)
                         : !try_move(reader, text_span(&reader->word), &is_move))
                return false;
            if (must_end || is_move)
                return true;
        }
        text_add(&reader->word, "-");
        take(reader);
    }
}

// ---- Moves

// In "0,1,2,0" nothing shows that a second move starts, and not two more columns of a table.
static bool check_parted(const MoveReader *reader) {
    const Token *next = &reader->tokens.next;
    if (!tokens_left_on_line(&reader->tokens) || token_is_name(*next) ||
        (next->gap != reader->last.gap && next->gap != GAP_COMMA))
        return true;
    return fail_input(reader->error, next->line,
                      "%s could start another move or be more about the move %s; put each move "
                      "on its own line, or in brackets, with no other numbers",
                      quote(next->text).text, quote(text_span(&reader->word)).text);
}

static bool read_one_move(MoveReader *reader) {
    Tokens *tokens = &reader->tokens;
    reader->word.length = 0;
    reader->first = reader->last = tokens->next;
    if (tokens->next.gap & GAP_LINK)
        return fail_move(reader);
    for (int numbers = 0;;) {
        // A longer word is for the game alone, and may stand for several moves.
        if (token_is_name(tokens->next) && tokens->next.text.length > 1 &&
            !span_is_among(tokens->next.text, "move step"))
            return add_move(reader, tokens_take_verbatim(tokens), reader->error);
        const Token word = take(reader);
        if (token_is_name(word) && word.text.length == 1)
            text_printf(&reader->word, "%c:", word.text.start[0]);
        else if (!token_is_name(word) &&
                 (numbers++ == 2 || reader->word.length > 0 || !is_move_number(reader, word)))
            return read_cells(reader) && check_parted(reader);
        else if (!token_is_name(word) && !read_move_number(reader))
            return false;
        if (!tokens_left(tokens) || tokens->next.gap & GAP_LINK)
            return fail_move(reader);
    }
}

// If the next word starts its line, this returns the lines from that one on.
static Lines lines_from_next_word(const MoveReader *reader) {
    const Token *next = &reader->tokens.next;
    if (!(next->gap & GAP_LINE) || next->least_depth > 0)
        return (Lines){0};
    const char *start = next->text.start;
    while (start > reader->text.start && start[-1] != '\n' && start[-1] != '\r')
        start--;
    return (Lines){span_after(reader->text, (size_t)(start - reader->text.start)), next->line - 1};
}

static bool read_list(MoveReader *reader, const Setup *setup) {
    if (!find_kinds_of_move(reader) || !read_heading(reader))
        return false;
    while (tokens_left(&reader->tokens)) {
        Lines lines = lines_from_next_word(reader);
        if (lines.rest.length > 0 && foreign_answer_follows(setup, lines)) {
            if (!foreign_take_answer(setup, &lines, reader->moves, reader->error))
                return false;
            reader->tokens = tokens_open(lines, WORDS_CELLS, "");
        } else if (!read_one_move(reader)) {
            return false;
        }
    }
    return check_brackets(&reader->tokens, reader->error);
}

bool puzzle_read_moves(const Puzzle *puzzle, Lines lines, MoveList *moves, hp_error *error) {
    const AnswerGrid *answer_grid = puzzle->setup->game->answer_grid;
    bool is_grid = false;
    if (answer_grid && !answer_grid->read(puzzle->setup, lines, moves, &is_grid, error))
        return false;
    if (is_grid)
        return true;
    MoveReader reader = {.rules = puzzle->setup->rules,
                         .moves = moves,
                         .error = error,
                         .text = lines.rest,
                         .tokens = tokens_open(lines, WORDS_CELLS, ""),
                         .next_number = NO_NUMBER,
                         .word.memory = moves->memory};
    const bool is_read = read_list(&reader, puzzle->setup);
    text_free(&reader.word);
    return is_read;
}
