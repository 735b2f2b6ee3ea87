#include "cli/commands/check/instance_files.h"

ExitCode instance_files_add(InstanceFiles *files, const PathList *paths, bool is_text,
                            Memory *memory, hp_check *check) {
    if (paths->count == 0)
        return EXIT_YES;
    const ExitCode code = file_list_find(
        &files->list, &(FolderSearch){paths->paths, paths->count, .contents = "an instance"});
    if (code != EXIT_YES)
        return code;
    const size_t count = files->list.count;
    files->inputs = memory_alloc(NULL, count, sizeof *files->inputs);
    if (!files->inputs)
        return report_lack_of_memory();
    while (files->count < count) {
        const char *path = files->list.paths[files->count];
        Input *input = &files->inputs[files->count++];
        if (!(is_text ? input_read : input_read_bytes)(input, path, memory) ||
            !hp_check_add_instance(check, input->label, input->text.text, input->text.length,
                                   &input->error))
            return report_error(path, &input->error);
    }
    return EXIT_YES;
}

void instance_files_free(InstanceFiles *files) {
    for (size_t i = 0; i < files->count; i++)
        input_free(&files->inputs[i]);
    memory_free(files->inputs);
    file_list_free(&files->list);
}
