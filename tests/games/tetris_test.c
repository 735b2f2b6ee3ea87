// Tests the referee of Tetris, and the solvers against that referee.
#include "games/tetris/solver/queue_graph.h"
#include "games/tetris/solver/stack.h"
#include "solve/count.h"
#include "support/support.h"

static hp_verdict play(const char *keys, const char *board, const char *moves) {
    hp_puzzle *puzzle = read_puzzlef("game: tetris\n%s\nboard:\n%s\n", keys, board);
    const hp_verdict verdict = verify_text(puzzle, moves);
    hp_puzzle_free(puzzle);
    return verdict;
}

TEST(a_piece_must_be_next_and_lock_where_it_falls) {
    const char *o = "O:0,0-1,0-0,1-1,1";
    assert_true(play("queue: O", "..#\n..#", o).goal_met);
    assert_contains(play("queue: IO", "..#\n..#", o).reason, "the next piece is I");
    assert_true(play("queue: IO\nhold: yes", "..#\n..#", o).goal_met);
    assert_contains(play("queue: ITO\nhold: yes", "..#\n..#", o).reason, "are I and T");
    assert_contains(play("queue: O", "..\n..\n..", "O:0,1-1,1-0,2-1,2").reason, "fall further");
    assert_contains(play("queue: O", "....", "O:0,0-1,0-2,0-3,0").reason, "not the shape");
    assert_contains(play("queue: O", "..", o).reason, "outside");
    assert_contains(play("queue: O\nlines: 1", "...\n..#", o).reason, "1 rows in play");
    assert_contains(play("queue: O", "#...\n....\n....", o).reason, "cannot fall straight");
    assert_true(play("queue: O\ndrop: soft", "#...\n....\n....", o).valid);
    assert_contains(play("queue: O\ndrop: soft", "##.\n...\n...", o).reason, "no slides and turns");
}

TEST(a_t_spin_triple_needs_its_kick) {
    const char *spin = "T:1,0-1,1-1,2-2,1";
    assert_true(play("queue: T\ndrop: soft", "##....\n#.....\n#.####\n#..###\n#.####", spin).valid);
    assert_false(
        play("queue: T\ndrop: soft", "#.....\n#.....\n#.####\n#..###\n#.####", spin).valid);
}

TEST(full_rows_clear_at_the_start_and_count) {
    const char *i = "I:0,0-1,0-2,0-3,0";
    assert_true(play("queue: I\nlines: 2", "....#\n#####", i).goal_met);
    assert_contains(play("queue: I\nlines: 3", "....#\n#####", i).reason, "2 of the 3 lines");
    assert_true(play("queue: I\nlines: 1", "####", "").goal_met);
    assert_false(play("queue: I", "####", "").goal_met);
    assert_true(play("queue: I", "####", i).goal_met);
    assert_refused("game: tetris\nlines: 1\nboard:\n#.\n#.\n", 4, "2 rows high");
    assert_refused("game: tetris\nqueue: T[SZ]p3\nboard:\n#.\n", 2, "at '[SZ]p3'");
    assert_refused("game: tetris\nboard:\n.?\n", 3, "found '?'");
}

// Adds rows in which about `percent` of the cells are filled.
static void add_random_rows(Text *text, Random *random, int width, int height, uint32_t percent) {
    for (int cell = 0; cell < width * height; cell++)
        text_printf(text, "%c%s", random_below(random, 100) < percent ? '#' : '.',
                    (cell + 1) % width ? "" : "\n");
}

