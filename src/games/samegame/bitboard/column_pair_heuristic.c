#include "games/samegame/bitboard/column_pair_heuristic.h"

#include "base/numeric.h"
#include "base/random.h"

enum {
    MAX_ROWS = 10, // Two columns of this height fit in 64 bits.
    COLUMN_BITS = BIT_SMALL_PLANES * MAX_ROWS,
    MOVES_BITS = 5, // A pair takes at most 20 moves.
    TABLE_BITS = 19,
    MEMORY_DIVISOR = 8, // The table may take an eighth of the memory that is left.
};

// Two columns, the left one in the low bits. Each is its three planes, of MAX_ROWS bits apiece.
typedef uint64_t ColumnPair;

// A hash table in which a new entry overwrites the old. An entry holds the fewest moves in its low
// MOVES_BITS bits, and the low bits of the pair's hash above them. An unused entry is zero.
struct ColumnPairTable {
    const BitKernel *kernel;
    int colours, width;
    uint32_t entries[1 << TABLE_BITS];
};

ColumnPairTable *column_pair_table_new(const BitPuzzle *puzzle, Memory *memory) {
    const SameGameOptions *options = puzzle->options;
    if (goal_counts_score(options->goal) || options->collapse || options->min_group > 1 ||
        puzzle->colours > BIT_SMALL_COLOURS ||
        sizeof(ColumnPairTable) > memory_available(memory) / MEMORY_DIVISOR)
        return NULL;
    for (int x = 0; x < BIT_COLUMNS; x++)
        if (bitboard_filled_rows(&puzzle->board, x) >> MAX_ROWS)
            return NULL;
    ColumnPairTable *table = memory_alloc(memory, 1, sizeof *table);
    if (table) {
        table->kernel = puzzle->kernel;
        table->colours = puzzle->colours;
        table->width = bitboard_width(&puzzle->board);
    }
    return table;
}

static ColumnPair packed_column(const Bitboard *board, int x) {
    assert(bitboard_filled_rows(board, x) >> MAX_ROWS == 0);
    ColumnPair bits = 0;
    for (int k = 0; k < BIT_SMALL_PLANES; k++)
        bits |= (ColumnPair)board->plane[k].column[x] << k * MAX_ROWS;
    return bits;
}

static int fewest_moves(ColumnPairTable *table, ColumnPair pair);

// Returns the fewest moves that clear a pair which is not empty, by trying every move.
// NOLINTNEXTLINE(misc-no-recursion): Two columns hold at most 20 tiles.
static int solve_pair(ColumnPairTable *table, ColumnPair pair) {
    Bitboard board = {0};
    for (int x = 0; x < 2; x++)
        for (int k = 0; k < BIT_SMALL_PLANES; k++)
            board.plane[k].column[x] =
                pair >> (x * COLUMN_BITS + k * MAX_ROWS) & ((1 << MAX_ROWS) - 1);
    BitGroup groups[2 * MAX_ROWS];
    const BitGroupFilter all = {.group_columns = BIT_ALL_COLUMNS,
                                .single_columns = BIT_ALL_COLUMNS,
                                .colours = table->colours};
    const size_t count = table->kernel->list_groups(&board, all, groups);
    assert(count > 0 && count <= COUNT_OF(groups));
    int fewest = 2 * MAX_ROWS;
    for (size_t i = 0; i < count; i++) {
        Bitboard after;
        table->kernel->remove(&board, &groups[i].cells, false, &after);
        const ColumnPair rest = packed_column(&after, 0) | packed_column(&after, 1) << COLUMN_BITS;
        fewest = min_i32(fewest, 1 + fewest_moves(table, rest));
    }
    return fewest;
}

// Returns the fewest moves that clear a pair, from the table if it is there.
// NOLINTNEXTLINE(misc-no-recursion): Two columns hold at most 20 tiles.
static int fewest_moves(ColumnPairTable *table, ColumnPair pair) {
    if (pair == 0)
        return 0;
    const uint64_t hash = random_mix(pair);
    const uint32_t check = (uint32_t)hash << MOVES_BITS;
    uint32_t *entry = &table->entries[hash >> (64 - TABLE_BITS)];
    const bool is_known = *entry != 0 && (*entry ^ check) >> MOVES_BITS == 0;
    if (!is_known)
        *entry = check | (uint32_t)solve_pair(table, pair);
    return (int)(*entry ^ check);
}

int column_pair_estimate_moves(ColumnPairTable *table, const Bitboard *board) {
    int moves = 0;
    ColumnPair left = 0;
    for (int x = 0; x < table->width; x++) {
        const ColumnPair own = packed_column(board, x);
        moves += fewest_moves(table, left | own << COLUMN_BITS) - fewest_moves(table, left);
        left = own;
    }
    return moves;
}
