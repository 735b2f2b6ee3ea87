// The steps of a line (see render/steps.h) as frames for an image, slides or a replay. A frame is a
// figure with its caption. It is used as the steps are: open it, call frames_next while
// frames_has_next is true, and close it.
//
// On a reduction's board, the gadgets follow their tiles, and a caption says what the move means.
#ifndef HP_RENDER_FRAMES_H
#define HP_RENDER_FRAMES_H

#include "reductions/explain/commentary.h"
#include "render/proof/scene.h"
#include "render/steps.h"

typedef struct {
    const Proof *proof; // It holds the puzzle. It must be open, but need not exist.
    const char *name;   // The name of the puzzle, for its heading.
    FigureStyle style;  // The frames fill in its gadgets.
    const Rows *rings;  // The x and y of tiles to ring on the starting board, or NULL.
    bool shows_steps;   // If it is false, the end is the only frame.
    // About the most cells that all the frames together may draw. If a frame for every move would
    // draw more, only one move in every so many gets a frame.
    size_t cell_limit;
} FramesOptions;

// It must not move once it is open.
typedef struct {
    FramesOptions options;
    Steps steps;
    TileStyle *tile_styles; // One style for each symbol, which all frames share.
    Scene scene;            // The current frame, or before the first frame the starting board.
    Text caption;           // The caption of the current frame. It is empty if there are no moves.
    Text decided;           // What the moves have decided, with that of the current frame.
    // True if a move that is hard to see on the board also gets a close-up.
    bool has_close_ups;

    // ---- Private
    StepChoice step_choice;
    bool *is_new_reason; // On a long line, which moves do not just continue the one before.
    Commentary commentary;
    TileOrigins tiles;
} Frames;

// `moves` may be NULL, and then the board is the only frame. Returns false after an error. Close
// the frames even then.
bool frames_open(Frames *frames, const MoveList *moves, const FramesOptions *options,
                 hp_error *error);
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