// Adds the keys `drop` and `kicks`. A table of random kicks can take a piece far through the stack.
static void add_random_rules(Text *text, Random *random) {
    static const char *const RULES[] = {"hard",
                                        "soft",
                                        "soft",
                                        "soft-180\nkicks: none",
                                        "soft-180\nkicks: jstris",
                                        "soft-180\nkicks: nullpomino"};
    const uint32_t choice = random_below(random, COUNT_OF(RULES) + 2);
    text_printf(text, "drop: %s", choice < COUNT_OF(RULES) ? RULES[choice] : "soft-180\nkicks: ");
    for (int turn = 0; choice >= COUNT_OF(RULES) && turn < PIECES * ROTATIONS * 3; turn++) {
        const int from = turn % ROTATIONS;
        text_printf(text, "%c.%c%c=", PIECE_LETTERS[turn / 12], "NESW"[from],
                    "NESW"[(from + 1 + turn / ROTATIONS % 3) % ROTATIONS]);
        for (int kicks = random_between(random, 1, 2); kicks > 0; kicks--)
            text_printf(text, "(%d,%d)", random_between(random, -2, 2),
                        random_between(random, -6, 4));
        text_add(text, ";");
    }
}

TEST(the_fast_listing_of_moves_agrees_with_the_referee) {
    Random random = random_stream(0, 0);
    for (int trial = 0; trial < 2800; trial++) {
        char rows[200];
        Text text = text_in_buffer(rows, sizeof rows);
        add_random_rows(&text, &random, random_between(&random, 1, 10),
                        random_between(&random, 1, 8), 25);
        Text file = {0};
        text_printf(&file, "game: tetris\nqueue: %c\n", PIECE_LETTERS[trial % PIECES]);
        add_random_rules(&file, &random);
        text_printf(&file, "\nlines: 9\nboard:\n%s", rows);
        hp_puzzle *puzzle = read_puzzle(file.bytes);
        text_free(&file);
        const TetrisSetup *setup = tetris_setup(puzzle->puzzle.setup);
        Referee referee;
        StackRules rules;
        MoveCount counter = {{count_move}, 0};
        RowBits bits[9] = {0};
        Pose poses[400];
        MoveList moves = {0};
        require(referee_open(&referee, &setup->base, NULL) &&
                stack_rules_open(&rules, setup, 9, NULL));
        const TetrisPosition *position = referee.position;
        for (int32_t i = 0; i < position->top * setup->width; i++)
            bits[i / setup->width] |= (RowBits)(position->cells[i] != SYMBOL_EMPTY)
                                      << i % setup->width;
        TETRIS_RULES.visit_moves(&setup->base, position, referee.scratch, &counter.visitor);
        assert_int_equal(stack_list_drops(&rules, (TetrisStack){bits, 9 - position->cleared},
                                          setup->queue[0], poses),
                         counter.count);
        for (size_t i = 0; i < counter.count; i++) {
            referee_restart(&referee);
            require(moves_add_pose(&moves, poses[i]) &&
                    referee_apply(&referee, moves_get(&moves, i), NULL, NULL));
        }
        moves_free(&moves);
        stack_rules_close(&rules);
        referee_close(&referee);
        hp_puzzle_free(puzzle);
    }
}

// Counts with the game's own search, or with the shared one on the referee.
static uint64_t count_with_either_counter(hp_puzzle *puzzle, bool on_referee) {
    Game game = TETRIS;
    game.solver.count = on_referee ? NULL : game.solver.count;
    TetrisSetup copy = *tetris_setup(puzzle->puzzle.setup);
    copy.base.game = &game;
    SolutionCount count;
    require(count_solutions(&copy.base, &(Budget){.nodes = 100000000}, INT64_MAX, &count, NULL) &&
            count.complete);
    return count.solutions;
}

static const char *const RULE_KEYS[] = {"drop: hard\nhold: no", "drop: hard\nhold: yes",
                                        "drop: soft\nhold: no", "drop: soft\nhold: yes"};

