#include "games/tetris/formats/fumen_comment.h"

#include <string.h>

#include "base/numeric.h"
#include "games/tetris/formats/formats.h"

typedef enum {
    SETS_LINES,
    SETS_QUEUE,
    SETS_HOLD,
    SETS_DROP,
    SETS_KICKS,
    SETS_QUEUE_FILE,
    SETS_RESERVED, // It makes the coloured cells stand for pieces that must go there.
    SETS_HEIGHT,
    SETS_NOTHING, // It concerns the output, or solution-finder ignores it in a comment too.
} OptionEffect;

typedef struct {
    const char *names; // They are without dashes, and their case matters.
    OptionEffect effect;
    const char *key; // The key that replaces it, or NULL.
} CommentOption;

// These are the options of the commands `percent` and `path`, and the names of our own keys.
static const CommentOption OPTIONS[] = {
    {"c clear-line lines", SETS_LINES, "lines"},
    {"p patterns pattern queue", SETS_QUEUE, "queue"},
    {"H hold", SETS_HOLD, "hold"},
    {"d drop", SETS_DROP, "drop"},
    {"K kicks", SETS_KICKS, "kicks"},
    {"pp patterns-path", SETS_QUEUE_FILE, "queue"},
    {"r reserved", SETS_RESERVED, NULL},
    {"height", SETS_HEIGHT, NULL},
    {"td tree-depth fc failed-count th threads lp log-path o output-base f format k key s split "
     "L max-layer so specified-only cb cached-bit t tetfu P page fp field-path",
     SETS_NOTHING, NULL},
};

static const char YES_WORDS[] = "use yes y true t ok on allow enable visible";
static const char NO_WORDS[] = "avoid no n false f ng off disable hidden";

static const CommentOption *option_named(Span name) {
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        Span rest = span_of(OPTIONS[i].names);
        for (Span word; (word = span_take_word(&rest)).length > 0;)
            if (word.length == name.length && memcmp(word.start, name.start, name.length) == 0)
                return &OPTIONS[i];
    }
    return NULL;
}

// Returns the length of the dashes that make the word an option, or 0 if it has none.
static size_t count_dashes(Span word) {
    const size_t dashes = span_starts_with(word, "--") ? 2 : span_starts_with(word, "-");
    return word.length > dashes && is_letter(word.start[dashes]) ? dashes : 0;
}

// Returns the option that the word names, or NULL. If the word holds the value too, as -c4 and
// --hold=use do, it sets `value`.
static const CommentOption *option_of_word(Span word, Span *value) {
    const size_t dashes = count_dashes(word);
    if (dashes == 0 && !span_is(word, "lines=any") && !span_starts_with(word, "height="))
        return NULL;
    *value = span_after(word, dashes);
    const CommentOption *option = option_named(span_take_until(value, '='));
    if (option || dashes != 1)
        return option;
    // A word such as -spin or -perfect is no option with a value.
    *value = span_after(word, 2);
    const bool looks_like_value =
        value->length > 0 && (word.start[1] == 'H' || value->start[0] < 'a' ||
                              span_starts_with(*value, "soft") || span_starts_with(*value, "hard"));
    return looks_like_value ? option_named((Span){word.start + 1, 1}) : NULL;
}

static bool may_be_in_pattern(Span word) {
    for (size_t i = 0; i < word.length; i++)
        if (!strchr(PIECE_LETTERS "[]^*p1234567!,;'\"", word.start[i]))
            return false;
    return !is_digit(word.start[0]);
}

// People write a pattern with blanks too. This takes its further words off `rest`. Letters alone
// that stand before a remark are a part of that, as in "-p *p4 I think".
static Span take_whole_pattern(Span pattern, Span *rest) {
    Span ahead = *rest;
    const char *end = pattern.start + pattern.length;
    for (Span word; (word = span_take_word(&ahead)).length > 0 && count_dashes(word) == 0;) {
        const bool must_go_on = end[-1] == ',' || end[-1] == ';';
        if (!must_go_on && !may_be_in_pattern(word))
            return pattern;
        end = word.start + word.length;
        if (must_go_on || !is_letter(word.start[0]) || !is_letter(end[-1])) {
            pattern.length = (size_t)(end - pattern.start);
            *rest = ahead;
        }
    }
    *rest = span_after(*rest, (size_t)(end - rest->start));
    return (Span){pattern.start, (size_t)(end - pattern.start)};
}

// Takes the value of an option off `rest`, unless it came in the option's own word.
static Span take_value(const CommentOption *option, Span value, Span *rest) {
    Span ahead = *rest;
    if (value.length == 0) {
        value = span_take_word(&ahead);
        if (value.length == 0 || count_dashes(value) > 0)
            return (Span){0};
        *rest = ahead;
    }
    return option->effect == SETS_QUEUE ? take_whole_pattern(value, rest) : value;
}

