// Splits a list, as people and programs write it, into tokens. A token is a word together with a
// description of the gap before it, so a reader can ignore the punctuation that means nothing to it
// and still see the rest. These three texts have the same words, and differ only in their gaps:
//
//     1 2              [[1, 2], [2, 3]]              "1";"2";
//     2 3                                            "2";"3";
//
// A # starts a comment, unless it is inside a name or starts a spreadsheet's error such as #REF!.
// The bullet of a list, which is a - or a * at the start of a line with a blank after it, is
// skipped. So are the rule under the heading of a table, and Markdown's code fences. Nothing is
// allocated.
#ifndef HP_TEXT_TOKENS_H
#define HP_TEXT_TOKENS_H

#include "text/lines.h"

// What a gap may hold. A gap is a set of these.
enum {
    GAP_BLANK = 1 << 0, // Any blank but a tab or a line end.
    GAP_TAB = 1 << 1,   // A tab, or the bar between two cells of a table.
    GAP_COMMA = 1 << 2,
    GAP_SEMICOLON = 1 << 3,
    GAP_COLON = 1 << 4, // A colon, or the bracket after the number of a line, as in "1)".
    GAP_EQUALS = 1 << 5,
    GAP_DASH = 1 << 6,  // A dash or two, as in "1-2" and "a -- b".
    GAP_ARROW = 1 << 7, // An arrow, as in "a -> b".
    GAP_QUOTE = 1 << 8,
    GAP_OPEN = 1 << 9, // An opening bracket of any shape.
    GAP_CLOSE = 1 << 10,
    GAP_LINE = 1 << 11, // A line end, or the start or the end of the text.
    // A blank outside ASCII, such as a no-break space. Only WORDS_NUMBERS tells it from the others.
    GAP_OTHER_BLANK = 1 << 12,

    GAP_AFTER_KEY = GAP_COLON | GAP_EQUALS,
    GAP_LINK = GAP_DASH | GAP_ARROW,
};

// What the words are, which decides what quotes and dashes mean.
typedef enum {
    WORDS_NUMBERS, // Quotes belong to the gaps, and dashes to the words.
    WORDS_CELLS,   // Both belong to the gaps.
    WORDS_NAMES, // Quotes enclose one word. A dash is a gap in "1-2" or "a-b", but not "Jean-Luc".
} WordKind;

typedef struct {
    Span text;          // The word, without its quotes. It starts at NULL at the end of the text.
    bool is_quoted;     // True if it is a name in quotes.
    size_t line;        // Its line of the file.
    size_t depth;       // The number of brackets that are open round it.
    unsigned gap;       // What stands between the word before and this one.
    size_t least_depth; // The fewest brackets that are open anywhere in the gap.
    size_t empty_cells; // The commas and semicolons in the gap, less the first.
    size_t separators;  // The commas, semicolons, tabs and bars in the gap, after any line end.
    size_t empty_rows;  // The empty lines and the empty brackets in the gap.
} Token;

// To look further ahead than `next`, read from a copy.
typedef struct {
    Token next; // The token that tokens_take will return.
    Span rest;  // The text after it.
    WordKind kind;
    const char *comment_marks;
    size_t outer_bracket_line; // The line of the last bracket that was opened outside all others.
    size_t stray_bracket_line; // The line of a bracket that was found to have no partner, or 0.
} Tokens;

// A line that starts with one of the characters of `comment_marks` is a comment.
Tokens tokens_open(Lines lines, WordKind kind, const char *comment_marks);
// Returns the next token. At the end of the text, it keeps returning one that has only a gap.
Token tokens_take(Tokens *tokens);
// Takes the next word as it stands, with any punctuation, up to a blank, a quote or a comment.
Span tokens_take_verbatim(Tokens *tokens);

static inline bool tokens_left(const Tokens *tokens) {
    return tokens->next.text.start != NULL;
}

// Returns true if the next word is on the same line as the one before it.
static inline bool tokens_left_on_line(const Tokens *tokens) {
    return !(tokens->next.gap & GAP_LINE);
}

// Skips the words that are left on the line of the last one.
static inline void tokens_skip_line(Tokens *tokens) {
    while (tokens_left_on_line(tokens))
        tokens_take(tokens);
}

// Returns true if the word starts with a letter.
static inline bool token_is_name(Token token) {
    return token.text.length > 0 && is_letter(token.text.start[0]);
}

// Returns true for the number of a line, such as "1.".
bool token_is_ordinal(Token token);

// Returns true if the word is a name like "12", "a" or "v12".
bool word_is_short_name(Span word);

// The usual names of a column that only counts the rows, for span_is_among.
#define NAMES_OF_ROW_NUMBERS "id index idx no no. nr row"

#endif
