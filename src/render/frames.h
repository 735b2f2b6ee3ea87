// A puzzle and its moves as a series of figures: one before each move, and one at the end.
#ifndef HP_RENDER_FRAMES_H
#define HP_RENDER_FRAMES_H

#include "play/game_state.h"
#include "render/layout/figure.h"

typedef struct {
    // ---- Set by the caller, before story_open
    const char *name;
    const MoveList *moves; // NULL for the board alone
    FigureStyle style;     // of the starting board
    bool has_steps;        // if not, only the end is drawn
    size_t cell_budget;    // past it, only every so many moves are drawn

    // ---- The story's own
    GameState play;
    TileStyle *skins;
    hp_verdict verdict;
    EventList marks;
    size_t stride, next, legal;
    Figure figure;
    Text caption;
} Story;

// Lays out the starting board as its figure. Close it even if this fails.
bool story_open(Story *story, const Puzzle *puzzle, hp_error *error);
void story_close(Story *story);
// Goes on to the next figure and its caption. DECIDED_NO after the last; UNDECIDED with an error.
Decision story_next(Story *story, hp_error *error);

// The rules, and how to read the figures.
void story_describe(const Story *story, Text *text);
// Paints the names of the tiles whose labels are short for them, and returns the height.
int32_t story_paint_legend(const Story *story, Painter *painter, Box room);

#endif
