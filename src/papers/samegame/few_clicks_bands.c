// The experiments on our own boards for few clicks, which are made of bands. They test the size
// formulas and the two lemmas of docs/papers/samegame-few-clicks.md, and use that page's letters.
#include <inttypes.h>

#include "base/numeric.h"
#include "games/samegame/rules.h"
#include "papers/samegame/few_clicks.h"
#include "papers/walk.h"

// ---- Sizes

static BoardMeasures three_colour_measures(int64_t n, int64_t e, int64_t k) {
    const int64_t d = 2 * e + 1;
    const int64_t h = n * (3 * n + 12) + 8;
    const int64_t z = h - k * (3 * n + 9);
    return (BoardMeasures){d + 2, h + 1, d * h + 2 * z + 2, 3, k + 3};
}

static BoardMeasures four_colour_measures(int64_t n, int64_t e, int64_t k) {
    const BoardMeasures three = three_colour_measures(n, e, k);
    return (BoardMeasures){three.width + 1, three.height, three.tiles + 2, 4, k + 4};
}

static BoardMeasures score_measures(int64_t n, int64_t e, int64_t k) {
    const int64_t d = 2 * e + 3;
    const int64_t q = n + 3;
    const int64_t p = q * (n + 5);
    const int64_t h = n * (p + q) + 2 * q + 2;
    const int64_t block = d * p * (n + 1);
    return (BoardMeasures){d, h + k - 1 + block, d * h + k - 1 + 2 * block, 2, k + 1};
}

static BoardMeasures quadratic_measures(int64_t n, int64_t e, int64_t k) {
    const int64_t d = 2 * e + 4;
    const int64_t h = (2 * n + 2) * (n + 3) + 2;
    const int64_t block = 3 * d * (h + n);
    return (BoardMeasures){d, h + n + block, d * h + 2 * n - k + 1 + 3 * block, 2, k + 1};
}

typedef struct {
    const char *name;
    BoardMeasures (*measures)(int64_t n, int64_t e, int64_t k);
} BandVariant;

static const BandVariant VARIANTS[] = {{"default", three_colour_measures},
                                       {"four-colours", four_colour_measures},
                                       {"score", score_measures},
                                       {"quadratic-score", quadratic_measures}};

// Returns the graph of a board, or NULL if its k is out of range and the board is a fixed one.
static const Instance *graph_of(const ReducedBoard *board) {
    const Instance *graph = &board->applied.instances[0];
    return graph->k >= 1 && graph->k <= graph->element_count ? graph : NULL;
}

typedef struct {
    BoardVisitor visitor;
    const BandVariant *variant;
    uint64_t boards, misfits;
} BandSizes;

static void measure_board(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board) {
    (void)run;
    BandSizes *sizes = (BandSizes *)visitor;
    const Instance *graph = graph_of(board);
    if (!graph)
        return;
    sizes->boards++;
    sizes->misfits += !board_measures_equal(
        few_clicks_measure(board),
        sizes->variant->measures(graph->element_count, (int64_t)graph->rows.count, graph->k));
}

static void test_sizes(ExperimentRun *run) {
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        const Route route = few_clicks_route(VARIANTS[i].name);
        BandSizes sizes = {.visitor = {measure_board}, .variant = &VARIANTS[i]};
        experiment_visit_boards(run, &route, 1, 4, &sizes.visitor);
        experiment_expect(run, sizes.misfits == 0,
                          "Of %" PRIu64 " %s boards, %" PRIu64 " differ from the manual in their "
                          "width, height, tiles, colours or clicks.",
                          sizes.boards, route.variant, sizes.misfits);
    }
}

const Experiment BAND_BOARD_SIZES_EXPERIMENT = {
    .name = "band-board-sizes",
    .summary = "Compares our boards for few clicks with the manual's size formulas.",
    .perform = test_sizes,
};

// ---- The lemmas

enum { MOST_VERTICES = 3 };

// A set of the bands under the bridge. Band i from the floor is bit i, so the red ones are even.
typedef int32_t BandSet;
enum { RED_BANDS = 0x55555555 };

typedef struct {
    PositionVisitor visitor;
    const ReducedBoard *board;
    int32_t band_width, band_height; // No tile of a band is outside this rectangle.
    uint64_t positions, torn, too_fast, wins, bad_wins;
} BandWatcher;

// Tags each tile under the bridge with the set of its band. At the start each band is one run of
// each column, and the columns on the right of the bands have one run in all.
static void tag_bands(BandWatcher *watcher, int32_t *tags) {
    const Grid *grid = &watcher->board->puzzle.spec.grid;
    const int32_t band_count = 2 * (int32_t)graph_of(watcher->board)->element_count + 2;
    watcher->band_width = watcher->band_height = 0;
    for (int32_t x = 0; x < grid->width; x++) {
        int32_t y = 0;
        for (int32_t band = 0; band < band_count; band++) {
            int32_t top = y;
            while (top < grid->height && *grid_at(grid, x, top) == *grid_at(grid, x, y))
                top++;
            if (top == grid->height || *grid_at(grid, x, top) == SYMBOL_EMPTY)
                return;
            for (; y < top; y++)
                tags[y * grid->width + x] = 1 << band;
        }
        watcher->band_width = x + 1;
        watcher->band_height = max_i32(watcher->band_height, y);
    }
}

