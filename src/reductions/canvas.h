// The spec that a construction draws on. A fault is kept, and later calls do nothing.
#ifndef HP_REDUCTIONS_CANVAS_H
#define HP_REDUCTIONS_CANVAS_H

#include "format/puzzle_spec.h"
#include "unstable/reductions.h"

// A size that may be far too large for a board. It saturates at INT64_MAX.
typedef struct {
    int64_t width, height;
} Extent;

// Start one as {.memory = ...}, and free its items with memory_free.
typedef struct {
    Memory *memory;
    hp_gadget *items;
    size_t count, capacity;
} Gadgets;

typedef struct {
    PuzzleSpec *spec;
    Gadgets *gadgets; // NULL if nobody wants them
    hp_error error;
} Canvas;

PRINTF_LIKE(2) Symbol canvas_colour(Canvas *canvas, const char *format, ...);
// The cells must be on the board and still empty.
void canvas_fill(Canvas *canvas, int64_t x, int64_t y, Extent size, Symbol colour);
void canvas_put(Canvas *canvas, int64_t x, int64_t y, Symbol colour);

PRINTF_LIKE(3) void canvas_key(Canvas *canvas, const char *name, const char *format, ...);
// It frees `value`.
void canvas_long_key(Canvas *canvas, const char *name, Text *value);
PRINTF_LIKE(5)
void canvas_gadget(Canvas *canvas, int64_t x, int64_t y, Extent size, const char *format, ...);

#endif
