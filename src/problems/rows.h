// A list of lists of numbers: clauses, edges, sets, or a witness. Start one as {.memory = ...};
// check `failed` once, at the end.
#ifndef HP_PROBLEMS_ROWS_H
#define HP_PROBLEMS_ROWS_H

#include "text/text.h"

enum { MOST_NUMBERS = 50000000 };

typedef struct {
    Memory *memory;
    int64_t *numbers; // of all rows, and of the one that has not ended yet
    size_t number_count, number_capacity;
    size_t *ends;
    size_t count, capacity;
    bool failed; // memory ran out
} Rows;

typedef struct {
    const int64_t *items;
    size_t count;
} Row;

void rows_free(Rows *rows);
void rows_add(Rows *rows, int64_t number);
void rows_end(Rows *rows);
void rows_add_row(Rows *rows, Row row);
#define ROW(...)                                                                                   \
    ((Row){(const int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t)})

// Valid until the rows change.
Row rows_get(const Rows *rows, size_t index);
Row rows_all(const Rows *rows);

void sort_numbers(int64_t *numbers, size_t count);
bool row_contains(Row row, int64_t number);
int64_t row_sum(Row row);
void row_write(Row row, const char *separator, Text *text);

#endif
