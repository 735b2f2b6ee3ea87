// Generates a Hidato, asks about it, draws it, and checks a reduction. It shows the form that these
// calls share: options are named settings, and each result has its own function to free it.
//
//     cc analysis.c $(pkg-config --cflags --libs hardplay) && ./a.out [svg|png|pdf]
#include <hardplay.h>
#include <stdio.h>

static bool describe(const hp_puzzle *puzzle, hp_error *error) {
    const hp_setting limit = {"limit", "2"};
    hp_count_result *count = hp_count(puzzle, NULL, &limit, 1, error);
    hp_grading *grading = count ? hp_grade(puzzle, NULL, NULL, 0, error) : NULL;
    hp_explanation *hint = grading ? hp_hint(puzzle, NULL, NULL, 0, error) : NULL;
    const bool is_described = hint != NULL;
    if (is_described && grading->difficulty && hint->step_count > 0) {
        printf("%s has %llu solution, and is %s\n", hp_puzzle_name(puzzle),
               (unsigned long long)count->solutions, grading->difficulty);
        printf("start with %s: %s\n", hint->steps[0]->move, hint->steps[0]->reason);
    }
    hp_explanation_free(hint);
    hp_grading_free(grading);
    hp_count_result_free(count);
    return is_described;
}

static bool save(const char *format, const char *bytes, size_t length, hp_error *error) {
    char path[32];
    snprintf(path, sizeof path, "hidato.%s", format);
    FILE *file = fopen(path, "wb");
    const bool is_written = file && fwrite(bytes, 1, length, file) == length;
    if (file && fclose(file) == 0 && is_written)
        return true;
    snprintf(error->message, sizeof error->message, "cannot write %s", path);
    return false;
}

static bool draw(const hp_puzzle *puzzle, const char *format, hp_error *error) {
    size_t length = 0;
    hp_document *document = hp_document_new(format, NULL, 0, error);
    char *bytes = document && hp_document_add(document, puzzle, NULL, NULL, error)
                      ? hp_document_write(document, &length, error)
                      : NULL;
    const bool is_saved = bytes && save(format, bytes, length, error);
    hp_free(bytes);
    hp_document_free(document);
    return is_saved;
}

static bool check_reduction(hp_error *error) {
    const hp_setting up_to = {"up-to", "3"};
    hp_check *check = hp_check_new("clique", "dots", &up_to, 1, error);
    const bool has_run = check && hp_check_run(check, &(hp_budget){.seconds = 60}, error);
    if (has_run)
        printf("the check says: %s\n", hp_check_get_report(check)->headline);
    hp_check_free(check);
    return has_run;
}

int main(int argc, char **argv) {
    const hp_setting options[] = {{"size", "6x6"}, {"difficulty", "hard"}, {"seed", "7"}};
    hp_error error = {0};
    hp_puzzle *puzzle = hp_generate("hidato", options, 3, &error);
    const bool done = puzzle && describe(puzzle, &error) &&
                      draw(puzzle, argc > 1 ? argv[1] : "svg", &error) && check_reduction(&error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    hp_puzzle_free(puzzle);
    return done ? 0 : 1;
}
