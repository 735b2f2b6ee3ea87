// What the constructions for SameGame share: they draw each column from the bottom up, and their
// moves are clicks. The colours are R for red, W for white, B for blue, G for green and Y for
// yellow.
#ifndef HP_REDUCTIONS_SAMEGAME_COLUMN_H
#define HP_REDUCTIONS_SAMEGAME_COLUMN_H

#include <assert.h>

#include "base/numeric.h"
#include "games/samegame/rules.h"
#include "reductions/narrator.h"

// A column that is being drawn. Start one as {.canvas = ..., .x = ...}.
typedef struct {
    Canvas *canvas;
    int64_t x;
    int64_t height; // The number of tiles so far, which is the row of the next.
} ColumnBuilder;

// Puts `count` tiles on top of the column. If that is 0, the board does not gain the colour.
static inline void column_add_tiles(ColumnBuilder *column, const char *colour, int64_t count) {
    assert(count >= 0);
    if (count > 0)
        canvas_fill(column->canvas, column->x, column->height, (Extent){1, count},
                    canvas_colour(column->canvas, "%s", colour));
    column->height += count;
}

// Puts `count` tiles in all on top of the column, in the two colours by turns.
static inline void column_add_alternating(ColumnBuilder *column, const char *first,
                                          const char *second, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        column_add_tiles(column, i % 2 == 0 ? first : second, 1);
}

// Adds a click on x,y of the board as it stands at that move. Returns false if memory ran out.
static inline bool samegame_add_click(MoveList *moves, int64_t x, int64_t y) {
    assert(x >= 0 && x < MAX_CELLS && y >= 0 && y < MAX_CELLS);
    return moves_add_click(moves, (Cell){(int32_t)x, (int32_t)y});
}

// ---- Narrating a click, after narrator_follow_move

// Returns "red", "white" and so on.
const char *samegame_colour_word(const Narrator *narrator, Symbol colour);
// Says how many tiles of which colour have gone, for a click that has no deeper meaning.
void samegame_narrate_group(Narrator *narrator, RemovedTiles removed);
// Returns how many tiles the click has taken from all the gadgets of this kind.
int64_t samegame_tiles_taken_from(const Narrator *narrator, const char *kind);

#endif
