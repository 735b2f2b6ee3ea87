#include "problems/numbers/number_list.h"

#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "text/names.h"
#include "text/numerals.h"

enum { GROUP_DIGITS = 3 };

// ---- Thousands

static bool is_digits(Span word, size_t least, size_t most) {
    return word.length >= least && word.length <= most && span_to_unsigned(word, &(uint64_t){0});
}

// Returns true for a number such as "1.200", whose dots could separate its thousands.
static bool has_dotted_thousands(Span word) {
    if (!span_contains(word, '.') || word.start[word.length - 1] == '.' ||
        !is_digits(span_take_until(&word, '.'), 1, GROUP_DIGITS))
        return false;
    while (word.length > 0)
        if (!is_digits(span_take_until(&word, '.'), GROUP_DIGITS, GROUP_DIGITS))
            return false;
    return true;
}

// What the numbers of a file show about one separator. A run is some numbers with only that
// separator between them, such as "1,200".
typedef struct {
    size_t runs, lone_numbers;
    size_t longest;         // The most numbers in a run.
    Token example;          // The first run.
    bool has_misfit;        // True if some run cannot be one number, as "1,20" cannot.
    bool has_proof;         // True if some run cannot be several, as "1,050" cannot.
    bool has_short_start;   // True if some run starts with fewer than three digits.
    bool has_labelled_line; // True if some run is all that follows a label, as in "targets: 1 200".
} RunSurvey;

static RunSurvey survey_runs(Tokens tokens, unsigned separator) {
    RunSurvey survey = {0};
    while (tokens_left(&tokens)) {
        Token run = tokens_take(&tokens);
        if (token_is_name(run))
            continue;
        size_t length = 1;
        const bool starts_short = run.text.length < GROUP_DIGITS;
        // With blanks, "120 300" is far more often two numbers than one.
        bool fits =
            is_digits(run.text, 1, separator == GAP_BLANK ? GROUP_DIGITS - 1 : GROUP_DIGITS);
        bool has_zero = false;
        for (; tokens.next.gap == separator && !token_is_name(tokens.next); length++) {
            const Span group = tokens_take(&tokens).text;
            Span decimals = group;
            fits &= is_digits(span_take_until(&decimals, '.'), GROUP_DIGITS, GROUP_DIGITS);
            has_zero |= group.length > 1 && group.start[0] == '0';
            run.text.length = (size_t)(group.start + group.length - run.text.start);
        }
        survey.lone_numbers += length == 1;
        if (length == 1)
            continue;
        const bool is_quoted_cell = run.gap & tokens.next.gap & GAP_QUOTE && length == 2;
        survey.example = survey.runs++ == 0 ? run : survey.example;
        survey.has_short_start |= starts_short;
        survey.has_labelled_line |= run.gap & GAP_COLON && tokens.next.gap & GAP_LINE;
        survey.longest = max_size(survey.longest, length);
        survey.has_misfit |= !fits || (separator == GAP_BLANK && length > 2 && !has_zero);
        survey.has_proof |= fits && (has_zero || (is_quoted_cell && separator == GAP_COMMA));
    }
    return survey;
}

static bool fail_thousands(Token example, const char *plain_reading, hp_error *error) {
    return fail_input(error, example.line,
                      "%s could be a number with its thousands marked (the option 'format' "
                      "thousands) or %s (the option 'format' plain)",
                      quote(example.text).text, plain_reading);
}

// Sets `thousands_gap` if the numbers prove that it separates thousands. Fails if it only may.
static bool find_thousands(NumberListReader *reader, unsigned separator, bool is_chosen) {
    if (reader->thousands_gap != 0)
        return true;
    const RunSurvey survey = survey_runs(reader->tokens, separator);
    if (survey.runs == 0)
        return true;
    if (!survey.has_misfit && (survey.has_proof || is_chosen)) {
        reader->thousands_gap = separator;
        return true;
    }
    if (is_chosen)
        return separator != GAP_COMMA ||
               fail_input(reader->error, survey.example.line,
                          "not every comma of the file separates thousands; "
                          "put a blank after those that separate numbers");
    // "1,200,300" is a list if it is all there is, and so are several lines like "100,200,300".
    const bool are_lists = survey.longest > 2 && survey.lone_numbers == 0 &&
                           (survey.runs == 1 || !survey.has_short_start);
    // This is how hardplay writes lists, and it must read them back from a stored puzzle.
    const bool is_own_form = separator == GAP_BLANK && survey.has_labelled_line;
    if (!survey.has_misfit && !are_lists && !is_own_form)
        return fail_thousands(survey.example, "several numbers", reader->error);
    if (separator == GAP_COMMA && survey.longest == 2 && !survey.has_labelled_line &&
        survey.runs + survey.lone_numbers > 2)
        return fail_input(reader->error, survey.example.line,
                          "%s could be a fraction, which is not allowed, or two numbers (the "
                          "option 'format' plain)",
                          quote(survey.example.text).text);
    return true;
}

