// The work has three stages. The first fills a table of best(i, j, k). The second reads from it a
// plan, which says which segments go together as a group. The third turns the plan into moves.
#include "games/samegame/column.h"

#include <assert.h>

#include "base/numeric.h"

enum {
    NO_SEGMENT = -1,
    MAX_SEGMENTS = 20000, // The time grows at least with the cube of this number.
};

// The worth of segments that cannot be cleared. Every real worth is at least 0. The sum of this and
// any other worth is still below 0, and does not overflow.
#define IMPOSSIBLE (INT64_MIN / 2)

typedef struct {
    Symbol colour;
    int32_t length;
    int32_t next_of_colour; // The next segment of its colour, or NO_SEGMENT.
    // The greatest k in its part of the table. More tiles cannot be attached to it, or else each
    // further one just adds 1 to the worth.
    int32_t most_attached;
    size_t table_start; // The index in the table of its first row.

    int32_t group;      // The last segment of its group in the plan, or NO_SEGMENT if it stays.
    int32_t tiles_left; // Its length, or 0 once the moves so far have removed it.
} ColumnSegment;

typedef struct {
    const SameGameOptions *options;
    Meter meter;
    bool is_upright; // True for a column, and false for a row.
    ColumnSegment *segments;
    int32_t count; // The number of segments.
    // For each i and k, this has a row that holds best(i, j, k) for every j from i on.
    int64_t *table;
    // Entry n is the most that the first n segments can bring. For a score, they need not all go.
    int64_t *best_of_first;
} ColumnSolver;

// The arguments of best(i, j, k): segments that are to be cleared, with tiles attached to the
// first.
typedef struct {
    int32_t first, last, attached;
} SegmentRange;

static bool counts_score(const ColumnSolver *solver) {
    return goal_counts_score(solver->options->goal);
}

// ---- The table

// Returns what a group of this many tiles brings. When the goal is to clear the board, that is -1
// for the move and 1 for each tile. The tiles add the same to every win, and keep the worth from
// being negative.
static int64_t worth_of_group(const ColumnSolver *solver, int32_t tiles) {
    if (tiles < solver->options->min_group)
        return IMPOSSIBLE;
    return counts_score(solver) ? scoring_points(&solver->options->scoring, tiles) : tiles - 1;
}

// Returns true if each further tile adds 1 to the worth of a group.
static bool worth_is_linear(const ColumnSolver *solver) {
    return !counts_score(solver) || solver->options->scoring.exponent == 1;
}

// Returns the table's row for i and `attached`, shifted so that j is its index.
static int64_t *row_of(const ColumnSolver *solver, int32_t i, int32_t attached) {
    assert(i >= 0 && i < solver->count && attached >= 0);
    const ColumnSegment *segment = &solver->segments[i];
    const size_t k = (size_t)min_i32(attached, segment->most_attached);
    return solver->table + segment->table_start + k * (size_t)(solver->count - i) - (size_t)i;
}

// Returns the worth of the attached tiles that the table has no row for. Where worth is linear, the
// table stops at one attached tile.
static int64_t worth_beyond_table(const ColumnSolver *solver, int32_t i, int32_t attached) {
    assert(worth_is_linear(solver) || attached <= solver->segments[i].most_attached);
    return max_i32(attached - solver->segments[i].most_attached, 0);
}

// Returns best(i, j, attached), or IMPOSSIBLE. An empty range is worth 0.
static int64_t best_of(const ColumnSolver *solver, int32_t i, int32_t j, int32_t attached) {
    if (i > j)
        return 0;
    const int64_t best = row_of(solver, i, attached)[j];
    return best < 0 ? IMPOSSIBLE : best + worth_beyond_table(solver, i, attached);
}

// Raises each entry of `row`, from `start` to `end` - 1, to the same entry of `other` plus `gain`.
static void raise_row(int64_t *restrict row, const int64_t *restrict other, int32_t start,
                      int32_t end, int64_t gain) {
    for (int32_t j = start; j < end; j++)
        row[j] = max_i64(row[j], other[j] + gain);
}

