#include "cli/commands/explain.h"

#include <errno.h>
#include <stdlib.h>

#include "cli/budget.h"
#include "cli/output/result.h"

// The steps are kept aside, since the status comes first and is known last.
typedef struct {
    Output moves, steps;
    char *texts[2];
    size_t lengths[2];
    bool only_one;
} Notes;

static bool note_step(void *context, const hp_step *step) {
    Notes *notes = context;
    if (!notes->steps.json) {
        fprintf(notes->steps.file, "%-10s # %s\n", step->move, step->reason);
        return !notes->only_one;
    }
    const char *separator = notes->moves.entries++ > 0 ? ", " : "";
    fputs(separator, notes->moves.file);
    output_quoted(&notes->moves, step->move);
    fputs(separator, notes->steps.file);
    notes->steps.in_object = false;
    output_string(&notes->steps, "move", step->move);
    output_string(&notes->steps, "rule", step->rule);
    output_string(&notes->steps, "reason", step->reason);
    fputc('}', notes->steps.file);
    return !notes->only_one;
}

static void print_json(const Item *item, const hp_explanation *explanation, const Notes *notes) {
    Output *output = item->output;
    result_print_heading(item, &explanation->result);
    output_key(output, "moves");
    fprintf(output->file, "[%s]", notes->texts[0]);
    output_spending(output, explanation->result.seconds, explanation->result.nodes);
    output_key(output, "steps");
    fprintf(output->file, "[%s]", notes->texts[1]);
    if (explanation->wrong_move > 0)
        output_count(output, "move", explanation->wrong_move);
}

static ExitCode print(const Item *item, const hp_explanation *explanation, const Notes *notes) {
    Output *output = item->output;
    const hp_status status = explanation->result.status;
    char wrong[80];
    hp_moves_print(item->moves, explanation->wrong_move - 1, wrong, sizeof wrong);
    if (output->json) {
        print_json(item, explanation, notes);
        if (explanation->wrong_move > 0)
            output_string(output, "wrong", wrong);
        if (status == HP_UNSOLVABLE)
            output_string(output, "reason", explanation->reason);
    } else if (explanation->wrong_move > 0) {
        fprintf(output->file, "# %s: the first wrong entry is %s: %s\n", item->name, wrong,
                explanation->reason);
    } else {
        const char *heading = status == HP_UNKNOWN      ? "unknown: the budget ended"
                              : status == HP_UNSOLVABLE ? explanation->reason
                              : notes->lengths[1] == 0  ? "nothing is left to do"
                              : notes->only_one         ? "a hint"
                                                        : "step by step";
        fprintf(output->file, "# %s: %s\n%s", item->name, heading, notes->texts[1]);
    }
    return result_exit_code(status);
}

ExitCode lesson_print(const Item *item, hp_budget budget, hp_error *error) {
    Progress progress;
    progress_attach(&progress, item, &budget);
    Notes notes = {.steps.json = item->output->json, .only_one = !item->arguments->explain};
    notes.moves.file = open_memstream(&notes.texts[0], &notes.lengths[0]);
    notes.steps.file = open_memstream(&notes.texts[1], &notes.lengths[1]);
    hp_explanation explanation;
    bool noted = notes.moves.file && notes.steps.file;
    const bool explained =
        noted &&
        hp_explain(item->puzzle, &budget, &(hp_step_sink){note_step, &notes}, &explanation, error);
    progress_erase(&progress);
    noted &= notes.moves.file && fclose(notes.moves.file) == 0 && !notes.moves.failure;
    noted &= notes.steps.file && fclose(notes.steps.file) == 0 && !notes.steps.failure;
    if (!noted)
        item->output->failure = ENOMEM;
    const ExitCode code = explained && noted ? print(item, &explanation, &notes) : EXIT_YES;
    free(notes.texts[0]);
    free(notes.texts[1]);
    return code;
}
