// Tests that a budget ends every phase of the work, and that a move costs what it changes.
//
// Nothing here is timed. A run is made late by moving its start into the past, and work is counted.
#include "game/referee_engine.h"
#include "games/dots/dots.h"
#include "reductions/provenance.h"
#include "search/beam.h"
#include "solve/solve.h"
#include "support/support.h"

enum { HOUR = 3600 };

// Returns a puzzle whose rows all hold `tiles`, so many times over. Each second row is reversed.
static hp_puzzle *repeated_board(const char *keys, const char *tiles, int repeats, int height) {
    const size_t length = strlen(tiles);
    Text text = {0};
    text_printf(&text, "%s\nboard:\n", keys);
    for (int y = 0; y < height; y++) {
        for (size_t x = 0; x < length * (size_t)repeats; x++)
            text_repeat(&text, tiles[y % 2 ? length - 1 - x % length : x % length], 1);
        text_add(&text, "\n");
    }
    hp_puzzle *puzzle = read_puzzle(text.bytes);
    text_free(&text);
    return puzzle;
}

// Every swap on this board sets off a cascade that draws a hundred boards' worth of gems.
static hp_puzzle *long_cascades(void) {
    return repeated_board("game: match3\ngoal: best-score\nmoves: 5\nrefill: random a", "ab", 100,
                          200);
}

// A SameGame row that `pairs` clicks at 0,0 will clear.
static hp_puzzle *row_of_pairs(int pairs) {
    return repeated_board("game: samegame\nscoring: n", "aabb", pairs / 2, 1);
}

static MoveList clicks_at_origin(int count) {
    MoveList moves = {0};
    for (int i = 0; i < count; i++)
        require(moves_add_click(&moves, (Cell){0, 0}));
    return moves;
}

static bool always_stop(void *context, const SolveResult *so_far) {
    (void)context, (void)so_far;
    return true;
}

// ---- The cost of a move

TEST(closing_a_column_changes_a_few_numbers) {
    hp_puzzle *puzzle = row_of_pairs(30000);
    const Setup *setup = puzzle->puzzle.setup;
    char *before = memory_alloc(NULL, 1, setup->position_size);
    Referee referee;
    require(before && referee_open(&referee, setup, NULL));
    for (int32_t x = 0; x <= 30000; x += 30000) {
        const Move click = {.cells = &(Cell){x, 0}, .count = 1};
        require(referee_apply(&referee, click, NULL, NULL));
        memcpy(before, referee.position, setup->position_size);
        require(referee_apply(&referee, click, NULL, NULL));
        size_t changed = 0;
        for (size_t i = 0; i < setup->position_size; i++)
            changed += before[i] != ((char *)referee.position)[i];
        assert_in_range(changed, 1, 50);
    }
    memory_free(before);
    referee_close(&referee);
    hp_puzzle_free(puzzle);
}

TEST(a_square_looks_only_at_the_columns_of_its_colour) {
    hp_puzzle *puzzle = read_puzzle("game: dots\nrefill: b\nboard:\n.aa.b..\n.aa.b.a");
    const Setup *setup = puzzle->puzzle.setup;
    const Symbols *symbols = &setup->grid->symbols;
    const DotsColumns of_a =
        dots_columns_with(dots_setup(setup), symbols_find(symbols, span_of("a")));
    assert_int_equal(of_a.count, 3);
    assert_memory_equal(of_a.list, ((int32_t[]){1, 2, 6}), 3 * sizeof(int32_t));
    // The refill can drop its colour into any column.
    assert_int_equal(
        dots_columns_with(dots_setup(setup), symbols_find(symbols, span_of("b"))).count, 7);
    hp_puzzle_free(puzzle);
}

// ---- Stopping

TEST(a_cascade_is_cut_short_and_leaves_the_referee_usable) {
    hp_puzzle *puzzle = long_cascades();
    hp_moves *swap = hp_moves_read(puzzle, "5,5-6,5", 7, NULL);
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, &(Budget){.seconds = HOUR, .should_stop = always_stop});
    Referee referee;
    require(swap && referee_open(&referee, puzzle->puzzle.setup, NULL));
    const LinePlay play =
        referee_play_line(&referee, &swap->list, NULL, &(Meter){.run = &budgeted.run});
    assert_true(play.end == APPLY_CUT_SHORT && play.played == 0);
    referee_restart(&referee);
    assert_int_equal(referee_replay(&referee, &swap->list, NULL).score,
                     verify_text(puzzle, "5,5-6,5").score);
    referee_close(&referee);
    hp_moves_free(swap);
    hp_puzzle_free(puzzle);
}

