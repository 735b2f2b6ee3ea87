// A painter that draws with Cairo, and sets its text with Pango in the system's fonts.
#ifndef HP_PRINT_CAIRO_PAINTER_H
#define HP_PRINT_CAIRO_PAINTER_H

#include <pango/pangocairo.h>

#include "render/painter.h"

// A text that Pango has set. A board repeats a few labels very often, so these are kept.
typedef struct {
    PangoLayout *layout;
    int32_t font_size;
    bool is_bold;
} SetText;

typedef struct {
    Painter painter;
    cairo_t *cairo; // It keeps any error, which the caller reads with cairo_status.
    PangoFontMap *fonts;
    PangoContext *context;
    Quoted unprintable;     // A text with a letter that no font has, or the empty string.
    SetText set_texts[256]; // Each text has one place here, by its hash.
} CairoPainter;

// One unit of the painter is one of `cairo`, as it is scaled now. It must outlive the painter.
void cairo_painter_open(CairoPainter *painter, cairo_t *cairo);
void cairo_painter_close(CairoPainter *painter);

#endif
