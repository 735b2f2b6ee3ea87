// A set of queues, with one bit for each number that queue_graph.h gives them. It starts full, and
// only shrinks. The searches keep the queues in it for which they know no win.
#ifndef HP_GAMES_TETRIS_SOLVER_QUEUE_SET_H
#define HP_GAMES_TETRIS_SOLVER_QUEUE_SET_H

#include <assert.h>
#include <stdint.h>

#include "base/memory.h"

typedef uint64_t QueueBits;
enum { QUEUES_PER_WORD = 64, MAX_QUEUES = INT32_MAX - 1 };

typedef struct {
    QueueBits *words;
    QueueBits *used_words; // It has one bit for each word that is not zero.
    size_t word_count;
    size_t count; // The number of queues in the set.
} QueueSet;

// Returns false if memory ran out. Close the set even then.
bool queue_set_open(QueueSet *set, size_t queues, Memory *memory);
void queue_set_close(QueueSet *set);

static inline bool queue_set_has(const QueueSet *set, size_t queue) {
    assert(queue / QUEUES_PER_WORD < set->word_count);
    return set->words[queue / QUEUES_PER_WORD] >> queue % QUEUES_PER_WORD & 1;
}

// Returns true if the set has any of `count` consecutive queues. There must be at least one.
bool queue_set_has_any(const QueueSet *set, size_t first, size_t count);
void queue_set_remove(QueueSet *set, size_t first, size_t count);
// Keeps only those queues of the words from `first_word` on that are also in `words`.
void queue_set_intersect(QueueSet *set, size_t first_word, const QueueBits *words, size_t count);

#endif
