// Writes the evidence for a verdict, in the format of docs/certificates.md. The evidence comes from
// a search of its own, which uses only the rules that the checker can confirm.
#ifndef HP_CERTIFICATE_CERTIFICATE_H
#define HP_CERTIFICATE_CERTIFICATE_H

#include "game/game.h"
#include "hardplay.h"
#include "search/budget.h"

// Certifies that `best` is an optimal line, or that the puzzle is unsolvable if `best` is NULL.
// `number` is the puzzle's place in its file, from 1. It is no error if the budget is too small,
// but it is one if the verdict is false. The caller frees the certificate's text.
bool certify(const Setup *setup, const MoveList *best, int64_t number, const Budget *budget,
             hp_certificate *certificate, hp_error *error);

#endif
