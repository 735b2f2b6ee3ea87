// Tests the source problems: their readers and writers, their shrinking, and their solvers, which
// must agree with brute force.
#include "problems/witness_text.h"
#include "support/support.h"

static bool try_reading(const Problem *problem, const char *text, Instance *instance,
                        hp_error *error) {
    *instance = instance_new(NULL);
    return problem_read(problem, &(InstanceParser){.lines.rest = span_of(text)}, NO_K, instance,
                        error);
}

// The text must be read as an instance that is written back as `expected`.
static void assert_reads_as(const Problem *problem, const char *text, const char *expected) {
    Instance instance;
    hp_error error;
    Text written = {0};
    if (!try_reading(problem, text, &instance, &error))
        fail_test("%s: %s", text, error.message);
    problem->write(&instance, &written);
    assert_string_equal(written.bytes, expected);
    text_free(&written);
    instance_free(&instance);
}

// The text must be refused at this line of the file, with these words in the message.
static void assert_not_read(const Problem *problem, const char *text, size_t line,
                            const char *words) {
    Instance instance;
    hp_error error;
    require(!try_reading(problem, text, &instance, &error));
    assert_contains(error.message, words);
    assert_int_equal(error.line, line);
    instance_free(&instance);
}

TEST(formulas_are_read_with_their_quirks) {
    const char *clean = "p cnf 2 2\n1 -2 0\n0\n";
    assert_reads_as(&SAT, "c\r\np  cnf 2  2 \r\n 1\r\n-2\r\n0 0\r\n%\r\n0\r\n", clean);
    assert_reads_as(&SAT, "p cnf 2 2\n1 -2 0\n0\n0\n", clean);
    assert_reads_as(&THREE_SAT, "p cnf 2 2\n1 1 -2 -2 0\n0\n", clean);
    assert_not_read(&SAT, "1 2 0\n", 1, "p cnf");
    assert_not_read(&SAT, "p cnf 2 2\n1 3 0\n", 2, "from -2 to 2");
    assert_not_read(&SAT, "p cnf 2 2\n1 2 0\n", 2, "after 1 of the 2");
    assert_not_read(&SAT, "p cnf 2 1\n1 0\n2 0\n", 3, "too many");
    assert_not_read(&SAT, "p cnf 2 1\n1 2\n", 2, "inside a clause");
    assert_not_read(&SAT, "p cnf 2000000000 1\n", 1, "to 10000000");
    assert_not_read(&THREE_SAT, "p cnf 4 1\n1 2 3 4 0\n", 2, "more than 3");
    assert_not_read(&ONE_IN_THREE_SAT, "p cnf 4 1\n1 -2 0\n", 2, "positive");
    assert_not_read(&ONE_IN_THREE_SAT, "p cnf 4 1\n1 1 0\n", 2, "twice");
}

TEST(graphs_and_sets_are_read_with_their_quirks) {
    const char *clean = "c k 2\np edge 3 2\ne 2 3\ne 1 2\n";
    assert_reads_as(&CLIQUE, "c k 2\np col 3 5\nn 1 7\ne 3 2\ne 2 3\ne 1 1\ne 2 1\ne 1 2\n", clean);
    assert_reads_as(&CLIQUE, "p tw 3 2\n2 3\nc k 2\n\n1 2\n", clean);
    assert_reads_as(&CLIQUE, "# k 2\n1,2\n0 1 {}\n", clean);
    assert_not_read(&CLIQUE, "1 2\n", 1, "the option 'k'");
    assert_not_read(&CLIQUE, "p edge 3 3\ne 1 2\n", 1, "declares 3 edges");
    assert_not_read(&CLIQUE, "p edge 3 1\ne 0 2\n", 2, "from 1 to 3");
    assert_not_read(&CLIQUE, "p edge 3 1\ns 5\n", 2, "expected an edge");
    assert_not_read(&CLIQUE, "p cnf 3 1\n", 1, "a formula");
    assert_not_read(&CLIQUE, ":Fa@x^\n", 1, "sparse6");
    assert_not_read(&CLIQUE, "DQ\n", 1, "needs 2 characters");
    assert_reads_as(&EXACT_COVER, "# sets\nElements : 3\n3 1 2 # one\n", "elements: 3\n3 1 2\n");
    assert_not_read(&EXACT_COVER, "elements: 3\n1 2 2\n", 2, "2 twice");
    assert_not_read(&EXACT_COVER, "elements: 3\n1 2\n", 2, "three elements");
}

