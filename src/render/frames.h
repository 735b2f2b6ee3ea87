// The steps of a line (see render/steps.h) as frames for an image or a replay. A frame is a figure
// with its caption. It is used as the steps are: open it, call frames_next while frames_has_next is
// true, and close it.
#ifndef HP_RENDER_FRAMES_H
#define HP_RENDER_FRAMES_H

#include "render/layout/figure.h"
#include "render/steps.h"

typedef struct {
    const char *name;  // The name of the puzzle, for its heading.
    FigureStyle style; // The style of the starting board.
    bool shows_steps;  // If it is false, the end is the only frame.
    // About the most cells that all the frames together may draw. If a frame for every move would
    // draw more, only one move in every so many gets a frame.
    size_t cell_limit;
} FramesOptions;

typedef struct {
    FramesOptions options;
    Steps steps;
    StepChoice step_choice;
    TileStyle *tile_styles; // One style for each symbol, which all frames share.
    Figure figure;          // The current frame, or before the first frame the starting board.
    Text caption;           // The caption of the current frame. It is empty if there are no moves.
} Frames;

// `moves` may be NULL, and then the board is the only frame. Returns false after an error. Close
// the frames even then.
bool frames_open(Frames *frames, const Puzzle *puzzle, const MoveList *moves,
                 const FramesOptions *options, hp_error *error);
void frames_close(Frames *frames);

static inline bool frames_has_next(const Frames *frames) {
    return steps_has_next(&frames->steps);
}

// Lays out the next frame, which must exist. Returns false after an error.
bool frames_next(Frames *frames, hp_error *error);

// Adds a few sentences that give the rules and say how to read the figures. They describe the
// starting board, so call this before frames_next.
void frames_describe(const Frames *frames, Text *text);

#endif
