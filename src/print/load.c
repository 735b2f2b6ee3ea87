// Loads the module that holds the writers, the first time that a format needs it. Linking Cairo and
// Pango into the command instead would triple the time that it takes to start.
#include <dlfcn.h>

#include "print/module.h"

ImageWriter print_find_writer(const char *format, hp_error *error) {
    // The program's run path says where the module is. It is never closed, since GLib forbids that.
    void *module = dlopen(PRINT_MODULE_FILE, RTLD_LAZY | RTLD_LOCAL);
    const PrintWriters *writers = module ? dlsym(module, "PRINT_WRITERS") : NULL;
    const Span name = span_of(format);
    if (writers)
        return span_is(name, "pdf")   ? writers->pdf
               : span_is(name, "png") ? writers->png
                                      : writers->rgb;
    fail_input(error, 0,
               "cannot write %s files, because the print component is not installed in full: %s",
               format, dlerror());
    return NULL;
}
