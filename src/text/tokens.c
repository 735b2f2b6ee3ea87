#include "text/tokens.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"
#include "text/missing_value.h"

// ---- Punctuation

typedef struct {
    unsigned gap; // This is 0 if there is no punctuation.
    size_t length;
} Mark;

static const unsigned short GAP_OF_CHARACTER[128] = {
    [' '] = GAP_BLANK,     ['\v'] = GAP_BLANK, ['\f'] = GAP_BLANK, ['\t'] = GAP_TAB,
    ['\n'] = GAP_LINE,     ['\r'] = GAP_LINE,  [','] = GAP_COMMA,  [':'] = GAP_COLON,
    [';'] = GAP_SEMICOLON, ['='] = GAP_EQUALS, ['"'] = GAP_QUOTE,  ['\''] = GAP_QUOTE,
    ['('] = GAP_OPEN,      ['['] = GAP_OPEN,   ['{'] = GAP_OPEN,   [')'] = GAP_CLOSE,
    [']'] = GAP_CLOSE,     ['}'] = GAP_CLOSE,  ['|'] = GAP_TAB,
};

static const struct {
    const char *text;
    unsigned gap;
} LONG_MARKS[] = {
    {"<->", GAP_DASH},     {"-->", GAP_ARROW},    {"->", GAP_ARROW},     {"--", GAP_DASH},
    {"\u2192", GAP_ARROW}, {"\u2194", GAP_DASH},  {"\u2013", GAP_DASH},  {"\u2014", GAP_DASH},
    {"\u2018", GAP_QUOTE}, {"\u2019", GAP_QUOTE}, {"\u201C", GAP_QUOTE}, {"\u201D", GAP_QUOTE},
};

static Mark long_mark_at(Span text, WordKind kind) {
    const size_t blank_length = span_blank_length(text);
    if (blank_length > 0)
        return (Mark){kind == WORDS_NUMBERS ? GAP_OTHER_BLANK : GAP_BLANK, blank_length};
    for (size_t i = 0; i < COUNT_OF(LONG_MARKS); i++)
        if (text.start[0] == LONG_MARKS[i].text[0] && span_starts_with(text, LONG_MARKS[i].text) &&
            (kind != WORDS_NUMBERS || LONG_MARKS[i].gap == GAP_QUOTE))
            return (Mark){LONG_MARKS[i].gap, strlen(LONG_MARKS[i].text)};
    return (Mark){kind == WORDS_CELLS && text.start[0] == '-' ? GAP_DASH : 0, 1};
}

// Returns the punctuation that starts the text, which must not be empty.
static inline Mark mark_at(Span text, WordKind kind) {
    const unsigned char first = (unsigned char)text.start[0];
    if (first >= COUNT_OF(GAP_OF_CHARACTER) || first == '<' ||
        (first == '-' && kind != WORDS_NUMBERS))
        return long_mark_at(text, kind);
    return (Mark){GAP_OF_CHARACTER[first], 1};
}

// ---- Words

static size_t digits_at(Span text) {
    size_t count = 0;
    while (count < text.length && is_digit(text.start[count]))
        count++;
    return count;
}

// Returns the length of a name such as "12", "a" or "v12" at the start of the text, or 0.
static size_t short_name_at(Span text) {
    const size_t letters = text.length > 0 && is_letter(text.start[0]);
    return letters + digits_at(span_after(text, letters));
}

bool word_is_short_name(Span word) {
    return short_name_at(word) == word.length;
}

bool token_is_ordinal(Token token) {
    const size_t digits = digits_at(token.text);
    return digits > 0 && span_is(span_after(token.text, digits), ".");
}

// Returns the first half of a word such as "1-2" or "v1-v2", and any other word whole.
static Span cut_at_dash(Span word) {
    const size_t length = short_name_at(word);
    if (length == 0 || length + 1 >= word.length || word.start[length] != '-')
        return word;
    const Span other = span_after(word, length + 1);
    const size_t other_length = short_name_at(other);
    const bool is_alike = is_digit(word.start[0]) == is_digit(other.start[0]) && other_length > 0 &&
                          (other_length == other.length || other.start[other_length] == '-');
    return is_alike ? (Span){word.start, length} : word;
}

