// A story as blocks of a page: its heading, and then each figure under its caption.
#ifndef HP_RENDER_LAYOUT_STEP_IMAGE_H
#define HP_RENDER_LAYOUT_STEP_IMAGE_H

#include "render/frames.h"
#include "render/layout/display_list.h"

bool poster_add(Page *page, Story *story, hp_error *error);

#endif
