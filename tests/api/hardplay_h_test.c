// Checks each promise of hardplay.h. It includes no other header of the library, and so it does
// without tests/support.
#include "hardplay.h"

// cmocka.h needs these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// ---- Puzzles and helpers

// Each of the two groups scores 1, and an empty board earns 1000 more.
static const char TWO_GROUPS[] = "game: samegame\nname: pair\ngoal: clear\nboard:\nR B B\nR R B\n";
static const char HIDATO_WITH_HOLE[] = "game: hidato\nboard:\n1 . #\n. . 5\n";
static const char FORMULA[] = "p cnf 2 2\n1 2 0\n-1 0\n"; // Its only witness is -1 2.
static const char FOUR_CYCLE[] = "1 2\n1 3\n2 4\n3 4\n";

enum { LINE_SIZE = 4000, MAX_CELLS = 64 };

static hp_error error;

// Checks the last error and clears it, so that the next failure has to fill it in again.
static void assert_bad_input(size_t line) {
    assert_int_equal(error.code, HP_BAD_INPUT);
    assert_int_equal(error.line, line);
    assert_string_not_equal(error.message, "");
    error = (hp_error){0};
}

static void *checked(void *result) {
    if (!result) {
        fail_msg("%s", error.message);
        abort();
    }
    return result;
}

static hp_puzzle *puzzle_of(const char *text) {
    return checked(hp_puzzle_read(text, strlen(text), &error));
}

static hp_moves *moves_of(const hp_puzzle *puzzle, const char *text) {
    return checked(hp_moves_read(puzzle, text, strlen(text), &error));
}

static hp_verdict verdict_of(const hp_puzzle *puzzle, const char *text) {
    hp_moves *moves = moves_of(puzzle, text);
    hp_verdict verdict;
    assert_true(hp_verify(puzzle, moves, &verdict, &error));
    hp_moves_free(moves);
    return verdict;
}

static void append_move(char line[LINE_SIZE], const hp_moves *moves, size_t index) {
    size_t length = strlen(line);
    if (length > 0)
        line[length++] = ' ';
    assert_true(length + hp_moves_print(moves, index, line + length, LINE_SIZE - length) + 1 <
                LINE_SIZE);
}

static void print_line(char line[LINE_SIZE], const hp_moves *moves) {
    line[0] = '\0';
    for (size_t i = 0; i < hp_moves_count(moves); i++)
        append_move(line, moves, i);
}

static void assert_moves_and_free(hp_moves *moves, const char *expected) {
    char line[LINE_SIZE];
    print_line(line, checked(moves));
    assert_string_equal(line, expected);
    hp_moves_free(moves);
}

static void assert_six_cells(hp_position *position, const int32_t expected[6]) {
    int32_t cells[6];
    assert_true(hp_position_cells(position, cells, &error));
    assert_memory_equal(cells, expected, sizeof cells);
}

static uint32_t next_random(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33);
}

// No search of this SameGame board ends before its budget does.
static hp_puzzle *large_puzzle(void) {
    char text[600] = "game: samegame\nboard:\n";
    char *end = text + strlen(text);
    uint64_t seed = 1;
    for (int cell = 0; cell < 15 * 15; cell++) {
        *end++ = "ABCDE"[next_random(&seed) % 5];
        *end++ = cell % 15 == 14 ? '\n' : ' ';
    }
    return puzzle_of(text);
}

// ---- Reading and writing

TEST(every_free_accepts_null) {
    hp_free(NULL);
    hp_puzzle_free(NULL);
    hp_moves_free(NULL);
    hp_position_free(NULL);
    // A result without an answer holds NULL for its moves.
    assert_int_equal(hp_moves_count(NULL), 0);
}

