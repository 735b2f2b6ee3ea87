// Stories as one HTML page that needs no other file. Figures share most of their SVG, so each line
// is stored once, and a figure is a list of line numbers. replay.js puts them together again.
#ifndef HP_RENDER_HTML_REPLAY_H
#define HP_RENDER_HTML_REPLAY_H

#include "render/frames.h"

// Adds a section, and first the head of the page if `html` is empty.
bool replay_add(Text *html, Story *story, hp_error *error);
void replay_end(Text *html);

#endif
