#include "games/samegame/column.h"

#include "base/numeric.h"

enum { NONE = -1, MOST_RUNS = 20000 };
#define IMPOSSIBLE (INT64_MIN / 2) // so that a sum of two stays below 0, and in range

typedef struct {
    Symbol colour;
    int32_t length;
    int32_t next_alike;    // the next run of its colour, or NONE
    int32_t most_attached; // more tiles than this cannot be attached, or make no difference
    size_t table_start;

    // The plan
    int32_t owner;  // the last run of its planned group, or NONE if it stays
    int32_t height; // its tiles that are still there
} Piece;

typedef struct {
    const SameGameOptions *options;
    Meter meter;
    bool upright;
    Piece *runs;
    int32_t count;
    // best(i, j, k), for each i and k, as a row over j from i on.
    int64_t *table;
    int64_t *prefix; // the best for the first j runs, which need not all go
} Column;

// A stretch of runs still to be planned.
typedef struct {
    int32_t first, last, attached;
} Task;

// To clear the board, a group costs one move. Each is worth that and a point for each tile, which
// keeps values above 0 and adds the same to every clear.
static int64_t worth_of(const Column *column, int32_t tiles) {
    if (tiles < column->options->min_group)
        return IMPOSSIBLE;
    return goal_counts_score(column->options->goal)
               ? scoring_points(&column->options->scoring, tiles)
               : tiles - 1;
}

static bool is_linear(const SameGameOptions *options) {
    return !goal_counts_score(options->goal) || options->scoring.exponent == 1;
}

static int64_t *row_of(const Column *column, int32_t i, int32_t attached) {
    const Piece *run = &column->runs[i];
    const size_t k = (size_t)min_i32(attached, run->most_attached);
    return column->table + run->table_start + k * (size_t)(column->count - i) - (size_t)i;
}

// Where worth is linear, the table stops at one attached tile, and further ones are added here.
static int64_t surplus(const Column *column, int32_t i, int32_t attached) {
    return max_i32(attached - column->runs[i].most_attached, 0);
}

static int64_t best_of(const Column *column, int32_t i, int32_t j, int32_t attached) {
    if (i > j)
        return 0;
    const int64_t best = row_of(column, i, attached)[j];
    return best < 0 ? IMPOSSIBLE : best + surplus(column, i, attached);
}

static void raise_row(int64_t *restrict row, const int64_t *restrict from, int32_t start,
                      int32_t end, int64_t gain) {
    for (int32_t j = start; j < end; j++)
        row[j] = max_i64(row[j], from[j] + gain);
}

static bool fill_row(Column *column, int32_t i, int32_t attached) {
    const int32_t tiles = attached + column->runs[i].length;
    int64_t *row = row_of(column, i, attached);
    for (int32_t j = i; j < column->count; j++)
        row[j] = IMPOSSIBLE;
    row[i] = worth_of(column, tiles);
    if (row[i] >= 0 && i + 1 < column->count)
        raise_row(row, row_of(column, i + 1, 0), i + 1, column->count, row[i]);
    for (int32_t m = column->runs[i].next_alike; m != NONE; m = column->runs[m].next_alike) {
        const int64_t between = best_of(column, i + 1, m - 1, 0);
        if (between >= 0)
            raise_row(row, row_of(column, m, tiles), m, column->count,
                      between + surplus(column, m, tiles));
    }
    for (int32_t j = i; j < column->count; j++)
        row[j] = row[j] < 0 ? IMPOSSIBLE : row[j];
    return meter_spend(&column->meter, 1);
}

static bool fill_table(Column *column) {
    for (int32_t i = column->count - 1; i >= 0; i--)
        for (int32_t attached = 0; attached <= column->runs[i].most_attached; attached++)
            if (!fill_row(column, i, attached))
                return false;
    for (int32_t end = 1; end <= column->count; end++) {
        int64_t *best = &column->prefix[end];
        *best = goal_counts_score(column->options->goal) ? column->prefix[end - 1]
                                                         : best_of(column, 0, end - 1, 0);
        for (int32_t i = 0; goal_counts_score(column->options->goal) && i < end; i++)
            *best = max_i64(*best, column->prefix[i] + best_of(column, i, end - 1, 0));
    }
    return true;
}

