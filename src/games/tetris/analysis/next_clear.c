#include "games/tetris/analysis/next_clear.h"

#include <stdlib.h>

#include "base/numeric.h"

static int64_t count_empty_cells(const TetrisSetup *board, int32_t lines) {
    return (int64_t)lines * board->width - (int64_t)grid_count_filled_cells(board->base.grid);
}

bool next_clear_check(const TetrisSetup *board, int32_t lines, hp_error *error) {
    const long long empty = count_empty_cells(board, lines);
    if (count_used_rows(board->base.grid) > lines || empty % PIECE_CELLS != 0)
        return fail_input(error, 0,
                          "no pieces can clear exactly %d lines here; set the key 'lines'", lines);
    return (size_t)(empty / PIECE_CELLS) <= board->queue_length ||
           fail_input(
               error, 0,
               "a setup and its clear of %d lines take %lld pieces, and the pattern has %zu; "
               "add those that follow to the key 'queue', as in '*p7,*p4'",
               lines, empty / PIECE_CELLS, board->queue_length);
}

// What is left of the queues that build a setup, cut to what the clear can use.
typedef struct {
    Memory *memory;
    size_t length, count;
    uint8_t *pieces;
    int64_t *weights; // How many whole queues each stands for.
    size_t piece_capacity, weight_capacity;
} RestQueues;

// Adds the ways in which these starts go on. Returns false if the memory or the budget ran out.
static bool add_rests(RestQueues *rests, const QueueGraph *queues, ServedStarts starts,
                      Multiset played, Meter *meter) {
    const QueueNode *node = &queues->nodes[starts.node];
    const Piece held = multiset_first(node->dealt - played);
    const size_t is_holding = held != NO_PIECE;
    for (int64_t number = 0; number < node->queues; rests->count++) {
        if (!meter_work(meter, rests->length * sizeof *node) ||
            !memory_reserve(rests->memory, &rests->pieces, &rests->piece_capacity, rests->count + 1,
                            rests->length) ||
            !memory_reserve(rests->memory, &rests->weights, &rests->weight_capacity,
                            rests->count + 1, sizeof(int64_t)))
            return false;
        uint8_t *rest = rests->pieces + rests->count * rests->length;
        rest[0] = (uint8_t)held;
        const QueueNodeId end = queue_graph_read(queues, starts.node, number,
                                                 rests->length - is_holding, rest + is_holding);
        rests->weights[rests->count] = starts.count * queues->nodes[end].queues;
        number += queues->nodes[end].queues;
    }
    return true;
}

static int compare_starts(const void *first, const void *second) {
    const ServedStarts *a = first;
    const ServedStarts *b = second;
    return (a->node > b->node) - (a->node < b->node);
}

static bool list_rests(RestQueues *rests, const Served *served, Multiset played, Meter *meter) {
    qsort(served->starts, served->start_count, sizeof(ServedStarts), compare_starts);
    for (size_t i = 0; i < served->start_count;) {
        ServedStarts alike = {served->starts[i].node, 0};
        for (; i < served->start_count && served->starts[i].node == alike.node; i++)
            alike.count += served->starts[i].count;
        if (!add_rests(rests, served->queues, alike, played, meter))
            return false;
    }
    return true;
}

// `next` is the board with the setup on it.
static bool count_clears(TetrisSetup *next, const RestQueues *rests, Meter *meter, int64_t *clears,
                         hp_error *fault) {
    PatternDraw *draws = memory_alloc(rests->memory, rests->count, rests->length * sizeof *draws);
    if (!draws)
        return false;
    for (size_t i = 0; i < rests->count * rests->length; i++)
        draws[i].pieces = (uint8_t)(1U << rests->pieces[i]);
    next->pattern = (QueuePattern){draws, rests->length, rests->count};
    next->queue = rests->pieces;
    next->queue_length = rests->length;
    PerfectClearSearch search;
    const bool has_begun = perfect_clear_open(&search, next, meter) &&
                           perfect_clear_next_lines(&search) && perfect_clear_begin(&search);
    search.threads = 1; // The other threads have other setups.
    const bool is_decided = has_begun && perfect_clear_decide(&search);
    for (size_t i = 0; has_begun && i < rests->count; i++) {
        const int64_t number =
            queue_graph_number(&search.queues, rests->pieces + i * rests->length);
        *clears += queue_set_has(&search.unsolved, (size_t)number) ? 0 : rests->weights[i];
    }
    if (search.fault.code != HP_OK)
        *fault = search.fault;
    perfect_clear_close(&search);
    memory_free(draws);
    return is_decided;
}

bool next_clear_count(const TetrisSetup *board, const Tiling *setup, const Served *served,
                      int32_t lines, Meter *meter, int64_t *clears, hp_error *fault) {
    *clears = 0;
    for (size_t i = 0; i < setup->count; i++)
        if (lines < AREA_MOST_ROWS && setup->placements[i]->rows >> lines)
            return true;
    const size_t pieces = (size_t)count_empty_cells(board, lines) / PIECE_CELLS - setup->count;
    for (size_t i = 0; pieces == 0 && i < served->start_count; i++)
        *clears += served->starts[i].count * served->queues->nodes[served->starts[i].node].queues;
    if (pieces == 0)
        return true;
    RestQueues rests = {.memory = meter->run->memory,
                        .length =
                            min_size(pieces + board->has_hold, board->queue_length - setup->count)};
    BoardCopy next;
    bool is_decided = board_copy_open(&next, board, lines, rests.memory) &&
                      list_rests(&rests, served, tiling_pieces(setup), meter);
    next.setup.lines = lines;
    for (size_t i = 0; is_decided && i < setup->count; i++) {
        for (AreaBits cells = setup->placements[i]->cells; cells; cells &= cells - 1) {
            const Cell cell = setup->area->cells[area_lowest_cell(cells)];
            *grid_at(&next.grid, cell.x, cell.y) =
                board->piece_symbols[setup->placements[i]->piece];
        }
    }
    is_decided = is_decided && count_clears(&next.setup, &rests, meter, clears, fault);
    board_copy_close(&next);
    memory_free(rests.pieces);
    memory_free(rests.weights);
    return is_decided;
}
