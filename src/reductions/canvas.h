// The canvas on which a construction builds its puzzle: it draws cells, sets keys, and labels the
// gadgets, which are the rectangles that stand for the parts of the instance.
//
// A construction need not check for errors. The canvas keeps an error, and later calls do nothing.
// Coordinates are those of a Cell, and a rectangle is given by its bottom left cell and its size.
#ifndef HP_REDUCTIONS_CANVAS_H
#define HP_REDUCTIONS_CANVAS_H

#include "format/puzzle_spec.h"
#include "search/run.h"
#include "unstable/reductions.h"

// A size that may be far too large for a board. A side that would overflow is INT64_MAX.
typedef struct {
    int64_t width, height;
} Extent;

// A growing list of gadgets. Start one as {.memory = ...}, and free its items with memory_free.
typedef struct {
    Memory *memory;
    hp_gadget *items;
    size_t count, capacity;
} Gadgets;

typedef struct {
    PuzzleSpec *spec;
    Gadgets *gadgets; // It is NULL if the caller does not want the gadgets.
    Meter *meter;     // If it is not NULL and stops the drawing, the error is HP_OVER_BUDGET.
    hp_error error;
} Canvas;

// Counts work on a reduction's board, and fails with HP_OVER_BUDGET if the meter stops it.
bool spend_on_board(Meter *meter, size_t cells, hp_error *error);

// Returns the colour that has this name, and adds it to the board's symbols if it is new.
PRINTF_LIKE(2) Symbol canvas_colour(Canvas *canvas, const char *format, ...);

// These two colour a rectangle and a single cell. A cell that is off the board, or that has been
// drawn before, is an HP_INTERNAL error.
void canvas_fill(Canvas *canvas, int64_t x, int64_t y, Extent size, Symbol colour);
void canvas_put(Canvas *canvas, int64_t x, int64_t y, Symbol colour);

// Sets a key of the puzzle, in place of any earlier value. The value must fit in HP_MESSAGE_SIZE.
PRINTF_LIKE(3) void canvas_key(Canvas *canvas, const char *name, const char *format, ...);
// Sets a key whose value may have any length, and frees `value`.
void canvas_long_key(Canvas *canvas, const char *name, Text *value);

// Records that a rectangle is a gadget, with this label.
PRINTF_LIKE(5)
void canvas_gadget(Canvas *canvas, int64_t x, int64_t y, Extent size, const char *format, ...);

#endif