// Returns the run that the task's first joins next, or NONE if its group ends there.
static int32_t next_in_group(const Column *column, Task task) {
    const int32_t tiles = task.attached + column->runs[task.first].length;
    const int64_t best = best_of(column, task.first, task.last, task.attached);
    int32_t m = column->runs[task.first].next_alike;
    for (; m != NONE && m <= task.last; m = column->runs[m].next_alike)
        if (best_of(column, task.first + 1, m - 1, 0) + best_of(column, m, task.last, tiles) ==
            best)
            return m;
    return NONE;
}

// Lists the last run of each group, with inner groups before those around them. A run's `owner` is
// first the next run of its group. Returns the number of groups.
static int32_t plan_groups(Column *column, Task *tasks, int32_t *groups) {
    int32_t pending = 0;
    int32_t count = 0;
    for (int32_t end = column->count; end > 0;) {
        int32_t i = 0;
        while (i < end && column->prefix[i] + best_of(column, i, end - 1, 0) != column->prefix[end])
            i++;
        if (i < end)
            tasks[pending++] = (Task){i, end - 1, 0};
        end = i < end ? i : end - 1;
    }
    while (pending > 0) {
        const Task task = tasks[--pending];
        Piece *run = &column->runs[task.first];
        const int32_t next = next_in_group(column, task);
        run->owner = next == NONE ? task.first : next;
        if (next == NONE)
            groups[count++] = task.first;
        else
            tasks[pending++] = (Task){next, task.last, task.attached + run->length};
        const int32_t last = next == NONE ? task.last : next - 1;
        if (task.first < last)
            tasks[pending++] = (Task){task.first + 1, last, 0};
    }
    for (int32_t i = column->count - 1; i >= 0; i--)
        if (column->runs[i].owner != NONE)
            column->runs[i].owner = column->runs[column->runs[i].owner].owner;
    return count;
}

// A click also takes neighbours of its colour. So a group that touches a part of another joins
// that one instead, and waits for it, which never loses.
static bool click_group(Column *column, int32_t last, MoveList *line, int64_t *points) {
    Piece *runs = column->runs;
    int32_t low = last;
    int32_t high = last;
    while (low > 0 && (runs[low - 1].height == 0 || runs[low - 1].colour == runs[last].colour))
        low--;
    while (high + 1 < column->count &&
           (runs[high + 1].height == 0 || runs[high + 1].colour == runs[last].colour))
        high++;
    int32_t owner = last;
    for (int32_t i = low; i <= high; i++)
        owner = runs[i].height > 0 && runs[i].owner != NONE && runs[i].owner != last ? runs[i].owner
                                                                                     : owner;
    int32_t place = 0;
    int32_t tiles = 0;
    for (int32_t i = 0; i <= high; i++) {
        *(i < low ? &place : &tiles) += runs[i].height;
        if (runs[i].owner == last)
            runs[i].owner = owner;
        if (i >= low && owner == last)
            runs[i].height = 0;
    }
    if (owner != last)
        return true;
    *points += scoring_points(&column->options->scoring, tiles);
    return moves_add_click(line, column->upright ? (Cell){0, place} : (Cell){place, 0});
}