// If an option comes twice, the first counts.
static bool choose(const char **choice, Span value, const char *words, const char *meaning) {
    const bool is_among = span_is_among(value, words);
    if (is_among && !*choice)
        *choice = meaning;
    return is_among;
}

// Returns false if hardplay cannot do what the option asks.
static bool apply_option(OptionEffect effect, Span value, FumenOptions *options) {
    switch (effect) {
    case SETS_LINES:
        options->has_any_lines |= span_is(value, "any");
        return span_is(value, "any") || options->lines > 0 ||
               span_to_number(value, 1, MAX_CELLS, &options->lines);
    case SETS_QUEUE:
        text_add(&options->queue, options->has_queue ? ";" : "");
        text_add_span(&options->queue, value);
        options->has_queue = true;
        return value.length > 0;
    case SETS_HOLD:
        return choose(&options->hold, value, YES_WORDS, "yes") ||
               choose(&options->hold, value, NO_WORDS, "no");
    case SETS_DROP:
        return choose(&options->drop, value, "soft softdrop", "soft") ||
               choose(&options->drop, value, "180 softdrop180 soft-180", "soft-180") ||
               choose(&options->drop, value, "hard harddrop", "hard");
    case SETS_KICKS:
        if (options->kicks == KICKS_SRS)
            options->kicks = kick_system_named(value);
        return options->kicks != KICKS_CUSTOM;
    case SETS_QUEUE_FILE:
        return false;
    case SETS_RESERVED:
        return span_is_among(value, NO_WORDS);
    case SETS_HEIGHT:
        return span_to_number(value, 1, MAX_CELLS, &options->height);
    case SETS_NOTHING:
        break;
    }
    return true;
}

static bool fail_option(Span text, const char *key, size_t line, hp_error *error) {
    if (!key)
        return fail_input(error, line,
                          "the comment of this fumen has %s, which hardplay cannot honour; remove "
                          "it from the comment",
                          quote(text).text);
    return fail_input(error, line,
                      "the comment of this fumen has %s, which hardplay cannot honour; pass the "
                      "key '%s' in its place",
                      quote(text).text, key);
}

// Takes a number off the front if it can be the lines. A large one can be only if options follow.
static void take_lines(Span *rest, FumenOptions *options) {
    Span after = *rest;
    const Span number = span_take_word(&after);
    Span ahead = after;
    const Span next = span_take_word(&ahead);
    const bool has_option = count_dashes(next) > 0;
    if (!span_to_number(number, 1, has_option ? MAX_CELLS : SOLUTION_FINDER_MOST_LINES,
                        &options->lines))
        return;
    options->has_remark = next.length > 0 && !has_option && !span_starts_with(next, "line");
    *rest = after;
}

bool fumen_options_read(Span comment, const Keys *given, size_t line, FumenOptions *options,
                        hp_error *error) {
    Span unknown = {0};
    Span rest = comment;
    take_lines(&rest, options);
    for (Span word; (word = span_take_word(&rest)).length > 0;) {
        Span value;
        const CommentOption *option = option_of_word(word, &value);
        if (!option) {
            unknown = unknown.length == 0 && count_dashes(word) > 0 ? word : unknown;
            continue;
        }
        options->has_options = true;
        value = take_value(option, value, &rest);
        const bool is_replaced = option->key && keys_find(given, option->key);
        if (!is_replaced && !apply_option(option->effect, value, options))
            return fail_option((Span){word.start, (size_t)(rest.start - word.start)}, option->key,
                               line, error);
    }
    // A title may have a word that starts with a dash. Among options, it is one that we do not
    // know.
    const bool is_title = !options->has_options && (options->lines == 0 || options->has_remark) &&
                          count_dashes(unknown) < 2;
    if (unknown.length > 0 && !is_title)
        return fail_option(unknown, NULL, line, error);
    return !options->queue.failed || fail_memory(error, options->queue.memory);
}

void fumen_options_write(const TetrisSetup *setup, int64_t lines_cleared, Text *comment) {
    const bool has_any_lines = setup->lines == TETRIS_ANY_LINES;
    text_printf(comment, "%lld -p %s",
                (long long)(has_any_lines ? max_i64(lines_cleared, 1) : setup->lines),
                setup->queue_length == 0 ? "''" : "");
    for (size_t i = 0; i < setup->queue_length; i++)
        text_repeat(comment, PIECE_LETTERS[setup->queue[i]], 1);
    text_printf(comment, " -H %s -d %s", setup->has_hold ? "use" : "avoid",
                setup->has_half_turns ? "180"
                : setup->soft_drop    ? "soft"
                                      : "hard");
    if (setup->kicks.system != KICKS_SRS)
        text_printf(comment, " -K %s", kick_system_file_name(setup->kicks.system));
    if (has_any_lines)
        text_printf(comment, " lines=any height=%d", setup->height);
}
