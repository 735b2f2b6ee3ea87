// Finds and plays moves on a match-three bitboard. This file is compiled once for each instruction
// set. Its loops over all columns have a fixed length and no branch, so the compiler turns them
// into vector instructions. It would not do so once it had unrolled them, which the pragmas forbid.
//
// Two idioms take the place of branches. -(uint32_t)condition is a word of ones if the condition
// holds, and 0 if not. word | -word has the lowest set bit of the word and every bit above it.
#include "games/match3/bitboard/bitboard.h"

#include <string.h>

// A mask with empty columns on both sides, so that a loop may read past the edges of the board.
enum { MARGIN = 4 };
typedef uint32_t PaddedMatch3Mask[MATCH3_COLUMNS + 2 * MARGIN];

// Empties the margins, and returns the mask between them. To empty all of it takes much longer.
static inline uint32_t *between_margins(PaddedMatch3Mask padded) {
    memset(padded, 0, MARGIN * sizeof *padded);
    memset(padded + MARGIN + MATCH3_COLUMNS, 0, MARGIN * sizeof *padded);
    return padded + MARGIN;
}

// ---- Finding swaps and runs

// Sets `alike` to the gems that have a gem of their own kind `dx` columns to the right and `dy`
// rows higher. Past the last column it reads whatever follows the plane, and then masks that out.
static inline void find_alike(const Match3Bitboard *board, int dx, int dy,
                              uint32_t *restrict alike) {
    assert(dx >= 0 && (size_t)dx * sizeof *alike <= sizeof board->counters);
#pragma GCC unroll 1
    for (int x = 0; x < MATCH3_COLUMNS; x++) {
        uint32_t differ = 0;
        for (int plane = 0; plane < MATCH3_PLANES; plane++) {
            uint32_t other = 0;
            memcpy(&other,
                   (const char *)board + (size_t)(plane * MATCH3_COLUMNS + x + dx) * sizeof other,
                   sizeof other);
            differ |= board->planes[plane][x] ^ (dy >= 0 ? other >> dy : other << -dy);
        }
        alike[x] =
            match3_bitboard_column(board, x) & ~differ & -(uint32_t)(x + dx < MATCH3_COLUMNS);
    }
}

// Six masks say, for each gem, which gems nearby are of its kind. Seen from the gem at o, they are:
//
//     far_up
//     up       rising
//     o        right    far_right
//              falling
//
// A gem that moves one cell can make a run with the two gems straight ahead of its new cell, with
// one gem on each side of that cell, or with two gems on the same side.
static void find_swaps(const Match3Bitboard *board, Match3Mask rightward, Match3Mask upward) {
    PaddedMatch3Mask masks[7];
    uint32_t *right = between_margins(masks[0]);
    uint32_t *far_right = between_margins(masks[1]);
    uint32_t *up = between_margins(masks[2]);
    uint32_t *far_up = between_margins(masks[3]);
    uint32_t *rising = between_margins(masks[4]);
    uint32_t *falling = between_margins(masks[5]);
    uint32_t *gems = between_margins(masks[6]);
    find_alike(board, 1, 0, right);
    find_alike(board, 2, 0, far_right);
    find_alike(board, 0, 1, up);
    find_alike(board, 0, 2, far_up);
    find_alike(board, 1, 1, rising);
    find_alike(board, 1, -1, falling);
    for (int x = 0; x < MATCH3_COLUMNS; x++)
        gems[x] = match3_bitboard_column(board, x);
    for (int x = 0; x < MATCH3_COLUMNS; x++) {
        // Each word holds the swaps in which the gem that goes that way makes a run. The bit of a
        // swap is always that of its left or lower cell.
        const uint32_t to_right = (far_right[x] & right[x + 2]) |
                                  (rising[x] & (falling[x] | up[x + 1] >> 1)) |
                                  (falling[x] & up[x + 1] << 2);
        const uint32_t to_left = (far_right[x - 1] & right[x - 2]) |
                                 (falling[x] >> 1 & (rising[x] << 1 | up[x] >> 1)) |
                                 (rising[x] << 1 & up[x] << 2);
        const uint32_t to_above = (far_up[x] & up[x] >> 2) |
                                  (rising[x] & (falling[x - 1] >> 1 | right[x + 1] >> 1)) |
                                  ((falling[x - 1] & right[x - 2]) >> 1);
        const uint32_t to_below = (far_up[x] << 1 & up[x] << 2) |
                                  (falling[x] >> 1 & (rising[x - 1] | right[x + 1])) |
                                  (rising[x - 1] & right[x - 2]);
        // Both cells must hold gems, and those must be of different kinds.
        rightward[x] = (to_right | to_left) & gems[x] & gems[x + 1] & ~right[x];
        upward[x] = (to_above | to_below) & gems[x] & gems[x] >> 1 & ~up[x];
    }
}

