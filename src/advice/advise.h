// Ranks the legal moves of a position whose refill is unknown.
#ifndef HP_ADVICE_ADVISE_H
#define HP_ADVICE_ADVISE_H

#include "game/game.h"
#include "hardplay.h"
#include "search/budget.h"

// Does what hp_advise does. The advice comes zeroed, and is to be freed even after an error.
bool advise(const Setup *setup, const Budget *budget, hp_advice *advice, hp_error *error);
// Frees all that the advice points to.
void advice_close(hp_advice *advice);

#endif
