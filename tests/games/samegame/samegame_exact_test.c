// Tests each of SameGame's exact solvers by itself against brute force. It also tests the reading
// of Tatham's game IDs.
#include "base/random.h"
#include "games/samegame/bitboard/engine.h"
#include "games/samegame/column/counts.h"
#include "games/samegame/column/solve.h"
#include "games/samegame/run_length/engine.h"
#include "search/portfolio.h"
#include "support/support.h"

static void by_run_length_engine(const Setup *setup, Run *run) {
    portfolio_solve(run, (Heuristic){0}, run_length_engine(samegame_setup(setup)), 100);
}

static void by_bit_engine(const Setup *setup, Run *run) {
    Referee referee;
    BitPuzzle bits;
    require(referee_open(&referee, setup, NULL));
    require(bit_puzzle_init(&bits, samegame_setup(setup), referee.position, run->isa));
    referee_close(&referee);
    portfolio_solve(run, (Heuristic){0}, bit_engine_maker(&bits), 100);
}

static void by_column(const Setup *setup, Run *run) {
    samegame_solve_column(samegame_setup(setup), run);
}

// Returns a random board under these keys. The generator does not see them, so a board with the
// goal `clear` may be one that cannot be cleared.
static hp_puzzle *random_puzzle(const char *size, int32_t colours, uint64_t index,
                                const char *keys) {
    hp_puzzle *plain = generate_puzzle("samegame", size, colours, index);
    char *text = hp_puzzle_write(plain, NULL);
    hp_puzzle *puzzle = read_puzzlef("%s\n%s", keys, text);
    hp_free(text);
    hp_puzzle_free(plain);
    return puzzle;
}

// Asserts that `solve`, in place of the game's own solver, agrees with brute force. It frees the
// puzzle.
static void assert_exact_by(hp_puzzle *puzzle, void (*solve)(const Setup *setup, Run *run)) {
    Game game = SAMEGAME;
    game.solver.solve = solve;
    puzzle->puzzle.setup->game = &game;
    assert_solves_exactly(puzzle, 10000000);
    hp_puzzle_free(puzzle);
}

TEST(the_run_length_engine_is_exact) {
    static const char *const SIZES[] = {"size=4x4", "size=2x8", "size=6x2"};
    static const char *const KEYS[] = {"goal: clear", "goal: fewest-moves\ncollapse: no",
                                       "scoring: per-colour", "scoring: n\nmoves: 3\nmin-group: 1",
                                       "goal: score 20\nscoring: n^2\nmoves: 2"};
    for (uint64_t index = 0; index < 300; index++)
        assert_exact_by(
            random_puzzle(SIZES[index % 3], 2 + (int)(index / 15 % 2), index, KEYS[index % 5]),
            by_run_length_engine);
}

// With this engine the search skips moves that commute, of which wide boards have the most.
TEST(the_bit_engine_is_exact) {
    static const char *const SIZES[] = {"size=5x4", "size=7x3", "size=10x2"};
    static const char *const KEYS[] = {"goal: clear",
                                       "goal: fewest-moves",
                                       "scoring: standard",
                                       "scoring: per-colour\ncollapse: no",
                                       "scoring: n^2\nmoves: 4",
                                       "scoring: n\nmoves: 3\nmin-group: 1",
                                       "goal: clear\nmoves: 6"};
    for (uint64_t index = 0; index < (IS_SANITIZED ? 210 : 2100); index++)
        assert_exact_by(
            random_puzzle(SIZES[index % 3], 3 + (int)(index / 21 % 2), index, KEYS[index % 7]),
            by_bit_engine);
}

// The search remembers a refined bound for the position, and may reach that again in fewer moves.
// So the bound must not rest on the move limit.
TEST(a_refined_bound_holds_without_the_move_limit) {
    size_t tightened = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        hp_puzzle *limited = generate_puzzle("samegame", "size=3x3;goal=clear", 2, seed);
        const Value best = brute_force_value(&limited->puzzle);
        SameGameSetup setup = *samegame_setup(limited->puzzle.setup);
        setup.options.move_limit = setup.colours;
        Engine *engine = engine_new(run_length_engine(&setup), NULL);
        void *board = memory_alloc(NULL, 1, engine->state_size);
        const Node root = engine_start(engine, board);
        const Value bound = engine->refine(engine, board);
        assert_true(bound >= best);
        tightened += bound < root.bound && best > NO_VALUE;
        memory_free(board);
        engine_free(engine);
        hp_puzzle_free(limited);
    }
    assert_true(tightened > 10);
}

