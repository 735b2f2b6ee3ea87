#include "game/refill.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "format/emoji.h"

enum { MAX_WEIGHT = 1000 };

static bool is_known(const Grid *grid, Span name) {
    return symbols_find(&grid->symbols, name) != SYMBOL_NONE;
}

// Removes the next word of a list, which may have commas and brackets. It is empty if none is left.
static Span take_list_word(Span *rest) {
    const char *const separators = ",;[]";
    while (rest->length > 0 && (span_blank_length(*rest) > 0 || strchr(separators, rest->start[0])))
        span_take_character(rest);
    Span word = {rest->start, 0};
    while (word.length < rest->length && !strchr(separators, word.start[word.length]) &&
           span_blank_length(span_after(*rest, word.length)) == 0)
        word.length++;
    *rest = span_after(*rest, word.length);
    return word;
}

// Returns the word without any quotes round it.
static Span without_quotes(Span word) {
    const bool is_quoted = word.length > 2 && span_is_made_of((Span){word.start, 1}, "\"'") &&
                           word.start[word.length - 1] == word.start[0];
    return is_quoted ? (Span){word.start + 1, word.length - 2} : word;
}

// Takes a weight such as "*3" off the end of a word, and returns it with its star. It is empty if
// there is none.
static Span take_weight(Span *word) {
    const char *star = memchr(word->start, '*', word->length);
    const Span weight = span_after(*word, star ? (size_t)(star - word->start) : word->length);
    word->length -= weight.length;
    return weight;
}

// Returns true if the word is certainly the name of one colour.
static bool is_one_name(const Grid *grid, Span word) {
    return word.length == 1 || is_known(grid, word) || is_colour_word(word);
}

static bool has_only_short_names(const Symbols *symbols) {
    for (Symbol symbol = 1; symbol < symbols->count; symbol++)
        if (symbols_name(symbols, symbol)[1] != '\0')
            return false;
    return true;
}

// What the words of a refill that may be several colours look like.
typedef struct {
    Span first;
    size_t count, characters;
    size_t known;                   // This many of their characters are colours of the board.
    size_t repeated;                // This many others are letters that recur, as in "gg" or "CDC".
    size_t capitals['Z' - 'A' + 1]; // These count each capital letter that is not on the board.
    bool has_letters;
    bool has_bare_word; // True if one of them is not in quotes.
} LongWords;

static void add_long_word(LongWords *words, const Grid *grid, Span word) {
    words->first = words->count++ == 0 ? word : words->first;
    words->characters += word.length;
    const bool is_round_number = span_ends_with(word, "0") && !is_known(grid, span_of("0"));
    for (size_t i = 0; i < word.length; i++) {
        const char c = word.start[i];
        const bool has_twin =
            (i > 0 && word.start[i - 1] == c) || (i + 1 < word.length && word.start[i + 1] == c);
        words->has_letters |= !is_digit(c);
        if (is_round_number)
            continue;
        if (is_known(grid, (Span){word.start + i, 1}))
            words->known++;
        else if (c < 'A' || c > 'Z')
            words->repeated += has_twin && !is_digit(c);
        else if (++words->capitals[c - 'A'] > 1)
            words->repeated += words->capitals[c - 'A'] == 2 ? 2 : 1;
    }
}

// Colours of one character may be written without blanks between them, as in a board's rows. This
// decides whether the list's longer words are written so, or are the names of more colours. Returns
// false, with an error, if they may as well be either.
static bool judge_long_words(const Grid *grid, const Key *key, Span list, bool *by_character,
                             hp_error *error) {
    LongWords words = {0};
    size_t word_count = 0;
    bool has_digit = false;
    for (Span word; (word = take_list_word(&list)).length > 0; word_count++) {
        // A word with a weight is one name.
        if (take_weight(&word).length > 0)
            continue;
        const Span name = without_quotes(word);
        has_digit |= name.length == 1 && is_digit(name.start[0]);
        if (is_one_name(grid, name))
            continue;
        add_long_word(&words, grid, name);
        words.has_bare_word |= name.length == word.length;
    }
    // In "8 9 10 11" the numbers just go on.
    *by_character = false;
    if (words.count == 0 || (has_digit && !words.has_letters))
        return true;
    if (!has_only_short_names(&grid->symbols)) {
        *by_character = words.known == words.characters && (words.has_letters || word_count == 1);
        return true;
    }
    *by_character = 2 * (words.known + words.repeated) > words.characters;
    return *by_character || !words.has_bare_word ||
           fail_input(error, key->line,
                      "in the refill, %s may be one colour, or one for each character; put it in "
                      "quotes for one, or put blanks between the characters",
                      quote(words.first).text);
}

