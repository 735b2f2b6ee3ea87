// A painter that fills in pixels. Each shape is shaded by its distance, which smooths the edges.
#ifndef HP_PRINT_RASTER_H
#define HP_PRINT_RASTER_H

#include "error/error.h"
#include "render/painter.h"
#include "unstable/pictures.h"

typedef struct {
    Painter painter;
    hp_bitmap bitmap;
    float scale;
} Raster;

// A blank page. The caller frees the pixels.
bool raster_open(Raster *raster, Point size, hp_error *error);

#endif
