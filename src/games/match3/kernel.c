// Moves on a bitboard, compiled once for each instruction set. The loops over all columns have a
// fixed length and no branch, so the compiler makes them vectors.
#include "games/match3/bitboard.h"

#include <string.h>

// A mask with empty columns on both sides, so that its neighbours need no test.
enum { MARGIN = 4 };
typedef uint32_t Padded[BIT_COLUMNS + 2 * MARGIN];

// The gems that have their like `dx` to the right and `dy` higher. Past the last column the words
// of the next field are read, and masked out.
static inline void find_alike(const GemBoard *board, int dx, int dy, uint32_t *restrict alike) {
#pragma GCC unroll 1 // unrolled, it would not be vectorised
    for (int x = 0; x < BIT_COLUMNS; x++) {
        uint32_t differ = 0;
        for (int plane = 0; plane < PLANES; plane++) {
            uint32_t other = 0;
            memcpy(&other,
                   (const char *)board + (size_t)(plane * BIT_COLUMNS + x + dx) * sizeof other,
                   sizeof other);
            differ |= board->planes[plane][x] ^ (dy >= 0 ? other >> dy : other << -dy);
        }
        alike[x] = gem_board_column(board, x) & ~differ & -(uint32_t)(x + dx < BIT_COLUMNS);
    }
}

static void find_swaps(const GemBoard *board, Mask rightward, Mask upward) {
    Padded masks[7] = {0};
    uint32_t *right = masks[0] + MARGIN;
    uint32_t *far_right = masks[1] + MARGIN;
    uint32_t *up = masks[2] + MARGIN;
    uint32_t *far_up = masks[3] + MARGIN;
    uint32_t *rising = masks[4] + MARGIN;
    uint32_t *falling = masks[5] + MARGIN;
    uint32_t *gems = masks[6] + MARGIN;
    find_alike(board, 1, 0, right);
    find_alike(board, 2, 0, far_right);
    find_alike(board, 0, 1, up);
    find_alike(board, 0, 2, far_up);
    find_alike(board, 1, 1, rising);
    find_alike(board, 1, -1, falling);
    for (int x = 0; x < BIT_COLUMNS; x++)
        gems[x] = gem_board_column(board, x);
    for (int x = 0; x < BIT_COLUMNS; x++) {
        // Each is the gems that make a run by going that way, at the swap's left or lower cell.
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
        rightward[x] = (to_right | to_left) & gems[x] & gems[x + 1] & ~right[x];
        upward[x] = (to_above | to_below) & gems[x] & gems[x] >> 1 & ~up[x];
    }
}

static bool find_runs(const GemBoard *board, Mask runs) {
    Padded padded = {0};
    uint32_t *right = padded + MARGIN;
    Mask up;
    find_alike(board, 1, 0, right);
    find_alike(board, 0, 1, up);
    uint32_t any = 0;
    for (int x = 0; x < BIT_COLUMNS; x++) {
        const uint32_t lowest = up[x] & up[x] >> 1;
        runs[x] = lowest | lowest << 1 | lowest << 2 | (right[x] & right[x + 1]) |
                  (right[x - 1] & (right[x] | right[x - 2]));
        any |= runs[x];
    }
    return any != 0;
}

static void count_popped(GemBoard *board, const Mask runs) {
    int32_t popped = 0;
    for (uint32_t columns = mask_columns(runs); columns; columns &= columns - 1) {
        const int x = __builtin_ctz(columns);
        for (uint32_t rows = runs[x]; rows; rows &= rows - 1, popped++)
            board->of_kind[gem_board_kind(board, (Cell){x, __builtin_ctz(rows)})]--;
    }
    board->counters.gems -= popped;
    board->counters.score += popped;
}

static Cell follow(const GemFrame *frame, const Mask runs, Cell gem) {
    if (gem.x < 0 || runs[gem.x] >> gem.y & 1)
        return NO_CELL;
    for (int32_t y = gem.y - 1; y >= 0 && !(frame->stops[gem.x] >> y & 1); y--)
        gem.y -= (int32_t)(runs[gem.x] >> y & 1);
    return gem;
}

