#include "papers/samegame/two_columns_lemmas.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/numeric.h"
#include "games/samegame/rules.h"
#include "papers/walk.h"
#include "problems/numbers/sum_ordering.h"

static const Route PUBLISHED = {.from = "sum-ordering", .to = "samegame", .variant = "published"};
static const Route REPAIRED = {.from = "sum-ordering", .to = "samegame"};

// The instances of `check` have the sum of the numbers as their last target, and no target twice.
static int32_t target_count(const ReducedBoard *board) {
    return (int32_t)rows_get(&board->applied.instances[0].rows, ROW_OF_TARGETS).count;
}

// Returns the paper's unit of length, L.
static int64_t unit_length(const ReducedBoard *board) {
    return 8 * row_sum(rows_get(&board->applied.instances[0].rows, ROW_OF_NUMBERS)) + 2;
}

// Returns the gadget of a verifier, counted from 0, or NULL past the last.
static const hp_gadget *verifier_at(const ReducedBoard *board, int32_t index) {
    for (size_t i = 0; i < board->gadgets.count; i++)
        if (gadget_is(&board->gadgets.items[i], "verifier") && index-- == 0)
            return &board->gadgets.items[i];
    return NULL;
}

// ---- Lemma 2

// The bundles are numbered from 1: first S_0, and then C_j, C*_j and S_j for each verifier j.
enum { NO_BUNDLE, BUNDLES_PER_VERIFIER = 3, LARGEST_SUM = 4 };
enum { MAX_BUNDLES = 2 + BUNDLES_PER_VERIFIER * LARGEST_SUM };

// Tags the tiles of one column with their bundles. The gates are the first and the last red tile of
// the column within a verifier's gadget.
static void tag_column(const ReducedBoard *board, int32_t x, int32_t *tags) {
    const Grid *grid = &board->puzzle.spec.grid;
    const Symbol red = symbols_find(&grid->symbols, span_of("R"));
    // Of the base, only the top right tile is in a bundle.
    int32_t y = 2 * target_count(board) - x;
    for (int32_t j = 0; y < grid->height; j++) {
        const hp_gadget *verifier = verifier_at(board, j);
        int32_t lower_gate = verifier ? verifier->y : grid->height;
        int32_t upper_gate = verifier ? verifier->y + verifier->height - 1 : grid->height;
        while (verifier && *grid_at(grid, x, lower_gate) != red)
            lower_gate++;
        while (verifier && *grid_at(grid, x, upper_gate) != red)
            upper_gate--;
        const int32_t separator = 1 + BUNDLES_PER_VERIFIER * j;
        for (; y < lower_gate; y++)
            tags[2 * y + x] = *grid_at(grid, x, y) == red ? NO_BUNDLE : separator;
        for (y++; y < upper_gate; y++)
            tags[2 * y + x] = separator + (*grid_at(grid, x, y) == red ? 2 : 1);
        y++;
    }
}

typedef struct {
    PositionVisitor visitor;
    int32_t *groups; // The group of each cell, in the order of a Grid.
    uint64_t positions, positions_with_split;
} BundleWatcher;

// Numbers the groups. With two columns, it is enough to go up the rows: the two tiles of a row can
// continue different groups of one colour only if the row below has already joined them.
static void number_groups(const Referee *referee, int32_t *groups) {
    const SameGameSetup *setup = samegame_setup(referee->setup);
    for (int32_t y = 0; y < setup->base.grid->height; y++) {
        Symbol colours[2];
        bool continues[2];
        int32_t *row = &groups[2 * (size_t)y];
        for (int32_t x = 0; x < 2; x++) {
            colours[x] = samegame_tile(setup, referee->position, (Cell){x, y});
            continues[x] =
                y > 0 && colours[x] == samegame_tile(setup, referee->position, (Cell){x, y - 1});
            row[x] = continues[x] ? row[x - 2] : 2 * y + x + 1;
        }
        if (colours[0] == colours[1])
            row[0] = row[1] = row[continues[0] ? 0 : 1];
    }
}