// Returns whether memory lasted.
static bool offer_plan(Column *column, Run *run) {
    MoveList line = {.memory = run->memory};
    Task *tasks = memory_alloc(run->memory, (size_t)column->count, sizeof *tasks);
    int32_t *groups = memory_alloc(run->memory, (size_t)column->count, sizeof *groups);
    bool spelt = tasks && groups;
    const int32_t count = spelt ? plan_groups(column, tasks, groups) : 0;
    int64_t points = 0;
    for (int32_t g = 0; spelt && g < count; g++)
        spelt = click_group(column, groups[g], &line, &points);
    if (spelt)
        run_offer(run, &line,
                  goal_counts_score(column->options->goal) ? points : -(Value)line.count);
    moves_free(&line);
    memory_free(tasks);
    memory_free(groups);
    return spelt;
}

// Returns the size of the table, or SIZE_MAX if there are too many runs.
static size_t read_runs(Column *column, const Grid *grid) {
    for (size_t i = 0; i < grid_area(grid) && grid->cells[i] != SYMBOL_EMPTY; i++) {
        if (i == 0 || grid->cells[i] != grid->cells[i - 1]) {
            if (column->count == MOST_RUNS)
                return SIZE_MAX;
            column->runs[column->count++] =
                (Piece){.colour = grid->cells[i], .next_alike = NONE, .owner = NONE};
        }
        column->runs[column->count - 1].height = ++column->runs[column->count - 1].length;
    }
    uint64_t size = 0;
    for (int32_t i = 0; i < column->count; i++) {
        Piece *run = &column->runs[i];
        int32_t before = i - 1;
        while (before >= 0 && column->runs[before].colour != run->colour)
            before--;
        if (before >= 0) {
            column->runs[before].next_alike = i;
            run->most_attached = is_linear(column->options) ? 1
                                                            : column->runs[before].most_attached +
                                                                  column->runs[before].length;
        }
        // Rows are indexed from their own first run, so the table starts with room for that.
        run->table_start = (size_t)size + MOST_RUNS;
        size += (uint64_t)(run->most_attached + 1) * (uint64_t)(column->count - i);
    }
    return size < SIZE_MAX / 2 ? (size_t)size + MOST_RUNS : SIZE_MAX;
}

// Joining two groups must never lose, and nothing may depend on what is left or on the moves made.
static bool supports(const SameGameSetup *setup) {
    const SameGameOptions *options = &setup->options;
    const Scoring *scoring = &options->scoring;
    const Grid *grid = setup->base.grid;
    if (grid->width > 1 && (grid->height > 1 || !options->collapse))
        return false;
    return !goal_counts_score(options->goal) ||
           (scoring->bonus == 0 && scoring->penalty == PENALTY_NONE &&
            scoring->offset <= options->min_group &&
            options->move_limit >= (int64_t)grid_area(grid) / options->min_group &&
            scoring_points(scoring, setup->most_of_a_colour) <
                -IMPOSSIBLE / max_i32(setup->colours, 1));
}

void column_solve(const SameGameSetup *setup, Run *run) {
    if (!supports(setup))
        return;
    const Grid *grid = setup->base.grid;
    const size_t most_runs = min_size(grid_area(grid), MOST_RUNS);
    Column column = {.options = &setup->options,
                     .meter.run = run,
                     .upright = grid->width == 1,
                     .runs = memory_alloc(run->memory, most_runs, sizeof(Piece)),
                     .prefix = memory_alloc(run->memory, most_runs + 1, sizeof(int64_t))};
    const size_t size = column.runs && column.prefix ? read_runs(&column, grid) : SIZE_MAX;
    column.table = size < SIZE_MAX ? memory_alloc(run->memory, size, sizeof(int64_t)) : NULL;
    if (column.table && fill_table(&column)) {
        const int64_t best = column.prefix[column.count];
        int64_t tiles = 0;
        for (int32_t i = 0; i < column.count; i++)
            tiles += column.runs[i].length;
        if (best < 0)
            run_prove(run, NO_VALUE);
        else if (offer_plan(&column, run))
            run_prove(run, goal_counts_score(setup->options.goal) ? best : best - tiles);
    }
    meter_flush(&column.meter);
    memory_free(column.runs);
    memory_free(column.prefix);
    memory_free(column.table);
}