static bool refuse_dotted_thousands(Tokens tokens, hp_error *error) {
    for (; tokens_left(&tokens); tokens_take(&tokens))
        if (has_dotted_thousands(tokens.next.text))
            return fail_thousands(tokens.next, "one with decimals", error);
    return true;
}

// ---- Row numbers

// What the first column of a file looks like.
typedef enum {
    COLUMN_OF_NUMBERS, // It belongs to the list.
    COLUMN_MAY_COUNT,  // It counts up from 0 or 1, in lines of several numbers.
    COLUMN_IN_DOUBT,   // It counts up, and each line has just one more number.
    COLUMN_COUNTS,     // It counts up, and a heading or a dot or colon shows that it only counts.
} FirstColumn;

static FirstColumn judge_first_column(Tokens tokens) {
    const bool is_unnamed = tokens.next.gap & (GAP_COMMA | GAP_SEMICOLON);
    const bool has_heading = is_unnamed || token_is_name(tokens.next);
    bool is_marked = is_unnamed || span_is_among(tokens.next.text, NAMES_OF_ROW_NUMBERS);
    for (const size_t heading = tokens.next.line;
         has_heading && tokens_left(&tokens) && tokens.next.line == heading;)
        tokens_take(&tokens);
    bool are_pairs = true;
    int64_t rows = 0;
    for (int64_t start = 0; tokens_left(&tokens); rows++) {
        const Token first = tokens_take(&tokens);
        int64_t number = -1;
        numeral_to_whole(first.text, &number);
        start = rows == 0 && number == 1 ? 1 : start;
        if (number != start + rows || !tokens_left_on_line(&tokens))
            return COLUMN_OF_NUMBERS;
        is_marked |= tokens.next.gap & GAP_COLON ||
                     (token_is_ordinal(first) && !token_is_ordinal(tokens.next));
        tokens_take(&tokens);
        while (take_word_of_line(&tokens).length > 0)
            are_pairs = false;
    }
    if (rows < 3)
        return is_marked && rows > 0 ? COLUMN_COUNTS : COLUMN_MAY_COUNT;
    if (is_marked || (has_heading && are_pairs))
        return COLUMN_COUNTS;
    return are_pairs ? COLUMN_IN_DOUBT : COLUMN_MAY_COUNT;
}

// In "1,200 / 2,200 / 3,200" the first column counts up too, but the doubt is about thousands.
static bool find_row_numbers(NumberListReader *reader) {
    const FirstColumn column = judge_first_column(reader->tokens);
    if (column != COLUMN_COUNTS && column != COLUMN_IN_DOUBT)
        return true;
    const RunSurvey commas = survey_runs(reader->tokens, GAP_COMMA);
    reader->has_row_numbers = column == COLUMN_COUNTS && !commas.has_proof;
    return reader->has_row_numbers || (commas.runs > 0 && !commas.has_misfit) ||
           fail_input(reader->error, reader->tokens.next.line,
                      "the first column could number the rows (the option 'format' numbered) or "
                      "belong to the list (the option 'format' plain)");
}

bool number_list_open(NumberListReader *reader, InstanceParser *parser, hp_error *error) {
    enum { GUESSED = -1, PLAIN, THOUSANDS, NUMBERED };
    const int format =
        parser->format ? names_find(span_of(parser->format), NUMBER_LIST_FORMATS) : GUESSED;
    *reader = (NumberListReader){.tokens = tokens_open(parser->lines, WORDS_NUMBERS, "%"),
                                 .error = error,
                                 .has_dotted_thousands = format == THOUSANDS,
                                 .has_row_numbers = format == NUMBERED};
    parser->lines.rest.length = 0;
    if (format == NUMBERED && judge_first_column(reader->tokens) == COLUMN_OF_NUMBERS)
        return fail_input(error, reader->tokens.next.line,
                          "expected each line to start with its number, from 0 or 1");
    if (format == GUESSED && !find_row_numbers(reader))
        return false;
    if (reader->has_row_numbers || format == PLAIN)
        return true;
    return find_thousands(reader, GAP_COMMA, format == THOUSANDS) &&
           find_thousands(reader, GAP_OTHER_BLANK, format == THOUSANDS) &&
           find_thousands(reader, GAP_BLANK, format == THOUSANDS) &&
           (format == THOUSANDS || refuse_dotted_thousands(reader->tokens, error));
}

