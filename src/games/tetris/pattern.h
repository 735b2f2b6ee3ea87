// A pattern stands for a set of queues. It is written as in the program solution-finder, as a
// series of sets of pieces: T, [SZ], [^T] or *. One piece is drawn from each set. With pK after a
// set, K of its pieces are drawn without repeats, and with ! all of them are. A plain queue is a
// pattern too, and so is the quiz of a fumen.
//
// A pattern may have several *alternatives* of one length, with ; between them. Each may stand in
// quotes, and may end in a comment that starts with #.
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
    const PatternDraw *draws; // There are `length` draws for each alternative.
    size_t length, alternatives;
} QueuePattern;

// A quiz is written #Q=[HELD](CURRENT)NEXT. More quizzes may follow it, and then any remark. If the
// text starts with one, this returns the part before the remark, and otherwise an empty span. The
// pieces in that part are the queue, since a held piece can be played just as the first one can.
Span pattern_find_quiz(Span text);

// Returns how many draws pattern_read may write for this key.
size_t pattern_most_draws(const Key *key);
// Reads the key's value into `draws`, to which the pattern then points.
bool pattern_read(const Key *key, PatternDraw *draws, QueuePattern *pattern, hp_error *error);

static inline const PatternDraw *pattern_draws(QueuePattern pattern, size_t alternative) {
    assert(alternative < pattern.alternatives);
    return pattern.draws + alternative * pattern.length;
}

// Returns true if it is written as a single queue. solver/queue_graph.h lists the queues of others.
bool pattern_is_one_queue(QueuePattern pattern);
// Writes the first queue of the first alternative, with one Piece in each byte.
void pattern_first_queue(QueuePattern pattern, uint8_t *queue);

#endif