// Each round takes the lowest gem of `runs` out of every column. The gems between it and the next
// wall fall by one.
static void let_fall(const GemFrame *restrict frame, GemBoard *restrict board,
                     uint32_t *restrict runs) {
    for (uint32_t left = 1; left;) {
        left = 0;
#pragma GCC unroll 1
        for (int x = 0; x < BIT_COLUMNS; x++) {
            const uint32_t from_lowest = runs[x] | -runs[x];
            const uint32_t stops = frame->stops[x] & from_lowest;
            const uint32_t shaft = from_lowest & (stops - 1) & ~stops;
            for (int plane = 0; plane < PLANES; plane++) {
                const uint32_t column = board->planes[plane][x];
                board->planes[plane][x] = (column & ~shaft) | ((column & shaft) >> 1 & shaft);
            }
            left |= runs[x] = (runs[x] & ~shaft) | ((runs[x] & shaft) >> 1 & shaft);
        }
    }
}

static void refill(const GemFrame *frame, GemBoard *board, uint64_t last_draw) {
    Mask gaps;
    uint32_t rows = 0;
    for (int x = 0; x < BIT_COLUMNS; x++) {
        gaps[x] = frame->sky[x] & ~gem_board_column(board, x);
        rows |= gaps[x];
    }
    for (; rows; rows &= rows - 1) {
        const int y = __builtin_ctz(rows);
        Mask in_row;
        for (int x = 0; x < BIT_COLUMNS; x++)
            in_row[x] = gaps[x] >> y & 1;
        for (uint32_t columns = mask_columns(in_row);
             columns && board->counters.stream.next != last_draw; columns &= columns - 1)
            gem_board_add(board, (Cell){__builtin_ctz(columns), y},
                          refill_draw(&frame->setup->base.refill, &board->counters.stream));
    }
}

// It swaps while it copies: single words written just before would stall the vector loads.
static void copy_swapped(const GemBoard *before, Swap swap, GemBoard *after) {
    const Cell end = swap_end(swap);
    const unsigned difference = gem_board_kind(before, swap.from) ^ gem_board_kind(before, end);
    Mask planes[PLANES];
#pragma GCC unroll 1
    for (int x = 0; x < BIT_COLUMNS; x++) {
        const uint32_t cells = (1U << swap.from.y & -(uint32_t)(x == swap.from.x)) |
                               (1U << end.y & -(uint32_t)(x == end.x));
        for (int plane = 0; plane < PLANES; plane++)
            planes[plane][x] = before->planes[plane][x] ^ (cells & -(difference >> plane & 1));
    }
    for (int plane = 0; plane < PLANES; plane++)
        memcpy(after->planes[plane], planes[plane], sizeof(Mask));
    memmove(after->of_kind, before->of_kind, sizeof after->of_kind);
    after->counters = before->counters;
}

static void play(const GemFrame *frame, const GemBoard *before, Swap swap, GemBoard *board) {
    copy_swapped(before, swap, board);
    const Cell end = swap_end(swap);
    Match3Counters *counters = &board->counters;
    if (cell_equal(counters->target, swap.from))
        counters->target = end;
    else if (cell_equal(counters->target, end))
        counters->target = swap.from;
    counters->moves++;

    const uint64_t last_draw = match3_last_draw(frame->setup, counters->stream);
    Mask runs;
    while (find_runs(board, runs)) {
        count_popped(board, runs);
        counters->target = follow(frame, runs, counters->target);
        let_fall(frame, board, runs);
        if (counters->stream.next != last_draw)
            refill(frame, board, last_draw);
    }
}

static int32_t count_swaps(const GemBoard *board) {
    Mask rightward;
    Mask upward;
    find_swaps(board, rightward, upward);
    int32_t count = 0;
    for (int x = 0; x < BIT_COLUMNS; x++)
        count += __builtin_popcount(rightward[x]) + __builtin_popcount(upward[x]);
    return count;
}

const GemKernel KERNEL_NAME = {find_swaps, count_swaps, play};
