// Works out the queue that the pages of a fumen show, from their quizzes and their pieces, and
// checks those pieces against a queue that is known.
#ifndef HP_GAMES_TETRIS_FORMATS_FUMEN_QUEUE_H
#define HP_GAMES_TETRIS_FORMATS_FUMEN_QUEUE_H

#include "games/tetris/formats/fumen_codec.h"

// Start one as {.letters.memory = ...}, and free its letters. They are those of pieces, or * for
// any piece.
typedef struct {
    Text letters;
    size_t played;
    size_t first_unplayed; // As in a TetrisPosition, the piece is held if this is below `played`.
} FumenQueue;

// Adds the pieces that the text names.
void fumen_queue_add(FumenQueue *queue, Span text);
// Adds the pieces that have not been played to another queue.
void fumen_queue_add_unplayed(const FumenQueue *queue, FumenQueue *other);
bool fumen_queue_is_used_up(const FumenQueue *queue);
// Plays the piece if it is one of the next two. Returns false if it is not.
bool fumen_queue_play(FumenQueue *queue, Piece piece);

// Returns true if the page has a new comment that is a quiz.
bool fumen_page_brings_quiz(const FumenPage *page);
// If the page brings a new comment, this sets `quiz` to its pieces. It has none if it is no quiz.
void fumen_queue_read_quiz(FumenQueue *quiz, const FumenPage *page);
// If the page brings a quiz that starts with the unplayed pieces, this adds the rest of it.
void fumen_queue_extend(FumenQueue *queue, const FumenPage *page);

#endif
