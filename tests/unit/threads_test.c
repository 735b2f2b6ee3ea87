// Tests every search that uses threads, on four of them. `make test-threads` runs this file under
// ThreadSanitizer.
#include "base/random.h"
#include "games/registry.h"
#include "games/samegame/net/forecast_cache.h"
#include "support/env_player.h"

enum { FEW_NODES = 40000 };

typedef struct {
    const hp_puzzle *puzzle;
    size_t count, wrong_lines;
} PollCounts;

// Serves as should_stop, and verifies the best line so far. The counts have no lock on purpose, so
// that ThreadSanitizer reports any two calls that overlap.
static bool check_poll(void *context, const hp_result *so_far) {
    PollCounts *polls = context;
    hp_verdict verdict;
    polls->count++;
    if (so_far->moves)
        polls->wrong_lines += !hp_verify(polls->puzzle, so_far->moves, &verdict, NULL) ||
                              !verdict.goal_met || verdict.score != so_far->score;
    return false;
}

// Solves the puzzle on four threads. The answer, if there is one, and each line that was reported
// on the way must verify. The caller frees the result's moves.
static hp_result solve_on_four_threads(const hp_puzzle *puzzle, uint64_t nodes,
                                       size_t *poll_count) {
    PollCounts polls = {.puzzle = puzzle};
    const hp_budget budget = {.nodes = nodes,
                              .threads = 4,
                              .memory_bytes = 60000000,
                              .should_stop = check_poll,
                              .context = &polls};
    hp_result result;
    assert_true(hp_solve(puzzle, &budget, &result, NULL));
    *poll_count = polls.count;
    check_poll(&polls, &result);
    assert_int_equal(polls.wrong_lines, 0);
    return result;
}

// Neither search need find a win, but they must not contradict each other.
TEST(every_game_gets_verdicts_on_four_threads_that_agree_with_one) {
    for (size_t i = 0; game_at(i); i++) {
        hp_puzzle *puzzle = generate_puzzle(game_at(i)->name, "", 0, 0);
        size_t poll_count;
        const hp_result alone = solve_nodes(puzzle, FEW_NODES);
        const hp_result shared = solve_on_four_threads(puzzle, FEW_NODES, &poll_count);
        if (alone.status != HP_UNKNOWN && shared.status != HP_UNKNOWN)
            assert_int_equal(alone.status == HP_UNSOLVABLE, shared.status == HP_UNSOLVABLE);
        if (shared.status == HP_UNKNOWN)
            assert_true(shared.nodes > 0 && !shared.moves);
        if (alone.status == HP_OPTIMAL && shared.status == HP_OPTIMAL &&
            puzzle->puzzle.setup->goal.kind == GOAL_BEST_SCORE)
            assert_int_equal(alone.score, shared.score);
        hp_moves_free(shared.moves);
        hp_puzzle_free(puzzle);
    }
}

// These boards are chosen to reach each of the games' own searches.
TEST(threads_give_answers_that_verify) {
    static const struct {
        const char *game, *keys;
        int32_t colours;
    } BOARDS[] = {
        {"samegame", "size=12x12", 5},
        {"samegame", "size=6x6", 4},
        {"samegame", "size=7x7;goal=clear", 5},
        {"samegame", "size=10x10", 7},
        {"samegame", "size=3x40;moves=4", 3},
        {"samegame", "size=40x20", 4},
        {"dots", "size=6x6;moves=12", 4},
        {"dots", "size=4x4;moves=3", 3},
        {"match3", "size=7x7;moves=9", 5},
        {"match3", "size=5x5;goal=clear", 3},
        {"match3", "size=18x3;moves=3", 4},
        {"hidato", "size=9x9;difficulty=expert", 0},
        {"tetris", "size=10x4", 0},
    };
    for (size_t i = 0; i < COUNT_OF(BOARDS); i++) {
        hp_puzzle *puzzle = generate_puzzle(BOARDS[i].game, BOARDS[i].keys, BOARDS[i].colours, 0);
        // A search for a clear board ends at its first win, so it can have nodes to spare.
        const uint64_t nodes = strstr(BOARDS[i].keys, "goal=clear") ? 10000000 : FEW_NODES;
        size_t poll_count;
        const hp_result result = solve_on_four_threads(puzzle, nodes, &poll_count);
        if (!result.moves)
            fail_test("%s with %s is %s", BOARDS[i].game, BOARDS[i].keys,
                      hp_status_name(result.status));
        assert_true(hp_moves_count(result.moves) > 0);
        assert_true(poll_count > 0);
        hp_moves_free(result.moves);
        hp_puzzle_free(puzzle);
    }
}

