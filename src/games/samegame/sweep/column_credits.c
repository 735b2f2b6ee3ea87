#include "games/samegame/sweep/column_credits.h"

#include <string.h>

#include "base/numeric.h"

enum {
    MIN_HEIGHT = 4,  // Shorter columns get no entry, since they often look alike by chance.
    MOVES_TRIED = 3, // column_credits_next_move() gives up after this many moves that have changed.

    // The remaining constants were tuned on generated boards.
    // Only this much of a residual is expected again, since a change in the next column may spoil
    // it.
    RESIDUAL_PERCENT = 45,
    BIG_GROUP_CREDIT = 10, // Each column of the big group gets this many points more.
};

// Returns zero only for an empty column.
static uint64_t column_hash(const Bitboard *board, int x) {
    return bitboard_column(board, x, BIT_PLANES) * 0x9E3779B97F4A7C15U;
}

static size_t slot_of(uint64_t hash) {
    return (size_t)(hash >> (64 - COLUMN_CREDITS_TABLE_BITS));
}

// Returns the 32 bits below those that slot_of() uses.
static uint32_t check_of(uint64_t hash) {
    return (uint32_t)(hash >> (32 - COLUMN_CREDITS_TABLE_BITS));
}

// Fills the working space with the line's boards, their forecasts and its groups.
static void replay_line(ColumnCredits *credits, NetEvaluator *evaluator, const BitPuzzle *puzzle,
                        const BitLine *line) {
    assert(line->count <= BIT_LINE_MAX_MOVES);
    const BitKernel *kernel = puzzle->kernel;
    credits->boards[0] = puzzle->board;
    credits->surviving[0] = bitboard_columns(&puzzle->board);
    for (int i = 0; i < line->count; i++) {
        const Bitboard *board = &credits->boards[i];
        BitGroup *group = &credits->groups[i];
        kernel->group_at(board, line->cells[i], group);
        kernel->remove(board, &group->cells, true, &credits->boards[i + 1]);
        credits->surviving[i + 1] = bit_line_surviving_after(board, group, credits->surviving[i]);
    }
    kernel->evaluate(evaluator, credits->boards, (size_t)line->count + 1, credits->forecasts);
}

// Returns the estimates for the board before a move of the replayed line.
static ScoreEstimate estimate_before(const ColumnCredits *credits, const ProxyScoring *proxy,
                                     const SweepPlan *plan, int move_index) {
    const Forecast *forecast = &credits->forecasts[move_index];
    int tiles = 0;
    for (int rank = 0; rank < NET_RANKS; rank++)
        tiles += forecast->tiles[rank];
    // The net was never trained on an empty board, whose outcome is known anyway.
    if (tiles == 0)
        return (ScoreEstimate){.expected = plan->clear_reward * proxy->clear_percent / 100,
                               .optimistic = (int32_t)proxy->ending.bonus};
    return sweep_plan_estimate(proxy, plan, forecast, tiles);
}

// Returns the credit that a move of the replayed line gives to each of its columns.
static ScoreEstimate residual_per_column(const ColumnCredits *credits, const ProxyScoring *proxy,
                                         const SweepPlan *plan, int move_index) {
    const BitGroup *group = &credits->groups[move_index];
    const ScoreEstimate before = estimate_before(credits, proxy, plan, move_index);
    const ScoreEstimate after = estimate_before(credits, proxy, plan, move_index + 1);
    const int32_t points = proxy->points[group->size];
    const int columns = __builtin_popcount(group->columns);
    assert(columns > 0);
    const int32_t residual = points + after.expected - before.expected;
    const int32_t extra = group->size >= plan->big_group_size ? BIG_GROUP_CREDIT : 0;
    return (ScoreEstimate){.expected = residual * RESIDUAL_PERCENT / 100 / columns + extra,
                           .optimistic = (points + after.optimistic - before.optimistic) / columns};
}

