// Tests of the constructions for TwoDots and of the reductions between problems. Faults are also
// seeded in these constructions, to test that the check finds them.
#include "support/mutant.h"

// Checks that the puzzle's file has this part, and frees the puzzle.
static void assert_board(hp_puzzle *puzzle, const char *part) {
    char *text = hp_puzzle_write(puzzle, NULL);
    assert_contains(text, part);
    hp_free(text);
    hp_puzzle_free(puzzle);
}

TEST(the_boards_are_laid_out_as_documented) {
    assert_board(reduce_text("x3c", "dots", NULL, "elements: 3\n3 1 2"),
                 "size: 6x3\nboard:\n. . star star star .\n. . e3 e1 e2 .\n. star e3 e1 e2 star\n");
    assert_board(reduce_text("clique", "dots", NULL, "c k 2\n1 2"),
                 ". v1 v1 . v2 v2 . beta beta . .\n. v1 v1 . v2 v2 beta v2 v1 beta .\n");
    hp_puzzle *clause = reduce_text("3sat", "dots", NULL, "p cnf 2 1\n1 -2 0");
    assert_true(verify_text(clause, "2,5-3,5 2,4-3,4-3,5-2,5-2,4 5,5-6,5 5,4-6,4-6,5-5,5-5,4 "
                                    "8,9-9,9-9,10-8,10-8,9 0,0-0,1")
                    .goal_met);
    assert_board(clause, "board:\n. . . . . . . . . c1 . . c1 . . .\n"
                         ". . . . . . . . c1 x1 . c1 not_x2 . . .\n");
}

// Checks the size of the board and the number of gadgets, and that every dot lies in exactly one.
static void assert_size_and_gadgets(const char *from, const char *source, Size size,
                                    size_t gadgets) {
    hp_puzzle *puzzle = reduce_text(from, "dots", NULL, source);
    const Grid *grid = &puzzle->puzzle.spec.grid;
    assert_true(grid->width == size.width && grid->height == size.height);
    hp_proof *proof = hp_proof_of(puzzle, NULL);
    require(proof);
    assert_int_equal(proof->gadget_count, gadgets);
    for (Cell cell = {0, 0}; cell.x < grid->width; cell.x++) {
        for (cell.y = 0; cell.y < grid->height; cell.y++) {
            int owners = 0;
            for (size_t i = 0; i < gadgets; i++) {
                const hp_gadget *g = proof->gadgets[i];
                owners += cell_is_inside((Cell){cell.x - g->x, cell.y - g->y}, g->width, g->height);
            }
            require(owners == 1 || (owners == 0 && *grid_at(grid, cell.x, cell.y) == SYMBOL_EMPTY));
        }
    }
    hp_proof_free(proof);
    hp_puzzle_free(puzzle);
}

TEST(sizes_follow_their_formulas) {
    for (int32_t n = 3; n <= 12; n += 3) {
        for (int32_t m = 1; m < n - 1; m++) {
            char files[3][200];
            Text formula = text_in_buffer(files[0], sizeof files[0]);
            Text graph = text_in_buffer(files[1], sizeof files[1]);
            Text sets = text_in_buffer(files[2], sizeof files[2]);
            text_printf(&formula, "p cnf %d %d\n", n, m);
            text_printf(&graph, "c k 2\np edge %d %d\n", n, m);
            text_printf(&sets, "elements: %d\n", n);
            for (int32_t i = 1; i <= m; i++) {
                text_printf(&formula, "%d -%d %d 0\n", i, i + 1, i + 2);
                text_printf(&graph, "e %d %d\n", i, i + 1);
                text_printf(&sets, "%d %d %d\n", i, i + 1, i + 2);
            }
            assert_size_and_gadgets("3sat", files[0], (Size){3 * n + 9 * m + 1, m + 11},
                                    (size_t)n + (size_t)m + 1);
            assert_size_and_gadgets("clique", files[1], (Size){3 * n + 5 * m, 4},
                                    (size_t)n + (size_t)m);
            assert_size_and_gadgets("x3c", files[2], (Size){6 * m, 3}, (size_t)m);
        }
    }
}

