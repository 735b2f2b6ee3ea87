// Tests the referee of Hidato, each of its solvers against brute force, and its generator together
// with the explanations.
#include "games/hidato/solver/deduce.h"
#include "games/hidato/solver/sat.h"
#include "support/support.h"

static const char *const NEIGHBOUR_RULES[] = {"king", "orthogonal", "hex"};

static hp_verdict play(const char *rule, const char *board, const char *moves) {
    hp_puzzle *puzzle = read_puzzlef("game: hidato\nneighbours: %s\nboard:\n%s\n", rule, board);
    const hp_verdict verdict = verify_text(puzzle, moves);
    hp_puzzle_free(puzzle);
    return verdict;
}

TEST(moves_and_grids_are_judged) {
    assert_true(play("king", "1.\n.4", "0,1 0,0 1,1 1,0").goal_met);
    assert_true(play("king", "1.\n.4", "2=1,1 0,0").goal_met);
    assert_true(play("king", "#1.\n#.4", "# a comment\nname: x\n# 1 3\n# 2 4").goal_met);
    assert_contains(play("king", "1.\n.4", "1 2\n. 4").reason, "1 cell is empty");
    assert_contains(play("king", "1.\n.4", "1 2\n4 3").reason, "1,0 holds 4");
    assert_contains(play("king", "1.\n.4", "1 2\n2 4").reason, "2 already stands at 1,1");
    assert_contains(play("king", "1#\n.3", "2=1,1").reason, "a hole");
    assert_contains(play("king", "1.", "3=1,0").reason, "above 2");
    assert_contains(play("orthogonal", "1.\n..", "2=1,0").reason, "does not touch 1");
    assert_contains(play("king", "1 3 2", "").reason, "does not touch");
    // The second row from the top sits to the right.
    assert_true(play("hex", ".1\n..", "2=0,0").valid);
    assert_false(play("hex", "1.\n..", "2=1,0").valid);
}

TEST(bad_clues_name_their_cells) {
    assert_refused("game: hidato\nboard:\n1 .\n. 1\n", 4, "given twice, at 0,1 and at 1,0");
    assert_refused("game: hidato\nboard:\n4 #\n. .\n", 3, "4 at 0,1 is above 3");
    assert_refused("game: hidato\nboard:\n1 q\n", 3, "found 'q'");
    assert_refused("game: hidato\nboard:\n# #\n", 3, "all holes");
}

// Counts by brute force the ways to place `number` and all later ones. The one before is at `from`.
// NOLINTNEXTLINE(misc-no-recursion): the boards are tiny
static uint64_t count_paths(const HidatoSetup *setup, bool *visited, int32_t from, int32_t number) {
    uint64_t paths = number > setup->last;
    for (int32_t to = 0; to < setup->width * setup->height; to++) {
        if (visited[to] || (setup->clues[to] != HIDATO_EMPTY && setup->clues[to] != number) ||
            (number > 1 && !hidato_touch(setup, hidato_cell(setup, from), hidato_cell(setup, to))))
            continue;
        visited[to] = true;
        paths += count_paths(setup, visited, to, number + 1);
        visited[to] = false;
    }
    return paths;
}

// Returns a board of 4 x 3 cells with random clues and holes. It has `margin` more columns of holes
// on the left, so that a set of its cells can take several words.
static hp_puzzle *random_board(Random *random, const char *rule, int margin) {
    char rows[1200];
    Text text = text_in_buffer(rows, sizeof rows);
    int clue = 0;
    for (int cell = 0; cell < 12; cell++) {
        for (int x = 0; cell % 4 == 0 && x < margin; x++)
            text_add(&text, "# ");
        const uint32_t roll = random_below(random, 12);
        if (roll < 3 && clue < 6)
            text_printf(&text, "%d", clue += random_between(random, 1, 3));
        else
            text_add(&text, roll == 3 && cell % 3 == 0 ? "#" : ".");
        text_add(&text, cell % 4 == 3 ? "\n" : " ");
    }
    return read_puzzlef("game: hidato\nneighbours: %s\nboard:\n%s", rule, rows);
}

// Returns the number of solutions, up to `limit`. A limit of 0 means none.
static uint64_t count_up_to(const hp_puzzle *puzzle, uint64_t limit) {
    char digits[24];
    snprintf(digits, sizeof digits, "%llu", (unsigned long long)limit);
    hp_count_result *count = hp_count(puzzle, &(hp_budget){.nodes = 100000000},
                                      &(hp_setting){"limit", digits}, limit > 0, NULL);
    require(count && (count->complete || count->reached_limit));
    const uint64_t solutions = count->solutions;
    hp_count_result_free(count);
    return solutions;
}

// Counts with the SAT solver alone. The deductions are kept weak, to leave it something to do.
static void assert_sat_counts(const HidatoSetup *setup, uint64_t expected) {
    Memory memory = {0};
    Run run = {.memory = &memory};
    run_begin(&run, (Thresholds){0});
    Meter meter = {.run = &run};
    CandidateBoard board;
    require(candidate_board_open(&board, setup, NULL));
    Candidates *root = memory_alloc(NULL, 1, candidate_board_largest_state(&board));
    uint64_t count = 0;
    const bool clues_touch = candidate_board_load_clues(&board, setup->clues);
    candidates_start(&board, root);
    if (clues_touch && deduce(&board, root, LEVEL_MEDIUM)) {
        HidatoSat sat = {.board = &board, .root = root};
        for (const int32_t *places; hidato_sat_next(&sat, &meter, 0, &places) == DECIDED_YES;)
            count++;
        hidato_sat_free(&sat);
    }
    assert_int_equal(count, expected);
    memory_free(root);
    candidate_board_close(&board);
}

