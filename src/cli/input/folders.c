#include "cli/input/folders.h"

#include <errno.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/mpi/ranks.h"

static int compare_names(const FTSENT **a, const FTSENT **b) {
    return strverscmp((*a)->fts_name, (*b)->fts_name);
}

static bool is_left_out(const FolderSearch *search, const FTSENT *entry) {
    return entry->fts_level > FTS_ROOTLEVEL &&
           (entry->fts_name[0] == '.' || (entry->fts_info == FTS_F && search->is_left_out &&
                                          search->is_left_out(entry->fts_path, search->context)));
}

static ExitCode write_paths_under(const char *path, const FolderSearch *search, FILE *list) {
    FTS *tree = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL, compare_names);
    if (!tree)
        return report_bad_usage("cannot open '%s': %s", path, strerror(errno));
    ExitCode code = EXIT_YES;
    for (FTSENT *entry; code == EXIT_YES && (entry = fts_read(tree));) {
        if (is_left_out(search, entry))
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

static ExitCode write_all_paths(const FolderSearch *search, char **bytes, size_t *length) {
    FILE *list = open_memstream(bytes, length);
    ExitCode code = list ? EXIT_YES : report_lack_of_memory();
    for (size_t i = 0; code == EXIT_YES && i < search->count; i++) {
        const long before = ftell(list);
        code = write_paths_under(search->paths[i], search, list);
        if (code == EXIT_YES && ftell(list) == before)
            code = report_bad_usage("the folder %s holds no file of %s", search->paths[i],
                                    search->contents);
    }
    if (list && fclose(list) != 0 && code == EXIT_YES)
        code = report_lack_of_memory();
    return code;
}

ExitCode file_list_find(FileList *list, const FolderSearch *search) {
    size_t length = 0;
    const ExitCode code = (ExitCode)ranks_highest(
        (int)(ranks_own() == 0 ? write_all_paths(search, &list->bytes, &length) : EXIT_YES));
    if (code != EXIT_YES)
        return code;
    ranks_broadcast_block(0, &list->bytes, &length);
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += list->bytes[i] == '\0';
    if (!(list->paths = memory_alloc(NULL, count, sizeof *list->paths)))
        return report_lack_of_memory();
    for (char *path = list->bytes; list->count < count; path += strlen(path) + 1)
        list->paths[list->count++] = path;
    return EXIT_YES;
}

void file_list_free(FileList *list) {
    memory_free(list->paths);
    free(list->bytes);
}
