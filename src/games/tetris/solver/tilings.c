#include "games/tetris/solver/tilings.h"

#include "games/tetris/solver/placements.h"

enum { MOST_PIECES = AREA_BITS / PIECE_CELLS, DEAD_ENDS_BITS = 17 };

// A part of a tiling, with the patch to try next in its first empty cell.
typedef struct {
    Area area;
    StockId stock, next_stock;
    uint16_t next, end; // patches of one piece
    Piece piece;        // the one after that
    bool fruitful;      // a tiling has come of it
} Frame;

// No tiling completes this area with this stock. It is a lossy table of whole keys.
typedef struct {
    Area area;
    StockId stock;
} DeadEnd;

struct Tilings {
    Queues *queues;
    Patches patches;
    Frame frames[MOST_PIECES];
    const Patch *tiling[MOST_PIECES];
    size_t depth;
    DeadEnd *dead_ends;

    // The search for orders. Sets of queues keep only the words in which the tiling could solve
    // one.
    size_t *words, word_count;
    QueueBits *alive;           // for each depth
    QueueBits *tried;           // for each subset of the tiling
    uint64_t *tried_in, number; // of the tiling that each is of
    Ground grounds[MOST_PIECES];
    const Patch *order[MOST_PIECES];
};

static void claim_order(const Tilings *self) {
    Pose poses[MOST_PIECES];
    for (size_t i = 0; i < self->queues->pieces; i++)
        poses[i] = patch_pose(&self->patches, &self->grounds[i], self->order[i]);
    queues_claim(self->queues, poses);
}

// Sets the queues alive after a step: those that its stock suits, and that have not been here
// before.
static bool narrow(Tilings *self, size_t depth, unsigned subset, StockId stock) {
    const QueueBits *suited = stock_suited(self->queues, stock);
    const QueueBits *before = self->alive + depth * self->word_count;
    QueueBits *tried = self->tried + subset * self->word_count;
    const QueueBits kept = self->tried_in[subset] == self->number ? ~(QueueBits)0 : 0;
    QueueBits any = 0;
    for (size_t i = 0; suited && i < self->word_count; i++) {
        const size_t w = self->words[i];
        const QueueBits alive =
            before[i] & suited[w] & self->queues->unsolved[w] & ~(tried[i] & kept);
        any |= self->alive[(depth + 1) * self->word_count + i] = alive;
        tried[i] = (tried[i] & kept) | alive;
    }
    self->tried_in[subset] = self->number;
    return any != 0;
}

// NOLINTNEXTLINE(misc-no-recursion): a tiling has at most 16 pieces
static void find_orders(Tilings *self, size_t depth, unsigned subset, Area area, StockId stock) {
    Queues *queues = self->queues;
    if (depth == queues->pieces) {
        claim_order(self);
        return;
    }
    const Ground *ground = &self->grounds[depth];
    self->grounds[depth] = ground_of(&self->patches, area);
    for (unsigned rest = ~subset & ((1U << queues->pieces) - 1); rest; rest &= rest - 1) {
        const Patch *patch = self->order[depth] = self->tiling[__builtin_ctz(rest)];
        const StockId next = stock_after(queues, stock, patch->piece);
        const unsigned larger = subset | (rest & -rest);
        if (next != NO_STOCK && stock_suits_any(queues, next) &&
            patch_can_lock(&self->patches, ground, patch) && narrow(self, depth, larger, next) &&
            meter_spend(queues->meter, 1))
            find_orders(self, depth + 1, larger, area | patch->cells, next);
    }
}

static void try_tiling(Tilings *self, StockId stock) {
    Queues *queues = self->queues;
    const QueueBits *suited = stock_suited(queues, stock);
    self->word_count = 0;
    for (size_t w = 0; suited && w < queues->words; w++) {
        self->alive[self->word_count] = suited[w] & queues->unsolved[w];
        self->words[self->word_count] = w;
        self->word_count += self->alive[self->word_count] != 0;
    }
    self->number++;
    find_orders(self, 0, 0, self->patches.start, EMPTY_STOCK);
}

