// Writes frames as an HTML page that replays them and needs no other file. Each puzzle is a section
// that shows its first frame, and holds all its frames as JSON:
//
//     {"lines": ["<figcaption>...", "<svg ...>", ...], "frames": [[0, 9], [9, 1, 1, 8], ...]}
//
// Frames share most of their markup, so "lines" holds each different line of text once. A frame is
// a list of pairs, each of which is an index into "lines" and the number of entries to take from
// there. replay.js joins them again.
#ifndef HP_RENDER_HTML_REPLAY_H
#define HP_RENDER_HTML_REPLAY_H

#include "render/frames.h"

// Adds a section with all the frames, which must just have been opened. If `html` is empty, it
// first adds the head of the page. Returns false after an error.
bool replay_add(Text *html, Frames *frames, hp_error *error);

// Adds the script, and ends the page.
void replay_end(Text *html);
// Adds the head of the page, unless it has one. A section of another kind calls this first.
void replay_begin(Text *html, const char *title);

#endif
