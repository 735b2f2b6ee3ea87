#include "cli/commands/check/counterexample_files.h"

#include <string.h>

#include "cli/output/folder/saved_files.h"

// Returns the board with its moves as SVG, or NULL after an error.
static char *draw(const hp_check_report *report, hp_error *error) {
    hp_puzzle *puzzle = hp_puzzle_read(report->target, strlen(report->target), error);
    hp_document *document = puzzle ? hp_document_new("svg", NULL, 0, error) : NULL;
    const hp_moves *moves = hp_moves_count(report->moves) > 0 ? report->moves : NULL;
    char *svg = document && hp_document_add(document, puzzle, moves, &(hp_verdict){0}, error)
                    ? hp_document_write(document, NULL, error)
                    : NULL;
    hp_document_free(document);
    hp_puzzle_free(puzzle);
    return svg;
}

ExitCode save_counterexample(const char *folder, const hp_check_report *report) {
    ExitCode code = make_folders(folder);
    if (code == EXIT_YES)
        code = save_file(folder, "instance.txt", (Span){report->source, report->source_length}, "");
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
