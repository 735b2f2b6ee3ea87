// Tests of the reductions between problems, and of the chains that they form.
#include "problems/enumerate.h"
#include "reductions/applied_chain.h"
#include "reductions/registry.h"
#include "support/mutant.h"

static Chain default_chain(const char *from, const char *via, const char *to) {
    Chain chain;
    require(chain_find(&chain, span_of(from), span_of(via), span_of(to), span_of(""), NULL));
    return chain;
}

static void assert_chain(const char *from, const char *via, const char *to, const char *names) {
    const Chain chain = default_chain(from, via, to);
    char found[100];
    Text text = text_in_buffer(found, sizeof found);
    chain_write(&chain, &text);
    assert_string_equal(found, names);
}

TEST(the_default_chains_are_those_that_were_released) {
    assert_chain("sat", "", "samegame", "sat 3sat clique independent-set samegame");
    assert_chain("sat", "", "dots", "sat 3sat dots");
    assert_chain("sat", "", "match3", "sat 3sat 1in3sat match3");
    assert_chain("sat", "", "hidato", "sat grid-cycle hidato");
    assert_chain("sat", "", "tetris", "sat 3sat 3partition tetris");
    assert_chain("sat", "sum-ordering", "samegame", "sat 3sat sum-ordering samegame");
    assert_chain("sat", "3partition", "samegame", "sat 3sat 3partition sum-ordering samegame");
    assert_chain("sat", "x3c", "dots", "sat 3sat x3c dots");
}

// A stored puzzle names every problem of its chain, and must get the same steps back.
TEST(every_reduction_is_the_default_between_its_ends) {
    for (size_t i = 0; problem_reduction_at(i); i++) {
        const ProblemReduction *link = problem_reduction_at(i);
        const Chain chain = default_chain(link->from->name, "", link->to->name);
        assert_true(chain.reduction_count == 1 && chain.reductions[0] == link);
    }
    for (size_t i = 0; construction_at(i); i++) {
        const Construction *last = construction_at(i);
        assert_int_equal(default_chain(last->from->name, "", last->to->name).reduction_count, 0);
    }
}

// Maps a formula. The caller frees the result.
static AppliedChain apply(const char *to, const char *formula) {
    const Chain chain = default_chain("3sat", "", to);
    AppliedChain applied = applied_chain_new(&chain, NULL, NULL);
    InstanceParser parser = {.lines.rest = span_of(formula)};
    require(problem_read(&THREE_SAT, &parser, NO_K, &applied.instances[0], NULL));
    require(applied_chain_map_instances(&applied, NULL));
    return applied;
}

static void assert_target(const char *to, const char *formula, const char *file) {
    AppliedChain applied = apply(to, formula);
    Text text = {0};
    chain_last_problem(&applied.chain)->write(&applied.instances[1], &text);
    assert_string_equal(text.bytes, file);
    text_free(&text);
    applied_chain_free(&applied);
}

TEST(small_formulas_give_the_known_instances) {
    const char *formula = "p cnf 2 2\n1 2 0\n-1 0\n";
    assert_target("3partition", formula, "42 44 44 45 45 48 50 58 61 75 78 78\n");
    assert_target("sum-ordering", formula,
                  "numbers: 1 2 3 4 5 6 7 9 10 17 21 22 26 27\ntargets: 11 26 46 69 94 126 160\n");
    assert_target("x3c", formula,
                  "elements: 12\n1 5 6\n2 5 6\n3 7 8\n4 7 8\n1 9 10\n3 9 10\n2 11 12\n");
    const char *plainly_false = "p cnf 1 2\n1 0\n-1 0\n";
    assert_target("3partition", plainly_false, "4 4 4 4 4 6\n");
    assert_target("sum-ordering", plainly_false, "numbers: 2\ntargets: 1 2\n");
    assert_target("x3c", plainly_false, "elements: 6\n1 2 3\n3 4 5\n");
}

static Extent board_extent(const char *game, const Instance *instance, const char *from) {
    const Construction *construction = construction_named(from, game, "");
    const BuildInput input = {.construction = construction,
                              .instance = instance,
                              .names = &(Names){0},
                              .options = &(Keys){0}};
    Extent extent;
    require(construction->size(&input, &extent, NULL));
    return extent;
}

TEST(the_sizes_are_the_known_ones) {
    static const struct {
        const char *formula;
        int64_t numbers, sum, tetris_width, tetris_height;
        int64_t ordered_numbers, last_target, samegame_height, elements, sets;
    } CASES[] = {
        {"p cnf 2 2\n1 2 0 -1 0", 12, 167, 19, 689, 14, 160, 75876, 12, 7},
        {"p cnf 2 3\n1 2 0 -1 2 0 -2 0", 33, 479, 47, 1937, 18, 289, 174726, 18, 11},
        {"p cnf 3 2\n1 2 3 0 -1 -2 3 0", 30, 203, 43, 833, 26, 565, 452743, 24, 26},
        {"p cnf 3 2\n1 2 3 0 1 2 3 0", 30, 131, 43, 545, 28, 807, 646381, 36, 42},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        AppliedChain applied = apply("3partition", CASES[i].formula);
        const Instance *target = &applied.instances[1];
        assert_int_equal(target->rows.number_count, CASES[i].numbers);
        assert_int_equal(3 * row_sum(rows_all(&target->rows)), CASES[i].numbers * CASES[i].sum);
        const Extent tetris = board_extent("tetris", target, "3partition");
        assert_true(tetris.width == CASES[i].tetris_width &&
                    tetris.height == CASES[i].tetris_height);
        applied_chain_free(&applied);

        applied = apply("sum-ordering", CASES[i].formula);
        assert_int_equal(rows_get(&target->rows, 0).count, CASES[i].ordered_numbers);
        assert_int_equal(row_sum(rows_get(&target->rows, 0)), CASES[i].last_target);
        assert_int_equal(board_extent("samegame", target, "sum-ordering").height,
                         CASES[i].samegame_height);
        applied_chain_free(&applied);

        applied = apply("x3c", CASES[i].formula);
        assert_int_equal(target->element_count, CASES[i].elements);
        assert_int_equal(target->rows.count, CASES[i].sets);
        applied_chain_free(&applied);
    }
}

