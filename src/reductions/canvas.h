// The canvas on which a construction builds its puzzle: it draws cells, sets keys, and labels the
// gadgets, which are the rectangles that stand for the parts of the instance.
//
// A construction need not check for errors. The canvas keeps an error, and later calls do nothing.
// Coordinates are those of a Cell, and a rectangle is given by its bottom left cell and its size.
#ifndef HP_REDUCTIONS_CANVAS_H
#define HP_REDUCTIONS_CANVAS_H

#include "format/puzzle_spec.h"
#include "reductions/gadgets.h"
#include "search/run.h"

// A size that may be far too large for a board. A side that would overflow is INT64_MAX.
typedef struct {
    int64_t width, height;
} Extent;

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

// ---- Explaining the board. These do nothing if the caller does not want the gadgets.

// Records that a rectangle is a gadget of this kind, with this label. canvas_role must follow.
PRINTF_LIKE(6)
void canvas_gadget(Canvas *canvas, const char *kind, int64_t x, int64_t y, Extent size,
                   const char *format, ...);
// Adds sentences to the role of the last gadget. They say what it stands for, which choice it
// offers, and why it cannot be cheated.
PRINTF_LIKE(2) void canvas_role(Canvas *canvas, const char *format, ...);
// Makes the last gadget a place to fill, which stays where it is.
void canvas_make_place(Canvas *canvas);
// Records that one gadget acts on another. Gadgets count from 0, in the order in which they come.
void canvas_wire(Canvas *canvas, int64_t from, int64_t to);
// Records which part of the instance a colour stands for, and returns the colour.
Symbol canvas_meaning(Canvas *canvas, Symbol colour, const char *meaning);

#endif