static DeadEnd *dead_end_for(const Tilings *self, Area area, StockId stock) {
    return &self->dead_ends[(area + (uint64_t)stock * 0xD1B54A32D192ED03U) * RANDOM_STEP >>
                            (64 - DEAD_ENDS_BITS)];
}

static void lay(Tilings *self, Frame *frame, const Patch *patch) {
    const Area area = frame->area | patch->cells;
    self->tiling[self->depth - 1] = patch;
    if (area == self->patches.whole) {
        frame->fruitful = true;
        try_tiling(self, frame->next_stock);
        return;
    }
    const DeadEnd *known = dead_end_for(self, area, frame->next_stock);
    if (known->area != area || known->stock != frame->next_stock)
        self->frames[self->depth++] = (Frame){.area = area, .stock = frame->next_stock};
}

// Moves on to the next patch that fits. NULL if there is none.
static const Patch *next_patch(Tilings *self, Frame *frame) {
    for (;;) {
        while (frame->next < frame->end)
            if (!(self->patches.patches[frame->next++].cells & frame->area))
                return &self->patches.patches[frame->next - 1];
        if (frame->piece == PIECES)
            return NULL;
        const uint16_t *firsts = self->patches.firsts[__builtin_ctzll(~frame->area)] + frame->piece;
        frame->next_stock = stock_after(self->queues, frame->stock, frame->piece++);
        if (frame->next_stock != NO_STOCK && stock_is_held(self->queues, frame->next_stock)) {
            frame->next = firsts[0];
            frame->end = firsts[1];
        }
    }
}

bool tilings_continue(Tilings *self, uint64_t nodes) {
    Meter *meter = self->queues->meter;
    const uint64_t before = meter->nodes;
    while (self->depth > 0 && meter->nodes - before < nodes && queues_need_work(self->queues)) {
        Frame *frame = &self->frames[self->depth - 1];
        const Patch *patch = next_patch(self, frame);
        if (patch) {
            meter_spend(meter, 1);
            lay(self, frame, patch);
        } else if (--self->depth > 0 && frame->fruitful) {
            frame[-1].fruitful = true;
        } else if (!frame->fruitful) {
            *dead_end_for(self, frame->area, frame->stock) = (DeadEnd){frame->area, frame->stock};
        }
    }
    return self->depth == 0;
}

Tilings *tilings_new(Queues *queues, const Dropper *dropper, Stack start) {
    Memory *memory = queues->meter->run->memory;
    if (start.lines > MOST_PATCH_LINES || start.lines > dropper->ceiling ||
        start.lines * dropper->width > AREA_BITS)
        return NULL;
    const size_t subsets = (size_t)1 << queues->pieces;
    Tilings *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    *self = (Tilings){
        .queues = queues,
        .dead_ends = memory_alloc(memory, 1 << DEAD_ENDS_BITS, sizeof(DeadEnd)),
        .words = memory_alloc(memory, queues->words, sizeof(size_t)),
        .alive = memory_alloc(memory, (queues->pieces + 1) * queues->words, sizeof(QueueBits)),
        .tried = memory_alloc(memory, subsets, queues->words * sizeof(QueueBits)),
        .tried_in = memory_alloc(memory, subsets, sizeof(uint64_t))};
    if (!patches_open(&self->patches, dropper, start, memory) || !self->dead_ends || !self->words ||
        !self->alive || !self->tried || !self->tried_in) {
        tilings_free(self);
        return NULL;
    }
    self->frames[self->depth++] = (Frame){.area = self->patches.start, .stock = EMPTY_STOCK};
    return self;
}

void tilings_free(Tilings *self) {
    if (!self)
        return;
    patches_close(&self->patches);
    memory_free(self->dead_ends);
    memory_free(self->words);
    memory_free(self->alive);
    memory_free(self->tried);
    memory_free(self->tried_in);
    memory_free(self);
}
