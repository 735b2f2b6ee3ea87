// Chooses how the tiles of each symbol look: a colour, and a label that is short enough to fit on a
// tile. No two symbols of a picture get the same label, so nobody needs colour to tell them apart.
#ifndef HP_RENDER_PALETTE_H
#define HP_RENDER_PALETTE_H

#include "board/picture.h"
#include "reductions/gadgets.h"
#include "render/painter.h"

typedef struct {
    const char *name;
    Rgb rgb;
    uint8_t terminal_code; // The number of a like colour among the 256 that terminals know.
    bool is_dark;          // True if text on this colour must be white.
} NamedColour;

typedef struct {
    const NamedColour *colour;
    char label[HP_LABEL_SIZE];
    bool is_label_whole; // True if the label says as much as the full name.
    bool is_filler; // True if such tiles only fill the space between the gadgets of a reduction.
} TileStyle;

// Returns the colour of the tile's label: grey on filler, and otherwise white or nearly black.
static inline Rgb tile_style_ink(const TileStyle *style) {
    if (style->is_filler)
        return 0x868D96;
    return style->colour->is_dark ? 0xFFFFFF : 0x14161A;
}

// Returns an array with a style for each symbol of the picture, or NULL if memory ran out. Free it
// with memory_free. A symbol with a name such as `red` or `R` gets that colour. `filler` holds the
// names of the symbols that are drawn pale, with blanks between them. A colour that stands for a
// part of an instance is labelled after that part, unless `gadgets` is NULL.
TileStyle *palette_assign_styles(const Picture *picture, const char *filler,
                                 const Gadgets *gadgets);

// Returns the style in the form of the public headers. It borrows the name.
hp_tile_style tile_style_publish(const TileStyle *style, const char *name);

// Returns the name of the part that the symbol stands for, or else its own. `gadgets` may be NULL.
Phrase palette_full_name(const Symbols *symbols, Symbol symbol, const Gadgets *gadgets);

#endif