// Works out one row, from the rows of the later segments.
static void fill_row(ColumnSolver *solver, int32_t i, int32_t attached) {
    const ColumnSegment *segments = solver->segments;
    const int32_t tiles = attached + segments[i].length;
    int64_t *row = row_of(solver, i, attached);
    for (int32_t j = i; j < solver->count; j++)
        row[j] = IMPOSSIBLE;
    // The segment can go now, and then those after it are cleared by themselves.
    row[i] = worth_of_group(solver, tiles);
    if (row[i] >= 0 && i + 1 < solver->count)
        raise_row(row, row_of(solver, i + 1, 0), i + 1, solver->count, row[i]);
    // Or it can be attached to a later segment m.
    for (int32_t m = segments[i].next_of_colour; m != NO_SEGMENT; m = segments[m].next_of_colour) {
        const int64_t between = best_of(solver, i + 1, m - 1, 0);
        if (between >= 0)
            raise_row(row, row_of(solver, m, tiles), m, solver->count,
                      between + worth_beyond_table(solver, m, tiles));
    }
    // Gains must not pile up on IMPOSSIBLE from one row to the next.
    for (int32_t j = i; j < solver->count; j++)
        row[j] = row[j] < 0 ? IMPOSSIBLE : row[j];
}

// Fills the table and `best_of_first`. Each row is one node. Returns false if the budget ran out.
static bool fill_table(ColumnSolver *solver) {
    for (int32_t i = solver->count - 1; i >= 0; i--) {
        for (int32_t attached = 0; attached <= solver->segments[i].most_attached; attached++) {
            fill_row(solver, i, attached);
            if (!meter_spend(&solver->meter, 1))
                return false;
        }
    }
    int64_t *best = solver->best_of_first;
    for (int32_t n = 1; n <= solver->count; n++) {
        if (!counts_score(solver)) {
            best[n] = best_of(solver, 0, n - 1, 0);
            continue;
        }
        // The last of the n segments stays, or it ends a range that is cleared.
        best[n] = best[n - 1];
        for (int32_t i = 0; i < n; i++)
            best[n] = max_i64(best[n], best[i] + best_of(solver, i, n - 1, 0));
    }
    return true;
}

// ---- The plan

// Returns the segment to which the best plan for a range attaches the first one, or NO_SEGMENT if
// the first one ends its group.
static int32_t next_in_group(const ColumnSolver *solver, SegmentRange range) {
    const ColumnSegment *segments = solver->segments;
    const int32_t tiles = range.attached + segments[range.first].length;
    const int64_t best = best_of(solver, range.first, range.last, range.attached);
    assert(best >= 0);
    int32_t m = segments[range.first].next_of_colour;
    for (; m != NO_SEGMENT && m <= range.last; m = segments[m].next_of_colour) {
        const int64_t between = best_of(solver, range.first + 1, m - 1, 0);
        if (between + best_of(solver, m, range.last, tiles) == best)
            return m;
    }
    return NO_SEGMENT;
}

// Lists the ranges that the best plan clears, from the last to the first. Returns their number.
static int32_t list_cleared_ranges(const ColumnSolver *solver, SegmentRange *ranges) {
    const int64_t *best = solver->best_of_first;
    int32_t count = 0;
    for (int32_t end = solver->count; end > 0;) {
        int32_t first = 0;
        while (first < end && best[first] + best_of(solver, first, end - 1, 0) != best[end])
            first++;
        if (first < end) {
            ranges[count++] = (SegmentRange){.first = first, .last = end - 1};
            end = first;
        } else {
            end--;
        }
    }
    return count;
}

