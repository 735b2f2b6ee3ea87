#include "games/samegame/run_length/board.h"

#include <string.h>

#include "base/numeric.h"

static bool ends_run(const Grid *grid, int32_t x, int32_t y) {
    const Symbol colour = *grid_at(grid, x, y);
    return colour != SYMBOL_EMPTY && (y + 1 == grid->height || *grid_at(grid, x, y + 1) != colour);
}

size_t run_count_of(const Grid *grid) {
    size_t count = 0;
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++)
            count += ends_run(grid, x, y);
    return count;
}

bool run_boards_open(RunBoards *boards, const SameGameSetup *setup, Memory *memory) {
    const size_t runs = run_count_of(setup->base.grid);
    const size_t numbers = (size_t)setup->colours + (size_t)setup->base.grid->width + 1;
    *boards = (RunBoards){.setup = setup,
                          .most_runs = runs,
                          .board_size =
                              sizeof(RunBoard) + numbers * sizeof(int32_t) + runs * sizeof(TileRun),
                          .marks = memory_alloc(memory, runs, sizeof(uint32_t)),
                          .group = memory_alloc(memory, runs, sizeof(int32_t)),
                          .group_columns = memory_alloc(memory, runs, sizeof(int32_t))};
    return boards->marks && boards->group && boards->group_columns;
}

void run_boards_close(RunBoards *boards) {
    memory_free(boards->marks);
    memory_free(boards->group);
    memory_free(boards->group_columns);
}

void run_boards_start(const RunBoards *boards, RunBoard *board) {
    const Grid *grid = boards->setup->base.grid;
    memset(board, 0, boards->board_size);
    int32_t *firsts = (int32_t *)run_firsts(boards, board);
    TileRun *runs = (TileRun *)runs_of(boards, board);
    for (int32_t x = 0; x < grid->width; x++) {
        firsts[x + 1] = firsts[x];
        for (int32_t y = 0; y < grid->height && *grid_at(grid, x, y) != SYMBOL_EMPTY; y++) {
            board->data[*grid_at(grid, x, y) - 1]++;
            board->width = x + 1;
            if (ends_run(grid, x, y))
                runs[firsts[x + 1]++] = (TileRun){y + 1, *grid_at(grid, x, y)};
        }
    }
}

static void forget_groups(RunBoards *boards) {
    if (++boards->mark == 0) {
        memset(boards->marks, 0, boards->most_runs * sizeof *boards->marks);
        boards->mark = 1;
    }
}

// The first run from `low` on, and before `high`, that reaches above the row.
static int32_t first_above(const TileRun *runs, int32_t low, int32_t high, int32_t row) {
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (runs[middle].top > row)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static void join(RunBoards *boards, int32_t x, int32_t run) {
    boards->marks[run] = boards->mark;
    boards->group_columns[boards->group_runs] = x;
    boards->group[boards->group_runs++] = run;
}

// A run that is marked in `marks` is skipped, and the group's runs become marked.
static void find_group(RunBoards *boards, const RunBoard *board, int32_t x, int32_t first) {
    const int32_t *firsts = run_firsts(boards, board);
    const TileRun *runs = runs_of(boards, board);
    boards->group_runs = boards->group_tiles = 0;
    join(boards, x, first);
    for (int32_t done = 0; done < boards->group_runs; done++) {
        const int32_t column = boards->group_columns[done];
        const TileRun own = runs[boards->group[done]];
        const int32_t bottom = run_bottom(boards, board, column, boards->group[done]);
        boards->group_tiles += own.top - bottom;
        for (int32_t side = column > 0 ? column - 1 : 1; side <= column + 1 && side < board->width;
             side += 2) {
            for (int32_t run = first_above(runs, firsts[side], firsts[side + 1], bottom);
                 run < firsts[side + 1]; run++) {
                if (runs[run].colour == own.colour && boards->marks[run] != boards->mark)
                    join(boards, side, run);
                if (runs[run].top >= own.top)
                    break;
            }
        }
    }
}

// Goes up the column and the next at once, so a single tile needs no search. A tile that matches
// one on its left is marked by then.
static size_t list_column(RunBoards *boards, const RunBoard *board, int32_t x, uint64_t *moves) {
    const int32_t *firsts = run_firsts(boards, board);
    const TileRun *runs = runs_of(boards, board);
    const int32_t min_group = boards->setup->options.min_group;
    const int32_t right_end = x + 1 < board->width ? firsts[x + 2] : firsts[x + 1];
    size_t count = 0;
    for (int32_t run = firsts[x], right = firsts[x + 1], bottom = 0; run < firsts[x + 1];
         bottom = runs[run++].top) {
        while (right < right_end && runs[right].top <= bottom)
            right++;
        if (boards->marks[run] == boards->mark ||
            (runs[run].top - bottom < min_group &&
             (right == right_end || runs[right].colour != runs[run].colour)))
            continue;
        find_group(boards, board, x, run);
        moves[count++] = (uint64_t)x << 32 | (uint64_t)run;
    }
    return count;
}

size_t run_boards_list(RunBoards *boards, const RunBoard *board, uint64_t *moves) {
    forget_groups(boards);
    size_t count = 0;
    for (int32_t x = 0; x < board->width; x++)
        count += list_column(boards, board, x, moves + count);
    return count;
}

// Copies the runs from `from` up to `end` but for the marked ones, and returns where the copy ends.
static TileRun *copy_column(const RunBoards *boards, const TileRun *runs, int32_t from, int32_t end,
                            TileRun *copy) {
    const TileRun *start = copy;
    int32_t fall = 0;
    for (int32_t run = from; run < end;) {
        for (; run < end && boards->marks[run] == boards->mark; run++)
            fall += runs[run].top - (run > from ? runs[run - 1].top : 0);
        if (run < end && copy > start && copy[-1].colour == runs[run].colour)
            copy--;
        for (; run < end && boards->marks[run] != boards->mark; run++)
            *copy++ = (TileRun){runs[run].top - fall, runs[run].colour};
    }
    return copy;
}

void run_boards_play(RunBoards *boards, const RunBoard *board, uint64_t move, RunBoard *after) {
    const SameGameOptions *options = &boards->setup->options;
    const int32_t *firsts = run_firsts(boards, board);
    const TileRun *runs = runs_of(boards, board);
    forget_groups(boards);
    find_group(boards, board, (int32_t)(move >> 32), (int32_t)(move & INT32_MAX));
    memcpy(after, board, sizeof *board + (size_t)boards->setup->colours * sizeof(int32_t));
    after->points += scoring_points(&options->scoring, boards->group_tiles);
    after->moves++;
    after->width = 0;
    after->data[runs[move & INT32_MAX].colour - 1] -= boards->group_tiles;
    int32_t *new_firsts = (int32_t *)run_firsts(boards, after);
    TileRun *new_runs = (TileRun *)runs_of(boards, after);
    new_firsts[0] = 0;
    for (int32_t x = 0; x < board->width; x++) {
        TileRun *start = new_runs + new_firsts[after->width];
        const TileRun *end = copy_column(boards, runs, firsts[x], firsts[x + 1], start);
        if (end > start || !options->collapse)
            new_firsts[++after->width] = (int32_t)(end - new_runs);
    }
}
