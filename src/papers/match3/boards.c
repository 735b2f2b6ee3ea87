// The experiments that look at the match-three boards as they are built: their filler and their
// sizes.
#include <inttypes.h>
#include <string.h>

#include "base/numeric.h"
#include "papers/match3/experiments.h"

static Route route_to(const char *variant) {
    return (Route){.from = "1in3sat", .to = "match3", .variant = variant};
}

// ---- The filler

// A swap and its run lie within four columns, and the filler repeats after two columns and two
// rows. So a window of this size, with every fall below FALLS in each column, shows every case.
enum { WINDOW_WIDTH = 6, WINDOW_HEIGHT = 8, FALLS = 3 };

// The lowest filler gems of some columns, from the bottom up.
typedef char FillerWindow[WINDOW_WIDTH][WINDOW_HEIGHT];

// Returns the number of columns whose gems, apart from A and B, are not the column's two filler
// kinds by turns. It starts at column 1, since column 0 may be the sequencer.
static int32_t read_filler(const Grid *grid, FillerWindow window) {
    int32_t broken = 0;
    for (int32_t x = 1; x < grid->width; x++) {
        int32_t count = 0;
        bool alternates = true;
        for (int32_t y = 0; y < grid->height; y++) {
            const char gem = symbols_name(&grid->symbols, *grid_at(grid, x, y))[0];
            if (gem == 'A' || gem == 'B')
                continue;
            alternates &= gem == (x % 2 == 0 ? "CD" : "EF")[count % 2];
            if (x <= WINDOW_WIDTH && count < WINDOW_HEIGHT)
                window[x - 1][count] = gem;
            count++;
        }
        broken += !alternates || count < WINDOW_HEIGHT;
    }
    return broken;
}

// The digits of `falls`, in base FALLS, say how far each column has fallen. A board with a run is
// refused when it is read, which ends the experiment with an error.
static bool offers_swap(ExperimentRun *run, FillerWindow window, int32_t falls) {
    Text file = {.memory = run->memory};
    text_printf(&file, "game: match3\nboard:\n");
    for (int32_t y = WINDOW_HEIGHT - 1; y >= 0; y--) {
        for (int32_t x = 0, rest = falls; x < WINDOW_WIDTH; x++, rest /= FALLS) {
            const int32_t row = y + rest % FALLS;
            text_printf(&file, "%c%c", row < WINDOW_HEIGHT ? window[x][row] : '.',
                        x + 1 < WINDOW_WIDTH ? ' ' : '\n');
        }
    }
    Puzzle puzzle = puzzle_new(run->memory);
    Referee referee = {0};
    const bool has_swap =
        experiment_has_memory(run, !file.failed) && experiment_read(run, &puzzle, file.bytes) &&
        experiment_has_memory(run, referee_open(&referee, puzzle.setup, run->memory)) &&
        referee_has_move(&referee);
    referee_close(&referee);
    puzzle_free(&puzzle);
    text_free(&file);
    return has_swap;
}

static void test_filler(ExperimentRun *run) {
    static const char *const VARIANTS[] = {"default", "five-kinds", "wires"};
    FillerWindow window = {{0}};
    int32_t columns = 0;
    int32_t broken = 0;
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        const Route route = route_to(VARIANTS[i]);
        ReducedBoard board;
        if (experiment_build(run, &board, &route, "p cnf 3 2\n1 2 3 0\n1 2 0\n")) {
            columns += board.puzzle.spec.grid.width - 1;
            broken += read_filler(&board.puzzle.spec.grid, window);
        }
        reduced_board_free(&board);
    }
    experiment_expect(run, broken == 0,
                      "Of %d columns on the boards of three constructions, %d do not hold their "
                      "two filler kinds by turns.",
                      columns, broken);
    if (broken > 0)
        return;
    int32_t ways = 1;
    for (int32_t x = 0; x < WINDOW_WIDTH; x++)
        ways *= FALLS;
    int32_t with_swap = 0;
    for (int32_t falls = 0; falls < ways; falls++)
        with_swap += offers_swap(run, window, falls);
    experiment_expect(run, with_swap == 0,
                      "%d columns of that filler can fall by up to %d rows each in %d ways. None "
                      "has a run, and %d offer a swap.",
                      WINDOW_WIDTH, FALLS - 1, ways, with_swap);
}

