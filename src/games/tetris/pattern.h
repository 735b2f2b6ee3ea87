// A set of queues, written as in solution-finder: T, [SZ], [^T] or *, each with pK or ! after it to
// draw K or all of those pieces without repeats.
#ifndef HP_TETRIS_PATTERN_H
#define HP_TETRIS_PATTERN_H

#include "format/keys.h"
#include "games/tetris/pieces.h"

// One place of the queue.
typedef struct {
    uint8_t choices;      // a bit for each piece
    uint8_t drawn_before; // it differs from this many places before it
} Draw;

typedef struct {
    const Draw *draws;
    size_t length;
} Pattern;

// How many draws pattern_read may need room for.
size_t pattern_room(const Key *key);
bool pattern_read(const Key *key, Draw *room, Pattern *pattern, hp_error *error);

// The different queues, if each is cut to `length`. It saturates at INT64_MAX.
int64_t pattern_count(Pattern pattern, size_t length);
// Writes the queue of that number, in the order of PIECE_LETTERS.
void pattern_queue(Pattern pattern, size_t length, int64_t number, uint8_t *queue);

#endif
