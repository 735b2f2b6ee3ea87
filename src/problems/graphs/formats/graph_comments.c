#include "problems/graphs/formats/graph_comments.h"

#include <inttypes.h>
#include <string.h>

#include "text/numerals.h"

static bool read_labels(Span list, Instance *graph, hp_error *error) {
    Memory *memory = graph->rows.memory;
    Tokens tokens = tokens_open((Lines){.rest = list}, WORDS_NAMES, "");
    Text label = {.memory = memory};
    int64_t count = 0;
    for (;
         tokens_left(&tokens) && label_read(tokens_take(&tokens), &label, NULL) && label.length > 0;
         count++)
        name_set_add(&graph->labels, text_span(&label));
    const bool has_failed = label.failed || graph->labels.failed;
    text_free(&label);
    if (count != graph->element_count || count != (int64_t)graph->labels.count)
        name_set_free(&graph->labels);
    return !has_failed || fail_memory(error, memory);
}

// `rest` follows the comment's first word.
static bool read_comment(Span rest, size_t line_number, Instance *graph, hp_error *error) {
    const Span name = span_take_word(&rest);
    if (span_is(name, "labels:") && graph->labels.count == 0)
        return read_labels(rest, graph, error);
    // A spreadsheet leaves commas or semicolons at the end of the line.
    Tokens words = tokens_open((Lines){.rest = rest}, WORDS_NUMBERS, "");
    const Span value = tokens_take(&words).text;
    if (!span_is(name, "k") || tokens_left(&words) || !numeral_is_valid(value))
        return true;
    return read_whole_number(value, 0, INT64_MAX, "the size k", line_number, &graph->k, error);
}

bool graph_comments_read(Lines lines, const char *marks, Instance *graph, hp_error *error) {
    for (Span line; lines_next(&lines, &line);) {
        if (!strchr(marks, line.start[0]))
            continue;
        span_take_word(&line);
        if (!read_comment(line, lines.number, graph, error))
            return false;
    }
    return true;
}

void graph_comments_write(const Instance *graph, Text *text) {
    text_printf(text, "c k %" PRId64 "\n", graph->k);
    if (graph->labels.count == 0)
        return;
    text_add(text, "c labels:");
    for (int64_t vertex = 1; vertex <= graph->element_count; vertex++) {
        text_add(text, " ");
        label_write(name_set_get(&graph->labels, vertex), text);
    }
    text_add(text, "\n");
}
