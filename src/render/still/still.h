// A still shows one position of a game, with its aim above it and its status below. Its image
// always has the same size, so that the stills of a game make a video.
#ifndef HP_RENDER_STILL_STILL_H
#define HP_RENDER_STILL_STILL_H

#include "puzzle/puzzle.h"
#include "render/layout/display_list.h"

typedef struct {
    const Puzzle *puzzle;
    const void *position;
    size_t move_count;
    Move begun; // The cells that are entered of the next move, which are marked.
} Still;

// These return false after an error.
bool still_write_text(Still still, Text *text, hp_error *error);
// The image must be empty. It is then ready to paint.
bool still_draw(Still still, PixelSize size, DisplayList *image, hp_error *error);

#endif