// Returns true if some subset of the variables, vertices or sets is a valid witness.
static bool has_witness(const Problem *problem, const Instance *instance) {
    const int64_t things =
        problem == &EXACT_COVER ? (int64_t)instance->rows.count : instance->element_count;
    bool found = false;
    for (uint64_t subset = 0; !found && subset >> things == 0; subset++) {
        Witness witness = {0};
        for (int64_t thing = 0; thing < things; thing++)
            if (subset >> thing & 1)
                rows_add(&witness, thing + 1);
        found = problem->check(instance, &witness, NULL) == DECIDED_YES;
        rows_free(&witness);
    }
    return found;
}

// Compares the solver with brute force, and returns true for a yes-instance. It solves once with 1
// MB and once with 1 GB, so that both the built-in SAT solver and CaDiCaL are used.
static bool assert_decided_rightly(const Problem *problem, const Instance *instance) {
    const bool expected = has_witness(problem, instance);
    for (size_t bytes = 1000000; bytes <= 1000000000; bytes *= 1000) {
        Witness witness = {0};
        Decision decision = UNDECIDED;
        require(problem_decide(problem, instance,
                               &(Budget){.nodes = 1000000, .memory_bytes = bytes}, &witness,
                               &decision, &(SolveResult){0}, NULL));
        assert_int_equal(decision, decision_of(expected));
        rows_free(&witness);
    }
    return expected;
}

TEST(solvers_agree_with_brute_force_on_the_enumerated_instances) {
    const Problem *const problems[] = {&SAT,    &THREE_SAT,       &ONE_IN_THREE_SAT,
                                       &CLIQUE, &INDEPENDENT_SET, &EXACT_COVER};
    for (size_t p = 0; p < COUNT_OF(problems); p++) {
        int answers[2] = {0};
        for (int size = 0; size <= 8; size++) {
            const uint64_t count = problems[p]->instance_count(size);
            // The step is odd, so that both kinds of sample are met. It takes at most 100.
            for (uint64_t index = 0; index < count; index += 1 + count / 101 * 2) {
                Instance instance = instance_new(NULL);
                InstanceId id = {.size = size, .index = index, .random = random_stream(0, index)};
                problems[p]->instance_at(&id, &instance);
                answers[assert_decided_rightly(problems[p], &instance)]++;
                Text text = {0};
                problems[p]->write(&instance, &text);
                assert_reads_as(problems[p], text.bytes, text.bytes);
                text_free(&text);
                instance_free(&instance);
            }
        }
        assert_true(answers[false] > 30 && answers[true] > 30);
    }
}

// Returns true if some order that keeps the first `fixed` numbers in place is a valid witness.
// There are few numbers, so the recursion is shallow. NOLINTNEXTLINE(misc-no-recursion)
static bool some_order_works(const Problem *problem, const Instance *instance, Witness *order,
                             size_t fixed) {
    int64_t *numbers = order->numbers;
    bool works =
        fixed == order->number_count && problem->check(instance, order, NULL) == DECIDED_YES;
    for (size_t i = fixed; !works && i < order->number_count; i++) {
        if (row_contains((Row){numbers + fixed, i - fixed}, numbers[i]))
            continue;
        const int64_t first = numbers[fixed];
        numbers[fixed] = numbers[i];
        numbers[i] = first;
        works = some_order_works(problem, instance, order, fixed + 1);
        numbers[i] = numbers[fixed];
        numbers[fixed] = first;
    }
    return works;
}

// Compares the solver with brute force on every instance up to the largest size, and counts the
// answers no and yes.
static void compare_with_all_orders(const Problem *problem, int largest, int answers[2]) {
    for (int size = 0; size <= largest; size++) {
        for (uint64_t index = 0; index < problem->instance_count(size); index++) {
            Instance instance = instance_new(NULL);
            Witness order = {0};
            Witness found = {0};
            Decision decision = UNDECIDED;
            problem->instance_at(&(InstanceId){.size = size, .index = index}, &instance);
            rows_add_row(&order, rows_get(&instance.rows, 0));
            require(problem_decide(problem, &instance, &(Budget){0}, &found, &decision,
                                   &(SolveResult){0}, NULL));
            assert_int_equal(decision,
                             decision_of(some_order_works(problem, &instance, &order, 0)));
            answers[decision == DECIDED_YES]++;
            rows_free(&order);
            rows_free(&found);
            instance_free(&instance);
        }
    }
}

