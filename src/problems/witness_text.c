#include "problems/witness_text.h"

#include <assert.h>

#include "error/brackets.h"
#include "problems/formulas/written_formula.h"
#include "text/json.h"
#include "text/numerals.h"

// ---- Reading

static const char WORDS_FOR_NO_WITNESS[] = "unsatisfiable unsat unknown null";

// The key of "x2 = 1" or "size: 3" is no heading, since its number is not a part of the witness.
static bool is_heading(Token word, unsigned gap_after) {
    if (!token_is_name(word))
        return false;
    if (gap_after & (GAP_OPEN | GAP_AFTER_KEY))
        return gap_after & GAP_OPEN ||
               !(word_is_short_name(word.text) || span_is_among(word.text, "size count"));
    if (span_is(word.text, "y"))
        return !(word.gap & GAP_LINE);
    return span_is_among(word.text, "x vertex vertices node nodes id witness clique");
}

// Starts reading a witness. If it is one line of several words, their count may stand above it.
static Tokens open_witness(Lines lines, WordKind kind) {
    const Tokens all = tokens_open(lines, kind, "");
    Tokens below = all;
    const Token first = tokens_take(&below);
    int64_t count = 0;
    if (first.depth > 0 || tokens_left_on_line(&below) ||
        !span_to_number(first.text, 2, INT64_MAX, &count))
        return all;
    Tokens ahead = below;
    for (tokens_take(&ahead); take_word_of_line(&ahead).length > 0;)
        count--;
    return count == 1 && !tokens_left(&ahead) ? below : all;
}

// Handles a word, just taken, that is not a part of the witness. It may be a SAT solver's, or the
// start of a comment, or belong to a heading such as "x,y" or "clique =" before the witness.
// Returns false if it is none of those.
static bool skip_other_word(Tokens *tokens, Token word, bool may_be_heading, bool *given) {
    const bool starts_line = word.gap & GAP_LINE;
    if (starts_line && span_is(word.text, "s") && tokens_left_on_line(tokens))
        word = tokens_take(tokens);
    if (starts_line && span_is_among(word.text, WORDS_FOR_NO_WITNESS)) {
        *given = false;
        tokens_skip_line(tokens);
    } else if (starts_line && span_is_among(word.text, "c satisfiable sat")) {
        // The brackets of a comment need not match.
        Lines below = {tokens->rest, tokens->next.line - 1};
        if (tokens_left_on_line(tokens) && lines_next_raw(&below, &(Span){0}))
            *tokens = tokens_open(below, tokens->kind, "");
        tokens_skip_line(tokens);
    } else if (!starts_line || !span_is(word.text, "v")) {
        return may_be_heading && is_heading(word, tokens->next.gap);
    }
    return true;
}

static void end_row_unless_empty(Witness *witness) {
    if (rows_open_row(witness).count > 0)
        rows_end(witness);
}

static void drop_final_zero(Witness *witness) {
    const Row numbers = rows_open_row(witness);
    if (numbers.count > 0 && numbers.items[numbers.count - 1] == 0)
        rows_truncate_open_row(witness, numbers.count - 1);
}

bool witness_read(const Problem *problem, Lines lines, Witness *witness, bool *given,
                  hp_error *error) {
    assert(witness->number_count == 0);
    Tokens tokens = open_witness(lines, WORDS_NUMBERS);
    bool is_in_list = false;
    *given = true;
    while (tokens_left(&tokens)) {
        const Token word = tokens_take(&tokens);
        const bool is_key = tokens.next.gap & GAP_AFTER_KEY;
        int64_t number = 0;
        if (!is_key && numeral_to_whole(word.text, &number)) {
            rows_add(witness, number);
            is_in_list = word.depth > 0;
            if (problem->nested_witness && tokens.next.gap & (is_in_list ? GAP_CLOSE : GAP_LINE))
                end_row_unless_empty(witness);
        } else if (!skip_other_word(&tokens, word, witness->number_count == 0, given)) {
            return fail_input(error, word.line, "found %s%s; expected %s", quote(word.text).text,
                              is_key ? " as a key" : "", problem->witness_form);
        }
    }
    if (problem->is_formula && !is_in_list)
        drop_final_zero(witness);
    return witness->failed ? fail_memory(error, witness->memory) : check_brackets(&tokens, error);
}

