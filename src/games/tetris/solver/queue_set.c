#include "games/tetris/solver/queue_set.h"

#include "base/numeric.h"

static size_t words_for(size_t bits) {
    return (bits + QUEUES_PER_WORD - 1) / QUEUES_PER_WORD;
}

// Returns the bits of word `w` whose numbers lie from `first` to `last`.
static QueueBits bits_between(size_t w, size_t first, size_t last) {
    const QueueBits all = ~(QueueBits)0;
    return (w == first / QUEUES_PER_WORD ? all << first % QUEUES_PER_WORD : all) &
           (w == last / QUEUES_PER_WORD ? all >> (QUEUES_PER_WORD - 1 - last % QUEUES_PER_WORD)
                                        : all);
}

static void fill(QueueBits *words, size_t bits) {
    for (size_t w = 0; w < words_for(bits); w++)
        words[w] = bits_between(w, 0, bits - 1);
}

bool queue_set_open(QueueSet *set, size_t queues, Memory *memory) {
    assert(queues <= MAX_QUEUES);
    const size_t words = words_for(queues);
    *set = (QueueSet){.words = memory_alloc(memory, words + words_for(words), sizeof(QueueBits))};
    if (!set->words)
        return false;
    *set = (QueueSet){set->words, set->words + words, words, queues};
    fill(set->words, queues);
    fill(set->used_words, words);
    return true;
}

void queue_set_close(QueueSet *set) {
    memory_free(set->words);
    *set = (QueueSet){0};
}

bool queue_set_has_any(const QueueSet *set, size_t first, size_t count) {
    const size_t last = first + count - 1;
    const size_t low = first / QUEUES_PER_WORD;
    const size_t high = last / QUEUES_PER_WORD;
    assert(count > 0 && high < set->word_count);
    if ((set->words[low] & bits_between(low, first, last)) ||
        (set->words[high] & bits_between(high, first, last)))
        return true;
    if (high - low < 2)
        return false;
    for (size_t w = (low + 1) / QUEUES_PER_WORD; w <= (high - 1) / QUEUES_PER_WORD; w++)
        if (set->used_words[w] & bits_between(w, low + 1, high - 1))
            return true;
    return false;
}

static void remove_bits(QueueSet *set, size_t w, QueueBits bits) {
    bits &= set->words[w];
    if (!bits)
        return;
    set->count -= (size_t)__builtin_popcountll(bits);
    set->words[w] ^= bits;
    if (!set->words[w])
        set->used_words[w / QUEUES_PER_WORD] &= ~((QueueBits)1 << w % QUEUES_PER_WORD);
}

void queue_set_remove(QueueSet *set, size_t first, size_t count) {
    const size_t last = first + count - 1;
    assert(count > 0 && last / QUEUES_PER_WORD < set->word_count);
    for (size_t w = first / QUEUES_PER_WORD; w <= last / QUEUES_PER_WORD; w++)
        remove_bits(set, w, bits_between(w, first, last));
}

void queue_set_intersect(QueueSet *set, size_t first_word, const QueueBits *words, size_t count) {
    assert(first_word + count <= set->word_count);
    for (size_t w = 0; w < count; w++)
        remove_bits(set, first_word + w, ~words[w]);
}