TEST(the_questions_about_a_pattern_have_the_same_answers_on_any_number_of_threads) {
    static const char SHAPE[] = "queue: *p4,I,O\nlines: 3\nboard:\n**...#\n**?..#\n**??..\n";
    hp_puzzle *box = read_puzzle("game: tetris\nqueue: *p4,T\ndrop: soft\nhold: yes\nlines: "
                                 "5\nboard:\n....\n#...\n#...\n#...\n#...\n");
    char name[HP_NAME_SIZE] = "";
    hp_puzzle *shape = hp_cursor_read_puzzle((hp_cursor){SHAPE, strlen(SHAPE), 0},
                                             &(hp_read_options){.command = "setups"}, name, NULL);
    uint64_t answers[2][3];
    for (unsigned i = 0; i < 2; i++) {
        const hp_budget budget = {.threads = 1 + 3 * i, .seconds = 300};
        hp_odds_result *odds = hp_odds(box, &budget, NULL, 0, NULL);
        hp_solutions_result *minimal =
            hp_solutions(box, &budget, &(hp_setting){"minimal", "yes"}, 1, NULL);
        hp_solutions_result *setups =
            hp_setups(shape, &budget, &(hp_setting){"odds", "yes"}, 1, NULL);
        require(odds && minimal && setups && odds->complete && minimal->complete &&
                setups->listed > 0);
        assert_int_equal(odds->success, minimal->success);
        memcpy(answers[i],
               (uint64_t[]){odds->success, minimal->count, hp_solution_at(setups, 0, NULL)->clears},
               sizeof answers[i]);
        hp_odds_result_free(odds);
        hp_solutions_result_free(minimal);
        hp_solutions_result_free(setups);
    }
    assert_memory_equal(answers[0], answers[1], sizeof answers[0]);
    hp_puzzle_free(box);
    hp_puzzle_free(shape);
}

TEST(a_check_counts_the_same_on_any_number_of_threads) {
    hp_check_report reports[2];
    for (unsigned i = 0; i < 2; i++)
        reports[i] = assert_holds_with("clique", "dots", &(hp_setting){"up-to", "3"}, 1,
                                       &(hp_budget){.threads = 1 + 3 * i, .seconds = 300});
    assert_int_equal(reports[0].yes, reports[1].yes);
    assert_int_equal(reports[0].no, reports[1].no);
}

TEST(an_environment_plays_the_same_on_any_number_of_threads) {
    static const char *const KINDS[][2] = {{"samegame", "size=5x5"},
                                           {"match3", "moves=3"},
                                           {"dots", "moves=2"},
                                           {"hidato", "size=3x3"},
                                           {"tetris", "size=4x2"}};
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        EnvPlayer alone = env_player_new(KINDS[kind][0], KINDS[kind][1], 130, "1");
        EnvPlayer shared = env_player_new(KINDS[kind][0], KINDS[kind][1], 130, "4");
        for (int step = 0; step < 12; step++) {
            env_player_step(&alone);
            env_player_step(&shared);
            assert_same_arrays(&alone, &shared);
        }
        env_player_free(&shared);
        env_player_free(&alone);
    }
}

TEST(advice_and_ratings_work_on_four_threads) {
    for (uint64_t index = 0; index < 2; index++) {
        hp_puzzle *puzzle = generate_puzzle(index ? "dots" : "match3", "moves=7", 0, 0);
        hp_advice *advice =
            hp_advise(puzzle, &(hp_budget){.nodes = 60000, .threads = 4}, NULL, 0, NULL);
        require(advice && advice->count > 0);
        assert_true(verify_text(puzzle, advice->moves[0]->move).valid);
        const hp_setting options[] = {{"bot", "search"}, {"games", "8"}};
        double means[2];
        for (unsigned i = 0; i < 2; i++) {
            hp_rating *rating = hp_rate(puzzle, &(hp_budget){.nodes = 900, .threads = 1 + 3 * i},
                                        NULL, NULL, options, 2, NULL);
            require(rating && rating->games == 8);
            means[i] = rating->mean;
            hp_rating_free(rating);
        }
        assert_true(means[0] == means[1]);
        hp_advice_free(advice);
        hp_puzzle_free(puzzle);
    }
}

typedef struct {
    ForecastCache *cache;
    _Atomic int found; // The number of entries that were read back.
    _Atomic int mixed; // The number of those that held parts of different boards' forecasts.
} CacheRace;

static void store_and_find(void *context, unsigned worker) {
    enum { BOARDS = 7, ATTEMPTS = 200000 };
    CacheRace *race = context;
    for (unsigned attempt = worker; attempt < ATTEMPTS; attempt++) {
        const uint16_t board = (uint16_t)(1 + attempt % BOARDS);
        const uint64_t hash = board * RANDOM_STEP;
        // Each word of the entry holds the board's number, so a mixture of two entries shows.
        forecast_cache_store(
            race->cache, hash,
            &(Forecast){.score_share = {board}, .forced_removals = board, .tiles = {board}});
        Forecast seen;
        if (!forecast_cache_find(race->cache, hash, &seen))
            continue;
        race->found++;
        race->mixed +=
            seen.score_share[0] != board || seen.forced_removals != board || seen.tiles[0] != board;
    }
}

TEST(threads_that_write_one_cached_forecast_never_read_a_mixture) {
    enum { BYTES_OF_TWO_ENTRIES = 128 };
    CacheRace race = {.cache = forecast_cache_new(NULL, BYTES_OF_TWO_ENTRIES)};
    require(race.cache);
    threads_run(4, store_and_find, &race);
    assert_true(race.found > 0);
    assert_int_equal(race.mixed, 0);
    memory_free(race.cache);
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(
            the_questions_about_a_pattern_have_the_same_answers_on_any_number_of_threads),
        cmocka_unit_test(every_game_gets_verdicts_on_four_threads_that_agree_with_one),
        cmocka_unit_test(threads_give_answers_that_verify),
        cmocka_unit_test(a_check_counts_the_same_on_any_number_of_threads),
        cmocka_unit_test(an_environment_plays_the_same_on_any_number_of_threads),
        cmocka_unit_test(advice_and_ratings_work_on_four_threads),
        cmocka_unit_test(threads_that_write_one_cached_forecast_never_read_a_mixture));
}