TEST(one_column_or_row_is_exact) {
    static const char *const SIZES[] = {"size=1x7", "size=1x13", "size=1x17", "size=15x1",
                                        "size=1x16"};
    static const char *const KEYS[] = {
        "goal: clear",  "goal: fewest-moves", "goal: clear\nmoves: 4",           "scoring: n",
        "scoring: n^2", "scoring: (n-2)^2",   "goal: score 30\nscoring: (n-1)^2"};
    for (uint64_t index = 0; index < 2100; index++)
        assert_exact_by(
            random_puzzle(SIZES[index % 5], 2 + (int)(index / 35 % 3), index, KEYS[index % 7]),
            by_column);
    for (uint64_t index = 0; index < 100; index++)
        assert_exact_by(random_puzzle("size=1x8", 3, index,
                                      index % 2 ? "min-group: 1\nscoring: (n-1)^2"
                                                : "min-group: 1\ngoal: fewest-moves"),
                        by_column);
}

// ---- One column against brute force and the exact search

// Returns a column with these tiles, from the top down.
static hp_puzzle *column_of(const char *word, const char *keys) {
    Text file = {0};
    text_printf(&file, "game: samegame\nsize: 1x%zu\n%s\nboard:\n", strlen(word), keys);
    for (; *word; word++)
        text_printf(&file, "%c\n", *word);
    hp_puzzle *puzzle = read_puzzle(file.bytes);
    text_free(&file);
    return puzzle;
}

// Solves with `solve` in place of the game's own solver.
static hp_result solve_by(hp_puzzle *puzzle, void (*solve)(const Setup *setup, Run *run),
                          hp_budget budget) {
    Game game = SAMEGAME;
    game.solver.solve = solve;
    puzzle->puzzle.setup->game = &game;
    budget.threads = 1;
    hp_result result;
    require(hp_solve(puzzle, &budget, &result, NULL));
    puzzle->puzzle.setup->game = &SAMEGAME;
    hp_moves_free(result.moves);
    result.moves = NULL;
    return result;
}

static const hp_budget AMPLE = {.nodes = 100000000};
static const char *const SCORINGS[] = {"standard", "per-colour", "no-penalty", "n",
                                       "n^2",      "n^3",        "(n-1)^2",    "(n-2)^2"};

// The bound of a skipped move counts only when its position is reached again with more points. That
// needs boards which are too large for brute force.
TEST(skipped_moves_lose_no_points) {
    for (uint64_t index = 0; index < (IS_SANITIZED ? 30 : 600); index++) {
        hp_puzzle *puzzle = random_puzzle("size=8x4", 3, index, "scoring: n^2\ncollapse: no");
        const hp_result plain = solve_by(puzzle, by_run_length_engine, AMPLE);
        const hp_result result = solve_by(puzzle, by_bit_engine, AMPLE);
        assert_true(plain.status == HP_OPTIMAL && result.status == HP_OPTIMAL);
        assert_int_equal(result.score, plain.score);
        hp_puzzle_free(puzzle);
    }
}

// Tries every word that begins with the first `length` letters of `word`, apart from those that
// only rename the colours of another.
// NOLINTNEXTLINE(misc-no-recursion): The depth is at most `longest`.
static void assert_words_exact(char *word, int length, int longest, char next_colour,
                               const char *keys) {
    word[length] = '\0';
    if (length > 0)
        assert_exact_by(column_of(word, keys), by_column);
    for (char colour = 'A'; length < longest && colour <= next_colour && colour <= 'C'; colour++) {
        word[length] = colour;
        assert_words_exact(word, length + 1, longest, (char)(next_colour + (colour == next_colour)),
                           keys);
    }
}