// Takes as many words as make the longest label, since a name such as New York may have no quotes.
// `*vertex` is 0 if they make none, and then only one word is taken.
static bool take_label(const NameSet *labels, Tokens *tokens, Text *label, int64_t *vertex,
                       hp_error *error) {
    enum { MOST_WORDS = 8 };
    Tokens ahead = *tokens;
    Token name = tokens_take(&ahead);
    *tokens = ahead;
    *vertex = 0;
    for (int words = 1; words <= MOST_WORDS; words++) {
        if (!label_read(name, label, error))
            return false;
        const int64_t found = name_set_find(labels, text_span(label));
        if (found > 0) {
            *vertex = found;
            *tokens = ahead;
        }
        if (name.is_quoted || ahead.next.is_quoted ||
            ahead.next.gap & ~(unsigned)(GAP_BLANK | GAP_COLON | GAP_DASH))
            break;
        const Span last = tokens_take(&ahead).text;
        name.text.length = (size_t)(last.start + last.length - name.text.start);
    }
    return true;
}

bool witness_read_labels(const NameSet *labels, Lines lines, Witness *witness, bool *given,
                         char *reason, hp_error *error) {
    assert(labels->count > 0 && witness->number_count == 0);
    Tokens tokens = open_witness(lines, WORDS_NAMES);
    Text label = {.memory = witness->memory};
    bool *seen = memory_alloc(witness->memory, labels->count + 1, sizeof *seen);
    if (!seen)
        return fail_memory(error, witness->memory);
    bool is_read = true;
    for (*given = true; is_read && *given && tokens_left(&tokens);) {
        const Token word = tokens.next;
        int64_t vertex = 0;
        is_read = take_label(labels, &tokens, &label, &vertex, error);
        if (vertex > 0) {
            *given = !seen[vertex] ||
                     reject(reason, "vertex %s is given twice", label_shown(labels, vertex).text);
            seen[vertex] = true;
            rows_add(witness, vertex);
        } else if (!skip_other_word(&tokens, word, witness->number_count == 0, given)) {
            *given = reject(reason, "the graph has no vertex %s", quote(word.text).text);
        }
    }
    memory_free(seen);
    text_free(&label);
    if (witness->failed)
        return fail_memory(error, witness->memory);
    return is_read && (!*given || check_brackets(&tokens, error));
}

bool witness_read_for(const Problem *problem, const Instance *instance, Lines lines,
                      Witness *witness, bool *given, char *reason, hp_error *error) {
    *given = true;
    if (problem->is_formula && assignment_is_written_out(instance, lines))
        return written_assignment_read(instance, lines, witness, error);
    if (!problem->is_formula && instance->labels.count > 0)
        return witness_read_labels(&instance->labels, lines, witness, given, reason, error);
    return witness_read(problem, lines, witness, given, error);
}

// ---- Writing

static void write_json_list(Row row, JsonWriter *json) {
    json_begin_array(json, NULL);
    for (size_t i = 0; i < row.count; i++)
        json_write_integer(json, NULL, row.items[i]);
    json_end_array(json);
}

static void write_json(const Problem *problem, const Witness *witness, Text *text) {
    JsonWriter json = {.text = text};
    if (!problem->nested_witness) {
        write_json_list(rows_all(witness), &json);
        return;
    }
    json_begin_array(&json, NULL);
    for (size_t i = 0; i < witness->count; i++)
        write_json_list(rows_get(witness, i), &json);
    json_end_array(&json);
}

static void write_plain_line(Row row, Text *text) {
    row_write(row, " ", text);
    text_add(text, "\n");
}

static void write_plain(const Problem *problem, const Witness *witness, Text *text) {
    if (!problem->nested_witness) {
        write_plain_line(rows_all(witness), text);
        return;
    }
    for (size_t i = 0; i < witness->count; i++)
        write_plain_line(rows_get(witness, i), text);
}

void witness_write(const Problem *problem, const Witness *witness, bool as_json, Text *text) {
    // A number outside the rows of a nested witness would be lost.
    assert(!problem->nested_witness || witness->failed || rows_open_row(witness).count == 0);
    if (as_json)
        write_json(problem, witness, text);
    else
        write_plain(problem, witness, text);
}

void witness_write_labels(const NameSet *labels, const Witness *witness, bool as_json, Text *text) {
    JsonWriter json = {.text = text};
    if (as_json)
        json_begin_array(&json, NULL);
    for (size_t i = 0; i < witness->number_count; i++) {
        const Span label = name_set_get(labels, witness->numbers[i]);
        int64_t number = 0;
        if (!as_json) {
            text_add(text, i > 0 ? " " : "");
            label_write(label, text);
        } else if (numeral_to_whole(label, &number)) {
            json_write_integer(&json, NULL, number);
        } else {
            json_write_span(&json, NULL, label);
        }
    }
    if (as_json)
        json_end_array(&json);
    else
        text_add(text, "\n");
}
