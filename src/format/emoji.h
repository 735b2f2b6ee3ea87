// Reads the coloured squares and circles of emoji as the names of colours, such as "red".
#ifndef HP_FORMAT_EMOJI_H
#define HP_FORMAT_EMOJI_H

#include "text/text.h"

// Returns the name of the colour if the text is exactly one such emoji, and NULL otherwise.
const char *emoji_colour(Span text);

// Returns true for the everyday name of a colour, such as "red" or "pink".
bool is_colour_word(Span word);

// Adds `text` to `replaced`, with each such emoji replaced by the name of its colour and a space.
// Returns true if there was any.
bool emoji_replace_colours(Span text, Text *replaced);

#endif
