// A growing list of rows of whole numbers. It holds the clauses of a formula, the edges of a graph,
// a family of sets, or a witness.
//
// The numbers of all rows lie in one array, and a second array says where each row ends. The rows
// [1, -2], [] and [3] are kept as
//
//     numbers   1 -2  3
//     ends      2  2  3
//
// Numbers after the last end belong to the open row, which is the one being built.
#ifndef HP_PROBLEMS_ROWS_H
#define HP_PROBLEMS_ROWS_H

#include "text/text.h"

// The limit on the numbers in all rows of an instance. Readers and reductions enforce it.
enum { MAX_NUMBERS = 50000000 };

// Start one as {.memory = ...}. Once memory has run out, further additions do nothing, so it is
// enough to check `failed` at the end.
typedef struct {
    Memory *memory;
    int64_t *numbers;
    size_t number_count, number_capacity;
    size_t *ends;           // For each row, the index in `numbers` that follows its last number.
    size_t count, capacity; // The number of rows that have ended, and the capacity of `ends`.
    bool failed;            // True if memory ran out.
} Rows;

// A view of numbers that something else owns.
typedef struct {
    const int64_t *items;
    size_t count;
} Row;

// Makes a Row of its arguments, which lasts until the end of the enclosing block.
#define ROW(...)                                                                                   \
    ((Row){(const int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t)})

// Frees the arrays, and leaves an empty list that can be used again.
void rows_free(Rows *rows);
// Adds a number to the open row.
void rows_add(Rows *rows, int64_t number);
// Ends the open row, even if it is empty.
void rows_end(Rows *rows);
// Adds the numbers to the open row and ends it. `row` must not be a view of `rows`.
void rows_add_row(Rows *rows, Row row);
// Drops all but the first `count` numbers of the open row.
void rows_truncate_open_row(Rows *rows, size_t count);

// These return views, which are valid until the rows change: of a row that has ended, of the open
// row, and of the numbers of all rows, the open one included.
Row rows_get(const Rows *rows, size_t index);
Row rows_open_row(const Rows *rows);
Row rows_all(const Rows *rows);

bool row_contains(Row row, int64_t number);
// Returns the sum of the numbers, which must fit in 64 bits.
int64_t row_sum(Row row);
// Writes the numbers in decimal, with the separator between them.
void row_write(Row row, const char *separator, Text *text);
// Returns the numbers in rising order, in an array that the caller frees. Returns NULL if memory
// ran out.
int64_t *row_sorted_copy(Row row, Memory *memory);

// Sorts the numbers into rising order.
void sort_numbers(int64_t *numbers, size_t count);

#endif