TEST(a_puzzle_describes_itself) {
    hp_puzzle *puzzle = puzzle_of(TWO_GROUPS);
    assert_string_equal(hp_puzzle_name(puzzle), "pair");
    assert_string_equal(hp_puzzle_game(puzzle), "samegame");
    assert_int_equal(hp_puzzle_width(puzzle), 3);
    assert_int_equal(hp_puzzle_height(puzzle), 2);
    assert_null(hp_puzzle_colour(puzzle, 0));
    assert_string_equal(hp_puzzle_colour(puzzle, 1), "R");
    assert_string_equal(hp_puzzle_colour(puzzle, 2), "B");
    assert_null(hp_puzzle_colour(puzzle, 3));
    assert_string_equal(hp_puzzle_note(puzzle), "");
    hp_puzzle_free(puzzle);

    puzzle = puzzle_of(HIDATO_WITH_HOLE);
    assert_null(hp_puzzle_colour(puzzle, 1));
    hp_puzzle_free(puzzle);
}

TEST(a_written_puzzle_reads_back) {
    hp_puzzle *puzzle = puzzle_of(TWO_GROUPS);
    char *text = checked(hp_puzzle_write(puzzle, &error));
    hp_puzzle_free(puzzle);
    assert_string_equal(
        text, "game: samegame\nname: pair\ngoal: clear\nsize: 3x2\nboard:\nR B B\nR R B\n");
    puzzle = puzzle_of(text);
    hp_free(text);
    assert_int_equal(verdict_of(puzzle, "0,0 0,0").score, 1002);
    hp_puzzle_free(puzzle);
}

TEST(a_reader_stops_at_the_given_length) {
    hp_puzzle *puzzle =
        checked(hp_puzzle_read(TWO_GROUPS, strlen(TWO_GROUPS) - strlen("R R B\n"), &error));
    assert_int_equal(hp_puzzle_height(puzzle), 1);
    assert_moves_and_free(hp_moves_read(puzzle, "1,0 nonsense", 3, &error), "1,0");
    hp_puzzle_free(puzzle);
}

TEST(a_bad_puzzle_is_refused_with_its_line) {
    static const struct {
        const char *text;
        size_t line;
    } CASES[] = {
        {"", 1},
        {"game: chess\nboard:\nR R\n", 1},
        {"game: samegame\ngoal: fly\nboard:\nR R\n", 2},
        {"game: samegame\nboard:\nR R\nR R\nR R R\n", 5},
        {"game: samegame\nboard:\nR R\n---\ngame: samegame\nboard:\nB B\n", 5},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(hp_puzzle_read(CASES[i].text, strlen(CASES[i].text), &error));
        assert_bad_input(CASES[i].line);
    }
}

TEST(given_keys_win_over_the_file) {
    const hp_setting keys[] = {{"name", "other"}, {"goal", "score 2000"}};
    hp_puzzle *puzzle =
        checked(hp_puzzle_read_with(TWO_GROUPS, strlen(TWO_GROUPS), keys, 2, &error));
    assert_string_equal(hp_puzzle_name(puzzle), "other");
    assert_false(verdict_of(puzzle, "0,0 0,0").goal_met);
    hp_puzzle_free(puzzle);

    const hp_setting bad = {"goal", "fly"};
    assert_null(hp_puzzle_read_with(TWO_GROUPS, strlen(TWO_GROUPS), &bad, 1, &error));
    assert_bad_input(0);
}

TEST(a_bare_grid_needs_a_game_and_notes_what_was_chosen) {
    const char *grid = "A small board\n1 0 0\n0 0 6\n";
    assert_null(hp_puzzle_read(grid, strlen(grid), &error));
    assert_int_equal(error.code, HP_BAD_INPUT);
    const hp_setting game = {"game", "hidato"};
    hp_puzzle *puzzle = checked(hp_puzzle_read_with(grid, strlen(grid), &game, 1, &error));
    assert_int_equal(hp_puzzle_height(puzzle), 2);
    assert_non_null(strstr(hp_puzzle_note(puzzle), "A small board"));
    hp_puzzle_free(puzzle);
}

TEST(moves_are_read_between_blanks_and_comments) {
    hp_puzzle *puzzle = puzzle_of(TWO_GROUPS);
    assert_moves_and_free(moves_of(puzzle, "0,0  1,0 # 9,9\n\n2,1\n"), "0,0 1,0 2,1");
    assert_moves_and_free(moves_of(puzzle, ""), "");
    const char *bad = "0,0\n# a comment\nleft\n";
    assert_null(hp_moves_read(puzzle, bad, strlen(bad), &error));
    assert_bad_input(3);
    hp_puzzle_free(puzzle);
}

