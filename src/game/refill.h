// The `refill` and `refill-seed` keys, which say what falls into a board's gaps.
//
// The setup holds the Refill, which never changes. Each position holds a RefillStream, its own
// place in the refill, so a copy of a position draws the same tiles as the original would.
#ifndef HP_GAME_REFILL_H
#define HP_GAME_REFILL_H

#include "base/random.h"
#include "board/grid.h"
#include "format/keys.h"

// The two rows of a game's table of keys.
#define REFILL_KEY                                                                                 \
    { "refill", "none, or colours in order, or 'random' and colours", "what falls into the gaps" }
#define REFILL_SEED_KEY                                                                            \
    { "refill-seed", "0, N", "starts a random refill" }

typedef struct {
    Symbol *colours;
    size_t count;
    bool endless; // True if the colours are drawn at random. Otherwise they come once, in order.
    uint64_t seed;
} Refill;

// The draws of an endless refill form one cycle of length 2^64, which the seed only enters at some
// point. So this one number can stand for the stream of any seed, and it may wrap round.
typedef struct {
    uint64_t next; // The index of the next draw. It is 0 at the start of a game.
} RefillStream;

// Adds the refill's colours to the grid's symbols. Free the refill even if this fails.
bool refill_read(Refill *refill, const Keys *keys, Grid *grid, hp_error *error);
void refill_free(Refill *refill);

// Gives a generated puzzle an endless refill of its numbered colours, unless it has a refill.
bool refill_generate(Keys *keys, int32_t colours, Random *random, hp_error *error);

// Chooses the `refill-seed` of a generated puzzle.
static inline uint32_t refill_draw_seed(Random *random) {
    return random_below(random, 1000000000);
}

// Sets the keys of a puzzle whose refill goes on where `stream` stands.
bool refill_write_rest(const Refill *refill, RefillStream stream, const Symbols *symbols,
                       Keys *keys, hp_error *error);

// Returns the stream that draws what this endless refill would under `refill-seed: seed`.
RefillStream refill_fresh_stream(const Refill *refill, uint64_t seed);

// A rule that needs chance for more than a colour skips this many draws. So whoever counts the
// draws of a move can tell that the colours of a few draws have not decided it.
enum { DRAWS_OF_GENERATOR = 64 };

// Returns a generator for such a rule, which starts from the next output of an endless refill.
static inline Random refill_take_generator(const Refill *refill, RefillStream *stream) {
    assert(refill->endless);
    Random random = {refill->seed + stream->next * RANDOM_STEP};
    stream->next += DRAWS_OF_GENERATOR;
    return (Random){random_next(&random)};
}

// How many draws are left of a refill that is not endless.
static inline int64_t refill_draws_left(const Refill *refill, RefillStream stream) {
    return (int64_t)(refill->count - stream.next);
}

static inline bool refill_has_run_out(const Refill *refill, RefillStream stream) {
    return !refill->endless && stream.next >= refill->count;
}

// Makes a draw of an endless refill, and returns its index in `colours`. docs/files.md promises
// this formula.
static inline size_t refill_draw_index(const Refill *refill, RefillStream *stream) {
    Random random = {refill->seed + stream->next++ * RANDOM_STEP};
    return (size_t)(random_next(&random) % refill->count);
}

// Returns SYMBOL_EMPTY once the refill has run out.
static inline Symbol refill_draw(const Refill *refill, RefillStream *stream) {
    if (refill_has_run_out(refill, *stream))
        return SYMBOL_EMPTY;
    return refill->colours[refill->endless ? refill_draw_index(refill, stream) : stream->next++];
}

#endif
