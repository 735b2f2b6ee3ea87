// Reads the files in which solution-finder keeps patterns and kicks, as the values of keys.
#include "games/tetris/formats/formats.h"

// In a key, a semicolon starts another pattern, even within a comment or a quiz. So comments are
// left out, and the parts of a quiz are joined by blanks.
static void add_pattern(Text *patterns, Span line) {
    const bool is_quiz = span_starts_with(line, "#Q=") || span_starts_with(line, "'#Q=");
    Span rest = is_quiz ? line : span_take_until(&line, '#');
    if (rest.length > 0 && patterns->length > 0)
        text_add(patterns, ";");
    while (is_quiz && span_contains(rest, ';')) {
        text_add_span(patterns, span_take_until(&rest, ';'));
        text_add(patterns, " ");
    }
    text_add_span(patterns, rest);
}

// A kick file is one of Java's properties: # or ! starts a line of comment, and a \ at the end of a
// line joins the next to it. Blanks mean nothing in its entries.
static void add_kicks(Text *entries, Span line) {
    if (span_starts_with(line, "!"))
        return;
    line = span_trim(span_take_until(&line, '#'));
    const bool goes_on = span_ends_with(line, "\\");
    line.length -= goes_on;
    const bool has_entry = line.length > 0;
    while (line.length > 0)
        text_add_span(entries, span_take_word(&line));
    if (has_entry && !goes_on)
        text_add(entries, ";");
}

const KeyFile TETRIS_KEY_FILES[] = {
    {"queue", add_pattern, "the file has no pattern; expected one on each line, such as T,*p4"},
    {"kicks", add_kicks, "the file has no kicks; expected lines such as L.NE=(0,0)(-1,0)"},
    {0}};
