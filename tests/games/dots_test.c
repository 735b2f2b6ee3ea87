// Tests TwoDots' referee against results worked out by hand, and its solvers against brute force.
#include "games/dots/blocks/sat.h"
#include "games/dots/engine.h"
#include "games/dots/paths.h"
#include "search/portfolio.h"
#include "solve/solve.h"
#include "support/support.h"

// Returns the verdict on these moves.
static hp_verdict play(const char *keys, const char *board, const char *moves) {
    hp_puzzle *puzzle = read_puzzlef("game: dots\n%s\nboard:\n%s\n", keys, board);
    const hp_verdict verdict = verify_text(puzzle, moves);
    hp_puzzle_free(puzzle);
    return verdict;
}

// Asserts that the picture of the board after the line contains `rows`.
static void assert_ends_as(const char *keys, const char *board, const char *line,
                           const char *rows) {
    hp_puzzle *puzzle = read_puzzlef("game: dots\n%s\nboard:\n%s\n", keys, board);
    hp_moves *moves = hp_moves_read(puzzle, line, strlen(line), NULL);
    char *picture = hp_show(puzzle, moves, NULL, 0, &(hp_verdict){0}, NULL);
    assert_contains(strstr(picture, "after"), rows);
    hp_free(picture);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
}

TEST(dots_fall_and_the_refill_comes_lowest_row_first) {
    assert_ends_as("refill: x y z", "bcc\nbac\naab", "0,0-1,0-1,1",
                   "| y  z  c\n  1 | b  x  c\n  0 | b  c  b\n");
    assert_ends_as("refill: x", "b.\naa", "0,0-1,0", "| x  .\n  0 | b  .\n");
    // SplitMix64 from 0 starts 0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F.
    assert_ends_as("refill: random p q r s t u v", "aaa", "0,0-1,0-2,0", "| r  q  r\n");
}

TEST(a_square_takes_its_colour_and_a_path_over_it_does_not) {
    assert_int_equal(play("", "aaba\naabb", "0,0-1,0-1,1-0,1-0,0").score, 5);
    assert_int_equal(play("", "aaba\naabb", "0,0-1,0-1,1-0,1").score, 4);
    assert_contains(play("squares: no", "aa\naa", "0,0-1,0-1,1-0,1-0,0").reason, "no squares");
    const char *ring = "0,0-1,0-2,0-2,1-2,2-1,2-0,2-0,1-0,0";
    assert_contains(play("", "aaab\nabab\naaa.", ring).reason, "2x2");
    assert_int_equal(play("squares: loops", "aaa.a\nabab.\naaa..", ring).score, 9);
}

TEST(illegal_moves_and_missed_goals_get_a_reason) {
    assert_contains(play("", "aa", "0,0").reason, "two dots");
    assert_contains(play("", "aa", "0,0-1,0-0,0").reason, "0,0 twice");
    assert_contains(play("", "aa", "0,0-0,0").reason, "not next to");
    assert_contains(play("", "ab", "0,0-1,0").reason, "is b, and the path is a");
    assert_contains(play("", "..", "0,0-1,0").reason, "blank");
    assert_contains(play("", "aa", "1,0-2,0").reason, "outside");
    assert_contains(play("moves: 0", "aa", "0,0-1,0").reason, "limit");
    assert_contains(play("goal: collect b 0, a 3", "aa", "0,0-1,0").reason, "only 2 of 3");
    assert_true(play("goal: collect A 2, b 0", "aa", "0,0-1,0").goal_met);
    assert_refused("game: dots\ngoal: collect a\nboard:\naa\n", 2, "collect red 10");
    assert_refused("game: dots\ngoal: collect a 1, A 2\nboard:\naa\n", 2, "twice");
    assert_refused("game: dots\nrefill: random\nboard:\naa\n", 2, "colours to draw from");
    assert_refused("game: dots\nrefill: a $\nboard:\naa\n", 2, "not a colour");
}