TEST(a_move_is_printed_as_snprintf_would) {
    hp_puzzle *puzzle = puzzle_of(TWO_GROUPS);
    hp_moves *moves = moves_of(puzzle, "0,0 12,34");
    assert_int_equal(hp_moves_print(moves, 1, NULL, 0), 5);
    static const char EXPECTED[][8] = {"xxxxxxx",  "\0xxxxxx", "1\0xxxxx", "12\0xxxx",
                                       "12,\0xxx", "12,3\0xx", "12,34\0x", "12,34\0x"};
    for (size_t size = 0; size < COUNT_OF(EXPECTED); size++) {
        char buffer[8] = "xxxxxxx";
        assert_int_equal(hp_moves_print(moves, 1, buffer, size), 5);
        assert_memory_equal(buffer, EXPECTED[size], sizeof buffer);
    }
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
}

// ---- Verifying and playing

TEST(a_verdict_tells_a_win_from_a_miss_and_an_illegal_move) {
    hp_puzzle *puzzle = puzzle_of(TWO_GROUPS);
    const hp_verdict win = verdict_of(puzzle, "0,0 0,0");
    assert_true(win.valid && win.goal_met && win.finished && win.has_score);
    assert_int_equal(win.score, 1002);
    assert_int_equal(win.move, 0);

    const hp_verdict miss = verdict_of(puzzle, "0,0");
    assert_true(miss.valid && !miss.goal_met && !miss.finished);
    assert_string_not_equal(miss.reason, "");

    // The board is already clear when the third move fails.
    const hp_verdict illegal = verdict_of(puzzle, "0,0 0,0 0,0 1,1");
    assert_true(!illegal.valid && !illegal.goal_met && illegal.finished);
    assert_int_equal(illegal.move, 3);
    assert_int_equal(illegal.score, 1002);
    assert_string_not_equal(illegal.reason, "");
    hp_puzzle_free(puzzle);
}

TEST(the_moves_of_another_game_are_refused) {
    hp_puzzle *puzzle = puzzle_of(TWO_GROUPS);
    hp_puzzle *other = puzzle_of(HIDATO_WITH_HOLE);
    hp_moves *moves = moves_of(other, "2=0,0");
    hp_position *position = checked(hp_position_new(puzzle, &error));
    assert_false(hp_verify(puzzle, moves, &(hp_verdict){0}, &error));
    assert_bad_input(0);
    assert_false(hp_position_apply(position, moves, 0, &error));
    assert_bad_input(0);
    assert_false(hp_solve(puzzle, &(hp_budget){.start = moves}, &(hp_result){0}, &error));
    assert_bad_input(0);
    hp_position_free(position);
    hp_moves_free(moves);
    hp_puzzle_free(other);
    hp_puzzle_free(puzzle);
}

TEST(a_position_and_its_copy_are_played_apart) {
    hp_puzzle *puzzle = puzzle_of(TWO_GROUPS);
    hp_moves *moves = moves_of(puzzle, "0,0 2,0");
    hp_position *position = checked(hp_position_new(puzzle, &error));
    assert_six_cells(position, (int32_t[]){1, 2, 2, 1, 1, 2});
    assert_moves_and_free(hp_position_legal_moves(position, 9, &error), "0,0 1,1");
    assert_moves_and_free(hp_position_legal_moves(position, 1, &error), "0,0");
    assert_true(hp_position_apply(position, moves, 0, &error));

    hp_position *copy = checked(hp_position_copy(position, &error));
    assert_true(hp_position_apply(position, moves, 0, &error));
    assert_six_cells(position, (int32_t[6]){HP_EMPTY});
    assert_moves_and_free(hp_position_history(position, &error), "0,0 0,0");
    assert_moves_and_free(hp_position_legal_moves(position, 9, &error), "");
    hp_position_free(position);

    // The second move points at an empty cell, and the list has no third move.
    for (size_t index = 1; index <= 2; index++) {
        assert_false(hp_position_apply(copy, moves, index, &error));
        assert_bad_input(0);
    }
    assert_six_cells(copy, (int32_t[]){HP_EMPTY, 2, HP_EMPTY, 2, 2, HP_EMPTY});
    assert_moves_and_free(hp_position_history(copy, &error), "0,0");
    hp_position_free(copy);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
}