TEST(every_short_column_is_exact_under_every_scoring) {
    for (size_t i = 0; i < 2 * COUNT_OF(SCORINGS); i++) {
        const int min_group = 1 + (int)(i % 2);
        char keys[64], word[16];
        snprintf(keys, sizeof keys, "scoring: %s\nmin-group: %d", SCORINGS[i / 2], min_group);
        assert_words_exact(word, 0, (min_group == 1 ? 7 : 9) - 2 * IS_SANITIZED, 'A', keys);
    }
}

// Returns a column of `segments` stretches, each of a random colour and mostly of one tile.
static hp_puzzle *uneven_column(Random *random, int segments, int32_t colours, const char *keys) {
    char word[256] = {0};
    for (size_t length = 0; segments-- > 0; length = strlen(word)) {
        const int32_t tiles = random_below(random, 3) ? 1 : random_between(random, 2, 5);
        memset(word + length, 'A' + random_between(random, 0, colours - 1), (size_t)tiles);
    }
    return column_of(word, keys);
}

// On a column that is too long for brute force, the exact search stands in for it. Returns the best
// score.
static int64_t assert_agrees_with_exact_search(hp_puzzle *puzzle) {
    const hp_result exact = solve_by(puzzle, by_run_length_engine, AMPLE);
    const hp_result result = solve_by(puzzle, by_column, AMPLE);
    assert_true(exact.status == HP_OPTIMAL && result.status == HP_OPTIMAL);
    assert_int_equal(result.score, exact.score);
    return result.score;
}

// A goal of the best score must be met, and a goal of one point more must be refused.
TEST(longer_columns_agree_with_the_exact_search) {
    for (uint64_t index = 0; index < (IS_SANITIZED ? 100 : 1280); index++) {
        const int min_group = index / 8 % 5 == 0 ? 1 : 2;
        char keys[64];
        snprintf(keys, sizeof keys, "scoring: %s\nmin-group: %d",
                 SCORINGS[index % 2 ? index / 2 % 2 : index / 2 % 8], min_group);
        const int segments = min_group == 1 ? 11 : 21;
        const int32_t colours = 2 + (int32_t)(index / 16 % 4);
        Random random = random_stream(0, index);
        hp_puzzle *puzzle = uneven_column(&random, segments, colours, keys);
        const int64_t best = assert_agrees_with_exact_search(puzzle);
        hp_puzzle_free(puzzle);
        for (int more = 0; more <= 1 && best > 0; more++) {
            char goal[128];
            snprintf(goal, sizeof goal, "%s\ngoal: score %lld", keys, (long long)best + more);
            random = random_stream(0, index);
            puzzle = uneven_column(&random, segments, colours, goal);
            assert_int_equal(solve_by(puzzle, by_column, AMPLE).status,
                             more ? HP_UNSOLVABLE : HP_SOLVED);
            hp_puzzle_free(puzzle);
        }
    }
}

// ---- The recurrence in its plainest form, on single tiles and with nothing left out

enum { PLAIN_TILES = 64, NO_PLAN = -1000000000 };

typedef struct {
    const Symbol *tiles;
    const Scoring *scoring;
    int64_t best[PLAIN_TILES + 1][PLAIN_TILES + 1][PLAIN_TILES + 1]; // It is 1 above the points.
} PlainRecurrence;

// Returns the most points for clearing from `start` to before `end`, with `attached` more tiles in
// the first group. They are negative if that cannot be done.
// NOLINTNEXTLINE(misc-no-recursion): The depth is at most PLAIN_TILES.
static int64_t plain_points(PlainRecurrence *plain, int start, int end, int attached) {
    if (start == end)
        return 0;
    int64_t *known = &plain->best[start][end][attached];
    if (*known == 0) {
        int64_t best = attached == 0 ? NO_PLAN
                                     : scoring_points(plain->scoring, attached + 1) +
                                           plain_points(plain, start + 1, end, 0);
        for (int next = start + 1; next < end; next++)
            if (plain->tiles[next] == plain->tiles[start])
                best = max_i64(best, plain_points(plain, start + 1, next, 0) +
                                         plain_points(plain, next, end, attached + 1));
        *known = best < 0 ? NO_PLAN : best + 1;
    }
    return *known - 1;
}

