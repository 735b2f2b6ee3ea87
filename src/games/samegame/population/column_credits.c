#include "games/samegame/population/column_credits.h"

#include <string.h>

#include "base/numeric.h"

enum {
    LEAST_HEIGHT = 4, // shorter columns look alike by chance
    MOVES_TRIED = 3,
    // Tuned on generated boards.
    TRUST_PERCENT = 55, // a change in the next column may spoil a surprise
    BIG_GROUP_CREDIT = 10,
};

// Zero only for an empty column.
static uint64_t key_of(const Bitboard *board, int x) {
    return bitboard_column(board, x) * 0x9E3779B97F4A7C15U;
}

static size_t slot_of(uint64_t key) {
    return (size_t)(key >> (64 - TRAIL_BITS));
}

static uint32_t check_of(uint64_t key) {
    return (uint32_t)(key >> (32 - TRAIL_BITS));
}

static void play_out(Trail *trail, Evaluator *evaluator, const BitPuzzle *puzzle,
                     const BitLine *line) {
    const Kernel *kernel = puzzle->kernel;
    trail->boards[0] = puzzle->board;
    trail->standing[0] = bitboard_columns(&puzzle->board);
    for (int turn = 0; turn < line->count; turn++) {
        const Bitboard *board = &trail->boards[turn];
        Group *group = &trail->groups[turn];
        kernel->group_at(board, line->cells[turn], group);
        kernel->remove(board, &group->cells, true, &trail->boards[turn + 1]);
        trail->standing[turn + 1] = standing_after(board, group, trail->standing[turn]);
    }
    kernel->evaluate(evaluator, trail->boards, (size_t)line->count + 1, trail->forecasts);
}

static Outlook outlook_at(const Trail *trail, const ProxyScoring *proxy, const SweepPlan *plan,
                          int turn) {
    const Forecast *forecast = &trail->forecasts[turn];
    int tiles = 0;
    for (int rank = 0; rank < NET_COLOURS; rank++)
        tiles += forecast->tiles[rank];
    // The net has never seen an empty board.
    if (tiles == 0)
        return (Outlook){plan->clear_reward * proxy->clear_stake / 100,
                         (int32_t)proxy->ending.bonus};
    return outlook_of(proxy, plan, forecast, tiles);
}

// For each column of the move, by how much the move beat the outlook before it.
static Outlook surprise_at(const Trail *trail, const ProxyScoring *proxy, const SweepPlan *plan,
                           int turn) {
    const Group *group = &trail->groups[turn];
    const Outlook before = outlook_at(trail, proxy, plan, turn);
    const Outlook after = outlook_at(trail, proxy, plan, turn + 1);
    const int32_t points = proxy->points[group->size];
    int columns = 0;
    for (int x = 0; x < BIT_COLUMNS; x++)
        columns += group->cells.column[x] != 0;
    columns = max_i32(columns, 1);
    return (Outlook){(points + after.value - before.value) * TRUST_PERCENT / 100 / columns +
                         (group->size >= plan->big_group_size ? BIG_GROUP_CREDIT : 0),
                     (points + after.hope - before.hope) / columns};
}

static void mark_columns(Trail *trail, const ProxyScoring *proxy, const SweepPlan *plan, int turns,
                         ColumnSet wanted) {
    Outlook ahead[BIT_COLUMNS] = {0};
    for (int turn = turns; turn-- > 0;) {
        const Bitboard *board = &trail->boards[turn];
        const Group *group = &trail->groups[turn];
        const Outlook surprise = surprise_at(trail, proxy, plan, turn);
        ColumnSet standing = trail->standing[turn];
        for (int x = 0; standing != 0; x++, standing &= standing - 1) {
            const int name = __builtin_ctz(standing);
            if (group->cells.column[x] == 0 || !(wanted >> name & 1))
                continue;
            ahead[name].value += surprise.value;
            ahead[name].hope += surprise.hope;
            if (__builtin_popcount(bitboard_filled_rows(board, x)) < LEAST_HEIGHT)
                continue;
            // A loose column keeps its hope, as a new way through it may be as lucky as the old.
            const Outlook credit = {plan->guide.loose >> name & 1 ? 0
                                                                  : max_i32(ahead[name].value, 0),
                                    max_i32(ahead[name].hope, 0)};
            const uint64_t key = key_of(board, x);
            trail->marks[slot_of(key)] = (Mark){check_of(key), credit, group->size, (uint8_t)turn,
                                                (uint8_t)__builtin_ctz(group->cells.column[x])};
        }
    }
}

void trail_lay(Trail *trail, Evaluator *evaluator, const BitPuzzle *puzzle,
               const ProxyScoring *proxy, const SweepPlan *plan) {
    const Guide *guide = &plan->guide;
    memset(trail->marks, 0, sizeof trail->marks);
    if (guide->mates_columns != 0) {
        play_out(trail, evaluator, puzzle, guide->mate);
        mark_columns(trail, proxy, plan, guide->mate->count, guide->mates_columns);
    }
    play_out(trail, evaluator, puzzle, guide->line);
    mark_columns(trail, proxy, plan, guide->line->count, ~guide->mates_columns);
}

Outlook trail_credit(const Trail *trail, const Bitboard *board) {
    Outlook sum = {0, 0};
    for (int x = 0; x < BIT_COLUMNS; x++) {
        const uint64_t key = key_of(board, x);
        if (key == 0)
            break;
        const Mark *mark = &trail->marks[slot_of(key)];
        const int32_t known = -(int32_t)(mark->check == check_of(key));
        sum.value += mark->credit.value & known;
        sum.hope += mark->credit.hope & known;
    }
    return sum;
}

bool trail_next_move(const Trail *trail, const Kernel *kernel, const Bitboard *board,
                     ColumnSet columns, Group *group) {
    struct {
        const Mark *mark;
        int x;
    } marked[BIT_COLUMNS];
    int count = 0;
    for (; columns != 0; columns &= columns - 1) {
        const int x = __builtin_ctz(columns);
        const uint64_t key = key_of(board, x);
        if (key == 0)
            break;
        const Mark *mark = &trail->marks[slot_of(key)];
        // The row is tested too, since two columns may share a check.
        if (mark->check == check_of(key) && bitboard_filled_rows(board, x) >> mark->row & 1) {
            marked[count].mark = mark;
            marked[count++].x = x;
        }
    }
    for (int tries = 0; tries < MOVES_TRIED && count > 0; tries++) {
        int first = 0;
        for (int i = 1; i < count; i++)
            first = marked[i].mark->turn < marked[first].mark->turn ? i : first;
        kernel->group_at(board, bit_cell_at(marked[first].x, marked[first].mark->row), group);
        if (group->size == marked[first].mark->size)
            return true;
        marked[first] = marked[--count];
    }
    return false;
}
