// Tests the search for a smallest cover against trying every choice of sets.
#include "search/set_cover/set_cover.h"

#include "search/budget.h"
#include "search/set_cover/branch_cover.h"
#include "search/set_cover/cover_bound.h"
#include "support/support.h"

enum { MOST_SETS = 81, MOST_ELEMENTS = 64 };

// Each set has a bit for each of its elements.
static IndexLists lists_of(const uint64_t *sets, size_t count) {
    IndexLists lists;
    require(index_lists_open(&lists, count, count * MOST_ELEMENTS, NULL));
    for (size_t set = 0, end = 0; set < count; set++) {
        for (uint64_t rest = sets[set]; rest; rest &= rest - 1)
            lists.items[end++] = (uint32_t)__builtin_ctzll(rest);
        lists.starts[set + 1] = end;
    }
    return lists;
}

// Returns true if at most `most` sets cover the elements.
// NOLINTNEXTLINE(misc-no-recursion): there are few sets
static bool can_cover(const uint64_t *sets, size_t count, uint64_t elements, size_t most) {
    for (size_t set = 0; elements && most > 0 && set < count; set++)
        if ((sets[set] & elements & -elements) &&
            can_cover(sets, count, elements & ~sets[set], most - 1))
            return true;
    return !elements;
}

// Checks that the result is a cover, and returns its size and bound.
static SetCover find_cover(const IndexLists *lists, size_t elements, Budget budget,
                           bool *is_chosen) {
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, &budget);
    SetCover cover = {.is_chosen = memset(is_chosen, false, lists->count)};
    require(set_cover_find(lists, elements, &cover, &(Meter){.run = &budgeted.run}));
    assert_int_equal(atomic_load(&budgeted.memory.used), 0);
    IndexLists sets_of;
    require(index_lists_transpose(&sets_of, elements, lists, NULL));
    for (size_t element = 0; element < elements; element++) {
        bool is_covered = list_length(&sets_of, element) == 0;
        FOR_EACH_INDEX (set, &sets_of, element)
            is_covered |= is_chosen[*set];
        assert_true(is_covered);
    }
    size_t chosen = 0;
    for (size_t set = 0; set < lists->count; set++)
        chosen += is_chosen[set];
    assert_int_equal(chosen, cover.size);
    index_lists_close(&sets_of);
    return cover;
}

// The local search finds most smallest covers by itself, so this starts from all the sets instead.
static size_t size_by_branching_alone(const IndexLists *lists) {
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, &(Budget){.nodes = 1000000, .threads = 1});
    Meter meter = {.run = &budgeted.run};
    CoverProblem problem;
    TakenSets best = {(uint32_t[MOST_SETS]){0}, lists->count};
    require(cover_problem_open(&problem, lists, MOST_ELEMENTS, &meter) &&
            branch_cover_prove(&problem, 0, &best, &meter));
    cover_problem_close(&problem);
    return best.count;
}

TEST(a_cover_is_as_small_as_any) {
    Random random = random_stream(0, 0);
    for (int trial = 0; trial < (IS_SANITIZED ? 100 : 600); trial++) {
        const size_t count = (size_t)random_between(&random, 1, 18);
        uint64_t sets[MOST_SETS] = {1};
        uint64_t all = 1;
        for (int element = 1; element < random_between(&random, 20, MOST_ELEMENTS); element++) {
            for (int owners = random_between(&random, 2, 4); owners > 0; owners--)
                sets[random_below(&random, (uint32_t)count)] |= (uint64_t)1 << element;
            all |= (uint64_t)1 << element;
        }
        IndexLists lists = lists_of(sets, count);
        bool is_chosen[MOST_SETS];
        const SetCover cover =
            find_cover(&lists, MOST_ELEMENTS, (Budget){.nodes = 1000000}, is_chosen);
        assert_int_equal(cover.lower_bound, cover.size);
        assert_int_equal(size_by_branching_alone(&lists), cover.size);
        assert_false(can_cover(sets, count, all, cover.size - 1));
        index_lists_close(&lists);
    }
}

// The sets are the 27 points of a space over three numbers, and the elements are its 117 lines. A
// cover needs 18 points, since at most 9 have no line, but fractions of them add up to only 9.
static IndexLists points_of_lines(void) {
    IndexLists lines;
    require(index_lists_open(&lines, 117, 351, NULL));
    size_t count = 0;
    for (uint32_t a = 0; a < 27; a++) {
        for (uint32_t b = a + 1; b < 27; b++) {
            uint32_t c = 0;
            for (uint32_t digit = 1; digit < 27; digit *= 3)
                c += (6 - a / digit % 3 - b / digit % 3) % 3 * digit;
            if (c < b)
                continue;
            memcpy(lines.items + 3 * count, (uint32_t[]){a, b, c}, 3 * sizeof a);
            count++;
            lines.starts[count] = 3 * count;
        }
    }
    IndexLists points;
    require(count == 117 && index_lists_transpose(&points, 27, &lines, NULL));
    index_lists_close(&lines);
    return points;
}

TEST(branching_proves_what_the_bound_cannot_on_any_number_of_threads) {
    IndexLists points = points_of_lines();
    bool is_chosen[2][27];
    for (unsigned i = 0; i < 2; i++) {
        const SetCover cover = find_cover(
            &points, 117, (Budget){.nodes = 10000000, .threads = 1 + 3 * i}, is_chosen[i]);
        assert_int_equal(cover.size, 18);
        assert_int_equal(cover.lower_bound, 18);
    }
    assert_memory_equal(is_chosen[0], is_chosen[1], sizeof is_chosen[0]);
    const SetCover hurried = find_cover(&points, 117, (Budget){.nodes = 3}, is_chosen[0]);
    assert_int_equal(hurried.lower_bound, 9);
    assert_in_range(hurried.size, 18, 27);
    index_lists_close(&points);
}

TEST(a_bound_is_not_rounded_up_by_an_error) {
    assert_int_equal(cover_bound_sets(3.0000000001), 3);
    assert_int_equal(cover_bound_sets(3.01), 4);
    assert_int_equal(cover_bound_sets(-2), 0);
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(a_cover_is_as_small_as_any),
        cmocka_unit_test(branching_proves_what_the_bound_cannot_on_any_number_of_threads),
        cmocka_unit_test(a_bound_is_not_rounded_up_by_an_error));
}
