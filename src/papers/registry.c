// The list of the papers, in the order of their games.
#include "base/numeric.h"
#include "papers/claim.h"

extern const Paper CLICKOMANIA_PAPER, TWODOTS_PAPER, BEJEWELED_PAPER, HIDATO_PAPER, TETRIS_PAPER;

static const Paper *const PAPERS[] = {&CLICKOMANIA_PAPER, &TWODOTS_PAPER, &BEJEWELED_PAPER,
                                      &HIDATO_PAPER, &TETRIS_PAPER};

const Paper *paper_at(size_t index) {
    return index < COUNT_OF(PAPERS) ? PAPERS[index] : NULL;
}

const Paper *paper_on(const Game *game) {
    for (size_t i = 0;; i++) {
        assert(i < COUNT_OF(PAPERS));
        if (span_is(span_of(PAPERS[i]->game), game->name))
            return PAPERS[i];
    }
}
