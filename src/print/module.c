// Writes an image as PNG, as PDF or as bare pixels, by painting it on a surface of Cairo.
#include "print/module.h"

#include <cairo-pdf.h>
#include <math.h>

#include "base/numeric.h"
#include "print/cairo_painter.h"

static cairo_status_t add_bytes(void *file, const unsigned char *bytes, unsigned length) {
    text_add_span(file, (Span){(const char *)bytes, length});
    return ((Text *)file)->failed ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}

static bool check_status(cairo_status_t status, hp_error *error) {
    if (status == CAIRO_STATUS_NO_MEMORY)
        return fail_memory(error, NULL);
    return status == CAIRO_STATUS_SUCCESS ||
           fail(error, HP_INTERNAL, "Cairo could not draw the image: %s",
                cairo_status_to_string(status));
}

// Paints the image on white. `page` is NULL for the whole of it.
static cairo_status_t paint_surface(const DisplayList *image, const size_t *page, int32_t scale,
                                    cairo_surface_t *surface) {
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_scale(cairo, scale, scale);
    CairoPainter painter;
    cairo_painter_open(&painter, cairo);
    if (page)
        display_list_paint_page(image, *page, &painter.painter);
    else
        display_list_paint(image, &painter.painter);
    cairo_painter_close(&painter);
    const cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    return status;
}

static bool write_rgb(const DisplayList *image, const char *title, Text *file, hp_error *error) {
    (void)title;
    const PixelSize size = display_list_page_size(image, 0);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height);
    cairo_status_t status = paint_surface(image, &(size_t){0}, 1, surface);
    cairo_surface_flush(surface);
    text_repeat(file, 0, 3 * (size_t)size.width * (size_t)size.height);
    if (file->failed)
        status = CAIRO_STATUS_NO_MEMORY;
    const unsigned char *row = cairo_image_surface_get_data(surface);
    char *byte = file->bytes;
    for (int32_t y = 0; status == CAIRO_STATUS_SUCCESS && y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *byte++ = (char)(((const Rgb *)row)[x] >> shift);
        row += cairo_image_surface_get_stride(surface);
    }
    cairo_surface_destroy(surface);
    return check_status(status, error);
}

static bool write_png(const DisplayList *image, const char *title, Text *file, hp_error *error) {
    enum {
        MAX_DOUBLED_AREA = 4000000, // Up to this area, an image is doubled in size to be sharper.
        MAX_AREA = 500000000,
        MAX_SIDE = 32767, // This is Cairo's limit.
    };
    (void)title;
    const PixelSize size = image->size;
    const int64_t area = (int64_t)size.width * size.height;
    const int32_t side = max_i32(size.width, size.height);
    if (area > MAX_AREA || side > MAX_SIDE)
        return fail_input(error, 0,
                          "the image would be %dx%d; a PNG may have %d pixels, and %d on a side, "
                          "but SVG and PDF have no such limit",
                          size.width, size.height, MAX_AREA, MAX_SIDE);
    const int32_t scale = area <= MAX_DOUBLED_AREA && 2 * side <= MAX_SIDE ? 2 : 1;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width * scale, size.height * scale);
    cairo_status_t status = paint_surface(image, NULL, scale, surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_write_to_png_stream(surface, add_bytes, file);
    cairo_surface_destroy(surface);
    return check_status(status, error);
}

// Each page is as large as what it shows.
static bool write_pdf(const DisplayList *image, const char *title, Text *file, hp_error *error) {
    static const double MAX_POINTS = 14400; // Viewers take no larger page.
    const double points_per_pixel =
        image->pixels_per_millimetre > 0 ? 72 / 25.4 / image->pixels_per_millimetre : 0.75;
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(add_bytes, file, 1, 1);
    char *printable = g_strdup(title);
    make_printable(printable);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, printable);
    g_free(printable);
    cairo_t *cairo = cairo_create(surface);
    CairoPainter painter;
    cairo_painter_open(&painter, cairo);
    for (size_t page = 0; page < display_list_page_count(image); page++) {
        const PixelSize size = display_list_page_size(image, page);
        const double scale = fmin(points_per_pixel, MAX_POINTS / max_i32(size.width, size.height));
        cairo_pdf_surface_set_size(surface, size.width * scale, size.height * scale);
        cairo_identity_matrix(cairo);
        cairo_scale(cairo, scale, scale);
        display_list_paint_page(image, page, &painter.painter);
        cairo_show_page(cairo);
    }
    cairo_painter_close(&painter);
    const cairo_status_t drawn = cairo_status(cairo);
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    const cairo_status_t written = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    // A box in the place of a letter does little harm in a figure, but would spoil a book.
    if (image->pixels_per_millimetre > 0 && painter.unprintable.text[0])
        return fail_input(error, 0,
                          "no font on this system has all the letters of %s; install one that has",
                          painter.unprintable.text);
    return check_status(drawn, error) && check_status(written, error);
}

const PrintWriters PRINT_WRITERS = {.png = write_png, .pdf = write_pdf, .rgb = write_rgb};
