// Chooses how the tiles of each symbol look: a colour, and a label that is short enough to fit on a
// tile. No two symbols of a picture get the same label, so nobody needs colour to tell them apart.
#ifndef HP_RENDER_PALETTE_H
#define HP_RENDER_PALETTE_H

#include "board/picture.h"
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
// names of the symbols that are drawn pale, with blanks between them.
TileStyle *palette_assign_styles(const Picture *picture, const char *filler);

#endif