TEST(a_search_stops_inside_its_first_move) {
    hp_puzzle *puzzle = long_cascades();
    BudgetedRun budgeted;
    const Budget budget = {.seconds = HOUR, .should_stop = always_stop};
    budgeted_run_begin(&budgeted, &budget);
    budgeted.run.thresholds = (Thresholds){1, TOP_VALUE};
    atomic_store(&budgeted.run.wanted, 1);
    const RefereeEngineOptions options = {.setup = puzzle->puzzle.setup};
    Engine *engine = engine_new(referee_engine(&options), NULL);
    Meter meter = {.run = &budgeted.run};
    beam_search(engine, &meter, 1, 0, SIZE_MAX);
    assert_true(run_stopped(&budgeted.run) && meter.nodes == 0);
    engine_free(engine);
    hp_puzzle_free(puzzle);
}

// Returns true if a search may go on that has spent half of its time on 100 nodes, and `last_move`
// seconds of that on the last move of its line.
static bool goes_on_with_line(size_t length, double last_move) {
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, &(Budget){.seconds = 2 * HOUR});
    Meter meter = {.run = &budgeted.run};
    budgeted.run.started -= HOUR - last_move;
    require(meter_spend(&meter, 100));
    budgeted.run.started -= last_move;
    meter_leave_time(&meter, length);
    return meter_spend(&meter, 0);
}

TEST(a_search_leaves_time_for_its_line) {
    assert_true(goes_on_with_line(10, 0));
    assert_false(goes_on_with_line(100, 0));
    assert_false(goes_on_with_line(1, 0.6 * HOUR));
}

// ---- Lines that come too late

static const MoveList *late_line;

// This solver has used up its time, and more, when it offers its line.
static void offer_late(const Setup *setup, Run *run) {
    (void)setup;
    run->started -= 2 * HOUR;
    run_offer(run, late_line, 2 * (Value)late_line->count);
    run_prove(run, 2 * (Value)late_line->count);
}

static SolveResult solve_late(int pairs) {
    hp_puzzle *puzzle = row_of_pairs(pairs);
    MoveList clicks = clicks_at_origin(pairs);
    late_line = &clicks;
    Game game = *puzzle->puzzle.setup->game;
    game.solver.solve = offer_late;
    puzzle->puzzle.setup->game = &game;
    SolveResult result;
    require(solve_puzzle(puzzle->puzzle.setup, &(Budget){.seconds = HOUR}, &result, NULL));
    assert_int_equal(result.score, 2 * result.moves.count);
    late_line = NULL;
    moves_free(&result.moves);
    moves_free(&clicks);
    hp_puzzle_free(puzzle);
    return result;
}

TEST(a_late_line_counts_as_far_as_it_was_replayed) {
    const SolveResult large = solve_late(2000);
    assert_int_equal(large.status, HP_BEST_FOUND);
    assert_in_range(large.score, 2, 100);
    const SolveResult small = solve_late(50);
    assert_true(small.status == HP_OPTIMAL && small.score == 100);
}

// Fails the test if the caller is shown a line that is shorter than the starting line.
static bool expect_no_worse(void *context, const SolveResult *so_far) {
    require(so_far->status == HP_UNKNOWN || so_far->moves.count == ((MoveList *)context)->count);
    return true;
}

TEST(a_starting_line_is_kept_whole_or_the_call_fails) {
    hp_puzzle *row = row_of_pairs(50);
    MoveList clicks = clicks_at_origin(50);
    Budget budget = {
        .seconds = 1e-9, .start = &clicks, .should_stop = expect_no_worse, .context = &clicks};
    SolveResult result;
    require(solve_puzzle(row->puzzle.setup, &budget, &result, NULL));
    assert_int_equal(result.score, 100);
    moves_free(&result.moves);
    moves_free(&clicks);
    hp_puzzle_free(row);

    // Each move shifts a whole column, so that no machine replays them all in the 50 ms of grace.
    enum { HEIGHT = 400000 };
    Text text = {0};
    text_add(&text, "game: samegame\nboard:\n");
    for (int y = 0; y < HEIGHT; y += 4)
        text_add(&text, "a\na\nb\nb\n");
    hp_puzzle *column = read_puzzle(text.bytes);
    clicks = clicks_at_origin(HEIGHT / 2);
    hp_error error = {0};
    assert_false(solve_puzzle(column->puzzle.setup, &budget, &result, &error));
    assert_true(error.code == HP_OVER_BUDGET && result.status == HP_UNKNOWN);
    assert_contains(error.message, "of the starting line's 200000 moves");

    hp_moves start = {column->puzzle.setup->rules, clicks};
    hp_explanation *hint =
        hp_explain(column, &(hp_budget){.seconds = 1e-9, .start = &start}, NULL, 0, NULL);
    require(hint && hint->result.status == HP_UNKNOWN);
    assert_contains(hint->message, "of 200000 moves could be replayed");
    hp_explanation_free(hint);
    text_free(&text);
    moves_free(&clicks);
    hp_puzzle_free(column);
}