// Returns the bands that are left, or -1 if one of them does not reach across in one piece.
static BandSet whole_bands(const BandWatcher *watcher, const int32_t *tags) {
    const int32_t width = watcher->board->puzzle.spec.grid.width;
    BandSet bands = 0;
    for (int32_t x = 0; x < watcher->band_width; x++) {
        BandSet here = 0;
        BandSet joined_to_left = 0;
        for (int32_t y = 0; y < watcher->band_height; y++) {
            const int32_t *tag = &tags[y * width + x];
            here |= *tag;
            joined_to_left |= x == 0 ? *tag : *tag & tag[-1];
        }
        if (joined_to_left != here || (x > 0 && here != bands))
            return -1;
        bands = here;
    }
    return bands;
}

// Returns true if a win uses every click, and lifts to an independent set of exactly k vertices.
static bool is_as_proved(const ReducedBoard *board, const MoveList *win) {
    Witness witness = {.memory = board->applied.memory};
    char reason[HP_MESSAGE_SIZE];
    const Conversion lift =
        applied_chain_lift(&board->applied, &board->puzzle, win, &witness, reason);
    const bool has_k = (int64_t)witness.number_count == graph_of(board)->k;
    rows_free(&witness);
    // If the budget has ended, the walk stops at its next step.
    if (lift != CONVERSION_VALID)
        return lift != CONVERSION_INVALID;
    return has_k && (int32_t)win->count == board->puzzle.setup->move_limit;
}

// Returns true if the board had a wall, and no longer has. One green tile may be left without it.
static bool is_wall_gone(const Referee *referee) {
    const SameGameSetup *setup = samegame_setup(referee->setup);
    const Symbol green = symbols_find(&setup->base.grid->symbols, span_of("G"));
    return green != SYMBOL_NONE && samegame_counts(setup, referee->position)[green - 1] <= 1;
}

static bool watch_bands(PositionVisitor *visitor, const WalkPosition *position) {
    BandWatcher *watcher = (BandWatcher *)visitor;
    const BandSet bands = whole_bands(watcher, position->tags);
    const int64_t red_gone = graph_of(watcher->board)->element_count + 1 -
                             __builtin_popcount((unsigned)(bands & RED_BANDS));
    watcher->positions++;
    watcher->torn += bands < 0;
    watcher->too_fast +=
        red_gone > (int64_t)position->line->count && !is_wall_gone(&position->referee);
    if (referee_outcome(&position->referee, NULL).value <
        position->referee.setup->thresholds.win_at)
        return true;
    watcher->wins++;
    watcher->bad_wins += !is_as_proved(watcher->board, position->line);
    return false;
}

typedef struct {
    BoardVisitor visitor;
    BandWatcher watcher;
} BandSurvey;

static void walk_board(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board) {
    BandWatcher *watcher = &((BandSurvey *)visitor)->watcher;
    if (!graph_of(board))
        return;
    int32_t *tags = memory_alloc(run->memory, grid_area(&board->puzzle.spec.grid), sizeof *tags);
    if (experiment_has_memory(run, tags != NULL) && tags) {
        watcher->board = board;
        tag_bands(watcher, tags);
        experiment_walk(run, &board->puzzle, tags, &watcher->visitor);
    }
    memory_free(tags);
}

static void test_lemmas(ExperimentRun *run) {
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        const Route route = few_clicks_route(VARIANTS[i].name);
        BandSurvey survey = {.visitor = {walk_board}, .watcher.visitor = {watch_bands}};
        experiment_visit_boards(run, &route, 1, MOST_VERTICES, &survey.visitor);
        const BandWatcher *seen = &survey.watcher;
        experiment_expect(run, seen->torn == 0 && seen->too_fast == 0,
                          "The %s boards of up to %d vertices have %" PRIu64
                          " reachable positions. A band is torn in %" PRIu64 ", and %" PRIu64
                          " have lost more red bands than Lemma B allows.",
                          route.variant, MOST_VERTICES, seen->positions, seen->torn,
                          seen->too_fast);
        experiment_expect(run, seen->wins > 0 && seen->bad_wins == 0,
                          "Of those, %" PRIu64 " are won, and %" PRIu64
                          " of the wins save a click or fail to lift to k independent vertices.",
                          seen->wins, seen->bad_wins);
    }
}

const Experiment WHOLE_BANDS_EXPERIMENT = {
    .name = "whole-bands",
    .summary = "Tests the lemmas of our proofs for few clicks in every reachable position of "
               "small boards.",
    .perform = test_lemmas,
};