TEST(problems_on_numbers_agree_with_brute_force) {
    int orderings[2] = {0};
    int partitions[2] = {0};
    compare_with_all_orders(&SUM_ORDERING, 8, orderings);
    compare_with_all_orders(&THREE_PARTITION, 6, partitions);
    // An independent program found the same counts.
    assert_true(orderings[true] == 864 && orderings[false] == 925);
    assert_true(partitions[true] > 20 && partitions[false] > 20);
    assert_reads_as(&SUM_ORDERING, "Targets: 3,1\n# note\nnumbers: 1, 2",
                    "numbers: 1 2\ntargets: 3 1\n");
    assert_not_read(&SUM_ORDERING, "numbers: 1 0\ntargets: 1", 1, "from 1");
    assert_not_read(&SUM_ORDERING, "numbers: 1 2", 1, "targets: ...");
    assert_not_read(&THREE_PARTITION, "1\n1999999999999999999 1", 2, "limit of their sum");
}

TEST(witnesses_are_read_in_every_form) {
    static const char *const FORMS[] = {
        "1 -2 3", "[1, -2, 3]", "c solver\ns SATISFIABLE\nv 1 -2\nv 3 0\n", "SAT\n1 -2 3 0\n"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        Witness witness = {0};
        bool given = false;
        require(witness_read(&SAT, (Lines){span_of(FORMS[i]), 0}, &witness, &given, NULL) && given);
        assert_int_equal(witness.number_count, 3);
        assert_memory_equal(witness.numbers, ROW(1, -2, 3).items, 3 * sizeof(int64_t));
        rows_free(&witness);
    }
}

static void assert_witness_is_written_as(const Problem *problem, const Witness *witness,
                                         bool as_json, const char *expected) {
    Text text = {0};
    witness_write(problem, witness, as_json, &text);
    assert_string_equal(text.bytes, expected);
    text_free(&text);
}

TEST(only_a_nested_witness_is_written_with_its_rows) {
    Witness witness = {0};
    assert_witness_is_written_as(&SAT, &witness, true, "[]");
    rows_add_row(&witness, ROW(1, -2));
    rows_add_row(&witness, ROW(3, 4));
    assert_witness_is_written_as(&SAT, &witness, false, "1 -2 3 4\n");
    assert_witness_is_written_as(&SAT, &witness, true, "[1, -2, 3, 4]");
    assert_witness_is_written_as(&GRID_CYCLE, &witness, false, "1 -2\n3 4\n");
    assert_witness_is_written_as(&GRID_CYCLE, &witness, true, "[[1, -2], [3, 4]]");
    rows_free(&witness);
}

// `expected` holds the files of all the instances that are one step smaller, with a | after each.
static void assert_shrinks_to(const Problem *problem, const char *text, const char *expected) {
    Instance instance;
    require(try_reading(problem, text, &instance, NULL));
    Instance smaller = instance_new(NULL);
    Text written = {0};
    for (size_t index = 0; problem->shrink(&instance, index, &smaller); index++) {
        problem->write(&smaller, &written);
        text_add(&written, "|");
        instance_free(&smaller);
    }
    assert_string_equal(written.bytes, expected);
    text_free(&written);
    instance_free(&instance);
}

TEST(shrinking_makes_each_smaller_instance_in_turn) {
    assert_shrinks_to(&SAT, "p cnf 2 2\n1 0\n-2 0\n",
                      "p cnf 1 1\n-1 0\n|p cnf 1 1\n1 0\n|"         // A variable is dropped.
                      "p cnf 2 1\n-2 0\n|p cnf 2 1\n1 0\n|"         // A clause is dropped.
                      "p cnf 2 2\n0\n-2 0\n|p cnf 2 2\n1 0\n0\n|"); // A literal is dropped.
    assert_shrinks_to(&CLIQUE, "c k 1\np edge 1 0\n", "c k 1\np edge 0 0\n|c k 0\np edge 1 0\n|");
    assert_shrinks_to(&CLIQUE, "c k 0\np edge 1 0\n", "c k 0\np edge 0 0\n|");
    assert_shrinks_to(&THREE_PARTITION, "2 3 4", "1 2 3\n|");
    assert_shrinks_to(&SUM_ORDERING, "numbers: 2\ntargets: 1", "numbers: 2\ntargets: \n|");
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(formulas_are_read_with_their_quirks),
                     cmocka_unit_test(graphs_and_sets_are_read_with_their_quirks),
                     cmocka_unit_test(solvers_agree_with_brute_force_on_the_enumerated_instances),
                     cmocka_unit_test(problems_on_numbers_agree_with_brute_force),
                     cmocka_unit_test(witnesses_are_read_in_every_form),
                     cmocka_unit_test(only_a_nested_witness_is_written_with_its_rows),
                     cmocka_unit_test(shrinking_makes_each_smaller_instance_in_turn));
}
