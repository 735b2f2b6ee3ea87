#include "cli/commands/check/counterexample_files.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/output/atomic_file.h"
#include "text/text.h"

static ExitCode save_file(const char *folder, const char *name, Span contents, const char *ending) {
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

// Returns the board with its moves as SVG, or NULL after an error.
static char *draw(const hp_check_report *report, hp_error *error) {
    hp_puzzle *puzzle = hp_puzzle_read(report->target, strlen(report->target), error);
    hp_document *document =
        puzzle ? hp_document_new("svg", &(hp_document_options){0}, error) : NULL;
    const hp_moves *moves = hp_moves_count(report->moves) > 0 ? report->moves : NULL;
    char *svg = document && hp_document_add(document, puzzle, moves, &(hp_verdict){0}, error)
                    ? hp_document_write(document, NULL, error)
                    : NULL;
    hp_document_free(document);
    hp_puzzle_free(puzzle);
    return svg;
}

// Makes the folder and any that are missing above it. After a failure, errno says why.
static bool make_folders(const char *folder) {
    char path[PATH_MAX];
    const size_t length = strlen(folder);
    for (size_t end = 1; end <= length; end++) {
        snprintf(path, sizeof path, "%.*s", (int)end, folder);
        if ((end == length || folder[end] == '/') && mkdir(path, 0777) != 0 && errno != EEXIST)
            return false;
    }
    errno = ENOENT;
    return length > 0;
}

ExitCode save_counterexample(const char *folder, const hp_check_report *report) {
    if (!make_folders(folder))
        return report_bad_usage("cannot make the folder %s: %s", folder, strerror(errno));
    ExitCode code =
        save_file(folder, "instance.txt", (Span){report->source, report->source_length}, "");
    if (code == EXIT_YES)
        code = save_file(folder, report->moves ? "board.txt" : "target.txt",
                         span_of(report->target), "");
    if (code != EXIT_YES || !report->moves)
        return code;
    hp_error error = {0};
    char *moves = hp_moves_write(report->moves, &error);
    code =
        moves ? save_file(folder, "moves.txt", span_of(moves), "\n") : report_error(NULL, &error);
    char *svg = code == EXIT_YES ? draw(report, &error) : NULL;
    if (code == EXIT_YES)
        code =
            svg ? save_file(folder, "picture.svg", span_of(svg), "") : report_error(NULL, &error);
    hp_free(moves);
    hp_free(svg);
    return code;
}
