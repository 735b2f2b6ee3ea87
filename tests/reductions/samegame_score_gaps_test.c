// Tests of the scores that SameGame's boards from sum-ordering give to yes-instances and to
// no-instances, and of the options that set the gap between them.
#include <inttypes.h>

#include "games/samegame/rules.h"
#include "support/experiment.h"

// A yes-instance whose core has N = 666 tiles, and no-instances with N = 664 and N = 2224.
static const char YES[] = "numbers: 1 1\ntargets: 1 2";
static const char NO[] = "numbers: 2\ntargets: 1 2";
static const char LARGER_NO[] = "numbers: 2 3\ntargets: 1 2 5";

// A variant from sum-ordering with its options, each of which may be NULL.
typedef struct {
    const char *variant, *scoring, *height;
} Choice;

// Returns the puzzle, or NULL with an error.
static hp_puzzle *try_to_reduce(Choice choice, const char *source, hp_error *error) {
    const hp_setting options[] = {
        {"variant", choice.variant}, {"scoring", choice.scoring}, {"height", choice.height}};
    return hp_reduce("sum-ordering", "samegame", source, strlen(source), options, COUNT_OF(options),
                     error);
}

static hp_puzzle *reduce_with(Choice choice, const char *source) {
    hp_error error;
    hp_puzzle *puzzle = try_to_reduce(choice, source, &error);
    if (!puzzle)
        fail_test("%s", error.message);
    return puzzle;
}

// Returns the highest score that can be reached on the board, and frees the puzzle.
static int64_t best_score(hp_puzzle *puzzle) {
    require(keys_printf(&puzzle->puzzle.spec.keys, NULL, "goal", "best-score"));
    char *text = hp_puzzle_write(puzzle, NULL);
    hp_puzzle *open_ended = read_puzzle(text);
    const hp_result result = solve_nodes(open_ended, 100000000);
    assert_int_equal(result.status, HP_OPTIMAL);
    hp_puzzle_free(open_ended);
    hp_free(text);
    hp_puzzle_free(puzzle);
    return result.score;
}

// Returns the best score of gap-score as a multiple of K^2.
static double best_in_squares(const char *height, const char *source, double k) {
    return (double)best_score(reduce_with((Choice){"gap-score", NULL, height}, source)) / (k * k);
}

TEST(the_gap_in_score_approaches_two) {
    static const struct {
        const char *height;
        int ratio; // In ten thousandths.
    } CASES[] = {{"1", 17409}, {"2", 18940}, {"5", 19650}, {"20", 19923}, {"100", 19985}};
    for (size_t i = 0; i < COUNT_OF(CASES) - IS_SANITIZED; i++) {
        const double no = best_in_squares(CASES[i].height, NO, 666);
        const double ratio = best_in_squares(CASES[i].height, YES, 668) / no;
        assert_int_equal((int)(10000 * ratio + 0.5), CASES[i].ratio);
        if (strcmp(CASES[i].height, "100") == 0)
            assert_int_equal((int)no, 80060);
    }
}

// Puts the core of NO between reservoirs, with `row` under it. Returns the best score in tenths of
// K^2.
static int best_between_reservoirs(const char *variant, const char *row) {
    hp_puzzle *core = reduce_with((Choice){.variant = variant}, NO);
    const Grid *grid = &core->puzzle.spec.grid;
    const int32_t k = 2 * grid->height + 2;
    Text file = {0};
    text_add(&file, "game: samegame\nscoring: n^2\nboard:\n");
    for (int32_t y = grid->height + k - 1; y >= -k; y--) {
        if (y >= 0 && y < grid->height)
            text_printf(&file, "%s %s\n%s", symbols_name(&grid->symbols, *grid_at(grid, 0, y)),
                        symbols_name(&grid->symbols, *grid_at(grid, 1, y)), y == 0 ? row : "");
        else
            text_add(&file, "R R\n");
    }
    require(!file.failed);
    const int64_t best = best_score(read_puzzle(file.bytes));
    text_free(&file);
    hp_puzzle_free(core);
    return (int)(10.0 * (double)best / k / k + 0.5);
}

TEST(the_reservoirs_need_the_extra_row_and_the_repair) {
    assert_int_equal(best_between_reservoirs(NULL, "R W\n"), 93);
    assert_int_equal(best_between_reservoirs(NULL, ""), 168);
    assert_int_equal(best_between_reservoirs("published", "R W\n"), 163);
}

TEST(the_tiles_lost_from_the_tower_do_not_grow_with_it) {
    static const char *const HEIGHTS[] = {"60", "240", "960"};
    for (size_t i = 0; i < COUNT_OF(HEIGHTS); i++) {
        const Choice tower = {"gap-tower", NULL, HEIGHTS[i]};
        assert_int_equal(best_score(reduce_with(tower, LARGER_NO)), 2224 + 15);
        assert_int_equal(best_score(reduce_with(tower, "numbers: 1 13\ntargets: 1 2 14")),
                         5968 + 47);
    }
}