static bool watch_bundles(PositionVisitor *visitor, const WalkPosition *position) {
    enum { NOT_SEEN = 0, SINGLETONS = -1 };
    BundleWatcher *watcher = (BundleWatcher *)visitor;
    const SameGameSetup *setup = samegame_setup(position->referee.setup);
    number_groups(&position->referee, watcher->groups);
    int32_t group_of_bundle[MAX_BUNDLES] = {NOT_SEEN};
    bool is_split = false;
    for (int32_t i = 0; i < 2 * setup->base.grid->height; i++) {
        const int32_t bundle = position->tags[i];
        if (bundle == NO_BUNDLE)
            continue;
        assert(bundle < MAX_BUNDLES);
        const int32_t group =
            samegame_is_playable(setup, position->referee.position, (Cell){i % 2, i / 2})
                ? watcher->groups[i]
                : SINGLETONS;
        is_split |= group_of_bundle[bundle] != NOT_SEEN && group_of_bundle[bundle] != group;
        group_of_bundle[bundle] = group;
    }
    watcher->positions++;
    watcher->positions_with_split += is_split;
    return !is_split;
}

typedef struct {
    BoardVisitor visitor;
    BundleWatcher watcher;
    uint64_t boards;
} BundleSurvey;

static void walk_board(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board) {
    BundleSurvey *survey = (BundleSurvey *)visitor;
    const size_t cells = grid_area(&board->puzzle.spec.grid);
    int32_t *tags = memory_alloc(run->memory, 2 * cells, sizeof *tags);
    if (experiment_has_memory(run, tags != NULL) && tags) {
        tag_column(board, 0, tags);
        tag_column(board, 1, tags);
        survey->watcher.groups = tags + cells;
        survey->boards += experiment_walk(run, &board->puzzle, tags, &survey->watcher.visitor);
    }
    memory_free(tags);
}

static void test_bundles_of(ExperimentRun *run, const Route *route, const char *kind) {
    BundleSurvey survey = {.visitor = {walk_board}, .watcher.visitor = {watch_bundles}};
    experiment_visit_boards(run, route, 1, LARGEST_SUM, &survey.visitor);
    experiment_expect(run, survey.watcher.positions_with_split == 0,
                      "The %" PRIu64 " %s boards whose numbers sum to at most %d have %" PRIu64
                      " reachable positions. A bundle is split in %" PRIu64 " of them.",
                      survey.boards, kind, LARGEST_SUM, survey.watcher.positions,
                      survey.watcher.positions_with_split);
}

static void test_bundles(ExperimentRun *run) {
    test_bundles_of(run, &PUBLISHED, "published");
    test_bundles_of(run, &REPAIRED, "repaired");
}

const Experiment BUNDLES_EXPERIMENT = {
    .name = "bundles",
    .summary = "Follows each bundle of tiles through every reachable position of small boards.",
    .perform = test_bundles,
};

// ---- Sizes

typedef struct {
    BoardVisitor visitor;
    uint64_t boards, misshapen, too_tall;
    double tallest_verifier; // Its height, as a multiple of L.
} TwoColumnSizes;

static void measure_board(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board) {
    (void)run;
    TwoColumnSizes *sizes = (TwoColumnSizes *)visitor;
    const Grid *grid = &board->puzzle.spec.grid;
    const bool is_full = *grid_at(grid, 0, grid->height - 1) != SYMBOL_EMPTY &&
                         *grid_at(grid, 1, grid->height - 1) != SYMBOL_EMPTY;
    sizes->boards++;
    sizes->misshapen += grid->width != 2 || grid->symbols.count - 1 != 2 || !is_full;
    sizes->too_tall += grid->height > 6 * unit_length(board) * (2 * target_count(board) + 2);
    for (int32_t j = 0; verifier_at(board, j); j++) {
        const double height = verifier_at(board, j)->height / (double)unit_length(board);
        sizes->tallest_verifier =
            height > sizes->tallest_verifier ? height : sizes->tallest_verifier;
    }
}

static void test_sizes(ExperimentRun *run) {
    TwoColumnSizes sizes = {.visitor = {measure_board}};
    experiment_visit_boards(run, &REPAIRED, 1, 7, &sizes.visitor);
    experiment_expect(run, sizes.misshapen == 0,
                      "Of %" PRIu64 " boards, %" PRIu64
                      " are not full rectangles of two columns and two colours.",
                      sizes.boards, sizes.misshapen);
    experiment_expect(run, sizes.too_tall == 0,
                      "%" PRIu64 " are taller than the paper's 2m + 2 gadgets of 6L rows each.",
                      sizes.too_tall);
    experiment_note(run, "Our tallest verifier has %.1fL rows, where the text allows 6L.",
                    sizes.tallest_verifier);
}

const Experiment TWO_COLUMN_SIZES_EXPERIMENT = {
    .name = "two-column-sizes",
    .summary = "Compares the boards of two columns with the sizes that the paper states.",
    .perform = test_sizes,
};
