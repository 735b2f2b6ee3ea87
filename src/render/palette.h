// How each symbol looks: its colour, and a label that fits on a tile.
#ifndef HP_RENDER_PALETTE_H
#define HP_RENDER_PALETTE_H

#include "board/picture.h"

typedef struct {
    const char *name;
    uint32_t colour;  // 0xRRGGBB
    uint8_t terminal; // of the 256 that terminals know
    bool dark;
} NamedColour;

// No two symbols of a picture have the same label, so colour is never needed to tell them apart.
typedef struct {
    const NamedColour *paint;
    char label[HP_LABEL_SIZE];
    bool is_filler;
} TileStyle;

// The colour of a label on it.
static inline uint32_t tile_style_ink(const TileStyle *skin) {
    return skin->is_filler ? 0x868D96 : skin->paint->dark ? 0xFFFFFF : 0x14161A;
}

// A skin for each symbol, to be freed with memory_free; NULL if memory ran out. A name such as
// `red` or `R` gets that colour. The names in `filler` are pale.
TileStyle *palette_assign_styles(const Picture *picture, const char *filler);

#endif