typedef struct {
    DotsPathVisitor visitor;
    size_t count;
} PathCounter;

static bool count_path(DotsPathVisitor *visitor, Move move, uint64_t code) {
    (void)move;
    (void)code;
    ((PathCounter *)visitor)->count++;
    return true;
}

TEST(paths_are_merged_by_their_cells) {
    // These are the numbers of sets of cells that a path can cover, on 3 rows of 2 to 8 columns.
    static const size_t SET_COUNTS[] = {32, 162, 659, 2439, 8582, 29255, 97580};
    for (size_t i = 0; i < COUNT_OF(SET_COUNTS); i++) {
        char keys[40];
        snprintf(keys, sizeof keys, "size=%zux3;squares=no", i + 2);
        hp_puzzle *puzzle = generate_puzzle("dots", keys, 1, 0);
        const Grid *grid = &puzzle->puzzle.spec.grid;
        DotsPathFinder *paths = dots_paths_new(dots_setup(puzzle->puzzle.setup), SIZE_MAX, NULL);
        PathCounter counter = {.visitor.visit = count_path};
        const DotsBoard board = {.width = grid->width, .height = 3, .dots = grid->cells};
        assert_true(dots_paths_list(paths, board, &counter.visitor));
        assert_int_equal(counter.count, SET_COUNTS[i]);
        dots_paths_free(paths);
        hp_puzzle_free(puzzle);
    }
}

TEST(small_boards_match_brute_force) {
    static const char *const RULES[] = {
        "size=3x3;moves=2;squares=loops",
        "size=3x3;moves=3;refill=1 2 3 1",
        "size=4x2;moves=9;refill=none",
        "size=3x3;moves=2;goal=collect 1 6, 2 2",
        "size=3x3;moves=3;goal=collect 1 6;squares=no",
        "size=2x4;moves=4;goal=collect 2 4, 3 2;refill=3 . 3",
    };
    for (uint64_t index = 0; index < 120; index++) {
        hp_puzzle *puzzle =
            generate_puzzle("dots", RULES[index % COUNT_OF(RULES)], index % 6 ? 3 : 2, index);
        assert_solves_exactly(puzzle, 10000000);
        hp_puzzle_free(puzzle);
    }
}

static void by_exact_search(const Setup *setup, Run *run) {
    portfolio_solve(run, (Heuristic){0}, dots_exact_engine(dots_setup(setup)), 100);
}

static void by_blocks(const Setup *setup, Run *run) {
    dots_solve_by_blocks(dots_setup(setup), run);
}

// Returns the status that the puzzle gets with `solve` in place of the game's own solver.
static hp_status status_by(hp_puzzle *puzzle, void (*solve)(const Setup *setup, Run *run)) {
    Game game = DOTS;
    game.solver.solve = solve;
    puzzle->puzzle.setup->game = &game;
    SolveResult answer;
    hp_error error;
    if (!solve_puzzle(puzzle->puzzle.setup, &(Budget){.nodes = 100000000}, &answer, &error))
        fail_test("%s\n%s", error.message, hp_puzzle_write(puzzle, NULL));
    puzzle->puzzle.setup->game = &DOTS;
    moves_free(&answer.moves);
    return answer.status;
}

// Returns a board of narrow blocks between blank columns. Each block is mostly of one colour, so
// that its squares matter to the other blocks. A layout gives that colour for each column, or a dot
// for a blank one.
static hp_puzzle *board_of_blocks(Random *random) {
    static const char *const LAYOUTS[] = {"00.11.2", "0.11.22", "000.11", "0.00.1.11", "11.11.00"};
    const char *layout = LAYOUTS[random_below(random, COUNT_OF(LAYOUTS))];
    char rows[80];
    Text text = text_in_buffer(rows, sizeof rows);
    for (int y = random_between(random, 3, 4); y > 0; y--) {
        for (const char *column = layout; *column; column++) {
            const uint32_t roll = random_below(random, 9);
            const uint32_t dot = roll < 4 ? roll : (uint32_t)(*column - '0');
            text_repeat(&text, "abc."[*column == '.' ? 3 : dot], 1);
        }
        text_add(&text, "\n");
    }
    return read_puzzlef(
        "game: dots\ngoal: collect a %d, b %d, c %d\nmoves: %d\nsquares: %s\nboard:\n%s",
        random_between(random, 0, 7), random_between(random, 2, 8), random_between(random, 0, 4),
        random_below(random, 3) ? random_between(random, 2, 5) : 99,
        (const char *[]){"yes", "yes", "loops", "no"}[random_below(random, 4)], rows);
}

