// Facts of the game by which a stack cannot be cleared in exactly its lines.
#ifndef HP_TETRIS_HOPELESS_H
#define HP_TETRIS_HOPELESS_H

#include "games/tetris/stack.h"

// At least `before_first_i` more pieces come before any I.
bool stack_is_hopeless(const Dropper *dropper, Stack stack, int64_t before_first_i);

#endif
