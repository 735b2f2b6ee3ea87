// The queues that a search plays all at once, and which of them are solved.
//
// With hold, an order of play suits a queue exactly when its first d pieces are always among the
// queue's first d + 1. Without, among its first d. Either way only the *stock* matters: how many of
// each piece have been played. So the queues that an order suits are those that each of its stocks
// suits.
#ifndef HP_GAMES_TETRIS_SOLVER_QUEUES_H
#define HP_GAMES_TETRIS_SOLVER_QUEUES_H

#include "game/referee.h"
#include "games/tetris/tetris.h"
#include "search/table.h"

typedef uint64_t QueueBits;
enum { QUEUES_PER_WORD = 64 };

typedef int32_t StockId;
enum { EMPTY_STOCK = 0, NO_STOCK = -1 };

typedef struct {
    int32_t counts[PIECES], size;
    StockId next[PIECES]; // EMPTY_STOCK until it is known
    size_t first_suited;  // no unsolved queue before this one is suited
    size_t first_holding; // nor holds the stock among all its pieces
    QueueBits *suited;    // NULL until it is needed
} Stock;

typedef struct {
    const TetrisSetup *setup;
    Meter *meter;
    size_t pieces; // of a winning play
    size_t length, count, words;
    uint8_t *letters; // the queues, one after another
    QueueBits *unsolved, *credit;
    size_t unsolved_count;
    Stock *stocks;
    size_t stock_count, stock_room;
    TranspositionTable stock_ids;

    Referee referee;
    MoveList play; // the latest that was claimed
    uint8_t *order;
    bool out_of_memory;
    hp_error fault; // the referee's, of a claimed play
} Queues;

// The pattern's queues, cut to what a play of `pieces` can use. Close it even if this fails.
bool queues_open(Queues *queues, const TetrisSetup *setup, size_t pieces, Meter *meter);
void queues_close(Queues *queues);

static inline bool queue_is_unsolved(const Queues *queues, size_t queue) {
    return queues->unsolved[queue / QUEUES_PER_WORD] >> queue % QUEUES_PER_WORD & 1;
}

// Should a search go on?
static inline bool queues_need_work(const Queues *queues) {
    return queues->unsolved_count > 0 && !queues->out_of_memory && queues->fault.code == HP_OK &&
           !run_stopped(queues->meter->run);
}

StockId stock_find_next(Queues *queues, StockId stock, Piece piece);

// NO_STOCK if memory ran out.
static inline StockId stock_after(Queues *queues, StockId stock, Piece piece) {
    const StockId next = queues->stocks[stock].next[piece];
    return next != EMPTY_STOCK ? next : stock_find_next(queues, stock, piece);
}

// Moves `*first` on to an unsolved queue that has the stock among its first `length` pieces.
bool stock_seek(Queues *queues, const Stock *stock, size_t length, size_t *first);

// Does the stock suit some unsolved queue?
static inline bool stock_suits_any(Queues *queues, StockId id) {
    Stock *stock = &queues->stocks[id];
    return stock->first_suited < queues->count &&
           (queue_is_unsolved(queues, stock->first_suited) ||
            stock_seek(queues, stock, (size_t)stock->size + queues->setup->hold,
                       &stock->first_suited));
}

// Has some unsolved queue all these pieces, in any order?
static inline bool stock_is_held(Queues *queues, StockId id) {
    Stock *stock = &queues->stocks[id];
    return stock->first_holding < queues->count &&
           (queue_is_unsolved(queues, stock->first_holding) ||
            stock_seek(queues, stock, queues->length, &stock->first_holding));
}

// The queues that it suits. NULL if memory ran out.
const QueueBits *stock_suited(Queues *queues, StockId id);

// Replays a winning play on the referee, and marks the queues that its order suits as solved.
void queues_claim(Queues *queues, const Pose *poses);

#endif
