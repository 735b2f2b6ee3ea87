#include "problems/enumerate.h"

#include <stdlib.h>

enum { LARGEST_SUBSET = 8 };

uint64_t multiset_count(uint64_t kinds, int size) {
    uint64_t count = 1;
    for (uint64_t i = 0; i < (uint64_t)size; i++)
        count = count * (kinds + i) / (i + 1);
    return count;
}

void multiset_at(uint64_t kinds, int size, uint64_t index, int64_t *items) {
    uint64_t kind = 0;
    for (int i = 0; i < size; i++) {
        for (uint64_t here; index >= (here = multiset_count(kinds - kind, size - i - 1)); kind++)
            index -= here;
        items[i] = (int64_t)kind;
    }
}

uint64_t subset_count(int64_t element_count, int size) {
    return element_count < size ? 0 : multiset_count((uint64_t)(element_count - size + 1), size);
}

void subset_add(int64_t element_count, int size, uint64_t index, Rows *rows) {
    int64_t items[LARGEST_SUBSET];
    multiset_at((uint64_t)(element_count - size + 1), size, index, items);
    for (int i = 0; i < size; i++)
        rows_add(rows, items[i] + i + 1);
    rows_end(rows);
}

void subset_add_random(int64_t element_count, int size, Random *random, Rows *rows) {
    subset_add(element_count, size,
               random_below(random, (uint32_t)subset_count(element_count, size)), rows);
}

void shuffle_numbers(int64_t *numbers, size_t count, Random *random) {
    for (; count > 1; count--) {
        const uint32_t other = random_below(random, (uint32_t)count);
        const int64_t last = numbers[count - 1];
        numbers[count - 1] = numbers[other];
        numbers[other] = last;
    }
}

static bool is_in_family(const Instance *instance, size_t *way, size_t size, Instance *smaller) {
    if (*way >= size) {
        *way -= size;
        return false;
    }
    smaller->element_count = instance->element_count;
    smaller->k = instance->k;
    return true;
}

bool shrink_rows(const Instance *instance, size_t *way, Instance *smaller) {
    if (!is_in_family(instance, way, instance->rows.count, smaller))
        return false;
    for (size_t i = 0; i < instance->rows.count; i++)
        if (i != *way)
            rows_add_row(&smaller->rows, rows_get(&instance->rows, i));
    return true;
}

bool shrink_numbers(const Instance *instance, size_t *way, Instance *smaller) {
    const Rows *rows = &instance->rows;
    if (!is_in_family(instance, way, rows->number_count, smaller))
        return false;
    for (size_t row = 0, at = 0; row < rows->count; row++) {
        for (; at < rows->ends[row]; at++)
            if (at != *way)
                rows_add(&smaller->rows, rows->numbers[at]);
        rows_end(&smaller->rows);
    }
    return true;
}

bool shrink_atoms(const Instance *instance, size_t *way, Instance *smaller) {
    if (!is_in_family(instance, way, (size_t)instance->element_count, smaller))
        return false;
    const int64_t dropped = (int64_t)*way + 1;
    smaller->element_count--;
    for (size_t r = 0; r < instance->rows.count; r++) {
        const Row row = rows_get(&instance->rows, r);
        if (row_contains(row, dropped) || row_contains(row, -dropped))
            continue;
        for (size_t i = 0; i < row.count; i++)
            rows_add(&smaller->rows,
                     row.items[i] - (row.items[i] > dropped) + (row.items[i] < -dropped));
        rows_end(&smaller->rows);
    }
    return true;
}
