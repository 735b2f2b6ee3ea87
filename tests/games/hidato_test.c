// Hidato: the referee, each solver against brute force, and the generator with its explanations.
#include "games/hidato/solver/deduce.h"
#include "games/hidato/solver/sat.h"
#include "support/support.h"

static const char *const RULES[] = {"king", "orthogonal", "hex"};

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

// NOLINTNEXTLINE(misc-no-recursion): the boards are tiny
static uint64_t count_walks(const HidatoSetup *setup, bool *passed, int32_t from, int32_t number) {
    uint64_t walks = number > setup->last;
    for (int32_t to = 0; to < setup->width * setup->height; to++) {
        if (passed[to] || (setup->clues[to] != EMPTY && setup->clues[to] != number) ||
            (number > 1 && !hidato_touch(setup, hidato_cell(setup, from), hidato_cell(setup, to))))
            continue;
        passed[to] = true;
        walks += count_walks(setup, passed, to, number + 1);
        passed[to] = false;
    }
    return walks;
}

// With `margin` columns of holes on the left, so that it takes several words.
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

// `limit` is 0 for none.
static uint64_t count_of(const hp_puzzle *puzzle, uint64_t limit) {
    char digits[24];
    snprintf(digits, sizeof digits, "%llu", (unsigned long long)limit);
    hp_count_result *count = hp_count(puzzle, &(hp_budget){.nodes = 100000000},
                                      &(hp_setting){"limit", digits}, limit > 0, NULL);
    require(count && (count->complete || count->reached_limit));
    const uint64_t solutions = count->solutions;
    hp_count_result_free(count);
    return solutions;
}

static void assert_sat_counts(const HidatoSetup *setup, uint64_t expected) {
    Memory memory = {0};
    Run run = {.memory = &memory};
    run_begin(&run, (Thresholds){0});
    Meter meter = {.run = &run};
    Course course;
    require(course_open(&course, setup, NULL));
    State *root = memory_alloc(NULL, 1, course_largest_state(&course));
    uint64_t count = 0;
    if (course_load(&course, setup->clues) &&
        (course_start(&course, root), deduce(&course, root, LEVEL_MEDIUM))) {
        Encoding encoding = {.course = &course, .root = root};
        for (const int32_t *places; encoding_next(&encoding, &meter, 0, &places) == DECIDED_YES;)
            count++;
        encoding_free(&encoding);
    }
    assert_int_equal(count, expected);
    memory_free(root);
    course_close(&course);
}

TEST(counts_match_brute_force) {
    Random random = random_stream(0, 0);
    int solvable = 0;
    for (int trial = 0; trial < 450; trial++) {
        hp_puzzle *puzzle =
            random_board(&random, RULES[trial % 3], (int[]){0, 0, 30, 58, 126}[trial % 5]);
        const HidatoSetup *setup = hidato_setup(puzzle->puzzle.setup);
        const uint64_t walks = count_walks(setup, (bool[400]){0}, 0, 1);
        assert_int_equal(count_of(puzzle, 0), walks);
        if (walks < 100)
            assert_sat_counts(setup, walks);
        solvable += walks > 0;
        hp_puzzle_free(puzzle);
    }
    assert_in_range(solvable, 100, 350);
}

// The same path with only every `step`-th number.
static hp_puzzle *sparse_board(const char *rule, int side, int step) {
    char keys[80];
    snprintf(keys, sizeof keys, "size=%dx%d;difficulty=easy;neighbours=%s", side, side, rule);
    hp_puzzle *dense = generate_puzzle("hidato", keys, 0, 0);
    hp_result result;
    int32_t width = 0;
    require(hp_solve(dense, NULL, &result, NULL));
    width = hp_puzzle_width(dense);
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
    for (size_t rule = 0; rule < COUNT_OF(RULES); rule++) {
        hp_puzzle *puzzle =
            sparse_board(RULES[rule], IS_SANITIZED ? 12 : 22, rule == NEIGHBOURS_KING ? 25 : 8);
        assert_int_equal(solve_nodes(puzzle, 20000000).status, HP_SOLVED);
        assert_true(rule != NEIGHBOURS_KING || count_of(puzzle, 3) == 3);
        hp_puzzle_free(puzzle);
    }
}

typedef struct {
    int level;
    char moves[4000];
} Heard;

static bool note_level(void *context, const hp_step *step) {
    static const char *const NAMES[] = {"touching", "reach", "dead-end only-number", "trial",
                                        "search"};
    Heard *heard = context;
    for (int level = 0; level < (int)COUNT_OF(NAMES); level++)
        heard->level =
            strstr(NAMES[level], step->rule) ? max_i32(heard->level, level) : heard->level;
    snprintf(heard->moves + strlen(heard->moves), 20, "%s ", step->move);
    return true;
}

TEST(a_generated_puzzle_is_unique_and_needs_the_deductions_of_its_level) {
    static const char *const LEVELS[] = {"easy", "medium", "hard", "expert"};
    for (uint64_t index = 0; index < 60; index++) {
        char keys[80];
        snprintf(keys, sizeof keys, "size=%dx7;difficulty=%s;neighbours=%s", index < 48 ? 7 : 19,
                 LEVELS[index % 4], RULES[index % 3]);
        hp_puzzle *puzzle = generate_puzzle("hidato", keys, 0, index);
        assert_int_equal(count_of(puzzle, 2), 1);
        Heard heard = {0};
        hp_explanation *explanation =
            hp_explain(puzzle, &(hp_budget){.nodes = 100000000}, note_level, &heard, NULL, 0, NULL);
        require(explanation);
        hp_explanation_free(explanation);
        assert_int_equal(heard.level, index % 4);
        assert_true(verify_text(puzzle, heard.moves).goal_met);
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