// Sets the `group` of each segment that goes. It also lists the groups, each by its last segment,
// so that inner groups come before those around them. Returns the number of groups. `stack` is
// working space, with an entry for each segment.
static int32_t plan_groups(ColumnSolver *solver, SegmentRange *stack, int32_t *groups) {
    ColumnSegment *segments = solver->segments;
    int32_t pending = list_cleared_ranges(solver, stack);
    int32_t count = 0;
    while (pending > 0) {
        assert(pending <= solver->count);
        const SegmentRange range = stack[--pending];
        ColumnSegment *segment = &segments[range.first];
        const int32_t next = next_in_group(solver, range);
        // For now, `group` is only the next segment of the group.
        segment->group = next == NO_SEGMENT ? range.first : next;
        if (next == NO_SEGMENT)
            groups[count++] = range.first;
        else
            stack[pending++] = (SegmentRange){
                .first = next, .last = range.last, .attached = range.attached + segment->length};
        const int32_t last = next == NO_SEGMENT ? range.last : next - 1;
        if (range.first < last)
            stack[pending++] = (SegmentRange){.first = range.first + 1, .last = last};
    }
    for (int32_t i = solver->count - 1; i >= 0; i--)
        if (segments[i].group != NO_SEGMENT)
            segments[i].group = segments[segments[i].group].group;
    return count;
}

// ---- The moves

// Returns true if a move of this colour reaches through the segment.
static bool is_gone_or_of_colour(const ColumnSegment *segment, Symbol colour) {
    return segment->tiles_left == 0 || segment->colour == colour;
}

// Adds the move that removes a group of the plan, and adds its points. A move also takes any
// neighbouring tiles of its colour. So a group that touches a part of another is not played, but
// joins that one, which never loses points. Returns false if memory ran out.
static bool play_group(ColumnSolver *solver, int32_t group, MoveList *line, int64_t *points) {
    ColumnSegment *segments = solver->segments;
    const Symbol colour = segments[group].colour;
    int32_t low = group;
    int32_t high = group;
    while (low > 0 && is_gone_or_of_colour(&segments[low - 1], colour))
        low--;
    while (high + 1 < solver->count && is_gone_or_of_colour(&segments[high + 1], colour))
        high++;
    int32_t other = NO_SEGMENT;
    for (int32_t i = low; i <= high; i++)
        if (segments[i].tiles_left > 0 && segments[i].group != NO_SEGMENT &&
            segments[i].group != group)
            other = segments[i].group;
    if (other != NO_SEGMENT) {
        for (int32_t i = 0; i <= high; i++)
            if (segments[i].group == group)
                segments[i].group = other;
        return true;
    }
    int32_t tiles_before = 0;
    for (int32_t i = 0; i < low; i++)
        tiles_before += segments[i].tiles_left;
    int32_t tiles = 0;
    for (int32_t i = low; i <= high; i++) {
        tiles += segments[i].tiles_left;
        segments[i].tiles_left = 0;
    }
    assert(tiles >= solver->options->min_group);
    *points += scoring_points(&solver->options->scoring, tiles);
    return moves_add_click(line,
                           solver->is_upright ? (Cell){0, tiles_before} : (Cell){tiles_before, 0});
}

// Offers the line of the best plan. Returns false if memory ran out.
static bool offer_best_line(ColumnSolver *solver, Run *run) {
    MoveList line = {.memory = run->memory};
    SegmentRange *stack = memory_alloc(run->memory, (size_t)solver->count, sizeof *stack);
    int32_t *groups = memory_alloc(run->memory, (size_t)solver->count, sizeof *groups);
    bool ok = stack && groups;
    const int32_t count = ok ? plan_groups(solver, stack, groups) : 0;
    int64_t points = 0;
    for (int32_t g = 0; ok && g < count; g++)
        ok = play_group(solver, groups[g], &line, &points);
    assert(!ok || !counts_score(solver) || points == solver->best_of_first[solver->count]);
    if (ok)
        run_offer(run, &line, counts_score(solver) ? points : -(Value)line.count);
    moves_free(&line);
    memory_free(stack);
    memory_free(groups);
    return ok;
}

// ---- Setting up

