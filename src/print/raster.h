// A painter that fills in pixels. For each pixel near a shape, it works out the distance from the
// pixel's centre to the edge of the shape, and blends in the colour by that. This smooths the
// edges.
#ifndef HP_PRINT_RASTER_H
#define HP_PRINT_RASTER_H

#include "error/error.h"
#include "render/painter.h"

enum { RASTER_PIXEL_BYTES = 3 }; // A pixel is a byte each of red, green and blue.

typedef struct {
    Painter painter;
    int32_t width, height; // Its size in its own pixels.
    uint8_t *pixels;       // They go row by row, from the top.
    float scale;           // How many of its pixels make up the width of one of the painter's.
} Raster;

// Makes a white raster for an image of this size. Returns false if the image is too large, or if
// memory ran out, and then there is nothing to close.
bool raster_open(Raster *raster, PixelSize size, hp_error *error);
void raster_close(Raster *raster);

#endif