const Experiment FILLER_EXPERIMENT = {
    .name = "filler",
    .summary = "Lets the columns of the filler fall in every way, and looks for a run or a swap.",
    .perform = test_filler,
};

// ---- Sizes

// Returns the size that the manual gives for the variant's board.
static Extent size_in_manual(const char *variant, const Instance *formula) {
    const int64_t n = formula->element_count;
    const int64_t m = (int64_t)formula->rows.count;
    if (strcmp(variant, "five-kinds") == 0)
        return (Extent){6 * m + 7, (27 * n + 360) * (15 * n + 6 * m + 6)};
    if (strcmp(variant, "default") == 0)
        return (Extent){6 * m + 9, (4 * n + 64) * (15 * n + 6 * m + 6)};
    if (strcmp(variant, "turns") == 0)
        return (Extent){6 * m + 9, (4 * n + 64) * (16 * n + 6 * m + 7)};
    if (strcmp(variant, "wires") != 0)
        return (Extent){6 * m + 9, (4 * n + 64) * (15 * n + 12 * m + 6)};
    const int64_t at_least_one = max_i64(n, 1);
    int64_t unused = 0;
    for (int64_t variable = 1; variable <= at_least_one; variable++)
        unused += !row_contains(rows_all(&formula->rows), variable);
    const int64_t all =
        at_least_one + max_i64(0, min_i64(at_least_one, m + unused) - (m > 0 ? 2 : 1));
    return (Extent){6 * m + 16, all * (196 * all + 28 * m + 617) - 4};
}

static int32_t count_kinds(const Grid *grid) {
    uint32_t seen = 0;
    for (size_t i = 0; i < grid_area(grid); i++)
        seen |= 1U << grid->cells[i];
    return __builtin_popcount(seen);
}

typedef struct {
    BoardVisitor visitor;
    const char *variant;
    bool is_square;
    uint64_t boards, misshapen, with_other_kinds;
} Match3Sizes;

static void measure_board(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board) {
    (void)run;
    Match3Sizes *sizes = (Match3Sizes *)visitor;
    const Grid *grid = &board->puzzle.spec.grid;
    const Extent stated = size_in_manual(sizes->variant, &board->applied.instances[0]);
    sizes->boards++;
    sizes->misshapen += grid->height != stated.height ||
                        grid->width != (sizes->is_square ? stated.height : stated.width);
    // An empty cell would count as one more kind.
    sizes->with_other_kinds +=
        count_kinds(grid) != (strcmp(sizes->variant, "five-kinds") == 0 ? 5 : 6);
}

static void measure_formula(Match3Sizes *sizes, ExperimentRun *run, const Route *route,
                            const char *formula) {
    ReducedBoard board;
    if (experiment_build(run, &board, route, formula))
        measure_board(&sizes->visitor, run, &board);
    reduced_board_free(&board);
}

static void test_sizes(ExperimentRun *run) {
    static const char *const VARIANTS[] = {"default", "pops",       "score", "score-moves",
                                           "turns",   "five-kinds", "wires"};
    static const hp_setting SQUARE = {"square", "yes"};
    Match3Sizes sizes = {.visitor = {measure_board}};
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        Route route = route_to(VARIANTS[i]);
        sizes.variant = VARIANTS[i];
        sizes.is_square = false;
        experiment_visit_boards(run, &route, 0, 2, &sizes.visitor);
        measure_formula(&sizes, run, &route, "p cnf 7 4\n1 2 3 0\n2 4 5 0\n1 5 0\n6 0\n");
        route.options = &SQUARE;
        route.option_count = 1;
        sizes.is_square = true;
        // A square board is large, so this is the smallest formula.
        measure_formula(&sizes, run, &route, "p cnf 0 0\n");
    }
    experiment_expect(run, sizes.misshapen == 0,
                      "Of %" PRIu64
                      " boards of the %zu variants, one of each padded to a square, %" PRIu64
                      " do not have the size that the manual gives.",
                      sizes.boards, COUNT_OF(VARIANTS), sizes.misshapen);
    experiment_expect(run, sizes.with_other_kinds == 0,
                      "%" PRIu64
                      " are not full of exactly six kinds of gem, or of five for five-kinds.",
                      sizes.with_other_kinds);
}

const Experiment MATCH3_SIZES_EXPERIMENT = {
    .name = "match3-sizes",
    .summary =
        "Compares the match-three boards with their size formulas, and counts their kinds of gem.",
    .perform = test_sizes,
};