// One line leaves the two lowest tiles of the tower beside red tiles, and one more click leaves
// them beside white ones. So no colouring of those two keeps them from being removed.
TEST(the_foot_of_the_tower_meets_both_colours_of_the_core) {
    static const struct {
        const char *line;
        int32_t foot;       // The row of the tower's lowest tile after the line.
        int32_t top;        // The row above its highest tile.
        const char *beside; // The colour to the right of that tile and of the next.
    } CASES[] = {{"1,49 0,413 1,50 0,506 0,609 0,8 0,7", 100, 103, "R"},
                 {"1,49 0,413 1,50 0,506 0,609 0,8 0,7 0,99", 56, 58, "W"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        hp_puzzle *puzzle = reduce_with((Choice){"gap-tower", NULL, "2"}, LARGER_NO);
        hp_moves *moves = hp_moves_read(puzzle, CASES[i].line, strlen(CASES[i].line), NULL);
        Referee referee;
        require(moves && referee_open(&referee, puzzle->puzzle.setup, NULL));
        const LinePlay play = referee_play_line(&referee, &moves->list, NULL, NULL);
        assert_true(referee_judge(&referee, &play).valid);
        const SameGameSetup *setup = samegame_setup(referee.setup);
        assert_int_equal(samegame_height(setup, referee.position, 0), CASES[i].top);
        for (int32_t y = CASES[i].foot; y < CASES[i].foot + 2; y++)
            assert_string_equal(symbols_name(&setup->base.grid->symbols,
                                             samegame_tile(setup, referee.position, (Cell){1, y})),
                                CASES[i].beside);
        referee_close(&referee);
        hp_moves_free(moves);
        hp_puzzle_free(puzzle);
    }
}

TEST(the_notes_give_the_bounds_of_the_manual) {
    // For NO, N = 664, K = 666 and F = 216.
    static const struct {
        Choice choice;
        int64_t yes, no, tiles;
    } CASES[] = {
        {{"score", NULL, NULL}, INT64_C(16) * 666 * 666, INT64_C(13) * 666 * 666, 3330},
        {{"score", "n^3", NULL},
         INT64_C(64) * 666 * 666 * 666,
         INT64_C(35) * 666 * 666 * 666,
         3330},
        {{"gap-score", NULL, NULL}, INT64_C(64) * 666 * 666, INT64_C(41) * 666 * 666, 5994},
        {{"gap-score", "(n-2)^2", "1"}, 7086244, 3984016 + 1768900, 3330},
        {{"gap-tower", NULL, NULL}, 664 + 181, 664 + 61, 664 + 181},
        {{"gap-tower", NULL, "1000"}, 664 + 3001, 664 + 216, 664 + 3001},
        {{"gap-rectangle", NULL, "1000"}, 664 + 4002, 664 + 216 + 1001, 664 + 4002},
        {{"gap-wide", NULL, NULL}, 664 + 125, 664, 664 + 125},
        // By default, the towers are the lowest that separate the scores.
        {{"gap-tower", "n^2", NULL}, INT64_C(665) * 665, INT64_C(664) * 664, 664 + 3997},
        {{"gap-tower", "n", NULL}, 881, 664 + 216, 664 + 5293},
        {{"gap-wide", "(n-2)^2", NULL}, INT64_C(664) * 664, INT64_C(662) * 662, 664 + 1337},
        {{"gap-wide", "n^3", "1000"}, 1000000000, INT64_C(664) * 664 * 664, 664 + 2005},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        hp_puzzle *puzzle = reduce_with(CASES[i].choice, NO);
        const char *note = keys_find(&puzzle->puzzle.spec.source, "source-note")->value;
        const char *goal = keys_find(&puzzle->puzzle.spec.keys, "goal")->value;
        char words[80];
        snprintf(words, sizeof words, " %" PRId64 "%s, and a no-instance at most %" PRId64,
                 CASES[i].yes, strcmp(goal, "clear") == 0 ? " tiles" : "", CASES[i].no);
        assert_true(span_ends_with(span_of(note), words));
        snprintf(words, sizeof words, "score %" PRId64, CASES[i].yes);
        assert_true(strcmp(goal, words) == 0 || CASES[i].yes == CASES[i].tiles);
        assert_int_equal(grid_count_filled_cells(&puzzle->puzzle.spec.grid), CASES[i].tiles);
        assert_in_range(best_score(puzzle), 1, CASES[i].no);
    }
}

TEST(options_that_cannot_work_are_refused) {
    static const struct {
        Choice choice;
        const char *words;
    } CASES[] = {
        {{"score", "n", NULL}, "a power C of 2 or more"},
        {{"gap-wide", "standard", NULL}, "a power C of 1 or more"},
        {{"score", "n^6", NULL}, "a power of at most 5"},
        {{"gap-score", "n^5", "100"}, "a power of at most 3"},
        {{"gap-tower", "n^62", NULL}, "a power of at most 5"},
        {{"gap-wide", "n^7", "60"}, "a power of at most 6"},
        {{"gap-tower", "n^2", "1330"}, "at least 1332"},
        {{"gap-tower", "n^2", "2001"}, "an even number"},
        {{"gap-wide", "n^3", "664"}, "at least 666"},
        {{"gap-wide", "n^3", "268435456"}, "the limit is"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        hp_error error;
        assert_null(try_to_reduce(CASES[i].choice, NO, &error));
        assert_int_equal(error.code, HP_BAD_INPUT);
        assert_contains(error.message, CASES[i].words);
    }
}

// Returns true if the game accepts this power on the board that the choice builds without it.
static bool game_accepts_power(Choice choice, int32_t power) {
    choice.scoring = "n^2";
    hp_puzzle *puzzle = reduce_with(choice, NO);
    const Grid *grid = &puzzle->puzzle.spec.grid;
    int32_t counts[4] = {0};
    for (size_t i = 0; i < grid_area(grid); i++)
        counts[grid->cells[i]]++;
    hp_puzzle_free(puzzle);
    return scoring_fits(&(Scoring){.exponent = power}, counts + 1, 3);
}

TEST(a_power_is_refused_only_if_the_game_would_refuse_it) {
    // Each variant has the greatest height at which n^5 fits, and the next height.
    static const Choice CASES[][2] = {{{"gap-score", "n^5", "2"}, {"gap-score", "n^5", "3"}},
                                      {{"gap-tower", "n^5", "4014"}, {"gap-tower", "n^5", "4016"}},
                                      {{"gap-wide", "n^5", "5048"}, {"gap-wide", "n^5", "5050"}}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        hp_puzzle_free(reduce_with(CASES[i][0], NO));
        hp_error error;
        assert_null(try_to_reduce(CASES[i][1], NO, &error));
        assert_contains(error.message, "a power of at most 4");
        assert_false(game_accepts_power(CASES[i][1], 5));
    }
}

TEST(the_boards_hold_under_other_scorings) {
    static const struct {
        Choice choice;
        const char *up_to;
    } CASES[] = {{{"score", "n^3", NULL}, "3"},     {{"score", "(n-2)^2", NULL}, "3"},
                 {{"gap-score", "n^4", "3"}, "3"},  {{"gap-score", "(n-2)^2", NULL}, "3"},
                 {{"gap-tower", "n^2", NULL}, "2"}, {{"gap-wide", "n^3", NULL}, "2"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Choice choice = CASES[i].choice;
        const hp_setting options[] = {{"variant", choice.variant},
                                      {"scoring", choice.scoring},
                                      {"height", choice.height},
                                      {"up-to", CASES[i].up_to}};
        const hp_check_report report =
            assert_holds_with("sum-ordering", "samegame", options, COUNT_OF(options),
                              &(hp_budget){.nodes = 100000000});
        assert_true(report.yes > 0 && report.undecided == 0);
    }
}

// Expects a witness to win, or the solver to prove that the board cannot be won.
static void compare_with_source(BoardVisitor *visitor, ExperimentRun *run,
                                const ReducedBoard *board) {
    (void)visitor;
    bool is_yes = false;
    hp_verdict verdict;
    SolveResult result;
    require(experiment_embed(run, board, &is_yes, &verdict));
    if (is_yes)
        experiment_expect(run, verdict.goal_met, "The witness should win.");
    else if (experiment_solve(run, &board->puzzle, &result))
        experiment_expect(run, result.status == HP_UNSOLVABLE, "A no-instance should be lost.");
}

static void compare_towers_for_score(ExperimentRun *run) {
    static const Choice CHOICES[] = {{"gap-tower", "n^2", NULL},
                                     {"gap-tower", "n", NULL},
                                     {"gap-wide", "(n-2)^2", NULL},
                                     {"gap-wide", "n^3", NULL}};
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        const Route route = {.from = "sum-ordering",
                             .to = "samegame",
                             .variant = CHOICES[i].variant,
                             .options = &(hp_setting){"scoring", CHOICES[i].scoring},
                             .option_count = 1};
        experiment_visit_boards(run, &route, 1, IS_SANITIZED ? 2 : 4,
                                &(BoardVisitor){compare_with_source});
    }
}

TEST(the_towers_give_their_score_only_on_yes_instances) {
    assert_experiment_passes(&(Experiment){.name = "towers", .perform = compare_towers_for_score});
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_gap_in_score_approaches_two),
                     cmocka_unit_test(the_reservoirs_need_the_extra_row_and_the_repair),
                     cmocka_unit_test(the_tiles_lost_from_the_tower_do_not_grow_with_it),
                     cmocka_unit_test(the_foot_of_the_tower_meets_both_colours_of_the_core),
                     cmocka_unit_test(the_notes_give_the_bounds_of_the_manual),
                     cmocka_unit_test(options_that_cannot_work_are_refused),
                     cmocka_unit_test(a_power_is_refused_only_if_the_game_would_refuse_it),
                     cmocka_unit_test(the_boards_hold_under_other_scorings),
                     cmocka_unit_test(the_towers_give_their_score_only_on_yes_instances));
}
