// The print component writes an image in the formats that need a library from outside the project.
// Those are PNG and PDF, which need Cairo and Pango. It paints through render's Painter, so no
// lower layer knows of it, and this header is all that the API sees.
//
// A build can leave the component out. The core library holds only left_out.c, which refuses every
// format. A program gets the real formats by linking the CMake target hardplay_print as well, whose
// print_find_writer then takes the place of that one, and loads the writers from a module.
#ifndef HP_PRINT_PRINT_H
#define HP_PRINT_PRINT_H

#include "error/error.h"
#include "render/layout/display_list.h"

// The names of the component's formats, with blanks between them.
#define PRINT_FORMATS "png pdf"

// Adds the bytes of a whole file to `file`. The image must have been arranged. Returns false after
// an error.
typedef bool (*ImageWriter)(const DisplayList *image, const char *title, Text *file,
                            hp_error *error);

// Returns the writer of a format, which must be one of PRINT_FORMATS, or "rgb" for the bare pixels
// of the first page, as hp_env_draw gives them. If this build has left the component out, it
// reports that and returns NULL.
ImageWriter print_find_writer(const char *format, hp_error *error);

#endif