TEST(the_method_of_blocks_agrees_with_the_exact_search) {
    int statuses[HP_UNSOLVABLE + 1] = {0};
    Random random = random_stream(0, 0);
    for (int trial = 0; trial < 500; trial++) {
        hp_puzzle *puzzle = board_of_blocks(&random);
        const hp_status status = status_by(puzzle, by_blocks);
        if (status != HP_UNKNOWN && status != status_by(puzzle, by_exact_search))
            fail_test("the method of blocks says %s of\n%s", hp_status_name(status),
                      hp_puzzle_write(puzzle, NULL));
        statuses[status]++;
        hp_puzzle_free(puzzle);
    }
    assert_true(statuses[HP_SOLVED] > 100 && statuses[HP_UNSOLVABLE] > 100);
}

TEST(the_method_of_blocks_leaves_a_single_block_undecided) {
    hp_puzzle *puzzle = read_puzzle("game: dots\ngoal: collect a 2\nboard:\naa\n");
    assert_int_equal(status_by(puzzle, by_blocks), HP_UNKNOWN);
    assert_int_equal(status_by(puzzle, by_exact_search), HP_SOLVED);
    hp_puzzle_free(puzzle);
}

TEST(a_position_with_too_many_paths_proves_nothing_false) {
    hp_puzzle *puzzle = generate_puzzle("dots", "size=8x8;squares=no;moves=1", 1, 0);
    const hp_result result = solve_nodes(puzzle, 300000);
    assert_true(result.score > 30 && (result.status == HP_BEST_FOUND || result.score == 64));
    hp_puzzle_free(puzzle);
}

TEST(generated_levels_are_won_and_scores_grow_with_the_budget) {
    int64_t gain = 0;
    for (uint64_t index = 0; index < 3; index++) {
        hp_puzzle *level = generate_puzzle("dots", "goal=collect;size=7x7", 0, index);
        assert_int_equal(solve_nodes(level, 5000000).status, HP_SOLVED);
        hp_puzzle_free(level);
        level = generate_puzzle("dots", "", 0, index);
        gain += solve_nodes(level, 100000).score - solve_nodes(level, 2000).score;
        hp_puzzle_free(level);
    }
    assert_true(gain > 30);
    hp_puzzle *endless = read_puzzle("game: dots\nrefill: random a b\nboard:\naab\nbab\n");
    assert_int_equal(solve_nodes(endless, 50000).status, HP_BEST_FOUND);
    hp_puzzle_free(endless);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(dots_fall_and_the_refill_comes_lowest_row_first),
                     cmocka_unit_test(a_square_takes_its_colour_and_a_path_over_it_does_not),
                     cmocka_unit_test(illegal_moves_and_missed_goals_get_a_reason),
                     cmocka_unit_test(paths_are_merged_by_their_cells),
                     cmocka_unit_test(small_boards_match_brute_force),
                     cmocka_unit_test(the_method_of_blocks_agrees_with_the_exact_search),
                     cmocka_unit_test(the_method_of_blocks_leaves_a_single_block_undecided),
                     cmocka_unit_test(a_position_with_too_many_paths_proves_nothing_false),
                     cmocka_unit_test(generated_levels_are_won_and_scores_grow_with_the_budget));
}
