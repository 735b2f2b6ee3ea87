#include "games/tetris/pattern.h"

#include "base/numeric.h"

enum { ALL_PIECES = (1 << PIECES) - 1 };

size_t pattern_room(const Key *key) {
    size_t room = 0;
    for (const char *c = key->value; *c; c++)
        room += *c == '!' || to_lower(*c) == 'p' ? PIECES : 1;
    return room;
}

// 0 if the text does not start with a set of pieces.
static unsigned take_choices(Span *rest) {
    const char first = rest->start[0];
    *rest = span_after(*rest, 1);
    if (first != '[')
        return first == '*' ? ALL_PIECES : 1U << piece_of_letter(first) & ALL_PIECES;
    if (!span_contains(*rest, ']'))
        return 0;
    const Span inside = span_take_until(rest, ']');
    const bool inverted = span_starts_with(inside, "^");
    unsigned choices = 0;
    for (size_t i = inverted; i < inside.length; i++)
        if (inside.start[i] != ',' && !is_blank(inside.start[i]))
            choices |= 1U << piece_of_letter(inside.start[i]);
    return choices > ALL_PIECES ? 0 : inverted ? choices ^ ALL_PIECES : choices;
}

// 0 if the suffix is malformed.
static int take_count(Span *rest, int choices) {
    if (!span_starts_with(*rest, "p") && !span_starts_with(*rest, "!"))
        return 1;
    const bool all = rest->start[0] == '!';
    const bool has_digit = !all && rest->length > 1 && is_digit(rest->start[1]);
    const int count = all ? choices : has_digit ? rest->start[1] - '0' : 0;
    *rest = span_after(*rest, 1 + (size_t)has_digit);
    return count;
}

bool pattern_read(const Key *key, Draw *room, Pattern *pattern, hp_error *error) {
    *pattern = (Pattern){room, 0};
    for (Span rest = span_of(key->value); rest.length > 0;) {
        if (rest.start[0] == ',' || is_blank(rest.start[0])) {
            rest = span_after(rest, 1);
            continue;
        }
        const Span at = rest;
        const unsigned choices = take_choices(&rest);
        const int count = take_count(&rest, __builtin_popcount(choices));
        if (count < 1 || count > __builtin_popcount(choices))
            return fail_input(
                error, key->line,
                "the queue goes wrong at %s; expected pieces of " PIECE_LETTERS
                ", or a set such as [SZ], [^T] or *, with pK or ! to draw up to all of it",
                quote(at).text);
        for (int drawn = 0; drawn < count; drawn++)
            room[pattern->length++] = (Draw){(uint8_t)choices, (uint8_t)drawn};
    }
    return pattern->length <= INT32_MAX || fail_input(error, key->line, "the queue is too long");
}

static int options_of(Draw draw) {
    return __builtin_popcount(draw.choices) - draw.drawn_before;
}

int64_t pattern_count(Pattern pattern, size_t length) {
    int64_t count = 1;
    for (size_t i = 0; i < length; i++)
        count = saturating_multiply(count, options_of(pattern.draws[i]));
    return count;
}

void pattern_queue(Pattern pattern, size_t length, int64_t number, uint8_t *queue) {
    for (size_t i = length; i-- > 0; number /= options_of(pattern.draws[i]))
        queue[i] = (uint8_t)(number % options_of(pattern.draws[i]));
    for (size_t i = 0; i < length; i++) {
        unsigned left = pattern.draws[i].choices;
        for (size_t before = 1; before <= pattern.draws[i].drawn_before; before++)
            left &= ~(1U << queue[i - before]);
        for (int skipped = 0; skipped < queue[i]; skipped++)
            left &= left - 1;
        queue[i] = (uint8_t)__builtin_ctz(left);
    }
}