TEST(counts_match_brute_force) {
    Random random = random_stream(0, 0);
    int solvable = 0;
    for (int trial = 0; trial < 450; trial++) {
        hp_puzzle *puzzle = random_board(&random, NEIGHBOUR_RULES[trial % 3],
                                         (int[]){0, 0, 30, 58, 126}[trial % 5]);
        const HidatoSetup *setup = hidato_setup(puzzle->puzzle.setup);
        const uint64_t paths = count_paths(setup, (bool[400]){0}, 0, 1);
        assert_int_equal(count_up_to(puzzle, 0), paths);
        if (paths < 100)
            assert_sat_counts(setup, paths);
        solvable += paths > 0;
        hp_puzzle_free(puzzle);
    }
    assert_in_range(solvable, 100, 350);
}

// Returns a square puzzle whose clues are every `step`-th number of a generated solution.
static hp_puzzle *sparse_board(const char *rule, int side, int step) {
    char keys[80];
    snprintf(keys, sizeof keys, "size=%dx%d;difficulty=easy;neighbours=%s", side, side, rule);
    hp_puzzle *dense = generate_puzzle("hidato", keys, 0, 0);
    hp_result result;
    require(hp_solve(dense, NULL, &result, NULL));
    const int32_t width = hp_puzzle_width(dense);
    int32_t *numbers = memory_alloc(NULL, grid_area(&dense->puzzle.spec.grid), sizeof *numbers);
    for (size_t i = 0; i < hp_moves_count(result.moves); i++) {
        const Cell cell = moves_get(&result.moves->list, i).cells[0];
        numbers[(width - 1 - cell.y) * width + cell.x] = (int32_t)i + 1;
    }
    Text rows = {0};
    for (int i = 0; i < side * side; i++) {
        text_printf(&rows, numbers[i] % step == 0 ? "%d" : ".", numbers[i]);
        text_add(&rows, (i + 1) % side == 0 ? "\n" : " ");
    }
    hp_puzzle *sparse = read_puzzlef("game: hidato\nneighbours: %s\nboard:\n%s", rule, rows.bytes);
    text_free(&rows);
    hp_free(numbers);
    hp_moves_free(result.moves);
    hp_puzzle_free(dense);
    return sparse;
}

TEST(sparse_boards_are_solved_and_shown_not_to_be_unique) {
    for (size_t rule = 0; rule < COUNT_OF(NEIGHBOUR_RULES); rule++) {
        hp_puzzle *puzzle = sparse_board(NEIGHBOUR_RULES[rule], IS_SANITIZED ? 12 : 22, 25);
        assert_int_equal(solve_nodes(puzzle, 2000000).status, HP_SOLVED);
        assert_true(rule != NEIGHBOURS_KING || count_up_to(puzzle, 3) == 3);
        hp_puzzle_free(puzzle);
    }
}

typedef struct {
    int level; // The highest level that a step has needed.
    char moves[4000];
} ExplanationLog;

static void log_step(ExplanationLog *log, const hp_step *step) {
    // These are the rules of each level.
    static const char *const NAMES[] = {"touching", "reach", "dead-end only-number", "trial",
                                        "search"};
    for (int level = 0; level < (int)COUNT_OF(NAMES); level++)
        if (strstr(NAMES[level], step->rule))
            log->level = max_i32(log->level, level);
    snprintf(log->moves + strlen(log->moves), 20, "%s ", step->move);
}

TEST(a_generated_puzzle_is_unique_and_needs_the_deductions_of_its_level) {
    static const char *const LEVELS[] = {"easy", "medium", "hard", "expert"};
    for (uint64_t index = 0; index < 60; index++) {
        char keys[80];
        snprintf(keys, sizeof keys, "size=%dx7;difficulty=%s;neighbours=%s", index < 48 ? 7 : 19,
                 LEVELS[index % 4], NEIGHBOUR_RULES[index % 3]);
        hp_puzzle *puzzle = generate_puzzle("hidato", keys, 0, index);
        assert_int_equal(count_up_to(puzzle, 2), 1);
        ExplanationLog log = {0};
        hp_explanation *explanation =
            hp_explain(puzzle, &(hp_budget){.nodes = 100000000}, NULL, 0, NULL);
        require(explanation);
        for (size_t i = 0; i < explanation->step_count; i++)
            log_step(&log, explanation->steps[i]);
        hp_explanation_free(explanation);
        assert_int_equal(log.level, index % 4);
        assert_true(verify_text(puzzle, log.moves).goal_met);
        hp_puzzle_free(puzzle);
    }
}

TEST(a_deduction_that_is_cut_short_proves_nothing) {
    enum { SIDE = 100 };
    Text text = {0};
    text_add(&text, "game: hidato\nboard:\n1");
    for (int cell = 1; cell < SIDE * SIDE; cell++)
        text_add(&text, cell % SIDE ? " ." : "\n.");
    hp_puzzle *puzzle = read_puzzle(text.bytes);
    for (int microseconds = 100; microseconds < 200000; microseconds *= 2) {
        hp_result result;
        require(hp_solve(puzzle, &(hp_budget){.seconds = microseconds * 1e-6}, &result, NULL));
        assert_true(result.status != HP_UNSOLVABLE);
        hp_moves_free(result.moves);
    }
    hp_puzzle_free(puzzle);
    text_free(&text);
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(moves_and_grids_are_judged), cmocka_unit_test(bad_clues_name_their_cells),
        cmocka_unit_test(counts_match_brute_force),
        cmocka_unit_test(sparse_boards_are_solved_and_shown_not_to_be_unique),
        cmocka_unit_test(a_generated_puzzle_is_unique_and_needs_the_deductions_of_its_level),
        cmocka_unit_test(a_deduction_that_is_cut_short_proves_nothing));
}