TEST(the_constructions_and_the_reductions_between_problems_hold) {
    // Another program counted the same answers among these graphs.
    const hp_check_report graphs = assert_holds("clique", "dots", NULL, 4);
    assert_true(graphs.yes == 247 && graphs.no == 190 && graphs.wins_lifted > graphs.yes);
    assert_int_equal(assert_holds("x3c", "dots", NULL, 3).yes, 214);
    assert_holds("3sat", "dots", NULL, 2);
    assert_holds("3sat", "dots", "unlimited", 2);
    assert_holds("sat", "3sat", NULL, 6);
    assert_holds("3sat", "1in3sat", NULL, 2);
    assert_holds("3sat", "independent-set", NULL, 2);
}

// Puts back the second fault of the published board alone: the goal is k alphas, and not 2k.
static void goal_as_published(const BuildInput *input, Canvas *canvas) {
    const long long k = min_i64(input->instance->k, input->instance->element_count + 1);
    canvas_key(canvas, "goal", "collect alpha %lld, beta %lld", k, 2 * k * (k - 1));
}

TEST(both_faults_of_the_published_clique_board_are_found) {
    hp_check_report first =
        assert_caught_in(construction_named("clique", "dots", "published"), "yes-lost");
    assert_string_equal(first.source, "c k 2\np edge 2 1\ne 1 2\n");
    hp_check_report second = assert_caught("clique", "dots", goal_as_published, "no-won");
    assert_contains(second.source, "c k 3\np edge 4 3\n");
    check_report_free(&first);
    check_report_free(&second);
}

static void swap_cells(Grid *grid, Cell a, Cell b) {
    const Symbol kept = *grid_at(grid, a.x, a.y);
    *grid_at(grid, a.x, a.y) = *grid_at(grid, b.x, b.y);
    *grid_at(grid, b.x, b.y) = kept;
}

// Moves the first slot's literal to the top of the slot, which leaves a square from the start.
static void literal_moved(const BuildInput *input, Canvas *canvas) {
    const Cell literal = {(int32_t)input->instance->element_count * 3 + 3,
                          (int32_t)input->instance->rows.count + 9};
    if (input->instance->rows.count > 0)
        swap_cells(&canvas->spec->grid, literal, (Cell){literal.x, literal.y + 1});
}

// Takes the fifth clause out from between the stars. Only sampled formulas have five clauses, so
// the first counterexample is large and has to be shrunk.
static void fifth_clause_forgotten(const BuildInput *input, Canvas *canvas) {
    if (input->instance->rows.count < 5)
        return;
    swap_cells(&canvas->spec->grid, (Cell){0, 5}, (Cell){1, 5});
    swap_cells(&canvas->spec->grid, (Cell){0, 5}, (Cell){0, 6});
}

static void lift_nothing(const BuildInput *input, Referee *referee, const MoveList *moves,
                         Witness *witness) {
    (void)input, (void)referee, (void)moves, (void)witness;
}

static bool embed_nothing(const BuildInput *input, const Witness *witness, MoveList *moves) {
    (void)input, (void)witness, (void)moves;
    return true;
}

TEST(seeded_faults_are_caught) {
    Construction no_lift = *construction_named("clique", "dots", "");
    Construction no_embed = no_lift;
    no_lift.lift = lift_nothing;
    no_embed.embed = embed_nothing;
    hp_check_report reports[] = {
        assert_caught("x3c", "dots", one_move_more, "no-won"),
        assert_caught("x3c", "dots", one_move_less, "yes-lost"),
        assert_caught("clique", "dots", one_move_less, "yes-lost"),
        assert_caught("3sat", "dots", literal_moved, "no-won"),
        assert_caught("dominating-set", "dots", one_move_more, "no-won"),
        assert_caught("dominating-set", "dots", one_move_less, "yes-lost"),
        assert_caught_in(&no_lift, "bad-lift"),
        assert_caught_in(&no_embed, "bad-embed"),
    };
    for (size_t i = 0; i < COUNT_OF(reports); i++)
        check_report_free(&reports[i]);
}

TEST(a_counterexample_is_shrunk) {
    hp_check_report report = assert_caught("3sat", "dots", fifth_clause_forgotten, "no-won");
    // The header has four words. Four clauses of one literal are left, and an empty one.
    assert_int_equal(span_count_words(span_of(report.source)), 4 + 4 * 2 + 1);
    check_report_free(&report);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_boards_are_laid_out_as_documented),
                     cmocka_unit_test(sizes_follow_their_formulas),
                     cmocka_unit_test(the_constructions_and_the_reductions_between_problems_hold),
                     cmocka_unit_test(both_faults_of_the_published_clique_board_are_found),
                     cmocka_unit_test(seeded_faults_are_caught),
                     cmocka_unit_test(a_counterexample_is_shrunk));
}
