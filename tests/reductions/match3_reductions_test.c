// Tests of the match-three boards that are built from 1in3sat. tests/cli/cli_match3_test.py has
// their reference values.
#include "support/mutant.h"

TEST(the_check_holds_for_every_variant_on_the_smallest_formulas) {
    static const char *const VARIANTS[] = {NULL,    "pops",       "score", "score-moves",
                                           "turns", "five-kinds", "wires"};
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        const hp_check_report report =
            assert_holds("1in3sat", "match3", VARIANTS[i], IS_SANITIZED ? 1 : 2);
        assert_true(report.yes > 0 && report.no > 0 && report.skipped == 0);
    }
}

// Each construction, with the middle column of its first clause. The highest gems A and B of that
// column are those that check the clause.
static const struct {
    const char *variant;
    int32_t clause_column, checking_gems;
} CONSTRUCTIONS[] = {{"", 7, 2}, {"five-kinds", 5, 3}, {"wires", 8, 2}};
static size_t under_test;

// Turns the gems that check the first clause into kinds that cannot pop.
static void block_first_clause(const BuildInput *input, Canvas *canvas) {
    const Grid *grid = &canvas->spec->grid;
    int32_t left = input->instance->rows.count > 0 ? CONSTRUCTIONS[under_test].checking_gems : 0;
    for (int32_t y = grid->height - 1; left > 0; y--) {
        Symbol *gem = grid_at(grid, CONSTRUCTIONS[under_test].clause_column, y);
        if (symbols_name(&grid->symbols, *gem)[0] <= 'B')
            *gem = canvas_colour(canvas, "G%d", left--);
    }
}

// Builds the board as if each empty clause had the first variable.
static void build_with_filled_clauses(const BuildInput *input, Canvas *canvas) {
    Instance changed = instance_new(NULL);
    changed.element_count = input->instance->element_count;
    for (size_t i = 0; i < input->instance->rows.count; i++) {
        const Row clause = rows_get(&input->instance->rows, i);
        rows_add_row(&changed.rows, clause.count > 0 ? clause : (Row){(int64_t[]){1}, 1});
    }
    BuildInput faulty = *input;
    faulty.instance = &changed;
    construction_named("1in3sat", "match3", CONSTRUCTIONS[under_test].variant)
        ->build(&faulty, canvas);
    instance_free(&changed);
}

static void assert_fault_is(const Construction *faulty, const char *kind) {
    hp_check_report report = assert_caught_in(faulty, kind);
    check_report_free(&report);
}

TEST(the_check_catches_a_fault_in_each_construction) {
    for (under_test = 0; under_test < COUNT_OF(CONSTRUCTIONS); under_test++) {
        Construction construction =
            *construction_named("1in3sat", "match3", CONSTRUCTIONS[under_test].variant);
        use_mutation(block_first_clause);
        assert_fault_is(mutant_of(&construction), "yes-lost");
        construction.build = build_with_filled_clauses;
        assert_fault_is(&construction, "no-won");
    }
}

typedef struct {
    MoveVisitor visitor;
    Random *random;
    uint32_t seen;
    Cell swap[2];
} RandomSwap;

// Keeps one of the swaps at random, with its cells in a random order.
static bool pick_swap(MoveVisitor *visitor, Move move) {
    RandomSwap *pick = (RandomSwap *)visitor;
    if (random_below(pick->random, ++pick->seen) == 0) {
        const uint32_t first = random_below(pick->random, 2);
        pick->swap[0] = move.cells[first];
        pick->swap[1] = move.cells[1 - first];
    }
    return true;
}

// Random games play the swaps of skipped activators at any time, and the starters in any order.
TEST(every_win_of_a_random_game_is_lifted) {
    static const char *const VARIANTS[] = {NULL, "five-kinds", "wires"};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        hp_puzzle *puzzle = reduce_text("1in3sat", "match3", VARIANTS[i], "p cnf 3 1\n1 2 3 0\n");
        const Construction *construction =
            construction_named("1in3sat", "match3", VARIANTS[i] ? VARIANTS[i] : "");
        Instance formula = instance_new(NULL);
        formula.element_count = 3;
        rows_add_row(&formula.rows, (Row){(int64_t[]){1, 2, 3}, 3});
        Referee referee;
        require(referee_open(&referee, puzzle->puzzle.setup, NULL));
        for (int wins = 0; wins < (IS_SANITIZED ? 1 : 12);) {
            MoveList line = {0};
            RandomSwap pick = {.visitor = {pick_swap}, .random = &random};
            for (referee_restart(&referee);
                 referee_visit_moves(&referee, &pick.visitor) && pick.seen > 0; pick.seen = 0) {
                const Move move = {.cells = pick.swap, .count = 2};
                require(moves_add(&line, move) && referee_apply(&referee, move, NULL, NULL));
            }
            const bool has_won = referee_outcome(&referee, NULL).value != NO_VALUE;
            Witness witness = {0};
            construction->lift(&(BuildInput){.construction = construction, .instance = &formula},
                               NULL, &line, &witness);
            char reason[HP_MESSAGE_SIZE];
            if (has_won)
                assert_int_equal(ONE_IN_THREE_SAT.check(&formula, &witness, reason), DECIDED_YES);
            wins += has_won;
            rows_free(&witness);
            moves_free(&line);
        }
        referee_close(&referee);
        instance_free(&formula);
        hp_puzzle_free(puzzle);
    }
}

TEST(every_part_of_the_wires_is_a_gadget) {
    hp_puzzle *puzzle =
        reduce_text("1in3sat", "match3", "wires", "p cnf 3 3\n1 2 0\n2 3 0\n1 3 0\n");
    hp_proof *proof = hp_proof_of(puzzle, NULL);
    require(proof);
    // Each of three variables and one padding variable has five. The rest are the clauses and four
    // more.
    assert_int_equal(proof->gadget_count, 4 * 5 + 3 + 4);
    hp_proof_free(proof);
    hp_puzzle_free(puzzle);
}

TEST(the_smallest_false_formula_is_proved_unsolvable) {
    if (IS_SANITIZED)
        skip();
    hp_puzzle *puzzle = reduce_text("sat", "match3", NULL, "p cnf 1 2\n1 0\n-1 0\n");
    assert_int_equal(solve_nodes(puzzle, 10000).status, HP_UNSOLVABLE);
    hp_puzzle_free(puzzle);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_check_holds_for_every_variant_on_the_smallest_formulas),
                     cmocka_unit_test(the_check_catches_a_fault_in_each_construction),
                     cmocka_unit_test(every_win_of_a_random_game_is_lifted),
                     cmocka_unit_test(every_part_of_the_wires_is_a_gadget),
                     cmocka_unit_test(the_smallest_false_formula_is_proved_unsolvable));
}
