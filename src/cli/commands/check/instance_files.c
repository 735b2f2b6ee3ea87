#include "cli/commands/check/instance_files.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>

#include "cli/mpi/ranks.h"

static int compare_names(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

// Writes the path, or those of all the files in and below a folder. A file that cannot be read is
// listed, and gets its error later.
static ExitCode list_files(const char *path, FILE *list) {
    FTS *tree = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL, compare_names);
    if (!tree)
        return report_bad_usage("cannot open '%s': %s", path, strerror(errno));
    ExitCode code = EXIT_YES;
    for (FTSENT *entry; code == EXIT_YES && (entry = fts_read(tree));) {
        if (entry->fts_level > FTS_ROOTLEVEL && entry->fts_name[0] == '.')
            fts_set(tree, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_DNR)
            code = report_bad_usage("cannot read the folder %s: %s", entry->fts_path,
                                    strerror(entry->fts_errno));
        else if (entry->fts_info != FTS_D && entry->fts_info != FTS_DP && entry->fts_info != FTS_DC)
            fwrite(entry->fts_path, 1, strlen(entry->fts_path) + 1, list);
    }
    fts_close(tree);
    return code;
}

static ExitCode list_all_files(const PathList *paths, char **bytes, size_t *length) {
    FILE *list = open_memstream(bytes, length);
    ExitCode code = list ? EXIT_YES : report_lack_of_memory();
    for (size_t i = 0; code == EXIT_YES && i < paths->count; i++) {
        const long before = ftell(list);
        code = list_files(paths->paths[i], list);
        if (code == EXIT_YES && ftell(list) == before)
            code = report_bad_usage("the folder %s holds no file of an instance", paths->paths[i]);
    }
    if (list && fclose(list) != 0 && code == EXIT_YES)
        code = report_lack_of_memory();
    return code;
}

static int compare_lengths(const void *a, const void *b) {
    const hp_instance_file *first = a;
    const hp_instance_file *second = b;
    if (first->length != second->length)
        return first->length < second->length ? -1 : 1;
    return strcmp(first->name, second->name);
}

ExitCode instance_files_read(InstanceFiles *files, const PathList *paths, bool is_text,
                             Memory *memory) {
    if (paths->count == 0)
        return EXIT_YES;
    size_t length = 0;
    const ExitCode code = (ExitCode)ranks_highest(
        (int)(ranks_own() == 0 ? list_all_files(paths, &files->paths, &length) : EXIT_YES));
    if (code != EXIT_YES)
        return code;
    ranks_broadcast_block(0, &files->paths, &length);
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += files->paths[i] == '\0';
    files->files = memory_alloc(NULL, count, sizeof *files->files);
    files->inputs = memory_alloc(NULL, count, sizeof *files->inputs);
    if (!files->files || !files->inputs)
        return report_lack_of_memory();
    for (const char *path = files->paths; files->count < count; path += strlen(path) + 1) {
        Input *input = &files->inputs[files->count++];
        if (!(is_text ? input_read : input_read_bytes)(input, path, memory))
            return report_error(path, &input->error);
        files->files[files->count - 1] =
            (hp_instance_file){input->label, input->text.text, input->text.length};
    }
    qsort(files->files, count, sizeof *files->files, compare_lengths);
    return EXIT_YES;
}

void instance_files_free(InstanceFiles *files) {
    for (size_t i = 0; i < files->count; i++)
        input_free(&files->inputs[i]);
    memory_free(files->inputs);
    memory_free(files->files);
    free(files->paths);
}
