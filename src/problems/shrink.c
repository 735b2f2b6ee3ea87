#include "problems/shrink.h"

#include <assert.h>

// Returns true, and gives `smaller` everything but its rows, if `*index` is below `count`.
// Otherwise it skips that many instances.
static bool begin_or_skip(const Instance *instance, size_t *index, size_t count,
                          Instance *smaller) {
    assert(smaller != instance && smaller->rows.count == 0);
    if (*index >= count) {
        *index -= count;
        return false;
    }
    smaller->element_count = instance->element_count;
    smaller->k = instance->k;
    return true;
}

bool shrink_by_row(const Instance *instance, size_t *index, Instance *smaller) {
    if (!begin_or_skip(instance, index, instance->rows.count, smaller))
        return false;
    for (size_t row = 0; row < instance->rows.count; row++)
        if (row != *index)
            rows_add_row(&smaller->rows, rows_get(&instance->rows, row));
    return true;
}

bool shrink_by_number(const Instance *instance, size_t *index, Instance *smaller) {
    const Rows *rows = &instance->rows;
    if (!begin_or_skip(instance, index, rows->number_count, smaller))
        return false;
    size_t at = 0;
    for (size_t row = 0; row < rows->count; row++) {
        for (; at < rows->ends[row]; at++)
            if (at != *index)
                rows_add(&smaller->rows, rows->numbers[at]);
        rows_end(&smaller->rows);
    }
    return true;
}

// Returns what an element, or its negative, is called once the element `dropped` has gone.
static int64_t renumber(int64_t number, int64_t dropped) {
    assert(number != dropped && number != -dropped);
    if (number > dropped)
        return number - 1;
    if (number < -dropped)
        return number + 1;
    return number;
}

bool shrink_by_element(const Instance *instance, size_t *index, Instance *smaller) {
    if (!begin_or_skip(instance, index, (size_t)instance->element_count, smaller))
        return false;
    const int64_t dropped = (int64_t)*index + 1;
    smaller->element_count--;
    for (size_t r = 0; r < instance->rows.count; r++) {
        const Row row = rows_get(&instance->rows, r);
        if (row_contains(row, dropped) || row_contains(row, -dropped))
            continue;
        for (size_t i = 0; i < row.count; i++)
            rows_add(&smaller->rows, renumber(row.items[i], dropped));
        rows_end(&smaller->rows);
    }
    return true;
}

bool shrink_by_k(const Instance *instance, size_t *index, Instance *smaller) {
    assert(instance->k != NO_K);
    if (!begin_or_skip(instance, index, instance->k > 0 ? 1 : 0, smaller))
        return false;
    smaller->k--;
    for (size_t row = 0; row < instance->rows.count; row++)
        rows_add_row(&smaller->rows, rows_get(&instance->rows, row));
    return true;
}
