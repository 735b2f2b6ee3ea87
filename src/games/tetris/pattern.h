// A pattern stands for a set of queues. It is written as in the program solution-finder, as a
// series of sets of pieces: T, [SZ], [^T] or *. One piece is drawn from each set. With pK after a
// set, K of its pieces are drawn without repeats, and with ! all of them are. A plain queue is a
// pattern too.
#ifndef HP_GAMES_TETRIS_PATTERN_H
#define HP_GAMES_TETRIS_PATTERN_H

#include "format/keys.h"
#include "games/tetris/pieces.h"

// What may stand at one place of the queue.
typedef struct {
    uint8_t pieces;       // The set to draw from, with one bit for each Piece.
    uint8_t drawn_before; // The piece must differ from this many pieces just before it.
} PatternDraw;

typedef struct {
    const PatternDraw *draws;
    size_t length;
} QueuePattern;

// Returns how many draws pattern_read may write for this key.
size_t pattern_most_draws(const Key *key);
// Reads the key's value into `draws`, to which the pattern then points.
bool pattern_read(const Key *key, PatternDraw *draws, QueuePattern *pattern, hp_error *error);

// Returns how many different queues there are if each is cut to `length`, or INT64_MAX if there are
// more than that.
int64_t pattern_count(QueuePattern pattern, size_t length);
// Writes one of those queues, with one Piece in each byte. They are numbered from 0, in the order
// of a dictionary whose alphabet is PIECE_LETTERS.
void pattern_queue(QueuePattern pattern, size_t length, int64_t number, uint8_t *queue);

#endif
