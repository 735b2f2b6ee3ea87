#include "games/samegame/bitboard/column_pair_heuristic.h"

#include "base/numeric.h"

enum { MOST_ROWS = 10, COLUMN_BITS = BIT_PLANES * MOST_ROWS, ANSWER_BITS = 5, TABLE_BITS = 19 };

// Two columns, each as its planes one after another.
typedef uint64_t Pair;

// A lossy table. An entry is the low bits of a pair's hash, above its answer.
struct Pairs {
    const Kernel *kernel;
    int colours, width;
    uint32_t entries[1 << TABLE_BITS];
};

Pairs *pairs_new(const BitPuzzle *puzzle, Memory *memory) {
    const SameGameOptions *options = puzzle->options;
    if (plays_for_score(options) || options->collapse || options->min_group > 1 ||
        sizeof(Pairs) > memory_available(memory) / 8)
        return NULL;
    for (int x = 0; x < BIT_COLUMNS; x++)
        if (bitboard_filled_rows(&puzzle->board, x) >> MOST_ROWS)
            return NULL;
    Pairs *pairs = memory_alloc(memory, 1, sizeof *pairs);
    if (pairs) {
        pairs->kernel = puzzle->kernel;
        pairs->colours = puzzle->colours;
        pairs->width = bitboard_width(&puzzle->board);
    }
    return pairs;
}

static Pair column_of(const Bitboard *board, int x) {
    Pair bits = 0;
    for (int k = 0; k < BIT_PLANES; k++)
        bits |= (Pair)board->plane[k].column[x] << k * MOST_ROWS;
    return bits;
}

static int fewest_moves(Pairs *pairs, Pair pair);

// NOLINTNEXTLINE(misc-no-recursion): two columns hold at most 20 tiles
static int work_out(Pairs *pairs, Pair pair) {
    Bitboard board = {0};
    for (int x = 0; x < 2; x++)
        for (int k = 0; k < BIT_PLANES; k++)
            board.plane[k].column[x] =
                pair >> (x * COLUMN_BITS + k * MOST_ROWS) & ((1 << MOST_ROWS) - 1);
    Group groups[2 * MOST_ROWS];
    const size_t count = pairs->kernel->list_groups(
        &board, (GroupFilter){ALL_COLUMNS, ALL_COLUMNS, pairs->colours, 0}, groups);
    int fewest = 2 * MOST_ROWS;
    for (size_t i = 0; i < count; i++) {
        Bitboard after;
        pairs->kernel->remove(&board, &groups[i].cells, false, &after);
        fewest = min_i32(fewest, 1 + fewest_moves(pairs, column_of(&after, 0) |
                                                             column_of(&after, 1) << COLUMN_BITS));
    }
    return fewest;
}

// NOLINTNEXTLINE(misc-no-recursion): as above
static int fewest_moves(Pairs *pairs, Pair pair) {
    const uint64_t hash = random_mix(pair);
    const uint32_t check = (uint32_t)hash << ANSWER_BITS;
    uint32_t *entry = &pairs->entries[hash >> (64 - TABLE_BITS)];
    if (pair != 0 && (*entry == 0 || (*entry ^ check) >> ANSWER_BITS != 0))
        *entry = check | (uint32_t)work_out(pairs, pair);
    return pair == 0 ? 0 : (int)(*entry ^ check);
}

int pairs_guess_moves(Pairs *pairs, const Bitboard *board) {
    int moves = 0;
    Pair left = 0;
    for (int x = 0; x < pairs->width; x++) {
        const Pair own = column_of(board, x);
        moves += fewest_moves(pairs, left | own << COLUMN_BITS) - fewest_moves(pairs, left);
        left = own;
    }
    return moves;
}