// Cuts the board into segments. Returns false if there are too many.
static bool read_segments(ColumnSolver *solver, const Grid *grid) {
    for (size_t i = 0; i < grid_area(grid) && grid->cells[i] != SYMBOL_EMPTY; i++) {
        if (i == 0 || grid->cells[i] != grid->cells[i - 1]) {
            if (solver->count == MAX_SEGMENTS)
                return false;
            solver->segments[solver->count++] = (ColumnSegment){
                .colour = grid->cells[i], .next_of_colour = NO_SEGMENT, .group = NO_SEGMENT};
        }
        ColumnSegment *segment = &solver->segments[solver->count - 1];
        segment->length++;
        segment->tiles_left++;
    }
    return true;
}

// Links the segments of each colour, gives each segment its rows, and allocates the table. Returns
// false if that does not fit in memory.
static bool allocate_table(ColumnSolver *solver, Memory *memory) {
    ColumnSegment *segments = solver->segments;
    // row_of shifts a row back by up to this many entries, which must stay within the table.
    uint64_t size = MAX_SEGMENTS;
    for (int32_t i = 0; i < solver->count; i++) {
        int32_t before = i - 1;
        while (before >= 0 && segments[before].colour != segments[i].colour)
            before--;
        if (before >= 0) {
            segments[before].next_of_colour = i;
            segments[i].most_attached =
                worth_is_linear(solver) ? 1
                                        : segments[before].most_attached + segments[before].length;
        }
        segments[i].table_start = (size_t)size;
        size += (uint64_t)(segments[i].most_attached + 1) * (uint64_t)(solver->count - i);
    }
    if (size < SIZE_MAX / 2)
        solver->table = memory_alloc(memory, (size_t)size, sizeof *solver->table);
    return solver->table != NULL;
}

// Returns true if the recurrence is right for this puzzle.
static bool is_supported(const SameGameSetup *setup) {
    const SameGameOptions *options = &setup->options;
    const Scoring *scoring = &options->scoring;
    const Grid *grid = setup->base.grid;
    if (grid->width > 1 && (grid->height > 1 || !options->collapse))
        return false;
    if (!goal_counts_score(options->goal))
        return true;
    // The ranges are independent only if nothing depends on the tiles left or on the moves made.
    if (scoring->bonus != 0 || scoring->penalty != PENALTY_NONE ||
        options->move_limit < (int64_t)grid_area(grid) / options->min_group)
        return false;
    // To join two groups must never lose points, and no score may make up for IMPOSSIBLE.
    return scoring->offset <= options->min_group &&
           scoring_points(scoring, setup->most_of_a_colour) <
               -IMPOSSIBLE / max_i32(setup->colours, 1);
}

// Tells the run what the finished table shows.
static void report_best(ColumnSolver *solver, Run *run) {
    const int64_t best = solver->best_of_first[solver->count];
    int64_t tiles = 0;
    for (int32_t i = 0; i < solver->count; i++)
        tiles += solver->segments[i].length;
    if (best < 0)
        run_prove(run, NO_VALUE);
    else if (offer_best_line(solver, run))
        run_prove(run, counts_score(solver) ? best : best - tiles);
}

void samegame_solve_column(const SameGameSetup *setup, Run *run) {
    if (!is_supported(setup))
        return;
    const Grid *grid = setup->base.grid;
    const size_t capacity = min_size(grid_area(grid), MAX_SEGMENTS);
    ColumnSolver solver = {.options = &setup->options,
                           .meter.run = run,
                           .is_upright = grid->width == 1,
                           .segments = memory_alloc(run->memory, capacity, sizeof(ColumnSegment)),
                           .best_of_first =
                               memory_alloc(run->memory, capacity + 1, sizeof(int64_t))};
    const bool is_ready = solver.segments && solver.best_of_first && read_segments(&solver, grid) &&
                          allocate_table(&solver, run->memory);
    if (is_ready && fill_table(&solver))
        report_best(&solver, run);
    meter_flush(&solver.meter);
    memory_free(solver.segments);
    memory_free(solver.best_of_first);
    memory_free(solver.table);
}
