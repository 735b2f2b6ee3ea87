// Draws a picture as text, with numbered axes. Every cell shows its name or its number, so the text
// is complete without colour. Brackets mark the cells that the next move changes, and a player's
// pointer is drawn as >R<.
//
//     y 1 | R [B]
//       0 | R [B]
//         +------
//         x 0  1
#ifndef HP_RENDER_TERMINAL_H
#define HP_RENDER_TERMINAL_H

#include "render/layout/fold.h"
#include "render/options.h"

// Adds the picture to the text. If `pointer` is NULL, a board that is too wide for the terminal is
// cut into panels, one below the other. Otherwise only the part round the pointer is drawn.
void terminal_draw(const Picture *picture, const ShowOptions *options, const Cell *pointer,
                   Text *text);
// Adds the picture with only the rows that the axis shows. A line of text stands for each band.
void terminal_draw_folded(const Picture *picture, const Axis *rows, const ShowOptions *options,
                          Text *text);

#endif