TEST(cells_show_numbers_and_holes) {
    hp_puzzle *puzzle = puzzle_of(HIDATO_WITH_HOLE);
    hp_position *position = checked(hp_position_new(puzzle, &error));
    assert_six_cells(position, (int32_t[]){1, HP_EMPTY, HP_WALL, HP_EMPTY, HP_EMPTY, 5});
    hp_position_free(position);
    hp_puzzle_free(puzzle);
}

// ---- Random sequences of calls

typedef struct {
    const char *puzzle, *illegal_move;
} Sample;

// The position must stand where a replay of the line on a fresh board ends.
static void assert_follows_line(const hp_puzzle *puzzle, hp_position *position, const char *line) {
    const hp_verdict expected = verdict_of(puzzle, line);
    hp_verdict verdict;
    hp_position_verdict(position, &verdict);
    assert_true(expected.valid && verdict.valid);
    assert_int_equal(verdict.goal_met, expected.goal_met);
    assert_int_equal(verdict.finished, expected.finished);
    assert_int_equal(verdict.has_score, expected.has_score);
    assert_int_equal(verdict.score, expected.score);
    assert_string_equal(verdict.reason, expected.reason);
    assert_moves_and_free(hp_position_history(position, &error), line);

    hp_moves *moves = moves_of(puzzle, line);
    hp_position *replayed = checked(hp_position_new(puzzle, &error));
    for (size_t i = 0; i < hp_moves_count(moves); i++)
        assert_true(hp_position_apply(replayed, moves, i, &error));
    int32_t cells[2][MAX_CELLS] = {{0}};
    assert_true(hp_position_cells(position, cells[0], &error));
    assert_true(hp_position_cells(replayed, cells[1], &error));
    assert_memory_equal(cells[0], cells[1], sizeof cells[0]);
    hp_position_free(replayed);
    hp_moves_free(moves);
}

// Returns the number of moves that were played.
static size_t make_random_calls(const hp_puzzle *puzzle, const hp_moves *illegal, uint64_t seed) {
    enum { PLAY, PLAY_ILLEGALLY, PLAY_ON_A_COPY, GO_ON_WITH_A_COPY, KINDS_OF_CALL };
    hp_position *position = checked(hp_position_new(puzzle, &error));
    char line[LINE_SIZE] = "";
    size_t played = 0;
    for (int step = 0; step < 40; step++) {
        hp_moves *legal = checked(hp_position_legal_moves(position, 200, &error));
        hp_position *copy = checked(hp_position_copy(position, &error));
        const size_t count = hp_moves_count(legal);
        const uint32_t call = next_random(&seed) % KINDS_OF_CALL;
        if (call == GO_ON_WITH_A_COPY) {
            hp_position_free(position);
            position = copy;
            copy = NULL;
        } else if (call == PLAY_ILLEGALLY || count == 0) {
            assert_false(hp_position_apply(position, illegal, 0, &error));
            assert_bad_input(0);
        } else {
            const size_t index = next_random(&seed) % count;
            assert_true(hp_position_apply(call == PLAY ? position : copy, legal, index, &error));
            if (call == PLAY) {
                append_move(line, legal, index);
                played++;
            }
        }
        hp_position_free(copy);
        hp_moves_free(legal);
        assert_follows_line(puzzle, position, line);
    }
    hp_position_free(position);
    return played;
}