// The text starts with a word. A quote stays inside a name, and an apostrophe inside a number.
static Span plain_word_at(Span text, WordKind kind) {
    size_t length = 1;
    for (; length < text.length; length++) {
        const char c = text.start[length];
        if (is_digit(c))
            continue;
        const Span rest = {text.start + length, text.length - length};
        const unsigned gap = mark_at(rest, kind).gap;
        const bool follows_digit = is_digit(text.start[length - 1]);
        const bool keeps_quote =
            kind == WORDS_NAMES || (c == '\'' && follows_digit && digits_at(span_after(rest, 1)));
        if (gap == GAP_QUOTE ? !keeps_quote
                             : gap != 0 || (c == '#' && (follows_digit || kind != WORDS_NAMES)))
            break;
    }
    const Span word = {text.start, length};
    return kind == WORDS_NAMES ? cut_at_dash(word) : word;
}

// Takes a name in quotes off the text. Returns false if the quotes are not closed on this line.
static bool take_quoted(Span *text, Span *name) {
    const size_t quote_length = mark_at(*text, WORDS_NAMES).length;
    const char closing[] = {text->start[0], '\0'};
    const char *const end = quote_length == 1                   ? closing
                            : span_starts_with(*text, "\u201C") ? "\u201D"
                                                                : "\u2019";
    const Span inside = span_after(*text, quote_length);
    for (size_t i = 0; i < inside.length && !strchr("\r\n", inside.start[i]); i++) {
        const Span rest = span_after(inside, i);
        if (rest.start[0] == '\\' || span_starts_with(rest, "\"\"")) {
            i += rest.length > 1 && !strchr("\r\n", rest.start[1]);
        } else if (span_starts_with(rest, end)) {
            *name = (Span){inside.start, i};
            *text = span_after(rest, strlen(end));
            return true;
        }
    }
    return false;
}

// ---- Gaps

// The state of reading one gap.
typedef struct {
    bool at_line_start; // True if the line has had only blanks so far.
    bool just_opened;   // True if the last bracket of the gap was an opening one.
} GapState;

static Span rest_of_line(Span text) {
    Span line = text;
    lines_next_raw(&(Lines){.rest = text}, &line);
    return line;
}

// Returns true for a line such as "|---|---|" or "---- --". A single run of dashes is no rule,
// since it may part two graphs or two answers.
static bool starts_rule(Span text) {
    if (!span_starts_with(text, "---") && !span_starts_with(text, ":--") &&
        !span_starts_with(text, "+--"))
        return false;
    const Span line = span_trim(rest_of_line(text));
    return span_is_made_of(line, "-+|: \t") && !span_is_made_of(line, "-");
}

static bool starts_comment(const Tokens *tokens, bool at_line_start) {
    const char first = tokens->rest.start[0];
    if (first == '#')
        return !starts_with_formula_error(tokens->rest);
    if (!at_line_start || is_digit(first))
        return false;
    // A spreadsheet may name its separator in a line of its own.
    return strchr(tokens->comment_marks, first) || starts_rule(tokens->rest) ||
           (first == '/' && span_starts_with(tokens->rest, "//")) ||
           (first == '`' && span_starts_with(tokens->rest, "```")) ||
           (first == 's' && span_starts_with(tokens->rest, "sep="));
}

// Returns the punctuation at this place of a gap, where more counts as such than inside a word.
static Mark gap_mark_at(const Tokens *tokens, const GapState *state) {
    const Span rest = tokens->rest;
    const char first = rest.start[0];
    const bool touches_word = tokens->next.gap == 0;
    if (first == ')' && touches_word && tokens->next.depth == 0)
        return (Mark){GAP_COLON, 1};
    if (first != '-' && first != '*')
        return mark_at(rest, tokens->kind);
    const bool stands_alone = span_blank_length(span_after(rest, 1)) > 0;
    if (stands_alone && state->at_line_start && tokens->kind != WORDS_NUMBERS)
        return (Mark){GAP_BLANK, 1};
    const Mark mark = mark_at(rest, tokens->kind);
    const bool is_dash =
        first == '-' && tokens->kind == WORDS_NAMES && (stands_alone || touches_word);
    return mark.gap == 0 && is_dash ? (Mark){GAP_DASH, 1} : mark;
}

