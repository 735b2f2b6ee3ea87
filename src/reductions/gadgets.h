// The gadgets of a board, which are the rectangles that stand for the parts of its instance, and
// what else a picture needs to explain the board. A construction adds them through its canvas.
#ifndef HP_REDUCTIONS_GADGETS_H
#define HP_REDUCTIONS_GADGETS_H

#include "hardplay.h"
#include "play/tile_origins.h"
#include "problems/wording/names.h"

// Start one with gadgets_new. It owns the labels and the roles.
typedef struct {
    Memory *memory;
    hp_gadget *items;
    size_t count, capacity;
    // A *wire* says that one gadget acts on another. Each is a row with their two indexes.
    Rows wires;
    NameSet labels;             // Label number i is that of the gadget with the index i - 1.
    NameSet colours;            // The names of the colours that stand for a part of the instance.
    NamedParts colour_meanings; // The name of each such part, by the colour's number there.
} Gadgets;

Gadgets gadgets_new(Memory *memory);
// Frees the gadgets, and leaves an empty list.
void gadgets_free(Gadgets *gadgets);

// Adds a gadget, which has no role yet. A label that is taken gets a number, as in "number 3 (2)".
// Returns false if memory ran out.
bool gadgets_add(Gadgets *gadgets, hp_gadget place, const char *label);
// Adds a sentence, which may be empty, to the role of the last gadget. Returns false if memory ran
// out.
bool gadgets_extend_role(Gadgets *gadgets, const char *sentence);

// Finds the gadget with this label, in any letter case. The error lists some that exist.
const hp_gadget *gadgets_find(const Gadgets *gadgets, Span label, hp_error *error);
// Returns the name of the part that a colour stands for. It is empty if there is none.
Phrase gadgets_colour_meaning(const Gadgets *gadgets, const char *colour);

static inline bool gadget_is(const hp_gadget *gadget, const char *kind) {
    return span_is(span_of(gadget->kind), kind);
}

static inline bool gadget_covers(const hp_gadget *gadget, Cell cell) {
    return cell_is_inside((Cell){cell.x - gadget->x, cell.y - gadget->y}, gadget->width,
                          gadget->height);
}

// Returns the gadget with the smallest rectangle that holds what is left of its tiles. Its width is
// 0 if they are all gone. If `tile_count` is not NULL, it gets their number.
hp_gadget gadget_follow(const hp_gadget *gadget, const TileOrigins *tiles, int64_t *tile_count);

#endif
