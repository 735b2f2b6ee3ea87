// Puts the frames of a puzzle on an image. A series of steps becomes a heading and then a block for
// each frame, with its caption above its figure. A puzzle without steps becomes one block that
// holds its heading too, so that several puzzles can stand side by side.
#ifndef HP_RENDER_LAYOUT_STEP_IMAGE_H
#define HP_RENDER_LAYOUT_STEP_IMAGE_H

#include "render/frames.h"
#include "render/layout/display_list.h"

// Adds all the frames, which must just have been opened. Returns false after an error.
bool step_image_add(DisplayList *image, Frames *frames, hp_error *error);

#endif