// The scoring must not be `per-colour`.
static int64_t plain_best_score(const hp_puzzle *puzzle) {
    const Setup *setup = puzzle->puzzle.setup;
    PlainRecurrence *plain = memory_alloc(NULL, 1, sizeof *plain);
    require(plain && setup->grid->height == PLAIN_TILES);
    plain->tiles = setup->grid->cells;
    plain->scoring = &samegame_setup(setup)->options.scoring;
    int64_t points[PLAIN_TILES + 1][PLAIN_TILES + 1]; // By the tiles so far, and those that stay.
    int64_t best = NO_PLAN;
    for (int32_t kept = 0; kept <= PLAIN_TILES; kept++) {
        for (int end = kept; end <= PLAIN_TILES; end++) {
            points[end][kept] = kept > 0 ? points[end - 1][kept - 1] : end == 0 ? 0 : NO_PLAN;
            for (int start = kept; start < end; start++)
                points[end][kept] = max_i64(
                    points[end][kept], points[start][kept] + plain_points(plain, start, end, 0));
        }
        best = max_i64(best, points[PLAIN_TILES][kept] + scoring_end(plain->scoring, &kept, 1));
    }
    memory_free(plain);
    return best;
}

// Only columns of this length have many ways to build a group, among which the solver must prune.
TEST(long_columns_agree_with_the_plain_recurrence) {
    static const char *const KEYS[] = {"scoring: standard", "scoring: n^2", "scoring: n^3"};
    for (uint64_t index = 0; index < (IS_SANITIZED ? 30 : 900); index++) {
        hp_puzzle *puzzle =
            random_puzzle("size=1x64", 2 + (int)(index / 3 % 3), index, KEYS[index % 3]);
        const hp_result result = solve_by(puzzle, by_column, AMPLE);
        assert_int_equal(result.status, HP_OPTIMAL);
        assert_int_equal(result.score, plain_best_score(puzzle));
        hp_puzzle_free(puzzle);
    }
}

// ---- Penalties, limits and budgets

// A piece ABBAAB leaves one A or one B, as the player likes, and the tiles YZ keep the pieces
// apart. The best choices balance the colours, which no fixed prices for the tiles can do.
TEST(the_penalty_of_each_colour_is_weighed_exactly) {
    enum { PIECES = 4 };
    for (uint64_t index = 0; index < (IS_SANITIZED ? 20 : 300); index++) {
        Random random = random_stream(2, index);
        Text word = {0};
        for (int piece = 0; piece < PIECES; piece++) {
            const int32_t first = random_between(&random, 0, 2);
            const int32_t colours[] = {first, (first + random_between(&random, 1, 2)) % 3};
            for (int i = 0; i < 4; i++)
                text_repeat(&word, (char)('A' + colours[i % 2]),
                            i % 3 == 0 ? 1 : (size_t)random_between(&random, 2, 3));
            text_add(&word, "YZ");
        }
        hp_puzzle *puzzle = column_of(word.bytes, "scoring: per-colour");
        assert_agrees_with_exact_search(puzzle);
        hp_puzzle_free(puzzle);
        text_free(&word);
    }
}

