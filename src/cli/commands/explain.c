#include "cli/commands/explain.h"

#include <errno.h>

#include "cli/output/progress.h"
#include "cli/output/result.h"

// The steps are collected here, because the status is printed before them but is known only after.
typedef struct {
    bool wants_all; // False for a hint, which is only the first step.
    Text steps;     // Lines of text, or the JSON list "steps".
    Text moves;     // The moves of the steps, between blanks. Only JSON needs them.
    JsonWriter steps_json;
} StepBuffer;

// ---- As text

static bool add_text_step(void *context, const hp_step *step) {
    StepBuffer *buffer = context;
    text_printf(&buffer->steps, "%-10s # %s\n", step->move, step->reason);
    return buffer->wants_all;
}

static void print_text(const BatchItem *item, const hp_explanation *explanation,
                       const StepBuffer *buffer) {
    FILE *file = item->output->file;
    const char *heading = buffer->wants_all ? "step by step" : "a hint";
    fprintf(file, "# %s: %s%s\n", item->name,
            explanation->result.status == HP_UNKNOWN ? "unknown: " : "",
            explanation->message[0] ? with_flag_names(explanation->message).text : heading);
    if (item->replaces_moves)
        result_print_moves(item->output, item->moves);
    if (buffer->steps.length > 0)
        fputs(buffer->steps.bytes, file);
}

// ---- As JSON

static bool add_json_step(void *context, const hp_step *step) {
    StepBuffer *buffer = context;
    JsonWriter *json = &buffer->steps_json;
    text_printf(&buffer->moves, "%s ", step->move);
    json_begin_object(json, NULL);
    json_write_string(json, "move", step->move);
    json_write_string(json, "rule", step->rule);
    json_write_string(json, "reason", step->reason);
    json_end_object(json);
    return buffer->wants_all;
}

static void add_earlier_moves(const hp_moves *moves, Text *text) {
    char *written = hp_moves_write(moves, NULL);
    if (written)
        text_printf(text, "%s ", written);
    else
        text->failed = true;
    hp_free(written);
}

static void write_json(const BatchItem *item, const hp_explanation *explanation,
                       const StepBuffer *buffer) {
    JsonWriter *json = &item->output->json;
    result_write_heading_json(item, &explanation->result);
    write_moves_field(json, "moves", text_span(&buffer->moves));
    write_spending_fields(json, explanation->result.seconds, explanation->result.nodes);
    json_write_raw(json, "steps", text_span(&buffer->steps));
    if (explanation->wrong_move > 0) {
        json_write_unsigned(json, "move", explanation->wrong_move);
        char wrong[80];
        hp_moves_print(item->moves, explanation->wrong_move - 1, wrong, sizeof wrong);
        json_write_string(json, "wrong", wrong);
    }
    result_print_reason(item->output, explanation->reason);
}

// ---- Finding the steps

static hp_explanation *collect_steps(const BatchItem *item, hp_budget budget, StepBuffer *buffer,
                                     hp_error *error) {
    const bool is_json = item->output->is_json;
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    if (is_json && item->replaces_moves)
        add_earlier_moves(item->moves, &buffer->moves);
    if (is_json)
        json_begin_array(&buffer->steps_json, NULL);
    hp_explanation *explanation = hp_explain(
        item->puzzle, &budget, is_json ? add_json_step : add_text_step, buffer, NULL, 0, error);
    if (is_json)
        json_end_array(&buffer->steps_json);
    progress_erase(&progress);
    if (!buffer->steps.failed && !buffer->moves.failed)
        return explanation;
    output_fail(item->output, ENOMEM);
    hp_explanation_free(explanation);
    return NULL;
}

ExitCode print_explanation(const BatchItem *item, hp_budget budget, hp_error *error) {
    StepBuffer buffer = {.wants_all = item->arguments->explain, .steps_json.text = &buffer.steps};
    hp_explanation *explanation = collect_steps(item, budget, &buffer, error);
    ExitCode code = EXIT_YES;
    if (explanation) {
        if (item->output->is_json)
            write_json(item, explanation, &buffer);
        else
            print_text(item, explanation, &buffer);
        code = result_exit_code(explanation->result.status);
    }
    hp_explanation_free(explanation);
    text_free(&buffer.steps);
    text_free(&buffer.moves);
    return code;
}