TEST(random_calls_on_a_position_agree_with_verify) {
    static const Sample SAMPLES[] = {
        {"game: samegame\nboard:\nA B B C A\nA C B C C\nB C A A B\nB B C A B\n", "9,9"},
        {"game: dots\nmoves: 8\nrefill: random A B C\nboard:\nA A B C\nA A B C\nC B B A\n",
         "9,9-9,8"},
        {"game: match3\ngoal: best-score\nmoves: 8\nrefill: random A B C\nboard:\n"
         "A B A C B\nB A C A C\nC B A B A\nA C B C B\n",
         "9,9-9,8"},
        {"game: hidato\nboard:\n1 . . .\n. # . .\n. . . 11\n", "2=9,9"},
        {"game: tetris\nqueue: OILJTO\nhold: yes\nlines: 4\nboard:\n"
         ". . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n",
         "S:0,0-1,0-1,1-2,1"},
    };
    enum { SEEDS = 20 };
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        hp_puzzle *puzzle = puzzle_of(SAMPLES[i].puzzle);
        hp_moves *illegal = moves_of(puzzle, SAMPLES[i].illegal_move);
        size_t played = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++)
            played += make_random_calls(puzzle, illegal, seed);
        assert_true(played / SEEDS >= 2);
        hp_moves_free(illegal);
        hp_puzzle_free(puzzle);
    }
}

// ---- Solving

TEST(each_status_has_its_name) {
    assert_string_equal(hp_status_name(HP_UNKNOWN), "unknown");
    assert_string_equal(hp_status_name(HP_SOLVED), "solved");
    assert_string_equal(hp_status_name(HP_BEST_FOUND), "best-found");
    assert_string_equal(hp_status_name(HP_OPTIMAL), "optimal");
    assert_string_equal(hp_status_name(HP_UNSOLVABLE), "unsolvable");
}

