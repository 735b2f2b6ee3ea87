#include "games/tetris/pattern.h"

#include "base/numeric.h"

enum { ALL_PIECES = (1 << PIECES) - 1 };

size_t pattern_most_draws(const Key *key) {
    size_t most = 0;
    for (const char *c = key->value; *c; c++)
        most += *c == '!' || to_lower(*c) == 'p' ? PIECES : 1;
    return most;
}

static bool is_separator(char c) {
    return c == ',' || is_blank(c);
}

// Returns the set that the text between [ and ] stands for, or 0 if a letter is not a piece's.
static unsigned read_bracketed_set(Span letters) {
    const bool inverted = span_starts_with(letters, "^");
    unsigned pieces = 0;
    for (size_t i = inverted; i < letters.length; i++) {
        if (is_separator(letters.start[i]))
            continue;
        const Piece piece = piece_of_letter(letters.start[i]);
        if (piece == NO_PIECE)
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

bool pattern_read(const Key *key, PatternDraw *draws, QueuePattern *pattern, hp_error *error) {
    *pattern = (QueuePattern){.draws = draws};
    for (Span rest = span_of(key->value); rest.length > 0;) {
        if (is_separator(rest.start[0])) {
            rest = span_after(rest, 1);
            continue;
        }
        const Span from_here = rest;
        const unsigned pieces = take_set(&rest);
        const int set_size = __builtin_popcount(pieces);
        const int count = take_draw_count(&rest, set_size);
        if (count < 1 || count > set_size)
            return fail_input(
                error, key->line,
                "the queue goes wrong at %s; expected pieces of " PIECE_LETTERS
                ", or a set such as [SZ], [^T] or *, with pK or ! to draw up to all of it",
                quote(from_here).text);
        for (int drawn = 0; drawn < count; drawn++)
            draws[pattern->length++] =
                (PatternDraw){.pieces = (uint8_t)pieces, .drawn_before = (uint8_t)drawn};
    }
    return pattern->length <= INT32_MAX || fail_input(error, key->line, "the queue is too long");
}

// Returns how many pieces are left for the draw to choose from.
static int count_choices(PatternDraw draw) {
    const int choices = __builtin_popcount(draw.pieces) - draw.drawn_before;
    assert(choices > 0);
    return choices;
}

int64_t pattern_count(QueuePattern pattern, size_t length) {
    assert(length <= pattern.length);
    int64_t count = 1;
    for (size_t i = 0; i < length; i++)
        count = saturating_multiply(count, count_choices(pattern.draws[i]));
    return count;
}

void pattern_queue(QueuePattern pattern, size_t length, int64_t number, uint8_t *queue) {
    assert(length <= pattern.length);
    // The number is first split into digits, one for each draw, whose base is its count of choices.
    for (size_t i = length; i-- > 0;) {
        const int choices = count_choices(pattern.draws[i]);
        queue[i] = (uint8_t)(number % choices);
        number /= choices;
    }
    assert(number == 0 && "there is a queue of that number");
    // Then each digit is replaced by the piece that it picks from those that are left.
    for (size_t i = 0; i < length; i++) {
        unsigned left = pattern.draws[i].pieces;
        for (size_t back = 1; back <= pattern.draws[i].drawn_before; back++)
            left &= ~(1U << queue[i - back]);
        for (int skipped = 0; skipped < queue[i]; skipped++)
            left &= left - 1;
        queue[i] = (uint8_t)__builtin_ctz(left);
    }
}