// Returns the number of satisfying assignments. Each must go to the target and back.
static size_t carry_every_assignment(const AppliedChain *applied) {
    const Instance *formula = &applied->instances[0];
    size_t carried = 0;
    for (int64_t bits = 0; bits < INT64_C(1) << formula->element_count; bits++) {
        Witness witness = {0};
        for (int64_t variable = 1; variable <= formula->element_count; variable++)
            rows_add(&witness, bits >> (variable - 1) & 1 ? variable : -variable);
        char reason[HP_MESSAGE_SIZE];
        if (THREE_SAT.check(formula, &witness, NULL) == DECIDED_YES) {
            if (applied_chain_forward(applied, &witness, reason) != CONVERSION_VALID ||
                applied_chain_back(applied, &witness, reason) != CONVERSION_VALID)
                fail_test("%s: %s", chain_last_problem(&applied->chain)->name, reason);
            carried++;
        }
        rows_free(&witness);
    }
    return carried;
}

// `check` carries only the one assignment that the solver finds.
TEST(every_satisfying_assignment_goes_there_and_back) {
    for (size_t i = 0; problem_reduction_at(i); i++) {
        const ProblemReduction *link = problem_reduction_at(i);
        const Chain chain = {.from = link->from, .reductions = {link}, .reduction_count = 1};
        size_t carried = 0;
        for (uint64_t sample = 0; link->from == &THREE_SAT && sample < 300; sample++) {
            AppliedChain applied = applied_chain_new(&chain, NULL, NULL);
            problem_make_instance(&THREE_SAT, 0, 4 + (int)(sample / SAMPLES_PER_SIZE),
                                  sample % SAMPLES_PER_SIZE, &applied.instances[0]);
            require(applied_chain_map_instances(&applied, NULL));
            carried += carry_every_assignment(&applied);
            applied_chain_free(&applied);
        }
        assert_true(link->from != &THREE_SAT || carried > 500);
    }
}

TEST(the_checks_hold) {
    assert_holds("3sat", "x3c", NULL, IS_SANITIZED ? 2 : 3);
    assert_holds("3sat", "3partition", NULL, IS_SANITIZED ? 2 : 3);
    assert_holds("3sat", "sum-ordering", NULL, IS_SANITIZED ? 2 : 3);
    assert_holds("equal-sums", "sum-ordering", NULL, 20);
}

TEST(subsets_of_any_size_count_only_in_equal_sums) {
    hp_puzzle *any_size = reduce_text("equal-sums", "samegame", NULL, "1 1 1 1 1 5");
    hp_puzzle *triples = reduce_text("3partition", "samegame", NULL, "1 1 1 1 1 5");
    const hp_budget budget = {.nodes = 1000000};
    hp_result result;
    require(hp_embed(any_size, NULL, &budget, &result, NULL) && result.status == HP_SOLVED);
    char *subsets = hp_lift(any_size, result.moves, NULL);
    assert_contains(subsets, "[[5], [1, 1, 1, 1, 1]]");
    hp_free(subsets);
    hp_moves_free(result.moves);
    assert_int_equal(solve_nodes(triples, 100000000).status, HP_UNSOLVABLE);
    hp_puzzle_free(any_size);
    hp_puzzle_free(triples);
}

// The faults spare the fixed instances, which have at most this many numbers.
enum { LARGEST_FIXED = 6 };

// Moves one from the last number of the first row to its first, which keeps their sum.
static void shift_one(Instance *target) {
    int64_t *last = &target->rows.numbers[target->rows.ends[0] - 1];
    if (target->rows.number_count > LARGEST_FIXED && *last > 1) {
        target->rows.numbers[0]++;
        --*last;
    }
}

static void drop_last_row(Instance *target) {
    if (target->rows.number_count <= LARGEST_FIXED)
        return;
    target->rows.number_count -= rows_get(&target->rows, target->rows.count - 1).count;
    target->rows.count--;
}

TEST(seeded_faults_are_caught) {
    assert_caught_in_link("3sat", "3partition", shift_one, "yes-lost");
    assert_caught_in_link("3sat", "sum-ordering", shift_one, "yes-lost");
    assert_caught_in_link("equal-sums", "sum-ordering", shift_one, "no-won");
    assert_caught_in_link("3sat", "x3c", drop_last_row, "yes-lost");
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_default_chains_are_those_that_were_released),
                     cmocka_unit_test(every_reduction_is_the_default_between_its_ends),
                     cmocka_unit_test(small_formulas_give_the_known_instances),
                     cmocka_unit_test(the_sizes_are_the_known_ones),
                     cmocka_unit_test(every_satisfying_assignment_goes_there_and_back),
                     cmocka_unit_test(the_checks_hold),
                     cmocka_unit_test(subsets_of_any_size_count_only_in_equal_sums),
                     cmocka_unit_test(seeded_faults_are_caught));
}
