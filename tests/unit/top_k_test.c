// Tests the top-k heap against sorting the whole stream.
#include "base/top_k.h"
#include "support/support.h"

typedef struct {
    int score;
    int arrival; // The entry's place in the stream, which the order ignores.
} ScoredEntry;

static bool is_worse(const void *a, const void *b) {
    return ((const ScoredEntry *)a)->score < ((const ScoredEntry *)b)->score;
}

static const TopKOrder BY_SCORE = {.entry_size = sizeof(ScoredEntry), .is_worse = is_worse};

static int highest_first(const void *a, const void *b) {
    return is_worse(a, b) - is_worse(b, a);
}

// Offers each entry of the stream to an empty heap, and returns how many the heap then holds.
static size_t keep_best(const ScoredEntry *stream, size_t length, ScoredEntry *heap,
                        size_t capacity) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        if (top_k_accepts(BY_SCORE, heap, count, capacity, &stream[i]))
            count = top_k_add(BY_SCORE, heap, count, capacity, &stream[i]);
    return count;
}

TEST(the_heap_keeps_the_best_entries_and_sorts_them_best_first) {
    enum { MAX_LENGTH = 40, MAX_CAPACITY = 12 };
    Random random = random_stream(1, 0);
    for (size_t length = 0; length <= MAX_LENGTH; length++) {
        for (size_t capacity = 1; capacity <= MAX_CAPACITY; capacity++) {
            ScoredEntry stream[MAX_LENGTH];
            for (size_t i = 0; i < length; i++)
                stream[i] = (ScoredEntry){random_between(&random, -15, 15), (int)i};
            ScoredEntry heap[MAX_CAPACITY];
            const size_t count = keep_best(stream, length, heap, capacity);
            assert_int_equal(count, length < capacity ? length : capacity);

            top_k_sort(BY_SCORE, heap, count);
            for (size_t i = 0; i < count; i++)
                assert_int_equal(heap[i].score, stream[heap[i].arrival].score);
            qsort(stream, length, sizeof *stream, highest_first);
            for (size_t i = 0; i < count; i++)
                assert_int_equal(heap[i].score, stream[i].score);
        }
    }
}

// The beam expands its heap in the order of the array, so answers depend on where ties land.
TEST(a_tie_neither_replaces_nor_moves_an_entry) {
    const ScoredEntry stream[] = {{5, 0}, {5, 1}, {5, 2}, {5, 3}, {6, 4}, {6, 5}};
    ScoredEntry heap[3];
    assert_int_equal(keep_best(stream, 4, heap, 3), 3);
    assert_memory_equal(heap, stream, sizeof heap);

    // The first 6 sinks to the left. The second sinks to the right, where the last 5 stands.
    assert_int_equal(keep_best(stream, 6, heap, 3), 3);
    assert_memory_equal(heap, ((ScoredEntry[]){{5, 2}, {6, 4}, {6, 5}}), sizeof heap);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_heap_keeps_the_best_entries_and_sorts_them_best_first),
                     cmocka_unit_test(a_tie_neither_replaces_nor_moves_an_entry));
}
