// A puzzle and its moves as terminal text. This is what `show` prints unless it writes an image.
#ifndef HP_RENDER_TERMINAL_STEPS_H
#define HP_RENDER_TERMINAL_STEPS_H

#include "puzzle/puzzle.h"
#include "render/options.h"

// Returns a heading and the starting board, as a string that the caller frees with memory_free. If
// `moves` is not NULL, the board at their end follows, and `verdict` is filled in. With
// options->steps, the board before each move takes the place of the starting board. Returns NULL
// after an error.
char *terminal_draw_steps(const Puzzle *puzzle, const char *name, const MoveList *moves,
                          const ShowOptions *options, hp_verdict *verdict, hp_error *error);

#endif
