// The experiments on our readings of the boards in Section 7 of the Clickomania paper. The letters
// are the paper's, except that n is the number of vertices.
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"
#include "games/samegame/rules.h"
#include "papers/samegame/few_clicks.h"

// ---- Lemma 3

// Two vertices come closest to this bound on the tiles, since h is then 3.
enum { TILES_PER_FIFTH_POWER = 2400 };

enum { PUBLISHED_SCORE, PUBLISHED_CLEAR, PATCHED_SCORE };
static const char *const VARIANTS[] = {"published-score", "published-clear", "patched-score"};

// Compares the board of the complete graph with the paper's formulas.
static void measure_complete_graph(ExperimentRun *run, int64_t n, int64_t k, size_t variant) {
    Text graph = {.memory = run->memory};
    text_printf(&graph, "c k %" PRId64 "\n", k);
    for (int64_t high = 2; high <= n; high++)
        for (int64_t low = 1; low < high; low++)
            text_printf(&graph, "%" PRId64 " %" PRId64 "\n", low, high);

    const int64_t c = 11;
    const int64_t h = (n % 2 == 0) == (variant == PATCHED_SCORE) ? n : n + 1;
    const int64_t band = variant == PATCHED_SCORE ? 4 * h : 0;
    const int64_t w = 8 * (n * (n - 1) / 2) + c + 1;
    const int64_t psi = h * (2 * c * (k + 1) + 2 * w + (6 * n + 4) * (w + c) * n) - c;
    const int64_t height = h * n * (6 * n + 4) + 2 * h * (k + 1) - 1 + psi + band;
    const int64_t side_tiles = 3 * (2 * h * n * (6 * n + 4 - 2 * k) - 2 * h * k + 1);
    const BoardMeasures expected =
        variant == PUBLISHED_CLEAR
            ? (BoardMeasures){w + c + 6, height, (c + 1) * psi + side_tiles, 4, k + 4}
            : (BoardMeasures){w + c, height, (2 * c + 1) * psi + band * (w + c), 2, k + 1};

    const Route route = few_clicks_route(VARIANTS[variant]);
    ReducedBoard board;
    experiment_has_memory(run, !graph.failed);
    if (experiment_build(run, &board, &route, graph.failed ? "" : graph.bytes)) {
        const BoardMeasures measures = few_clicks_measure(&board);
        const int64_t fifth_power = n * n * n * n * n;
        experiment_expect(run,
                          board_measures_equal(measures, expected) &&
                              measures.tiles <= TILES_PER_FIFTH_POWER * fifth_power,
                          "For the complete graph on %" PRId64 " vertices with k = %" PRId64
                          ", %s has %" PRId64 " colours, %" PRId64 " clicks and %" PRId64
                          " tiles, which is %.1f Psi or %" PRId64 " |V|^5.",
                          n, k, route.variant, measures.colours, measures.clicks, measures.tiles,
                          (double)measures.tiles / (double)psi, measures.tiles / fifth_power);
    }
    reduced_board_free(&board);
    text_free(&graph);
}

static void test_sizes(ExperimentRun *run) {
    for (size_t variant = 0; variant < COUNT_OF(VARIANTS); variant++)
        for (int64_t n = 2; n <= 5; n++)
            measure_complete_graph(run, n, n - 1, variant);
    experiment_note(run, "Lemma 3 counts 3 Psi tiles, but an infinity block alone has 11 Psi.");
}

const Experiment STRIP_BOARD_SIZES_EXPERIMENT = {
    .name = "strip-board-sizes",
    .summary = "Compares the paper's boards for few clicks with the bounds of its Lemma 3.",
    .perform = test_sizes,
};

// ---- The eight readings

typedef struct {
    const char *variant;
    const char *column_strips[2];
    const char *graph;
    bool is_yes;
    const char *finding; // What happens if the reading fails on the graph.
} Counterexample;

static void test_readings(ExperimentRun *run, const Counterexample *example) {
    for (int reading = 0; reading < 8; reading++) {
        const hp_setting options[] = {{"parity", reading / 4 == 0 ? "odd" : "even"},
                                      {"plank-strip", reading / 2 % 2 == 0 ? "red" : "blue"},
                                      {"column-strip", example->column_strips[reading % 2]}};
        Route route = few_clicks_route(example->variant);
        route.options = options;
        route.option_count = COUNT_OF(options);
        ReducedBoard board;
        bool is_yes = false;
        hp_verdict of_witness;
        SolveResult result;
        if (experiment_build(run, &board, &route, example->graph) &&
            experiment_embed(run, &board, &is_yes, &of_witness) &&
            experiment_solve(run, &board.puzzle, &result))
            experiment_expect(
                run, is_yes == example->is_yes && is_yes != status_has_moves(result.status),
                "With an %s h, a %s strip on each plank, and a strip column that starts %s, %s.",
                options[0].value, options[1].value, options[2].value, example->finding);
        reduced_board_free(&board);
    }
}

