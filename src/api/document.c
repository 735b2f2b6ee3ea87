// The calls that draw puzzles and their moves into a file.
#include "render/document.h"

#include "api/handles.h"
#include "print/raster.h"

struct hp_document {
    Document document;
};

hp_document *hp_document_new(const hp_document_options *options, hp_error *error) {
    hp_document *handle = memory_alloc(NULL, 1, sizeof *handle);
    if (!handle) {
        fail_memory(error, NULL);
        return NULL;
    }
    handle->document = document_new(options->as_replay ? DOCUMENT_REPLAY : DOCUMENT_IMAGE, options);
    return handle;
}

void hp_document_free(hp_document *handle) {
    if (!handle)
        return;
    document_free(&handle->document);
    memory_free(handle);
}

bool hp_document_add(hp_document *handle, const hp_puzzle *puzzle, const hp_moves *moves,
                     hp_verdict *verdict, hp_error *error) {
    return check_moves_belong(puzzle, moves, error) &&
           document_add(&handle->document, &puzzle->puzzle, hp_puzzle_name(puzzle),
                        moves ? &moves->list : NULL, verdict, error);
}

char *hp_document_write(hp_document *handle, hp_error *error) {
    Text file = {0};
    if (handle->document.kind == DOCUMENT_REPLAY)
        file = document_take_html(&handle->document);
    else
        document_write_svg(&handle->document, &file);
    return take_text(&file, error);
}

bool hp_document_paint(hp_document *handle, hp_bitmap *bitmap, hp_error *error) {
    const DisplayList *image = document_arrange(&handle->document);
    Raster raster;
    if (!raster_open(&raster, image->size, error))
        return false;
    display_list_paint(image, &raster.painter);
    *bitmap = (hp_bitmap){(uint32_t)raster.width, (uint32_t)raster.height, raster.pixels};
    return true;
}
