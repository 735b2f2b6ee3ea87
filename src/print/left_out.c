// Stands in for the print component in a build that does not have it.
#include "print/print.h"

// It is weak, so that the one of load.c can be linked beside it.
__attribute__((weak)) ImageWriter print_find_writer(const char *format, hp_error *error) {
    fail_input(error, 0,
               "this build of hardplay cannot write %s files, because it was made without the "
               "print component, which needs Cairo, Pango and the CMake setting HP_PRINT=ON; "
               "it can write svg and html",
               format);
    return NULL;
}