// Enters the `wanted` original columns of the replayed line in the table. It goes backwards from
// the last move, so that it can sum the residuals that lie ahead of each column.
static void add_entries(ColumnCredits *credits, const ProxyScoring *proxy, const SweepPlan *plan,
                        int move_count, BitColumnSet wanted) {
    ScoreEstimate ahead[BIT_COLUMNS] = {0};
    for (int i = move_count; i-- > 0;) {
        const Bitboard *board = &credits->boards[i];
        const BitGroup *group = &credits->groups[i];
        const ScoreEstimate residual = residual_per_column(credits, proxy, plan, i);
        BitColumnSet surviving = credits->surviving[i];
        for (int x = 0; surviving != 0; x++, surviving &= surviving - 1) {
            const int original = __builtin_ctz(surviving);
            if (group->cells.column[x] == 0 || !(wanted >> original & 1))
                continue;
            ahead[original].expected += residual.expected;
            ahead[original].optimistic += residual.optimistic;
            if (__builtin_popcount(bitboard_filled_rows(board, x)) < MIN_HEIGHT)
                continue;
            // A free column keeps its optimistic credit, since a new way through it may do as well
            // as the old one, and should not be pruned.
            const bool is_free = plan->guide.free_columns >> original & 1;
            const uint64_t hash = column_hash(board, x);
            credits->entries[slot_of(hash)] = (ColumnCreditEntry){
                .check = check_of(hash),
                .credit = {.expected = is_free ? 0 : max_i32(ahead[original].expected, 0),
                           .optimistic = max_i32(ahead[original].optimistic, 0)},
                .group_size = group->size,
                .move_index = (uint8_t)i,
                .row = (uint8_t)__builtin_ctz(group->cells.column[x])};
        }
    }
}

void column_credits_build(ColumnCredits *credits, NetEvaluator *evaluator, const BitPuzzle *puzzle,
                          const ProxyScoring *proxy, const SweepPlan *plan) {
    const SweepGuide *guide = &plan->guide;
    assert(guide->line && proxy->saves_main_colour);
    memset(credits->entries, 0, sizeof credits->entries);
    if (guide->mate_columns != 0) {
        assert(guide->mate);
        replay_line(credits, evaluator, puzzle, guide->mate);
        add_entries(credits, proxy, plan, guide->mate->count, guide->mate_columns);
    }
    replay_line(credits, evaluator, puzzle, guide->line);
    add_entries(credits, proxy, plan, guide->line->count, ~guide->mate_columns);
}

// Adds `sign` times the credit of column x to the sum.
static inline void add_credit(const ColumnCredits *credits, const Bitboard *board, int x,
                              int32_t sign, ScoreEstimate *sum) {
    const uint64_t hash = column_hash(board, x);
    const ColumnCreditEntry *entry = &credits->entries[slot_of(hash)];
    // The factor is zero unless the entry is this column's. A branch would often mispredict.
    const int32_t factor = sign * (entry->check == check_of(hash));
    sum->expected += factor * entry->credit.expected;
    sum->optimistic += factor * entry->credit.optimistic;
}

ScoreEstimate column_credits_sum(const ColumnCredits *credits, const Bitboard *board) {
    ScoreEstimate sum = {0};
    for (int x = 0; x < BIT_COLUMNS && bitboard_filled_rows(board, x) != 0; x++)
        add_credit(credits, board, x, 1, &sum);
    return sum;
}

ScoreEstimate column_credits_after(const ColumnCredits *credits, const Bitboard *before,
                                   ScoreEstimate sum, const BitGroup *group,
                                   const Bitboard *after) {
    int x_after = __builtin_ctz(group->columns);
    for (BitColumnSet rest = group->columns; rest != 0; rest &= rest - 1) {
        const int x = __builtin_ctz(rest);
        add_credit(credits, before, x, -1, &sum);
        // A group's columns are next to one another, and those that it empties close.
        if (group->cells.column[x] != bitboard_filled_rows(before, x))
            add_credit(credits, after, x_after++, 1, &sum);
    }
    assert(sum.expected == column_credits_sum(credits, after).expected);
    return sum;
}

bool column_credits_next_move(const ColumnCredits *credits, const BitKernel *kernel,
                              const Bitboard *board, BitColumnSet columns, BitGroup *group) {
    struct {
        const ColumnCreditEntry *entry;
        int x;
    } known[BIT_COLUMNS];
    int count = 0;
    for (; columns != 0; columns &= columns - 1) {
        const int x = __builtin_ctz(columns);
        const uint64_t hash = column_hash(board, x);
        if (hash == 0)
            break;
        const ColumnCreditEntry *entry = &credits->entries[slot_of(hash)];
        // Two different columns may have the same check, so the row might hold no tile.
        if (entry->check == check_of(hash) && bitboard_filled_rows(board, x) >> entry->row & 1) {
            known[count].entry = entry;
            known[count++].x = x;
        }
    }
    for (int tries = 0; tries < MOVES_TRIED && count > 0; tries++) {
        int earliest = 0;
        for (int i = 1; i < count; i++)
            if (known[i].entry->move_index < known[earliest].entry->move_index)
                earliest = i;
        kernel->group_at(board, bit_cell_at(known[earliest].x, known[earliest].entry->row), group);
        // A group of the same size is taken to be the same move.
        if (group->size == known[earliest].entry->group_size)
            return true;
        known[earliest] = known[--count];
    }
    return false;
}
