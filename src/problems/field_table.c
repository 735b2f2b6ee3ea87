// The tokens are first gathered into a statement, which is what a line or a pair of brackets holds.
// A statement is one row, unless it falls into phrases that are alike, as "1 2, 2 3" does.
#include "problems/field_table.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "error/brackets.h"
#include "text/numerals.h"

typedef struct {
    FieldTable *table;
    hp_error *error;
    Tokens tokens;
    Token *words; // The words of the statement.
    size_t count, capacity;
    size_t margin; // The separators before the first word of the file.
    Text name;     // Working space for one name.
} TableReader;

// Some of the words of a statement.
typedef struct {
    const Token *words;
    size_t count;
    unsigned gap_after;
} FieldWords;

// ---- Fields

// Returns true for a word that is unlikely to be only a part of a name.
static bool is_complete(Token word) {
    return word.is_quoted || word_is_short_name(word.text) || numeral_is_valid(word.text);
}

// Returns true if `word` continues the field that ends with the word before it. `gaps` holds all
// the gaps of the row, and `column` is the index of the field.
static bool continues_field(const Token *word, unsigned gaps, size_t column) {
    if (word[-1].is_quoted || word->is_quoted)
        return false;
    if (word->gap == GAP_COMMA) // This is the decimal comma of a weight.
        return column >= 2 && gaps & (GAP_SEMICOLON | GAP_TAB) && !(gaps & GAP_AFTER_KEY);
    if (word->gap != GAP_BLANK)
        return false;
    const bool has_cells = gaps & (GAP_COMMA | GAP_SEMICOLON | GAP_TAB);
    const bool may_have_blanks = has_cells || (gaps & GAP_LINK && !numeral_is_valid(word->text));
    return may_have_blanks && !(is_complete(word[-1]) && is_complete(*word));
}

static bool add_field(TableReader *reader, Token word) {
    Field field = 0;
    if (!numeral_to_whole(word.text, &field) || field < 0 || span_contains(word.text, ',')) {
        if (!label_read(word, &reader->name, reader->error))
            return false;
        const Span name = text_span(&reader->name);
        if (!span_to_number(name, 0, INT64_MAX, &field))
            field = -name_set_add(&reader->table->names, name);
    }
    rows_add(&reader->table->rows, field);
    return true;
}

// ---- Rows

static unsigned gap_after_word(FieldWords phrase, size_t index) {
    return index + 1 < phrase.count ? phrase.words[index + 1].gap : phrase.gap_after;
}

static size_t count_gaps(FieldWords phrase, unsigned kinds) {
    size_t count = 0;
    for (size_t i = 0; i < phrase.count; i++)
        count += (gap_after_word(phrase, i) & kinds) != 0;
    return count;
}

// Returns the number of words in the row's key, which is 0 if it has none.
static size_t key_length(FieldWords phrase) {
    const Token *words = phrase.words;
    if (phrase.count > 1 && token_is_ordinal(words[0]) && !token_is_ordinal(words[1]))
        return 1;
    if (count_gaps(phrase, GAP_AFTER_KEY) != 1)
        return 0;
    size_t length = 1;
    while (length < phrase.count && continues_field(&phrase.words[length], GAP_COMMA, 0))
        length++;
    return gap_after_word(phrase, length - 1) & GAP_AFTER_KEY ? length : 0;
}

static bool end_row(TableReader *reader, RowSpelling spelling) {
    FieldTable *table = reader->table;
    Memory *memory = table->rows.memory;
    rows_end(&table->rows);
    if (table->rows.failed || table->names.failed ||
        !memory_reserve(memory, &table->spellings, &table->spelling_capacity, table->rows.count,
                        sizeof spelling))
        return fail_memory(reader->error, memory);
    table->spellings[table->rows.count - 1] = spelling;
    return true;
}

static bool add_row(TableReader *reader, FieldWords phrase) {
    const Token *words = phrase.words;
    const size_t key_words = key_length(phrase);
    RowSpelling spelling = {.line = words->line,
                            .empty_rows_before = words->empty_rows,
                            .first_shifted_field = SIZE_MAX,
                            .has_key = key_words > 0,
                            .is_in_brackets = words->depth > 0,
                            .is_indented = words->gap & (GAP_COMMA | GAP_SEMICOLON | GAP_TAB) ||
                                           (words->gap & GAP_LINE && words->gap & GAP_BLANK &&
                                            words->text.start[-1] == ' '),
                            .is_whole_line = words->gap & phrase.gap_after & GAP_LINE};
    for (size_t i = 1; i < phrase.count; i++)
        spelling.gaps |= words[i].gap;
    for (size_t i = 0, column = 0; i < phrase.count; column++) {
        Token field = words[i++];
        if (field.separators > (column == 0 ? reader->margin : field.empty_cells + 1))
            spelling.first_shifted_field = min_size(spelling.first_shifted_field, column);
        for (size_t empty = 0; column > 0 && empty < field.empty_cells; empty++)
            rows_add(&reader->table->rows, -name_set_add(&reader->table->names, span_of("")));
        // A colon with no blank beside it is a part of a name or a time, unless it ends the key.
        for (; i < phrase.count &&
               (i < key_words || continues_field(&words[i], spelling.gaps, column) ||
                (words[i].gap == GAP_COLON && !spelling.has_key && !words[i].is_quoted));
             i++)
            field.text.length =
                (size_t)(words[i].text.start + words[i].text.length - field.text.start);
        if (!add_field(reader, field))
            return false;
    }
    return end_row(reader, spelling);
}

