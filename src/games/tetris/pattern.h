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
#include "search/run.h"

// What may stand at one place of the queue.
typedef struct {
    uint8_t pieces;       // The set to draw from, with one bit for each Piece.
    uint8_t drawn_before; // The piece must differ from this many pieces just before it.
} PatternDraw;

typedef struct {
    const PatternDraw *draws; // There are `length` draws for each alternative.
    size_t length, alternatives;
    const uint8_t *listed; // After pattern_list, each alternative is one queue of this list.
} QueuePattern;

// A quiz is written #Q=[HELD](CURRENT)NEXT. More quizzes may follow it, and then any remark. If the
// text starts with one, this returns the part before the remark, and otherwise an empty span. The
// pieces in that part are the queue, since a held piece can be played just as the first one can.
Span pattern_find_quiz(Span text);

// Returns how many draws pattern_read may write for this key.
size_t pattern_most_draws(const Key *key);
// Reads the key's value into `draws`, to which the pattern then points.
bool pattern_read(const Key *key, PatternDraw *draws, QueuePattern *pattern, hp_error *error);

static inline QueuePattern pattern_alternative(QueuePattern pattern, size_t index) {
    assert(index < pattern.alternatives && !pattern.listed);
    return (QueuePattern){.draws = pattern.draws + index * pattern.length,
                          .length = pattern.length,
                          .alternatives = 1};
}

// Returns how many different queues there are if each is cut to `length`, or INT64_MAX if there are
// more than that. Until pattern_list, a queue counts once for each alternative that has it.
int64_t pattern_count(QueuePattern pattern, size_t length);
// Makes the pattern a list of its different queues, which are cut to `length`. There must be fewer
// than 2^32. Returns the block that holds them, for the caller to free, or NULL if the memory or
// the budget ran out.
uint8_t *pattern_list(QueuePattern *pattern, size_t length, Meter *meter);
// Writes one of those queues, with one Piece in each byte. They are numbered from 0, in the order
// of a dictionary whose alphabet is PIECE_LETTERS, or in that of the list. A pattern of several
// alternatives must be listed first.
void pattern_queue(QueuePattern pattern, size_t length, int64_t number, uint8_t *queue);

#endif
