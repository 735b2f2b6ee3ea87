#include "cli/output/folder/saved_files.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/output/atomic_file.h"

ExitCode make_folders(const char *folder) {
    char path[PATH_MAX];
    const size_t length = strlen(folder);
    int failure = length > 0 ? 0 : ENOENT;
    for (size_t end = 1; end <= length && failure == 0; end++) {
        snprintf(path, sizeof path, "%.*s", (int)end, folder);
        if ((end == length || folder[end] == '/') && mkdir(path, 0777) != 0 && errno != EEXIST)
            failure = errno;
    }
    return failure == 0
               ? EXIT_YES
               : report_bad_usage("cannot make the folder %s: %s", folder, strerror(failure));
}

ExitCode save_file(const char *folder, const char *name, Span contents, const char *ending) {
    Text path = {0};
    text_printf(&path, "%s/%s", folder, name);
    if (path.failed)
        return report_lack_of_memory();
    AtomicFile file;
    int failure = atomic_file_open(&file, path.bytes);
    if (failure == 0) {
        const bool is_written =
            fwrite(contents.start, 1, contents.length, file.stream) == contents.length &&
            fputs(ending, file.stream) != EOF;
        failure = atomic_file_close(&file, is_written ? 0 : errno, true);
    }
    const ExitCode code = failure == 0 ? EXIT_YES
                                       : report_bad_usage("cannot write %s: %s", path.bytes,
                                                          atomic_file_describe(failure));
    text_free(&path);
    return code;
}