// Adds each run of `length` words as a row.
static bool add_runs(TableReader *reader, FieldWords phrase, size_t length) {
    for (size_t i = 0; i + length <= phrase.count; i++)
        if (!add_row(reader, (FieldWords){phrase.words + i, length, 0}))
            return false;
    return true;
}

static bool add_phrase(TableReader *reader, FieldWords phrase) {
    const Token *first = phrase.words;
    const bool is_graphviz = reader->table->is_graphviz;
    const size_t keys = count_gaps(phrase, GAP_AFTER_KEY);
    const size_t links = count_gaps(phrase, GAP_LINK);
    if (phrase.gap_after & GAP_LINK)
        return fail_input(reader->error, first->line, "expected a name after the dash or arrow");
    if (is_graphviz && links == 0) {
        const bool is_setting =
            keys > 0 ||
            (!first->is_quoted && span_is_among(first->text, "graph node edge subgraph"));
        return is_setting || add_runs(reader, phrase, 1);
    }
    if (keys > 1 && (first->is_quoted || first->depth > 0))
        return fail_input(reader->error, first->line,
                          "found keys inside the key %s; expected a list", quote(first->text).text);
    if (links < 2 || links + 1 < phrase.count)
        return add_row(reader, phrase);
    if (!is_graphviz && count_gaps(phrase, GAP_ARROW) > 0)
        return fail_input(reader->error, first->line,
                          "a chain of arrows could be a path or a list of neighbours; write the "
                          "one as 'a -- b -- c', or the other as 'a: b c'");
    return add_runs(reader, phrase, 2);
}

// ---- Statements

// Takes the words before the first gap that is a `separator` off the statement.
static FieldWords take_phrase(FieldWords *rest, unsigned separator) {
    const unsigned stronger =
        GAP_LINK | GAP_AFTER_KEY | (separator == GAP_BLANK ? GAP_COMMA | GAP_SEMICOLON : 0);
    size_t count = 1;
    while (count < rest->count &&
           (!(rest->words[count].gap & separator) || rest->words[count].gap & stronger))
        count++;
    const FieldWords phrase = {rest->words, count, gap_after_word(*rest, count - 1)};
    rest->words += count;
    rest->count -= count;
    return phrase;
}

// Returns true if the separator parts the statement into rows. Then each phrase has a dash or a
// key, or else all have as many words. Two phrases such as "New York" are taken for two names,
// though.
static bool parts_rows(FieldWords statement, unsigned separator, bool is_whole_file) {
    const size_t words = statement.count;
    size_t phrases = 0;
    size_t length = 0;
    bool are_marked = true;
    bool are_alike = true;
    for (FieldWords rest = statement; rest.count > 0 && (are_marked || are_alike); phrases++) {
        const FieldWords phrase = take_phrase(&rest, separator);
        length = phrases == 0 ? phrase.count : length;
        are_alike = are_alike && phrase.count == length && length > 1;
        are_marked =
            are_marked &&
            count_gaps(phrase, GAP_LINK | (separator == GAP_SEMICOLON ? GAP_COLON : 0)) > 0;
    }
    if (phrases < 2 || are_marked || !are_alike)
        return phrases >= 2 && are_marked;
    bool are_complete = true;
    for (size_t i = 0; i < words; i++)
        are_complete = are_complete && is_complete(statement.words[i]);
    return are_complete || (is_whole_file && phrases > 2);
}

static bool add_statement(TableReader *reader, unsigned gap_after) {
    static const unsigned SEPARATORS[] = {GAP_SEMICOLON, GAP_COMMA, GAP_TAB, GAP_BLANK};
    FieldWords rest = {reader->words, reader->count, gap_after};
    reader->count = 0;
    const bool is_whole_file = reader->table->rows.count == 0 && !tokens_left(&reader->tokens);
    unsigned separator = 0;
    for (size_t i = 0; rest.count >= 4 && separator == 0 && i < COUNT_OF(SEPARATORS); i++)
        separator = parts_rows(rest, SEPARATORS[i], is_whole_file) ? SEPARATORS[i] : 0;
    while (rest.count > 0)
        if (!add_phrase(reader, take_phrase(&rest, separator)))
            return false;
    return true;
}

