#include "cli/input/key_file.h"

#include "cli/errors.h"
#include "cli/input/input.h"
#include "error/error.h"
#include "text/lines.h"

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

typedef struct {
    void (*add_line)(Text *value, Span line);
    const char *complaint; // What to say of a file without entries.
} KeyFileFormat;

static char *join_lines(Input *input, KeyFileFormat format) {
    Text value = {0};
    Lines lines = {.rest = {input->text.text, input->text.length}};
    for (Span line; lines_next(&lines, &line);)
        format.add_line(&value, line);
    if (value.length > 0 || value.failed)
        return take_text(&value, &input->error);
    text_free(&value);
    fail_input(&input->error, 0, "%s", format.complaint);
    return NULL;
}

static char *read_key_file(const char *path, size_t most_bytes, KeyFileFormat format) {
    Memory memory = {.limit = most_bytes};
    Input input;
    char *value = input_read(&input, path, &memory) ? join_lines(&input, format) : NULL;
    if (!value)
        report_error(input.label, &input.error);
    input_free(&input);
    return value;
}

char *queue_file_read(const char *path, size_t most_bytes) {
    const char *complaint = "the file has no pattern; expected one on each line, such as T,*p4";
    return read_key_file(path, most_bytes, (KeyFileFormat){add_pattern, complaint});
}

char *kicks_file_read(const char *path, size_t most_bytes) {
    const char *complaint = "the file has no kicks; expected lines such as L.NE=(0,0)(-1,0)";
    return read_key_file(path, most_bytes, (KeyFileFormat){add_kicks, complaint});
}
