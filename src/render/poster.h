// A story as blocks of a page: its heading, and then each figure under its caption.
#ifndef HP_RENDER_POSTER_H
#define HP_RENDER_POSTER_H

#include "render/page.h"
#include "render/story.h"

bool poster_add(Page *page, Story *story, hp_error *error);

#endif
