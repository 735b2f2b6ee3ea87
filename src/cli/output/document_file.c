#include "cli/output/document_file.h"

bool document_file_write(hp_document *document, Output *output, hp_error *error) {
    size_t length = 0;
    char *bytes = hp_document_write(document, &length, error);
    if (!bytes)
        return false;
    output_write(output, bytes, length);
    hp_free(bytes);
    return true;
}
