// Writes a finished document as the command's output.
#ifndef HP_CLI_OUTPUT_DOCUMENT_FILE_H
#define HP_CLI_OUTPUT_DOCUMENT_FILE_H

#include "cli/output/output.h"
#include "hardplay.h"

// Returns false if the library could not make the file. The output keeps a failure to write it.
bool document_file_write(hp_document *document, Output *output, hp_error *error);

#endif