// The prices mostly find the best plan by themselves. Here the search over counts must find it
// again, from a value that is 1 or 50 too low, and in half of the cases without the prices.
TEST(the_search_over_counts_needs_no_good_start) {
    for (uint64_t index = 0; index < 400; index++) {
        Random random = random_stream(3, index);
        hp_puzzle *puzzle = uneven_column(&random, 40, 4, index % 2 ? "scoring: per-colour" : "");
        const int64_t best = solve_by(puzzle, by_column, AMPLE).score;
        Memory memory = {0};
        Run run = {.memory = &memory};
        run_begin(&run, (Thresholds){0});
        Column column;
        Recurrence recurrence;
        int32_t block_ends[40];
        PenaltySearch search = {.recurrence = &recurrence,
                                .block_ends = block_ends,
                                .value = NO_VALUE,
                                .ceiling = TOP_VALUE};
        require(column_open(&column, samegame_setup(puzzle->puzzle.setup), &run));
        require(recurrence_open(&recurrence, &column, (RecurrenceLimits){40, 40, 0}));
        require(penalty_search_open(&search));
        if (recurrence_find_series(&recurrence, 0, column.count, NULL) == IMPOSSIBLE_WORTH) {
            search.value = best - (index / 2 % 2 ? 1 : 50);
            if (index / 4 % 2)
                memset(search.prices, 0, (size_t)(column.setup->colours + 1) * sizeof(int64_t));
            column_search_counts(&search);
            assert_true(search.value == best && search.ceiling <= best);
        }
        penalty_search_close(&search);
        recurrence_close(&recurrence);
        column_close(&column);
        hp_puzzle_free(puzzle);
    }
}

TEST(a_column_scores_what_the_penalty_and_the_clicks_allow) {
    static const struct {
        const char *word, *keys;
        int64_t score;
    } CASES[] = {
        {"AAB", "scoring: standard", -1},               // One tile costs as much as three.
        {"AABBC", "scoring: per-colour", -1},           // A pair may as well stay.
        {"ABAAB", "scoring: per-colour", -1},           // A single tile is left in any case.
        {"AAABBA", "scoring: standard", 1004},          // The first click must not be on the top.
        {"ABABA", "scoring: (n-2)^2\nmin-group: 1", 5}, // Single tiles score more apart.
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        hp_puzzle *puzzle = column_of(CASES[i].word, CASES[i].keys);
        const hp_result result = solve_by(puzzle, by_column, AMPLE);
        assert_true(result.status == HP_OPTIMAL);
        assert_int_equal(result.score, CASES[i].score);
        hp_puzzle_free(puzzle);
    }
}

TEST(under_a_move_limit_the_recurrence_proves_nothing_false) {
    int unproved = 0, best = 0;
    enum { COLUMNS = 1200 };
    for (uint64_t index = 0; index < COLUMNS; index++) {
        char keys[64];
        snprintf(keys, sizeof keys, "scoring: %s\nmoves: %d\nmin-group: %d", SCORINGS[index % 8],
                 (int)(index % 5), index % 3 ? 2 : 1);
        Random random = random_stream(1, index);
        hp_puzzle *puzzle = uneven_column(&random, 11, 2 + (int32_t)(index / 8 % 2), keys);
        const hp_result result = solve_by(puzzle, by_column, AMPLE);
        const bool is_best = result.score == brute_force_value(&puzzle->puzzle);
        assert_true(is_best || result.status == HP_BEST_FOUND);
        unproved += result.status == HP_BEST_FOUND;
        best += is_best;
        assert_solves_exactly(puzzle, AMPLE.nodes);
        hp_puzzle_free(puzzle);
    }
    assert_in_range(unproved, 1, COLUMNS - 1);
    assert_in_range(best, COLUMNS * 9 / 10, COLUMNS);
}

TEST(under_a_move_limit_a_long_column_beats_the_general_search) {
    hp_puzzle *puzzle = random_puzzle("size=1x300", 2, 0, "scoring: n^2\nmoves: 40");
    const hp_result result = solve_by(puzzle, by_column, AMPLE);
    assert_int_equal(result.status, HP_BEST_FOUND);
    assert_true(result.score >
                2 * solve_by(puzzle, by_run_length_engine, (hp_budget){.nodes = 100000}).score);
    hp_puzzle_free(puzzle);
}

TEST(a_column_of_600_tiles_is_decided) {
    static const char *const KEYS[] = {"goal: clear", "scoring: n^2", "scoring: standard",
                                       "scoring: per-colour", "min-group: 1"};
    for (int32_t colours = 2; colours <= (IS_SANITIZED ? 3 : 6); colours++) {
        for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
            hp_puzzle *puzzle = random_puzzle("size=1x600", colours, 0, KEYS[i]);
            const hp_status status = solve_nodes(puzzle, 400000).status;
            assert_true(status != HP_UNKNOWN && status != HP_BEST_FOUND);
            hp_puzzle_free(puzzle);
        }
    }
}

