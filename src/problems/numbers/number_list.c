#include "problems/numbers/number_list.h"

#include <assert.h>
#include <inttypes.h>

static bool read_number(NumberListReader *reader, Span word, size_t line_number, Rows *rows,
                        hp_error *error) {
    int64_t number = 0;
    if (!read_whole_number(word, reader->least, reader->most, "a number", line_number, &number,
                           error))
        return false;
    if (reader->limits_sum) {
        if (number > reader->most - reader->sum)
            return fail_input(error, line_number,
                              "the numbers are too large; the limit of their sum is %" PRId64,
                              reader->most);
        reader->sum += number;
    }
    rows_add(rows, number);
    return true;
}

bool number_list_read(NumberListReader *reader, Span line, size_t line_number, Rows *rows,
                      hp_error *error) {
    assert(reader->least >= 0 && reader->sum <= reader->most);
    while (line.length > 0) {
        Span words = span_take_until(&line, ',');
        for (Span word = span_take_word(&words); word.length > 0; word = span_take_word(&words))
            if (!read_number(reader, word, line_number, rows, error))
                return false;
    }
    return true;
}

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

Decision number_list_check_same(Row of_instance, Row of_witness, Memory *memory, char *reason) {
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
