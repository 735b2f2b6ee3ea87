// Which colour each symbol is painted in.
#ifndef HP_RENDER_PALETTE_H
#define HP_RENDER_PALETTE_H

#include "base/symbols.h"

typedef struct {
    uint8_t terminal; // of the 256 that terminals know
    bool dark;        // so the name on it is white
} Paint;

// Fills in one paint for each symbol. A name such as `red` or `R` gets that colour.
void palette_assign(const Symbols *symbols, Paint *paints);

#endif