static int32_t count_swaps(const Match3Bitboard *board) {
    Match3Mask rightward;
    Match3Mask upward;
    find_swaps(board, rightward, upward);
    int32_t count = 0;
    for (int x = 0; x < MATCH3_COLUMNS; x++)
        count += __builtin_popcount(rightward[x]) + __builtin_popcount(upward[x]);
    return count;
}

// Sets `runs` to the gems that are in a run, and returns true if there are any.
static bool find_runs(const Match3Bitboard *board, Match3Mask runs) {
    PaddedMatch3Mask padded;
    uint32_t *right = between_margins(padded);
    Match3Mask up;
    find_alike(board, 1, 0, right);
    find_alike(board, 0, 1, up);
    uint32_t any = 0;
    for (int x = 0; x < MATCH3_COLUMNS; x++) {
        // `lowest` holds the lowest of three gems in a column. The last two terms are the left one
        // of three gems in a row, and then the middle or the right one.
        const uint32_t lowest = up[x] & up[x] >> 1;
        runs[x] = lowest | lowest << 1 | lowest << 2 | (right[x] & right[x + 1]) |
                  (right[x - 1] & (right[x] | right[x - 2]));
        any |= runs[x];
    }
    return any != 0;
}

// ---- Playing a move

// Updates the score and the counts of gems, for the gems that are about to pop.
static void count_popped(Match3Bitboard *board, const Match3Mask runs) {
    int32_t popped = 0;
    for (uint32_t columns = match3_mask_columns(runs); columns; columns &= columns - 1) {
        const int x = __builtin_ctz(columns);
        for (uint32_t rows = runs[x]; rows; rows &= rows - 1, popped++)
            board->gems_of_kind[match3_bitboard_kind(board, (Cell){x, __builtin_ctz(rows)})]--;
    }
    assert(popped >= MATCH3_SHORTEST_RUN && popped <= board->counters.gems);
    board->counters.gems -= popped;
    board->counters.score += popped;
}

// Returns where a gem will be once the runs have popped and it has fallen. It returns NO_CELL if
// the gem pops, or if `gem` is NO_CELL.
static Cell cell_after_fall(const Match3BitPuzzle *puzzle, const Match3Mask runs, Cell gem) {
    if (gem.x < 0 || runs[gem.x] >> gem.y & 1)
        return NO_CELL;
    for (int32_t y = gem.y - 1; y >= 0 && !(puzzle->walls[gem.x] >> y & 1); y--)
        gem.y -= (int32_t)(runs[gem.x] >> y & 1);
    return gem;
}

// Removes the gems in `runs`, which it clears, and lets the others fall. Each round takes the
// lowest of those gems out of every column. The gems between it and the next wall fall by one row.
static void let_fall(const Match3BitPuzzle *restrict puzzle, Match3Bitboard *restrict board,
                     uint32_t *restrict runs) {
    for (uint32_t still_to_pop = 1; still_to_pop;) {
        still_to_pop = 0;
#pragma GCC unroll 1
        for (int x = 0; x < MATCH3_COLUMNS; x++) {
            const uint32_t from_lowest = runs[x] | -runs[x];
            const uint32_t walls = puzzle->walls[x] & from_lowest;
            // (walls - 1) & ~walls is all the rows below the lowest of these walls.
            const uint32_t falling = from_lowest & (walls - 1) & ~walls;
            for (int plane = 0; plane < MATCH3_PLANES; plane++) {
                const uint32_t column = board->planes[plane][x];
                board->planes[plane][x] = (column & ~falling) | ((column & falling) >> 1 & falling);
            }
            runs[x] = (runs[x] & ~falling) | ((runs[x] & falling) >> 1 & falling);
            still_to_pop |= runs[x];
        }
    }
}