TEST(small_puzzles_are_settled_without_a_budget) {
    static const struct {
        const char *text;
        hp_status status;
        int64_t score; // It is 0 if the result has no score.
    } CASES[] = {
        {TWO_GROUPS, HP_SOLVED, 1002},
        {"game: samegame\nboard:\nR B B\nR R B\n", HP_OPTIMAL, 1002},
        {"game: samegame\ngoal: clear\nboard:\nR B\nR R\n", HP_UNSOLVABLE, 0},
        {HIDATO_WITH_HOLE, HP_SOLVED, 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        hp_puzzle *puzzle = puzzle_of(CASES[i].text);
        hp_result result;
        assert_true(hp_solve(puzzle, NULL, &result, &error));
        assert_int_equal(result.status, CASES[i].status);
        assert_int_equal(result.has_score, CASES[i].score != 0);
        assert_int_equal(result.score, CASES[i].score);
        assert_int_equal(result.moves == NULL, result.status == HP_UNSOLVABLE);
        hp_verdict verdict;
        assert_true(hp_verify(puzzle, result.moves, &verdict, &error));
        assert_int_equal(verdict.goal_met, result.status != HP_UNSOLVABLE);
        hp_moves_free(result.moves);
        hp_puzzle_free(puzzle);
    }
}

TEST(a_budget_that_ends_first_leaves_no_answer) {
    hp_puzzle *large = large_puzzle();
    char *text = checked(hp_puzzle_write(large, &error));
    const hp_setting goal = {"goal", "clear"};
    hp_puzzle *puzzle = checked(hp_puzzle_read_with(text, strlen(text), &goal, 1, &error));
    hp_result result;
    assert_true(hp_solve(puzzle, &(hp_budget){.nodes = 1, .threads = 1}, &result, &error));
    assert_int_equal(result.status, HP_UNKNOWN);
    assert_null(result.moves);
    assert_false(hp_solve(puzzle, &(hp_budget){.seconds = -1}, &result, &error));
    assert_bad_input(0);
    hp_puzzle_free(puzzle);
    hp_free(text);
    hp_puzzle_free(large);
}

TEST(a_node_budget_on_one_thread_is_repeatable_on_any_instruction_set) {
    hp_puzzle *puzzle = large_puzzle();
    hp_budget budget = {.nodes = 20000, .threads = 1, .seed = 7};
    hp_result first;
    hp_result second;
    assert_true(hp_solve(puzzle, &budget, &first, &error));
    assert_int_equal(first.status, HP_BEST_FOUND);
    assert_in_range(first.nodes, budget.nodes / 2, budget.nodes * 2);
    budget.isa = HP_ISA_PORTABLE;
    assert_true(hp_solve(puzzle, &budget, &second, &error));
    assert_int_equal(second.nodes, first.nodes);
    char line[LINE_SIZE];
    print_line(line, first.moves);
    assert_moves_and_free(second.moves, line);
    hp_moves_free(first.moves);
    hp_puzzle_free(puzzle);
}

TEST(the_answer_is_at_least_as_good_as_the_start) {
    hp_puzzle *puzzle = large_puzzle();
    hp_result good;
    hp_result result;
    assert_true(hp_solve(puzzle, &(hp_budget){.nodes = 20000, .threads = 1}, &good, &error));
    hp_budget budget = {.nodes = 1, .threads = 1};
    assert_true(hp_solve(puzzle, &budget, &result, &error));
    assert_true(result.score < good.score);
    hp_moves_free(result.moves);

    budget.start = good.moves;
    assert_true(hp_solve(puzzle, &budget, &result, &error));
    assert_true(result.score >= good.score);
    hp_moves_free(result.moves);
    hp_moves_free(good.moves);

    hp_moves *illegal = moves_of(puzzle, "99,99");
    budget.start = illegal;
    assert_false(hp_solve(puzzle, &budget, &result, &error));
    assert_bad_input(0);
    hp_moves_free(result.moves);
    hp_moves_free(illegal);
    hp_puzzle_free(puzzle);
}

typedef struct {
    const hp_puzzle *puzzle;
    bool has_asked_to_stop;
    hp_verdict verdict;
    int64_t reported_score;
} StopRequest;

static bool stop_at_the_first_line(void *context, const hp_result *so_far) {
    StopRequest *request = context;
    if (hp_moves_count(so_far->moves) > 0) {
        request->has_asked_to_stop =
            hp_verify(request->puzzle, so_far->moves, &request->verdict, &error);
        request->reported_score = so_far->score;
    }
    return request->has_asked_to_stop;
}

TEST(should_stop_sees_the_best_line_and_ends_the_search) {
    hp_puzzle *puzzle = large_puzzle();
    StopRequest request = {.puzzle = puzzle};
    const hp_budget budget = {.nodes = 1000000000,
                              .memory_bytes = 20000000,
                              .threads = 1,
                              .should_stop = stop_at_the_first_line,
                              .context = &request};
    hp_result result;
    assert_true(hp_solve(puzzle, &budget, &result, &error));
    assert_true(request.has_asked_to_stop && request.verdict.goal_met);
    assert_int_equal(request.reported_score, request.verdict.score);
    assert_true(result.score >= request.reported_score);
    assert_true(result.nodes < budget.nodes / 2);
    hp_moves_free(result.moves);
    hp_puzzle_free(puzzle);
}

// ---- Reductions

static hp_puzzle *reduce_formula(const char *game, const char *formula) {
    return hp_reduce("sat", game, formula, strlen(formula), NULL, 0, &error);
}

TEST(a_witness_goes_to_winning_moves_and_back) {
    static const char *const GAMES[] = {"dots", "samegame", "match3"};
    static const char *const WITNESSES[] = {"-1 2", "[-1, 2]", NULL};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        hp_puzzle *puzzle = checked(reduce_formula(GAMES[i], FORMULA));
        assert_string_equal(hp_puzzle_game(puzzle), GAMES[i]);
        for (size_t j = 0; j < COUNT_OF(WITNESSES); j++) {
            hp_result result;
            hp_verdict verdict;
            assert_true(hp_embed(puzzle, WITNESSES[j], NULL, &result, &error));
            assert_int_equal(result.status, HP_SOLVED);
            assert_true(hp_verify(puzzle, result.moves, &verdict, &error) && verdict.goal_met);
            char *witness = checked(hp_lift(puzzle, result.moves, &error));
            assert_string_equal(witness, "[-1, 2]");
            hp_free(witness);
            hp_moves_free(result.moves);
        }
        hp_puzzle_free(puzzle);
    }
}

TEST(a_no_instance_gives_a_puzzle_that_cannot_be_won) {
    hp_puzzle *puzzle = checked(reduce_formula("dots", "p cnf 1 2\n1 0\n-1 0\n"));
    hp_result result;
    assert_true(hp_solve(puzzle, &(hp_budget){.nodes = 1000000}, &result, &error));
    assert_int_equal(result.status, HP_UNSOLVABLE);
    assert_true(hp_embed(puzzle, NULL, &(hp_budget){.nodes = 1000000}, &result, &error));
    assert_int_equal(result.status, HP_UNSOLVABLE);
    assert_null(result.moves);
    hp_puzzle_free(puzzle);
}

