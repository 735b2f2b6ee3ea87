// Writes an image as a PNG: it paints the image on a raster, and has libpng compress that.
#include "print/print.h"

#include <assert.h>
#include <png.h>

#include "print/raster.h"

static void add_bytes(png_structp png, png_bytep bytes, size_t length) {
    text_add_span(png_get_io_ptr(png), (Span){(const char *)bytes, length});
}

static void flush_nothing(png_structp png) {
    (void)png;
}

// libpng's own handlers of errors and warnings would print, which the library never does.
static void stop_quietly(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

// Returns false if libpng stopped with an error, which it does by jumping back to the setjmp.
static bool encode(png_structp png, png_infop info, const Raster *raster, Text *file) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_write_fn(png, file, add_bytes, flush_nothing);
    // The raster has its own limit on size. Without libpng's, only a lack of memory can stop it.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (png_uint_32)raster->width, (png_uint_32)raster->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
                 PNG_FILTER_TYPE_BASE);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(png, info);
    const size_t row_bytes = RASTER_PIXEL_BYTES * (size_t)raster->width;
    for (size_t y = 0; y < (size_t)raster->height; y++)
        png_write_row(png, raster->pixels + y * row_bytes);
    png_write_end(png, info);
    return true;
}

static bool write_png(const DisplayList *image, Text *file, hp_error *error) {
    Raster raster;
    if (!raster_open(&raster, image->size, error))
        return false;
    display_list_paint(image, &raster.painter);

    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, stop_quietly, ignore_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    const bool encoded = info && encode(png, info, &raster, file);
    png_destroy_write_struct(&png, &info);
    raster_close(&raster);
    return (encoded && !file->failed) || fail_memory(error, NULL);
}

ImageWriter print_find_writer(const char *format, hp_error *error) {
    assert(span_is(span_of(format), "png"));
    (void)format;
    (void)error;
    return write_png;
}