static void count_bracket(Tokens *tokens, GapState *state, bool opens) {
    Token *token = &tokens->next;
    if (opens && token->depth++ == 0)
        tokens->outer_bracket_line = token->line;
    if (!opens && token->depth == 0)
        tokens->stray_bracket_line = token->line;
    else if (!opens)
        token->least_depth = min_size(token->least_depth, --token->depth);
    token->empty_rows += !opens && state->just_opened;
    state->just_opened = opens;
}

static void take_mark(Tokens *tokens, GapState *state, Mark mark) {
    Token *token = &tokens->next;
    if (mark.gap == GAP_LINE) {
        mark.length += tokens->rest.start[0] == '\r' && span_starts_with(tokens->rest, "\r\n");
        token->empty_rows += state->at_line_start && token->depth == 0;
        token->line += mark.length < tokens->rest.length;
        token->separators = 0;
        state->at_line_start = true;
    } else if (!(mark.gap & (GAP_BLANK | GAP_OTHER_BLANK | GAP_TAB))) {
        state->at_line_start = false;
    }
    if (mark.gap & (GAP_OPEN | GAP_CLOSE))
        count_bracket(tokens, state, mark.gap == GAP_OPEN);
    if (mark.gap & (GAP_COMMA | GAP_SEMICOLON))
        token->empty_cells += (token->gap & (GAP_COMMA | GAP_SEMICOLON)) != 0;
    token->separators += (mark.gap & (GAP_COMMA | GAP_SEMICOLON | GAP_TAB)) != 0;
    token->gap |= mark.gap;
    tokens->rest = (Span){tokens->rest.start + mark.length, tokens->rest.length - mark.length};
}

// Reads a gap, which holds `gap` already, and the word after it into `next`.
static void read_next(Tokens *tokens, unsigned gap) {
    Token *token = &tokens->next;
    *token = (Token){
        .line = token->line, .depth = token->depth, .gap = gap, .least_depth = token->depth};
    GapState state = {.at_line_start = gap == GAP_LINE};
    while (tokens->rest.length > 0) {
        if (starts_comment(tokens, state.at_line_start)) {
            tokens->rest = span_after(tokens->rest, rest_of_line(tokens->rest).length);
            state.at_line_start = false;
            continue;
        }
        const Mark mark = gap_mark_at(tokens, &state);
        const bool may_start_name = mark.gap == GAP_QUOTE && tokens->kind == WORDS_NAMES;
        if (may_start_name && take_quoted(&tokens->rest, &token->text)) {
            token->is_quoted = span_trim(token->text).length > 0;
            if (token->is_quoted)
                return;
            token->text = (Span){0}; // Quotes round nothing are an empty cell.
        } else if (mark.gap != 0 && !may_start_name) {
            take_mark(tokens, &state, mark);
        } else {
            token->text = plain_word_at(tokens->rest, tokens->kind);
            tokens->rest = span_after(tokens->rest, token->text.length);
            return;
        }
    }
    token->gap |= GAP_LINE;
    if (token->depth > 0)
        tokens->stray_bracket_line = tokens->outer_bracket_line;
}

Tokens tokens_open(Lines lines, WordKind kind, const char *comment_marks) {
    Tokens tokens = {.next.line = lines.number + 1,
                     .rest = lines.rest,
                     .kind = kind,
                     .comment_marks = comment_marks};
    read_next(&tokens, GAP_LINE);
    return tokens;
}

Token tokens_take(Tokens *tokens) {
    const Token token = tokens->next;
    if (tokens_left(tokens))
        read_next(tokens, 0);
    return token;
}

Span tokens_take_verbatim(Tokens *tokens) {
    assert(tokens_left(tokens) && !tokens->next.is_quoted);
    Span word = tokens->next.text;
    while (
        tokens->rest.length > 0 && tokens->rest.start[0] != '#' &&
        !(mark_at(tokens->rest, tokens->kind).gap & (GAP_BLANK | GAP_TAB | GAP_LINE | GAP_QUOTE))) {
        word.length++;
        tokens->rest = span_after(tokens->rest, 1);
    }
    read_next(tokens, 0);
    return word;
}
