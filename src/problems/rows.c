#include "problems/rows.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void rows_free(Rows *rows) {
    memory_free(rows->numbers);
    memory_free(rows->ends);
    *rows = (Rows){.memory = rows->memory};
}

void rows_add(Rows *rows, int64_t number) {
    if (rows->failed)
        return;
    if (memory_reserve(rows->memory, &rows->numbers, &rows->number_capacity, rows->number_count + 1,
                       sizeof *rows->numbers))
        rows->numbers[rows->number_count++] = number;
    else
        rows->failed = true;
}

void rows_end(Rows *rows) {
    if (rows->failed)
        return;
    if (memory_reserve(rows->memory, &rows->ends, &rows->capacity, rows->count + 1,
                       sizeof *rows->ends))
        rows->ends[rows->count++] = rows->number_count;
    else
        rows->failed = true;
}

void rows_add_row(Rows *rows, Row row) {
    for (size_t i = 0; i < row.count; i++)
        rows_add(rows, row.items[i]);
    rows_end(rows);
}

void rows_truncate_open_row(Rows *rows, size_t count) {
    const size_t open_count = rows_open_row(rows).count;
    assert(count <= open_count);
    rows->number_count -= open_count - count;
}

// Returns a view of the numbers from the start of row `index` up to `end`.
static Row row_up_to(const Rows *rows, size_t index, size_t end) {
    const size_t start = index > 0 ? rows->ends[index - 1] : 0;
    assert(start <= end && end <= rows->number_count);
    // `numbers` is NULL while there are none, and C does not allow adding even 0 to NULL.
    return (Row){.items = start > 0 ? rows->numbers + start : rows->numbers, .count = end - start};
}

Row rows_get(const Rows *rows, size_t index) {
    assert(index < rows->count);
    return row_up_to(rows, index, rows->ends[index]);
}

Row rows_open_row(const Rows *rows) {
    return row_up_to(rows, rows->count, rows->number_count);
}

Row rows_all(const Rows *rows) {
    return (Row){.items = rows->numbers, .count = rows->number_count};
}

bool row_contains(Row row, int64_t number) {
    for (size_t i = 0; i < row.count; i++)
        if (row.items[i] == number)
            return true;
    return false;
}

int64_t row_sum(Row row) {
    int64_t sum = 0;
    for (size_t i = 0; i < row.count; i++)
        sum += row.items[i];
    return sum;
}

void row_write(Row row, const char *separator, Text *text) {
    for (size_t i = 0; i < row.count; i++)
        text_printf(text, "%s%" PRId64, i > 0 ? separator : "", row.items[i]);
}

int64_t *row_sorted_copy(Row row, Memory *memory) {
    int64_t *copy = memory_alloc(memory, row.count, sizeof *copy);
    if (copy && row.count > 0) {
        memcpy(copy, row.items, row.count * sizeof *copy);
        sort_numbers(copy, row.count);
    }
    return copy;
}

static int compare_numbers(const void *first, const void *second) {
    const int64_t a = *(const int64_t *)first;
    const int64_t b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

void sort_numbers(int64_t *numbers, size_t count) {
    if (count > 1)
        qsort(numbers, count, sizeof *numbers, compare_numbers);
}