static bool ends_statement(const TableReader *reader, const Token *last) {
    const Token *next = &reader->tokens.next;
    if (!tokens_left(&reader->tokens) || next->gap & GAP_CLOSE)
        return true;
    if (next->gap & GAP_OPEN) // The list after a key belongs to it, but a list of lists does not.
        return !(next->gap & GAP_AFTER_KEY) || next->depth > last->depth + 1;
    if (next->gap & GAP_SEMICOLON && reader->table->is_graphviz)
        return true;
    return next->gap & GAP_LINE && (next->depth == 0 || !(next->gap & (GAP_COMMA | GAP_COLON)));
}

// Skips the brackets that come next, if they hold keys and are attached to the last word.
static void skip_data(Tokens *tokens, const Token *last) {
    const unsigned detached = GAP_CLOSE | GAP_AFTER_KEY | (last->depth == 0 ? GAP_LINE : 0);
    if (!(tokens->next.gap & GAP_OPEN) || tokens->next.gap & detached)
        return;
    Tokens ahead = *tokens;
    tokens_take(&ahead);
    if (!(ahead.next.gap & GAP_AFTER_KEY))
        return;
    while (tokens_left(&ahead) && ahead.next.least_depth > last->depth)
        tokens_take(&ahead);
    *tokens = ahead;
}

static bool read_word(TableReader *reader) {
    Tokens *tokens = &reader->tokens;
    const Token word = tokens_take(tokens);
    if (word.gap & GAP_CLOSE && word.depth > word.least_depth + 1 && !(word.gap & GAP_AFTER_KEY))
        return fail_input(reader->error, word.line,
                          "the lists are nested too deeply; expected one list of rows");
    if (reader->table->is_graphviz && !word.is_quoted && span_starts_with(word.text, "/"))
        return fail_input(reader->error, word.line,
                          "expected a comment to start with // and "
                          "have its own line");
    const bool starts_entry =
        word.depth > 0 && word.gap & GAP_COMMA && tokens->next.gap & GAP_COLON;
    if (starts_entry && reader->count > 0 && !add_statement(reader, word.gap))
        return false;
    Memory *memory = reader->table->rows.memory;
    if (!memory_reserve(memory, &reader->words, &reader->capacity, reader->count + 1, sizeof word))
        return fail_memory(reader->error, memory);
    reader->words[reader->count++] = word;
    skip_data(tokens, &word);
    return !ends_statement(reader, &word) || add_statement(reader, tokens->next.gap);
}

// Skips the start of a Graphviz file, such as "digraph G {". Returns false if there is none.
static bool skip_graphviz_start(Tokens *tokens) {
    Tokens ahead = *tokens;
    if (ahead.next.depth > 0 || !span_is_among(tokens_take(&ahead).text, "graph digraph strict"))
        return false;
    while (tokens_left_on_line(&ahead) && !(ahead.next.gap & GAP_OPEN))
        tokens_take(&ahead);
    const Span start = {tokens->rest.start, (size_t)(ahead.rest.start - tokens->rest.start)};
    if (!span_contains(start, '{') || ahead.next.gap & GAP_AFTER_KEY)
        return false;
    *tokens = ahead;
    return true;
}

bool field_table_read(FieldTable *table, Lines lines, const char *comment_marks, Memory *memory,
                      hp_error *error) {
    *table = (FieldTable){.rows.memory = memory, .names = name_set_new(memory)};
    TableReader reader = {.table = table,
                          .error = error,
                          .tokens = tokens_open(lines, WORDS_NAMES, comment_marks),
                          .name.memory = memory};
    reader.margin = reader.tokens.next.separators;
    table->is_graphviz = skip_graphviz_start(&reader.tokens);
    bool is_read = true;
    while (is_read && tokens_left(&reader.tokens))
        is_read = read_word(&reader);
    table->empty_rows_after = reader.tokens.next.empty_rows;
    memory_free(reader.words);
    text_free(&reader.name);
    return is_read && check_brackets(&reader.tokens, error);
}

void field_table_free(FieldTable *table) {
    rows_free(&table->rows);
    memory_free(table->spellings);
    name_set_free(&table->names);
}

// ---- Looking at fields

Span field_name(const FieldTable *table, Field field) {
    return field < 0 ? name_set_get(&table->names, -field) : (Span){0};
}

bool field_is_number(const FieldTable *table, Field field) {
    return field >= 0 || numeral_is_valid(field_name(table, field));
}

bool row_has_number(const FieldTable *table, size_t row) {
    const Row fields = rows_get(&table->rows, row);
    for (size_t i = 0; i < fields.count; i++)
        if (field_is_number(table, fields.items[i]))
            return true;
    return false;
}

Quoted field_quote(const FieldTable *table, Field field) {
    char digits[24];
    Text number = text_in_buffer(digits, sizeof digits);
    text_printf(&number, "%" PRId64, field);
    return quote(field < 0 ? field_name(table, field) : text_span(&number));
}