static void test_score_readings(ExperimentRun *run) {
    test_readings(run, &(Counterexample){.variant = "published-score",
                                         .column_strips = {"blue", "red"},
                                         .graph = "c k 2\n1 2\n1 3\n2 3\n",
                                         .is_yes = false,
                                         .finding = "the triangle with k = 2 is a no-instance "
                                                    "whose board can be won"});
}

const Experiment SCORE_READINGS_EXPERIMENT = {
    .name = "score-readings",
    .summary = "Solves a counterexample to each of our eight readings of the k-click score board.",
    .perform = test_score_readings,
};

static void test_clear_readings(ExperimentRun *run) {
    test_readings(run, &(Counterexample){.variant = "published-clear",
                                         .column_strips = {"green", "yellow"},
                                         .graph = "c k 1\n1 2\n",
                                         .is_yes = true,
                                         .finding = "one edge with k = 1 is a yes-instance whose "
                                                    "board cannot be cleared"});
}

const Experiment CLEAR_READINGS_EXPERIMENT = {
    .name = "clear-readings",
    .summary = "Solves a counterexample to each of our eight readings of the k-click board that "
               "is to be cleared.",
    .perform = test_clear_readings,
};

// ---- The patched reading

// Clicks the bottom left tile of a gadget. Every tile that its column has lost must have been under
// it. Returns the points of the click, or 0 if it is illegal.
static int64_t click_gadget(ExperimentRun *run, const ReducedBoard *board, Referee *referee,
                            const char *label) {
    const hp_gadget *gadget = gadgets_find(&board->gadgets, span_of(label), NULL);
    assert(gadget);
    const Grid *grid = &board->puzzle.spec.grid;
    const SameGamePosition *position = referee->position;
    int32_t first_height = grid->height;
    while (*grid_at(grid, gadget->x, first_height - 1) == SYMBOL_EMPTY)
        first_height--;
    const int32_t fall =
        first_height - samegame_height(samegame_setup(referee->setup), position, gadget->x);

    const int64_t points_before = position->points;
    MoveList click = {.memory = run->memory};
    if (experiment_has_memory(run, moves_add_click(&click, (Cell){gadget->x, gadget->y - fall})))
        referee_play_line(referee, &click, NULL, &run->meter);
    moves_free(&click);
    return position->points - points_before;
}

// Plays k - 1 planks from the bottom up, and then each infinity block by itself.
static void play_planks_upward(ExperimentRun *run, const ReducedBoard *board, Referee *referee) {
    const int64_t k = board->applied.instances[0].k;
    for (int64_t vertex = 1; vertex < k; vertex++) {
        char label[40];
        snprintf(label, sizeof label, "vertex plank %" PRId64, vertex);
        experiment_note(run, "From the bottom up, %s gives %" PRId64 " points.", label,
                        click_gadget(run, board, referee, label));
    }
    click_gadget(run, board, referee, "left infinity block");
    click_gadget(run, board, referee, "right infinity block");
}

static void test_patched_reading(ExperimentRun *run) {
    const Route route = few_clicks_route("patched-score");
    ReducedBoard board;
    Referee referee = {0};
    bool is_yes = true;
    hp_verdict of_witness;
    if (experiment_build(run, &board, &route, "c k 11\np edge 12 2\ne 1 2\ne 3 4\n") &&
        experiment_embed(run, &board, &is_yes, &of_witness) &&
        experiment_has_memory(run, referee_open(&referee, board.puzzle.setup, run->memory))) {
        play_planks_upward(run, &board, &referee);
        const int64_t score = referee_outcome(&referee, NULL).value;
        const int64_t goal = board.puzzle.setup->thresholds.win_at;
        experiment_expect(run, !is_yes && score >= goal,
                          "Twelve vertices with two separate edges and k = 11 are a no-instance. "
                          "Ten planks and the two infinity blocks score %" PRId64
                          ", and the goal is %" PRId64 ".",
                          score, goal);
    }
    referee_close(&referee);
    reduced_board_free(&board);
}

const Experiment PATCHED_READING_EXPERIMENT = {
    .name = "patched-reading",
    .summary = "Wins the patched k-click score board of a no-instance, with one plank too few.",
    .perform = test_patched_reading,
};
