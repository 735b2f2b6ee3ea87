#include "games/tetris/formats/fumen_queue.h"

#include "games/tetris/pattern.h"

void fumen_queue_add(FumenQueue *queue, Span text) {
    for (size_t i = 0; i < text.length; i++) {
        const Piece piece = piece_of_letter(text.start[i]);
        if (piece != NO_PIECE)
            text_repeat(&queue->letters, PIECE_LETTERS[piece], 1);
        else if (text.start[i] == '*')
            text_add(&queue->letters, "*");
    }
}

// Returns the letter of the unplayed piece `index`, or a zero byte if there are not so many.
static char unplayed_letter(const FumenQueue *queue, size_t index) {
    const size_t place = index == 0 ? queue->first_unplayed : queue->played + index;
    if (queue->letters.failed || place >= queue->letters.length)
        return '\0';
    return queue->letters.bytes[place];
}

void fumen_queue_add_unplayed(const FumenQueue *queue, FumenQueue *other) {
    for (size_t i = 0; unplayed_letter(queue, i); i++)
        text_repeat(&other->letters, unplayed_letter(queue, i), 1);
    other->letters.failed |= queue->letters.failed;
}

bool fumen_queue_is_used_up(const FumenQueue *queue) {
    return unplayed_letter(queue, 0) == '\0';
}

bool fumen_queue_play(FumenQueue *queue, Piece piece) {
    if (unplayed_letter(queue, 0) == PIECE_LETTERS[piece])
        queue->first_unplayed = queue->played + 1;
    else if (unplayed_letter(queue, 1) != PIECE_LETTERS[piece])
        return false;
    queue->played++;
    return true;
}

bool fumen_page_brings_quiz(const FumenPage *page) {
    return page->has_new_comment &&
           pattern_find_quiz(span_trim(span_of(fumen_comment(page).text))).length > 0;
}

void fumen_queue_read_quiz(FumenQueue *quiz, const FumenPage *page) {
    if (!page->has_new_comment || quiz->letters.failed)
        return;
    text_free(&quiz->letters);
    quiz->played = quiz->first_unplayed = 0;
    fumen_queue_add(quiz, pattern_find_quiz(span_trim(span_of(fumen_comment(page).text))));
}

void fumen_queue_extend(FumenQueue *queue, const FumenPage *page) {
    FumenQueue quiz = {.letters.memory = queue->letters.memory};
    fumen_queue_read_quiz(&quiz, page);
    size_t known = 0;
    while (unplayed_letter(queue, known) &&
           unplayed_letter(queue, known) == unplayed_letter(&quiz, known))
        known++;
    if (!unplayed_letter(queue, known) && unplayed_letter(&quiz, known))
        text_add_span(&queue->letters, span_after(text_span(&quiz.letters), known));
    queue->letters.failed |= quiz.letters.failed;
    text_free(&quiz.letters);
}
