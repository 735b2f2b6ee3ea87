// Finds out whether a line of the solver works only because the solver knew the refill.
#ifndef HP_ADVICE_FORESIGHT_H
#define HP_ADVICE_FORESIGHT_H

#include "game/game.h"

// Does what hp_line_depends_on_refill does. If memory runs out, the answer is true.
bool line_depends_on_refill(const Setup *setup, const MoveList *line);

#endif
