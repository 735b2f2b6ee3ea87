#include "problems/rows.h"

#include <inttypes.h>
#include <stdlib.h>

void rows_free(Rows *rows) {
    memory_free(rows->numbers);
    memory_free(rows->ends);
    *rows = (Rows){.memory = rows->memory};
}

void rows_add(Rows *rows, int64_t number) {
    rows->failed =
        rows->failed || !memory_reserve(rows->memory, &rows->numbers, &rows->number_capacity,
                                        rows->number_count + 1, sizeof number);
    if (!rows->failed)
        rows->numbers[rows->number_count++] = number;
}

void rows_end(Rows *rows) {
    rows->failed = rows->failed || !memory_reserve(rows->memory, &rows->ends, &rows->capacity,
                                                   rows->count + 1, sizeof(size_t));
    if (!rows->failed)
        rows->ends[rows->count++] = rows->number_count;
}

void rows_add_row(Rows *rows, Row row) {
    for (size_t i = 0; i < row.count; i++)
        rows_add(rows, row.items[i]);
    rows_end(rows);
}

Row rows_get(const Rows *rows, size_t index) {
    const size_t start = index > 0 ? rows->ends[index - 1] : 0;
    return (Row){start > 0 ? rows->numbers + start : rows->numbers, rows->ends[index] - start};
}

Row rows_all(const Rows *rows) {
    return (Row){rows->numbers, rows->number_count};
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

void sort_numbers(int64_t *numbers, size_t count) {
    if (count > 1)
        qsort(numbers, count, sizeof *numbers, compare_numbers);
}

bool row_contains(Row row, int64_t number) {
    for (size_t i = 0; i < row.count; i++)
        if (row.items[i] == number)
            return true;
    return false;
}

void row_write(Row row, const char *separator, Text *text) {
    for (size_t i = 0; i < row.count; i++)
        text_printf(text, "%s%" PRId64, i > 0 ? separator : "", row.items[i]);
}

int64_t row_sum(Row row) {
    int64_t sum = 0;
    for (size_t i = 0; i < row.count; i++)
        sum += row.items[i];
    return sum;
}
