#include "games/tetris/solver/tilings.h"

#include "games/tetris/solver/placements.h"

enum {
    MAX_PIECES = AREA_MOST_CELLS / PIECE_CELLS,
    DEAD_END_BITS = 17, // The table of dead ends has 2 to this power entries.
};

// A part of a tiling, and the placements that are left to try in its first empty cell.
typedef struct {
    AreaBits filled;
    CountsId counts;
    // These three are for the piece that is being tried: the counts with it, and the range of its
    // untried placements in Placements.list.
    CountsId counts_after;
    uint16_t next, end;
    Piece next_piece;   // The piece to try after that.
    bool has_completed; // True once a whole tiling has come of this part.
} TilingFrame;

// A part of a tiling that cannot be completed with the pieces of any unsolved queue.
typedef struct {
    AreaBits filled;
    CountsId counts;
} TilingDeadEnd;

struct Tilings {
    Queues *queues;
    Placements placements;

    // ---- The search for tilings
    size_t depth;
    TilingFrame frames[MAX_PIECES];
    const Placement *tiling[MAX_PIECES]; // The placement that is being tried in each frame.
    TilingDeadEnd *dead_ends;            // A hash table in which a new entry replaces the old.
    uint64_t tiling_number;              // How many tilings have been found.

    // ---- The search for the orders of one tiling
    // Its sets of queues leave out the words in which the tiling can solve no queue. This says
    // which word of a whole set each of their words stands for.
    size_t *kept_words, kept_word_count;
    QueueBits *playable; // For each depth, the queues from which the order so far can be played.
    // For each subset of the tiling's pieces, the queues that have played it in some order already.
    // An entry counts only if `seen_in_tiling` has the current tiling's number for it.
    QueueBits *seen;
    uint64_t *seen_in_tiling;
    const Placement *order[MAX_PIECES];
    Support supports[MAX_PIECES]; // The board before each piece of the order.
};

// ---- The orders of one tiling

static void record_order(const Tilings *tilings) {
    Pose poses[MAX_PIECES];
    for (size_t i = 0; i < tilings->queues->pieces_in_win; i++)
        poses[i] = placement_pose(&tilings->placements, &tilings->supports[i], tilings->order[i]);
    queues_record_win(tilings->queues, poses);
}

// Works out the playable queues for the next depth, at which `subset` has been played and has these
// counts. It leaves out the queues that have come to the same subset in another order, since the
// rest of their search would be the same. Returns true if any queue is left.
static bool narrow_playable(Tilings *tilings, size_t depth, unsigned subset, CountsId counts) {
    const QueueBits *suited = queues_suited_by(tilings->queues, counts);
    if (!suited)
        return false;
    const size_t words = tilings->kept_word_count;
    const QueueBits *before = tilings->playable + depth * words;
    QueueBits *after = tilings->playable + (depth + 1) * words;
    QueueBits *seen = tilings->seen + subset * words;
    const QueueBits is_current =
        tilings->seen_in_tiling[subset] == tilings->tiling_number ? ~(QueueBits)0 : 0;
    QueueBits any = 0;
    for (size_t i = 0; i < words; i++) {
        const size_t w = tilings->kept_words[i];
        const QueueBits seen_before = seen[i] & is_current;
        const QueueBits playable =
            before[i] & suited[w] & tilings->queues->unsolved[w] & ~seen_before;
        after[i] = playable;
        seen[i] = seen_before | playable;
        any |= playable;
    }
    tilings->seen_in_tiling[subset] = tilings->tiling_number;
    return any != 0;
}

// Tries each piece of the tiling that is not in the set `played` as the next of the order.
// NOLINTNEXTLINE(misc-no-recursion): a tiling has at most 16 pieces
static void find_orders(Tilings *tilings, size_t depth, unsigned played, AreaBits filled,
                        CountsId counts) {
    Queues *queues = tilings->queues;
    if (depth == queues->pieces_in_win) {
        assert(filled == tilings->placements.all_cells);
        record_order(tilings);
        return;
    }
    Support *support = &tilings->supports[depth];
    *support = placements_support(&tilings->placements, filled);
    for (unsigned rest = ~played & ((1U << queues->pieces_in_win) - 1); rest; rest &= rest - 1) {
        const Placement *placement = tilings->tiling[__builtin_ctz(rest)];
        const CountsId counts_after = queues_counts_after(queues, counts, placement->piece);
        if (counts_after == NO_COUNTS || !queues_any_suited_by(queues, counts_after) ||
            !placement_can_lock(&tilings->placements, support, placement))
            continue;
        const unsigned played_after = played | (rest & -rest);
        if (!narrow_playable(tilings, depth, played_after, counts_after) ||
            !meter_spend(queues->meter, 1))
            continue;
        tilings->order[depth] = placement;
        find_orders(tilings, depth + 1, played_after, filled | placement->cells, counts_after);
    }
}

// Records the wins that a whole tiling gives. `counts` are those of all its pieces.
static void order_tiling(Tilings *tilings, CountsId counts) {
    Queues *queues = tilings->queues;
    assert(tilings->depth == queues->pieces_in_win);
    const QueueBits *suited = queues_suited_by(queues, counts);
    if (!suited)
        return;
    size_t kept = 0;
    for (size_t w = 0; w < queues->words; w++) {
        // Each word is written, and the next one overwrites it if it is empty.
        tilings->playable[kept] = suited[w] & queues->unsolved[w];
        tilings->kept_words[kept] = w;
        kept += tilings->playable[kept] != 0;
    }
    tilings->kept_word_count = kept;
    tilings->tiling_number++;
    find_orders(tilings, 0, 0, tilings->placements.start, ZERO_COUNTS);
}