TEST(a_bad_instance_or_option_is_refused) {
    assert_null(reduce_formula("dots", "p cnf 2 2\n1 2 0\n-1 x 0\n"));
    assert_bad_input(3);
    assert_null(reduce_formula("chess", FORMULA));
    assert_bad_input(0);
    const hp_setting variant = {"variant", "missing"};
    assert_null(hp_reduce("sat", "dots", FORMULA, strlen(FORMULA), &variant, 1, &error));
    assert_bad_input(0);
}

TEST(a_wrong_witness_and_moves_that_do_not_win_are_refused) {
    hp_puzzle *puzzle = checked(reduce_formula("dots", FORMULA));
    hp_result result;
    assert_false(hp_embed(puzzle, "1 2", NULL, &result, &error));
    assert_bad_input(0);
    assert_null(result.moves);
    hp_moves *no_moves = moves_of(puzzle, "");
    assert_null(hp_lift(puzzle, no_moves, &error));
    assert_bad_input(0);
    hp_moves_free(no_moves);
    hp_puzzle_free(puzzle);

    // This puzzle was not made by a reduction.
    puzzle = puzzle_of(TWO_GROUPS);
    assert_false(hp_embed(puzzle, "1", NULL, &result, &error));
    assert_bad_input(1);
    hp_puzzle_free(puzzle);
}

// A cycle of four vertices has no triangle, but the published construction can still be won.
TEST(a_win_that_cheats_a_published_construction_is_refused) {
    const hp_setting options[] = {{"k", "3"}, {"variant", "published"}};
    hp_puzzle *puzzle =
        checked(hp_reduce("clique", "dots", FOUR_CYCLE, strlen(FOUR_CYCLE), options, 2, &error));
    hp_result result;
    assert_true(hp_solve(puzzle, &(hp_budget){.nodes = 10000000, .threads = 1}, &result, &error));
    assert_int_equal(result.status, HP_SOLVED);
    assert_null(hp_lift(puzzle, result.moves, &error));
    assert_bad_input(0);
    hp_moves_free(result.moves);
    hp_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_free_accepts_null),
        cmocka_unit_test(a_puzzle_describes_itself),
        cmocka_unit_test(a_written_puzzle_reads_back),
        cmocka_unit_test(a_reader_stops_at_the_given_length),
        cmocka_unit_test(a_bad_puzzle_is_refused_with_its_line),
        cmocka_unit_test(given_keys_win_over_the_file),
        cmocka_unit_test(a_bare_grid_needs_a_game_and_notes_what_was_chosen),
        cmocka_unit_test(moves_are_read_between_blanks_and_comments),
        cmocka_unit_test(a_move_is_printed_as_snprintf_would),
        cmocka_unit_test(a_verdict_tells_a_win_from_a_miss_and_an_illegal_move),
        cmocka_unit_test(the_moves_of_another_game_are_refused),
        cmocka_unit_test(a_position_and_its_copy_are_played_apart),
        cmocka_unit_test(cells_show_numbers_and_holes),
        cmocka_unit_test(random_calls_on_a_position_agree_with_verify),
        cmocka_unit_test(each_status_has_its_name),
        cmocka_unit_test(small_puzzles_are_settled_without_a_budget),
        cmocka_unit_test(a_budget_that_ends_first_leaves_no_answer),
        cmocka_unit_test(a_node_budget_on_one_thread_is_repeatable_on_any_instruction_set),
        cmocka_unit_test(the_answer_is_at_least_as_good_as_the_start),
        cmocka_unit_test(should_stop_sees_the_best_line_and_ends_the_search),
        cmocka_unit_test(a_witness_goes_to_winning_moves_and_back),
        cmocka_unit_test(a_no_instance_gives_a_puzzle_that_cannot_be_won),
        cmocka_unit_test(a_bad_instance_or_option_is_refused),
        cmocka_unit_test(a_wrong_witness_and_moves_that_do_not_win_are_refused),
        cmocka_unit_test(a_win_that_cheats_a_published_construction_is_refused),
    };
    return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);
}