// Wherever the recurrence is cut short, it claims no proof, and its early passes still give a line.
TEST(a_column_that_outgrows_the_budget_gets_a_line) {
    hp_puzzle *puzzle = random_puzzle("size=1x500", 3, 0, "scoring: per-colour");
    const hp_result full = solve_by(puzzle, by_column, AMPLE);
    const int64_t unplayed = verify_text(puzzle, "").score;
    int short_of_nodes = 0, short_of_memory = 0;
    for (uint64_t share = 1; share <= 20; share++) {
        const hp_budget budgets[] = {{.nodes = full.nodes * share / 20},
                                     {.nodes = AMPLE.nodes, .memory_bytes = 50000 * share}};
        for (size_t i = 0; i < COUNT_OF(budgets); i++) {
            const hp_result result = solve_by(puzzle, by_column, budgets[i]);
            assert_true(result.status == HP_BEST_FOUND ? result.score <= full.score
                                                       : result.score == full.score);
            *(i == 0 ? &short_of_nodes : &short_of_memory) +=
                result.status == HP_BEST_FOUND && result.score > unplayed / 4;
        }
    }
    assert_true(full.status == HP_OPTIMAL && short_of_nodes > 0 && short_of_memory > 0);
    hp_puzzle_free(puzzle);
}

// ---- Threads, and game IDs

TEST(threads_that_share_a_proof_agree_with_one) {
    for (uint64_t index = 0; index < 8; index++) {
        hp_puzzle *puzzle = random_puzzle("size=7x6", 5, index, index % 2 ? "goal: clear" : "");
        const hp_result alone = solve_nodes(puzzle, 100000000);
        hp_result shared;
        require(hp_solve(puzzle, &(hp_budget){.nodes = 400000000, .threads = 3}, &shared, NULL));
        assert_true(shared.status == alone.status && (index % 2 || shared.score == alone.score));
        hp_moves_free(shared.moves);
        hp_puzzle_free(puzzle);
    }
}

TEST(game_ids_of_tatham_are_read) {
    hp_puzzle *puzzle = read_puzzle("# from the menu\n3x2c3s1:1,2,2,1,1,2\n");
    const hp_verdict verdict = verify_text(puzzle, "0,0 1,0");
    assert_true(verdict.goal_met && verdict.score == 4 + 4);
    hp_puzzle_free(puzzle);
    assert_refused("3x2c3s2:1,2,2,1,1", 1, "lists 5 tiles");
    assert_refused("2x1c3s2:1,4", 1, "tile 2");
    assert_refused("5x5c3s2#123", 1, "random seed");
    assert_refused("1x2c3s2:0,1\n1x1c3s2:1", 2, "a second puzzle");
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_run_length_engine_is_exact),
                     cmocka_unit_test(a_refined_bound_holds_without_the_move_limit),
                     cmocka_unit_test(the_bit_engine_is_exact),
                     cmocka_unit_test(skipped_moves_lose_no_points),
                     cmocka_unit_test(one_column_or_row_is_exact),
                     cmocka_unit_test(every_short_column_is_exact_under_every_scoring),
                     cmocka_unit_test(longer_columns_agree_with_the_exact_search),
                     cmocka_unit_test(long_columns_agree_with_the_plain_recurrence),
                     cmocka_unit_test(the_penalty_of_each_colour_is_weighed_exactly),
                     cmocka_unit_test(the_search_over_counts_needs_no_good_start),
                     cmocka_unit_test(a_column_scores_what_the_penalty_and_the_clicks_allow),
                     cmocka_unit_test(under_a_move_limit_the_recurrence_proves_nothing_false),
                     cmocka_unit_test(under_a_move_limit_a_long_column_beats_the_general_search),
                     cmocka_unit_test(a_column_of_600_tiles_is_decided),
                     cmocka_unit_test(a_column_that_outgrows_the_budget_gets_a_line),

                     cmocka_unit_test(threads_that_share_a_proof_agree_with_one),
                     cmocka_unit_test(game_ids_of_tatham_are_read));
}
