// A narrator says what the moves on a reduction's board mean, one after another, and keeps a record
// of what they have decided. It takes any legal moves, and not only those that `embed` gives.
//
// The words come from the construction's `narrate`, which calls the functions in the second half
// of this header. Like a canvas, the narrator keeps a failure, so those need not be checked.
#ifndef HP_REDUCTIONS_NARRATOR_H
#define HP_REDUCTIONS_NARRATOR_H

#include "reductions/reduction.h"

// It must not move once it is open.
struct Narrator {
    BuildInput input;
    const Gadgets *gadgets;
    // Whoever opens the narrator sets these three.
    const Instance *source; // The user's own instance.
    const Names *source_names;
    bool has_other_rules; // True if the puzzle's keys were changed, so that `narrate` cannot be
                          // trusted.
    // A `narrate` that needs the position plays every move on it. Otherwise it stays at the start.
    Referee referee;
    size_t played;       // The number of moves before the one that is being narrated.
    Text reason;         // The sentences about the latest move.
    Text decided;        // What all the moves have decided, as in "rain = true, wind = false".
    Phrase false_clause; // The first of the user's clauses that this makes false, or "".

    // ---- Private
    bool has_failed;
    void *state;
    NameSet true_literals; // The literals of the user's formula that `decided` names.
    TileOrigins tiles;
    int64_t *tile_counts; // For each gadget, its tiles after the latest move and before it.
};

// Returns false if memory ran out. Close the narrator even then.
bool narrator_open(Narrator *narrator, const BuildInput *input, const Gadgets *gadgets,
                   const Setup *setup);
void narrator_close(Narrator *narrator);
// Sets `reason` for the next move, which must be legal. Returns false if memory ran out.
bool narrator_take(Narrator *narrator, Move move);

// ---- For a construction's `narrate`

// Adds a sentence to the reason. An empty one is left out.
PRINTF_LIKE(2) void narrator_say(Narrator *narrator, const char *format, ...);
// Records a choice. If the user's instance is a formula, it says which variable that sets, if any.
// Otherwise `words` are added to what is decided, unless they are NULL.
void narrator_choose(Narrator *narrator, WitnessChoice choice, const char *words);
// Returns an array that lasts from move to move, and starts zeroed. Its size must always be the
// same. Returns NULL if memory ran out.
void *narrator_state(Narrator *narrator, size_t count, size_t size);

// What one move has removed. If it removed several colours, this is the last.
typedef struct {
    Symbol colour;
    int64_t count;
} RemovedTiles;

// Plays the move, and follows the tiles of the gadgets. The count is 0 if memory ran out, and
// otherwise the two functions below tell what became of each gadget.
RemovedTiles narrator_follow_move(Narrator *narrator, Move move);

static inline int64_t narrator_tiles_left(const Narrator *narrator, size_t gadget) {
    return narrator->tile_counts[2 * gadget];
}

static inline int64_t narrator_tiles_taken(const Narrator *narrator, size_t gadget) {
    return narrator->tile_counts[2 * gadget + 1] - narrator_tiles_left(narrator, gadget);
}

#endif