TEST(solve_and_count_agree_with_the_referee) {
    Random random = random_stream(0, 0);
    int solvable = 0;
    for (int trial = 0; trial < 1200; trial++) {
        char rows[100];
        char queue[6] = "";
        char lines[20] = "any";
        Text text = text_in_buffer(rows, sizeof rows);
        const int width = random_between(&random, 2, 4);
        const int height = random_between(&random, 2, 10 - width);
        text_printf(&text, "%.*s\n", width, "....");
        add_random_rows(&text, &random, width, height - 1, 30);
        for (int i = 0; i < 5; i++)
            queue[i] = "IIOTSZJJLL"[random_below(&random, 10)];
        if (trial % 3 == 0)
            snprintf(lines, sizeof lines, "%d", height);
        hp_puzzle *puzzle = read_puzzlef("game: tetris\nqueue: %s\n%s\nlines: %s\nboard:\n%s",
                                         queue, RULE_KEYS[trial % 4], lines, rows);
        const uint64_t wins = count_with_either_counter(puzzle, true);
        if (count_with_either_counter(puzzle, false) != wins ||
            solve_nodes(puzzle, 10000000).status != (wins > 0 ? HP_SOLVED : HP_UNSOLVABLE))
            fail_test("%llu wins on the referee:\n%s", (unsigned long long)wins,
                      hp_puzzle_write(puzzle, NULL));
        solvable += wins > 0;
        hp_puzzle_free(puzzle);
    }
    assert_in_range(solvable, 100, 1100);
}

// The search for tilings takes the low board. The tall one has too many lines for it, and so tests
// the depth-first search.
TEST(odds_agree_with_solving_each_queue) {
    static const char *const BOARDS[] = {
        "lines: 4\nboard:\n#....\n##...\n##...\n###..",
        "lines: 10\nboard:\n#..\n#..\n##.\n##.\n##.\n##.\n##.\n##.\n##.\n##."};
    for (size_t trial = 0; trial < 8; trial++) {
        hp_puzzle *puzzle = read_puzzlef("game: tetris\nqueue: [^O]p2,*,[IL]!\n%s\n%s",
                                         RULE_KEYS[trial % 4], BOARDS[trial / 4]);
        hp_odds_result *odds = hp_odds(puzzle, &(hp_budget){.nodes = 100000000},
                                       &(hp_setting){"failures", "yes"}, 1, NULL);
        require(odds && odds->complete);
        assert_int_equal(odds->total, trial % 2 ? 420 : 210);
        assert_in_range(odds->success, 1, odds->total - 1);
        const TetrisSetup *setup = tetris_setup(puzzle->puzzle.setup);
        QueueGraph queues;
        require(queue_graph_open(&queues, setup->pattern, (QueueRules){.length = 3 + trial % 2},
                                 NULL, NULL));
        for (uint64_t number = 0; number < odds->total; number++) {
            char queue[6] = "";
            queue_graph_read(&queues, queues.root, (int64_t)number, 3 + trial % 2,
                             (uint8_t *)queue);
            for (size_t i = 0; i < 3 + trial % 2; i++)
                queue[i] = PIECE_LETTERS[(int)queue[i]];
            require(keys_printf(&puzzle->puzzle.spec.keys, NULL, "queue", "%s", queue));
            char *text = hp_puzzle_write(puzzle, NULL);
            hp_puzzle *single = read_puzzle(text);
            assert_int_equal(count_with_either_counter(single, true) == 0,
                             strstr(odds->failures, queue) != NULL);
            hp_puzzle_free(single);
            hp_free(text);
        }
        queue_graph_close(&queues);
        hp_odds_result_free(odds);
        hp_puzzle_free(puzzle);
    }
}

TEST(generated_puzzles_are_cleared) {
    static const char *const SIZES[] = {"size=10x4", "size=1x4", "size=4x9;drop=soft",
                                        "size=10x6;hold=yes", "size=2x2"};
    for (uint64_t index = 0; index < 20; index++) {
        hp_puzzle *puzzle = generate_puzzle("tetris", SIZES[index % COUNT_OF(SIZES)], 0, index);
        assert_int_equal(solve_nodes(puzzle, 100000000).status, HP_SOLVED);
        hp_puzzle_free(puzzle);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(a_piece_must_be_next_and_lock_where_it_falls),
                     cmocka_unit_test(a_t_spin_triple_needs_its_kick),
                     cmocka_unit_test(full_rows_clear_at_the_start_and_count),
                     cmocka_unit_test(the_fast_listing_of_moves_agrees_with_the_referee),
                     cmocka_unit_test(solve_and_count_agree_with_the_referee),
                     cmocka_unit_test(odds_agree_with_solving_each_queue),
                     cmocka_unit_test(generated_puzzles_are_cleared));
}
