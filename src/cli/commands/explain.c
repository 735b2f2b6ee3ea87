#include "cli/commands/explain.h"

#include <errno.h>

#include "cli/output/progress.h"
#include "cli/output/result.h"

static void print_text(const BatchItem *item, const hp_explanation *explanation) {
    FILE *file = item->output->file;
    const char *heading = item->arguments->explain ? "step by step" : "a hint";
    fprintf(file, "# %s: %s%s\n", item->name,
            explanation->result.status == HP_UNKNOWN ? "unknown: " : "",
            explanation->message[0] ? with_flag_names(explanation->message).text : heading);
    if (item->replaces_moves)
        result_print_moves(item->output, item->moves);
    for (size_t i = 0; i < explanation->step_count; i++)
        fprintf(file, "%-10s # %s\n", explanation->steps[i]->move, explanation->steps[i]->reason);
}

// An entry that takes the place of the play so far starts with those moves.
static void write_moves_json(const BatchItem *item, const hp_explanation *explanation) {
    char *earlier = hp_moves_write(item->replaces_moves ? item->moves : NULL, NULL);
    Text moves = {.failed = !earlier};
    text_add(&moves, earlier ? earlier : "");
    for (size_t i = 0; i < explanation->step_count; i++)
        text_printf(&moves, " %s", explanation->steps[i]->move);
    if (moves.failed)
        output_fail(item->output, ENOMEM);
    write_moves_field(&item->output->json, "moves", text_span(&moves));
    text_free(&moves);
    hp_free(earlier);
}

static void write_json(const BatchItem *item, const hp_explanation *explanation) {
    JsonWriter *json = &item->output->json;
    result_write_heading_json(item, &explanation->result);
    write_moves_json(item, explanation);
    write_spending_fields(json, explanation->result.seconds, explanation->result.nodes);
    json_begin_array(json, "steps");
    for (size_t i = 0; i < explanation->step_count; i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "move", explanation->steps[i]->move);
        json_write_string(json, "rule", explanation->steps[i]->rule);
        json_write_string(json, "reason", explanation->steps[i]->reason);
        json_end_object(json);
    }
    json_end_array(json);
    if (explanation->wrong_move > 0) {
        json_write_unsigned(json, "move", explanation->wrong_move);
        char wrong[80];
        hp_moves_print(item->moves, explanation->wrong_move - 1, wrong, sizeof wrong);
        json_write_string(json, "wrong", wrong);
    }
    result_print_reason(item->output, explanation->reason);
}

ExitCode print_explanation(const BatchItem *item, hp_budget budget, hp_error *error) {
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    hp_explanation *explanation =
        (item->arguments->explain ? hp_explain : hp_hint)(item->puzzle, &budget, NULL, 0, error);
    progress_erase(&progress);
    if (!explanation)
        return EXIT_YES;
    if (item->output->is_json)
        write_json(item, explanation);
    else
        print_text(item, explanation);
    const ExitCode code = result_exit_code(explanation->result.status);
    hp_explanation_free(explanation);
    return code;
}