// ---- The tilings

// Returns the one entry of the table in which this part of a tiling may be.
static TilingDeadEnd *dead_end_entry(const Tilings *tilings, AreaBits filled, CountsId counts) {
    // Any large odd multipliers would serve to mix the bits.
    const uint64_t hash = (filled + (uint64_t)counts * 0xD1B54A32D192ED03U) * RANDOM_STEP;
    return &tilings->dead_ends[hash >> (64 - DEAD_END_BITS)];
}

// Returns the frame's next placement that fits and whose piece some unsolved queue still has, or
// NULL if there is none.
static const Placement *next_placement(Tilings *tilings, TilingFrame *frame) {
    for (;;) {
        while (frame->next < frame->end) {
            const Placement *placement = &tilings->placements.list[frame->next++];
            if (!(placement->cells & frame->filled))
                return placement;
        }
        if (frame->next_piece == PIECES)
            return NULL;
        const Piece piece = frame->next_piece++;
        frame->counts_after = queues_counts_after(tilings->queues, frame->counts, piece);
        if (frame->counts_after != NO_COUNTS &&
            queues_any_containing(tilings->queues, frame->counts_after)) {
            const uint16_t *first = tilings->placements.first[__builtin_ctzll(~frame->filled)];
            frame->next = first[piece];
            frame->end = first[piece + 1];
        }
    }
}

// Adds the placement to the deepest frame's part of a tiling. That either completes the tiling, or
// leads to a new frame, or is known to be a dead end.
static void try_placement(Tilings *tilings, TilingFrame *frame, const Placement *placement) {
    const AreaBits filled = frame->filled | placement->cells;
    const CountsId counts = frame->counts_after;
    tilings->tiling[tilings->depth - 1] = placement;
    if (filled == tilings->placements.all_cells) {
        frame->has_completed = true;
        order_tiling(tilings, counts);
        return;
    }
    const TilingDeadEnd *dead_end = dead_end_entry(tilings, filled, counts);
    if (dead_end->filled == filled && dead_end->counts == counts)
        return;
    assert(tilings->depth < MAX_PIECES);
    tilings->frames[tilings->depth++] = (TilingFrame){.filled = filled, .counts = counts};
}

static void leave_frame(Tilings *tilings, const TilingFrame *frame) {
    tilings->depth--;
    if (!frame->has_completed)
        *dead_end_entry(tilings, frame->filled, frame->counts) =
            (TilingDeadEnd){.filled = frame->filled, .counts = frame->counts};
    else if (tilings->depth > 0)
        tilings->frames[tilings->depth - 1].has_completed = true;
}

bool tilings_continue(Tilings *tilings, uint64_t nodes) {
    Meter *meter = tilings->queues->meter;
    const uint64_t nodes_before = meter->nodes;
    while (tilings->depth > 0 && meter->nodes - nodes_before < nodes &&
           queues_need_work(tilings->queues)) {
        TilingFrame *frame = &tilings->frames[tilings->depth - 1];
        const Placement *placement = next_placement(tilings, frame);
        if (placement) {
            meter_spend(meter, 1);
            try_placement(tilings, frame, placement);
        } else {
            leave_frame(tilings, frame);
        }
    }
    return tilings->depth == 0;
}

Tilings *tilings_new(Queues *queues, const StackRules *rules, TetrisStack start) {
    // Placements know of no ceiling, so the board must have a row for each line.
    if (start.lines > AREA_MOST_LINES || start.lines > rules->ceiling ||
        start.lines * rules->width > AREA_MOST_CELLS)
        return NULL;
    assert(queues->pieces_in_win <= MAX_PIECES);
    Memory *memory = queues->meter->run->memory;
    const size_t subsets = (size_t)1 << queues->pieces_in_win;
    const size_t set_size = queues->words * sizeof(QueueBits);
    Tilings *tilings = memory_alloc(memory, 1, sizeof *tilings);
    if (!tilings)
        return NULL;
    *tilings =
        (Tilings){.queues = queues,
                  .dead_ends = memory_alloc(memory, 1 << DEAD_END_BITS, sizeof(TilingDeadEnd)),
                  .kept_words = memory_alloc(memory, queues->words, sizeof(size_t)),
                  .playable = memory_alloc(memory, queues->pieces_in_win + 1, set_size),
                  .seen = memory_alloc(memory, subsets, set_size),
                  .seen_in_tiling = memory_alloc(memory, subsets, sizeof(uint64_t))};
    if (!placements_open(&tilings->placements, rules, start, memory) || !tilings->dead_ends ||
        !tilings->kept_words || !tilings->playable || !tilings->seen || !tilings->seen_in_tiling) {
        tilings_free(tilings);
        return NULL;
    }
    tilings->frames[tilings->depth++] =
        (TilingFrame){.filled = tilings->placements.start, .counts = ZERO_COUNTS};
    return tilings;
}

void tilings_free(Tilings *tilings) {
    if (!tilings)
        return;
    placements_close(&tilings->placements);
    memory_free(tilings->dead_ends);
    memory_free(tilings->kept_words);
    memory_free(tilings->playable);
    memory_free(tilings->seen);
    memory_free(tilings->seen_in_tiling);
    memory_free(tilings);
}
