#include "cli/commands/check/instance_files.h"

#include <stdlib.h>
#include <string.h>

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
    const ExitCode code = file_list_find(
        &files->list, &(FolderSearch){paths->paths, paths->count, .contents = "an instance"});
    if (code != EXIT_YES)
        return code;
    const size_t count = files->list.count;
    files->files = memory_alloc(NULL, count, sizeof *files->files);
    files->inputs = memory_alloc(NULL, count, sizeof *files->inputs);
    if (!files->files || !files->inputs)
        return report_lack_of_memory();
    while (files->count < count) {
        const char *path = files->list.paths[files->count];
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
    file_list_free(&files->list);
}
