// Finds where one puzzle of a file ends and the next begins.
#ifndef HP_FORMAT_SPLIT_H
#define HP_FORMAT_SPLIT_H

#include "text/lines.h"

typedef struct {
    size_t height; // The number of rows that the caller states for every board, or 0.
    // Returns true if the line is a whole puzzle in another program's format.
    bool (*is_whole_puzzle)(Span line);
} SplitOptions;

// Removes the next puzzle from the front of `file`, and sets `puzzle` to its lines. Returns false
// if no puzzle is left.
bool split_puzzle(Lines *file, SplitOptions options, Lines *puzzle);

#endif
