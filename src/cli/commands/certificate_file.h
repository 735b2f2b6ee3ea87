// The file of `solve --certificate`, which gets a certificate for each verdict that has one. Under
// MPI, each rank above 0 writes a file of its own, with its number at the end of the path.
#ifndef HP_CLI_COMMANDS_CERTIFICATE_FILE_H
#define HP_CLI_COMMANDS_CERTIFICATE_FILE_H

#include "cli/input/batch.h"
#include "cli/output/atomic_file.h"

typedef struct {
    char *path;
    AtomicFile file;
    size_t count; // The number of certificates so far. Without any, no file is written.
    int failure;  // The errno of the first failure, or 0.
} CertificateFile;

// Close the file only if this returns EXIT_YES.
ExitCode certificate_file_open(CertificateFile *certificates, const char *path);
// Certifies the result in what is left of the item's budget, and adds to the item's entry what has
// come of that.
ExitCode certificate_file_add(CertificateFile *certificates, const BatchItem *item,
                              const hp_result *result);
ExitCode certificate_file_close(CertificateFile *certificates);

#endif