// ---- Embedding

// Returns the TwoDots board, of about half a million cells, of a formula that 1 satisfies.
static hp_puzzle *large_reduction(void) {
    enum { CLAUSES = 220 };
    Text formula = {0};
    text_printf(&formula, "p cnf 3 %d\n", CLAUSES);
    for (int i = 0; i < CLAUSES; i++)
        text_add(&formula, "1 2 -3 0\n");
    hp_puzzle *puzzle = reduce_text("3sat", "dots", NULL, formula.bytes);
    text_free(&formula);
    return puzzle;
}

static bool stop_at_once(void *context, const hp_result *so_far) {
    (void)context, (void)so_far;
    return true;
}

TEST(embedding_stops_while_it_builds_and_while_it_replays) {
    hp_puzzle *puzzle = large_reduction();
    hp_embedding *embedding =
        hp_embed_witness(puzzle, NULL, &(hp_budget){.should_stop = stop_at_once}, NULL, 0, NULL);
    require(embedding && embedding->result.status == HP_UNKNOWN && !embedding->result.moves);
    assert_contains(embedding->reason, "while the board was built");
    hp_embedding_free(embedding);

    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, &(Budget){.seconds = HOUR});
    Meter meter = {.run = &budgeted.run};
    Provenance provenance;
    require(provenance_read(&provenance, &puzzle->puzzle, NULL, &meter, NULL));
    for (int is_late = 0; is_late <= 1; is_late++) {
        budgeted.run.started -= is_late * 2 * HOUR;
        Witness witness = {0};
        for (int variable = 1; variable <= 3; variable++)
            rows_add(&witness, variable);
        MoveList moves = {0};
        hp_verdict verdict;
        assert_int_equal(
            applied_chain_embed(&provenance.applied, &puzzle->puzzle, &witness, &moves, &verdict),
            is_late ? CONVERSION_STOPPED : CONVERSION_VALID);
        moves_free(&moves);
        rows_free(&witness);
    }
    provenance_free(&provenance);
    hp_puzzle_free(puzzle);
}

static bool stop_reading(void *context) {
    (void)context;
    return true;
}

// Reads a board of so many rows for a caller who stops at the first chance.
static hp_code read_until_stopped(const char *keys, const char *row, int height) {
    Text text = {0};
    text_add(&text, keys);
    for (int y = 0; y < height; y++)
        text_add(&text, row);
    const hp_read_options options = {.default_game = "samegame", .should_stop = stop_reading};
    char name[HP_NAME_SIZE] = "";
    hp_error error = {0};
    hp_puzzle_free(hp_cursor_read_puzzle((hp_cursor){.text = text.bytes, .length = text.length},
                                         &options, name, &error));
    text_free(&text);
    return error.code;
}

TEST(reading_stops_on_a_huge_board_and_never_on_a_small_one) {
    assert_int_equal(read_until_stopped("size: 3x50000\nboard:\n", "R G B\n", 50000),
                     HP_OVER_BUDGET);
    const char *const rows[] = {"R G B\n", "RGB\n", "R,G,B\n", "| R | G | B |\n", "[1, 2, 3],\n"};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        assert_int_equal(read_until_stopped("", rows[i], 50000), HP_OVER_BUDGET);
        assert_int_equal(read_until_stopped("", rows[i], 50), HP_OK);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(closing_a_column_changes_a_few_numbers),
                     cmocka_unit_test(a_square_looks_only_at_the_columns_of_its_colour),
                     cmocka_unit_test(a_cascade_is_cut_short_and_leaves_the_referee_usable),
                     cmocka_unit_test(a_search_stops_inside_its_first_move),
                     cmocka_unit_test(a_search_leaves_time_for_its_line),
                     cmocka_unit_test(a_late_line_counts_as_far_as_it_was_replayed),
                     cmocka_unit_test(a_starting_line_is_kept_whole_or_the_call_fails),
                     cmocka_unit_test(embedding_stops_while_it_builds_and_while_it_replays),
                     cmocka_unit_test(reading_stops_on_a_huge_board_and_never_on_a_small_one));
}
