// What the print component's module offers to load.c.
#ifndef HP_PRINT_MODULE_H
#define HP_PRINT_MODULE_H

#include "print/print.h"

typedef struct {
    ImageWriter png, pdf, rgb;
} PrintWriters;

extern const PrintWriters PRINT_WRITERS;

#endif
