#include "games/tetris/pattern.h"

#include <string.h>

#include "base/numeric.h"

enum { ALL_PIECES = (1 << PIECES) - 1 };

size_t pattern_most_draws(const Key *key) {
    size_t most = 0;
    for (const char *c = key->value; *c; c++)
        most += *c == '!' || to_lower(*c) == 'p' ? PIECES : 1;
    return most;
}

static bool is_separator(char c) {
    return c == ',' || c == '\'' || c == '"' || is_blank(c);
}

// Returns the set that the text between [ and ] stands for, or 0 if a letter is not a piece's or
// comes twice.
static unsigned read_bracketed_set(Span letters) {
    const bool inverted = span_starts_with(letters, "^");
    unsigned pieces = 0;
    for (size_t i = inverted; i < letters.length; i++) {
        if (is_separator(letters.start[i]))
            continue;
        const Piece piece = piece_of_letter(letters.start[i]);
        if (piece == NO_PIECE || pieces >> piece & 1)
            return 0;
        pieces |= 1U << piece;
    }
    return inverted ? pieces ^ ALL_PIECES : pieces;
}

// Takes a set of pieces off the front of the text. Returns 0 if it does not start with one.
static unsigned take_set(Span *rest) {
    const char first = rest->start[0];
    *rest = span_after(*rest, 1);
    if (first == '*')
        return ALL_PIECES;
    if (first == '[')
        return span_contains(*rest, ']') ? read_bracketed_set(span_take_until(rest, ']')) : 0;
    const Piece piece = piece_of_letter(first);
    return piece == NO_PIECE ? 0 : 1U << piece;
}

// Takes a pK or a ! off the front, if there is one, and returns how many pieces are to be drawn. It
// returns 0 for a p without a digit.
static int take_draw_count(Span *rest, int set_size) {
    if (span_starts_with(*rest, "!")) {
        *rest = span_after(*rest, 1);
        return set_size;
    }
    if (!span_starts_with(*rest, "p"))
        return 1;
    if (rest->length < 2 || !is_digit(rest->start[1]))
        return 0;
    const int count = rest->start[1] - '0';
    *rest = span_after(*rest, 2);
    return count;
}

static bool has_only(Span text, const char *characters) {
    for (size_t i = 0; i < text.length; i++)
        if (!strchr(characters, text.start[i]))
            return false;
    return true;
}

// The first word of a quiz may be in either case. Later text in lower case is a remark.
Span pattern_find_quiz(Span text) {
    static const char QUIZ_MARKS[] = PIECE_LETTERS "[]()*, ";
    Span quiz = {text.start, 0};
    for (Span rest = text; rest.length > 0;) {
        Span part = span_trim(span_take_until(&rest, ';'));
        if (!span_starts_with(part, "#Q=") && (quiz.length == 0 || !has_only(part, QUIZ_MARKS)))
            break;
        for (Span word; (word = span_take_word(&part)).length > 0;) {
            if (!span_starts_with(word, "#Q=") && !has_only(word, QUIZ_MARKS))
                return quiz;
            quiz.length = (size_t)(word.start - text.start) + word.length;
        }
    }
    return quiz;
}

static size_t read_quiz(Span quiz, PatternDraw *draws) {
    size_t length = 0;
    for (size_t i = 0; i < quiz.length; i++) {
        const Piece piece = piece_of_letter(quiz.start[i]);
        if (piece != NO_PIECE)
            draws[length++] = (PatternDraw){.pieces = (uint8_t)(1U << piece)};
        else if (quiz.start[i] == '*')
            draws[length++] = (PatternDraw){.pieces = ALL_PIECES};
    }
    return length;
}

// Writes the draws of one alternative, and sets `length` to their number.
static bool read_alternative(Span text, size_t line, PatternDraw *draws, size_t *length,
                             hp_error *error) {
    const Span quiz = pattern_find_quiz(span_after(text, span_starts_with(text, "'")));
    *length = read_quiz(quiz, draws);
    if (quiz.length > 0)
        return true;
    for (Span rest = span_take_until(&text, '#'); rest.length > 0;) {
        if (is_separator(rest.start[0]) || span_blank_length(rest) > 0) {
            span_take_character(&rest);
            continue;
        }
        const Span from_here = rest;
        const unsigned pieces = take_set(&rest);
        const int set_size = __builtin_popcount(pieces);
        const int count = take_draw_count(&rest, set_size);
        if (count < 1 || count > set_size)
            return fail_input(
                error, line,
                "the queue goes wrong at %s; expected pieces of " PIECE_LETTERS
                ", or a set such as [SZ], [^T] or *, with pK or ! to draw up to all of it",
                quote(from_here).text);
        for (int drawn = 0; drawn < count; drawn++)
            draws[(*length)++] =
                (PatternDraw){.pieces = (uint8_t)pieces, .drawn_before = (uint8_t)drawn};
    }
    return true;
}

bool pattern_read(const Key *key, PatternDraw *draws, QueuePattern *pattern, hp_error *error) {
    *pattern = (QueuePattern){.draws = draws};
    for (Span rest = span_of(key->value); rest.length > 0;) {
        const Span text = span_trim(span_take_until(&rest, ';'));
        size_t length = 0;
        if (!read_alternative(text, key->line, draws, &length, error))
            return false;
        if (length == 0)
            continue;
        if (pattern->alternatives > 0 && length != pattern->length)
            return fail_input(error, key->line,
                              "the pattern %s has the length %zu; expected %zu, as the first has",
                              quote(text).text, length, pattern->length);
        pattern->length = length;
        pattern->alternatives++;
        draws += length;
    }
    pattern->alternatives = max_size(pattern->alternatives, 1);
    return pattern->length <= INT32_MAX || fail_input(error, key->line, "the queue is too long");
}

bool pattern_is_one_queue(QueuePattern pattern) {
    for (size_t i = 0; i < pattern.length; i++)
        if (__builtin_popcount(pattern.draws[i].pieces) > 1)
            return false;
    return pattern.alternatives == 1;
}

void pattern_first_queue(QueuePattern pattern, uint8_t *queue) {
    for (size_t i = 0; i < pattern.length; i++) {
        unsigned left = pattern.draws[i].pieces;
        for (size_t back = 1; back <= pattern.draws[i].drawn_before; back++)
            left &= ~(1U << queue[i - back]);
        queue[i] = (uint8_t)__builtin_ctz(left);
    }
}
