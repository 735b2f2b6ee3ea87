#include "cli/output/document_file.h"

#include <errno.h>

bool document_file_write(hp_document *document, Output *output, hp_error *error) {
    size_t length = 0;
    char *bytes = hp_document_write(document, &length, error);
    if (!bytes)
        return false;
    if (fwrite(bytes, 1, length, output->file) != length)
        output_fail(output, errno);
    hp_free(bytes);
    return true;
}
