#include "games/tetris/solver/queues.h"

#include <string.h>

#include "base/numeric.h"

enum { QUEUES_PER_CLOCK_CHECK = 4096 };

static const uint8_t *queue_at(const Queues *queues, size_t queue) {
    return queues->letters + queue * queues->length;
}

static bool holds(const Queues *queues, size_t queue, const Stock *stock, size_t length) {
    int32_t counts[PIECES] = {0};
    for (size_t i = 0; i < min_size(length, queues->length); i++)
        counts[queue_at(queues, queue)[i]]++;
    for (Piece piece = 0; piece < PIECES; piece++)
        if (counts[piece] < stock->counts[piece])
            return false;
    return true;
}

bool stock_seek(Queues *queues, const Stock *stock, size_t length, size_t *first) {
    for (; *first < queues->count; ++*first) {
        if (*first % QUEUES_PER_CLOCK_CHECK == 0)
            meter_spend(queues->meter, 0);
        if (queue_is_unsolved(queues, *first) && holds(queues, *first, stock, length))
            return true;
    }
    return false;
}

static StockId add_stock(Queues *queues, Stock stock) {
    if (!memory_reserve(queues->play.memory, &queues->stocks, &queues->stock_room,
                        queues->stock_count + 1, sizeof stock)) {
        queues->out_of_memory = true;
        return NO_STOCK;
    }
    stock_seek(queues, &stock, (size_t)stock.size + queues->setup->hold, &stock.first_suited);
    stock_seek(queues, &stock, queues->length, &stock.first_holding);
    queues->stocks[queues->stock_count] = stock;
    return (StockId)queues->stock_count++;
}

// If the table forgets a stock, it gets a twin, which costs only time.
StockId stock_find_next(Queues *queues, StockId stock, Piece piece) {
    Stock larger = {.size = queues->stocks[stock].size + 1,
                    .first_holding = queues->stocks[stock].first_holding};
    memcpy(larger.counts, queues->stocks[stock].counts, sizeof larger.counts);
    larger.counts[piece]++;
    const Hash128 hash = hash_bytes(larger.counts, sizeof larger.counts);
    const TableEntry *known = table_find(&queues->stock_ids, hash);
    const StockId next = known ? (StockId)known->gain : add_stock(queues, larger);
    if (next == NO_STOCK)
        return NO_STOCK;
    table_store(&queues->stock_ids, queues->meter, (TableEntry){hash, next, 1});
    return queues->stocks[stock].next[piece] = next;
}

const QueueBits *stock_suited(Queues *queues, StockId id) {
    Stock *stock = &queues->stocks[id];
    if (stock->suited)
        return stock->suited;
    stock->suited = memory_alloc(queues->play.memory, queues->words, sizeof(QueueBits));
    queues->out_of_memory |= !stock->suited;
    for (size_t queue = stock->first_suited;
         stock->suited &&
         stock_seek(queues, stock, (size_t)stock->size + queues->setup->hold, &queue);
         queue++)
        stock->suited[queue / QUEUES_PER_WORD] |= (QueueBits)1 << queue % QUEUES_PER_WORD;
    return stock->suited;
}

bool queues_open(Queues *queues, const TetrisSetup *setup, size_t pieces, Meter *meter) {
    Memory *memory = meter->run->memory;
    *queues = (Queues){.setup = setup,
                       .meter = meter,
                       .pieces = pieces,
                       .stock_ids.most_bytes = memory->limit / 8,
                       .play.memory = memory};
    queues->length = min_size(pieces + setup->hold, setup->length);
    queues->count = (size_t)min_i64(pattern_count(setup->pattern, queues->length), INT32_MAX);
    queues->words = (queues->count + QUEUES_PER_WORD - 1) / QUEUES_PER_WORD;
    queues->letters = memory_alloc(memory, queues->count, queues->length);
    queues->unsolved = memory_alloc(memory, 2 * queues->words, sizeof(QueueBits));
    queues->order = memory_alloc(memory, pieces, 1);
    if (queues->count == INT32_MAX || !queues->letters || !queues->unsolved || !queues->order ||
        !referee_open(&queues->referee, &setup->base, memory))
        return false;
    queues->credit = queues->unsolved + queues->words;
    for (size_t queue = 0; queue < queues->count; queue++) {
        if (queue % QUEUES_PER_CLOCK_CHECK == 0 && !meter_spend(meter, 0))
            return false;
        pattern_queue(setup->pattern, queues->length, (int64_t)queue,
                      queues->letters + queue * queues->length);
        queues->unsolved[queue / QUEUES_PER_WORD] |= (QueueBits)1 << queue % QUEUES_PER_WORD;
    }
    queues->unsolved_count = queues->count;
    return add_stock(queues, (Stock){0}) == EMPTY_STOCK;
}

void queues_close(Queues *queues) {
    for (size_t i = 0; i < queues->stock_count; i++)
        memory_free(queues->stocks[i].suited);
    memory_free(queues->stocks);
    memory_free(queues->letters);
    memory_free(queues->unsolved);
    memory_free(queues->order);
    table_free(&queues->stock_ids);
    referee_close(&queues->referee);
    moves_free(&queues->play);
}

// The rule of hold as the referee has it, with no stocks.
static bool can_be_played(const Queues *queues, const uint8_t *queue) {
    for (size_t played = 0, first = 0; played < queues->pieces; played++) {
        const uint8_t piece = queues->order[played];
        if (first < queues->length && queue[first] == piece)
            first = played + 1;
        else if (!queues->setup->hold || played + 1 >= queues->length || queue[played + 1] != piece)
            return false;
    }
    return true;
}

static bool replay(Queues *queues) {
    TetrisSetup in_order = *queues->setup;
    in_order.queue = queues->order;
    in_order.length = queues->pieces;
    Referee referee = queues->referee;
    referee.setup = &in_order.base;
    referee_restart(&referee);
    const hp_verdict verdict = referee_replay(&referee, &queues->play, NULL);
    return verdict.goal_met ||
           fail(&queues->fault, HP_INTERNAL, "the solver's play fails: %s", verdict.reason);
}

static bool spell(Queues *queues, const Pose *poses) {
    moves_truncate(&queues->play, 0);
    memcpy(queues->credit, queues->unsolved, queues->words * sizeof(QueueBits));
    StockId stock = EMPTY_STOCK;
    for (size_t i = 0; i < queues->pieces; i++) {
        queues->order[i] = (uint8_t)poses[i].piece;
        stock = stock_after(queues, stock, poses[i].piece);
        const QueueBits *suited = stock != NO_STOCK ? stock_suited(queues, stock) : NULL;
        if (!suited || !moves_add_pose(&queues->play, poses[i]))
            return false;
        for (size_t w = 0; w < queues->words; w++)
            queues->credit[w] &= suited[w];
    }
    return true;
}

void queues_claim(Queues *queues, const Pose *poses) {
    queues->out_of_memory |= !spell(queues, poses);
    if (queues->out_of_memory || !replay(queues))
        return;
    for (size_t w = 0; w < queues->words; w++) {
        for (QueueBits rest = queues->credit[w]; rest; rest &= rest - 1) {
            if (!can_be_played(
                    queues, queue_at(queues, w * QUEUES_PER_WORD + (size_t)__builtin_ctzll(rest))))
                fail(&queues->fault, HP_INTERNAL, "the solver's order does not suit its queue");
            queues->unsolved_count--;
        }
        queues->unsolved[w] &= ~queues->credit[w];
    }
}
