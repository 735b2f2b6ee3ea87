#include "games/tetris/pattern.h"

#include <string.h>

#include "base/hash.h"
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

// Returns how many pieces are left for the draw to choose from.
static int count_choices(PatternDraw draw) {
    const int choices = __builtin_popcount(draw.pieces) - draw.drawn_before;
    assert(choices > 0);
    return choices;
}

int64_t pattern_count(QueuePattern pattern, size_t length) {
    assert(length <= pattern.length);
    if (pattern.listed)
        return (int64_t)pattern.alternatives;
    int64_t total = 0;
    for (size_t index = 0; index < pattern.alternatives; index++) {
        int64_t count = 1;
        for (size_t i = 0; i < length; i++)
            count = saturating_multiply(
                count, count_choices(pattern_alternative(pattern, index).draws[i]));
        total = saturating_add(total, count);
    }
    return total;
}

// A set of queues of one length. A slot holds the number of a queue plus 1, or 0 if it is free.
typedef struct {
    uint8_t *queues;
    size_t length, count;
    uint32_t *slots;
    size_t slot_count;
} QueueSet;

// Keeps the queue that has been written after the last one, unless the set has it already.
static void keep_if_new(QueueSet *set) {
    const uint8_t *queue = set->queues + set->count * set->length;
    size_t slot = hash_bytes(queue, set->length).low % set->slot_count;
    for (; set->slots[slot] != 0; slot = (slot + 1) % set->slot_count)
        if (memcmp(queue, set->queues + (set->slots[slot] - 1) * set->length, set->length) == 0)
            return;
    set->slots[slot] = (uint32_t)++set->count;
}

static bool add_queues(QueueSet *set, QueuePattern pattern, Meter *meter) {
    enum { QUEUES_PER_CLOCK_CHECK = 4096 };
    for (size_t index = 0; index < pattern.alternatives; index++) {
        const QueuePattern alternative = pattern_alternative(pattern, index);
        const int64_t count = pattern_count(alternative, set->length);
        for (int64_t number = 0; number < count; number++) {
            if (number % QUEUES_PER_CLOCK_CHECK == 0 && !meter_spend(meter, 0))
                return false;
            pattern_queue(alternative, set->length, number, set->queues + set->count * set->length);
            keep_if_new(set);
        }
    }
    return true;
}

uint8_t *pattern_list(QueuePattern *pattern, size_t length, Meter *meter) {
    assert(pattern_count(*pattern, length) < UINT32_MAX);
    const size_t most = (size_t)pattern_count(*pattern, length);
    QueueSet set = {.queues = memory_alloc(meter->run->memory, most, length),
                    .length = length,
                    .slots = memory_alloc(meter->run->memory, most, 2 * sizeof(uint32_t)),
                    .slot_count = 2 * most};
    const bool is_listed = set.queues && set.slots && add_queues(&set, *pattern, meter);
    memory_free(set.slots);
    if (!is_listed) {
        memory_free(set.queues);
        return NULL;
    }
    *pattern = (QueuePattern){.length = length, .alternatives = set.count, .listed = set.queues};
    return set.queues;
}

void pattern_queue(QueuePattern pattern, size_t length, int64_t number, uint8_t *queue) {
    if (pattern.listed) {
        assert(length == pattern.length && (size_t)number < pattern.alternatives);
        memcpy(queue, pattern.listed + (size_t)number * length, length);
        return;
    }
    assert(length <= pattern.length && pattern.alternatives == 1);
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