// Fills the gaps that the refill reaches, from the lowest row up and from left to right, until the
// stream gets to `cutoff`.
static void refill(const Match3BitPuzzle *puzzle, Match3Bitboard *board, uint64_t cutoff) {
    Match3Mask gaps;
    uint32_t rows = 0;
#pragma GCC unroll 1
    for (int x = 0; x < MATCH3_COLUMNS; x++) {
        gaps[x] = puzzle->open_cells[x] & ~match3_bitboard_column(board, x);
        rows |= gaps[x];
    }
    for (; rows; rows &= rows - 1) {
        const int y = __builtin_ctz(rows);
        Match3Mask in_row;
#pragma GCC unroll 1
        for (int x = 0; x < MATCH3_COLUMNS; x++)
            in_row[x] = gaps[x] >> y & 1;
        for (uint32_t columns = match3_mask_columns(in_row);
             columns && board->counters.stream.next != cutoff; columns &= columns - 1)
            match3_bitboard_add(board, (Cell){__builtin_ctz(columns), y},
                                refill_draw(&puzzle->setup->base.refill, &board->counters.stream));
    }
}

// Copies the board with two gems swapped. To copy first and then change single words would stall
// the vector loads that follow. XOR with the difference of the two kinds turns each into the other.
static void copy_swapped(const Match3Bitboard *before, Match3Swap swap, Match3Bitboard *after) {
    const Cell end = match3_swap_end(swap);
    const unsigned difference =
        match3_bitboard_kind(before, swap.from) ^ match3_bitboard_kind(before, end);
    assert(difference != 0);
    Match3Mask planes[MATCH3_PLANES];
#pragma GCC unroll 1
    for (int x = 0; x < MATCH3_COLUMNS; x++) {
        const uint32_t cells = (1U << swap.from.y & -(uint32_t)(x == swap.from.x)) |
                               (1U << end.y & -(uint32_t)(x == end.x));
        for (int plane = 0; plane < MATCH3_PLANES; plane++)
            planes[plane][x] = before->planes[plane][x] ^ (cells & -(difference >> plane & 1));
    }
    for (int plane = 0; plane < MATCH3_PLANES; plane++)
        memcpy(after->planes[plane], planes[plane], sizeof(Match3Mask));
    memmove(after->gems_of_kind, before->gems_of_kind, sizeof after->gems_of_kind);
    after->counters = before->counters;
}

#ifndef NDEBUG
// Returns true if the counts match the planes, no gem is in a wall or floats, and the gem of the
// goal `pop` is where the counters say.
static bool is_consistent(const Match3BitPuzzle *puzzle, const Match3Bitboard *board) {
    int32_t on_board = 0;
    uint32_t misplaced = 0;
    for (int x = 0; x < MATCH3_COLUMNS; x++) {
        const uint32_t gems = match3_bitboard_column(board, x);
        const uint32_t supported = (gems | puzzle->walls[x]) << 1 | 1;
        misplaced |= gems & (puzzle->walls[x] | ~supported);
        on_board += __builtin_popcount(gems);
    }
    int32_t of_all_kinds = 0;
    for (int kind = 0; kind < MATCH3_KINDS; kind++)
        of_all_kinds += board->gems_of_kind[kind];
    const Cell to_pop = board->counters.to_pop;
    return misplaced == 0 && on_board == board->counters.gems && on_board == of_all_kinds &&
           (to_pop.x < 0 || match3_bitboard_kind(board, to_pop) != 0);
}
#endif

static void play(const Match3BitPuzzle *puzzle, const Match3Bitboard *before, Match3Swap swap,
                 Match3Bitboard *board) {
    copy_swapped(before, swap, board);
    const Cell end = match3_swap_end(swap);
    Match3Counters *counters = &board->counters;
    if (cell_equal(counters->to_pop, swap.from))
        counters->to_pop = end;
    else if (cell_equal(counters->to_pop, end))
        counters->to_pop = swap.from;
    counters->moves++;

    const uint64_t cutoff = match3_refill_cutoff(&puzzle->setup->base, counters->stream);
    Match3Mask runs;
    assert(find_runs(board, (Match3Mask){0}) && "the swap is legal");
    while (find_runs(board, runs)) {
        count_popped(board, runs);
        counters->to_pop = cell_after_fall(puzzle, runs, counters->to_pop);
        let_fall(puzzle, board, runs);
        if (counters->stream.next != cutoff)
            refill(puzzle, board, cutoff);
    }
    assert(is_consistent(puzzle, board));
}

const Match3Kernel KERNEL_NAME = {
    .find_swaps = find_swaps, .count_swaps = count_swaps, .play = play};