// The colours of a refill, while they are read.
typedef struct {
    Refill *refill;
    size_t capacity;
    const Key *key;
    Grid *grid;
} RefillReader;

static bool add_colour(RefillReader *reader, Span name, size_t times, hp_error *error) {
    Refill *refill = reader->refill;
    Grid *grid = reader->grid;
    if (!span_is(name, ".") && !check_colour_name(name, reader->key->line, error))
        return false;
    const Symbol colour = symbols_intern(&grid->symbols, name);
    if (colour == SYMBOL_NONE || !memory_reserve(grid->memory, &refill->colours, &reader->capacity,
                                                 refill->count + times, sizeof colour))
        return fail_memory(error, grid->memory);
    while (times-- > 0)
        refill->colours[refill->count++] = colour;
    return true;
}

// A colour with a weight is listed that many times.
static bool add_word(RefillReader *reader, Span word, bool by_character, hp_error *error) {
    const Span weight = take_weight(&word);
    word = without_quotes(word);
    int64_t times = 1;
    if (weight.length > 0 &&
        (word.length == 0 || !span_to_number(span_after(weight, 1), 0, MAX_WEIGHT, &times)))
        return fail_key(error, reader->key,
                        "whole weights from 0 to 1000 with no blank, as in 'random R*3 G*2 B'");
    const bool is_whole = !by_character || weight.length > 0 || is_one_name(reader->grid, word);
    for (const size_t length = is_whole ? word.length : 1; word.length > 0;
         word = span_after(word, length))
        if (!add_colour(reader, (Span){word.start, length}, (size_t)times, error))
            return false;
    return true;
}

bool refill_read(Refill *refill, const Keys *keys, Grid *grid, hp_error *error) {
    const Key *key = keys_find(keys, "refill");
    const Key *seed = keys_find(keys, "refill-seed");
    *refill = (Refill){0};
    if (seed && !span_to_unsigned(span_of(seed->value), &refill->seed))
        return fail_key(error, seed, "a whole number from 0 to 2^64 - 1");
    Span rest = span_of(key ? key->value : "");
    if (!key || (span_is(rest, "none") && !is_known(grid, rest)))
        return true;
    Span after = rest;
    refill->endless = span_is(span_take_word(&after), "random");
    rest = span_trim(refill->endless ? after : rest);
    bool by_character = false;
    if (!judge_long_words(grid, key, rest, &by_character, error))
        return false;
    RefillReader reader = {.refill = refill, .key = key, .grid = grid};
    for (Span word; (word = take_list_word(&rest)).length > 0;)
        if (!add_word(&reader, word, by_character, error))
            return false;
    return !refill->endless || refill->count > 0 ||
           fail_key(error, key, "the colours to draw from, as in 'random R G B'");
}

void refill_free(Refill *refill) {
    memory_free(refill->colours);
    *refill = (Refill){0};
}

bool refill_generate(Keys *keys, int32_t colours, Random *random, hp_error *error) {
    if (keys_find(keys, "refill"))
        return true;
    Text refill = {.memory = keys->memory};
    text_add(&refill, "random");
    for (int32_t colour = 1; colour <= colours; colour++)
        text_printf(&refill, " %d", colour);
    return keys_set_text(keys, "refill", &refill, error) &&
           (keys_find(keys, "refill-seed") ||
            keys_printf(keys, error, "refill-seed", "%u", refill_draw_seed(random)));
}

bool refill_write_rest(const Refill *refill, RefillStream stream, const Symbols *symbols,
                       Keys *keys, hp_error *error) {
    if (refill->endless)
        return keys_printf(keys, error, "refill-seed", "%" PRIu64,
                           refill->seed + stream.next * (uint64_t)RANDOM_STEP);
    Text rest = {.memory = keys->memory};
    for (size_t i = (size_t)stream.next; i < refill->count; i++)
        text_printf(&rest, "%s ", symbols_name(symbols, refill->colours[i]));
    return refill->count == 0 || keys_set_text(keys, "refill", &rest, error);
}

RefillStream refill_fresh_stream(const Refill *refill, uint64_t seed) {
    // Draw i comes from the state seed + i * RANDOM_STEP, and this solves that for i, modulo 2^64.
    const uint64_t inverse_of_step = 0xF1DE83E19937733DU;
    assert(refill->endless);
    assert(inverse_of_step * RANDOM_STEP == 1);
    return (RefillStream){(seed - refill->seed) * inverse_of_step};
}