// ---- Reading

// Takes a number, with all its groups of thousands.
static bool take_number(NumberListReader *reader, NumberRange range, int64_t *number) {
    Tokens *tokens = &reader->tokens;
    const Token word = tokens_take(tokens);
    char buffer[64];
    Text digits = text_in_buffer(buffer, sizeof buffer);
    Span rest = word.text;
    const bool is_dotted = reader->has_dotted_thousands && has_dotted_thousands(rest);
    while (is_dotted && rest.length > 0)
        text_add_span(&digits, span_take_until(&rest, '.'));
    text_add_span(&digits, rest);
    while (tokens->next.gap == reader->thousands_gap && !token_is_name(tokens->next))
        text_add_span(&digits, tokens_take(tokens).text);
    if (tokens->next.gap & GAP_AFTER_KEY)
        return fail_input(reader->error, word.line, "found %s as a key; expected a number",
                          quote(word.text).text);
    return read_whole_number(digits.length < sizeof buffer ? text_span(&digits) : word.text,
                             range.least, range.most, "a number", word.line, number, reader->error);
}

// Skips a bullet, the number of the row, or the place of the next number, which R prints as "[7]".
static void skip_start_of_line(NumberListReader *reader, size_t numbers_read) {
    Tokens ahead = reader->tokens;
    const Token first = tokens_take(&ahead);
    const int64_t place = (int64_t)numbers_read + 1;
    const bool is_place = first.depth > 0 && ahead.next.depth == 0 &&
                          span_to_number(first.text, place, place, &(int64_t){0});
    if (tokens_left_on_line(&ahead) &&
        (reader->has_row_numbers || is_place || span_is_among(first.text, "- *")))
        reader->tokens = ahead;
}

bool number_list_read(NumberListReader *reader, NumberRange range, Rows *rows) {
    assert(range.least >= 0);
    Tokens *tokens = &reader->tokens;
    while (tokens_left(tokens) && !token_is_name(tokens->next)) {
        if (tokens->next.gap & GAP_LINE)
            skip_start_of_line(reader, rows->number_count);
        const size_t line = tokens->next.line;
        int64_t number = 0;
        if (!take_number(reader, range, &number))
            return false;
        if (range.limits_sum && number > range.most - reader->sum)
            return fail_input(reader->error, line,
                              "the numbers are too large; the limit of their sum is %" PRId64,
                              range.most);
        reader->sum += range.limits_sum ? number : 0;
        rows_add(rows, number);
    }
    return true;
}

// ---- Comparing

// Returns true if the two sorted lists are equal. Where they first differ, the lower number is one
// that its own list has more often than the other list.
static bool check_sorted(const int64_t *wanted, const int64_t *given, size_t count, char *reason) {
    for (size_t i = 0; i < count; i++) {
        if (wanted[i] < given[i])
            return reject(reason, "it has %" PRId64 " too seldom", wanted[i]);
        if (given[i] < wanted[i])
            return reject(reason, "it has %" PRId64 " too often", given[i]);
    }
    return true;
}

Decision number_list_check_form(const Instance *instance, const Witness *witness, char *reason) {
    const Row of_instance = rows_get(&instance->rows, ROW_OF_NUMBERS);
    const Row of_witness = rows_all(witness);
    Memory *memory = witness->memory;
    if (of_witness.count != of_instance.count)
        return decision_of(reject(reason, "it has %zu numbers, and the instance has %zu",
                                  of_witness.count, of_instance.count));
    int64_t *wanted = row_sorted_copy(of_instance, memory);
    int64_t *given = row_sorted_copy(of_witness, memory);
    Decision same = UNDECIDED;
    if (wanted && given)
        same = decision_of(check_sorted(wanted, given, of_instance.count, reason));
    memory_free(wanted);
    memory_free(given);
    return same;
}
